"""A game gone over action by action: what each decision cost and what each roll brought."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from engine import sage
from engine.actions import Action, Beaver, Double, Move, Pass, Roll, Take, from_line, to_line
from engine.advice import (
    SOLVING_DEPTH,
    CubeAdvice,
    Filter,
    RatedPlay,
    chances,
    cube_doubt,
    deepen,
    is_last_rolls,
    is_vast,
    judge_cube_deeply,
    judge_cube_quickly,
    plays_are_solved,
    rank_plays,
    shortlist,
)
from engine.chances import Chances
from engine.explaining import Explanation, Habit, explain_choice, explain_cube, explain_play
from engine.game import Game, GameRecord, Phase, apply
from engine.position import HOME, Position, Side
from engine.scoring import MAX_LENGTH

WORST_SHOWN = 5
# A loss below this is within the evaluator's own error, and not worth a player's attention.
NOTABLE_LOSS = 0.02
# GNU Backgammon's rule: not doubling is a decision only if a double would cost less than this.
_CLOSE_CUBE = 0.16
# With fewer decisions, one slip or none makes the rate.
FEWEST_FOR_RATE = 10
# About what four turns each move.
_OPENING_PIPS, _OPENING_CHECKERS = 64, 10
_FILTERS = (Filter(2, 5, 0.16), Filter(3, 2, 0.025))


class Mistake(StrEnum):
    PLAY = "play"
    MISSED_DOUBLE = "missed_double"
    WRONG_DOUBLE = "wrong_double"
    WRONG_TAKE = "wrong_take"
    WRONG_PASS = "wrong_pass"
    MISSED_BEAVER = "missed_beaver"
    WRONG_BEAVER = "wrong_beaver"


class Topic(StrEnum):
    """The kinds of decision that a player's losses are summed by."""

    OPENING = "opening"
    CONTACT = "contact"
    RACE = "race"
    BEAR_OFF = "bear_off"
    CUBE = "cube"


@dataclass(frozen=True, slots=True)
class Note:
    """The verdict on one action. A roll also stands for the decision not to double before it.

    Luck and loss are in equity. `better` is a line of the action log; it is None without a
    mistake, and after a wrong double, where the better action was to roll. `depth` is that of the
    loss. `white_wins_match` is None in a single game, and `topic` where nothing was decided.
    `why` is there for a notable loss, except in reviews that were stored before 0.3.0.
    """

    index: int
    side: Side
    white_wins: float
    luck: float = 0.0
    is_decision: bool = False
    loss: float = 0.0
    mistake: Mistake | None = None
    better: str | None = None
    depth: int = 3
    topic: Topic | None = None
    white_wins_match: float | None = None
    exact: bool = False
    why: Explanation | None = None

    @property
    def better_action(self) -> Action | None:
        return from_line(self.better) if self.better else None

    @property
    def habit(self) -> Habit | None:
        return self.why.habit if self.why else None

    def unjudged(self) -> "Note":
        wins = self.white_wins_match
        return Note(self.index, self.side, self.white_wins, self.luck, white_wins_match=wins)


@dataclass(frozen=True, slots=True)
class Performance:
    """One side's play. The error rate is 500 times the mean loss per decision."""

    error_rate: float
    decisions: int
    loss: float
    luck: float

    @property
    def has_rate(self) -> bool:
        return self.decisions >= FEWEST_FOR_RATE


@dataclass(frozen=True, slots=True)
class Review:
    """`chart` is White's winning chance after each action; `worst` has each side's worst five."""

    white: Performance
    black: Performance
    chart: tuple[float, ...]
    worst: tuple[Note, ...]

    def of(self, side: Side) -> Performance:
        return self.white if side is Side.WHITE else self.black


def review_steps(record: GameRecord) -> Iterator[Note]:
    """A note for each action, worked out only when it is asked for."""
    return (_note_on(index, *step) for index, step in enumerate(record.replay()))


def review_step(index: int, game: Game, action: Action) -> tuple[Note, Game]:
    """The note for one action, and the game after it."""
    after = apply(game, action)
    return _note_on(index, game, action, after), after


def _note_on(index: int, before: Game, action: Action, after: Game) -> Note:
    white = chances(after, Side.WHITE)
    note = Note(index, action.side, white.win, white_wins_match=_match_chance(after, white))
    match action:
        case Roll():
            note = replace(note, luck=luck_of_roll(before, after))
            return _judge_roll(note, before) if before.can_double else note
        case Move():
            return _judge_move(note, before, action)
        case Double():
            return _judge_double(note, before)
        case Take() | Pass():
            return _judge_answer(note, before, action)
        case _:
            return note


def explain_note(game: Game, action: Action, note: Note) -> Explanation | None:
    """Why an action in this game was a mistake, if it was. For an old review this searches."""
    if note.why or note.loss < NOTABLE_LOSS:
        return note.why
    if isinstance(action, Move) and isinstance(better := note.better_action, Move):
        return explain_choice(game, better.steps, action.steps)
    return explain_choice(game)


def _match_chance(game: Game, white: Chances) -> float | None:
    if not 0 < game.score.length <= MAX_LENGTH:
        return None
    return sage.match_chance(replace(game, on_roll=Side.WHITE), white)


def topic_of(game: Game) -> Topic:
    position = game.position
    if game.phase is not Phase.TO_MOVE:
        return Topic.CUBE
    if position.rearmost <= HOME:
        return Topic.BEAR_OFF
    if not position.has_contact:
        return Topic.RACE
    # Checkers that were hit lose their pips again, so the ones that have not moved count too.
    start = game.rules.opening
    moved = 2 * start.pips - position.pips - position.flipped().pips
    displaced = sum(
        max(0, then - now) for side in position for then, now in zip(start.mine, side, strict=True)
    )
    early = moved <= _OPENING_PIPS and displaced <= _OPENING_CHECKERS
    return Topic.OPENING if early else Topic.CONTACT


