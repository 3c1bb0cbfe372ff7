"""A match as the touch board shows it to one viewer. It holds nothing that a chat board hides."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from functools import cached_property

from bots.core.board.endings import ending
from bots.core.board.lessons import lessons
from bots.core.board.news import news
from bots.core.board.prompts import declined, overdue, prompt
from bots.core.board.story import Episode, episodes, last_turns
from bots.core.board.verdict import puzzle_question, verdict_arrows, verdict_text
from bots.core.board.viewpoint import Viewpoint
from bots.core.match.daily_standing import daily_epilogue
from bots.core.match.kinds import kind_of
from bots.core.match.phrases import table_talk
from bots.core.match.rule_names import unusual_rules
from bots.core.match.timing import read_clocks
from bots.core.match.turns import awaited
from bots.core.match.vocabulary import full_name, length_name, player, roll_name
from bots.core.ports import Span, Style
from bots.core.wording.text import Audience, Text, _, as_text, join, lines
from engine.actions import Move, Roll
from engine.game import Phase
from engine.position import Play, Position, Side
from storage.database import Database, Transaction
from storage.model.ending import Closure
from storage.model.match import Match
from storage.model.person import Person
from storage.model.place import Place
from storage.queries.views import View

Json = dict[str, object]

_OWN_PAGE = Place("", "", private=True)
_MOST_NEWS = 3
# A page that has fallen further behind than this jumps instead of replaying.
_MOST_EPISODES = 8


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
        return bool(self.actor) and self.match.game.phase is Phase.TO_MOVE and not self.match.offer


def snapshot(viewer: Viewer, audience: Audience) -> Json:
    """What the match alone tells. `position` is the one from before any half-made play."""
    match, viewpoint = viewer.match, viewer.viewpoint
    game = match.game
    return {
        "match": match.id,
        "turn": match.turn,
        "bottom": viewpoint.bottom,
        "numbered": viewpoint.numbered,
        "position": _checkers(game.position, game.on_roll),
        "throws": _throws(match),
        "rolling": game.on_roll if game.dice else None,
        "lastPlay": _last_play(viewpoint),
        "cube": _cube(match),
        "players": {side: _player(match, side, audience) for side in Side},
        "title": _title(match).plain(audience),
        "news": [line.plain(audience) for line in _news(viewer)],
        "talk": [
            line.plain(audience) for line in table_talk(match, viewpoint.view.side) if viewer.sides
        ],
        "prompt": _prompt(viewer).plain(audience),
        "arrows": [
            {"side": each.side, "steps": steps_of(each.steps), "stroke": each.stroke}
            for each in verdict_arrows(match)
        ],
    }


async def clocks_and_result(
    database: Database, viewer: Viewer, audience: Audience, now: float
) -> Json:
    """The parts that need more than the match: the bot's uptime, and the day's standing."""
    match = viewer.match

    def read(tx: Transaction) -> Json:
        clocks = {side: asdict(clock) for side, clock in read_clocks(tx, match, now).items()}
        ended = _is_over(match) and not match.puzzle
        return {"clocks": clocks, "result": _result(tx, viewer, audience) if ended else None}

    if match.tempo or match.clocks.waits or _is_over(match):
        return await database.read(read)
    return {"clocks": {}, "result": None}


def half_made_play(viewer: Viewer) -> Json:
    """Nobody but its maker sees it."""
    draft = viewer.match.draft
    own = viewer.match.game.on_roll in viewer.sides
    presses = [steps_of(press) for press in draft.presses] if own else []
    return {"frame": draft.frame if own else 0, "presses": presses}


def story_since(viewer: Viewer, shown: Match | None) -> list[Json]:
    """The rolls and plays for the page to act out, having last shown that."""
    match = viewer.match
    if shown is None:
        return []
    told = len(shown.log) if shown.number == match.number else 0
    return list(_acted_out(match, episodes(match, max(told, len(match.log) - _MOST_EPISODES))))


def steps_of(play: Play) -> list[tuple[int, int, int]]:
    return [(step.source, step.target, int(step.hit)) for step in play]


def _acted_out(match: Match, untold: list[Episode]) -> Iterator[Json]:
    for episode in untold:
        action = episode.action
        before = _checkers(episode.position, action.side)
        if isinstance(action, Roll):
            yield {"side": action.side, "before": before, "throw": _throw(match, episode)}
        elif isinstance(action, Move):
            yield {"side": action.side, "before": before, "steps": steps_of(action.steps)}


def _is_over(match: Match) -> bool:
    return match.finished or match.game.result is not None


def _checkers(position: Position, side: Side) -> Json:
    return {side: position.mine, side.other: position.theirs}


def _throw(match: Match, roll: Episode) -> Json:
    opening = roll.index == 0 and match.start.phase is Phase.OPENING
    return {"dice": roll.dice, "opening": opening}


def _throws(match: Match) -> Json:
    game = match.game
    rolls = {each.action.side: each for each in last_turns(match) if isinstance(each.action, Roll)}
    throws: Json = {side: _throw(match, roll) for side, roll in rolls.items()}
    if game.dice:
        throws.setdefault(game.on_roll, {"dice": game.dice, "opening": False})
    elif not game.result:
        throws.pop(game.on_roll, None)  # Old dice would look like the roll that is still to come.
    return throws


def _last_play(viewpoint: Viewpoint) -> Json | None:
    last = next((each for each in reversed(viewpoint.match.log) if isinstance(each, Move)), None)
    if last is None or last.side is viewpoint.view.side:
        return None
    return {"side": last.side, "steps": steps_of(last.steps)}


def _cube(match: Match) -> Json | None:
    game = match.game
    if not game.cube_in_play or game.score.crawford:
        return None
    if game.phase is Phase.DOUBLED:
        return {"value": 2 * game.cube.value, "owner": game.to_act, "offered": True}
    return {"value": game.cube.value, "owner": game.cube.owner, "offered": False}


def _player(match: Match, side: Side, audience: Audience) -> Json:
    score = match.score
    return {
        "name": as_text(full_name(match, side)).plain(audience),
        "score": f"{score.of(side)}/{score.length}" if score.length else "",
        "toAct": side is match.game.to_act and not _is_over(match),
    }


def _title(match: Match) -> Text:
    game = match.game
    crawford = game.score.crawford and game.cube_in_play
    return join(
        " · ",
        (
            _("Crawford game: no doubling") if crawford else None,
            *unusual_rules(game.rules),
            kind_of(match).title or length_name(game.score.length),
            _("with hints") if match.hinted else None,
        ),
    )


def _news(viewer: Viewer) -> list[Text]:
    """The most pressing line comes last, since a small screen shows no other."""
    viewpoint = viewer.viewpoint
    told = news(viewpoint)[-_MOST_NEWS:]
    if _is_over(viewer.match):
        return told
    taught = lessons(viewpoint, notation=False) if viewer.sides else []
    pressing = (puzzle_question(viewer.match), declined(viewpoint), overdue(viewpoint))
    return [*told, *taught, *filter(None, pressing)]


def _prompt(viewer: Viewer) -> Text:
    match, game = viewer.match, viewer.match.game
    if _is_over(match):  # A puzzle's verdict must not cover the board that it is about.
        return verdict_text(match) if match.ending.closure is Closure.ANSWERED else lines()
    if not viewer.sides and (waiting_for := awaited(match)):
        return _("Waiting for {name}.", name=player(match, waiting_for[0]))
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
