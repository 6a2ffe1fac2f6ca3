"""The gateway's tables. Passwords and session secrets are stored only as hashes."""

import sqlalchemy as sa

from tripdesk_shared.database import UtcDateTime

metadata = sa.MetaData()

accounts = sa.Table(
    "accounts",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("username", sa.Text, nullable=False),
    sa.Column("name_key", sa.Text, nullable=False, unique=True),
    sa.Column("password_hash", sa.Text, nullable=False),
    sa.Column("phone", sa.Text),
    sa.Column("real_name", sa.Text),
    sa.Column("passenger_id", sa.Text, nullable=False, unique=True),
    sa.Column("role", sa.Text, nullable=False, index=True),
    sa.Column("created_at", UtcDateTime, nullable=False),
    # Other services key their data by this id, so a deleted account's id must never return.
    sqlite_autoincrement=True,
)

# What the settings last said about `admin` and `demo`, to tell when an operator changes it.
first_accounts = sa.Table(
    "first_accounts",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("account_id", sa.ForeignKey("accounts.id", ondelete="SET NULL")),
    sa.Column("password_hash", sa.Text),
)

sessions = sa.Table(
    "account_sessions",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("account_id", sa.ForeignKey("accounts.id", ondelete="CASCADE"), index=True),
    sa.Column("secret_hash", sa.Text, nullable=False, unique=True),
    sa.Column("expires_at", UtcDateTime, nullable=False, index=True),
)

spent_secrets = sa.Table(
    "spent_refresh_tokens",
    metadata,
    sa.Column("secret_hash", sa.Text, primary_key=True),
    sa.Column(
        "session_id",
        sa.ForeignKey("account_sessions.id", ondelete="CASCADE"),
        nullable=False,
        index=True,
    ),
    sa.Column("expires_at", UtcDateTime, nullable=False),
)

errands = sa.Table(
    "account_errands",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("service", sa.Text, nullable=False),
    sa.Column("job", sa.Text, nullable=False),
    sa.Column("owner", sa.Text, nullable=False),
    sa.Column("passenger_id", sa.Text, nullable=False),
    sa.Column("guest_id", sa.Text),
    sa.Column("due_at", UtcDateTime, nullable=False, index=True),
)
