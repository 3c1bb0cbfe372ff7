"""A rating is earned by playing, and against more than one opponent."""

import pytest

from engine.position import Side
from engine.scoring import Score
from tests.support.rivals import DAY, invited


async def changes(rivals):
    ratings = (await rivals.match()).ending.ratings
    return tuple(ratings[side][1] - ratings[side][0] for side in Side)


async def ann_beats(ann, bob):
    rivals = await invited(ann, bob, length=5)
    return await changes(await rivals.ann_wins_a_game(score=Score(5, 4, 4)))


async def test_matches_that_are_conceded_unplayed_earn_nothing_and_each_costs_the_quitter(
    telegram_stage,
):
    ann, bob = map(telegram_stage.player, ("Ann", "Bob"))
    for _ in range(10):
        rivals = await invited(ann, bob, length=25)
        menu = (await bob.send("resign")).post
        await bob.press_data(next(b.data for b in menu.buttons if "concede" in b.data), menu)

        gain, cost = await changes(rivals)
        assert (gain, cost < -3) == (0, True)


async def test_one_opponent_is_worth_half_as_much_each_time_for_a_month(stage):
    ann, bob, cy = map(stage.player, ("Ann", "Bob", "Cy"))

    results = [await ann_beats(ann, bob) for _ in range(5)]

    gains = [gain for gain, _cost in results]
    assert gains[0] == pytest.approx(4 * 4.95 * 5**0.5 / 2)
    assert sum(gains) < 2 * gains[0]
    assert [-cost for _gain, cost in results] == pytest.approx(gains)
    assert (await ann_beats(ann, cy))[0] > 15
    await stage.passes(31 * DAY)
    assert (await ann_beats(ann, bob))[0] > 15


async def test_an_opponent_who_deletes_their_data_is_not_a_new_one(telegram_stage):
    ann, bob = map(telegram_stage.player, ("Ann", "Bob"))
    first, _cost = await ann_beats(ann, bob)
    await bob.send("forget")
    await bob.press("Delete my data")

    second, _cost = await ann_beats(ann, bob)

    assert second < first / 2
