"""Adds an account's username, by which a mention finds its owner."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("account", sa.Column("username", sa.String(), nullable=True))
    op.create_index("account_username", "account", ["platform", "username"], unique=False)
