"""How a try at the Daily Game ranks, and the words for it."""

from collections.abc import Callable

from bots.core.match.daily_calendar import closes_at, day_before
from bots.core.match.kinds import kind_of
from bots.core.match.vocabulary import pips
from bots.core.wording.text import Part, Text, _, code, join, lines, ngettext
from engine.position import Side
from engine.scoring import Ending
from storage.database import Transaction
from storage.model.match import Match
from storage.model.person import Person
from storage.queries.daily import Placing

# A win scores the pips that the computer has left, and a loss scores minus the player's own.
# A try that was given up scores this, which is lower than any loss.
UNFINISHED = -1000
TABLE_ROWS = 10
_PODIUM = 3

Namer = Callable[[Person], Part]


def score_of(match: Match, now: float) -> int:
    game = match.game
    if not game.result or game.result.ending is not Ending.BORNE_OFF or now >= closes_at(match.day):
        return UNFINISHED
    return game.position_of(Side.BLACK).pips - game.position_of(Side.WHITE).pips


def streak(tx: Transaction, person_id: int, day: str) -> int:
    """Days in a row on which a try was played to its end. `day` itself may be yet to play."""
    played = set(tx.daily.days_played(person_id, day, above=UNFINISHED))
    if day not in played and (this := tx.daily.get(person_id, day)) and this.score is not None:
        return 0
    length, day = 0, day if day in played else day_before(day)
    while day in played:
        length, day = length + 1, day_before(day)
    return length


def daily_epilogue(tx: Transaction, match: Match) -> Text | None:
    if not (kind_of(match).shared_dice and match.finished and match.white):
        return None
    tried = tx.daily.get(match.white.id, match.day)
    if tried is None or tried.score is None:
        return None
    result = _("Your result: {result}.", result=_result(tried.score))
    share = share_line(tx, match.white, match.day)
    if share is None:
        return result
    days = streak(tx, match.white.id, match.day)
    return lines(
        result,
        _rank(tx.daily.placing(match.day, tried.score)),
        ngettext("Daily streak: {n} day", "Daily streak: {n} days", days),
        _("To share: {line}", line=code(share)),
    )


def share_line(tx: Transaction, person: Person, day: str) -> str | None:
    """None unless their try was played to its end."""
    tried = tx.daily.get(person.id, day)
    if tried is None or tried.score is None or tried.score == UNFINISHED:
        return None
    placing = tx.daily.placing(day, tried.score)
    return f"🎲 Barpoint {day} #{placing.rank}/{placing.total} 🔥{streak(tx, person.id, day)}"


def own_rank(tx: Transaction, person: Person, day: str) -> Text | None:
    tried = tx.daily.get(person.id, day)
    if tried is None or tried.score is None:
        return None
    if tried.score == UNFINISHED:
        return join(": ", (_("You"), _result(UNFINISHED)))
    return join(": ", (_("You"), _rank(tx.daily.placing(day, tried.score))))


def daily_lines(tx: Transaction, day: str, community: str | None, name: Namer) -> list[Text]:
    return [_line(rank, name(person), score) for rank, person, score in _top(tx, day, community)]


def podium(tx: Transaction, day: str, community: str) -> list[Text]:
    """All who share the first three ranks, among those who played to the end."""
    return [
        _line(rank, person.name, score)
        for rank, person, score in _top(tx, day, community)
        if rank <= _PODIUM and score > UNFINISHED
    ]


def _top(tx: Transaction, day: str, community: str | None) -> list[tuple[int, Person, int]]:
    """Equal results share a rank."""
    best = tx.daily.best(day, TABLE_ROWS, community)
    scores = [score for _person, score in best]
    return [(scores.index(score) + 1, person, score) for person, score in best]


def _line(rank: int, name: Part, score: int) -> Text:
    return join(". ", (rank, join(" · ", (name, _result(score)))))


def _rank(placing: Placing) -> Text:
    rank = _("<b>Rank {rank} of {total}</b>", rank=placing.rank, total=placing.total)
    if placing.total == 1:
        return join(" · ", (rank, _("nobody else has finished yet")))
    return join(" · ", (rank, _("percentile {percentile}", percentile=placing.percentile)))


def _result(score: int) -> Text:
    if score == UNFINISHED:
        return _("not finished")
    if score > 0:
        return _("won by {pips}", pips=pips(score))
    return _("lost by {pips}", pips=pips(-score))
