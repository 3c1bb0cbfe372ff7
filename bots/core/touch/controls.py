"""The page's buttons, other than Undo and Done, which follow the play under the finger."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bots.core.board.course import offers_arrow, offers_game, onward_buttons
from bots.core.board.snapshot import Json, Viewer
from bots.core.board.touch_routes import Reviewed
from bots.core.buttons import Fields, data
from bots.core.coach.review.pages import WHOLE
from bots.core.learning.course import course_progress, stage_label
from bots.core.match.course.syllabus import STAGES, Spot
from bots.core.match.giving_up import margins_on_offer
from bots.core.match.kinds import kind_of
from bots.core.match.phrases import PHRASES, can_talk
from bots.core.match.seats import own_side
from bots.core.match.timing import is_out_of_time
from bots.core.match.turns import can_cancel
from bots.core.match.vocabulary import COLOURS, player, points
from bots.core.play.resigning import resign_label, resign_question
from bots.core.ports import Tone
from bots.core.refusals import Refusal
from bots.core.screens import Button
from bots.core.wording.text import Audience, Text, _, as_text
from engine.game import Phase
from engine.position import Side
from storage.model.ending import Closure

_ONWARDS = _("Another game waits ▶")


def controls(viewer: Viewer, audience: Audience, waiting: int | None = None) -> Json:
    """Decisions lie on the board, away from Roll and Done, which are tapped by habit.

    `waiting` is the id of another match that the player may want to go on to.
    """
    onwards = [Button(_ONWARDS, data("open", waiting), tone=Tone.PRIMARY)] if waiting else []
    groups = {
        "turn": [*_turn(viewer), *onwards],
        "decisions": [*_decisions(viewer)],
        "tools": [*_tools(viewer)],
    }
    return {name: worded(group if viewer.sides else (), audience) for name, group in groups.items()}


def menu(text: Text, buttons: Iterable[Button], audience: Audience) -> Json:
    return {"text": text.plain(audience), "choices": worded(buttons, audience)}


def resign_menu(viewer: Viewer, fields: Fields, audience: Audience) -> Json:
    match = viewer.match
    side, cube = own_side(match, viewer.person), match.game.cube.value
    if match.finished:
        raise Refusal(_("That game is over."))
    if kind_of(match).one_device:
        if not fields.more:
            sides = [
                Button(_("Resign for {name}", name=COLOURS[each]), data("resign", each))
                for each in Side
            ]
            return menu(_("Which side resigns?"), sides, audience)
        side = fields.choice(Side)
    ways = [
        Button(
            resign_label(margin, points(margin * cube)),
            data("yield", match.number, side, cube, margin.value),
            tone=Tone.DANGER,
        )
        for margin in margins_on_offer(match, side)
    ]
    if match.game.score.length:
        ways.append(Button(_("Resign the whole match"), data("concede", side), tone=Tone.DANGER))
    if can_cancel(match):
        ways.append(Button(_("Call it off"), "cancel"))
    return menu(resign_question(match, side), ways, audience)


def phrase_menu(viewer: Viewer, fields: Fields, audience: Audience) -> Json:
    match, listens = viewer.match, viewer.person.preferences.phrases
    opponent = player(match, own_side(match, viewer.person).other)
    phrases = [Button(text, data("say", phrase)) for phrase, text in PHRASES.items()]
    mute = Button(_("🔇 Mute") if listens else _("🔈 Unmute"), data("mute", int(listens)))
    return menu(_("Say something to {name}:", name=opponent), [*phrases, mute], audience)


def stage_menu(viewer: Viewer, fields: Fields, audience: Audience) -> Json:
    stages = [
        Button(stage_label(viewer.person, each), data("level", Spot(each).key)) for each in STAGES
    ]
    return menu(course_progress(viewer.person), stages, audience)


MENUS = {"resign": resign_menu, "talk": phrase_menu, "stages": stage_menu}


def _turn(viewer: Viewer) -> Iterator[Button]:
    match = viewer.match
    if viewer.actor and match.game.phase is Phase.TO_ROLL and not match.offer:
        if match.game.can_double:
            yield Button(_("Double"), "double")
        yield Button(_("Roll"), "roll", tone=Tone.PRIMARY)
    if match.puzzle and match.puzzle.verdict:
        yield Button(_("Another puzzle"), "puzzle", tone=Tone.SUCCESS)
    if match.lesson and not match.finished:
        for button in onward_buttons(match.lesson):
            yield replace(button, data=data("level", button.data))
        if offers_game(match.lesson):
            yield Button(_("Play a game"), "play", tone=Tone.PRIMARY)


def _decisions(viewer: Viewer) -> Iterator[Button]:
    match = viewer.match
    if _may_review(viewer):
        number = WHOLE if match.finished and match.score.length else match.number
        yield Button(_("Review"), data("open", Reviewed(match.id, number)))
    if match.finished:
        if _may_ask_for_rematch(viewer):
            yield Button(_("Rematch"), "rematch", tone=Tone.SUCCESS)
    elif not viewer.actor:
        if any(is_out_of_time(match, side.other) for side in viewer.sides):
            yield Button(_("Claim"), "claim", tone=Tone.DANGER)
    elif match.game.result:
        yield Button(_("Next game"), "next", tone=Tone.SUCCESS)
    elif match.offer:
        yield Button(_("Decline"), "refuse", tone=Tone.DANGER)
        yield Button(_("Accept"), "agree", tone=Tone.SUCCESS)
    elif match.game.phase is Phase.DOUBLED:
        yield Button(_("Pass"), "pass", tone=Tone.DANGER)
        if match.game.may_beaver:
            yield Button(_("Beaver"), "beaver")
        yield Button(_("Take"), "take", tone=Tone.SUCCESS)


def _may_review(viewer: Viewer) -> bool:
    """Not once they have asked to play on, since the opponent could then start their clock."""
    match = viewer.match
    return bool(match.game.result) and match.ready.isdisjoint(viewer.sides) and not match.puzzle


def _may_ask_for_rematch(viewer: Viewer) -> bool:
    match = viewer.match
    if match.ending.rematched or match.ending.closure is Closure.CANCELLED:
        return False
    return not kind_of(match).two_people or bool(match.white and match.black)


def _tools(viewer: Viewer) -> Iterator[Button]:
    match = viewer.match
    if match.lesson and not match.finished:
        if offers_arrow(match, match.lesson):
            yield Button(_("Hint"), "arrow")
        yield Button(_("Stages"), "stages")
        return
    if kind_of(match).hints and viewer.actor and not match.game.result:
        yield Button(_("Hint"), "hint")
    if match.puzzle and viewer.actor:
        yield Button(_("Show the answer"), "giveup")
    if can_talk(match):
        yield Button(_("Talk"), "talk")
    if not (match.finished or kind_of(match).one_decision):
        yield Button(_("Resign"), "resign")


def worded(buttons: Iterable[Button], audience: Audience) -> list[Json]:
    return [
        {"label": as_text(button.label).plain(audience), "do": button.data, "tone": button.tone}
        for button in buttons
    ]
