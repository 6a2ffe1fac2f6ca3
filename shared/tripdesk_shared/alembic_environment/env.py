"""Alembic runs this for every service; `Database.migrate` hands it the connection."""

from alembic import context

attributes = context.config.attributes
context.configure(
    connection=attributes["connection"],
    version_table=f"alembic_{attributes['service']}",
    render_as_batch=True,
)
with context.begin_transaction():
    context.run_migrations()
