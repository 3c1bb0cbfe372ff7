"""Nothing that a player does on their own gains them time."""

import random

import pytest

from bots.core.match.timing import is_out_of_time
from engine.position import Side
from tests.support.pressing import is_board, moves
from tests.support.rivals import (
    MINUTE,
    finish_turn,
    in_a_group,
    in_private,
    invited,
    noticed,
    waits,
)

LIMITS = {"live": 5 * MINUTE, "fast": 20 + 2 * MINUTE}


class Staller:
    """Ann, on her turn, does anything that needs no answer from Bob, short of playing."""

    def __init__(self, rivals, rng):
        self.ann, self.world, self.rng = rivals.ann, rivals.ann.world, rng
        self.shut = set()
        self.tricks = [self.fiddle] * 4 + [self.fetch, self.block, self.unblock, self.alerts_off]
        if not self.ann.chat.private:
            self.tricks += [self.remove_board, self.remove_bot]

    async def tries_something(self):
        await self.rng.choice(self.tricks)()

    def anywhere(self):
        """Herself in a chat where she can still reach the bot, if there is one."""
        open_chats = [
            each for each in (self.ann, self.ann.in_private) if each.chat not in self.shut
        ]
        return self.rng.choice(open_chats) if open_chats else None

    async def fiddle(self):
        if not ((ann := self.anywhere()) and any(map(is_board, ann.posts))):
            return
        board = ann.board
        harmless = ("roll", "undo", "back", "keys", "private", "talk")
        others = [button.label for button in board.buttons if button.data.startswith(harmless)]
        if labels := moves(board)[:2] + others:
            await ann.press(self.rng.choice(labels), board)

    async def fetch(self):
        if ann := self.anywhere():
            await ann.send("games")
            if ann.posts and "1. Bob" in ann.posts[-1].labels:
                await ann.press("1. Bob")

    async def alerts_off(self):
        if ann := self.anywhere():
            await ann.prefer(alerts="off")

    async def block(self):
        await self._shut(self.ann.in_private.chat)

    async def unblock(self):
        if (chat := self.ann.in_private.chat) in self.shut:
            self.shut.remove(chat)
            self.world.let_in(chat)

    async def remove_bot(self):
        await self._shut(self.ann.chat)

    async def remove_board(self):
        if self.ann.chat not in self.shut:
            await self.ann.send("admin")
            await self.ann.press("Remove a board")
            if "Remove 1" in self.ann.posts[-1].labels:
                await self.ann.press("Remove 1")

    async def _shut(self, chat):
        if chat not in self.shut:
            self.shut.add(chat)
            self.world.shut_out(chat)
            if self.world.name == "discord":
                self.world.expire_tokens()


async def has_run_out(rivals):
    match = await rivals.match()
    return is_out_of_time(match, Side.WHITE) or match.ending.forfeited_by is Side.WHITE


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    ("seated", "pace"), [(in_private, "live"), (in_private, "fast"), (in_a_group, "live")]
)
async def test_nothing_that_a_player_does_alone_gains_them_time(stage, seated, pace, seed):
    rng, rivals = random.Random(f"{seed}:{pace}:{stage.world.name}"), await seated(stage, pace=pace)
    await rivals.bob.in_private.send("help")
    await rivals.arrange(dice=None if seed % 2 else (3, 1))
    staller = Staller(rivals, rng)
    # Presses come thickest around the start and the end, where they could put off a look.
    steps = [0.7] * 4 + [(LIMITS[pace] - 3) / 6] * 6 + [0.7] * 6
    # That is 4 s too long, as a clock starts at the first look, 2 s into the turn.

    for seconds in steps:
        await staller.tries_something()
        await stage.passes(seconds)

    assert await has_run_out(rivals)


async def test_a_move_and_undo_every_second_do_not_keep_the_clock_from_starting(telegram_stage):
    ann, _bob, _board = rivals = await in_private(telegram_stage, pace="live")

    for label in ("8/5 6/5", "Undo") * 2:
        await ann.press(label, ann.board)
        await telegram_stage.passes(1)
    await telegram_stage.passes(5 * MINUTE)

    assert await has_run_out(rivals)


async def test_rolling_by_hand_brings_no_second_five_minutes(telegram_stage):
    ann, _bob, _board = rivals = await in_private(telegram_stage, pace="live")
    await rivals.arrange(dice=None)
    await waits(telegram_stage, 4 * MINUTE)

    await ann.press("Roll")
    await waits(telegram_stage, MINUTE)

    assert await has_run_out(rivals)


async def test_timing_out_on_the_first_move_cannot_be_called_off(stage):
    ann, bob = stage.player("Ann"), stage.player("Bob")
    rivals = await invited(ann, bob, pace="live")
    late, waiting = (ann, bob) if (await rivals.match()).game.on_roll is Side.WHITE else (bob, ann)
    menu = (await late.send("resign")).post
    await waits(stage, 5 * MINUTE)

    assert "too late" in (await late.press("Call it off", menu)).toast
    await waiting.press("Claim")

    assert (await rivals.tally(late)).games == (0, 1)


@pytest.mark.parametrize("trick", [Staller.remove_board, Staller.remove_bot])
async def test_an_admin_who_blocks_the_bot_and_hides_the_board_is_still_late(
    telegram_stage, trick, rng
):
    _ann, bob, _board = rivals = await in_a_group(telegram_stage)
    await bob.in_private.send("help")
    await waits(telegram_stage, 5 * MINUTE - 20)
    staller = Staller(rivals, rng)

    await staller.block()
    await trick(staller)
    await noticed(telegram_stage, lambda: any(map(is_board, bob.in_private.posts)))
    await waits(telegram_stage, 20)

    assert "Claim" in bob.in_private.board.labels


async def test_an_admin_who_removes_the_bot_cannot_win_on_time_against_someone_untold(
    telegram_stage,
):
    ann, _bob, _board = await in_a_group(telegram_stage)
    await ann.in_private.send("help")
    await finish_turn(ann)
    await waits(telegram_stage, MINUTE)

    ann.world.shut_out(ann.chat)
    await noticed(telegram_stage, lambda: any(map(is_board, ann.in_private.posts)))
    await waits(telegram_stage, 60 * MINUTE)

    assert "Claim" not in ann.in_private.board.labels
