"""Matches that people bring from other programs, and where each person loses."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    UniqueConstraint,
)

from storage.schema.columns import Serial, metadata, owner, required

# The values of `engine.review.Topic`. Importing it would load the evaluator, which a backup must
# not need: it cannot be loaded on a processor without AVX2.
_TOPICS = ("opening", "contact", "race", "bear_off", "cube")


def source(table: str, name: str, on_delete: str = "CASCADE") -> Column[int]:
    """Where a row came from, if it came from that table."""
    return Column(name, BigInteger, ForeignKey(f"{table}.id", ondelete=on_delete), index=True)


libraries = Table(
    "libraries",
    metadata,
    owner("people", "person_id", key=True),
    required("names", Text),
    # NULL with no work to do. A time to come is a lease that some process holds.
    Column("due_at", Double, index=True),
    required("tries", Integer),
)

# The large columns come last, so that SQLite can read the others without passing over them.
imports = Table(
    "imports",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    owner("people", "person_id"),
    required("digest", LargeBinary),
    required("stage", Text),
    required("seat", Text),
    required("played_at", Double),
    required("games_done", Integer),
    required("facts", Text),
    required("games", LargeBinary),
    required("report", LargeBinary),
    UniqueConstraint("person_id", "digest"),
    Index(None, "person_id", "played_at"),
    Index(None, "person_id", "stage"),
    Index(None, "person_id", "seat"),
)

batches = Table(
    "batches",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    owner("people", "person_id", index=True),
    required("place", Text),
    required("added_at", Double),
    required("finished", Boolean),
    required("share", Double),
    required("game", Integer),
)

batch_files = Table(
    "batch_files",
    metadata,
    Column("id", Serial, primary_key=True),
    owner("batches", "batch_id"),
    required("fate", Text),
    source("imports", "import_id", "SET NULL"),
    required("size", Integer),
    required("name", Text),
    required("reason", Text),
    required("content", LargeBinary),
    Index(None, "batch_id", "fate"),
)

studied_games = Table(
    "studied_games",
    metadata,
    Column("id", Serial, primary_key=True),
    owner("people", "person_id"),
    source("matches", "match_id"),
    source("imports", "import_id"),
    required("number", Integer),
    Column("digest", LargeBinary),
    required("played_at", Double),
    required("decisions", Integer),
    required("loss", Double),
    *(required(f"{topic}_decisions", Integer) for topic in _TOPICS),
    *(required(f"{topic}_loss", Double) for topic in _TOPICS),
    UniqueConstraint("person_id", "digest"),
    Index(None, "person_id", "played_at"),
)

mistakes = Table(
    "mistakes",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    owner("studied_games", "game_id", index=True),
    owner("people", "person_id"),
    required("loss", Double),
    required("topic", Text),
    Column("habit", Text),
    required("played_at", Double),
    required("game_index", Integer),
    required("action_index", Integer),
    # A list is narrowed within this index, dearest first.
    Index("ix_mistakes_listed", "person_id", "loss", "topic", "habit", "played_at"),
)

review_backlog = Table(
    "review_backlog",
    metadata,
    owner("matches", "match_id", key=True),
    required("due_at", Double, index=True),
)
