"""GNU Backgammon's Position ID and Match ID. White is its player 1."""

import base64
import re
from typing import NamedTuple

from engine.errors import BadPosition
from engine.game import Game, Phase
from engine.ids.parts import (
    checked_cube,
    checked_dice,
    checked_game,
    checked_score,
    larger_first,
    pending_beaver,
    with_money_rules,
)
from engine.position import BAR, Position, Side
from engine.scoring import Ending

_GNU_SIDES = {0: Side.BLACK, 1: Side.WHITE, 3: None}
_GNU_PLAYERS = {side: player for player, side in _GNU_SIDES.items()}
_GNU_STATES = {None: 1, Ending.BORNE_OFF: 2, Ending.RESIGNED: 3, Ending.PASSED: 4}

_BASE64 = "[A-Za-z0-9+/]"
# The last letter of each holds spare bits, which are zero. That tells an ID from a long word.
POSITION_ID = re.compile(rf"(?<!{_BASE64})(?!.[a-z]{{13}}){_BASE64}{{13}}[AQgw](?!{_BASE64})")
_MATCH_ID = re.compile(rf"(?<!{_BASE64}){_BASE64}{{11}}[A-H](?!{_BASE64})")


class _MatchKey(NamedTuple):
    """The fields of a Match ID, from its lowest bit up."""

    doublings: int
    owner: int
    on_roll: int
    crawford: int
    state: int
    to_act: int
    doubled: int
    resigned: int
    first_die: int
    second_die: int
    length: int
    black: int
    white: int
    no_jacoby: int


_KEY_BITS = _MatchKey(4, 2, 1, 1, 3, 1, 1, 2, 3, 3, 15, 15, 15, 1)


def to_gnubg_id(game: Game) -> str:
    return f"{_position_id(game.position)}:{_match_id(game)}"


def read_gnubg_id(position_id: str, before: str, after: str) -> tuple[Game, str]:
    """The game, and the text after both parts. The Match ID may stand on either side."""
    position = _read_position_id(position_id)
    following = _MATCH_ID.search(after)
    found = following or _MATCH_ID.search(before)
    if not found:
        if re.match(rf":{_BASE64}", after) or re.search("match ?id", before + after, re.IGNORECASE):
            raise BadPosition("The Match ID is damaged: it should have 12 characters.")
        return Game(position, phase=Phase.TO_ROLL), after
    bits, values = _decode(found[0]), []
    for width in _KEY_BITS:
        bits, value = divmod(bits, 1 << width)
        values.append(value)
    key = _MatchKey(*values)
    # After a beaver it is the side on roll that must answer, and the other that holds the cube.
    if key.doubled and not key.length and key.to_act == key.on_roll == 1 - key.owner:
        raise pending_beaver()
    game = checked_game(
        position,
        Side.WHITE if key.on_roll else Side.BLACK,
        checked_dice(key.first_die, key.second_die),
        checked_cube(key.doublings, key.owner, _GNU_SIDES),
        checked_score(key.length, key.white, key.black, crawford=bool(key.crawford)),
        doubled=bool(key.doubled),
    )
    rest = after[following.end() :] if following else after
    return with_money_rules(game, jacoby=not key.no_jacoby), rest


def _position_id(position: Position) -> str:
    # A 1 for each checker and a 0 after each point, the waiting side first.
    bits = "".join("1" * count + "0" for count in position.theirs[1:] + position.mine[1:])
    return _encode(int(bits[::-1], 2), size=10)


def _read_position_id(text: str) -> Position:
    counts = [len(run) for run in f"{_decode(text):080b}"[::-1].split("0")]
    if any(counts[2 * BAR :]):
        raise BadPosition("The Position ID is damaged: it goes on past the last point.")
    position = Position.of(dict(enumerate(counts[BAR:], 1)), dict(enumerate(counts[:BAR], 1)))
    position.validate()
    return position


def _match_id(game: Game) -> str:
    first_die, second_die = larger_first(game.dice)
    key = _MatchKey(
        doublings=game.cube.value.bit_length() - 1,
        owner=_GNU_PLAYERS[game.cube.owner],
        on_roll=_GNU_PLAYERS[game.on_roll],
        crawford=game.score.crawford,
        state=_GNU_STATES[game.result.ending if game.result else None],
        to_act=_GNU_PLAYERS[game.to_act],
        doubled=game.phase is Phase.DOUBLED,
        resigned=0,
        first_die=first_die,
        second_die=second_die,
        length=game.score.length,
        black=game.score.black,
        white=game.score.white,
        no_jacoby=not game.rules.jacoby,
    )
    bits = 0
    for value, width in zip(reversed(key), reversed(_KEY_BITS), strict=True):
        bits = bits << width | value
    return _encode(bits, size=9)


def _encode(bits: int, size: int) -> str:
    return base64.b64encode(bits.to_bytes(size, "little")).decode().rstrip("=")


def _decode(text: str) -> int:
    return int.from_bytes(base64.b64decode(text + "=" * (-len(text) % 4)), "little")
