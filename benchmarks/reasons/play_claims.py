"""What each sentence about two plays claims, and whether the boards bear it out."""

from collections.abc import Callable, Mapping
from operator import gt, lt

from benchmarks.reasons.boards import Board
from benchmarks.reasons.stakes import Stakes
from engine.advice import RatedPlay
from engine.explaining import Kind

Numbers = Mapping[str, float]

_ADVANCED = range(18, 22)


def _worst_hit(end: Board) -> int:
    return max((25 - point for point in end.blots() if end.turned.hits([point])), default=0)


def _gaps(end: Board) -> int:
    return sum(not end.on(point) for point in range(1, 7) if point < max(end.checkers))


# The count that a sentence compares, from a play's ending and the point that the sentence names.
_FEWER: dict[Kind, Callable[[Board, int], int]] = {
    Kind.SHOTS: lambda end, _: end.turned.hits(),
    Kind.NO_SHOTS: lambda end, _: end.turned.hits(),
    Kind.OUTER_SHOTS: lambda end, _: end.turned.hits(range(1, 19)),
    Kind.DOUBLE_SHOTS: lambda end, _: end.turned.hits(blots=2),
    Kind.POINTED_ON: lambda end, _: end.turned.pointings(),
    Kind.CHEAPER_HIT: lambda end, _: _worst_hit(end),
    Kind.BLOTS: lambda end, _: len(end.blots(end.first_in_front)),
    Kind.HOME_BLOTS: lambda end, _: len(end.blots(1, 6)),
    Kind.AWKWARD: lambda end, _: end.forced_blots(),
    Kind.BLOCKS: lambda end, _: end.turned.escapes(),
    Kind.DENIES_ANCHOR: lambda end, _: end.turned.makes(_ADVANCED),
    Kind.BURIES: lambda end, point: end.on(1, point),
    Kind.BURIES_ON_ACE: lambda end, _: end.on(1),
    Kind.STACKS: lambda end, point: end.on(point),
    Kind.ESCAPES: lambda end, _: end.on(19, 24),
    Kind.CROSSOVERS: lambda end, _: sum(end.on(point, 25) for point in (7, 13, 19, 25)),
    Kind.WASTES: lambda end, _: sum(max(point - 6, 0) for point in end.checkers),
    Kind.GAPS: lambda end, _: _gaps(end),
}
_MORE: dict[Kind, Callable[[Board, int], int]] = {
    Kind.MORE_HITS: lambda end, _: end.cells[0],
    Kind.SHUTS_OUT: lambda end, _: end.turned.dances(),
    Kind.AIMS: lambda end, _: end.hits(),
    Kind.PRIME: lambda end, _: end.prime,
    Kind.BUILDS: lambda end, point: end.makes([point]),
    Kind.SLOTS: lambda end, point: end.makes([point]),
    Kind.BUILDERS: lambda end, _: end.makes(range(3, 10)),
    Kind.ZONE: lambda end, _: end.on(1, 11),
    Kind.FREES: lambda end, _: end.escapes(),
    Kind.SEEKS_ANCHOR: lambda end, _: end.makes(_ADVANCED),
    Kind.SQUEEZES: lambda end, _: end.turned.forced_blots(),
    Kind.BEARS_OFF: lambda end, _: 15 - len(end.checkers),
    Kind.FINISHES: lambda end, _: end.bears_off(0),
    Kind.FIRST_OFF: lambda end, _: end.bears_off(14),
}


