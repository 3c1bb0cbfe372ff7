"""Reading a position from a command's arguments, with the rules or the play beside its ID."""

import re
from dataclasses import replace

from bots.core.chat.arguments import VARIANT_WORDS, Words
from bots.core.chat.request import Request
from bots.core.chat.router import Option
from bots.core.refusals import Refusal
from bots.core.wording.text import _, code, command, join
from engine.errors import EngineError, UnreadableMove
from engine.game import Game, Phase
from engine.ids import split_id
from engine.position import Play
from engine.rules import follow, forced_play
from engine.typed import read_hops, read_play
from engine.variants import Rules, Variant

POSITION = Option("id", _("An XGID or a GNU Backgammon ID"), required=True)
PLAY = Option("play", _("A play to price as well, such as 13/7 8/7"))

_EXAMPLE = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10"
_BEGINS_AS_MOVE = re.compile(r"(\d{1,2}|b|bar)/", re.IGNORECASE)
_DASHED_MOVE = re.compile(r"(\d{1,2}|bar)(\*?(-|–|->|→)(\d{1,2}|off))+\*?(\(\d\))?", re.IGNORECASE)
_ID_PART = re.compile(r"[A-Za-z0-9+/:]{12,}")
_LETTERS_OF_NO_MOVE = re.compile(r"[^0-9/barof]")
_PUNCTUATION = "`'\"“”«».,،;:!?¿¡؟"
# "Backgammon" stands beside many an ID, and must not hide a variant that is named too.
_OTHER_VARIANTS = {word: each for word, each in VARIANT_WORDS.items() if each != Variant.STANDARD}


def pasted_position(request: Request, name: str) -> tuple[Game, str]:
    """The game, and the play that stands beside its ID, if any. A word there may name a variant."""
    if not request.arguments:
        example = join(" ", (command(name), code(_EXAMPLE)))
        raise Refusal(_("Add the position’s ID, like this: {example}", example=example))
    game, rest = split_id(request.arguments)
    if variant := Words(request.arguments).choice(_OTHER_VARIANTS):
        game = _under(replace(game.rules, variant=variant), game)
    words = rest.strip("` ").split()
    after = " ".join(word for word in words if not Words(word).choice(VARIANT_WORDS))
    return game, after if _reads_as_play(after) else play_within(game, request.arguments)


def play_within(game: Game, sentence: str) -> str:
    """The notation in a sentence such as "what about 13/6?". Empty if it holds none."""
    words = [word.strip(_PUNCTUATION) for word in sentence.split()]
    if moves := [word for word in words if _BEGINS_AS_MOVE.match(word) and not _is_id(word)]:
        return " ".join(moves)
    # Dice and scores are written with a dash too, so these count only if they can be played.
    dashed = " ".join(filter(_DASHED_MOVE.fullmatch, words))
    try:
        return dashed if dashed and game.dice and read_play(game.turn, dashed) else ""
    except EngineError:
        return ""


def whole_play(game: Game, text: str) -> Play:
    if game.dice is None:
        raise Refusal(_("That ID has no dice, so there is no play to price."))
    rest, steps = follow(game.turn, read_play(game.turn, text))
    forced = forced_play(rest)
    if forced is None:
        raise Refusal(_("That is only part of a play. Give the move of every die."))
    return steps + forced


def pasted_game(request: Request, name: str) -> Game:
    """For a command that has no use for a play."""
    game, text = pasted_position(request, name)
    if text:
        Words(text).finish(command("analyze"))
    return game


def pasted_decision(request: Request, name: str) -> tuple[Game, Play]:
    """The game, and the whole play beside its ID if there is one. Other words are ignored."""
    game, text = pasted_position(request, name)
    return game, whole_play(game, text) if text else ()


def _under(rules: Rules, game: Game) -> Game:
    if rules.has_cube:
        return replace(game, rules=rules)
    if game.cube.owner or game.phase is Phase.DOUBLED:
        raise Refusal(_("Those rules have no cube, but in that ID it has been turned."))
    return replace(game, rules=Rules(rules.variant), cube_in_play=False)


def _reads_as_play(text: str) -> bool:
    try:
        return bool(text and read_hops(text))
    except UnreadableMove:
        return False


def _is_id(word: str) -> bool:
    """A GNU Backgammon ID may begin with a digit and a slash, as a move does."""
    return bool(_ID_PART.fullmatch(word) and _LETTERS_OF_NO_MOVE.search(word))
