"""Tournaments, and what a chat is told of its games."""

from typing import Any

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, Table, Text
from sqlalchemy.types import TypeEngine

from storage.schema.columns import Serial, flag, metadata, owner, partial_index, required, someone


def _zero(name: str, kind: type[TypeEngine[Any]]) -> Column[Any]:
    return Column(name, kind, nullable=False, server_default="0")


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
    Column("community", Text),
    _zero("version", Integer),
    Column("season", Integer),  # Set once it has been played to its end.
    Column("code", Text, index=True),
    Index(None, "platform", "chat", "ended_at"),
    Index(None, "community", "season"),
)
partial_index(
    "ix_tournaments_under_way", tournaments.c.community, where=tournaments.c.ended_at.is_(None)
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
    Column("ready_until", Double),
    _zero("waited", Double),
    *map(flag, ("removed", "late", "applying")),
    Column("division", Integer, nullable=False, server_default="1"),
    Column("place", Integer),
    _zero("points", Integer),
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
    Column("decided_at", Double),
    _zero("first_waited", Double),
    _zero("second_waited", Double),
    Column("asked_by", Integer),
    Column("asked_at", Double),
    Column("report", Text),
    Index(None, "tournament_id", "first"),
    Index(None, "tournament_id", "second"),
)
_undecided = pairings.c.decision.is_(None)
partial_index("ix_pairings_undecided", pairings.c.tournament_id, where=_undecided)
partial_index(
    "ix_pairings_playing", pairings.c.match_id, where=_undecided & pairings.c.match_id.is_not(None)
)

directors = Table(
    "directors",
    metadata,
    owner("people", "person_id", key=True),
    owner("tournaments", "tournament_id", key=True, index=True),
    required("opened_at", Double),
    Column("admin_at", Double),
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
    someone("third_id", index=True),
    Column("tournament_id", BigInteger),
)

group_matches = Table(
    "group_matches",
    metadata,
    owner("matches", "match_id", key=True),
    required("community", Text, index=True),
    Column("place", Text),
    flag("finished"),  # Copied from the match, for the index below.
)
partial_index(
    "ix_group_matches_running", group_matches.c.community, where=~group_matches.c.finished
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
    # It holds all that a month's table adds up, so that the rows themselves are not read.
    Index(
        "ix_club_scores_totals",
        *("community", "scored_at", "person_id"),
        *("games_won", "games_lost", "points_won", "points_lost"),
    ),
    Index(None, "person_id", "community"),
)
