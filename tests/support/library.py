"""Matches to import that are quick to review: one bear-off each, played at random."""

import random

from engine.actions import Move, Roll
from engine.game import Game, GameRecord, MatchRecord, Phase, apply
from engine.matfile import write_match
from engine.rules import legal_plays
from tests.fakes.world import File
from tests.support.boards import pos
from tests.support.match_files import zipped

_HOME = "6x3 5x3 4x3 3x2 2x2 1x2"


def bear_off(seed, white="Alder", black="Birch", day=None, write=write_match):
    rng, actions = random.Random(seed), []
    game = start = Game(pos(_HOME, _HOME), phase=Phase.TO_ROLL, cube_in_play=False)
    while not game.result:
        if game.dice:
            action = Move(game.to_act, rng.choice(sorted(legal_plays(game.turn).values())))
        else:
            action = Roll(game.to_act, (rng.randint(1, 6), rng.randint(1, 6)))
        actions.append(action)
        game = apply(game, action)
    return write(MatchRecord(white, black, 0, (GameRecord(start, tuple(actions)),), day)).encode()


def zip_of(seeds, **details):
    return File("may.zip", zipped({f"{seed}.mat": bear_off(seed, **details) for seed in seeds}))


async def import_as(player, name, seeds, **details):
    """Gives the message about the import."""
    card = (await player.send("review", file=zip_of(seeds, **details))).post
    if f"I am {name}" in card.labels:
        await player.press(f"I am {name}", card)
    return card
