"""A reviewed game as the page steps through it: a summary, a frame for each decision, the end."""

from typing import NamedTuple

from bots.core.board.snapshot import Json, rich
from bots.core.board.snapshot_story import checkers_of, cube_of, drawn_arrows
from bots.core.board.touch_routes import Imported, Reviewed
from bots.core.buttons import data
from bots.core.coach.analysis.decisions import Decision
from bots.core.coach.review.front_page import WHOLE_MATCH, performance_of, result_of
from bots.core.coach.review.pages import WHOLE, Pages
from bots.core.coach.review.play_by_play import NOT_JUDGED, verdict_on
from bots.core.coach.review.summaries import performance_line
from bots.core.play.finished_games import games_finished
from bots.core.refusals import OldButton
from bots.core.screens import Button
from bots.core.touch.controls import menu, worded
from bots.core.wording.text import Audience, Text, _, as_text, join, lines
from engine.actions import Action, Roll
from engine.explaining import Severity, severity
from engine.game import Game
from engine.position import Position, Side
from engine.review import NOTABLE_LOSS, Note
from engine.scoring import Score
from render.scenes import Arrows, Stroke

_SEVERITIES = {None: 0, Severity.SLIP: 1, Severity.ERROR: 2, Severity.BLUNDER: 3}
_WORDS = {
    "previous": _("Previous play"),
    "next": _("Next play"),
    "earlier": _("Previous mistake"),
    "later": _("Next mistake"),
    "first": _("First mistake"),
    "plays": _("Play by play"),
    "retry": _("Try again"),
    "answer": _("Show the answer"),
    "checking": _("Checking your answer…"),
    "games": _("Other games"),
    "chart": _("Winning chances through the game"),
}


class ReviewedTurn(NamedTuple):
    game: Game
    action: Action
    note: Note


