"""A reviewed game, one play or cube action to a page, each with the coach's note."""

from functools import partial
from typing import NamedTuple

from bots.core.board.choice_names import choice_name
from bots.core.board.position_buttons import details_button
from bots.core.buttons import data
from bots.core.chat.services import Services
from bots.core.coach.analysis.advice import advice_figure
from bots.core.coach.analysis.decisions import Decision, explained, mistake_lines
from bots.core.coach.review.pages import Page, Pages
from bots.core.match.vocabulary import percent, roll_name
from bots.core.refusals import OldButton
from bots.core.screens import Button, Row, Screen
from bots.core.wording.text import Text, _, bold, join, lines
from engine.actions import Action, Resign, Roll, SetBoard
from engine.game import Game
from engine.position import Side
from engine.review import NOTABLE_LOSS, Note
from engine.rules import forced_play
from render.scenes import Arrows, Stroke

# GNU Backgammon calls a roll lucky or unlucky from this much equity on.
_NOTABLE_LUCK = 0.3
NOT_JUDGED: dict[type, Text] = {
    Resign: _("Resigned."),
    SetBoard: _("Not judged: the file has an illegal play or an edited board here."),
}


class _Turn(NamedTuple):
    game: Game
    action: Action
    note: Note


async def play_page(services: Services, pages: Pages, number: int) -> Page:
    """Pages are numbered from 0. A roll has one of its own only where a double was missed."""
    if not pages.game.notes:
        raise OldButton
    turns = [
        _Turn(game, action, note)
        for (game, action, _after), note in zip(
            pages.game.record().replay(), pages.game.notes, strict=True
        )
        if not isinstance(action, Roll) or note.loss >= NOTABLE_LOSS
    ]
    if number >= len(turns):
        raise OldButton
    (game, action, note), rows = turns[number], _turning(pages, turns, number)
    if withheld := pages.live.notice(game.position):
        return Page(Screen(withheld, rows, pages.chart))
    name = pages.names[note.side]
    heading = _("Play {number} of {count}: {name}", number=number + 1, count=len(turns), name=name)
    sides = pages.match.sides_of(pages.reader_id) if pages.match else []
    figure = partial(
        advice_figure, game, pages.names, pages.preferences, bottom=(sides or [Side.WHITE])[0]
    )
    if unjudged := NOT_JUDGED.get(type(action)):
        return Page(Screen(lines(bold(heading), unjudged), rows, figure()))
    decision = await explained(services, Decision.of_note(game, action, note))
    played = decision.plays[0]
    arrows = (Arrows(note.side, played, Stroke.OWN, made=False),) if played else ()
    text = lines(bold(heading), verdict_on(decision, note), _standing(pages, game, note))
    rows[1] = [*rows[1], details_button(game, decision.chosen)]
    screen = Screen(text, rows, figure(decision.arrows if decision.is_mistake else arrows))
    return Page(screen, decision)


def _turning(pages: Pages, turns: list[_Turn], number: int) -> list[Row]:
    """The pages wrap round, so that no button moves from under the finger."""

    def to(label: Text | str, page: int) -> Button:
        return Button(label, data("step", pages.review_id, pages.index, page % len(turns)))

    mistakes = [
        page
        for page, turn in enumerate(turns)
        if turn.note.loss >= NOTABLE_LOSS and not pages.is_computer(turn.note.side)
    ]
    others = [pages.button(_("Summary"), pages.index, 0)]
    if mistakes:
        following = next((page for page in mistakes if page > number), mistakes[0])
        others.append(to(_("Mistake ▶"), following))
    return [[to("◀", number - 1), to("▶", number + 1)], others]


def verdict_on(decision: Decision, note: Note) -> Text:
    game = decision.game
    if decision.is_mistake:
        return mistake_lines(decision)
    if game.dice and not decision.plays[0]:
        return _("{dice} cannot be played at all.", dice=roll_name(game.dice))
    chosen = join(": ", (game.dice and roll_name(game.dice), choice_name(game, decision.chosen)))
    if note.mistake:
        best = choice_name(game, decision.best)
        return lines(chosen, _("✓ Close to the best, which is {best}.", best=best))
    if note.is_decision:
        exact = _("✓ Nothing is better, and that is exact.")
        return lines(chosen, exact if note.exact else _("✓ I found nothing better."))
    forced = game.dice and forced_play(game.turn) is not None
    return lines(chosen, _("There was no other play.") if forced else None)


def _standing(pages: Pages, game: Game, note: Note) -> Text:
    wins = note.white_wins if note.side is Side.WHITE else 1 - note.white_wins
    after = _("Winning chance after it: {chance}", chance=percent(wins))
    luck = pages.game.notes[note.index - 1].luck if game.dice and note.index else 0
    if abs(luck) < _NOTABLE_LUCK:
        return after
    return join(" · ", (after, _("a lucky roll") if luck > 0 else _("an unlucky roll")))
