"""Add what the coach's messages are about, and indexes for finding open quizzes"""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "coach_subjects",
        sa.Column("chat", sa.Text(), nullable=False),
        sa.Column("message", sa.Text(), nullable=False),
        sa.Column("person_id", sa.BigInteger(), nullable=False),
        sa.Column("decision", sa.Text(), nullable=False),
        sa.Column("takes_plays", sa.Boolean(), nullable=False),
        sa.Column("shown_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name="fk_coach_subjects_person_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("chat", "message", name="pk_coach_subjects"),
    )
    op.create_index(
        "ix_coach_subjects_person_id_shown_at", "coach_subjects", ["person_id", "shown_at"]
    )
    op.drop_index("ix_quizzes_community", "quizzes")
    op.create_index("ix_quizzes_community_revealed", "quizzes", ["community", "revealed"])
    op.create_index("ix_quizzes_stock_id_revealed", "quizzes", ["stock_id", "revealed"])
