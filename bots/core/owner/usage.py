"""Counts the games of the last 30 days."""

from bots.core.chat.router import Router
from bots.core.chat.services import Services
from storage.database import Transaction
from storage.model.match import Match
from storage.queries.operator import day_number

router = Router()

KEPT_DAYS = 30


@router.on_result
def count_game(services: Services, tx: Transaction, before: Match, after: Match) -> None:
    """A game across two platforms counts once, on its group's platform or else on White's."""
    player = after.white or after.black
    if player and after.game.result and not before.game.result:
        platform = after.community.partition(":")[0] or player.platform
        tx.usage.count_game(day_number(services.clock.now()), platform, after.community)


@router.chore
def drop_old_counts(services: Services, tx: Transaction) -> None:
    tx.usage.drop_before(day_number(services.clock.now()) - KEPT_DAYS)
