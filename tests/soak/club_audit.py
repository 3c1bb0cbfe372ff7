"""Whether a tournament that a `Club` played was counted rightly, in every table that it feeds."""

import csv
import io
import json
import re
from collections import Counter

from tests.support import afresh
from tests.support.raw_sql import sql

_SIDES = "white", "black"


def audit(club, url):
    """A sentence for everything that is amiss."""
    rows = list(csv.DictReader(io.StringIO(club.csv.content.decode("utf-8-sig"))))
    results, played = list(map(_result, rows)), _played(club, url)
    club.results = Counter(each.how for each in results)
    shown = Counter(_couple(each) for each in results if each.how in ("played", "out_of_time"))
    told = Counter(
        found.groups()
        for line in club.news
        if (found := re.match(r"🎲 (\w+ \d+) beat (\w+ \d+)", line))
    )
    club.told_twice = (told - played).total()
    seats = [(row[f"{side}_name"], row, side) for row in rows for side in _SIDES]
    numbers = {name: int(row[f"{side}_number"]) for name, row, side in seats if name}
    ((state,),) = sql(url, "SELECT state FROM tournaments WHERE id = :id", id=club.id)
    seed, late = bytes.fromhex(json.loads(state)["seed"]), {each.name for each in club.late}
    places = afresh.places(club.format, results, numbers, seed, late=late)
    points = Counter()
    for each in results:
        points.update(each.points)
    checks = {
        "the CSV's matches": (shown, played),
        "the results told": (told & played, played),
        "the CSV's places": ({n: int(row[f"{s}_place"]) for n, row, s in seats if n}, places),
        "the season's points": (
            _sums(club, url, "entrants", "points"),
            +Counter(afresh.season_points(results, places)),
        ),
        "the club's all-time points": (_sums(club, url, "members", "points_won"), +points),
        "the club's monthly points": (_sums(club, url, "club_scores", "points_won"), +points),
        "the card's winner": (
            re.findall(r"🏆 (.*) wins the tournament", club.card.text),
            [name for name, place in places.items() if place == 1],
        ),
    }
    return [
        f"{club.format}: {what} are {found}, and should be {expected}"
        for what, (found, expected) in checks.items()
        if found != expected
    ]


def _result(row):
    seated = (side for side in _SIDES if row[f"{side}_name"])
    points = {row[f"{side}_name"]: int(row[f"{side}_points"] or 0) for side in seated}
    winner = row["winner_name"] or None
    return afresh.Result(row["section"], int(row["round"]), points, row["result"], winner)


def _couple(result):
    return result.winner, next(name for name in result.points if name != result.winner)


def _played(club, url):
    """The winner and loser of each match, from the records that ratings are made of."""
    matches = sql(
        url,
        "SELECT state, winner.name, loser.name FROM matches"
        " LEFT JOIN match_results ON match_id = matches.id AND won"
        " LEFT JOIN people winner ON winner.id = person_id"
        " LEFT JOIN people loser ON loser.id IN (white_id, black_id) AND loser.id <> person_id",
    )
    return Counter(
        (winner, loser)
        for state, winner, loser in matches
        if json.loads(state).get("tournament") == club.id
    )


def _sums(club, url, table, column):
    """The club's people play nowhere else."""
    query = f"SELECT name, SUM({column}) FROM {table} JOIN people ON people.id = person_id"
    sums = dict(sql(url, f"{query} GROUP BY name"))
    return +Counter({each.name: sums.get(each.name, 0) for each in club.people})
