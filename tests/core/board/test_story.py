from dataclasses import replace

import pytest

from bots.core.board.story import episodes, last_turns
from bots.core.match.turns import new_match
from engine.actions import Roll
from engine.levels import Level
from engine.position import Side
from engine.selfplay import play_game
from storage.model.match import Kind


@pytest.mark.parametrize("name", ["first", "second", "third"])
def test_a_story_told_backwards_has_the_positions_of_a_replay(name):
    record = play_game(dict.fromkeys(Side, Level.EASY), name)
    match, expected, last_rolls = new_match(Kind.HOTSEAT, record.start, None), [], {}

    for before, action, after in record.replay():
        if isinstance(action, Roll):
            dice, last_rolls[action.side] = action.dice, len(expected)
        expected.append((action, before.position_of(action.side), dice))
        match = replace(match, game=after, log=(*match.log, action))

        story = episodes(match)
        assert [(each.action, each.position, each.dice) for each in story] == expected
        assert last_turns(match) == story[min(last_rolls.values()) :]
