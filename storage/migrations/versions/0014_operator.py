"""Add bans and the counts of /owner, and the indexes that keep old databases quick"""

import time
from collections import Counter
from math import floor

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"

_DAY = 86_400


def upgrade() -> None:
    op.create_table(
        "bans",
        sa.Column("id", sa.BigInteger(), nullable=False, autoincrement=False),
        sa.Column("trace", sa.LargeBinary(), nullable=False),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("banned_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_bans"),
        sa.UniqueConstraint("trace", name="uq_bans_trace"),
    )
    op.add_column("people", _flag("banned"))
    banned = sa.column("banned", sa.Boolean) == sa.true()
    op.create_index(
        "ix_people_banned", "people", ["banned"], sqlite_where=banned, postgresql_where=banned
    )
    op.add_column("people", sa.Column("seen_day", sa.Integer()))
    op.create_index("ix_people_seen_day_platform", "people", ["seen_day", "platform"])
    _count_the_last_month()
    _count_ratings()
    _index_totals()
    _index_endings()
    _index_running_boards()


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())


def _count_the_last_month() -> None:
    """From the stored results, so that /owner is right from the first day."""
    games_by_day = op.create_table(
        "games_by_day",
        sa.Column("day", sa.Integer(), nullable=False, autoincrement=False),
        sa.Column("platform", sa.Text(), nullable=False),
        sa.Column("community", sa.Text(), nullable=False),
        sa.Column("games", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("day", "platform", "community", name="pk_games_by_day"),
    )
    results = sa.text(
        "SELECT r.match_id, r.number, r.person_id, r.finished_at, p.platform, g.community "
        "FROM game_results r JOIN people p ON p.id = r.person_id "
        "LEFT JOIN group_matches g ON g.match_id = r.match_id "
        "WHERE r.finished_at >= :since ORDER BY r.finished_at"
    )
    connection, games, seen = op.get_bind(), {}, {}
    for row in connection.execute(results, {"since": time.time() - 30 * _DAY}):
        seen[row.person_id] = day = int(row.finished_at // _DAY)
        platform = row.community.partition(":")[0] if row.community else row.platform
        games[row.match_id, row.number] = day, platform, row.community or ""
    counts = [
        {"day": day, "platform": platform, "community": community, "games": count}
        for (day, platform, community), count in Counter(games.values()).items()
    ]
    if counts:
        op.bulk_insert(games_by_day, counts)
        connection.execute(
            sa.text("UPDATE people SET seen_day = :day WHERE id = :id"),
            [{"id": person_id, "day": day} for person_id, day in seen.items()],
        )


def _count_ratings() -> None:
    op.drop_index("ix_people_rating", "people")
    op.create_index("ix_people_rating_id_banned", "people", ["rating", "id", "banned"])
    rating_counts = op.create_table(
        "rating_counts",
        sa.Column("whole", sa.Integer(), nullable=False, autoincrement=False),
        sa.Column("people", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("whole", name="pk_rating_counts"),
    )
    ratings = op.get_bind().scalars(sa.text("SELECT rating FROM people WHERE rating IS NOT NULL"))
    counts = Counter(map(floor, ratings)).items()
    op.bulk_insert(rating_counts, [{"whole": whole, "people": count} for whole, count in counts])


def _index_totals() -> None:
    dice = [
        f"{whose}_{count}" for whose in ("own", "other") for count in ("rolls", "doubles", "pips")
    ]
    summed = {
        "game_results": ["opponent_id", "category", "won", "points", "margin", *dice, "error_rate"],
        "match_results": ["category", "won", "rating"],
    }
    for table, columns in summed.items():
        op.drop_index(f"ix_{table}_person_id_finished_at", table)
        op.create_index(f"ix_{table}_totals", table, ["person_id", "finished_at", *columns])


def _index_endings() -> None:
    op.add_column("matches", sa.Column("ended_at", sa.Double()))
    op.execute("UPDATE matches SET ended_at = played_at WHERE finished")
    for seat in ("white_id", "black_id"):
        op.drop_index(f"ix_matches_{seat}_finished", "matches")
        op.create_index(
            f"ix_matches_{seat}_finished_ended_at", "matches", [seat, "finished", "ended_at"]
        )


def _index_running_boards() -> None:
    op.add_column("views", _flag("finished"))
    over = "SELECT id FROM matches WHERE finished"
    op.execute(f"UPDATE views SET finished = true WHERE match_id IN ({over})")
    running = ~sa.column("finished", sa.Boolean)
    op.create_index(
        "ix_views_running",
        "views",
        ["platform", "chat", "only_for"],
        sqlite_where=running,
        postgresql_where=running,
    )
