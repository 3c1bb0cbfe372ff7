"""A reviewed game as the page steps through it: a summary, then a frame for each decision."""

from bots.core.board.snapshot import Json, rich
from bots.core.board.snapshot_story import checkers_of, cube_of, drawn_arrows
from bots.core.board.touch_routes import Imported, Reviewed
from bots.core.buttons import data
from bots.core.coach.analysis.decisions import Decision
from bots.core.coach.review.pages import Pages
from bots.core.coach.review.play_by_play import NOT_JUDGED, verdict_on
from bots.core.coach.review.summaries import mistake_counts, performance_line
from bots.core.play.finished_games import games_finished
from bots.core.refusals import OldButton
from bots.core.screens import Button
from bots.core.touch.controls import menu
from bots.core.wording.text import Audience, Text, _, as_text, join, lines
from engine.actions import Action, Roll
from engine.explaining import Severity, severity
from engine.game import Game
from engine.position import Side
from engine.review import NOTABLE_LOSS, Note
from render.scenes import Arrows, Stroke

_SEVERITIES = {None: 0, Severity.SLIP: 1, Severity.ERROR: 2, Severity.BLUNDER: 3}
_WORDS = {
    "previous": _("Previous play"),
    "next": _("Next play"),
    "earlier": _("Previous mistake"),
    "later": _("Next mistake"),
    "first": _("First mistake"),
    "retry": _("Try again"),
    "answer": _("Show the answer"),
    "checking": _("Checking your answer…"),
    "games": _("Other games"),
    "chart": _("Winning chances through the game"),
}


class ShownReview:
    def __init__(self, pages: Pages, seat: Side | None = None) -> None:
        """`seat` is the reader's side in an imported match, if they played in it."""
        self._pages = pages
        own = pages.match.sides_of(pages.reader_id) if pages.match else [seat] if seat else []
        self._own = own or list(Side)
        # A roll has a frame of its own only where a double was missed.
        self._turns = [
            (game, action, note)
            for (game, action, _after), note in zip(
                pages.game.record().replay(), pages.game.notes, strict=True
            )
            if not isinstance(action, Roll) or note.loss >= NOTABLE_LOSS
        ]

    def whole(self, audience: Audience) -> Json:
        pages, score = self._pages, self._pages.game.start.score
        title = _("Game {number}", number=pages.game.number) if score.length else None
        players = {
            side: {
                "name": as_text(pages.names[side]).plain(audience),
                "score": f"{score.of(side)}/{score.length}" if score.length else "",
            }
            for side in Side
        }
        return {
            "title": join(" · ", (_("Review"), title)).plain(audience),
            "words": {name: text.plain(audience) for name, text in _WORDS.items()},
            "bottom": self._own[0],
            "numbered": self._own[0],
            "players": players,
            "frames": [self._summary(audience), *(self._frame(*t, audience) for t in self._turns)],
            "games": menu(_("Which game?"), games, audience) if (games := self._games()) else None,
        }

    def decision(self, frame: int) -> tuple[Decision, Note]:
        if not 0 < frame <= len(self._turns) or type(self._turns[frame - 1][1]) in NOT_JUDGED:
            raise OldButton
        game, action, note = self._turns[frame - 1]
        return Decision.of_note(game, action, note), note

    def comment(self, decision: Decision, note: Note) -> Text:
        """The lit plate says whose decision it is. An opponent's is also named in the words."""
        name = None if [note.side] == self._own else self._pages.names[note.side]
        return join(" · ", (name, verdict_on(decision, note)))

    def _summary(self, audience: Audience) -> Json:
        pages = self._pages
        sides = self._own[0], self._own[0].other
        text = lines(
            *(performance_line(pages.names[side], pages.review.of(side)) for side in sides),
            mistake_counts([note for note in pages.notes if note.side in self._own]),
            _("Tap the chart, or step through the game."),
        )
        first = self._board(pages.game.start, pages.notes[0])
        return first | {"side": self._own[0], "text": rich(text, audience), "throws": {}}

    def _frame(self, game: Game, action: Action, note: Note, audience: Audience) -> Json:
        frame = self._board(game, note)
        if withheld := self._pages.live.notice(game.position):
            return frame | {"text": rich(withheld, audience)}
        if unjudged := NOT_JUDGED.get(type(action)):
            said = join(" · ", (self._pages.names[note.side], unjudged))
            return frame | {"text": rich(said, audience)}
        decision = Decision.of_note(game, action, note)
        played = (Arrows(note.side, decision.plays[0], Stroke.OWN, made=False),)
        return frame | {
            "text": rich(self.comment(decision, note), audience),
            "arrows": drawn_arrows(decision.arrows if decision.is_mistake else played),
            "severity": _SEVERITIES[severity(note.loss)],
            "stop": decision.is_mistake and note.side in self._own,
            "canRetry": note.is_decision,
            "unexplained": decision.is_mistake and decision.why is None,
        }

    def _board(self, game: Game, note: Note) -> Json:
        """A frame with nothing of the coach's verdict on it."""
        wins = note.white_wins if self._own[0] is Side.WHITE else 1 - note.white_wins
        return {
            "side": note.side,
            "position": checkers_of(game.position, game.on_roll),
            "throws": {game.on_roll: {"dice": game.dice, "opening": False}} if game.dice else {},
            "cube": cube_of(game),
            "chance": round(wins, 3),
            "arrows": [],
            "severity": 0,
            "stop": False,
            "canRetry": False,
        }

    def _games(self) -> list[Button]:
        """The other games of the match, or of the file."""
        pages, routes = self._pages, dict[int, Reviewed | Imported]()
        if pages.match:
            numbers = range(1, games_finished(pages.match) + 1)
            routes |= {number: Reviewed(pages.match.id, number) for number in numbers}
        else:
            games = enumerate(pages.report.games)
            routes |= {game.number: Imported(pages.review_id, index) for index, game in games}
        return [
            Button(_("Game {number}", number=number), data("game", route))
            for number, route in routes.items()
            if number != pages.game.number
        ]
