"""What the operator's menu keeps: bans, and counts of games."""

from sqlalchemy import BigInteger, Column, Double, Integer, LargeBinary, Table, Text

from storage.schema.columns import metadata, required

bans = Table(
    "bans",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("trace", LargeBinary, nullable=False, unique=True),
    required("subject", Text),
    required("banned_at", Double),
)

# Days are counted from 1970. The community is empty for games outside any group.
games_by_day = Table(
    "games_by_day",
    metadata,
    Column("day", Integer, primary_key=True, autoincrement=False),
    Column("platform", Text, primary_key=True),
    Column("community", Text, primary_key=True),
    required("games", Integer),
)
