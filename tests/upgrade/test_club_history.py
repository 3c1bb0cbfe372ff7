"""Games from before the monthly tables count in them."""

import math
from contextlib import closing

from storage.database import Database
from storage.queries.rankings import Paging
from tests.support.raw_sql import sql
from tests.upgrade.test_upgrade import restored
from tests.upgrade.write_fixture import RELEASES


async def test_a_groups_earlier_matches_keep_their_group(tmp_path):
    url = restored(RELEASES / "0.1.0.sql", tmp_path / "old.db")
    ((community,),) = sql(url, "SELECT MIN(community) FROM members WHERE points_won > 0")

    def read(tx):
        rankings, paging = tx.clubs.rankings, Paging(0, 10, 0)
        tables = (
            rankings.between(community, 0, math.inf, paging),
            rankings.all_time(community, paging, 1500),
        )
        return [{row.person.id: row.points for row in table.rows} for table in tables]

    with closing(Database(url)) as database:
        by_games, by_totals = await database.read(read)

    assert by_games == by_totals != {}
