"""Add the library of imported matches, and keep each reviewed game's losses and mistakes"""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

_TOPICS = ("opening", "contact", "race", "bear_off", "cube")
_NOT_COUNTED = ("hinted", "practice", "hotseat", "puzzle")
_BATCH = 200
_TEXT, _WHOLE, _REAL, _BYTES = sa.Text(), sa.Integer(), sa.Double[float](), sa.LargeBinary()


def upgrade() -> None:
    _add_library()
    _work_out_losses_again(_add_findings())
    op.drop_table("topic_losses")
    _add_backlog()
    _add_origins_to_puzzles()


def _required(**kinds: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in kinds.items()]


def _id(*, serial: bool = False) -> sa.Column[int]:
    kind = sa.BigInteger().with_variant(_WHOLE, "sqlite") if serial else sa.BigInteger()
    return sa.Column("id", kind, primary_key=True, autoincrement=serial)


def _link(
    name: str,
    table: str,
    on_delete: str = "CASCADE",
    *,
    nullable: bool = False,
    primary_key: bool = False,
) -> sa.Column[int]:
    link = sa.ForeignKey(f"{table}.id", ondelete=on_delete)
    return sa.Column(name, sa.BigInteger(), link, nullable=nullable, primary_key=primary_key)


def _index(table: str, *indexes: str) -> None:
    for columns in map(str.split, indexes):
        op.create_index("_".join(("ix", table, *columns)), table, columns)


def _add_library() -> None:
    op.create_table(
        "libraries",
        _link("person_id", "people", primary_key=True),
        *_required(names=_TEXT),
        sa.Column("due_at", _REAL),
        *_required(tries=_WHOLE),
    )
    _index("libraries", "due_at")
    op.create_table(
        "imports",
        _id(),
        _link("person_id", "people"),
        *_required(digest=_BYTES, stage=_TEXT, seat=_TEXT, played_at=_REAL, games_done=_WHOLE),
        *_required(facts=_TEXT, games=_BYTES, report=_BYTES),
        sa.UniqueConstraint("person_id", "digest", name="uq_imports_person_id_digest"),
    )
    _index("imports", "person_id played_at", "person_id stage", "person_id seat")
    op.create_table(
        "batches",
        _id(),
        _link("person_id", "people"),
        *_required(place=_TEXT, added_at=_REAL, finished=sa.Boolean(), share=_REAL, game=_WHOLE),
    )
    _index("batches", "person_id")
    op.create_table(
        "batch_files",
        _id(serial=True),
        _link("batch_id", "batches"),
        *_required(fate=_TEXT),
        _link("import_id", "imports", "SET NULL", nullable=True),
        *_required(size=_WHOLE, name=_TEXT, reason=_TEXT, content=_BYTES),
    )
    _index("batch_files", "batch_id fate", "import_id")


def _add_findings() -> sa.Table:
    studied = op.create_table(
        "studied_games",
        _id(serial=True),
        _link("person_id", "people"),
        _link("match_id", "matches", nullable=True),
        _link("import_id", "imports", nullable=True),
        *_required(number=_WHOLE),
        sa.Column("digest", _BYTES),
        *_required(played_at=_REAL, decisions=_WHOLE, loss=_REAL),
        *_required(**{f"{topic}_decisions": _WHOLE for topic in _TOPICS}),
        *_required(**{f"{topic}_loss": _REAL for topic in _TOPICS}),
        sa.UniqueConstraint("person_id", "digest", name="uq_studied_games_person_id_digest"),
    )
    _index("studied_games", "person_id played_at", "match_id", "import_id")
    op.create_table(
        "mistakes",
        _id(),
        _link("game_id", "studied_games"),
        _link("person_id", "people"),
        *_required(loss=_REAL, topic=_TEXT),
        sa.Column("habit", _TEXT),
        *_required(played_at=_REAL, game_index=_WHOLE, action_index=_WHOLE),
    )
    _index("mistakes", "game_id")
    listed = ["person_id", "loss", "topic", "habit", "played_at"]
    op.create_index("ix_mistakes_listed", "mistakes", listed)
    return studied


def _work_out_losses_again(studied: sa.Table) -> None:
    """From the stored reviews, which have the decisions that a game's bare error rate lacks."""
    connection, last_id = op.get_bind(), -1
    reviews = sa.text(
        "SELECT id, match_id, number, report FROM reviews"
        " WHERE id > :last AND match_id IS NOT NULL ORDER BY id LIMIT :batch"
    )
    players = sa.text(
        "SELECT person_id, side, category, finished_at FROM game_results"
        " WHERE match_id = :match_id AND number = :number"
    )
    while rows := connection.execute(reviews, {"last": last_id, "batch": _BATCH}).all():
        for row in rows:
            which = {"match_id": row.match_id, "number": row.number}
            game = json.loads(row.report)["games"][0]
            for player in connection.execute(players, which).all():
                if player.category not in _NOT_COUNTED:
                    whose = {"person_id": player.person_id, "played_at": player.finished_at}
                    connection.execute(studied.insert(), which | whose | _sums(game, player.side))
        last_id = rows[-1].id


def _sums(game: dict[str, Any], side: str) -> dict[str, float]:
    """A review from 0.1.0 has the totals, but no notes to tell the topics by."""
    sums = {name: game["review"][side][name] for name in ("decisions", "loss")}
    for topic in _TOPICS:
        notes = [n for n in game.get("notes", ()) if (n["side"], n.get("topic")) == (side, topic)]
        sums[f"{topic}_decisions"] = sum(note["is_decision"] for note in notes)
        sums[f"{topic}_loss"] = sum(note["loss"] for note in notes)
    return sums


def _add_backlog() -> None:
    """The bot then reviews the rated matches, and lists the mistakes of the reviewed ones."""
    op.create_table(
        "review_backlog", _link("match_id", "matches", primary_key=True), *_required(due_at=_REAL)
    )
    _index("review_backlog", "due_at")
    op.execute(
        "INSERT INTO review_backlog (match_id, due_at) SELECT id, played_at FROM matches"
        " WHERE id IN (SELECT match_id FROM reviews WHERE match_id IS NOT NULL"
        " UNION SELECT match_id FROM match_results WHERE rating IS NOT NULL)"
    )


def _add_origins_to_puzzles() -> None:
    with op.batch_alter_table("puzzles") as puzzles:
        puzzles.add_column(sa.Column("topic", _TEXT))
        for column, table, on_delete in (
            ("match_id", "matches", "SET NULL"),
            ("import_id", "imports", "CASCADE"),
        ):
            puzzles.add_column(sa.Column(column, sa.BigInteger()))
            name = f"fk_puzzles_{column}"
            puzzles.create_foreign_key(name, table, [column], ["id"], ondelete=on_delete)
    _index("puzzles", "match_id", "import_id")
