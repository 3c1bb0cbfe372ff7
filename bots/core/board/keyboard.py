"""The buttons under a board.

Except while checkers are being moved there are three rows, so each keeps its place from the top
and from the bottom. The first is for Roll, Done or something harmless, as it is tapped by habit.
"""

from collections.abc import Sequence
from dataclasses import replace

from bots.core.board.choices import Choice, choices
from bots.core.board.course import offers_arrow, offers_game, onward_buttons
from bots.core.board.lessons import offers_quick_keyboard
from bots.core.board.touch_button import touch_button
from bots.core.board.verdict import give_up_button, verdict_rows
from bots.core.board.viewpoint import Viewpoint
from bots.core.buttons import command_button, data, steps_field
from bots.core.match.drafts import is_complete, turn_left
from bots.core.match.kinds import KINDS, kind_of
from bots.core.match.phrases import can_talk
from bots.core.match.vocabulary import LEVELS
from bots.core.ports import Platform, Tone
from bots.core.screens import Button, Row, fill_rows
from bots.core.wording.text import Part, _
from engine.game import Phase
from engine.scoring import Ending
from storage.model.clocks import Stage
from storage.model.ending import Closure
from storage.model.lesson_try import LessonTry
from storage.model.match import Match
from storage.model.person import Keyboard

HINTED_KINDS = tuple(kind for kind, traits in KINDS.items() if traits.hints)
# A phone would cut off the words of a fifth button.
_MOST_TOOLS = 4


def keyboard(viewpoint: Viewpoint, platform: Platform, public_url: str = "") -> list[Row]:
    match = viewpoint.match
    if match.ending.closure is Closure.CANCELLED:
        return []
    if match.ending.closure is Closure.ANSWERED:
        return verdict_rows(match)
    touch = None
    if not match.finished:
        touch = touch_button(public_url, platform, viewpoint.view.place, match.id)
    if match.lesson and match.lesson.over:
        return _after_a_level(match, match.lesson, touch)
    if match.finished or match.game.result:
        return _after_the_game(viewpoint, platform, touch)
    tools = _tools(viewpoint, platform, touch)
    if viewpoint.is_moving and not is_complete(match):
        return _moving(viewpoint, platform, tools)
    habitual, decisions = _asking(viewpoint)
    if match.lesson and match.game.cube_in_play and decisions:
        # A cube level is a question, so its two answers stand side by side and look alike.
        answers = decisions if match.game.phase is Phase.DOUBLED else [habitual, *decisions]
        return [[replace(answer, tone=Tone.PLAIN) for answer in answers], tools]
    if decisions:
        return [[habitual], decisions, _tool_row(tools)]
    return [[habitual], _tool_row(tools[:-1]), tools[-1:]]


def _after_a_level(match: Match, lesson: LessonTry, touch: Button | None) -> list[Row]:
    onwards = [
        replace(button, data=data("level", match.id, match.turn, button.data))
        for button in onward_buttons(lesson)
    ]
    game = [command_button(_("Play a game"), "play", Tone.PRIMARY)] if offers_game(lesson) else []
    return [game, onwards, [*filter(None, [touch]), stages_button()]]


def stages_button() -> Button:
    return command_button(_("Stages"), "learn stages")


def _tool_row(tools: Sequence[Button], retreats: Sequence[Button] = ()) -> Row:
    return [*retreats, *tools[len(retreats) - _MOST_TOOLS :]]


def _turn_button(match: Match, label: Part, verb: str, tone: Tone = Tone.PLAIN) -> Button:
    return Button(label, data(verb, match.id, match.turn), tone=tone)


def _frame_button(
    match: Match, label: Part, verb: str, *fields: object, tone: Tone = Tone.PLAIN
) -> Button:
    return Button(label, data(verb, match.id, match.turn, match.draft.frame, *fields), tone=tone)


def _undo(match: Match) -> Button:
    return _frame_button(match, _("Undo"), "undo")


def _asking(viewpoint: Viewpoint) -> tuple[Button, list[Button]]:
    match = viewpoint.match
    if viewpoint.actor is None:
        return _turn_button(match, _("⏳ Waiting…"), "status"), []
    at_stake = _turn_button(match, _("What is at stake?"), "status")
    if match.offer:
        accept = _turn_button(match, _("Accept"), "agree", Tone.SUCCESS)
        return at_stake, [accept, _turn_button(match, _("Decline"), "refuse", Tone.DANGER)]
    if match.game.phase is Phase.DOUBLED:
        take = _turn_button(match, _("Take"), "take", Tone.SUCCESS)
        beaver = [_turn_button(match, _("Beaver"), "beaver")] if match.game.may_beaver else []
        return at_stake, [take, *beaver, _turn_button(match, _("Pass"), "pass", Tone.DANGER)]
    if match.game.phase is Phase.TO_MOVE:
        return _frame_button(match, _("Done"), "done", tone=Tone.PRIMARY), [_undo(match)]
    double = [_turn_button(match, _("Double"), "double")] if match.game.can_double else []
    return _turn_button(match, _("Roll"), "roll", Tone.PRIMARY), double


