"""Add seasons, directors, late entries and the ledger of a club's points"""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

_SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
_TALLIES = "games_won", "games_lost", "points_won", "points_lost"


def upgrade() -> None:
    _add_club_scores()


def _index(table: str, *columns: str) -> None:
    op.create_index(f"ix_{table}_{'_'.join(columns)}", table, list(columns))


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
    _index("club_scores", "community", "scored_at")
    _index("club_scores", "person_id", "community")
    _index("club_scores", "opponent_id")
    _index("club_scores", "entered_for")
