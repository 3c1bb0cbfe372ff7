"""Group the fields of a stored match into its clocks, presence, privacy and ending"""

import json

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_GROUPS = {
    "clocks": ("waits", "excused", "time_spent", "reserve_used", "alerted_group_at"),
    "presence": ("reached", "had_private_board", "on_page", "touching", "admins"),
    "privacy": ("strangers", "named_by_handle"),
    "ending": (
        *("closure", "forfeited_by", "called_off_by"),
        *("ratings", "suggested", "rematched", "rematch_id"),
    ),
}
_BATCH = 2000
_matches = sa.table("matches", sa.column("id", sa.BigInteger), sa.column("state", sa.Text))


def upgrade() -> None:
    connection = op.get_bind()
    rewrite = _matches.update().where(_matches.c.id == sa.bindparam("match"))
    # A batch at a time, so that a large database does not have to fit in memory.
    batch = sa.select(_matches).order_by(_matches.c.id).limit(_BATCH)
    last_id = -1
    while rows := connection.execute(batch.where(_matches.c.id > last_id)).all():
        connection.execute(
            rewrite, [{"match": row.id, "state": _grouped(row.state)} for row in rows]
        )
        last_id = rows[-1].id


def _grouped(stored: str) -> str:
    state = json.loads(stored)
    for group, fields in _GROUPS.items():
        state[group] = {name: state.pop(name) for name in fields if name in state}
    return json.dumps(state, separators=(",", ":"))
