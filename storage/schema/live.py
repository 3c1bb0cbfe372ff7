"""Live messages: the boards that show a match, and the notices that show anything else."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    true,
)

from storage.schema.columns import Serial, flag, metadata, owner, partial_index, required


def _live_message() -> list[Column[Any]]:
    return [
        Column("id", Serial, primary_key=True),
        *(required(name, Text) for name in ("platform", "chat", "event", "message", "fingerprint")),
        required("wanted", Integer),
        Column("owed_since", Double),
    ]


views = Table(
    "views",
    metadata,
    *_live_message(),
    owner("matches", "match_id", index=True),
    required("private", Boolean),
    required("thread", Text),
    required("server", Text),
    Column("side", Text),
    required("only_for", Text),
    required("retired", Text),
    required("turn_shown", Integer),
    required("dormant", Boolean),
    Column("can_post", Boolean, nullable=False, server_default=true()),
    Column("takes_uploads", Boolean, nullable=False, server_default=true()),
    Column("watcher_id", BigInteger, ForeignKey("people.id", ondelete="CASCADE")),
    flag("finished"),  # Copied from the match, for the index below.
    Index(None, "platform", "chat", "message"),
    sqlite_autoincrement=True,
)
partial_index("ix_views_running", *views.c["platform", "chat", "only_for"], where=~views.c.finished)
partial_index("ix_views_watched", views.c.watcher_id, where=views.c.watcher_id.is_not(None))

notices = Table(
    "notices",
    metadata,
    *_live_message(),
    required("topic", Text),
    required("subject", BigInteger),
    Column("person_id", BigInteger, ForeignKey("people.id", ondelete="CASCADE"), index=True),
    required("place", Text),
    required("replaced", Text),
    required("created_at", Double),
    Column("expires_at", Double, index=True),
    Index(None, "topic", "subject", "person_id"),
    Index(None, "platform", "chat", "created_at"),
    sqlite_autoincrement=True,
)

removals = Table(
    "removals",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    *(required(name, Text) for name in ("platform", "place", "only_for", "message")),
    required("owed_since", Double, index=True),
)

for _table in (views, notices):
    _owed = _table.c.owed_since.is_not(None)
    partial_index(f"ix_{_table.name}_owed", *_table.c["platform", "owed_since"], where=_owed)
