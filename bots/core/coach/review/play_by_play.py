"""A reviewed game, one play or cube action to a page, each with the coach's note."""

from typing import NamedTuple

from bots.core.board.choice_names import choice_name, depth_name, it_costs
from bots.core.board.position_buttons import details_button
from bots.core.buttons import data
from bots.core.coach.analysis.advice import advice_figure
from bots.core.coach.fairness import IN_PLAY
from bots.core.coach.review.pages import Pages
from bots.core.coach.review.summaries import mistake_lines, steps
from bots.core.match.vocabulary import percent, roll_name
from bots.core.refusals import OldButton
from bots.core.screens import Button, Row, Screen
from bots.core.wording.text import Text, _, bold, join, lines
from engine.actions import Action, Resign, Roll, SetBoard
from engine.choices import choice_of
from engine.game import Game
from engine.position import Side
from engine.review import NOTABLE_LOSS, Note
from engine.rules import forced_play
from render.scenes import Stroke


class _Turn(NamedTuple):
    game: Game
    action: Action
    note: Note


def play_screen(pages: Pages, number: int) -> Screen:
    """They are numbered from 0. A roll has a page of its own only where a double was missed."""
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
    if game.position in pages.live:
        return Screen(IN_PLAY, rows, pages.chart)
    name = pages.names[note.side]
    heading = _("Play {number} of {count}: {name}", number=number + 1, count=len(turns), name=name)
    text = lines(bold(heading), _verdict(game, action, note), _standing(pages, game, note))
    played, better = steps(action), steps(note.better_action) if note.loss >= NOTABLE_LOSS else ()
    arrows = (played, Stroke.MISTAKE if better else Stroke.OWN), (better, Stroke.BEST)
    sides = pages.match.sides_of(pages.reader_id) if pages.match else []
    bottom = sides[0] if sides else Side.WHITE
    figure = advice_figure(game, pages.names, pages.preferences, *arrows, bottom=bottom)
    return Screen(text, [rows[0], [*rows[1], details_button(game, played)]], figure)


def _turning(pages: Pages, turns: list[_Turn], number: int) -> list[Row]:
    """They wrap round, so that no button moves from under the finger."""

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


def _verdict(game: Game, action: Action, note: Note) -> Text:
    if isinstance(action, Resign):
        return _("Resigned.")
    if isinstance(action, SetBoard):
        return _("Not judged: the file has an illegal play or an edited board here.")
    if note.loss >= NOTABLE_LOSS:
        return mistake_lines(game, action, note)
    if game.dice and not steps(action):
        return _("{dice} cannot be played at all.", dice=roll_name(game.dice))
    chosen = join(": ", (game.dice and roll_name(game.dice), choice_name(game, choice_of(action))))
    if note.mistake:
        return lines(
            chosen, join(" ", (it_costs(note.loss, note.depth), _("That is too little to matter.")))
        )
    if note.is_decision:
        return lines(chosen, _("✓ Nothing is better at {depth}.", depth=depth_name(note.depth)))
    forced = game.dice and forced_play(game.turn) is not None
    return lines(chosen, _("There was no other play.") if forced else None)


def _standing(pages: Pages, game: Game, note: Note) -> Text:
    wins = note.white_wins if note.side is Side.WHITE else 1 - note.white_wins
    after = _("Winning chance after it: {chance}", chance=percent(wins))
    if not (game.dice and note.index):
        return after
    luck = pages.game.notes[note.index - 1].luck
    return join(" · ", (after, _("luck of the roll {luck}", luck=f"{luck:+.2f}")))
