import sqlalchemy as sa

from tripdesk_shared.database import UtcDateTime

metadata = sa.MetaData()

threads = sa.Table(
    "threads",
    metadata,
    # Also LangGraph's thread id. It is random, so a deleted thread's checkpoints never come back.
    sa.Column("key", sa.String(32), primary_key=True),
    sa.Column("owner", sa.Text, nullable=False),
    sa.Column("id", sa.Text, nullable=False),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("turns", sa.Integer, nullable=False),
    sa.Column("summary", sa.Text, nullable=False),
    sa.Column("checkpoint_id", sa.Text),
    sa.Column("approval", sa.Text),
    sa.Column("fence", sa.BigInteger, nullable=False),
    sa.Column("lease_until", UtcDateTime),
    sa.Column("updated_at", UtcDateTime, nullable=False),
    sa.UniqueConstraint("owner", "id", name="threads_owner_id"),
)

turns = sa.Table(
    "turns",
    metadata,
    sa.Column("thread", sa.ForeignKey("threads.key", ondelete="CASCADE"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("at", UtcDateTime, nullable=False, index=True),
    sa.Column("message", sa.Text, nullable=False),
    sa.Column("reply", sa.Text, nullable=False),
    sa.Column("trace", sa.Text, nullable=False),
    sa.Column("request_key", sa.String(64), unique=True),
    sa.Column("tasks_completed", sa.Integer, nullable=False),
    sa.Column("handovers", sa.Integer, nullable=False),
    sa.Column("unanswered", sa.Boolean, nullable=False),
    sa.Column("model_calls", sa.Integer, nullable=False),
    sa.Column("prompt_tokens", sa.Integer, nullable=False),
    sa.Column("completion_tokens", sa.Integer, nullable=False),
)

preferences = sa.Table(
    "preferences",
    metadata,
    sa.Column("owner", sa.Text, primary_key=True),
    sa.Column("content", sa.Text, nullable=False),
)

effects = sa.Table(
    "effects",
    metadata,
    sa.Column("approval_id", sa.Text, primary_key=True),
    sa.Column("owner", sa.Text, nullable=False, index=True),
    sa.Column("result", sa.Text),
)
