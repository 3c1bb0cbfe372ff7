"""Changing a few of a tournament's entrants or pairings."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from storage.model.tournament import Pairing, Tournament


def with_pairings(tournament: Tournament, pairings: Iterable[Pairing]) -> Tournament:
    altered = {pairing.key: pairing for pairing in pairings}
    if not altered:
        return tournament
    return replace(tournament, pairings={**tournament.pairings, **altered})


def with_entrants(tournament: Tournament, numbers: Iterable[int], **changes: Any) -> Tournament:
    altered = {number: replace(tournament.entrants[number], **changes) for number in numbers}
    if not altered:
        return tournament
    return replace(tournament, entrants={**tournament.entrants, **altered})
