"""Cards are kept current as boards are, whatever happens to their messages."""

from dataclasses import replace

from bots.core.features import FEATURES
from bots.core.ports import Place
from tests.support.raw_sql import sql
from tests.support.rivals import DAY, MINUTE, club, finish_turn, in_private, waits
from tests.support.tournaments import Event, begun, page


async def lose_history(stage, *players):
    """As the local chat does when it restarts."""
    for chat in {player.chat.id: player.chat for player in players}.values():
        for post in list(chat.posts):
            stage.world.delete(post)
        await stage.core.repost(Place(stage.world.name, chat.id))
    await stage.settle()


async def test_a_tournament_can_be_played_on_after_its_chats_lose_their_history(stage):
    event = await begun(stage, 4)

    await lose_history(stage, event.organiser, *(each.in_private for each in event.players))

    assert [post.labels for post in event.organiser.posts] == [event.card.labels]
    assert all("Ready" in page(player).labels for player in event.players)


async def test_a_search_for_an_opponent_keeps_its_ready_button(stage):
    players = stage.player("Ann"), stage.player("Bob")
    for player in players:
        await player.send("find")

    await lose_history(stage, *players)
    for player in players:
        await player.press("Ready")

    assert all(player.board for player in players)


async def in_a_topic(stage):
    """A tournament of three that is under way in a forum topic, and that topic's id."""
    ann, *_others = players = club(stage, "Ann", "Bob", "Cat")
    topic = stage.world.topic(ann.chat, ann.person)
    event = Event(players, (await ann.send("tournament", thread=topic)).post)
    for player in players:
        player.in_private.chat.started = True
        await player.press("Join", event.card)
    await ann.press("Start", event.card)
    return event, topic


async def test_results_go_to_the_main_topic_once_their_own_is_deleted(telegram_stage):
    event, topic = await in_a_topic(telegram_stage)
    del event.group.topics[topic]
    for post in list(event.group.posts):
        telegram_stage.world.delete(post)

    await event.play_round()
    await event.play_round()

    assert "wins the tournament" in event.said
    assert [post.thread for post in event.organiser.posts if post.file] == [""]


async def test_a_card_asked_for_in_another_topic_is_kept_current(telegram_stage):
    event, _topic = await in_a_topic(telegram_stage)
    other = (await event.organiser.send("tournament")).post

    await event.play_round()
    await event.play_round()

    assert other is not event.card and "wins the tournament" in other.text


async def test_a_card_that_cannot_be_drawn_is_put_off_and_comes_later(
    telegram_stage, monkeypatch, caplog
):
    ann = telegram_stage.player("Ann")
    with monkeypatch.context() as patch:
        patch.setitem(FEATURES.topics, "seek", replace(FEATURES.topics["seek"], draw=None))
        await ann.send("find")
        await telegram_stage.passes(10)
        await telegram_stage.passes(10)
    assert caplog.text.count("could not be sent") == 1
    caplog.clear()

    (card,) = await telegram_stage.passes(5 * MINUTE)

    assert "Looking for an opponent" in card.text


async def killed_before_tidying(stage, monkeypatch, act):
    """The platform never hears of the deletions that follow from `act`, and the bot restarts."""
    with monkeypatch.context() as patch:
        patch.setattr(stage.core.services.removals, "deliver", lambda removal: None)
        await act()
    await stage.restart()


async def test_a_card_that_was_posted_anew_is_there_once_after_a_kill(stage, monkeypatch):
    event = await begun(stage, 3)

    await killed_before_tidying(stage, monkeypatch, lambda: event.organiser.send("tournament"))

    assert event.card.deleted
    assert [post.labels for post in event.organiser.posts].count(event.card.labels) == 1
    assert sql(stage.url, "SELECT * FROM removals") == []


async def test_a_board_that_was_posted_anew_is_there_once_after_a_kill(stage, monkeypatch):
    ann, _bob, _board = await in_private(stage)
    old = ann.board

    await killed_before_tidying(stage, monkeypatch, lambda: ann.send("board"))

    assert old.deleted and not ann.board.deleted


async def test_an_alert_goes_with_the_move_even_after_a_kill(stage, monkeypatch):
    ann, _bob, _board = await in_private(stage, pace="live")
    (alert,) = await waits(stage, 2 * MINUTE)

    await killed_before_tidying(stage, monkeypatch, lambda: finish_turn(ann))

    assert "It is your turn" in alert.text and alert.deleted


async def test_a_removal_that_meets_a_bug_is_not_tried_again(telegram_stage, monkeypatch, caplog):
    ann, _bob, _board = await in_private(telegram_stage)
    monkeypatch.setattr(telegram_stage.adapters[0], "remove", None)

    await ann.send("board")
    await telegram_stage.passes(10)

    assert caplog.text.count("could not be sent") == 1
    caplog.clear()


async def test_a_removal_is_forgotten_after_a_day_without_its_platform(telegram_stage):
    place, now = Place("discord", "1"), telegram_stage.clock.now()
    await telegram_stage.database.write(lambda tx: tx.removals.add(place, "", "2", now))

    await telegram_stage.passes(DAY - MINUTE)
    assert sql(telegram_stage.url, "SELECT message FROM removals") == [("2",)]
    await telegram_stage.passes(MINUTE)
    assert sql(telegram_stage.url, "SELECT message FROM removals") == []
