"""Tournaments, and what a chat is told of its games."""

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, Table, Text

from storage.schema.columns import Serial, metadata, owner, required, someone


def _key(name: str) -> Column[int]:
    return Column(name, Integer, primary_key=True, autoincrement=False)


tournaments = Table(
    "tournaments",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    required("platform", Text),
    required("chat", Text),
    someone("organiser_id", index=True),
    someone("champion_id", index=True),
    required("state", Text),
    Column("wake_at", Double, index=True),
    Column("ended_at", Double),
    Index(None, "platform", "chat"),
)

entrants = Table(
    "entrants",
    metadata,
    owner("tournaments", "tournament_id", key=True),
    _key("number"),
    someone("person_id", index=True),
    required("withdrawn", Boolean),
    required("no_shows", Integer),
    Column("ready_at", Double),
    required("turned_up", Boolean),
)

pairings = Table(
    "pairings",
    metadata,
    owner("tournaments", "tournament_id", key=True),
    _key("round"),
    _key("slot"),
    Column("first", Integer),
    Column("second", Integer),
    Column("deadline", Double),
    required("reminded", Boolean),
    Column("match_id", BigInteger),
    Column("decision", Text),
    Column("winner", Integer),
    required("first_points", Integer),
    required("second_points", Integer),
    Index(None, "decision", "match_id"),
)

news_items = Table(
    "news_items",
    metadata,
    Column("id", Serial, primary_key=True),
    owner("notices", "notice_id", index=True),
    required("happening", Text),
    someone("first_id", index=True),
    someone("second_id", index=True),
    required("numbers", Text),
)

group_matches = Table(
    "group_matches",
    metadata,
    owner("matches", "match_id", key=True),
    required("community", Text, index=True),
    Column("place", Text),
)

club_scores = Table(
    "club_scores",
    metadata,
    Column("id", Serial, primary_key=True),
    required("community", Text),
    owner("people", "person_id"),
    someone("opponent_id", index=True),
    *(required(name, Integer) for name in ("games_won", "games_lost", "points_won", "points_lost")),
    required("scored_at", Double),
    Column("entered_for", Text, index=True),
    Index(None, "community", "scored_at"),
    Index(None, "person_id", "community"),
)
