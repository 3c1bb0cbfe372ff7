"""eXtreme Gammon's ID. White is the bottom player, written in upper case."""

import re

from engine.errors import BadPosition
from engine.game import Game, Phase
from engine.ids.parts import (
    MAX_DOUBLINGS,
    bad_dice,
    checked_cube,
    checked_dice,
    checked_game,
    checked_score,
    larger_first,
    pending_beaver,
    with_money_rules,
)
from engine.position import BAR, Position, Side

_XG_SIDES = {1: Side.WHITE, -1: Side.BLACK, 0: None}
_XG_SIGNS = {side: sign for sign, side in _XG_SIDES.items()}
_JACOBY, _BEAVERS = 1, 2

XGID = re.compile(
    r"(?:XGID ?= ?(?P<spaced>[-–—A-Z ]{1,60})"
    r"|(?<![-–—A-Z])(?P<board>[-A-Z]{20,}+|(?=[-A-Z]*+[–—])[-–—A-Z]{9,}+)) ?"
    r"(?P<fields>(?:: ?(?:[-–—]?\d{1,9}+|[DBR])(?!\w) ?){1,9}+)",
    re.IGNORECASE | re.ASCII,
)
# Keyboards and chat programs turn hyphens into dashes: the fewest and the most that each can be.
_HYPHENS = {"-": (1, 1), "–": (1, 2), "—": (2, 3)}


def to_xgid(game: Game) -> str:
    score, rules = game.score, game.rules
    fields = (
        write_board(game.position_of(Side.WHITE)),
        game.cube.value.bit_length() - 1,
        _XG_SIGNS[game.cube.owner],
        _XG_SIGNS[game.on_roll],
        "D" if game.phase is Phase.DOUBLED else "{}{}".format(*larger_first(game.dice)),
        score.white,
        score.black,
        int(score.crawford) if score.length else _JACOBY * rules.jacoby + _BEAVERS * rules.beavers,
        score.length,
        MAX_DOUBLINGS,
    )
    return "XGID=" + ":".join(map(str, fields))


def write_board(white: Position) -> str:
    """The 26 letters of an XGID: Black's bar, White's points 1 to 24, White's bar."""
    letters = ["-"] * (BAR + 1)
    for point in range(1, BAR + 1):
        if white.mine[point]:
            letters[point] = chr(ord("A") + white.mine[point] - 1)
        if white.theirs[point]:
            letters[BAR - point] = chr(ord("a") + white.theirs[point] - 1)
    return "".join(letters)


def read_board(letters: str) -> Position:
    """The valid position that `write_board` wrote, as White sees it."""
    if len(letters) != BAR + 1:
        raise BadPosition("An XGID's board has 26 characters, not {count}.", count=len(letters))
    if letters[0].isupper() or letters[BAR].islower():
        raise BadPosition("A checker stands on the other side's bar.")
    position = Position.of(
        {at: ord(char) - ord("A") + 1 for at, char in enumerate(letters) if char.isupper()},
        {BAR - at: ord(char) - ord("a") + 1 for at, char in enumerate(letters) if char.islower()},
    )
    position.validate()
    return position


def read_xgid(found: re.Match[str]) -> Game:
    white = read_board(_with_hyphens((found["spaced"] or found["board"]).replace(" ", "")))
    fields = re.sub("[–—]", "-", found["fields"]).replace(" ", "").upper().split(":")[1:]
    try:
        # The ninth field, the cube's limit, is often left out or wrong.
        doublings, owner, turn, *points, flags, length = map(int, fields[:3] + fields[4:8])
        white_points, black_points = points
    except ValueError:
        raise incomplete_xgid() from None
    on_roll, roll = _XG_SIDES.get(turn), fields[3]
    if on_roll is None:
        raise BadPosition("The ID does not say whose turn it is.")
    if roll in ("B", "R"):
        raise pending_beaver()
    if not re.fullmatch(r"D|0|\d\d", roll):
        raise bad_dice()
    # Outside a match this field holds the Jacoby and beaver flags.
    if not 0 <= flags <= (1 if length else 3):
        raise BadPosition("The ID's Crawford or Jacoby field cannot be {value}.", value=flags)
    if roll == "D" and doublings == 0 and owner == -turn:
        owner = 0  # Some editors hand the cube over before it is taken.
    game = checked_game(
        white if on_roll is Side.WHITE else white.flipped(),
        on_roll,
        None if roll == "D" else checked_dice(int(roll[0]), int(roll[-1])),
        checked_cube(doublings, owner, _XG_SIDES),
        checked_score(length, white_points, black_points, crawford=bool(length and flags)),
        doubled=roll == "D",
    )
    return with_money_rules(game, jacoby=bool(flags & _JACOBY), beavers=bool(flags & _BEAVERS))


def _with_hyphens(board: str) -> str:
    """The board with each dash turned back into the hyphens that make it 26 long."""
    pieces = re.split("([-–—]+)", board)
    fewest, most = (
        [sum(_HYPHENS[dash][end] for dash in run) for run in pieces[1::2]] for end in (0, 1)
    )
    missing = BAR + 1 - sum(map(len, pieces[::2])) - sum(fewest)
    slack = [high - low for low, high in zip(fewest, most, strict=True)]
    if 0 < missing < sum(slack) and max(slack) < sum(slack):
        raise BadPosition(
            "Some hyphens of that XGID became dashes, and it can be read in several ways. "
            "Send it between backticks."
        )
    extra = max(missing, 0)
    pieces[1::2] = ("-" * min(low + extra, high) for low, high in zip(fewest, most, strict=True))
    return "".join(pieces)


def incomplete_xgid() -> BadPosition:
    return BadPosition("That XGID is damaged: it needs the board and nine fields after it.")
