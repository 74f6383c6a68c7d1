"""Counts of what a database holds, for the operator."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select
from sqlmodel import col

from storage.tables import Game, Post, Update


class Census(NamedTuple):
    live_games: int
    waiting_updates: int
    failed_updates: int
    waiting_posts: int
    failed_posts: int

    def __str__(self) -> str:
        return (
            f"live games: {self.live_games}; "
            f"updates: {self.waiting_updates} waiting, {self.failed_updates} set aside; "
            f"messages to send: {self.waiting_posts} waiting, {self.failed_posts} set aside"
        )


def take_census(connection: Connection) -> Census:
    def count(condition: ColumnElement[bool]) -> int:
        return connection.execute(select(func.count()).where(condition)).scalar_one()

    return Census(
        count(col(Game.live).is_(True)),
        count(col(Update.status) == "waiting"),
        count(col(Update.status) == "failed"),
        count(col(Post.status).in_(("draft", "waiting"))),
        count(col(Post.status) == "failed"),
    )
