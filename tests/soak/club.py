"""A group that plays a tournament against a real process, under a director who makes mistakes."""

import asyncio
import time
from collections import Counter
from contextlib import suppress

from tests.soak.club_audit import audit
from tests.support.pressing import is_board, moves, next_press
from tests.support.raw_sql import sql
from tests.support.tournaments import is_page

_TO_ANSWER = 15  # Then the press is taken to have been lost, and is made again.
_TO_READ = 0.7
_QUIET = 12  # A group that has had no message for this long is owed none.


class Club:
    """`absent` players never press Ready. `in_full` players resign no match, and the others
    do after a few presses. `late` players are admitted after the start and play over the board,
    so the director enters their results. `on_chat` hears of each new chat.
    """

    def __init__(
        self, world, format_, size, rng, *, absent=0, in_full=0, late=1, on_chat=lambda chat: None
    ):
        self.world, self.format, self.rng = world, format_, rng
        self.people = [world.person(f"{format_.title()} {n}") for n in range(1, size + 1)]
        self.director = world.person(f"{format_.title()} director")
        self.group = world.group([self.director])
        self.on_time, self.late = self.people[: size - late], self.people[size - late :]
        self.absent = set(self.on_time[len(self.on_time) - absent :])
        self.presses, self.changes = 0, []  # The times of the group's sends and edits.
        self._in_full = set(self.people[:in_full])
        chats = map(world.private, (*self.people, self.director))
        self._heard = {chat: asyncio.Event() for chat in (*chats, self.group)}
        for chat in self._heard:
            chat.started = True
            on_chat(chat)
        world.observers.append(self._see)

    @property
    def card(self):
        posts = reversed(self.group.seen_by(None))
        return next((post for post in posts if {"Join", "CSV"} & {*post.labels}), None)

    @property
    def news(self):
        posts = (post for post in self.group.seen_by(None) if not post.file)
        return [line for post in posts for line in post.text.splitlines()]

    async def play(self, url):
        """The director looks in the database at `url` for the matches that wait for a result."""
        await self._insist(
            lambda: self.world.command(
                self.director, self.group, "tournament", format=self.format, length=1
            ),
            lambda: self.card,
        )
        self.id = int(self.card.button("Join").data.partition(":")[2])
        await self._insist(lambda: self._press_card("Organise"), lambda: self._menu, self._office)
        while self.format == "knockout" and "Consolation: Yes" not in self.card.text:
            await self._organise("t-settings", "Consolation", "Yes")
        await asyncio.gather(*(self._join(person, "You are in") for person in self.on_time))
        await self._until(self.group, lambda: f"{len(self.on_time)} players" in self.card.text)
        await self._insist(lambda: self._press_card("Start"), lambda: self.card.file)
        for person in self.late:
            await self._join(person, "asked the organiser")
            while "asked the organiser" in self._page(person).text:
                await self._organise("t-applicants", "Admit")
        async with asyncio.TaskGroup() as group:
            present = (person for person in self.on_time if person not in self.absent)
            players = [group.create_task(self._take_part(person)) for person in present]
            await self._direct(url)
            for player in players:
                player.cancel()
        await self._until(self.group, lambda: "My match" not in self.card.labels)
        while time.monotonic() - self.changes[-1] < _QUIET:  # noqa: ASYNC110
            await asyncio.sleep(1)
        chat = self.group if self.world.name == "discord" else self._office
        self.csv = await self._insist(lambda: self._press_card("CSV"), self._document, chat)

    def audit(self, url):
        return audit(self, url)

    @property
    def _office(self):
        return self.world.private(self.director)

    @property
    def _menu(self):
        posts = reversed(self._office.seen_by(self.director))
        return next((post for post in posts if {"Close", "Back"} & {*post.labels}), None)

    def _page(self, person):
        return next(filter(is_page, self.world.private(person).seen_by(person)[::-1]), None)

    async def _direct(self, url):
        """Each result is first awarded at random, then perhaps undone, and then entered."""

        def look(query):
            with suppress(Exception):  # The database is sometimes stopped on purpose.
                return sql(url, query, id=self.id)
            return []

        ended = "SELECT 1 FROM tournaments WHERE id = :id AND ended_at IS NOT NULL"
        waiting = (
            'SELECT "first", "second" FROM pairings JOIN entrants USING (tournament_id)'
            " WHERE tournament_id = :id AND decision IS NULL AND late"
            ' AND number IN ("first", "second")'
        )
        while not await asyncio.to_thread(look, ended):
            await asyncio.sleep(2)
            for couple in (await asyncio.to_thread(look, waiting))[:1]:
                wrong, right = (self.rng.sample(couple, 2) for _verdict in range(2))
                await self._organise("t-loser:{}:{}".format(*wrong), "Award it")
                if self.rng.random() < 0.4:
                    await self._organise("t-undoable:0", "№ 1", "Yes, undo it")
                await self._organise("t-loser:{}:{}".format(*right), "1–0")

    async def _organise(self, first, *labels):
        """It gives up at a press that is lost or refused, as when a later match has begun."""
        verb, _colon, fields = first.partition(":")
        data = f"{verb}:{self.id}:{fields}".rstrip(":")
        for label in (*labels, None):
            menu, before = self._menu, self._menu.edits
            await asyncio.sleep(_TO_READ)
            self.presses += 1
            self.world.press(self.director, menu, data)
            with suppress(TimeoutError):
                async with asyncio.timeout(_TO_ANSWER / 3):
                    await self._until(self._office, lambda m=menu, b=before: m.edits > b)
            if label not in menu.labels:
                return
            data = menu.button(label).data

    async def _join(self, person, answer):
        await asyncio.sleep(self.rng.uniform(0, len(self.people) / 8))
        await self._insist(
            lambda: self._press_card("Join", person),
            lambda: (page := self._page(person)) and answer in page.text,
            self.world.private(person),
        )

    async def _take_part(self, person):
        chat, presses = self.world.private(person), Counter()
        while True:
            await self._until(chat, lambda: self._next(person, presses))
            await asyncio.sleep(_TO_READ)
            if not (choice := self._next(person, presses)):
                continue
            post, data = choice
            presses[data.split(":")[1]] += 1
            self.presses += 1
            self._heard[chat].clear()
            self.world.press(person, post, data)
            with suppress(TimeoutError):
                async with asyncio.timeout(_TO_ANSWER):
                    await self._heard[chat].wait()

    def _next(self, person, presses):
        """The message to press on, and its button's data."""
        posts = self.world.private(person).seen_by(person)[::-1]
        board = next(filter(is_board, posts), None)
        if board and (label := next_press(board, self.rng)):
            if label in moves(board):
                label = max(moves(board), key=_hurry)
            data = board.button(label).data
            match_id = data.split(":")[1]
            if person in self._in_full or presses[match_id] < 4 + int(match_id) % 5:
                return board, data
            offers = ((post, button.data) for post in posts for button in post.buttons)
            asked = (each for each in offers if each[1].startswith(f"concede:{match_id}:"))
            return next(asked, (board, board.button("Resign").data))
        page, playing = self._page(person), board and "Resign" in board.labels
        is_called = page and "Ready" in page.labels and not playing
        return (page, page.button("Ready").data) if is_called else None

    def _press_card(self, label, person=None):
        self.world.press(person or self.director, self.card, self.card.button(label).data)

    def _document(self):
        files = (post.file for post in (*self.group.posts, *self._office.posts) if post.file)
        return next((file for file in files if file.name.endswith(".csv")), None)

    async def _insist(self, act, outcome, chat=None):
        while not outcome():
            act()
            with suppress(TimeoutError):
                async with asyncio.timeout(_TO_ANSWER):
                    await self._until(chat or self.group, outcome)
        return outcome()

    async def _until(self, chat, condition):
        while not condition():
            self._heard[chat].clear()
            await self._heard[chat].wait()

    def _see(self, post):
        if post.chat is self.group:
            self.changes.append(time.monotonic())
        if post.chat in self._heard:
            self._heard[post.chat].set()


def _hurry(label):
    """Running from the back, and hitting nothing, keeps a game short."""
    start = label.replace("bar", "25").replace("off", "0").partition("/")[0]
    return "*" not in label, int(start), len(label)
