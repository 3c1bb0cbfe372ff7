"""Ten people and their group, who do a little of everything through the real core."""

from contextlib import closing
from itertools import combinations

import pytest

from bots.core.coach.library.backlog import review_backlog
from storage.database import Database
from tests.fakes.telegram import TelegramWorld
from tests.fakes.world import File
from tests.support.match_files import ONE_GAME
from tests.support.problems import RACE_ID, blunder, quicken_problems
from tests.support.results import challenge, finish, finish_match, play_daily
from tests.support.rivals import club, found
from tests.support.stage import Player, Stage
from tests.support.tournaments import Event

NAMES = "Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jon"


async def settle_village(url: str, world: TelegramWorld) -> list[Player]:
    """About 100 matches, of which about a quarter are played in the group."""
    with closing(Database(url)) as database:
        database.migrate()
    stage = Stage(url, world)
    await stage.start()
    try:
        with pytest.MonkeyPatch.context() as patch:
            quicken_problems(patch)
            patch.setattr("bots.core.daily.game.knows_the_terms", lambda *arguments: True)
            players = club(stage, *NAMES)
            await _play(stage, players)
            await _study(players)
            await review_backlog(stage.core.services)  # Or each copy would add to the bot's work.
        await stage.sweep()
    finally:
        await stage.stop()
    return players


async def _play(stage: Stage, players: list[Player]) -> None:
    for player in players:
        for _ in range(5):
            await finish(stage, (await player.in_private.send("play")).post)
        await play_daily(player.in_private, 5)
    for first, second in list(combinations(players, 2))[::2]:
        await finish_match(stage, await challenge(first, second, length=3), 3)
    event = Event(players[:4], (await players[0].send("tournament")).post)
    await event.organiser.press("Organise", event.card)
    for player in event.players:
        await player.press("Join", event.card)
    await event.organiser.press("Start", event.card)
    for _ in range(2):
        await event.play_round()
    await (await found(players[8].in_private, players[9].in_private)).ann_wins_a_game()
    await players[8].in_private.press("💬")
    await players[8].in_private.press("Not this person again")
    await players[8].in_private.press("Never again")
    await stage.database.write(lambda tx: tx.lobby.add_walkout(b"someone", 1, stage.clock.now()))
    await stage.database.write(lambda tx: tx.touch.withdraw_links(1))
    for player in players[5:8]:  # Games against the computer are often left unfinished.
        await player.in_private.send("play")


async def _study(players: list[Player]) -> None:
    for player in (each.in_private for each in players[:3]):
        await blunder(player)
        await player.send("review")
        await player.send("puzzle")
    await players[0].in_private.send("review", file=File("club.mat", ONE_GAME))
    await players[1].in_private.send("analyze", id=RACE_ID)
    await players[2].in_private.send("learn")
    await players[0].send("quiz", id="daily on")
    quiz = (await players[0].send("quiz")).posts[-1]
    for player in players[:5]:
        await player.press(quiz.labels[0], quiz)
