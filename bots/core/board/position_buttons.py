"""Buttons that carry a whole position, so that they need nothing stored."""

from dataclasses import replace

from bots.core.buttons import Fields, data
from bots.core.refusals import OldButton
from bots.core.screens import Button
from bots.core.wording.text import _
from engine.choices import BEAVER, DOUBLE, NO_DOUBLE, PASS, TAKE, play_choice, steps_of
from engine.game import Game
from engine.ids import read_id, to_gnubg_id
from engine.position import Play, Step
from engine.rules import follow
from engine.variants import Rules, Variant

# Buttons that were already sent hold indexes into these, so their order must not change.
_VARIANTS = (Variant.STANDARD, Variant.TAVLA, Variant.NACKGAMMON)
_POINTS = "abcdefghijklmnopqrstuvwxyz"


def position_data(verb: str, game: Game, choice: Play | str = ()) -> str:
    """The ID, the rules that no ID holds, and the player's own play or action on the cube."""
    play = (steps_of(game, choice) if choice else ()) if isinstance(choice, str) else choice
    on_cube = choice.split()[:1] if isinstance(choice, str) and not game.dice else []
    flags = (_VARIANTS.index(game.rules.variant), game.cube_in_play, game.rules.beavers)
    points = "".join(_POINTS[step.source] + _POINTS[step.target] for step in play)
    rules = "".join(str(int(flag)) for flag in flags)
    return data(verb, to_gnubg_id(game), rules, points or "-", *on_cube)


def read_position(fields: Fields) -> tuple[Game, Play]:
    """Raises an EngineError if the position is impossible or the play illegal."""
    game = read_id(f"{fields.text()}:{fields.text()}")
    variant, flags = divmod(fields.number(below=100 * len(_VARIANTS)), 100)
    cube, beavers = map(bool, divmod(flags, 10))
    rules = Rules(_VARIANTS[variant], game.rules.jacoby, beavers and not game.score.length)
    game = replace(game, rules=rules, cube_in_play=cube and rules.has_cube)
    letters = fields.text().strip("-")
    if len(letters) % 2 or not set(letters) <= set(_POINTS):
        raise OldButton
    points = [_POINTS.index(letter) for letter in letters]
    steps = tuple(map(Step, points[::2], points[1::2]))
    return game, follow(game.turn, steps)[1]


def read_choice(fields: Fields) -> tuple[Game, str]:
    """As `read_position`, with the player's own choice as `engine.choices` writes it, if any."""
    game, play = read_position(fields)
    on_cube = fields.text() if fields.more else ""
    if on_cube and (game.dice or on_cube not in (NO_DOUBLE, DOUBLE, TAKE, BEAVER, PASS)):
        raise OldButton
    return game, play_choice(game, play) if play else on_cube


def details_button(game: Game, choice: Play | str = ()) -> Button:
    return Button(_("Details"), position_data("details", game, choice))
