"""Writes a match in the plainest form of the layout: one step for each die, 25 and 0."""

from collections.abc import Iterator

from engine.actions import Beaver, Double, Move, Pass, Take
from engine.errors import BadMatchFile
from engine.game import Game, GameRecord, MatchRecord, Phase
from engine.ids import write_board
from engine.matfile.exporting import names_for_export, unplayed_roll, without_toss
from engine.position import Play, Side
from engine.rules import follow
from engine.scoring import MAX_CUBE, Score
from engine.variants import Variant

_COLUMN = 28
_VARIATIONS = {Variant.NACKGAMMON: "NackGammon", Variant.TAVLA: "Tavla"}
_SWITCH = {True: "On", False: "Off"}

_Entry = tuple[Side, str]


def write_match(record: MatchRecord) -> str:
    """The match with White in the left column. Raises BadMatchFile if the format cannot hold it."""
    white, black = names_for_export(record)
    tags = {"Site": "Barpoint", "Player 1": white, "Player 2": black}
    tags |= ({"EventDate": f"{record.day:%Y.%m.%d}"} if record.day else {}) | _rules(record)
    lines = [f'; [{tag} "{value}"]' for tag, value in tags.items()]
    lines += ["", f" {record.length} point match"]
    for number, game in enumerate(map(without_toss, record.games), 1):
        score = game.start.score
        lines += ["", f" Game {number}"]
        lines += [f" {f'{white} : {score.white}':<{_COLUMN + 2}}  {black} : {score.black}"]
        lines += _game_lines(game)
    return "\n".join(lines) + "\n"


def _rules(record: MatchRecord) -> dict[str, str]:
    first = record.games[0].start if record.games else Game()
    tags = {"Variation": _VARIATIONS.get(first.rules.variant, "Backgammon")}
    if record.length:
        tags["Crawford"] = _SWITCH[not _is_past_crawford(first.score)]
    else:
        tags |= {"Jacoby": _SWITCH[first.rules.jacoby], "Beaver": _SWITCH[first.rules.beavers]}
    return tags | {"CubeLimit": str(MAX_CUBE if first.cube_in_play else 1)}


def _is_past_crawford(score: Score) -> bool:
    """A reader would take a file's first game at such a score for the Crawford game."""
    return [score.away(side) for side in Side].count(1) == 1 and not score.crawford


def _game_lines(record: GameRecord) -> Iterator[str]:
    entries = list(_entries(record))
    # GNU Backgammon ignores the result of a game that has neither a roll nor a set position.
    if record.start.phase is not Phase.OPENING or not entries:
        yield _set_position(record.start)
    rows: list[list[str]] = []
    for side, text in entries:
        if side is Side.WHITE or not rows or rows[-1][1]:
            rows.append(["", ""])
        rows[-1][side is Side.BLACK] = text
    labels = [f"{number:3})" for number in range(1, len(rows) + 1)]
    end = record.end()
    if end.result:
        winner, points = end.result.winner, end.result.points
        match = " and the match" if end.final_score.winner else ""
        if winner is Side.WHITE or not rows or rows[-1][1]:
            rows.append(["", ""])
            labels.append("")
        rows[-1][winner is Side.BLACK] = f" Wins {points} point{'s' * (points > 1)}{match}"
    for label, (left, right) in zip(labels, rows, strict=True):
        # Two spaces are what parts the columns when one of them holds no roll.
        yield f"{label:4} {left:<{_COLUMN - 2}}  {right}".rstrip()


def _set_position(start: Game) -> str:
    """eXtreme Gammon's line for a game that does not begin at the opening."""
    cube = start.cube
    if cube.value == MAX_CUBE or (cube.value > 1 and not cube.owner):
        raise BadMatchFile("A match file cannot hold a game that starts with this cube.")
    if cube.owner and _is_past_crawford(start.score):
        raise BadMatchFile("A match file cannot start after the Crawford game with a turned cube.")
    doublings = cube.value.bit_length() - 1
    signed = -doublings if cube.owner is Side.WHITE else doublings
    return f"; Set Pos={write_board(start.position_of(Side.WHITE))}/{signed}"


def _entries(record: GameRecord) -> Iterator[_Entry]:
    if record.start.phase is Phase.DOUBLED:
        yield _double(record.start)
    for before, action, _ in record.replay():
        match action:
            case Move(side, steps):
                yield side, _roll(before, follow(before.turn, steps)[1])
            case Double():
                yield _double(before)
            case Beaver(side, raccooned):
                yield side, f" Beavers => {4 * before.cube.value}"
                if raccooned:
                    yield side.other, f" Beavers => {8 * before.cube.value}"
            case Take(side):
                yield side, " Takes"
            case Pass(side):
                yield side, " Drops"
    if unplayed := unplayed_roll(record):
        yield unplayed.on_roll, _roll(unplayed, ())


def _double(game: Game) -> _Entry:
    return game.on_roll, f" Doubles => {2 * game.cube.value}"


def _roll(game: Game, steps: Play) -> str:
    dice = game.turn.dice
    words = (f"{source}/{target}{'*' * hit}" for source, target, hit in steps)
    return " ".join((f"{dice[0]}{dice[1]}:", *words))
