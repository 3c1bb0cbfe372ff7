"""The coach stays out of games that count against someone else, and out of open quizzes."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from bots.core.chat.request import Request
from bots.core.match.kinds import kind_of
from bots.core.refusals import Refusal
from bots.core.wording.text import Text, _
from engine.comparing import follows_from, made_points
from engine.game import Game
from engine.position import Position
from engine.variants import OPENINGS
from storage.database import Transaction
from storage.model.match import Match
from storage.model.person import Person
from storage.model.place import Place
from storage.queries.quizzes import Quiz

IN_PLAY = _("That position is from a game that is still being played.")
_OWN_GAME = _("That position is from a game you are playing now. Ask me when it is over.")
_OPEN_QUIZ = _("That position is an open quiz. Ask me once its answer has been revealed.")

_LONGEST_ROLL = 24
_MOST_BOARDS = 200


class Withheld:
    """Positions that the coach must not speak of, each with the reason to give.

    Each stands for the positions one play before and after it too, seen from either side:
    their analysis gives the same equities.
    """

    def __init__(self, reasons: Mapping[Position, Text] | None = None) -> None:
        self._reasons = {
            position: reason
            for position, reason in (reasons or {}).items()
            if not _is_common(position)
        }
        # A play never changes the points that the other side has made, so they serve as an index.
        self._by_points: defaultdict[tuple[int, ...], list[tuple[Position, Text]]]
        self._by_points = defaultdict(list)
        for position, reason in self._reasons.items():
            for seen in (position, position.flipped()):
                self._by_points[made_points(seen.theirs)].append((seen, reason))

    def __or__(self, other: "Withheld") -> "Withheld":
        return Withheld(other._reasons | self._reasons)

    def __contains__(self, position: object) -> bool:
        return isinstance(position, Position) and self.reason(position) is not None

    def reason(self, position: Position) -> Text | None:
        for seen in (position, position.flipped()):
            for live, reason in self._by_points.get(made_points(seen.theirs), ()):
                if follows_from(live, seen) or follows_from(seen, live):
                    return None if _is_common(position) else reason
        return None

    def notice(self, position: Position) -> Text | None:
        """The reason, for a page that others may read too."""
        reason = self.reason(position)
        return IN_PLAY if reason is _OWN_GAME else reason

    def refuse(self, position: Position) -> None:
        if reason := self.reason(position):
            raise Refusal(reason)


def require_fair(tx: Transaction, person: Person, positions: Iterable[Position]) -> None:
    live = live_for(tx, person)
    for position in positions:
        live.refuse(position)


def require_fair_in(request: Request, game: Game, tx: Transaction) -> None:
    """As `require_fair`, and an onlooker may not have the coach answer in front of the players."""
    (live_for(tx, request.person) | live_at(tx, request.place)).refuse(game.position)


def live_for(tx: Transaction, person: Person) -> Withheld:
    """The person's own contests, and the quizzes that others have asked in the person's groups."""
    return games_of(tx, person) | _asked(tx.coach.quizzes.open_to(person.id))


def live_at(tx: Transaction, place: Place) -> Withheld:
    """The contests and the open quizzes of the people who read this chat."""
    quizzes = [] if place.one_reader else tx.coach.quizzes.open_in(place.community)
    return games_at(tx, place) | _asked(quizzes)


def games_of(tx: Transaction, person: Person) -> Withheld:
    return _contested(tx.matches.unfinished(person.id), _OWN_GAME)


def games_at(tx: Transaction, place: Place) -> Withheld:
    """Those shown here, and those of this group or server that are played in private chats."""
    shown = tx.matches.running_in(place, 0, _MOST_BOARDS)
    elsewhere = set(tx.clubs.running_in(place.community)) - {match.id for match in shown}
    return _contested([*shown, *filter(None, map(tx.matches.get, elsewhere))], IN_PLAY)


def _contested(matches: Iterable[Match], reason: Text) -> Withheld:
    games = (match.game for match in matches if kind_of(match).contested)
    return Withheld({game.position: reason for game in games if not game.result})


def _asked(quizzes: Iterable[Quiz]) -> Withheld:
    return Withheld({quiz.question.problem.game.position: _OPEN_QUIZ for quiz in quizzes})


def _is_common(position: Position) -> bool:
    """The start and what the first play makes of it, which every book of openings lists."""
    return any(
        seen.theirs == opening.theirs and 0 <= opening.pips - seen.pips <= _LONGEST_ROLL
        for opening in OPENINGS
        for seen in (position, position.flipped())
    )
