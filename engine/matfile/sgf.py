"""Takes apart GNU Backgammon's own format, which is SGF with one tree for each game."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain

from sgfmill import sgf_grammar

from engine.errors import BadMatchFile
from engine.matfile.written import (
    Entry,
    Kind,
    WrittenGame,
    WrittenMatch,
    damaged,
    day_in,
    not_a_match,
    numbered,
    rolled,
    set_up,
    tidy_name,
    too_long,
    worded,
)
from engine.position import Position, Side
from engine.scoring import MAX_CUBE, Cube

BACKGAMMON = "6"
COLOURS = {Side.WHITE: "W", Side.BLACK: "B"}
# Each side's points from OFF to BAR. The letters run from White's home.
LETTERS = {Side.WHITE: "zabcdefghijklmnopqrstuvwxy", Side.BLACK: "zxwvutsrqponmlkjihgfedcbay"}

_START = re.compile(r"\(\s*+;\s*+[A-Z]{1,2}\s*+\[")
# The parser keeps an object for each word and mark. An analysed match to 25 has some 140,000.
_MAX_TOKENS = 300_000
_TOKEN = re.compile(r"[;()\[\\]|[A-Za-z]{1,64}")
_SIDES = {colour: side for side, colour in COLOURS.items()}
_CUBE_WORDS = {"double": Kind.DOUBLE, "take": Kind.TAKE, "drop": Kind.PASS, "hint": Kind.HINT}
_CUBE_NAMES = ("CV", "CP", "CO")
_VARIATIONS = ("nackgammon", "tavla", "hypergammon1", "hypergammon2", "hypergammon3")

_Node = dict[str, list[bytes]]


def is_sgf(text: str) -> bool:
    return _START.search(text) is not None and "GM[" in text


def take_apart_sgf(text: str) -> WrittenMatch:
    if _TOKEN.subn("", text, _MAX_TOKENS)[1] == _MAX_TOKENS:
        raise too_long()
    try:
        trees = sgf_grammar.parse_sgf_collection(text.encode(errors="replace"))
    except ValueError:
        raise damaged(".sgf") from None
    games = [list(sgf_grammar.main_sequence_iter(tree)) for tree in trees]
    if any(_value(root, "GM") != BACKGAMMON for root, *_ in games):
        raise not_a_match()
    facts = [_match_facts(root) for root, *_ in games]
    if any(later.get("game") == 0 for later in facts[1:]):
        raise BadMatchFile("That file holds more than one match. Send them one at a time.")
    written = (_game(number, nodes) for number, nodes in enumerate(games, 1))
    root = games[0][0]
    length, day = facts[0].get("length", 0), day_in(_value(root, "DT"))
    return WrittenMatch(length, _tags(root), tuple(written), day)


def _value(node: _Node, name: str) -> str:
    raw = node.get(name, [b""])[0]
    return str(sgf_grammar.simpletext_value(raw).decode(errors="replace").strip())


def _match_facts(root: _Node) -> dict[str, int]:
    found = (re.fullmatch(rb"([a-z]+):(\d{1,6})", value.lower()) for value in root.get("MI", []))
    return {fact[1].decode(): int(fact[2]) for fact in found if fact}


def _rules(root: _Node) -> list[str]:
    return _value(root, "RU").lower().split(":")


def _tags(root: _Node) -> dict[str, str]:
    rules = _rules(root)
    tags = {rule: "on" for rule in rules if rule in ("jacoby", "beaver")}
    tags["variation"] = next((rule for rule in rules if rule in _VARIATIONS), "backgammon")
    return tags | ({"cubelimit": "1"} if "nocube" in rules else {})


def _game(number: int, nodes: list[_Node]) -> WrittenGame:
    root, facts = nodes[0], _match_facts(nodes[0])
    if _is_placeholder(nodes[-1]) and "RE" not in root:
        nodes = [*nodes[:-1], {COLOURS[_mover(nodes[-1]) or Side.WHITE]: [b"hint"]}]
    begins = next((at for at, node in enumerate(nodes) if _mover(node)), len(nodes))
    start = _merged(nodes[:begins])
    if "AE" not in start and _SIDES.get(_value(root, "CO").upper()):
        # Nobody owns the cube at the opening. PlayStrategy writes the game's last cube here.
        start = {name: values for name, values in start.items() if name not in _CUBE_NAMES}
    cube = _cube(start, Cube())
    entries = chain(
        _start(start, cube), _play(nodes[begins:] or [_roll_in(start)], cube), _result(root)
    )
    return WrittenGame(
        number,
        (tidy_name(_value(root, "PW")), tidy_name(_value(root, "PB"))),
        (facts.get("ws", 0), facts.get("bs", 0)),
        tuple(numbered(entries)),
        crawford="crawfordgame" in _rules(root),
        stake=1 if cube.owner else cube.value,
    )


def _is_placeholder(node: _Node) -> bool:
    """GNU Backgammon saves a hint on the cube as a last, analysed double that nobody made."""
    side = _mover(node)
    return side is not None and "DA" in node and _value(node, COLOURS[side]) == "double"


def _merged(nodes: list[_Node]) -> _Node:
    """Between two moves, later nodes overrule earlier ones."""
    return {name: values for node in nodes for name, values in node.items()}


def _roll_in(node: _Node) -> _Node:
    return {name: node[name] for name in ("PL", "DI") if name in node}


def _mover(node: _Node) -> Side | None:
    """An empty move is no move: PlayStrategy writes one for a side that does not start."""
    return next((side for side, colour in COLOURS.items() if _value(node, colour)), None)


def _cube(node: _Node, before: Cube) -> Cube:
    """The standard names the cube's owner in CO, and GNU Backgammon in CP."""
    values = {str(1 << power): 1 << power for power in range(MAX_CUBE.bit_length())}
    value = values.get(_value(node, "CV") or str(min(before.value, MAX_CUBE)))
    if value is None:
        raise damaged(".sgf")
    owner = (_value(node, "CP") or _value(node, "CO")).upper()
    return Cube(value, _SIDES.get(owner) if owner else before.owner)


