from engine.position import Side
from storage.db.connecting import open_engine
from storage.schema import metadata
from tests.fakes.world import File
from tests.support.match_files import ONE_GAME
from tests.support.results import challenge, finish, finish_match, play_daily, until


async def forget(player):
    await player.send("forget")
    return await player.press("Delete my data")


def query(stage, sql):
    engine = open_engine(stage.url)
    try:
        with engine.connect() as connection:
            return connection.exec_driver_sql(sql).all()
    finally:
        engine.dispose()


def every_row(stage):
    rows = (row for table in metadata.tables for row in query(stage, f"select * from {table}"))
    return [repr(tuple(row)).lower() for row in rows]


async def test_nothing_is_deleted_without_a_yes(stage):
    ann = stage.player("Ann")
    await finish(stage, (await ann.send("play")).post)
    assert "withdrawn from any tournament" in (await ann.send("forget")).text
    await ann.press("Keep it")

    assert "games 1–0" in (await ann.send("stats")).text


async def test_running_games_are_conceded_and_the_opponents_record_stays_whole(stage):
    group = stage.world.group()
    ann, bob = stage.player("Ann", group), stage.player("Bob", group)
    await finish(stage, await challenge(ann, bob), Side.WHITE, "6x15")
    board = await challenge(ann, bob, length=3)

    assert "has been deleted" in (await forget(ann)).text

    assert "Former player resigned" in board.text
    assert "Ann" not in board.text
    record = (await bob.send("stats")).text
    assert "People: games 1–1" in record
    assert "matches 1–0" in record
    assert "Rating: 1500" in record  # Rated, but a match with no move earns nothing.
    assert b"Former player" in (await bob.send("export")).post.file.content
    assert "not finished a game" in (await ann.send("stats")).text


async def test_nothing_of_the_person_is_left_in_the_database(stage):
    group = stage.world.group()
    ann = stage.player("Annabel", group, username="Annabel_77")
    bob = stage.player("Bob", group)
    await finish_match(stage, await challenge(ann, bob, length=3), 3)
    await ann.send("review")
    await challenge(bob, ann, pace="slow")
    await ann.in_private.send("games")
    await ann.in_private.press(ann.in_private.posts[-1].labels[0])
    await ann.send("hotseat")
    await ann.in_private.send("invite")
    await play_daily(ann.in_private, 5)
    await ann.send("review", file=File("a.mat", ONE_GAME))
    await bob.send("challenge", opponent=ann.person, pace="slow")
    card = bob.posts[-1]
    await stage.passes(120)
    traces = ("annabel", ann.person.id, ann.in_private.chat.id)
    assert all(trace in "".join(every_row(stage)) for trace in traces)

    await forget(ann.in_private)
    await stage.core.updates.drop_released()  # As the adapter does every second.

    assert [row for row in every_row(stage) for trace in traces if trace in row] == []
    assert "Annabel" not in card.text
    assert card.buttons == []
    [(bobs,)] = query(stage, "select id from people")
    assert query(stage, "select distinct kind from matches") == [("people",)]
    assert query(stage, "select count(*) from reviews where sender_id is not null") == [(0,)]
    others = f"select count(*) from marks where coalesce(person_id, 0) <> {bobs}"
    assert query(stage, others) == [(2,)]  # The last press, and the day's try.
    await stage.passes(27 * 3600)
    assert query(stage, others) == [(0,)]


async def test_the_last_press_delivered_again_does_not_bring_the_person_back(telegram_stage):
    stage = telegram_stage
    deletion = await forget(stage.player("Ann"))

    stage.world.redeliver(deletion.event)
    await stage.react(stage.world, deletion.event)

    assert query(stage, "select * from people") == []


async def test_forgetting_gives_no_second_daily_try(stage):
    await until(stage, 12)
    ann = stage.player("Ann")
    board = (await ann.send("daily")).post

    for _ in range(2):
        await forget(ann)
        assert "You have had today’s try" in (await ann.send("daily")).text

    assert board.deleted or not board.buttons
    await until(stage, 0)
    assert (await ann.send("daily")).post.file
