"""Indexes a board's posts by their status."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    boards = sa.text("board IS NOT NULL")
    op.create_index(
        "outbox_board_status",
        "outbox",
        ["board", "status", "id"],
        sqlite_where=boards,
        postgresql_where=boards,
    )
