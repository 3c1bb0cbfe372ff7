import asyncio

import pytest

from storage.db import connecting
from tests.fakes.discord import DiscordWorld
from tests.fakes.telegram import TelegramWorld
from tests.support.pressing import moves
from tests.support.raw_sql import write_lock
from tests.support.stage import match_id

UNSAVED = "could not be saved"


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(connecting, "_PATIENCE_SECONDS", 0.05)


async def test_a_press_that_cannot_be_saved_is_refused_and_works_later(stage):
    ann = stage.player("Ann")
    board = (await ann.send("hotseat")).post
    before, shown, label = await stage.match(board), board.text, moves(board)[0]

    with write_lock(stage.url):
        refused = await ann.press(label)

    assert UNSAVED in refused.toast
    assert (await stage.match(board), board.text) == (before, shown)
    await ann.press(label)
    assert (await stage.match(board)).draft.frame == 1


@pytest.mark.parametrize("backend", ["postgres"])
@pytest.mark.parametrize("world", [TelegramWorld, DiscordWorld])
async def test_players_are_told_while_the_server_is_down(open_stage, postgres, world):
    stage = await open_stage(world())
    ann = stage.player("Ann")
    board = (await ann.send("hotseat")).post
    before = await stage.match(board)

    postgres.stop()
    try:
        pressed, commanded = await ann.press(moves(board)[0]), await ann.send("play")
        health = await stage.core.health()
    finally:
        await asyncio.to_thread(postgres.start)

    assert UNSAVED in pressed.toast
    assert UNSAVED in commanded.text
    assert not health["database"]
    assert await stage.database.read(lambda tx: tx.matches.get(match_id(board))) == before
