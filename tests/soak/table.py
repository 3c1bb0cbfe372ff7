"""One match, played by people who never prod the bot unless they lost their board themselves.

They look in the database only to tell a lost press, which they repeat, from a board that is
behind, which the bot must mend unasked.
"""

import asyncio
import re
import time
from contextlib import suppress
from dataclasses import dataclass, replace

from bots.core.match.turns import awaited, owed
from engine.game import Game, Phase
from engine.ids import to_xgid
from engine.position import Side
from storage.db.connecting import StorageError
from storage.model.place import Place
from tests.soak.watching import is_inline
from tests.support.boards import pos
from tests.support.pressing import next_press

# "Elsewhere" is a chat that the bot is not in: an inline message, or a Discord user install.
KINDS = ("computer", "challenge", "practice", "invitation", "hotseat", "daily", "elsewhere")
_ENDGAMES = [("9 6x2 4", "8 5x2 3"), ("24 6x2", "7x2 2"), ("5 4 2", "6x15"), ("bar 3", "6x2 4")]
# In seconds for which the bot was up.
_TO_READ, _TO_START, _TO_ANSWER, _TO_CATCH_UP = 1, 8, 2, 90


class Stuck(Exception):
    pass


@dataclass(frozen=True)
class Seat:
    world: object
    person: object
    chat: object

    def send(self, name, /, **options):
        self.world.command(self.person, self.chat, name, **options)

    def offered(self, verb):
        """The last button with this verb on the latest post that has one."""
        for post in reversed(self.chat.seen_by(self.person)):
            for button in reversed(post.buttons):
                if button.data.partition(":")[0] == verb:
                    return Tap(self.world, self.person, post, button.data)
        return None


@dataclass(frozen=True)
class Tap:
    world: object
    person: object
    post: object
    data: str

    def make(self):
        return self.world.press(self.person, self.post, self.data)


