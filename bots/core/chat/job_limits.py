"""Costly requests: one of a kind at a time for each person, so that nobody fills a queue."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from bots.core.refusals import Refusal
from bots.core.runtime.workers import Busy
from bots.core.wording.text import _
from storage.model.person import Person

_MOST_OF_A_KIND = 15


class JobLimits:
    def __init__(self) -> None:
        self._in_hand: set[tuple[str, str]] = set()

    def has_one(self, person: Person, kind: str) -> bool:
        return _job(person, kind) in self._in_hand

    @contextmanager
    def one_for(self, person: Person, kind: str) -> Iterator[None]:
        job = _job(person, kind)
        if job in self._in_hand:
            raise Refusal(_("I am still working on your last request."))
        if Counter(kind for kind, _person in self._in_hand)[kind] >= _MOST_OF_A_KIND:
            raise Busy
        self._in_hand.add(job)
        try:
            yield
        finally:
            self._in_hand.discard(job)


def _job(person: Person, kind: str) -> tuple[str, str]:
    """It goes by the account, since /forget gives someone a new id."""
    return kind, f"{person.platform}:{person.account}"
