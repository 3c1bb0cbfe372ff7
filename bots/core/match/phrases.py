"""Table talk: the few set phrases that players can say to each other. They show on the boards."""

from dataclasses import replace

from bots.core.match.kinds import kind_of
from bots.core.match.seats import own_side
from bots.core.match.vocabulary import player
from bots.core.refusals import OldButton, Refusal
from bots.core.wording.text import Text, _
from engine.position import Side
from storage.model.match import Match
from storage.model.person import Person
from storage.model.talk import Phrase, Remark

PHRASES = {
    Phrase.HELLO: _("Hello!"),
    Phrase.GOOD_LUCK: _("Good luck!"),
    Phrase.NICE_MOVE: _("Nice move!"),
    Phrase.ONE_MOMENT: _("One moment, please."),
    Phrase.THANKS: _("Thank you!"),
    Phrase.GOOD_GAME: _("Good game!"),
    Phrase.GOODBYE: _("Goodbye!"),
}
SECONDS_BETWEEN_PHRASES = 10
PHRASES_A_GAME = 10


def can_talk(match: Match) -> bool:
    return kind_of(match).two_people and bool(match.white and match.black)


def said(match: Match, person: Person, phrase: Phrase, now: float) -> Match:
    """The match to save. Raises Refusal."""
    side = own_side(match, person)
    if not can_talk(match):
        raise OldButton
    last = match.remarks.get(side)
    count = last.count if last and last.number == match.number else 0
    if last and now - last.said_at < SECONDS_BETWEEN_PHRASES:
        raise Refusal(_("You have only just spoken. Wait a few seconds."))
    if count >= PHRASES_A_GAME:
        raise Refusal(_("That is enough talk for one game."))
    remark = Remark(phrase, now, match.number, len(match.log), count + 1)
    return replace(match, remarks={**match.remarks, side: remark})


def table_talk(match: Match, reader: Side | None) -> list[Text]:
    """A line for each phrase that stands, the older first. A shared board has no `reader`."""
    return [
        _("💬 {name}: {phrase}", name=player(match, side), phrase=PHRASES[remark.phrase])
        for side, remark in sorted(match.remarks.items(), key=lambda entry: entry[1].said_at)
        if _stands(match, side, remark)
        and (side is reader or match.preferences(side.other).phrases)
    ]


def _stands(match: Match, side: Side, remark: Remark) -> bool:
    """A phrase is shown until the listener makes a move, by when they must have seen it."""
    return remark.number == match.number and remark.log_length >= match.news_from.get(side.other, 0)
