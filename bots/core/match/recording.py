"""Counts a result, in the transaction that brings it about."""

from bots.core.match.daily_standing import score_of
from bots.core.match.kinds import kind_of
from bots.core.match.rating import FIRST_RATING, played_share, rating_change, weight
from bots.core.match.traces import trace_of
from engine.actions import Roll
from engine.game import GameRecord, Phase
from engine.levels import Level
from engine.position import Side
from engine.scoring import Result
from storage.database import Transaction
from storage.model.match import Kind, Match
from storage.model.person import Person
from storage.queries.results import Outcome, Rolled, WonLost

HINTED = "hinted"
# Results in these categories count towards a person's record of strength.
SERIOUS: list[str] = [*Level, Kind.PEOPLE, Kind.DAILY]

_FORM_GAMES, _FORM_WINS = 7, 5


def record(tx: Transaction, before: Match, after: Match, now: float) -> Match:
    """Returns the match with what its result changed: ratings, or a level to suggest."""
    result = after.game.result
    if result and not before.game.result:
        _record_game(tx, after, result, now)
        after = after.with_ending(suggested=_next_level(tx, after, result))
    if after.community and not before.finished:
        _count_for_club(tx, before, after, now)
    if after.winner and not before.finished and after.game.score.length:
        after = _record_match(tx, after, after.winner, now)
    return after


def category_of(match: Match) -> str:
    if kind_of(match).recorded_by_level and match.level:
        return HINTED if match.hinted else match.level
    return match.kind


def rolled_by(game: GameRecord, side: Side) -> Rolled:
    """The opening roll is left out: it is shared, and can never be a double."""
    actions = game.actions[1:] if game.start.phase is Phase.OPENING else game.actions
    rolls = [action.dice for action in actions if isinstance(action, Roll) and action.side is side]
    doubles = [dice for dice in rolls if dice[0] == dice[1]]
    return Rolled(len(rolls), len(doubles), sum(map(sum, rolls + doubles)))


def _players(match: Match) -> dict[Side, Person]:
    return {side: person for side in kind_of(match).sides if (person := match.person(side))}


def _record_game(tx: Transaction, match: Match, result: Result, now: float) -> None:
    players = _players(match)
    for side, person in players.items():
        won, opponent = result.winner is side, players.get(side.other)
        tx.results.add_game(
            Outcome(match.id, side, person.id, category_of(match), won, now),
            number=match.number,
            opponent_id=opponent.id if opponent and not match.privacy.strangers else None,
            points=result.points,
            margin=result.margin,
            own=rolled_by(match.record, side),
            other=rolled_by(match.record, side.other),
        )
        if kind_of(match).shared_dice:
            tx.daily.finish(person.id, match.day, score_of(match, now))


def _count_for_club(tx: Transaction, before: Match, after: Match, now: float) -> None:
    """The club's tables follow `Match.score`, so giving a match up costs as much as losing it."""
    result = None if before.game.result else after.game.result
    if not (result or after.winner):
        return
    earlier = after.game.score if result else after.game.final_score
    for side in Side:
        games = int(result is not None and result.winner is side)
        if points := after.score.of(side) - earlier.of(side):
            people = after.person(side), after.person(side.other)
            winner, loser = (each.id if each else None for each in people)
            tx.clubs.scores.add(after.community, winner, loser, WonLost(points), now, games=games)


def _record_match(tx: Transaction, match: Match, winner: Side, now: float) -> Match:
    players = _players(match)
    ratings = _rate(tx, match, winner, now) if len(players) == 2 else {}
    for side, person in players.items():
        outcome = Outcome(match.id, side, person.id, category_of(match), side is winner, now)
        tx.results.add_match(outcome, ratings[side][1] if ratings else None)
    return match.with_ending(ratings=ratings)


def _rate(
    tx: Transaction, match: Match, winner: Side, now: float
) -> dict[Side, tuple[float, float]]:
    players, length = _players(match), match.game.score.length
    fresh = tx.people.lock(*(person.id for person in players.values()))
    earlier = [game.record for game in tx.matches.games(match.id) if game.number < match.number]
    played = played_share([*earlier, match.record], match.game.result, length)
    old = {side: fresh[person.id].rating or FIRST_RATING for side, person in players.items()}
    ratings = {}
    for side, person in players.items():
        experience = fresh[person.id].experience + length
        change = rating_change(old[side], old[side.other], length, experience, won=side is winner)
        opponent = trace_of(tx, players[side.other])
        change *= weight(played, tx.lobby.count_meetings(person.id, opponent), won=side is winner)
        tx.lobby.add_meeting(person.id, opponent, match.id, now)
        ratings[side] = old[side], old[side] + change
        tx.people.rate(person.id, old[side] + change, experience)
    return ratings


def _next_level(tx: Transaction, match: Match, result: Result) -> Level | None:
    levels = list(Level)
    if not (match.white and category_of(match) in levels[:-1] and result.winner is Side.WHITE):
        return None
    level = Level(category_of(match))
    recent = tx.results.wins(match.white.id, [level], _FORM_GAMES)
    return levels[levels.index(level) + 1] if match.finished and sum(recent) >= _FORM_WINS else None
