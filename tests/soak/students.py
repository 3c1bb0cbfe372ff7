"""People who answer a puzzle, vote in a quiz and read an analysis, whatever befalls the bot."""

import asyncio
import time

from engine.game import Game, Phase
from engine.ids import to_xgid
from engine.problems import Option, Problem
from storage.database import Transaction
from storage.queries.coach import Purpose
from tests.fakes.world import File
from tests.support.boards import pos
from tests.support.match_files import ONE_GAME, TWO_GAMES_AND_A_FAULT, zipped
from tests.support.raw_sql import connected, sql

_TO_ANSWER, _TO_FINISH = 10, 180
_LAST_ROLL = Game(pos("6", "1"), phase=Phase.TO_ROLL)
# The command, its options, the buttons to press, and the one that shows that it is over.
_PUZZLE = ("puzzle", {}, ("Double", "⏳ Waiting…"), "Another puzzle")
_QUIZ = ("quiz", {"id": to_xgid(_LAST_ROLL)}, ("A",), "Another quiz")
_ZIP = File("a.zip", zipped({"a.mat": ONE_GAME, "b.mat": TWO_GAMES_AND_A_FAULT}))
_IMPORT = ("review", {"file": _ZIP}, (), "Where I lose")
_ANALYSIS = ("analyze", {"id": to_xgid(_LAST_ROLL)}, ("Details",), "As text")
_COURSE = ("learn", {"stage": "cube"}, ("Double",), "Next")
_WITHDRAWAL = ("touch", {"link": "withdraw"}, (), "Home screen")
_DAYS_OFF = ("games", {"words": "off"}, ("3 days",), "I am back")


class Students:
    """`on_chat` hears of each new chat. Patience is spent only while `is_up()`."""

    def __init__(self, worlds, on_chat=lambda chat: None, is_up=lambda: True):
        self._worlds, self._on_chat, self._is_up = worlds, on_chat, is_up
        self._solvers, self._voters, self._importers, self._stuck = [], [], [], []
        self._away, self._learners, self._wary = [], [], []

    def stock(self, url):
        """Or the bot would spend seconds on finding each puzzle, and on the one after it."""
        problem = Problem(_LAST_ROLL, (Option("double", 0), Option("roll", 0.5)), 3, "roll")
        with connected(url) as connection:
            for _ in range(3):
                Transaction(connection).coach.stock(Purpose.PUZZLE, problem)

    async def study(self):
        lessons = ((_PUZZLE, self._solvers), (_QUIZ, self._voters), (_ANALYSIS, []))
        await asyncio.gather(
            *(self._visit(world, done, *task) for world in self._worlds for task, done in lessons),
            self._visit(self._worlds[0], self._away, *_DAYS_OFF),
            self._visit(self._worlds[-1], self._learners, *_COURSE),
            self._visit(self._worlds[-1], self._wary, *_WITHDRAWAL),
            *(self._visit(world, self._importers, *_IMPORT) for world in self._worlds),
        )

    def audit(self, url):
        """A sentence for everything that is amiss."""
        whose = "SELECT platform, account FROM people JOIN {} ON people.id = person_id"
        solved = sql(url, whose.format("puzzles") + " WHERE standing = 'learned'")
        voted = sql(url, whose.format("quiz_votes"))
        kept = sql(url, whose.format("imports") + " WHERE stage != 'to_review'")
        away = sql(url, "SELECT platform, account FROM people WHERE preferences LIKE '%days_off%'")
        on = sql(url, "SELECT platform, account FROM people WHERE preferences LIKE '%cube-2%'")
        withdrawn = sql(url, whose.format("page_links"))
        return [
            *self._stuck,
            *(f"the links of {who} still work" for who in self._wary if who not in withdrawn),
            *(f"the course of {who} is lost" for who in self._learners if who not in on),
            *(f"the days off of {who} are lost" for who in self._away if who not in away),
            *(f"the solved puzzle of {who} is lost" for who in self._solvers if who not in solved),
            *(f"the vote of {who} is lost" for who in self._voters if who not in voted),
            *(
                f"{who} has not both matches, once"
                for who in self._importers
                if kept.count(who) != 2
            ),
        ]

    async def _visit(self, world, done, name, options, steps, last):
        person = world.person("Ann Student")
        chat = world.private(person)
        self._on_chat(chat)
        waited, acted_at, seen = 0.0, -_TO_ANSWER, None
        while waited < _TO_FINISH:
            posts = chat.seen_by(person)
            if any(last in post.labels for post in posts):
                done.append((world.name, person.id))
                return
            offers = [(post, label) for post in posts for label in steps if label in post.labels]
            if offers and offers[-1] != seen:  # Wait a moment, as nobody reads faster.
                seen, acted_at = offers[-1], waited - _TO_ANSWER + 1
            if waited - acted_at >= _TO_ANSWER:
                acted_at = waited
                if offers:
                    world.press(person, seen[0], seen[0].button(seen[1]).data)
                else:
                    world.command(person, chat, name, **options)
            started = time.monotonic()
            await asyncio.sleep(0.05)
            waited += (time.monotonic() - started) * self._is_up()
        self._stuck.append(f"stuck: a /{name} on {world.name} never got its answer")
