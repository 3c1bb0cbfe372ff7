"""Keep every live message that is not a board as a notice, named by its topic and subject"""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

_SERIAL = sa.BigInteger().with_variant(sa.Integer, "sqlite")
_TEXTS = ("platform", "chat", "event", "message", "fingerprint", "topic", "place", "replaced")


def upgrade() -> None:
    connection = op.get_bind()
    old_notices, old_items = _rows("notices", "id"), _rows("news_items", "id")
    # Both are small. Made anew, they need no change to a foreign key, which SQLite cannot make.
    op.drop_table("news_items")
    op.drop_table("notices")
    notices, items = _create_notices(), _create_news_items()
    add = notices.insert().returning(notices.c.id)
    new_ids = {}
    for row in old_notices:
        old_id, tournament_id = row.pop("id"), row.pop("tournament_id")
        new_ids[old_id] = connection.scalar(add, row | {"subject": tournament_id or old_id})
    for row in old_items:
        del row["id"]
        connection.execute(items.insert(), row | {"notice_id": new_ids[row["notice_id"]]})
    _move_cards_out_of_seeks(notices)
    op.drop_index("ix_views_owed_since", "views")
    op.drop_index("ix_views_watcher_id", "views")
    _index_where_set("ix_views_owed", "views", "platform", "owed_since")
    _index_where_set("ix_views_watched", "views", "watcher_id")


def _rows(table: str, order: str) -> list[dict[str, Any]]:
    rows = op.get_bind().exec_driver_sql(f"SELECT * FROM {table} ORDER BY {order}")
    return [dict(row) for row in rows.mappings()]


def _move_cards_out_of_seeks(notices: sa.Table) -> None:
    connection = op.get_bind()
    seeks = sa.table("seeks", sa.column("person_id"), sa.column("details"))
    for row in _rows("seeks", "person_id"):
        seek = json.loads(row["details"])
        place, message = seek["terms"]["place"], seek.pop("message")
        del seek["card"], seek["owed"]
        details = json.dumps(seek | {"reached": bool(message)})
        theirs = seeks.update().where(seeks.c.person_id == row["person_id"])
        connection.execute(theirs.values(details=details))
        card = {
            "topic": "seek",
            "subject": seek["id"],
            "person_id": row["person_id"],
            "platform": place["platform"],
            "chat": place["chat"],
            "place": json.dumps(place, separators=(",", ":")),
            "message": message,
            "wanted": 0,
            "owed_since": seek["opens_at"] if row["owed"] or not message else None,
            "created_at": seek["opens_at"],
        }
        connection.execute(notices.insert(), dict.fromkeys(_TEXTS, "") | card)
    with op.batch_alter_table("seeks") as batch:
        batch.drop_column("owed")


def _create_notices() -> sa.Table:
    notices = op.create_table(
        "notices",
        sa.Column("id", _SERIAL, primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in _TEXTS),
        sa.Column("subject", sa.BigInteger, nullable=False),
        sa.Column("person_id", sa.BigInteger, sa.ForeignKey("people.id", ondelete="CASCADE")),
        sa.Column("wanted", sa.Integer, nullable=False),
        sa.Column("owed_since", sa.Double),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("expires_at", sa.Double),
        sqlite_autoincrement=True,
    )
    _index("notices", "person_id")
    _index("notices", "expires_at")
    _index("notices", "topic", "subject", "person_id")
    _index("notices", "platform", "chat", "created_at")
    _index_where_set("ix_notices_owed", "notices", "platform", "owed_since")
    return notices


def _create_news_items() -> sa.Table:
    notice = sa.ForeignKey("notices.id", ondelete="CASCADE")
    items = op.create_table(
        "news_items",
        sa.Column("id", _SERIAL, primary_key=True),
        sa.Column("notice_id", sa.BigInteger, notice, nullable=False),
        sa.Column("happening", sa.Text, nullable=False),
        sa.Column("first_id", sa.BigInteger, sa.ForeignKey("people.id", ondelete="SET NULL")),
        sa.Column("second_id", sa.BigInteger, sa.ForeignKey("people.id", ondelete="SET NULL")),
        sa.Column("numbers", sa.Text, nullable=False),
    )
    for column in ("notice_id", "first_id", "second_id"):
        _index("news_items", column)
    return items


def _index(table: str, *columns: str) -> None:
    op.create_index("_".join(("ix", table, *columns)), table, list(columns))


def _index_where_set(name: str, table: str, *columns: str) -> None:
    is_set = sa.text(f"{columns[-1]} IS NOT NULL")
    op.create_index(name, table, list(columns), sqlite_where=is_set, postgresql_where=is_set)
