"""Threads, their transcripts, preferences, and the effects of outside tools."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    instant = sa.DateTime(timezone=True)
    op.create_table(
        "threads",
        sa.Column("key", sa.String(32), primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("owner", "id", "title", "summary")),
        sa.Column("turns", sa.Integer, nullable=False),
        sa.Column("checkpoint_id", sa.Text),
        sa.Column("approval", sa.Text),
        sa.Column("fence", sa.BigInteger, nullable=False),
        sa.Column("lease_until", instant),
        sa.Column("updated_at", instant, nullable=False),
        sa.UniqueConstraint("owner", "id", name="threads_owner_id"),
    )
    counts = ("tasks_completed", "handovers", "model_calls", "prompt_tokens", "completion_tokens")
    op.create_table(
        "turns",
        sa.Column(
            "thread",
            sa.String(32),
            sa.ForeignKey("threads.key", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("at", instant, nullable=False, index=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("message", "reply", "trace")),
        sa.Column("request_key", sa.String(64), unique=True),
        sa.Column("unanswered", sa.Boolean, nullable=False),
        *(sa.Column(name, sa.Integer, nullable=False) for name in counts),
    )
    op.create_table(
        "preferences",
        sa.Column("owner", sa.Text, primary_key=True),
        sa.Column("content", sa.Text, nullable=False),
    )
    op.create_table(
        "effects",
        sa.Column("approval_id", sa.Text, primary_key=True),
        sa.Column("owner", sa.Text, nullable=False, index=True),
        sa.Column("result", sa.Text),
    )
