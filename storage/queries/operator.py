"""Bans, and the counts that the operator sees."""

from collections import Counter
from typing import NamedTuple

from sqlalchemy import func, select

from storage.queries.repository import Repository, new_id, unindexed
from storage.schema.games import communities, people
from storage.schema.operator import bans, games_by_day

_DAY = 86_400


def day_number(moment: float) -> int:
    """Whole days since 1970, in UTC."""
    return int(moment // _DAY)


class Ban(NamedTuple):
    """`subject` is an account or a chat, such as `telegram:123`. /forget empties it."""

    id: int
    subject: str
    trace: bytes
    banned_at: float


class Bans(Repository):
    def add(self, subject: str, trace: bytes, now: float) -> None:
        values = {"subject": subject, "trace": trace, "banned_at": now}
        self._insert_if_new(bans, id=new_id(), **values)

    def remove(self, trace: bytes) -> None:
        self._delete(bans, bans.c.trace == trace)

    def drop_subject(self, trace: bytes) -> None:
        """The ban stays in force, but no longer says whom it is for."""
        self._change(bans, bans.c.trace == trace, subject="")

    def traces(self) -> frozenset[bytes]:
        return frozenset(map(bytes, self._connection.scalars(select(bans.c.trace))))

    def newest_first(self) -> list[Ban]:
        query = select(*bans.c[Ban._fields]).order_by(bans.c.banned_at.desc())
        return [Ban(*row) for row in self._connection.execute(query)]


class Use(NamedTuple):
    people: int
    games: int
    groups: int  # Those in which a game was finished.


class Usage(Repository):
    def count_game(self, day: int, platform: str, community: str) -> None:
        self._add_to(games_by_day.c.games, 1, day=day, platform=platform, community=community)

    def drop_before(self, day: int) -> None:
        self._delete(games_by_day, games_by_day.c.day < day)

    def since(self, day: int, platform: str) -> Use:
        days = people.c.seen_day.in_(range(day, day + 31))
        seen = select(func.count()).where(days, unindexed(people.c.platform) == platform)
        games = self.games_since(day, platform)
        groups = len(games.keys() - {""})
        return Use(self._connection.execute(seen).scalar_one(), games.total(), groups)

    def games_since(self, day: int, platform: str) -> Counter[str]:
        """By community. Games outside any group are under the empty string."""
        columns = games_by_day.c
        query = select(columns.community, func.sum(columns.games)).where(
            columns.day >= day, columns.platform == platform
        )
        return Counter(dict(self._connection.execute(query.group_by(columns.community)).all()))

    def groups(self, platform: str) -> int:
        """Every group or server in which the bot has ever been used."""
        query = select(func.count()).where(communities.c.key.startswith(f"{platform}:"))
        counting = query.execution_options(bounded_by="one short row a group, read for an owner")
        return self._connection.execute(counting).scalar_one()
