"""Reading a position from a command's arguments, with the rules or the play that follow its ID."""

import re
from dataclasses import replace

from bots.core.chat.arguments import VARIANT_WORDS, Words
from bots.core.chat.request import Request
from bots.core.chat.router import Option
from bots.core.refusals import Refusal
from bots.core.wording.text import _, code, command, join
from engine.errors import UnreadableMove
from engine.game import Game, Phase
from engine.ids import split_id
from engine.position import Play
from engine.rules import follow, forced_play
from engine.typed import read_hops, read_play
from engine.variants import Rules, Variant

POSITION = Option("id", _("An XGID or a GNU Backgammon ID"), required=True)
PLAY = Option("play", _("A play to price as well, such as 13/7 8/7"))

_EXAMPLE = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10"
_BEGINS_AS_PLAY = re.compile(r"(\d+|b|bar)\s*/", re.IGNORECASE)
# "Backgammon" stands beside many an ID, and must not hide a variant that is named too.
_OTHER_VARIANTS = {word: each for word, each in VARIANT_WORDS.items() if each != Variant.STANDARD}


def pasted_position(request: Request, name: str) -> tuple[Game, str]:
    """The game, and what is left after its ID. No ID names its variant, so a word by it may."""
    if not request.arguments:
        example = join(" ", (command(name), code(_EXAMPLE)))
        raise Refusal(_("Add the position’s ID, like this: {example}", example=example))
    game, rest = split_id(request.arguments)
    if variant := Words(request.arguments).choice(_OTHER_VARIANTS):
        game = _under(replace(game.rules, variant=variant), game)
    words = rest.strip("` ").split()
    return game, " ".join(word for word in words if not Words(word).choice(VARIANT_WORDS))


def pasted_game(request: Request, name: str) -> Game:
    """For a command that has no use for a play."""
    game, text = pasted_position(request, name)
    if _is_meant_as_play(text):
        Words(text).finish(command("analyze"))
    return game


def pasted_decision(request: Request, name: str) -> tuple[Game, Play]:
    """The game, and the whole play after its ID if there is one. Other words there are chatter."""
    game, text = pasted_position(request, name)
    if not _is_meant_as_play(text):
        return game, ()
    if game.dice is None:
        raise Refusal(_("That ID has no dice, so there is no play to price."))
    rest, steps = follow(game.turn, read_play(game.turn, text))
    forced = forced_play(rest)
    if forced is None:
        raise Refusal(_("That is only part of a play. Give the move of every die."))
    return game, steps + forced


def _under(rules: Rules, game: Game) -> Game:
    if rules.has_cube:
        return replace(game, rules=rules)
    if game.cube.owner or game.phase is Phase.DOUBLED:
        raise Refusal(_("Those rules have no cube, but in that ID it has been turned."))
    return replace(game, rules=Rules(rules.variant), cube_in_play=False)


def _is_meant_as_play(text: str) -> bool:
    try:
        return bool(text and (_BEGINS_AS_PLAY.match(text) or read_hops(text)))
    except UnreadableMove:
        return False
