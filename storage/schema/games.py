"""People, chats, matches and their results."""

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
    true,
)

from storage.schema.columns import Serial, flag, metadata, owner, partial_index, required, someone

people = Table(
    "people",
    metadata,
    Column("id", Serial, primary_key=True),
    required("platform", Text),
    required("account", Text),
    required("name", Text),
    required("locale", Text),
    required("preferences", Text),
    Column("rating", Double),
    required("experience", Integer),
    flag("banned"),
    Column("seen_day", Integer),  # The last day on which they used the bot, counted from 1970.
    UniqueConstraint("platform", "account"),
    Index(None, "seen_day", "platform"),
    Index(None, "rating", "id", "banned"),
    sqlite_autoincrement=True,  # Buttons carry these ids, so none may be used twice.
)

partial_index("ix_people_banned", people.c.banned, where=people.c.banned == true())

# How many people, banned ones aside, have each whole rating. A rank is then a short sum.
rating_counts = Table(
    "rating_counts",
    metadata,
    Column("whole", Integer, primary_key=True, autoincrement=False),
    required("people", Integer),
)

communities = Table(
    "communities",
    metadata,
    Column("key", Text, primary_key=True),
    required("settings", Text),
    Column("daily_posted", Text, index=True),
)

members = Table(
    "members",
    metadata,
    Column("community", Text, primary_key=True),
    owner("people", "person_id", key=True, index=True),
    required("points_won", Integer),
    required("points_lost", Integer),
)

matches = Table(
    "matches",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    required("version", Integer),
    required("kind", Text),
    someone("white_id"),
    someone("black_id"),
    required("number", Integer),
    required("state", Text),
    required("finished", Boolean),
    required("played_at", Double),
    Column("wake_at", Double, index=True),
    Column("ended_at", Double),  # Unlike `played_at` it is written once, and so is cheap to index.
    Index(None, "white_id", "finished", "ended_at"),
    Index(None, "black_id", "finished", "ended_at"),
)

games = Table(
    "games",
    metadata,
    owner("matches", "match_id", key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    required("seed", LargeBinary),
    required("start", Text),
    required("log", Text),
)

frames = Table(
    "frames",
    metadata,
    Column("token", Text, primary_key=True),
    owner("matches", "match_id", index=True),
    required("content", LargeBinary),
    required("expires_at", Double, index=True),
)

challenges = Table(
    "challenges",
    metadata,
    Column("code", Text, primary_key=True),
    owner("people", "challenger_id", index=True),
    required("terms", Text),
    required("message", Text),
    required("expires_at", Double, index=True),
)

game_results = Table(
    "game_results",
    metadata,
    Column("match_id", BigInteger, primary_key=True, autoincrement=False),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("side", Text, primary_key=True),
    owner("people", "person_id"),
    someone("opponent_id", index=True),
    required("category", Text),
    required("won", Boolean),
    required("points", Integer),
    required("margin", Integer),
    *(
        required(f"{whose}_{count}", Integer)
        for whose in ("own", "other")
        for count in ("rolls", "doubles", "pips")
    ),
    required("finished_at", Double),
    # It holds all that /stats and /dice add up, as a person's rows lie all over the table.
    Index(
        "ix_game_results_totals",
        *("person_id", "finished_at", "opponent_id", "category", "won", "points", "margin"),
        *("own_rolls", "own_doubles", "own_pips", "other_rolls", "other_doubles", "other_pips"),
    ),
)

match_results = Table(
    "match_results",
    metadata,
    Column("match_id", BigInteger, primary_key=True, autoincrement=False),
    Column("side", Text, primary_key=True),
    owner("people", "person_id"),
    required("category", Text),
    required("won", Boolean),
    Column("rating", Double),
    required("finished_at", Double),
    Index("ix_match_results_totals", "person_id", "finished_at", "category", "won", "rating"),
)

daily_tries = Table(
    "daily_tries",
    metadata,
    owner("people", "person_id", key=True),
    Column("day", Text, primary_key=True),
    required("match_id", BigInteger),
    Column("score", Integer),
    Index(None, "day", "score"),
)

reviews = Table(
    "reviews",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("match_id", BigInteger, ForeignKey("matches.id", ondelete="CASCADE")),
    Column("number", Integer),
    Column("sender_id", BigInteger, ForeignKey("people.id", ondelete="CASCADE"), index=True),
    required("report", Text),
    Column("sent_at", Double),
    UniqueConstraint("match_id", "number"),
)

marks = Table(
    "marks",
    metadata,
    Column("digest", LargeBinary, primary_key=True),
    Column("person_id", BigInteger, ForeignKey("people.id", ondelete="CASCADE")),
    required("expires_at", Double, index=True),
)

secrets = Table(
    "secrets",
    metadata,
    Column("name", Text, primary_key=True),
    required("value", LargeBinary),
)

uptime = Table(
    "uptime",
    metadata,
    Column("platform", Text, primary_key=True),
    required("beat_at", Double),
    required("downtime", Double),
)

allowances = Table(
    "allowances",
    metadata,
    Column("key", Text, primary_key=True),
    required("rested_at", Double),
)
