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

    @contextmanager
    def one_for(self, person: Person, kind: str) -> Iterator[None]:
        # By account, since /forget gives someone a new id.
        job = kind, f"{person.platform}:{person.account}"
        if job in self._in_hand:
            raise Refusal(_("I am still working on your last request."))
        if Counter(kind for kind, _person in self._in_hand)[kind] >= _MOST_OF_A_KIND:
            raise Busy
        self._in_hand.add(job)
        try:
            yield
        finally:
            self._in_hand.discard(job)
