import asyncio
import signal
from contextlib import closing
from functools import partial
from unittest.mock import Mock

from bots.core.match.turns import act_in_person
from bots.core.match.writer import MatchWriter
from bots.core.runtime.clock import Clock
from engine.actions import Move
from engine.position import Side
from engine.rules import legal_plays
from storage.database import Database
from tests.fakes.telegram import Slow
from tests.process.visiting import Visitor
from tests.soak.watching import is_current
from tests.support.pressing import moves
from tests.support.process import PATIENCE, Process, eventually
from tests.support.stage import match_id

OPENING_31 = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10"


async def test_sigterm_twice_still_delivers_the_board_in_hand(tmp_path, worlds, sqlite_url):
    telegram, discord = worlds
    ann = Visitor(telegram)
    async with Process(tmp_path, *worlds, DATABASE_URL=sqlite_url) as process:
        await process.ready()
        await ann.choose_quick_keyboard()
        board = await ann.send("hotseat")
        telegram.fail(Slow(0.5))
        press = telegram.press(ann.person, board, board.button(moves(board)[0]).data)
        await ann.until(lambda: telegram.toast(press) is not None)

        while process.running:
            process.signal(signal.SIGTERM)
            await asyncio.sleep(0.02)

        assert await process.exit_status() == 0
    assert "Undo" in board.labels
    assert not telegram.updates.pending
    assert not discord.gateway.sessions
    assert "Traceback" not in process.log


async def test_after_a_kill_the_same_buttons_go_on_and_an_owed_turn_is_played(
    tmp_path, worlds, sqlite_url
):
    halfway, waiting = [Visitor(world) for world in worlds], [Visitor(world) for world in worlds]
    async with Process(tmp_path, *worlds, DATABASE_URL=sqlite_url) as process:
        for visitor in halfway + waiting:
            await visitor.choose_quick_keyboard()
            await visitor.send("practice", id=OPENING_31)
        for visitor in halfway:
            await visitor.press("8/5")
        await process.kill()
        with closing(Database(sqlite_url)) as database:
            saved = [await save_a_play(database, match_id(each.board)) for each in waiting]

            await process.start()

            for visitor in halfway:
                await visitor.press(next(label for label in visitor.board.labels if "6/5" in label))
                assert "8/5 6/5" in visitor.board.text
                assert "Done" in visitor.board.labels
            for visitor, before in zip(waiting, saved, strict=True):
                await eventually(partial(shows_the_answer, visitor, database, before))


async def shows_the_answer(visitor, database, before):
    after = await database.read(lambda tx: tx.matches.get(before.id))
    answers = after.log[len(before.log) :]
    return answers and answers[0].side is Side.BLACK and is_current(visitor.board, after)


async def save_a_play(database, match_id):
    """As a process leaves it that dies between saving a turn and answering it."""
    writer = MatchWriter(database, Clock())
    writer.consequences = Mock()  # The bot's own process has to find the work.

    def work(tx):
        match = tx.matches.get(match_id)
        play = next(iter(legal_plays(match.game.turn).values()))
        return writer.save(tx, match, act_in_person(match, Move(Side.WHITE, play)))

    return await database.write(work)


async def test_a_refused_token_on_one_platform_leaves_the_other_playing(
    tmp_path, worlds, sqlite_url
):
    async with Process(tmp_path, *worlds, DATABASE_URL=sqlite_url, DISCORD_TOKEN="old") as process:
        await worlds[1].until(lambda: worlds[1].counts["me"], PATIENCE)

        assert (await Visitor(worlds[0]).send("play")).file
        assert await process.health() == {"database": True, "telegram": True, "discord": False}
    assert "ERROR barpoint: Discord refused DISCORD_TOKEN" in process.log
