"""`keeper status`: lists the games in a database, which it only reads."""

import json
from collections.abc import Iterable
from contextlib import closing
from typing import Any

from bot.failure import Failure
from bot.runtime.games import crawls, history
from bot.runtime.games.campaigns import read_campaign
from bot.runtime.games.saves import DamagedSave, GameCache
from content.texts import DEFAULT_LANGUAGE
from engine.campaign.army import pool
from engine.campaign.projects.lifecycle import RULING
from engine.campaign.projects.plans import ProposalMoved
from engine.effects.effect import Effect
from engine.people import Player
from storage.database import Database
from storage.tables import Game
from storage.transaction import Transaction


def run(location: str, as_json: bool) -> None:
    with closing(Database(location, read_only=True)) as database, database.transaction() as transaction:
        report, faults = read_games(transaction)
    if as_json:
        print(json.dumps(report, ensure_ascii=False))
    else:
        lines = [*map(_campaign_line, report["campaigns"]), *map(_crawl_line, report["crawls"])]
        print("\n".join(lines) or "No games yet.")
    if faults:
        raise Failure(f"Left out, and left untouched: {'; '.join(faults)}.")


def read_games(transaction: Transaction) -> tuple[dict[str, list[dict[str, Any]]], list[str]]:
    """The report, and what is wrong with each game that it leaves out."""
    report: dict[str, list[dict[str, Any]]] = {"campaigns": [], "crawls": []}
    faults, cache = [], GameCache()
    for game in transaction.games.all():
        try:
            report["campaigns"].append(_campaign(transaction, cache, game))
        except DamagedSave as fault:
            faults.append(str(fault))
    for game in transaction.games.all(crawls.KIND):
        try:
            report["crawls"] += _crawls(transaction, game)
        except DamagedSave as fault:
            faults.append(str(fault))
    return report, faults


def _campaign(transaction: Transaction, cache: GameCache, game: Game) -> dict[str, Any]:
    campaign, rules = read_campaign(game), cache.rulebook(transaction, game)
    deadline = campaign.clock.deadline if campaign.state == "running" else None
    moves = history.standing_events(transaction.journal, game.id, ProposalMoved)
    proposals = {each.plan.number: each.plan.status for each in moves}
    languages = [chat.language for chat in transaction.directory.chats_of(game.id)]
    language = next(filter(None, languages), DEFAULT_LANGUAGE)

    def name(effect: Effect) -> str:
        return (effect.name.get(language) or next(iter(effect.name.values()))).one

    return {
        "id": game.id,
        "title": game.title,
        "state": campaign.state,
        "turn": campaign.turn,
        **({"closing": True} if campaign.closing else {}),
        "deadline": f"{deadline:%Y-%m-%dT%H:%M:%SZ}" if deadline else None,
        "master": campaign.master.name if campaign.master else None,
        "pool": {currency: dict(each) for currency, each in pool.balances(campaign, rules.campaign).items()},
        "lords": {
            seat: {"player": lord.player.name if lord.player else None, "level": lord.level, "xp": lord.xp}
            for seat, lord in campaign.lords.items()
        },
        "army": [{"creature": each.species, "level": each.level} for each in campaign.army],
        "effects": [
            {"name": name(project.effect), "id": id, "kind": project.effect.kind, "version": project.version}
            for id, project in campaign.projects.in_force.items()
            if id != RULING
        ],
        "proposals": [{"id": number, "status": status} for number, status in proposals.items()],
    }


def _campaign_line(campaign: dict[str, Any]) -> str:
    players = ", ".join(
        f"{lord['player']} ({seat})" for seat, lord in campaign["lords"].items() if lord["player"]
    )
    deadline = f", due {campaign['deadline']}" if campaign["deadline"] else ""
    return (
        f"{campaign['id']}  {campaign['title']}: {campaign['state']}, turn {campaign['turn']}{deadline}; "
        f"army of {len(campaign['army'])}; {players or 'no players'}"
    )


def _crawls(transaction: Transaction, game: Game) -> list[dict[str, Any]]:
    def listed(number: int, state: str, dungeon: str, party: Iterable[Player]) -> dict[str, Any]:
        names = [player.name for player in party]
        return {
            "id": f"{game.id}-{number}",
            "title": game.title,
            "state": state,
            "dungeon": dungeon,
            "party": names,
        }

    tavern = crawls.read_tavern(game)
    found = [
        listed(end.number, end.outcome, end.dungeon, (fate.hero for fate in end.party))
        for end in crawls.endings(transaction, game)
    ]
    if crawl := tavern.crawl:
        state = "gathering" if crawl.phase == "gathering" else "running"
        found.append(listed(crawl.number, state, crawl.dungeon, (hero.player for hero in tavern.party)))
    return found


def _crawl_line(crawl: dict[str, Any]) -> str:
    where = f"{crawl['title']}: " if crawl["title"] else ""
    return (
        f"{crawl['id']}  {where}a crawl of {crawl['dungeon']}, {crawl['state']}; {', '.join(crawl['party'])}"
    )
