"""The draw, which a tournament's seed fixes before anyone has joined."""

import hmac

from storage.model.tournament import Tournament


def lot(tournament: Tournament, name: str) -> bytes:
    return hmac.digest(bytes.fromhex(tournament.seed), name.encode(), "sha256")


def drawn_order(tournament: Tournament) -> list[int]:
    """Every entrant's number, the first drawn first."""
    return sorted(tournament.entrants, key=lambda number: lot(tournament, f"draw:{number}"))


def halvings(tournament: Tournament) -> int:
    """How often the field can be halved before one is left: a knockout's or a Swiss's rounds."""
    return (len(tournament.entrants) - 1).bit_length()
