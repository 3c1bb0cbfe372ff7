"""What must hold after a soak, whatever went wrong during it."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from sqlalchemy import select

from bots.core.match.turns import owed
from engine.actions import Double, Move, Roll, Take
from engine.dice import later_roll, opening_roll, seed_hash
from engine.errors import EngineError
from engine.game import Phase
from engine.notation import write_play
from engine.position import Side
from storage import schema
from storage.database import Transaction
from storage.model.match import Kind
from tests.support.raw_sql import connected


@dataclass
class Books:
    """All that the database holds. `games` and `views` are lists under each match's id."""

    matches: list
    games: dict
    views: dict
    tables: dict

    @classmethod
    def read(cls, url):
        with connected(url) as connection:
            tx, ids = (
                Transaction(connection),
                connection.scalars(select(schema.games.matches.c.id)).all(),
            )
            names = ("game_results", "match_results", "members", "people", "daily_tries", "updates")
            names += ("club_scores",)
            return cls(
                [tx.matches.get(each) for each in ids],
                {each: tx.matches.games(each) for each in ids},
                {each: tx.views.of_match(each) for each in ids},
                {n: connection.execute(select(schema.metadata.tables[n])).all() for n in names},
            )


def audit(books, witness):
    """A sentence for everything that is amiss."""
    if illegal := list(illegal_logs(books)):
        return illegal
    return [
        *lost_actions(books, witness),
        *miscounted_results(books),
        *loose_ends(books, witness),
        *witness.went_back,
    ]


def illegal_logs(books):
    for match in books.matches:
        for game in books.games[match.id]:
            try:
                end = game.record.end()
            except EngineError as error:
                yield f"a log of match {match.id} is illegal: {error}"
                continue
            if not _follows_its_seed(game):
                yield f"a log of match {match.id} has rolls that its seed did not give"
            # The course stops a game once its level is solved.
            if game.number == match.number and end != match.game and not match.lesson:
                yield f"the log of match {match.id} does not lead to its stored position"


def _follows_its_seed(game):
    rolls = [action for action in game.record.actions if isinstance(action, Roll)]
    if game.record.start.phase is Phase.OPENING:
        opening, rolls = rolls[:1], rolls[1:]
        if opening != [Roll(*opening_roll(game.seed))]:
            return False
    return all(
        dice == later_roll(game.seed, side, number)
        for side in Side
        for number, dice in enumerate(roll.dice for roll in rolls if roll.side is side)
    )


def lost_actions(books, witness):
    facts = defaultdict(set)
    for game in (game for games in books.games.values() for game in games):
        facts[seed_hash(game.seed)[:16]].update(_facts(game.record))  # Daily games share a seed.
    for match in books.matches:  # A first game, a puzzle and the course show no hash.
        for game in books.games[match.id][: None if match.lesson else 1]:
            facts[str(match.id)].update(_facts(game.record))
    for dice_hash, claims in witness.claims.items():
        for kind, claim in claims - facts[dice_hash]:
            yield f"game {dice_hash} showed a {kind} that is not in its log: {claim}"


def _facts(record):
    for before, action, after in record.replay():
        for dice in filter(None, (before.dice, after.dice)):
            yield from (("roll", "{}-{}".format(*order)) for order in (dice, dice[::-1]))
        if isinstance(action, Move):
            yield from (("play", write_play(action.steps, mirrored=way)) for way in (False, True))
        if isinstance(action, Double | Take):
            yield "cube", "doubled" if isinstance(action, Double) else "took"
        if after.result:
            yield "points", str(after.result.points)


def miscounted_results(books):
    expected, tables = Counter(), books.tables
    for match in books.matches:
        expected.update(_results_of(match, books.games[match.id]))
    counted = Counter(
        [("game", r.match_id, r.number, r.side, r.won, r.points) for r in tables["game_results"]]
        + [("match", row.match_id, row.side, row.won) for row in tables["match_results"]]
        + [("daily", row.match_id) for row in tables["daily_tries"] if row.score is not None]
    )
    counted.update({("points", row.person_id): row.points_won for row in tables["members"]})
    entered = (row for row in tables["club_scores"] if row.entered_for)
    for row in entered:  # Over the board, with no match here. The club's own audit checks these.
        expected["points", row.person_id] += row.points_won
    counted.update({("experience", row.id): row.experience for row in tables["people"]})
    for entry in (expected - counted) + (counted - expected):
        yield f"{entry} was counted as {counted[entry]}, not {expected[entry]}"


def _results_of(match, games):
    due = Counter()
    for side in Side if match.kind is Kind.PEOPLE else [Side.WHITE]:
        person = match.person(side).id
        for game in games:
            if result := game.record.end().result:
                won = result.winner is side
                due["game", match.id, game.number, side, won, result.points] = 1
        length = match.game.score.length
        points = length if length and match.winner is side else match.game.final_score.of(side)
        due["points", person] += points if match.community else 0
        if match.winner and length:
            due["match", match.id, side, match.winner is side] = 1
            due["experience", person] = match.game.score.length * (match.kind is Kind.PEOPLE)
    due["daily", match.id] = int(match.kind is Kind.DAILY and match.finished)
    return due


def loose_ends(books, witness):
    if unhandled := len(books.tables["updates"]):
        yield f"{unhandled} stored updates were never handled"
    for match in books.matches:
        if owed(match):
            yield f"match {match.id} is stuck on a turn that the bot owes"
        for view in books.views[match.id]:
            if witness.is_behind(view, match):
                yield f"a {view.place.platform} board of match {match.id} is out of date"