def holds_on_board(kind: Kind, said: Numbers, before: Board, good: Board, bad: Board) -> bool:
    point = int(said.get("point", 0))
    if kind in _FEWER or kind in _MORE:
        counts = [(_FEWER | _MORE)[kind](end, point) for end in (good, bad)]
        few, many = counts if kind in _FEWER else counts[::-1]
        if not said["few"] == few < many == said["many"]:
            return False
    set_back = [end.turned.pips - before.turned.pips for end in (good, bad)]
    only_good_hits = set_back[0] > 0 == set_back[1]
    lead = good.turned.pips - good.pips
    claims: dict[Kind, Callable[[], bool]] = {
        Kind.BLOT: lambda: good.on(point) != 1 and bad.turned.hits([point]) == said["many"] > 0,
        Kind.NO_SHOTS: lambda: not said["few"],
        Kind.CLEARS: lambda: not good.on(point) and before.on(point) >= bad.on(point) > 0,
        Kind.BOLD_WEAK_BOARD: lambda: len(good.turned.made(1, 6)) == said["points"],
        Kind.BOLD_HOME_BLOT: lambda: bool(good.turned.blots(1, 6)),
        Kind.BOLD: lambda: True,
        Kind.HIT: lambda: only_good_hits and set_back[0] == said["pips"],
        Kind.POINTS_ON: lambda: only_good_hits and before.cells[point] == -1 and good.on(point) > 1,
        Kind.HIT_TEMPO: lambda: only_good_hits and not bad.cells[0],
        Kind.HIT_SHUTS_OUT: lambda: only_good_hits and good.turned.dances() == said["many"],
        Kind.BETTER_HIT: lambda: set_back == [said["many"], said["few"]] and gt(*set_back),
        Kind.AIMS: lambda: good.cells[0] > 0,
        Kind.MAKES_POINT: lambda: good.on(point) > 1 >= max(before.on(point), bad.on(point)),
        Kind.KEEPS_POINT: lambda: min(before.on(point), good.on(point)) > 1 >= bad.on(point),
        Kind.MAKES_ANCHOR: lambda: point >= 18 and claims[Kind.MAKES_POINT](),
        Kind.KEEPS_ANCHOR: lambda: point >= 18 and claims[Kind.KEEPS_POINT](),
        Kind.SLOTS: lambda: (before.on(point), good.on(point), bad.on(point)) == (0, 1, 0),
        Kind.ESCAPES: lambda: good.on(19, 25) < before.on(19, 25),
        Kind.ESCAPES_ALL: lambda: not good.on(19, 25) and bad.on(19, 24) == said["checkers"] > 0,
        Kind.RUNS_AHEAD: lambda: good.on(19, 25) < bad.on(19, 25) and lead == said["pips"] > 0,
        Kind.RUNS_SPARE: lambda: (
            good.on(19, 25) < before.on(19, 25)
            and point >= 19
            and 2 <= good.on(point) < bad.on(point) == said["many"]
        ),
        Kind.TIMING: lambda: (
            set_back[1] > 0 == set_back[0]
            and len(good.made(19, 24)) >= 2
            and -lead == said["pips"] > 0
        ),
        Kind.SPLITS: lambda: (
            0 < good.on(point) < bad.on(point) == said["many"]
            and lt(*(len({at for at in end.checkers if at >= 18}) for end in (bad, good)))
        ),
        Kind.STAYS: lambda: (
            bad.on(19, 25) < good.on(19, 25) and bad.pips - bad.turned.pips == said["pips"] > 0
        ),
        Kind.BREAKS_CONTACT: lambda: bad.contact > good.contact and lead == said["pips"] > 0,
        Kind.KEEPS_CONTACT: lambda: (
            good.contact > bad.contact
            and (bad.pips, bad.turned.pips) == (said["mine"], said["theirs"])
        ),
        Kind.WASTES: lambda: good.pips == bad.pips and not bad.on(7, 25) > before.on(7, 25),
    }
    if kind in (Kind.BOLD, Kind.BOLD_WEAK_BOARD, Kind.BOLD_HOME_BLOT):
        riskier = good.turned.hits() > bad.turned.hits()
        if not (riskier and good.turned.hits([point]) == said["many"]):
            return False
    return claims[kind]() if kind in claims else kind in _FEWER or kind in _MORE


def holds_in_evaluation(
    kind: Kind, said: Numbers, stakes: Stakes, better: RatedPlay, other: RatedPlay
) -> bool:
    """For the sentences that quote chances: they are the evaluation's, and favour the better."""

    def quotes(field: str, *names: str, sign: int = 1) -> bool:
        good, bad = getattr(better.chances, field), getattr(other.chances, field)
        quoted = abs(said[names[0]] - good) + abs(said[names[1]] - bad) < 1e-4
        return quoted and (not sign or sign * (good - bad) > 0)

    def priced(price: float) -> bool:
        worth_it = stakes.equity(better.chances) > stakes.equity(other.chances)
        return worth_it and abs(said["price"] - price) < 0.002

    fewer_wins = lambda: quotes("win", "wins", "others", sign=-1)  # noqa: E731
    claims: dict[Kind, Callable[[], bool]] = {
        Kind.AS_GOOD: lambda: abs(better.equity - other.equity) < 0.002,
        Kind.BOLD: lambda: quotes("win", "wins", "fewer"),
        Kind.WINS: lambda: quotes("win", "good", "bad"),
        Kind.GAMMONS: lambda: quotes("gammon", "good", "bad"),
        Kind.BACKGAMMONS: lambda: quotes("backgammon", "good", "bad"),
        Kind.SAVES_GAMMONS: lambda: quotes("lose_gammon", "good", "bad", sign=-1),
        Kind.SAVES_BACKGAMMONS: lambda: quotes("lose_backgammon", "good", "bad", sign=-1),
        Kind.WINS_FOR_GAMMONS: lambda: (
            claims[Kind.GAMMONS]() and fewer_wins() and priced(stakes.gammon_price(1))
        ),
        Kind.WINS_FOR_SAFETY: lambda: (
            claims[Kind.SAVES_GAMMONS]() and fewer_wins() and priced(stakes.gammon_price(-1))
        ),
        Kind.GAMMONS_FOR_WINS: lambda: (
            claims[Kind.WINS]()
            and quotes("gammon", "gammons", "others", sign=-1)
            and priced(stakes.gammon_price(1))
        ),
        Kind.CLOSE: lambda: (
            quotes("win", "wins", "others", sign=0) and better.equity - other.equity < 0.02
        ),
        Kind.CUBE_LATER: lambda: (
            quotes("win", "wins", "others", sign=0)
            and stakes.cube_is_live
            and stakes.equity(better.chances) - stakes.equity(other.chances)
            < (better.equity - other.equity) / 2
        ),
    }
    return claims[kind]()
