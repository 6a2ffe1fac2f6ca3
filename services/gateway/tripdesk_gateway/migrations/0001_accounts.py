"""Accounts, their sessions, and the errands owed to other services."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    instant = sa.DateTime(timezone=True)
    op.create_table(
        "accounts",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("username", sa.Text, nullable=False),
        sa.Column("name_key", sa.Text, nullable=False, unique=True),
        sa.Column("password_hash", sa.Text, nullable=False),
        sa.Column("phone", sa.Text),
        sa.Column("real_name", sa.Text),
        sa.Column("passenger_id", sa.Text, nullable=False, unique=True),
        sa.Column("role", sa.Text, nullable=False, index=True),
        sa.Column("created_at", instant, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "first_accounts",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("account_id", sa.Integer, sa.ForeignKey("accounts.id", ondelete="SET NULL")),
        sa.Column("password_hash", sa.Text),
    )
    op.create_table(
        "account_sessions",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column(
            "account_id", sa.Integer, sa.ForeignKey("accounts.id", ondelete="CASCADE"), index=True
        ),
        sa.Column("secret_hash", sa.Text, nullable=False, unique=True),
        sa.Column("expires_at", instant, nullable=False, index=True),
    )
    op.create_table(
        "spent_refresh_tokens",
        sa.Column("secret_hash", sa.Text, primary_key=True),
        sa.Column(
            "session_id",
            sa.Text,
            sa.ForeignKey("account_sessions.id", ondelete="CASCADE"),
            nullable=False,
            index=True,
        ),
        sa.Column("expires_at", instant, nullable=False),
    )
    op.create_table(
        "account_errands",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("service", sa.Text, nullable=False),
        sa.Column("job", sa.Text, nullable=False),
        sa.Column("owner", sa.Text, nullable=False),
        sa.Column("passenger_id", sa.Text, nullable=False),
        sa.Column("guest_id", sa.Text),
        sa.Column("due_at", instant, nullable=False, index=True),
    )
