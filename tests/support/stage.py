"""The real core and adapters against the fake platforms, driven as people would drive them."""

import asyncio
import re
import time
from dataclasses import dataclass, replace
from itertools import count

from bots.core.app import Barpoint
from bots.core.match.turns import next_turn
from bots.core.ports import Press
from bots.core.runtime.clock import Clock
from engine.dice import later_roll
from engine.game import Game, Phase
from engine.position import Side
from storage.database import Database
from tests.support.pressing import is_board, next_press


class SkippingClock(Clock):
    reading_seconds = 0.0  # These players read at once.

    def __init__(self, *, paced=False):
        super().__init__(paced=paced)
        self.skipped = 0.0

    def now(self):
        return time.time() + self.skipped

    def steady(self):
        return super().steady() + max(self.skipped, 0)


class _Watched(Barpoint):
    """Lets a test know when an event has been dealt with."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.handled = asyncio.Queue()

    async def handle(self, event, on_lengthy=None):
        answer = await super().handle(event, on_lengthy)
        self.handled.put_nowait((event, answer))
        return answer


@dataclass
class Reaction:
    """What an event brought about: its toast, and the posts sent or edited, in any chat."""

    event: object
    toast: str
    posts: list

    @property
    def text(self):
        return "\n".join([self.toast, *(post.text for post in self.posts)]).strip()

    @property
    def post(self):
        assert len(self.posts) == 1, [post.text for post in self.posts] or self.toast
        return self.posts[0]


class Stage:
    """Nothing is scheduled by itself here: `passes` and `sweep` do what time would."""

    def __init__(self, url, *worlds, clock=None, public_url=""):
        self.url, self.worlds, self.clock = url, worlds, clock or SkippingClock()
        self.world, self.public_url = worlds[0], public_url
        self.owners = frozenset()  # Read at each start.
        self._touched = {}
        for world in worlds:
            world.observers.append(lambda post: self._touched.setdefault(post))

    async def start(self):
        self.database = Database(self.url)
        self.adapters = [world.adapter() for world in self.worlds]
        self.core = _Watched(
            self.database, self.adapters, self.clock, public_url=self.public_url, owners=self.owners
        )
        self._serving = [asyncio.create_task(each.serve(self.core)) for each in self.adapters]
        async with asyncio.timeout(20):
            while not all(adapter.online for adapter in self.adapters):  # noqa: ASYNC110
                await asyncio.sleep(0.005)
        await self.sweep()

    async def stop(self):
        """Abruptly: whatever is in hand is dropped."""
        for task in self._serving:
            task.cancel()
        await asyncio.gather(*self._serving, return_exceptions=True)
        await self.core.close(patience=0)
        for adapter in self.adapters:
            await adapter.close()
        self.database.close()

    async def restart(self, down_for=0):
        await self.stop()
        self.clock.skipped += down_for
        await self.start()

    def player(self, name, chat=None, world=None, **details):
        world = world or self.world
        person = world.person(name, **details)
        return Player(self, world, person, chat or world.private(person))

    async def settle(self):
        async with asyncio.timeout(60):
            await self.core.services.tasks.finish()

    async def sweep(self):
        """Returns the posts that the scheduled work sent or edited."""
        self._touched.clear()
        await self.core.sweeper.chores()
        await self.core.sweeper.sweep()
        await self.settle()
        return [post for post in self._touched if not post.deleted]

    async def passes(self, seconds):
        """Let time go by with the bot up."""
        self.clock.skipped += seconds
        for world in self.worlds:
            await self.database.write(
                lambda tx, name=world.name: tx.housekeeping.beat(name, self.clock.now(), 1e12)
            )
        return await self.sweep()

    async def react(self, world, event):
        """Wait for all that follows from an event that has just been queued."""
        self._touched.clear()
        async with asyncio.timeout(60):
            handled, answer = await self.core.handled.get()
        await self.settle()
        pressed, toast = isinstance(handled, Press), ""
        if world.name == "telegram" and pressed:
            await world.until(lambda: world.toast(event) is not None)
            toast = world.toast(event)
        elif world.name == "discord" and answer.text and not (pressed and answer.routine):
            toast = await world.until(lambda: world.toast(event))
        posts = [post for post in self._touched if not post.deleted and post.text != toast]
        return Reaction(event, toast, posts)

    async def match(self, board):
        """The stored match that a board shows."""
        return await self.database.read(lambda tx: tx.matches.get(match_id(board)))

    async def arrange(self, board, game, *, rolls=None):
        """Put a board's match in this state. `rolls` has sides' next rolls, as `{side: dice}`."""

        def work(tx, match):
            seed = seed_with(rolls or {})
            after = next_turn(match, start=game, game=game, log=(), seed=seed)
            after = replace(after, number=match.number + 1, news_from={}, novices=frozenset())
            self.core.services.writer.save(tx, match, after)

        await self.core.services.writer.change(match_id(board), work)
        await self.settle()


def match_id(board):
    return next(int(found[1]) for b in board.buttons if (found := re.match(r"\w+:(\d+)", b.data)))


def seed_with(rolls):
    for number in count():
        seed = number.to_bytes(32)
        if all(sorted(later_roll(seed, side, 0)) == sorted(rolls[side]) for side in rolls):
            return seed
    return None


def on_roll(position, dice=None, side=Side.WHITE, **details):
    return Game(position, side, Phase.TO_MOVE if dice else Phase.TO_ROLL, dice, **details)


@dataclass
class Player:
    stage: Stage
    world: object
    person: object
    chat: object

    def at(self, chat):
        return replace(self, chat=chat)

    @property
    def in_private(self):
        return self.at(self.world.private(self.person))

    @property
    def posts(self):
        return self.chat.seen_by(self.person)

    @property
    def board(self):
        """The lowest board that this person can see in the chat."""
        return next(post for post in reversed(self.posts) if is_board(post))

    async def send(self, name, /, **options):
        return await self.stage.react(
            self.world, self.world.command(self.person, self.chat, name, **options)
        )

    async def press(self, label, post=None):
        """On the lowest post that has the label, unless one is given."""
        post = post or next((p for p in reversed(self.posts) if label in p.labels), self.posts[-1])
        return await self.press_data(post.button(label).data, post)

    async def press_data(self, data, post):
        return await self.stage.react(self.world, self.world.press(self.person, post, data))

    async def prefer(self, **settings):
        for name, value in settings.items():
            await self.send("settings", name=name, value=str(value))


async def play_out(rng, *players, stop_at=("Rematch",)):
    """Everyone presses whatever carries the game on, until a board offers one of these labels."""
    for _ in range(3000):
        if any(label in player.board.labels for player in players for label in stop_at):
            return
        for player in players:
            if label := next_press(player.board, rng):
                await player.press(label, player.board)
                if any(each in player.board.labels for each in stop_at):
                    return
    raise AssertionError(f"the game never ended: {players[0].board.text}")
