"""Puzzles and quizzes."""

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
    UniqueConstraint,
)

from storage.schema.columns import Serial, metadata, owner, required, someone
from storage.schema.games import game_results
from storage.schema.library import source

# For /history by opponent.
Index(None, game_results.c.person_id, game_results.c.opponent_id, game_results.c.finished_at)

stock_problems = Table(
    "stock_problems",
    metadata,
    Column("id", Serial, primary_key=True),
    required("purpose", Text),
    required("problem", Text),
)

puzzles = Table(
    "puzzles",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    owner("people", "person_id"),
    required("position", Text),
    required("problem", Text),
    Column("stock_id", BigInteger),
    required("standing", Text),
    required("card", Text),
    required("due_at", Double),
    Column("topic", Text),  # NULL in rows from before 0.3.0, until their owner asks for a puzzle.
    source("matches", "match_id", "SET NULL"),
    source("imports", "import_id"),
    UniqueConstraint("person_id", "position"),
    Index(None, "person_id", "standing", "due_at"),
)

quizzes = Table(
    "quizzes",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    required("community", Text),
    someone("asker_id", index=True),
    Column("stock_id", BigInteger),
    required("question", Text),
    required("revealed", Boolean),
    required("due_at", Double, index=True),
    Index(None, "community", "revealed"),
    Index(None, "stock_id", "revealed"),
)

quiz_votes = Table(
    "quiz_votes",
    metadata,
    owner("quizzes", "quiz_id", key=True),
    owner("people", "person_id", key=True, index=True),
    required("choice", Integer),
)

daily_quizzes = Table(
    "daily_quizzes",
    metadata,
    Column(
        "community",
        Text,
        ForeignKey("communities.key", ondelete="CASCADE", onupdate="CASCADE"),
        primary_key=True,
    ),
    required("place", Text),
    required("due_at", Double, index=True),
)
