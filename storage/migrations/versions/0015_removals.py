"""Keep the messages that are still to be deleted, and drop the results' copy of the error rate"""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.create_table(
        "removals",
        sa.Column("id", sa.BigInteger(), nullable=False, autoincrement=False),
        *(
            sa.Column(name, sa.Text(), nullable=False)
            for name in ("platform", "place", "only_for", "message")
        ),
        sa.Column("owed_since", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_removals"),
    )
    op.create_index("ix_removals_owed_since", "removals", ["owed_since"])
    _drop_error_rates()


def _drop_error_rates() -> None:
    """Nothing is lost: each was copied from its game's review, which is kept as long as it was."""
    dice = [
        f"{whose}_{count}" for whose in ("own", "other") for count in ("rolls", "doubles", "pips")
    ]
    summed = ["opponent_id", "category", "won", "points", "margin", *dice]
    op.drop_index("ix_game_results_totals", "game_results")
    op.drop_column("game_results", "error_rate")
    op.create_index("ix_game_results_totals", "game_results", ["person_id", "finished_at", *summed])