def _moving(viewpoint: Viewpoint, platform: Platform, tools: list[Button]) -> list[Row]:
    match, draft = viewpoint.match, viewpoint.match.draft
    style = match.preferences(match.game.on_roll).keyboard
    moves = [_move_button(match, each) for each in choices(turn_left(match), style, draft.picked)]
    retreats = [_undo(match)] if draft.presses else []
    if draft.picked is not None:
        retreats.insert(0, _frame_button(match, _("Back"), "back"))
    return [*fill_rows(moves, platform.traits, spare_rows=1), _tool_row(tools, retreats)]


def _move_button(match: Match, choice: Choice) -> Button:
    if choice.steps:
        return _frame_button(match, choice.label, "move", steps_field(choice.steps))
    tone = Tone.PRIMARY if choice.point == match.draft.picked else Tone.PLAIN
    return _frame_button(match, choice.label, "pick", choice.point, tone=tone)


def _tools(viewpoint: Viewpoint, platform: Platform, touch: Button | None) -> list[Button]:
    """The least needed come first, since a full row drops buttons from its start."""
    match = viewpoint.match
    if match.lesson:
        arrow = (
            _turn_button(match, _("Hint"), "arrow") if offers_arrow(match, match.lesson) else None
        )
        return [*filter(None, [arrow, touch]), stages_button()]
    style = match.preferences(viewpoint.view.side or match.game.to_act).keyboard
    other = Keyboard.QUICK if style is Keyboard.CLASSIC else Keyboard.CLASSIC
    label = _("⌨ Quick") if other is Keyboard.QUICK else _("⌨ Classic")
    tools = [Button(label, data("keys", match.id, other)), *_talk(match)]
    if match.kind in HINTED_KINDS and viewpoint.actor:
        tools.append(_turn_button(match, _("Hint"), "hint"))
    if kind_of(match).two_people and viewpoint.view.side is None:
        tools.append(private_button(_("In private"), match.id, platform))
    return [*tools, *filter(None, [touch]), *_ways_out(viewpoint)]


def _talk(match: Match) -> list[Button]:
    return [Button("💬", data("talk", match.id))] if can_talk(match) else []


def private_button(label: Part, match_id: int, platform: Platform) -> Button:
    """A link if the platform has them, since a link can open a chat that was never started."""
    url = platform.start_link(f"game-{match_id}")
    return Button(label, url=url) if url else Button(label, data("private", match_id))


def _ways_out(viewpoint: Viewpoint) -> list[Button]:
    match = viewpoint.match
    if kind_of(match).one_decision:
        return [give_up_button(match)]
    resign = Button(_("Resign"), data("resign", match.id))
    if any(
        wait.stage is Stage.EXPIRED and wait.side is not viewpoint.view.side
        for wait in match.clocks.waits
    ):
        return [resign, _turn_button(match, _("Claim"), "claim", Tone.DANGER)]
    return [resign]


def _after_the_game(viewpoint: Viewpoint, platform: Platform, touch: Button | None) -> list[Row]:
    match = viewpoint.match
    review = Button(_("📊 Review"), data("review", match.id, match.number))
    extras = [
        Button(_("Dice"), data("dice", match.id, match.number)),
        Button(_("Replay"), data("replay", match.id, match.number)),
    ]
    if kind_of(match).shared_dice:
        extras.append(command_button(_("Table"), f"top daily {match.day}"))
    elif match.finished:
        extras.append(Button(_("Export"), data("export", match.id)))
    else:
        extras += _ways_out(viewpoint)
    besides = [*_share(match, platform), *_try_quick(viewpoint), *_talk(match)]
    return [[review], [*_onwards(viewpoint), *besides, *filter(None, [touch])], extras]


def _share(match: Match, platform: Platform) -> list[Button]:
    played_out = match.game.result and match.game.result.ending is Ending.BORNE_OFF
    shareable = kind_of(match).shared_dice and played_out and platform.traits.inline
    return [Button(_("Share"), share="daily")] if shareable else []


def _try_quick(viewpoint: Viewpoint) -> list[Button]:
    switch = Button(_("⌨ Quick"), data("keys", viewpoint.match.id, Keyboard.QUICK))
    return [switch] if offers_quick_keyboard(viewpoint) else []


def _onwards(viewpoint: Viewpoint) -> list[Button]:
    match = viewpoint.match
    if viewpoint.view.side in match.ready and not match.finished:
        return [_turn_button(match, _("⏳ Waiting…"), "status")]
    if not match.finished:
        return [_turn_button(match, _("Next game"), "next", Tone.SUCCESS)]
    if match.ending.rematched or (kind_of(match).two_people and not (match.white and match.black)):
        return []
    rematch = [_turn_button(match, _("Rematch"), "rematch", Tone.SUCCESS)]
    if match.ending.suggested:
        label = _("Try {level}", level=LEVELS[match.ending.suggested])
        rematch.append(command_button(label, f"play {match.ending.suggested}"))
    return rematch
