"""Seeks for an opponent, who has met whom, and whom a person will not meet again."""

from sqlalchemy import BigInteger, Column, Double, Integer, LargeBinary, Table, Text

from storage.schema.columns import metadata, owner, required

seeks = Table(
    "seeks",
    metadata,
    owner("people", "person_id", key=True),
    required("state", Text),
    required("trace", LargeBinary),
    required("details", Text),
    required("wake_at", Double, index=True),
)

avoidances = Table(
    "avoidances",
    metadata,
    owner("people", "person_id", key=True),
    Column("trace", LargeBinary, primary_key=True),
)

walkouts = Table(
    "walkouts",
    metadata,
    Column("trace", LargeBinary, primary_key=True),
    Column("occasion", BigInteger, primary_key=True, autoincrement=False),
    required("left_at", Double, index=True),
)

meetings = Table(
    "meetings",
    metadata,
    owner("people", "person_id", key=True),
    Column("trace", LargeBinary, primary_key=True),
    Column("occasion", BigInteger, primary_key=True, autoincrement=False),
    required("met_at", Double, index=True),
)

lobby_lock = Table(
    "lobby_lock", metadata, Column("id", Integer, primary_key=True, autoincrement=False)
)
