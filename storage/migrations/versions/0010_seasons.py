"""Add seasons, directors, late entries and the ledger of a club's points"""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
_TALLIES = "games_won", "games_lost", "points_won", "points_lost"


def upgrade() -> None:
    _add_club_scores()
    _widen_tournaments()
    _carry_tournaments_over()
    _widen_news_and_matches()


def _index(table: str, *columns: str) -> None:
    op.create_index(f"ix_{table}_{'_'.join(columns)}", table, list(columns))


def _partial_index(name: str, table: str, column: str, where: sa.ColumnElement[bool]) -> None:
    op.create_index(name, table, [column], sqlite_where=where, postgresql_where=where)


def _filled(name: str, kind: sa.types.TypeEngine[Any], value: str = "0") -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, server_default=value)


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())


def _add(table: str, *columns: sa.Column[Any]) -> None:
    for column in columns:
        op.add_column(table, column)


def _reference(table: str, column: str, target: str, ondelete: str) -> sa.ForeignKeyConstraint:
    name = f"fk_{table}_{column}"
    return sa.ForeignKeyConstraint([column], [f"{target}.id"], name=name, ondelete=ondelete)


def _add_club_scores() -> None:
    op.create_table(
        "club_scores",
        sa.Column("id", _SERIAL, nullable=False),
        sa.Column("community", sa.Text(), nullable=False),
        sa.Column("person_id", sa.BigInteger(), nullable=False),
        sa.Column("opponent_id", sa.BigInteger()),
        *(sa.Column(name, sa.Integer(), nullable=False) for name in _TALLIES),
        sa.Column("scored_at", sa.Double(), nullable=False),
        sa.Column("entered_for", sa.Text()),
        _reference("club_scores", "person_id", "people", "CASCADE"),
        _reference("club_scores", "opponent_id", "people", "SET NULL"),
        sa.PrimaryKeyConstraint("id", name="pk_club_scores"),
    )
    op.execute(
        f"INSERT INTO club_scores (community, person_id, opponent_id, {', '.join(_TALLIES)},"
        " scored_at) SELECT community, person_id, opponent_id,"
        " CASE WHEN won THEN 1 ELSE 0 END, CASE WHEN won THEN 0 ELSE 1 END,"
        " CASE WHEN won THEN points ELSE 0 END, CASE WHEN won THEN 0 ELSE points END, finished_at"
        " FROM game_results JOIN group_matches ON group_matches.match_id = game_results.match_id"
    )
    summed = ["community", "scored_at", "person_id", *_TALLIES]
    op.create_index("ix_club_scores_totals", "club_scores", summed)
    _index("club_scores", "person_id", "community")
    _index("club_scores", "opponent_id")
    _index("club_scores", "entered_for")


def _widen_tournaments() -> None:
    _add(
        "tournaments",
        sa.Column("community", sa.Text()),
        _filled("version", sa.Integer()),
        sa.Column("season", sa.Integer()),
        sa.Column("code", sa.Text()),
    )
    op.drop_index("ix_tournaments_platform_chat", "tournaments")
    _index("tournaments", "platform", "chat", "ended_at")
    _index("tournaments", "community", "season")
    _index("tournaments", "code")
    under_way = sa.column("ended_at").is_(None)
    _partial_index("ix_tournaments_under_way", "tournaments", "community", under_way)
    _add(
        "entrants",
        sa.Column("ready_until", sa.Double()),
        _filled("waited", sa.Double()),
        *map(_flag, ("removed", "late", "applying")),
        _filled("division", sa.Integer(), "1"),
        sa.Column("place", sa.Integer()),
        _filled("points", sa.Integer()),
    )
    _add(
        "pairings",
        sa.Column("decided_at", sa.Double()),
        _filled("first_waited", sa.Double()),
        _filled("second_waited", sa.Double()),
        sa.Column("asked_by", sa.Integer()),
        sa.Column("asked_at", sa.Double()),
        sa.Column("report", sa.Text()),
    )
    op.drop_index("ix_pairings_decision_match_id", "pairings")
    _index("pairings", "tournament_id", "first")
    _index("pairings", "tournament_id", "second")
    undecided = sa.column("decision").is_(None)
    _partial_index("ix_pairings_undecided", "pairings", "tournament_id", undecided)
    playing = undecided & sa.column("match_id").is_not(None)
    _partial_index("ix_pairings_playing", "pairings", "match_id", playing)
    op.create_table(
        "directors",
        sa.Column("person_id", sa.BigInteger(), nullable=False),
        sa.Column("tournament_id", sa.BigInteger(), nullable=False),
        sa.Column("opened_at", sa.Double(), nullable=False),
        sa.Column("admin_at", sa.Double()),
        _reference("directors", "person_id", "people", "CASCADE"),
        _reference("directors", "tournament_id", "tournaments", "CASCADE"),
        sa.PrimaryKeyConstraint("person_id", "tournament_id", name="pk_directors"),
    )
    _index("directors", "tournament_id")


def _carry_tournaments_over() -> None:
    """A finished tournament joins the first season, and is woken so that the bot places it."""
    connection = op.get_bind()
    describe = sa.text("UPDATE tournaments SET community = :community WHERE id = :id")
    archive = sa.text("UPDATE tournaments SET season = 1, wake_at = 0 WHERE id = :id")
    lapse = sa.text("UPDATE entrants SET ready_until = ready_at + 600 WHERE tournament_id = :id")
    for id_, stored in connection.exec_driver_sql("SELECT id, state FROM tournaments").all():
        state = json.loads(stored)
        place = state["place"]
        community = f"{place['platform']}:{place['server'] or place['chat']}"
        connection.execute(describe, {"id": id_, "community": community})
        if state["status"] == "finished":
            connection.execute(archive, {"id": id_})
        if state["format"] == "league" and state["tempo"] != "slow":
            connection.execute(lapse, {"id": id_})


def _widen_news_and_matches() -> None:
    with op.batch_alter_table("news_items") as items:
        items.add_column(sa.Column("third_id", sa.BigInteger()))
        items.add_column(sa.Column("tournament_id", sa.BigInteger()))
        items.create_foreign_key(
            "fk_news_items_third_id", "people", ["third_id"], ["id"], ondelete="SET NULL"
        )
    _index("news_items", "third_id")
    _add("group_matches", _flag("finished"))
    op.execute(
        "UPDATE group_matches SET finished = (SELECT finished FROM matches WHERE id = match_id)"
    )
    running = ~sa.column("finished", sa.Boolean())
    _partial_index("ix_group_matches_running", "group_matches", "community", running)
