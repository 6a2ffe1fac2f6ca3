"""Places, itineraries with their versions and snapshots, and quotas."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _text(name: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text, nullable=False)


def _child_of(parent: str, name: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text, sa.ForeignKey(parent, ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "planner_cities",
        sa.Column("key", sa.Text, primary_key=True),
        _text("document"),
        _text("edition"),
    )
    op.create_table(
        "planner_places",
        _child_of("planner_cities.key", "city"),
        sa.Column("id", sa.Text, primary_key=True),
        _text("document"),
    )
    op.create_table(
        "planner_itineraries",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("owner", sa.Text, nullable=False, index=True),
        sa.Column("version", sa.Integer, nullable=False),
        _text("summary"),
    )
    op.create_table(
        "planner_versions",
        _child_of("planner_itineraries.id", "itinerary_id"),
        sa.Column("version", sa.Integer, primary_key=True),
        _text("document"),
        _text("memory"),
    )
    op.create_table(
        "planner_publications",
        _child_of("planner_itineraries.id", "itinerary_id"),
        sa.Column("slug", sa.Text, nullable=False, unique=True),
        _text("visibility"),
        sa.Column("version", sa.Integer, nullable=False),
        _text("city"),
        sa.Column("position", sa.Text, nullable=False, index=True),
        _text("snapshot"),
    )
    op.create_table(
        "planner_quotas",
        sa.Column("owner", sa.Text, primary_key=True),
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("used", sa.Integer, nullable=False),
    )
