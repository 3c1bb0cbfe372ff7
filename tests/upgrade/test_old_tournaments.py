"""Tournaments that release 0.2.0 stored go on from its buttons, under its rules.

`clubs/` has a finished knockout, and a league of ten with its organiser's menus open in the group.
"""

import json
import time
from pathlib import Path

import pytest

from storage.model.tournament import Decision, Edition
from tests.fakes.telegram import TelegramWorld
from tests.support.raw_sql import sql
from tests.support.rivals import DAY, waits
from tests.support.stage import Player, SkippingClock
from tests.upgrade.test_upgrade import restored, standing

SCRIPT = Path(__file__).parent / "clubs" / "0.2.0.sql"


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
async def test_an_old_league_ends_by_its_own_rules_and_old_events_join_the_season(
    kind, tmp_path, open_stage, request
):
    postgres = request.getfixturevalue("postgres") if kind == "postgres" else None
    url = restored(SCRIPT, tmp_path / "old.db", postgres and postgres.new_database(migrated=False))
    header, *messages = map(json.loads, SCRIPT.with_suffix(".jsonl").read_text().splitlines())
    world, clock = TelegramWorld(), SkippingClock()
    clock.skipped = header["written_at"] + 60 - time.time()
    seats = [standing(world, message) for message in messages]
    stage = await open_stage(world, url=url, clock=clock)
    players = [Player(stage, world, person, post.chat) for person, post in seats]
    ((league_id,),) = sql(url, "SELECT id FROM tournaments WHERE ended_at IS NULL")

    for player, message, (_person, post) in zip(players, messages, seats, strict=True):
        reaction = await player.press_data(message["press"], post)
        if message["what"] == "a removal":  # The organiser plays in the league.
            assert "your own opponent" in reaction.toast
        else:
            assert reaction.posts and "out of date" not in reaction.text, message["what"]
    await waits(stage, 9 * DAY)
    await stage.passes(DAY)
    await stage.passes(DAY)

    league = await stage.database.read(lambda tx: tx.clubs.tournaments.get(league_id))
    assert (league.ended, league.edition, len(league.pairings)) == (True, Edition.FIRST, 45)
    assert league.pairing_between(6, 7).decision is Decision.AWARDED
    assert league.pairing_between(4, 5).match_id is not None  # One was Ready before the upgrade.
    # Under the old rules it counts for nothing that #4 was the only one of these two who waited.
    assert [league.pairing_between(4, other).winner for other in (1, 2)] == [4, None]
    table = (await players[0].send("tournament", more="season")).post.text
    assert [line.split(" · ")[1][0] for line in table.splitlines()[1:5]] == ["4", "3", "1", "1"]