def summarise(notes: Iterable[Note]) -> Review:
    notes = list(notes)
    white, black = ([note for note in notes if note.side is side] for side in Side)
    worst = sorted(_worst(white) + _worst(black), key=lambda note: -note.loss)
    chart = tuple(note.white_wins for note in notes)
    return Review(performance(white), performance(black), chart, tuple(worst))


def _worst(notes: list[Note]) -> list[Note]:
    notable = (note for note in notes if note.loss >= NOTABLE_LOSS)
    return sorted(notable, key=lambda note: -note.loss)[:WORST_SHOWN]


def performance(notes: Sequence[Note]) -> Performance:
    decisions = sum(note.is_decision for note in notes)
    loss = sum(note.loss for note in notes)
    luck = sum(note.luck for note in notes)
    return Performance(error_rate(loss, decisions), decisions, loss, luck)


def error_rate(loss: float, decisions: int) -> float:
    return 500 * loss / decisions if decisions else 0.0


def luck_of_roll(before: Game, rolled: Game) -> float:
    """How much more the roll was worth than the mean of those that could have come."""
    if rolled.dice is None:  # It only picked who starts.
        return sage.before_roll(rolled).equity
    rolls = sage.each_roll(rolled)
    dice = rolled.turn.dice
    actual = rolls[dice[0], dice[1]].equity
    if before.phase is not Phase.OPENING:
        return actual - sum(sage.ROLLS[roll] * value.equity for roll, value in rolls.items())
    # Winning the opening roll is luck too.
    other = replace(rolled, position=rolled.position.flipped(), on_roll=rolled.on_roll.other)
    theirs = sage.each_roll(other)
    edges = [rolls[roll].equity - theirs[roll].equity for roll in rolls if roll[0] != roll[1]]
    return actual - sum(edges) / (2 * len(edges))


def _judge_move(note: Note, game: Game, move: Move) -> Note:
    ranked = rank_plays(game)
    if len(ranked) < 2:
        return note
    ranked, played = _searched(game, ranked, game.position.after_all(move.steps))
    better = Move(move.side, ranked[0].play)
    note = replace(note, depth=played.depth, topic=topic_of(game), exact=played.exact)
    note = _decided(note, ranked[0].equity - played.equity, Mistake.PLAY, better)
    if note.loss < NOTABLE_LOSS:
        return note
    return replace(note, why=explain_play(game, ranked[0], played))


def _searched(
    game: Game, ranked: list[RatedPlay], ending: Position
) -> tuple[list[RatedPlay], RatedPlay]:
    """The play that was made and its rivals, searched until it is clearly best or at full depth."""

    def played() -> RatedPlay:
        return next(rated for rated in ranked if game.position.after_all(rated.play) == ending)

    if is_last_rolls(game) and plays_are_solved(game):
        ranked = rank_plays(game, SOLVING_DEPTH)
    elif not (is_vast(game.position) or is_vast(game.position.flipped())):
        for narrow in _FILTERS:
            # In a longer race the second ply picks the same play as any deeper look.
            settled = played().depth > 1 and not game.position.has_contact
            if played() is ranked[0] and (settled or len(shortlist(game, ranked, narrow)) < 2):
                break
            ranked = deepen(game, ranked, narrow, keep=[played()])
    return ranked, played()


def _judge_roll(note: Note, game: Game) -> Note:
    advice = judge_cube_quickly(game, 1)
    if _cost_of_doubling(advice) < 2 * _CLOSE_CUBE:
        advice = judge_cube_quickly(game, 2)
    if advice.should_double or _cost_of_doubling(advice) < cube_doubt(game):
        advice = judge_cube_deeply(game)
    if (cost := _cost_of_doubling(advice)) >= _CLOSE_CUBE:
        return note
    return _on_cube(_decided(note, -cost, Mistake.MISSED_DOUBLE, Double(note.side)), game, advice)


def _judge_double(note: Note, game: Game) -> Note:
    advice = judge_cube_deeply(game)
    note = _decided(note, _cost_of_doubling(advice), Mistake.WRONG_DOUBLE, None)
    return _on_cube(note, game, advice)


def _judge_answer(note: Note, game: Game, answer: Take | Pass) -> Note:
    advice = judge_cube_deeply(game)
    best = Beaver if advice.should_beaver else Take if advice.should_take else Pass
    if isinstance(answer, Beaver):
        conceded, mistake = advice.double_beaver, Mistake.WRONG_BEAVER
    elif isinstance(answer, Pass):
        conceded, mistake = advice.double_pass, Mistake.WRONG_PASS
    else:
        conceded = advice.double_take
        mistake = Mistake.MISSED_BEAVER if advice.should_beaver else Mistake.WRONG_TAKE
    note = _decided(note, conceded - advice.doubled, mistake, best(note.side))
    return _on_cube(note, game, advice)


def _on_cube(note: Note, game: Game, advice: CubeAdvice) -> Note:
    beavered = note.mistake is Mistake.WRONG_BEAVER
    why = explain_cube(game, advice, beavered=beavered) if note.loss >= NOTABLE_LOSS else None
    return replace(note, depth=advice.depth, topic=Topic.CUBE, exact=advice.exact, why=why)


def _cost_of_doubling(advice: CubeAdvice) -> float:
    return advice.no_double - advice.doubled


def _decided(note: Note, loss: float, mistake: Mistake, better: Action | None) -> Note:
    loss = round(loss, 4)
    if loss <= 0:
        return replace(note, is_decision=True)
    line = to_line(better) if better else None
    return replace(note, is_decision=True, loss=loss, mistake=mistake, better=line)
