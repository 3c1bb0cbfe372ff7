"""What is kept beside the data, to spare a walk through it, is filled in for an older database."""

from collections import Counter
from math import floor

from tests.support.raw_sql import sql
from tests.upgrade.test_upgrade import restored
from tests.upgrade.write_fixture import RELEASES


def test_a_release_gets_its_counts_and_flags(backend, blank_url, tmp_path, monkeypatch):
    script = RELEASES / "0.2.0.sql"
    with monkeypatch.context() as patch:
        patch.setattr("time.time", lambda: 0.0)  # So that every game is of the last 30 days.
        url = restored(script, tmp_path / "old.db", blank_url if backend == "postgres" else None)

    def column(query):
        return sorted(row[0] for row in sql(url, query))

    ratings = Counter(map(floor, column("SELECT rating FROM people WHERE rating IS NOT NULL")))
    games = sql(url, "SELECT DISTINCT match_id, number FROM game_results")
    players = column("SELECT DISTINCT person_id FROM game_results")
    over = "SELECT id FROM matches WHERE finished"
    boards = column(f"SELECT id FROM views WHERE match_id IN ({over})")

    assert ratings and games and boards
    assert dict(sql(url, "SELECT whole, people FROM rating_counts")) == ratings
    assert sum(column("SELECT games FROM games_by_day")) == len(games)
    assert column("SELECT id FROM people WHERE seen_day IS NOT NULL") == players
    assert column("SELECT id FROM views WHERE finished") == boards
    assert column("SELECT id FROM matches WHERE ended_at = played_at") == column(over)
