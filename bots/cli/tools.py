"""The commands that need no bot and no database: analyze, check, review and dice.

The evaluator takes a moment to load, so only the commands that use it import it.
"""

import argparse
import re
import sys
from itertools import islice

from bots.cli import match_files
from bots.cli.printing import refuse, show
from engine import dice
from engine.errors import BadMatchFile, EngineError
from engine.game import Game
from engine.ids import read_id
from engine.matfile import read_match
from engine.position import Side

_DEPTHS = range(1, 5)
_MAX_ROLLS = 1000
_ANALYZE = "rank the plays of a position, or judge its cube"
_FILES = "a match saved as .mat, .xg or .sgf, or a folder or zip of them"
_BARE_XGID = re.compile(r"-[-A-Za-z]{19,}")


def add_commands(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    # An XGID without its prefix begins with a hyphen, so `_analyze` sorts out the options itself.
    analyze = subparsers.add_parser("analyze", help=_ANALYZE, add_help=False, prefix_chars="\0")
    analyze.add_argument("words", nargs="*")
    analyze.set_defaults(run=_analyze)

    check = subparsers.add_parser("check", help="say whether match files keep to the rules")
    check.add_argument("files", nargs="+", metavar="FILE", help=_FILES)
    check.set_defaults(run=lambda arguments: match_files.check(arguments.files))

    review = subparsers.add_parser("review", help="review match files, with each player's totals")
    review.add_argument("files", nargs="+", metavar="FILE", help=_FILES)
    review.set_defaults(run=lambda arguments: match_files.review(arguments.files))

    rolls = subparsers.add_parser("dice", help="show the hash and the dice of a game's seed")
    rolls.add_argument("seed", metavar="SEED", help="the 64 hex digits that /dice shows")
    rolls.add_argument("--rolls", type=int, default=100, metavar="N", help="for each side (100)")
    rolls.set_defaults(run=_dice)


def _analyze(arguments: argparse.Namespace) -> int:
    parser = argparse.ArgumentParser("barpoint analyze", description=_ANALYZE)
    parser.add_argument(
        "ids",
        nargs="+",
        metavar="ID",
        help="an XGID, GNU Backgammon ID or OGID, or a .xgp or .sgf file",
    )
    parser.add_argument("--depth", type=int, choices=_DEPTHS, default=1, help="in plies (1)")
    # To argparse, a word with a space in it is never an option.
    words = [f" {word}" if _BARE_XGID.match(word) else word for word in arguments.words]
    options = parser.parse_intermixed_args(words)
    return max([_analyze_one(" ".join(text.split()), options.depth) for text in options.ids])


def _analyze_one(text: str, depth: int) -> int:
    try:
        game = _position_in(text) if text.lower().endswith((".xgp", ".sgf")) else read_id(text)
    except EngineError as error:
        return refuse(f"{text[:80]}: {error}")
    from bots.cli.reports import analysis, remarks

    show(text, *analysis(game, depth))
    for remark in remarks(game, depth):
        print(remark, file=sys.stderr)
    return 0


def _position_in(path: str) -> Game:
    if position := read_match(match_files.read_file(path)).position:
        return position
    raise BadMatchFile("That file holds a match, and not one position.")


def _dice(arguments: argparse.Namespace) -> int:
    digits = re.sub(r"[\s`]", "", arguments.seed).lower().removeprefix("0x")
    if not re.fullmatch(f"[0-9a-f]{{{2 * dice.SEED_BYTES}}}", digits):
        return refuse("A seed is 64 hex digits, as /dice shows it once the game is over.")
    if not 1 <= arguments.rolls <= _MAX_ROLLS:
        return refuse(f"--rolls must be from 1 to {_MAX_ROLLS}.")
    seed = bytes.fromhex(digits)
    throws = dice.opening_throws(seed)
    show(f"SHA-256: {dice.seed_hash(seed)}")
    for side in Side:
        faces = islice(dice.stream(seed, side), len(throws) + 2 * arguments.rolls)
        show(f"{side.title()}'s dice: {' '.join(map(str, faces))}")
    opening = ", a tie; then ".join(f"White {white}, Black {black}" for white, black in throws)
    show(f"Opening roll: {opening}. {dice.opening_roll(seed)[0].title()} starts.")
    for side in Side:
        rolls = (dice.later_roll(seed, side, number) for number in range(arguments.rolls))
        show(f"{side.title()}'s later rolls: {' '.join(f'{a}-{b}' for a, b in rolls)}")
    return 0
