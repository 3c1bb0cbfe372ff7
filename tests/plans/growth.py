"""Which tables grow, and which conditions keep a query to a small part of one.

A table is taken to grow unless it is listed here. A statement that is cheap for a reason that no
plan shows says so itself, with `.execution_options(bounded_by="the reason")`.
"""

import re
from dataclasses import dataclass

from sqlalchemy import Boolean

from storage.schema import metadata

# These hold what is going on now, or a few rows for ever.
BOUNDED = {
    *("challenges", "frames", "marks", "allowances", "page_visits", "seeks", "updates"),
    *("lobby_lock", "secrets", "uptime", "bans", "games_by_day", "rating_counts"),
}
# Columns with a handful of values, each of which a large share of the rows has.
_FEW_VALUES = {"platform", "kind", "category", "state", "purpose", "topic", "side", "decision"}
# A busy chat adds to these tables with every match, so one chat's rows are a history too.
_PER_CHAT = {"views": "chat", "group_matches": "community", "club_scores": "community"}
# Times at which a row is dealt with and then moved on, so that few rows are ever behind one.
_DEADLINES = re.compile(r"(wake|due|expires|left|met)_at|owed_since|daily_posted")


@dataclass(frozen=True)
class Access:
    """How a plan reads one table: by the leading columns of an index, or by none."""

    table: str
    equal: tuple[str, ...] = ()
    ranged: str = ""
    partial: bool = False  # The index has a WHERE of its own, and so holds only the live rows.

    def __str__(self):
        columns = ", ".join(filter(None, (*self.equal, self.ranged)))
        return f"{self.table} by ({columns}) alone" if columns else f"all of {self.table}"


def has_few_values(column):
    return isinstance(column.type, Boolean) or column.name in _FEW_VALUES


def is_deadline(name):
    return bool(_DEADLINES.fullmatch(name))


def walks(access, sql):
    """Whether the rows that it reads grow in number with the database."""
    if access.table in BOUNDED or access.partial or is_deadline(access.ranged):
        return False
    columns, chat = metadata.tables[access.table].c, _PER_CHAT.get(access.table)

    def narrows(name):
        only_null = re.search(rf"\b{name} IS NULL", sql) and not re.search(rf"\b{name} (=|IN)", sql)
        return not (has_few_values(columns[name]) or name == chat or only_null)

    in_one_chat_and_period = chat in access.equal and access.ranged.endswith("_at")
    return not (in_one_chat_and_period or any(map(narrows, access.equal)))
