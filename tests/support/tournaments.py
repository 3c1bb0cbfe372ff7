"""Tournaments for the tests: as plain values, and in a chat."""

from dataclasses import dataclass, replace

from bots.core.clubs.tournaments.rules import progress
from engine.position import Side
from engine.scoring import Score
from engine.variants import Variant
from storage.model.clocks import Tempo
from storage.model.person import Person
from storage.model.place import Place
from storage.model.tournament import Decision, Entrant, Tournament
from tests.support.pressing import is_board
from tests.support.rivals import LAST_CHECKER, MINUTE, club
from tests.support.stage import on_roll

NAMES = "Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ida", "Jon", "Kim", "Lee", "Max"


def drawn(format_, size, rng, names=None, **settings):
    """Just begun."""
    names = names or [f"Player {number}" for number in range(1, size + 1)]
    people = (Person(number, "test", str(number), name) for number, name in enumerate(names, 1))
    entrants = {person.id: Entrant(person.id, person) for person in people if person.id <= size}
    terms = format_, 5, Tempo.LIVE, Variant.STANDARD, rng.randbytes(32).hex()
    opened = Tournament(1, Place("test", "group"), *terms, entrants=entrants, **settings)
    return progress.advance(progress.start(opened, 0, 0), 0)


def played(tournament, pairing, rng):
    points = [5, rng.randrange(5)]
    rng.shuffle(points)
    scored = replace(pairing, match_id=1, first_points=points[0], second_points=points[1])
    winner = pairing.players[points.index(5)]
    return progress.decide(tournament, scored, Decision.PLAYED, winner)


def after_a_round(tournament, rng):
    for pairing in tournament.undecided:
        tournament = played(tournament, pairing, rng)
    return progress.advance(tournament, 0)


@dataclass
class Event:
    """The first player organises it, and is the group's admin."""

    players: list
    card: object

    def __post_init__(self):
        self.organiser = self.players[0]
        self.stage, self.group = self.organiser.stage, self.organiser.chat
        self.id = int(self.card.buttons[0].data.split(":")[1])

    @property
    def said(self):
        """All that the group can read."""
        return "\n".join(post.text for post in self.group.seen_by(None))

    async def stored(self):
        return await self.stage.database.read(lambda tx: tx.clubs.tournaments.get(self.id))

    async def couples(self):
        """The players of each undecided pairing, White first."""
        tournament, by_account = await self.stored(), {p.person.id: p for p in self.players}
        return [
            [by_account[tournament.person(number).account].in_private for number in each.players]
            for each in tournament.undecided
        ]

    async def organise(self, *labels, by=None):
        by = by or self.organiser
        reaction = await by.press("Organise", self.card)
        for label in labels:
            reaction = await by.in_private.press(label)
        return reaction

    async def number_of(self, player):
        entrants = (await self.stored()).entrants.values()
        return next(f"#{e.number}" for e in entrants if e.person.account == player.person.id)

    async def play_round(self):
        """White wins each match that is due."""
        for white, black in await self.couples():
            await both_ready(white, black)
            await wins(white)


def is_page(post):
    return "🏆" in post.text and not (
        is_board(post) or post.file or {"Close", "Back"} & {*post.labels}
    )


def page(player):
    return next(p for p in reversed(player.in_private.posts) if is_page(p))


async def both_ready(*players):
    for player in players:
        await player.in_private.press("Ready", page(player))


async def wins(player):
    """The match on the player's lowest board, by bearing off a last checker."""
    stage, board = player.stage, player.in_private.board
    match = await stage.match(board)
    side = Side.WHITE if match.white.account == player.person.id else Side.BLACK
    length = match.game.score.length
    score = Score(length, *(length - 1 if each is side else 0 for each in Side))
    await stage.arrange(board, on_roll(LAST_CHECKER, (3, 1), side, score=score))


async def opened(stage, size, **terms):
    players = club(stage, *NAMES[:size], **terms.pop("group", {}))
    for player in players:
        player.in_private.chat.started = True
    return Event(players, (await players[0].send("tournament", **terms)).post)


async def signed_up(stage, size, **terms):
    event = await opened(stage, size, **terms)
    for player in event.players:
        await player.press("Join", event.card)
    return event


async def begun(stage, size, **terms):
    event = await signed_up(stage, size, **terms)
    await event.organiser.press("Start", event.card)
    return event


async def directed(stage, size, *settings, **terms):
    """Begun by Ann, who does not play. Each of `settings` is a way through the Settings menu."""
    event = await opened(stage, size + 1, **terms)
    event.players = event.players[1:]
    for labels in settings:
        await event.organise("Settings", *labels)
    for player in event.players:
        await player.press("Join", event.card)
    await event.organiser.press("Start", event.card)
    return event


async def call_runs_out(stage):
    await stage.passes(5 * MINUTE)
    await stage.passes(5 * MINUTE + 1)
