"""An owner who bans pests, and forgives every other one, whatever befalls the bot."""

import asyncio
from collections import Counter
from math import floor

from tests.support.raw_sql import sql

_TO_ANSWER, _TRIES = 10, 30


class Owner:
    """On Telegram. `on_chat` hears of each new chat."""

    def __init__(self, world, on_chat=lambda chat: None):
        self._world, self._on_chat = world, on_chat
        self._person = world.person("Olga Owner")
        self.account = f"telegram:{self._person.id}"
        self._banned, self._stuck, self._pests = set(), [], 0

    async def deal_with_a_pest(self):
        pest = self._world.person("Pest")
        self._pests += 1
        await self._insist(pest, "/forget", "Delete everything")  # Any command that is answered.
        await self._insist(self._person, f"/owner ban {pest.id}", f"{pest.id}\nBanned.")
        if self._pests % 2:
            self._banned.add(pest.id)
        else:
            await self._insist(self._person, f"/owner unban {pest.id}", f"{pest.id}\nNot banned.")

    def audit(self, url):
        """A sentence for everything that is amiss in the bans and the running counts."""
        ratings = sql(url, "SELECT rating FROM people WHERE rating IS NOT NULL AND NOT banned")
        games = sql(url, "SELECT DISTINCT match_id, number FROM game_results")
        pairs = {
            "the bans": (
                {subject for (subject,) in sql(url, "SELECT subject FROM bans")},
                {f"telegram:{account}" for account in self._banned},
            ),
            "the people marked as banned": (
                {account for (account,) in sql(url, "SELECT account FROM people WHERE banned")},
                self._banned,
            ),
            "the counts of ratings": (
                dict(sql(url, "SELECT whole, people FROM rating_counts WHERE people <> 0")),
                Counter(floor(rating) for (rating,) in ratings),
            ),
            "the games counted": (
                sum(count for (count,) in sql(url, "SELECT games FROM games_by_day")),
                len(games),
            ),
        }
        wrong = [f"{what} are {got}, not {due}" for what, (got, due) in pairs.items() if got != due]
        return self._stuck + wrong

    async def _insist(self, person, text, answer):
        chat = self._world.private(person)
        self._on_chat(chat)
        for _ in range(_TRIES):
            self._world.say(person, chat, text)
            for _ in range(10 * _TO_ANSWER):
                await asyncio.sleep(0.1)
                if any(answer in post.text for post in chat.posts):
                    return
        self._stuck.append(f"stuck: {text} never got its answer")