class ShownReview:
    def __init__(self, pages: Pages, seat: Side | None = None) -> None:
        """`seat` is the reader's side in an imported match, if they played in it."""
        self.pages = pages
        own = pages.match.sides_of(pages.reader_id) if pages.match else [seat] if seat else []
        self.own = own or list(Side)
        replayed = list(pages.game.record().replay())
        self._end = replayed[-1][2]
        # A roll has a frame of its own only where a double was missed.
        self.turns = [
            ReviewedTurn(game, action, note)
            for (game, action, _after), note in zip(replayed, pages.game.notes, strict=True)
            if not isinstance(action, Roll) or note.loss >= NOTABLE_LOSS
        ]

    @property
    def route(self) -> Reviewed | Imported:
        pages = self.pages
        if pages.match:
            return Reviewed(pages.match.id, pages.game.number)
        return Imported(pages.review_id, pages.index)

    @property
    def positions(self) -> list[Position]:
        return [turn.game.position for turn in self.turns]

    def whole(self, audience: Audience) -> Json:
        pages, score = self.pages, self.pages.game.start.score
        others, onward = self._ways_on()
        title = _("Game {number}", number=pages.game.number) if score.length or others else None
        return {
            "title": join(" · ", (_("Review"), title)).plain(audience),
            "words": {name: text.plain(audience) for name, text in _WORDS.items()},
            "bottom": self.own[0],
            "numbered": self.own[0],
            "players": self._players(score, audience),
            "frames": [
                self._summary(audience),
                *(self._frame(turn, audience) for turn in self.turns),
                self._ending(audience),
            ],
            "games": menu(_("Which game?"), others, audience) if others else None,
            "onward": worded([onward], audience)[0],
        }

    def spots_in_the_match(self) -> list[Json]:
        """For the whole match's chart, one for each turn."""

        def in_the_match(note: Note) -> float:
            return note.white_wins if note.white_wins_match is None else note.white_wins_match

        return [self._spot(turn, in_the_match(turn.note)) for turn in self.turns]

    def is_own_mistake(self, turn: ReviewedTurn) -> bool:
        return bool(self._severity(turn)) and turn.note.side in self.own

    def decision(self, frame: int) -> tuple[Decision, Note]:
        if not 0 < frame <= len(self.turns) or type(self.turns[frame - 1].action) in NOT_JUDGED:
            raise OldButton
        turn = self.turns[frame - 1]
        return Decision.of_note(*turn), turn.note

    def comment(self, decision: Decision, note: Note) -> Text:
        """The lit plate says whose decision it is. An opponent's is also named in the words."""
        name = None if [note.side] == self.own else self.pages.names[note.side]
        return join(" · ", (name, verdict_on(decision, note)))

    def _summary(self, audience: Audience) -> Json:
        pages = self.pages
        figures = (
            performance_of(pages, side)
            if side in self.own
            else performance_line(pages.names[side], pages.review.of(side))
            for side in (self.own[0], self.own[0].other)
        )
        text = lines(*figures, _("Tap the chart, or step through the game."))
        start = pages.game.start
        chance = self._chance(start, pages.notes[0].white_wins)
        return _board(start, self.own[0]) | {"chance": chance, "text": rich(text, audience)}

    def _ending(self, audience: Audience) -> Json:
        """A file's last game may break off with no result."""
        end, last = self._end, self.pages.notes[-1]
        white_wins = float(end.result.winner is Side.WHITE) if end.result else last.white_wins
        text = rich(result_of(self.pages) or _("The game breaks off here."), audience)
        return _board(end, self.own[0]) | {
            "chance": self._chance(end, white_wins),
            "text": text,
            "players": self._players(end.final_score, audience),
        }

    def _players(self, score: Score, audience: Audience) -> Json:
        """A winner who overshot the match's length is shown with that length, as everywhere."""
        return {
            side: {
                "name": as_text(self.pages.names[side]).plain(audience),
                "score": f"{min(score.of(side), score.length)}/{score.length}"
                if score.length
                else "",
            }
            for side in Side
        }

    def _frame(self, turn: ReviewedTurn, audience: Audience) -> Json:
        game, action, note = turn
        frame = _board(game, note.side) | self._spot(turn, note.white_wins)
        if game.dice:
            frame["throws"] = {game.on_roll: {"dice": game.dice, "opening": False}}
        if withheld := self.pages.live.notice(game.position):
            return frame | {"text": rich(withheld, audience)}
        if unjudged := NOT_JUDGED.get(type(action)):
            said = join(" · ", (self.pages.names[note.side], unjudged))
            return frame | {"text": rich(said, audience)}
        decision = Decision.of_note(*turn)
        played = (Arrows(note.side, decision.plays[0], Stroke.OWN, made=False),)
        return frame | {
            "text": rich(self.comment(decision, note), audience),
            "arrows": drawn_arrows(decision.arrows if decision.is_mistake else played),
            "canRetry": note.is_decision,
            "unexplained": decision.is_mistake and decision.why is None,
        }

    def _spot(self, turn: ReviewedTurn, white_wins: float) -> Json:
        return {
            "chance": self._chance(turn.game, white_wins),
            "severity": self._severity(turn),
            "stop": self.is_own_mistake(turn),
        }

    def _chance(self, game: Game, white_wins: float) -> float | None:
        """The reader's. A withheld position has none, as it would tell them how to use the cube."""
        if game.position in self.pages.live:
            return None
        return round(white_wins if self.own[0] is Side.WHITE else 1 - white_wins, 3)

    def _severity(self, turn: ReviewedTurn) -> int:
        if type(turn.action) in NOT_JUDGED or turn.game.position in self.pages.live:
            return 0
        return _SEVERITIES[severity(turn.note.loss)]

    def _ways_on(self) -> tuple[list[Button], Button]:
        """The other parts of the match's review, and the one that follows this game's end."""
        pages, routes = self.pages, dict[int, Reviewed | Imported]()
        if pages.match:
            numbers = range(1, games_finished(pages.match) + 1) if pages.match.score.length else ()
            routes |= {number: Reviewed(pages.match.id, number) for number in (WHOLE, *numbers)}
        else:
            routes[WHOLE] = Imported(pages.review_id, WHOLE)
            for index, game in enumerate(pages.report.games):
                routes |= {game.number: Imported(pages.review_id, index)} if game.notes else {}
        others = {n: data("game", route) for n, route in routes.items() if n != pages.game.number}
        if len(others) == 1:
            return [], Button(_("Summary"), "go:start")
        following = min(number for number in others if number > pages.game.number)
        buttons = {
            number: Button(_("Game {number}", number=number), order)
            for number, order in others.items()
        }
        buttons[WHOLE] = Button(WHOLE_MATCH, others[WHOLE])
        return list(buttons.values()), buttons[following]


def _board(game: Game, side: Side) -> Json:
    """A frame with nothing of the coach's verdict on it."""
    return {
        "side": side,
        "position": checkers_of(game.position, game.on_roll),
        "throws": {},
        "cube": cube_of(game),
        "arrows": [],
        "severity": 0,
        "stop": False,
        "canRetry": False,
    }
