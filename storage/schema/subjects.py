"""What the coach's latest messages were about, so that a typed question can refer to them."""

from sqlalchemy import Boolean, Column, Double, Index, Table, Text

from storage.schema.columns import metadata, owner, required

subjects = Table(
    "coach_subjects",
    metadata,
    Column("chat", Text, primary_key=True),
    Column("message", Text, primary_key=True),
    owner("people", "person_id"),
    required("decision", Text),
    required("takes_plays", Boolean),
    required("shown_at", Double),
    Index(None, "person_id", "shown_at"),
)