def _doublings(cube: Cube) -> int:
    return (cube.value.bit_length() - 1) * {Side.WHITE: -1, Side.BLACK: 1, None: 0}[cube.owner]


def _start(node: _Node, cube: Cube) -> Iterator[Entry]:
    if "AE" in node or _doublings(cube):
        yield set_up(_SIDES.get(_value(node, "PL")), _board(node), _doublings(cube))


def _board(node: _Node) -> Position | None:
    if "AE" not in node:
        return None
    white, black = (
        Counter(LETTERS[side].find(point.decode()[:1]) for point in node.get(f"A{colour}", []))
        for side, colour in COLOURS.items()
    )
    return Position.of(white, black)


def _play(nodes: list[_Node], cube: Cube) -> Iterator[Entry]:
    offered = False
    between: _Node = {}
    for node in nodes:
        if not (side := _mover(node)):
            between |= node
            continue
        if between.keys() & {"AE", *_CUBE_NAMES}:
            cube = _cube(between, cube)
            yield set_up(None, _board(between), _doublings(cube))
        entry = _move(side, _value(node, COLOURS[side]))
        doubles = entry.kind is Kind.DOUBLE
        yield worded(side, Kind.BEAVER) if doubles and offered else entry
        if doubles:
            cube = Cube(2 * cube.value, cube.owner if offered else side.other)
        offered, between = doubles, {}
    on_roll = _SIDES.get(_value(between, "PL"))
    if "AE" in between:
        yield set_up(on_roll, _board(between), _doublings(_cube(between, cube)))
    if "DI" in between:
        yield _move(on_roll or Side.WHITE, _value(between, "DI"))


def _move(side: Side, text: str) -> Entry:
    written = "".join(text.split()).lower()
    if written in _CUBE_WORDS:
        return worded(side, _CUBE_WORDS[written])
    if not re.fullmatch(r"[0-9]{2}(?:[a-z]{2}){0,4}", written):
        return worded(side, Kind.UNKNOWN, text)
    points = [LETTERS[side].index(letter) for letter in written[2:]]
    return rolled(side, written[:2], zip(points[::2], points[1::2], strict=True))


def _result(root: _Node) -> Iterator[Entry]:
    if found := re.match(r"([WB])\+([0-9]{0,6})", _value(root, "RE").upper()):
        yield worded(_SIDES[found[1]], Kind.WIN, f"Wins {found[2] or 1}")
