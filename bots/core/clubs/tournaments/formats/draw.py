"""The draw, which a tournament's seed fixes before anyone has joined."""

import hmac

from storage.model.tournament import Tournament


def lot(tournament: Tournament, name: str) -> bytes:
    return hmac.digest(bytes.fromhex(tournament.seed), name.encode(), "sha256")


def drawn_order(tournament: Tournament) -> list[int]:
    """Every entrant's number, the first drawn first. Late entrants follow the others."""
    entrants = tournament.entrants
    return sorted(entrants, key=lambda n: (entrants[n].late, lot(tournament, f"draw:{n}")))


def rounds_of(tournament: Tournament) -> int:
    """Of a knockout or a Swiss. The usual number is how often the field can be halved."""
    on_time = sum(not entrant.late for entrant in tournament.entrants.values())
    return tournament.rounds or (on_time - 1).bit_length()