class Table:
    """After `stamina` presses the players end the game by the cube or by resigning."""

    def __init__(self, soak, rng, kind, world, stamina):
        self.soak, self.rng, self.kind, self.world = soak, rng, kind, world
        self._stamina = stamina
        self.taps = []
        self.disrupted = False
        self._seats = {}
        self._uses_pages = rng.random() < soak.plan.on_pages
        self._stirred = asyncio.Event()

    async def play(self):
        """Returns the finished match."""
        match = None
        while not match:  # A command can be lost with the process. Other people then try.
            match = await self._begin()
        while True:
            state = await self._wait(lambda match=match: self._caught_up(match.id), _TO_CATCH_UP)
            if not state:
                raise Stuck(f"{self.kind} match {match.id}: {await self._stored(match.id)}")
            match, views = state
            if match.finished:
                return match
            await self._act(match, views)
            await self._wait(lambda state=state: self._moved_on(*state), _TO_ANSWER)

    async def _begin(self):
        rng, kind = self.rng, self.kind
        in_group = kind == "challenge" or (kind in ("computer", "hotseat") and rng.random() < 0.5)
        white = black = self._seat(self.world, self.world.group() if in_group else None)
        length = {"length": 2} if rng.random() < 0.25 else {}
        match kind:
            case "computer":
                white.send("play", level=rng.choice(["easy", "medium", "hard", "expert"]), **length)
            case "practice":
                game = Game(pos(*rng.choice(_ENDGAMES)), Side.WHITE, Phase.TO_ROLL)
                white.send("practice", id=to_xgid(game))
            case "challenge":
                black = self._seat(self.world, white.chat)
                white.send("challenge", **length)
                await self._accept(black, "accept")
            case "invitation":
                black = self._seat(rng.choice(self.soak.worlds))
                white.send("invite", **length)
                if code := await self._wait(lambda: _invitation_code(white), _TO_START):
                    black.send("join", code=code)
            case "elsewhere":
                white, black = await self._challenge_elsewhere(white, self._seat(self.world))
            case "daily":
                white.send(kind)
                await self._accept(white, "daily")
            case _:
                white.send(kind)
        self._seats = {Side.WHITE: white, Side.BLACK: black}
        return await self._wait(lambda: self._read(_match_of(white)), _TO_START)

    async def _challenge_elsewhere(self, *seats):
        world, people = self.world, [seat.person for seat in seats]
        chat = world.elsewhere() if world.name == "telegram" else world.between(*people)
        self.soak.listeners[chat] = self._stirred
        white, black = (replace(seat, chat=chat) for seat in seats)
        if world.name == "discord":
            world.installers.update(people)
            white.send("challenge")
        else:
            query = world.inline.ask(white.person, chat, "")
            if results := await self._wait(lambda: query.results, _TO_START):
                world.send_inline(results[0])
        await self._accept(black, "accept" if world.name == "discord" else "meet")
        return white, black

    async def _accept(self, seat, verb):
        if accept := await self._wait(lambda: seat.offered(verb), _TO_START):
            await asyncio.sleep(_TO_READ * self.soak.plan.paced)  # Or it is a double tap.
            accept.make()

    def _seat(self, world, group=None):
        person = world.person(self.rng.choice(["Ann", "Bob", "Аня", "<b>*Cy*"]))
        seat = Seat(world, person, group or world.private(person))
        self.soak.listeners |= dict.fromkeys((seat.chat, world.private(person)), self._stirred)
        if self.rng.random() < 0.1:
            seat.send("settings", name="keyboard", value="classic")
        return seat

    async def _act(self, match, views):
        side = awaited(match)[0]
        seat = self._seats[side]
        own = [view for view in views if view.side in (side, None) and not view.dormant]
        posts = [post for post in map(self.soak.witness.post_of, own) if not post.deleted]
        if not posts and self.kind == "elsewhere":
            # A restart lost Discord's token, or kept Telegram from fetching the picture.
            self.soak.counts["boards asked for elsewhere"] += 1
            _press_first_button(seat)
        elif not posts:
            if not self.disrupted:
                raise Stuck(f"{self.kind} match {match.id} lost its board for no reason")
            seat.send("board")
        elif self._uses_pages and not match.game.result and self.rng.random() < 0.4:
            if link := await self._link_to_page(seat):
                await self.soak.pages.visit(self.rng, seat, link, match)
        elif tap := await self._choose(seat, posts[0]):
            await self.soak.press(self, tap)
            self.taps.append(tap)

    async def _link_to_page(self, seat):
        if seat.world.name == "telegram":
            return self.soak.public_url  # Its Mini App needs no personal link.
        if not _personal_link(seat):
            seat.send("touch")
        return await self._wait(lambda: _personal_link(seat), _TO_ANSWER)

    async def _choose(self, seat, board):
        weary = len(self.taps) >= self._stamina
        label = next_press(board, self.rng) or next(iter({"Accept"} & set(board.labels)), None)
        if "Double" in board.labels and self.rng.random() < (0.7 if weary else 0.05):
            label = "Double"
        elif weary and "Pass" in board.labels:
            label = "Pass"
        elif weary and label not in ("Next game", "Accept") and "Resign" in board.labels:
            seat = await self._open_resign_menu(replace(seat, chat=board.chat), board)
            if self.kind == "hotseat" and not seat.offered("yield"):
                await self._choose_side(seat, board)
            await asyncio.sleep(_TO_READ * self.soak.plan.paced)  # Or it is a double tap.
            verb = self.rng.choice(["yield", "concede"])
            return await self._wait(lambda: seat.offered(verb) or seat.offered("yield"), _TO_ANSWER)
        return label and Tap(seat.world, seat.person, board, board.button(label).data)

    async def _choose_side(self, seat, board):
        def side():
            return (tap := seat.offered("resign")) and tap.post is not board and tap

        if tap := await self._wait(side, _TO_ANSWER):
            await asyncio.sleep(_TO_READ * self.soak.plan.paced)
            tap.make()

    async def _open_resign_menu(self, seat, board):
        """Returns the seat in the chat where it appears."""
        press = Tap(seat.world, seat.person, board, board.button("Resign").data).make()
        if not is_inline(board):
            return seat
        seat = replace(seat, chat=seat.world.private(seat.person))
        if link := await self._wait(lambda: press.url, _TO_ANSWER):
            _follow(seat, link)
        return seat

    async def _caught_up(self, match_id):
        if not (state := await self._stored(match_id)):
            return None
        match, views = state
        behind = owed(match) or any(self.soak.witness.is_behind(view, match) for view in views)
        return None if behind else state

    async def _moved_on(self, match, views):
        state = await self._stored(match.id)
        return state and _progress(*state) != _progress(match, views)

    async def _stored(self, match_id):
        return await self._read(lambda tx: (tx.matches.get(match_id), tx.views.of_match(match_id)))

    async def _read(self, work):
        with suppress(StorageError):
            return await self.soak.database.read(work)
        return None

    async def _wait(self, condition, seconds):
        """The condition's value once it is truthy, or else None."""
        pause = 0.02
        while seconds > 0:
            self._stirred.clear()
            value = condition()
            if value := await value if asyncio.iscoroutine(value) else value:
                return value
            started = time.monotonic()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stirred.wait(), pause)
            pause = 0.02 if self._stirred.is_set() else min(3 * pause, 1)
            seconds -= (time.monotonic() - started) * self.soak.is_up
        return None


def _press_first_button(seat):
    post = next(post for post in seat.chat.seen_by(None) if post.buttons)
    if link := post.buttons[0].url:
        _follow(seat, link)
    else:
        seat.world.press(seat.person, post, post.buttons[0].data)


def _follow(seat, link):
    seat.world.command(
        seat.person, seat.world.private(seat.person), "start", payload=link.partition("start=")[2]
    )


def _progress(match, views):
    return match.turn, match.draft, match.ready, [(view.id, view.dormant) for view in views]


def _invitation_code(seat):
    found = re.search(r"/join (\w+)", " ".join(post.text for post in seat.chat.posts))
    return found and found[1]


def _personal_link(seat):
    buttons = (button for post in seat.chat.seen_by(seat.person) for button in post.buttons)
    return next((button.url for button in buttons if "#key=" in button.url), None)


def _match_of(seat):
    def find(tx):
        person = tx.people.find(seat.world.name, seat.person.id)
        if person and not seat.chat.has_bot:
            return next(iter(tx.matches.unfinished(person.id)), None)
        return person and tx.matches.last_played(person.id, Place(seat.world.name, seat.chat.id))

    return find
