"""A match as the touch board shows it to one viewer. It holds nothing that a chat board hides."""

from dataclasses import dataclass, replace
from functools import cached_property

from bots.core.board.course import level_arrows, level_text, level_title
from bots.core.board.endings import ending
from bots.core.board.lessons import lessons
from bots.core.board.news import rolled
from bots.core.board.prompts import declined_offer, overdue, prompt
from bots.core.board.snapshot_story import Json as Json
from bots.core.board.snapshot_story import checkers_of, cube_of, drawn_arrows, latest, steps_of
from bots.core.board.verdict import puzzle_question, verdict_arrows, verdict_text
from bots.core.board.viewpoint import Viewpoint
from bots.core.match.daily_standing import daily_epilogue
from bots.core.match.drafts import needs_done
from bots.core.match.kinds import kind_of
from bots.core.match.phrases import table_talk
from bots.core.match.time_limits import reserve_of
from bots.core.match.time_words import days_off_notes
from bots.core.match.timing import ClockReading, read_clocks
from bots.core.match.turns import awaited
from bots.core.match.vocabulary import full_name, length_name, player, roll_name, unusual_rules
from bots.core.ports import Span, Style
from bots.core.wording.text import Audience, Text, _, as_text, join, lines
from engine.position import Side
from render.scenes import Arrows
from storage.database import Transaction
from storage.model.ending import Closure
from storage.model.match import Draft, Match
from storage.model.person import Person
from storage.model.place import Place
from storage.queries.views import View

_OWN_PAGE = Place("", "", private=True)


@dataclass(frozen=True)
class Viewer:
    """Someone who has a match open: one of its players, or an onlooker."""

    match: Match
    person: Person

    @cached_property
    def sides(self) -> list[Side]:
        return self.match.sides_of(self.person.id)

    @cached_property
    def viewpoint(self) -> Viewpoint:
        side = kind_of(self.match).board_side(self.sides[0]) if self.sides else None
        return Viewpoint(self.match, View(0, self.match.id, _OWN_PAGE, side))

    @property
    def actor(self) -> Side | None:
        """The side for which the match is waiting on this viewer."""
        return self.viewpoint.actor if self.sides else None

    @property
    def is_moving(self) -> bool:
        return bool(self.sides) and self.viewpoint.is_moving


def snapshot(viewer: Viewer, audience: Audience) -> Json:
    """What the match alone tells. `position` is the one from before any half-made play."""
    match, viewpoint = viewer.match, viewer.viewpoint
    game = match.game
    return {
        "match": match.id,
        "turn": match.turn,
        "bottom": viewpoint.bottom,
        "numbered": viewpoint.numbered,
        "position": checkers_of(game.position, game.on_roll),
        **latest(viewpoint, audience),
        "rolling": game.on_roll if game.dice else None,
        "toAct": _to_act(match),
        "cube": cube_of(game),
        "players": {side: _player(match, side, audience) for side in Side},
        "title": _title(match).plain(audience),
        "tips": [line.plain(audience) for line in _tips(viewer)],
        "talk": [
            line.plain(audience) for line in table_talk(match, viewpoint.view.side) if viewer.sides
        ],
        "lead": rich(_lead(match), audience),
        "confirm": needs_done(match),
        "prompt": _prompt(viewer).plain(audience),
        "arrows": drawn_arrows(_arrows(match)),
    }


def needs_the_database(match: Match) -> bool:
    """Whether `clocks_and_result` would have anything to say."""
    return bool(match.tempo or match.clocks.waits) or _is_over(match)


def clocks_and_result(tx: Transaction, viewer: Viewer, audience: Audience, now: float) -> Json:
    """The parts that need more than the match: the bot's uptime, and the day's standing."""
    match = viewer.match
    clocks = read_clocks(tx, match, now)
    if not _is_over(match) or match.ending.closure is Closure.ANSWERED:
        return {"clocks": clocks, "result": None}
    # Between games the limit is the one for starting the next, so it gets a line of its own.
    limit = clocks.get(viewer.viewpoint.bottom) or next(iter(clocks.values()), None)
    result = {"lines": _result(tx, viewer, audience), "won": _has_won(viewer), "limit": limit}
    return {"clocks": _reserves(match), "result": result}


