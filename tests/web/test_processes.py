"""Two real processes on PostgreSQL, each with one player's page."""

import asyncio
import re
from contextlib import AsyncExitStack, closing

from storage.database import Database
from tests.fakes.discord import DiscordWorld
from tests.fakes.telegram import TelegramWorld
from tests.support.pressing import is_board
from tests.support.process import PATIENCE, eventually, sharing
from tests.support.rivals import in_private
from tests.support.stage import match_id
from tests.support.touch import Socket, link_of

PUBLIC = "https://bot.example"


async def test_two_processes_serve_the_two_players_of_a_game(postgres, tmp_path, session, rng):
    telegram, discord = TelegramWorld(), DiscordWorld()
    async with AsyncExitStack() as stack:
        for world in (telegram, discord):
            await world.start()
            stack.push_async_callback(world.stop)
        url = postgres.new_database()
        processes = sharing(tmp_path, url, telegram, discord, BARPOINT_PUBLIC_URL=PUBLIC)
        for process in processes:
            await stack.enter_async_context(process)
        for process in processes:
            await process.ready()
        ann, bob = people = telegram.person("Ann"), telegram.person("Bob")
        chat = telegram.private(ann)
        telegram.command(ann, chat, "invite")
        card = await telegram.until(lambda: chat.posts and chat.posts[0], PATIENCE)
        code = re.search(r"/join (\w+)", card.text)[1]
        telegram.command(bob, telegram.private(bob), "join", code=code)
        await telegram.until(lambda: any(map(is_board, chat.posts)), PATIENCE)
        game = str(match_id(next(filter(is_board, chat.posts))))

        pages = [
            await Socket.open(
                session, PUBLIC, server=each.url(""), launched=telegram.init_data(who, game)
            )
            for each, who in zip(processes, people, strict=True)
        ]
        pages.sort(key=lambda page: not page.shown["tree"])
        for page in 2 * pages:
            await page.play_turn(rng)

        await pages[0].until(lambda: pages[0].shown["turn"] == pages[1].shown["turn"])
        assert pages[0].shown["position"] == pages[1].shown["position"]
        assert [await process.terminate() for process in processes] == [0, 0]
        await pages[0].until(lambda: "reconnect" in pages[0].last)
    assert not any("ERROR" in process.log or "hash=" in process.log for process in processes)


async def test_a_notice_is_heard_again_after_the_database_restarts(postgres):
    with closing(Database(postgres.new_database())) as database:
        heard = []
        listening = asyncio.create_task(
            database.broadcasts.listen(lambda *each: heard.append(each))
        )

        async def is_heard(version):
            await database.note(lambda tx: tx.touch.announce(7, version))
            return (7, version) in heard

        await eventually(lambda: is_heard(1))
        await asyncio.to_thread(postgres.restart)
        await eventually(lambda: is_heard(2))
        listening.cancel()


async def test_another_process_hears_of_a_change_without_polling(
    postgres, open_site, visit, session, monkeypatch
):
    monkeypatch.setattr("bots.core.touch.pages._POLL_SECONDS", 3600)
    url = postgres.new_database()
    site, other = await open_site("discord", url=url), await open_site("telegram", url=url)
    rivals = await in_private(site)
    ann = await visit(rivals.ann)
    bob = await Socket.open(
        session, await link_of(rivals.bob), server=other.address, origin=other.address
    )
    await ann.order("say:luck")

    async def is_heard():  # Again and again, since the listener may not have connected yet.
        await ann.order("mute:0")
        await bob.order("ping")
        return bob.shown["talk"]

    assert await eventually(is_heard) == ["💬 Ann: Good luck!"]
