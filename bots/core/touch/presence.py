"""Keeps `Match.presence.on_page` true to the pages that are open, in whichever process."""

from collections.abc import Collection
from dataclasses import replace

from bots.core.match.writer import MatchWriter
from engine.position import Side
from storage.database import Transaction
from storage.model.clocks import Stage, Wait
from storage.model.match import Match

# A process vouches for its visits every few seconds. Those of one that has died lapse after this.
LAPSE_SECONDS = 20.0


def recount(
    writer: MatchWriter, tx: Transaction, match: Match, leaving: Collection[Side] = ()
) -> None:
    """After a visit has begun or ended. The chat boards of those `leaving` catch up.

    It always saves, so that of two processes that count at once, one has to count again.
    """
    on_page = frozenset(
        side for each in tx.touch.visitors(match.id) for side in match.sides_of(each)
    )
    touching = (match.presence.touching & on_page).difference(leaving)
    gone = match.presence.on_page - on_page
    waits = tuple(
        _to_be_alerted(wait) if wait.side in gone else wait for wait in match.clocks.waits
    )
    after = match.with_clocks(waits=waits).with_presence(on_page=on_page, touching=touching)
    writer.save(tx, match, after, redraw=touching != match.presence.touching)


def renew(writer: MatchWriter, tx: Transaction, visit_ids: Collection[int], now: float) -> None:
    """Vouch for this process's visits, and end those that nobody vouches for."""
    if visit_ids:
        tx.touch.prolong(visit_ids, now + LAPSE_SECONDS)
    for match_id in tx.touch.drop_lapsed(now):
        if match := tx.matches.get(match_id):
            recount(writer, tx, match)


def _to_be_alerted(wait: Wait) -> Wait:
    """The alert that was held back while they were on the page is due now."""
    held_back = wait.stage is Stage.ALERTED and wait.alert is None
    return replace(wait, stage=Stage.FRESH) if held_back else wait
