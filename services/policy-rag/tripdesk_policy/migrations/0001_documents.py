"""Documents, their passages, links and warnings."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _of_document(name: str, *, key: bool = False, optional: bool = False) -> sa.Column[str]:
    reference = sa.ForeignKey("policy_documents.id", ondelete="CASCADE")
    return sa.Column(name, sa.Text, reference, primary_key=key, nullable=optional, index=not key)


def _texts(*names: str, optional: bool = False, key: bool = False) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.Text, nullable=optional, primary_key=key) for name in names]


def upgrade() -> None:
    op.create_table(
        "policy_collections",
        *_texts("name", key=True),
        sa.Column("generation", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "policy_documents",
        *_texts("id", key=True),
        *_texts("collection", "name", "digest"),
        *_texts("error", "lease", "version", "recipe", "model", optional=True),
        sa.Column("size", sa.BigInteger, nullable=False),
        sa.Column("status", sa.Text, nullable=False, index=True),
        sa.Column("progress", sa.Float, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("passages", sa.Integer, nullable=False),
        sa.Column("lease_until", sa.DateTime(timezone=True)),
        sa.Column("updated_at", sa.DateTime(timezone=True), nullable=False),
        sa.UniqueConstraint("collection", "name", name="policy_document_names"),
    )
    op.create_table(
        "policy_files",
        _of_document("document_id", key=True),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "policy_passages",
        *_texts("id", key=True),
        _of_document("document_id"),
        *_texts("section", "text", "terms"),
        *_texts("held_by", optional=True),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("page", sa.Integer),
        sa.Column("chunks", sa.JSON, nullable=False),
        sa.Column("vectors", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "policy_links",
        _of_document("document_id", key=True),
        *_texts("passage_id", "role", "key", key=True),
    )
    op.create_table(
        "policy_warnings",
        *_texts("id", key=True),
        _of_document("document_id"),
        _of_document("other_document_id", optional=True),
        *_texts("kind", "detail", "section", "quote"),
        sa.Column("page", sa.Integer),
        sa.Column("held", sa.Boolean, nullable=False),
        sa.Column("accepted", sa.Boolean, nullable=False),
    )
    op.create_table("policy_seeds", *_texts("name", key=True), *_texts("digest"))