def rich(text: Text, audience: Audience) -> list[str]:
    """The text in pieces, of which every second one is bold."""
    pieces = [""]
    for span in text.spans(audience):
        if (span.style is Style.BOLD) == bool(len(pieces) % 2):
            pieces.append("")
        pieces[-1] += span.text
    return pieces


def half_made_play(viewer: Viewer) -> Json:
    """Nobody but its maker sees it."""
    draft = viewer.match.draft
    own = viewer.match.game.on_roll in viewer.sides
    presses = [steps_of(press) for press in draft.presses] if own else []
    return {"frame": draft.frame if own else 0, "presses": presses}


def _is_over(match: Match) -> bool:
    return match.finished or match.game.result is not None


def _has_won(viewer: Viewer) -> bool:
    result = viewer.match.game.result
    return (viewer.match.winner or (result and result.winner)) in viewer.sides


def _reserves(match: Match) -> Json:
    left = {side: reserve_of(match, side) for side in Side if not match.finished}
    return {
        side: ClockReading(seconds, 0.0, running=False)
        for side, seconds in left.items()
        if seconds is not None
    }


def _player(match: Match, side: Side, audience: Audience) -> Json:
    score = match.score
    return {
        "name": as_text(full_name(match, side)).plain(audience),
        "score": f"{score.of(side)}/{score.length}" if score.length else "",
    }


def _to_act(match: Match) -> Side | None:
    if _is_over(match):
        return None
    return match.offer.side.other if match.offer else match.game.to_act


def _title(match: Match) -> Text:
    if match.lesson:
        return level_title(match.lesson)
    game = match.game
    crawford = game.score.crawford and game.cube_in_play
    return join(
        " · ",
        (
            _("Crawford game: no doubling") if crawford else None,
            *unusual_rules(game.rules),
            kind_of(match).title or (None if crawford else length_name(game.score.length)),
            _("with hints") if match.hinted else None,
        ),
    )


def _tips(viewer: Viewer) -> list[Text]:
    viewpoint = viewer.viewpoint
    if _is_over(viewer.match):
        return []
    taught = lessons(viewpoint, notation=False) if viewer.sides else []
    pressing = filter(None, (declined_offer(viewer.match), overdue(viewpoint)))
    return [*pressing, *days_off_notes(viewer.match, viewpoint.reader), *taught]


def _lead(match: Match) -> Text:
    """The question of a puzzle or a level, or the verdict. Neither may cover the board."""
    if match.lesson and not match.finished:
        return level_text(match, match.lesson)
    if match.ending.closure is Closure.ANSWERED:
        return verdict_text(match)
    return lines(None if match.finished else puzzle_question(match))


def _arrows(match: Match) -> tuple[Arrows, ...]:
    """As they are at the start of the turn. The page takes away the steps that have been made."""
    if match.lesson:
        return level_arrows(replace(match, draft=Draft()), match.lesson)
    return verdict_arrows(match)


def _prompt(viewer: Viewer) -> Text:
    match, game = viewer.match, viewer.match.game
    if _is_over(match) or (match.lesson and match.lesson.over):
        return lines()
    if not viewer.sides and (waiting_for := awaited(match)):
        return _("Waiting for {name}.", name=player(match, waiting_for[0]))
    if match.offer and game.dice:  # Its buttons lie where the dice do.
        roll = rolled(viewer.viewpoint, game.on_roll, roll_name(game.dice))
        return join(" ", (roll, prompt(viewer.viewpoint)))
    if not (viewer.is_moving and game.dice):
        return prompt(viewer.viewpoint)
    dice = roll_name(game.dice)
    if viewer.viewpoint.reader:
        return _("Your turn: {dice}.", dice=dice)
    return _("{name}’s turn: {dice}.", name=player(match, game.on_roll), dice=dice)


def _result(tx: Transaction, viewer: Viewer, audience: Audience) -> list[Json]:
    """Line by line, with the ones that the chat would put in bold."""
    text = lines(ending(viewer.viewpoint), daily_epilogue(tx, viewer.match))
    told: list[list[Span]] = [[]]
    for span in text.spans(audience):
        first, *others = (replace(span, text=part) for part in span.text.split("\n"))
        told[-1].append(first)
        told += [[each] for each in others]
    return [
        {
            "text": "".join(span.text for span in line),
            "strong": any(span.text and span.style is Style.BOLD for span in line),
        }
        for line in told
    ]
