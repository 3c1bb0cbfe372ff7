"""Count how often a person has withdrawn their links to the touch board"""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_table(
        "page_links",
        sa.Column("person_id", sa.BigInteger(), nullable=False),
        sa.Column("series", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("person_id", name="pk_page_links"),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name="fk_page_links_person_id", ondelete="CASCADE"
        ),
    )
