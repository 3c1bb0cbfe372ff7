"""Nothing of a tournament is lost, or counted twice."""

import asyncio
from contextlib import closing
from functools import partial

from bots.core.app import Barpoint
from bots.core.clubs.tournaments import running
from bots.core.clubs.tournaments.saving import store
from bots.core.match.turns import concede
from engine.position import Side
from storage.database import Database
from storage.db.connecting import StorageError
from storage.queries.tournaments import Tournaments
from tests.support.tournaments import begun, both_ready, page, signed_up


async def test_what_a_kill_kept_from_being_sent_is_sent_after_it(telegram_stage, monkeypatch):
    event = await signed_up(telegram_stage, 4)
    monkeypatch.setattr(telegram_stage.core.services.live, "deliver", lambda *row: None)
    await event.organiser.press("Start", event.card)
    assert event.card.file is None

    await telegram_stage.restart()

    assert event.card.file and event.said.count("The tournament has begun") == 1
    assert all("Ready" in page(player).labels for player in event.players)
    assert await telegram_stage.sweep() == []


async def test_a_deleted_card_is_posted_again(stage):
    event = await begun(stage, 3)
    stage.world.delete(event.card)

    await event.play_round()

    assert ["Final: " in post.text for post in event.organiser.posts if post.file] == [True]


async def test_a_tournament_follows_its_group_to_a_new_id(telegram_stage):
    event = await begun(telegram_stage, 3, group={"kind": "group"})

    new = telegram_stage.world.migrate(event.group)
    await event.organiser.at(new).send("top")  # Handled after the news of the move.
    await event.play_round()
    await event.play_round()

    assert "wins the tournament" in new.posts[-1].text
    assert [post for post in new.posts if post.file]


async def test_results_in_two_processes_at_once_advance_a_swiss_once(telegram_stage):
    stage = telegram_stage
    event = await begun(stage, 4, format="swiss")
    matches = []
    for white, black in await event.couples():
        await both_ready(white, black)
        matches.append((await stage.match(white.board)).id)

    def resign(writer, tx, match):
        if not match.finished:
            writer.save(tx, match, concede(match, Side.BLACK))

    with closing(Database(stage.url)) as database:
        other = Barpoint(database, [], stage.clock)
        writers = stage.core.services.writer, other.services.writer
        await asyncio.gather(
            *(
                writer.change(match, partial(resign, writer))
                for writer, order in zip(writers, (matches, matches[::-1]), strict=True)
                for match in order
            )
        )
        await other.close()
    await stage.sweep()

    assert [pairing.round for pairing in (await event.stored()).undecided] == [2, 2]
    assert (event.said.count("who resigned"), event.said.count("Round 2 has begun")) == (2, 1)


async def test_a_result_that_cannot_advance_its_tournament_is_not_recorded(
    telegram_stage, monkeypatch
):
    event = await begun(telegram_stage, 3)
    ((white, black),) = await event.couples()
    await both_ready(white, black)

    def fail(*_arguments):
        raise StorageError("The disk is full.")

    await black.send("resign")
    with monkeypatch.context() as failing:
        failing.setattr(Tournaments, "update", fail)
        refused = await black.press("Resign the whole match")

    assert "could not be saved" in refused.text
    assert not (await telegram_stage.match(white.board)).finished
    await black.press("Resign the whole match")
    assert event.said.count(" beat ") == 1


async def test_a_tournament_whose_channel_is_gone_moves_to_where_it_is_asked_for(discord_stage):
    event = await begun(discord_stage, 3)
    elsewhere = discord_stage.world.channel(event.group)
    event.group.closed = True
    discord_stage.world.expire_tokens()
    await event.play_round()

    await event.organiser.at(elsewhere).send("tournament")
    await event.play_round()

    assert "wins the tournament" in elsewhere.posts[-1].text


async def test_a_slow_round_starts_in_short_transactions_that_outlast_a_kill(
    telegram_stage, monkeypatch
):
    event = await signed_up(telegram_stage, 12, format="swiss", pace="slow")
    steps = []

    def two_steps_only(*arguments):
        if len(steps) == 2:
            raise StorageError("The process was killed.")
        steps.append(store(*arguments))
        return steps[-1]

    with monkeypatch.context() as dying:
        dying.setattr(running, "store", two_steps_only)
        await event.organiser.press("Start", event.card)
    assert sum(each.playing for each in (await event.stored()).undecided) == 2
    await telegram_stage.restart()

    assert [each.playing for each in (await event.stored()).undecided] == [True] * 6


async def test_a_ready_reads_only_the_pairings_of_its_own_division(telegram_stage, monkeypatch):
    event = await begun(telegram_stage, 12, format="league")
    read, get = [], Tournaments.get

    def counting(*arguments, **options):
        read.append(found := get(*arguments, **options))
        return found

    monkeypatch.setattr(Tournaments, "get", counting)
    await both_ready(event.players[0])

    assert max(len(each.pairings) for each in read) == 15
