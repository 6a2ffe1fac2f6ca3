"""The planner's tables. Documents are JSON text, read through their models."""

import sqlalchemy as sa

metadata = sa.MetaData()

cities = sa.Table(
    "planner_cities",
    metadata,
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("document", sa.Text, nullable=False),
    # New at each import, so that every replica knows when its copy of the places is stale.
    sa.Column("edition", sa.Text, nullable=False),
)

places = sa.Table(
    "planner_places",
    metadata,
    sa.Column("city", sa.Text, sa.ForeignKey(cities.c.key, ondelete="CASCADE"), primary_key=True),
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("document", sa.Text, nullable=False),
)

itineraries = sa.Table(
    "planner_itineraries",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("owner", sa.Text, nullable=False, index=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("summary", sa.Text, nullable=False),
)


def _of_an_itinerary() -> sa.Column[str]:
    parent = sa.ForeignKey(itineraries.c.id, ondelete="CASCADE")
    return sa.Column("itinerary_id", sa.Text, parent, primary_key=True)


versions = sa.Table(
    "planner_versions",
    metadata,
    _of_an_itinerary(),
    sa.Column("version", sa.Integer, primary_key=True),
    sa.Column("document", sa.Text, nullable=False),
    sa.Column("memory", sa.Text, nullable=False),
)

publications = sa.Table(
    "planner_publications",
    metadata,
    _of_an_itinerary(),
    sa.Column("slug", sa.Text, nullable=False, unique=True),
    sa.Column("visibility", sa.Text, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("city", sa.Text, nullable=False),
    sa.Column("position", sa.Text, nullable=False, index=True),
    sa.Column("snapshot", sa.Text, nullable=False),
)

quotas = sa.Table(
    "planner_quotas",
    metadata,
    sa.Column("owner", sa.Text, primary_key=True),
    sa.Column("day", sa.Date, primary_key=True),
    sa.Column("used", sa.Integer, nullable=False),
)
