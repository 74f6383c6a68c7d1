"""Adds what the pinned status, quoted orders and merged replies need."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("game", sa.Column("redraw_at", sa.DateTime(timezone=True), nullable=True))
    op.create_index("game_stale", "game", ["realm", "redraw_at"], unique=False)
    op.add_column("chat", sa.Column("pinned", sa.String(), nullable=True))
    op.add_column("chat", sa.Column("menu_holders", sa.String(), nullable=True))
    op.add_column("outbox", sa.Column("quotes", sa.String(), nullable=True))
    op.add_column("outbox", sa.Column("merged_into", sa.BigInteger(), nullable=True))
