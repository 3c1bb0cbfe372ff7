"""Writes a match as GNU Backgammon's SGF."""

from collections.abc import Iterator

from sgfmill.sgf_grammar import escape_text

from engine.actions import Action, Beaver, Double, Move, Pass, Take
from engine.game import Game, GameRecord, MatchRecord, Phase
from engine.matfile.exporting import names_for_export, unplayed_roll, without_toss
from engine.matfile.sgf import BACKGAMMON, COLOURS, LETTERS
from engine.position import BAR, Side
from engine.rules import follow
from engine.scoring import Ending
from engine.variants import Variant

_Node = dict[str, list[str]]


def write_sgf(record: MatchRecord) -> str:
    names = names_for_export(record)
    dated = {"DT": [record.day.isoformat()]} if record.day else {}
    trees = []
    for number, game in enumerate(map(without_toss, record.games)):
        play = list(_play(game))
        # GNU Backgammon takes a game with neither a move nor a board for one that never began.
        start = _start(game.start) if game.start.phase is not Phase.OPENING or not play else ()
        nodes = (_root(number, game, names) | dated, *start, *play)
        trees.append("({})\n".format("\n".join(map(_written, nodes))))
    return "".join(trees)


def _written(node: _Node) -> str:
    """In the order given, which matters to GNU Backgammon; sgfmill's writer would sort it."""
    return ";" + "".join(
        name + "".join(f"[{escape_text(value.encode()).decode()}]" for value in values)
        for name, values in node.items()
    )


def _root(number: int, record: GameRecord, names: tuple[str, str]) -> _Node:
    score, result = record.start.score, record.end().result
    root = {
        "FF": ["4"],
        "GM": [BACKGAMMON],
        "CA": ["UTF-8"],
        "AP": ["Barpoint"],
        "MI": [
            f"length:{score.length}",
            f"game:{number}",
            f"ws:{score.white}",
            f"bs:{score.black}",
        ],
        "PW": [names[0]],
        "PB": [names[1]],
    }
    if rules := _rules(record.start):
        root["RU"] = [rules]
    if record.start.phase is Phase.OPENING and record.start.cube.value > 1:
        root["CV"] = [str(record.start.cube.value)]  # Automatic doubles.
    if result:
        resigned = "R" * (result.ending is Ending.RESIGNED)
        root["RE"] = [f"{COLOURS[result.winner]}+{result.points}{resigned}"]
    return root


def _rules(start: Game) -> str:
    """GNU Backgammon passes over the two words that it lacks, Tavla and Beaver."""
    rules = {
        "NoCube": not start.cube_in_play,
        "Crawford": start.score.length > 0,
        "CrawfordGame": start.score.crawford,
        "Jacoby": start.rules.jacoby,
        "Beaver": start.rules.beavers,
        start.rules.variant.title(): start.rules.variant is not Variant.STANDARD,
    }
    return ":".join(name for name, is_on in rules.items() if is_on)


def _start(game: Game) -> Iterator[_Node]:
    board = {"PL": [COLOURS[game.on_roll]], "AE": ["a:y"]}
    for side, colour in COLOURS.items():
        counts = game.position_of(side).mine
        board[f"A{colour}"] = [
            LETTERS[side][point] for point in range(1, BAR + 1) for _ in range(counts[point])
        ]
    yield board
    if game.cube.value > 1:
        yield {"CV": [str(game.cube.value)]}
    if game.cube.owner:
        yield {"CP": [COLOURS[game.cube.owner].lower()]}
    if game.phase is Phase.DOUBLED:
        yield {COLOURS[game.on_roll]: ["double"]}


def _play(record: GameRecord) -> Iterator[_Node]:
    for before, action, _ in record.replay():
        for side, text in _moves(before, action):
            yield {COLOURS[side]: [text]}
    if game := unplayed_roll(record):
        yield {"PL": [COLOURS[game.on_roll]], "DI": [_dice(game)]}


def _moves(before: Game, action: Action) -> Iterator[tuple[Side, str]]:
    match action:
        case Move(side, steps):
            points = (point for step in follow(before.turn, steps)[1] for point in step[:2])
            yield side, _dice(before) + "".join(LETTERS[side][point] for point in points)
        case Double(side):
            yield side, "double"
        case Beaver(side, raccooned=True):
            yield from ((side, "double"), (side.other, "double"), (side, "take"))
        case Beaver(side):
            yield from ((side, "double"), (side.other, "take"))
        case Take(side):
            yield side, "take"
        case Pass(side):
            yield side, "drop"


def _dice(game: Game) -> str:
    return "{}{}".format(*game.turn.dice)
