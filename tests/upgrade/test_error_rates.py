import json
import sqlite3
from contextlib import closing

import pytest

from bots.core.coach.library.backlog import review_backlog
from tests.fakes.telegram import TelegramWorld
from tests.support.raw_sql import sql
from tests.upgrade.test_upgrade import restored
from tests.upgrade.write_fixture import RELEASES

STUDIED = "SELECT person_id, match_id, number, decisions, round(loss, 3) FROM studied_games"
REVIEWED = """
    SELECT person_id, match_id, number, side, report FROM reviews JOIN game_results
    USING (match_id, number) WHERE category NOT IN ('hinted', 'practice', 'hotseat')"""


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
async def test_stored_reviews_count_by_their_decisions_and_then_list_their_mistakes(
    release, tmp_path, open_stage
):
    script = RELEASES / f"{release}.sql"
    with closing(sqlite3.connect(":memory:")) as old:
        old.executescript(script.read_text("utf-8"))
        plays = {
            tuple(game): json.loads(report)["games"][0]["review"][side]
            for *game, side, report in old.execute(REVIEWED)
        }

    url = restored(script, tmp_path / "old.db")

    assert plays
    assert set(sql(url, STUDIED)) == {
        (*game, play["decisions"], round(play["loss"], 3)) for game, play in plays.items()
    }
    sql(
        url, "DELETE FROM review_backlog WHERE match_id NOT IN (SELECT match_id FROM studied_games)"
    )
    stage = await open_stage(TelegramWorld(), url=url)
    stage.clock.skipped = sql(url, "SELECT max(due_at) FROM review_backlog")[0][0]
    await review_backlog(stage.core.services)
    games = [row[:3] for row in sql(url, STUDIED)]
    assert len(games) == len(set(games))
    assert set(games) >= set(plays)
    assert sql(url, "SELECT count(habit) > 0 FROM mistakes") == [(1,)]


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
def test_every_error_rate_that_the_results_held_is_still_in_its_review(release, tmp_path):
    script = RELEASES / f"{release}.sql"
    with closing(sqlite3.connect(":memory:")) as old:
        old.executescript(script.read_text("utf-8"))
        held = "SELECT match_id, number, side, error_rate FROM game_results"
        rates = old.execute(f"{held} WHERE error_rate IS NOT NULL").fetchall()

    url = restored(script, tmp_path / "old.db")

    reports = {row[:2]: row[2] for row in sql(url, "SELECT match_id, number, report FROM reviews")}
    assert rates
    for match_id, number, side, rate in rates:
        assert (
            json.loads(reports[match_id, number])["games"][0]["review"][side]["error_rate"] == rate
        )
