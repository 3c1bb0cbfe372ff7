from dataclasses import replace

import pytest

from bots.core.ports import Address, Answer, Command, Key, Place, Press, TryAgain, User
from tests.fakes.telegram import BOT, Failure
from tests.fakes.telegram_chats import user_json
from tests.fakes.world import File
from tests.telegram.recording import eventually, picture, text

MATCH = File("match.mat", b" 5 point match\r\n\xff")


@pytest.fixture
def heard(world, core, adapter):
    """Everything that the core was handed, once Telegram has no update left."""

    async def heard():
        await world.until(lambda: not world.updates.pending)
        return core.events

    return heard


async def board_in(chat, adapter, thread=""):
    place = Place("telegram", chat.id, chat.private, thread)
    await adapter.send(Address(place), text("Go", keys=((Key("A", "a"),),), attachment=picture()))
    return chat.posts[-1]


async def test_a_command_carries_its_sender_place_and_arguments(world, heard, ann):
    event = world.command(ann, world.private(ann), "play", level="hard", length=5)

    assert await heard() == [
        Command(
            f"{ann.id}:{event.message['message_id']}",
            User(ann.id, "Ann", "ann_a", "pt-br"),
            Place("telegram", ann.id, private=True),
            "play",
            "hard 5",
        )
    ]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("/PLAY@Barpoint_Bot  Hard", [("play", "Hard")]),
        ("/move\n13/7 8/7", [("move", "13/7 8/7")]),
        ("/play\u00a0hard", [("play", "hard")]),
        ("/play", [("play", "")]),
        ("/play@other_bot", []),
        ("/play@barpoint_bot2", []),
        ("13/7 8/7", []),
        ("try /play", []),
        ("/r/backgammon", []),
        ("@barpoint_bot hello", []),
    ],
)
async def test_a_group_hands_over_our_commands_and_nothing_else(world, heard, ann, typed, expected):
    world.say(ann, world.group(), typed)

    assert [(event.name, event.arguments) for event in await heard()] == expected


async def test_all_that_a_person_sends_counts_in_a_private_chat(world, heard, ann):
    world.say(ann, world.private(ann), "13/7 8/7")
    world.say(ann, world.private(ann), "", file=MATCH)
    world.say(ann, world.private(ann), "", dice={"emoji": "🎲", "value": 6})
    world.say(ann, world.private(ann), "/play@other_bot")
    world.say(ann, world.group(), "", file=MATCH)
    world.say(ann, world.private(ann), "", write_access_allowed={})

    move, file, dice = await heard()

    assert (move.name, move.arguments, move.upload) == ("", "13/7 8/7", None)
    assert (file.name, file.upload.name) == ("", "match.mat")
    assert (dice.name, dice.arguments, dice.upload) == ("", "", None)


async def test_forwards_bots_and_our_own_inline_cards_give_no_commands(world, heard, ann):
    group, origin = world.group(), {"type": "hidden_user", "date": 1, "sender_user_name": "X"}
    world.say(ann, group, "/resign", forward_origin=origin)
    world.say(world.person("Spam", is_bot=True), group, "/play")
    world.say(ann, world.private(ann), "Ann wants to play", via_bot=user_json(BOT))

    assert await heard() == []


async def test_an_edited_message_bears_the_id_of_the_original(world, heard, ann):
    world.edit(world.say(ann, world.private(ann), "/paly"), "/play hard")

    typo, mended = await heard()

    assert not typo.edited
    assert mended == replace(typo, name="play", arguments="hard", edited=True)


async def test_a_late_edit_or_one_without_words_is_no_command(world, heard, ann):
    old = world.say(ann, world.private(ann), "/paly", date=1)
    here = world.say(ann, world.private(ann), "", location={"latitude": 1.0, "longitude": 1.0})

    world.edit(old, "/play")
    world.inject(edited_message=here.message | {"edit_date": here.message["date"] + 1})

    assert [event.edited for event in await heard()] == [False, False]


async def test_a_file_comes_with_its_caption_or_with_a_reply_to_it(world, heard, ann):
    group = world.group()
    world.command(ann, group, "review", file=MATCH)
    world.command(ann, group, "review", reply_to=world.say(ann, group, "", file=MATCH))

    uploads = [event.upload for event in await heard()]

    assert [(upload.size, await upload.read()) for upload in uploads] == [(17, MATCH.content)] * 2
    world.fail(Failure(), "getFile")
    with pytest.raises(TryAgain):
        await uploads[0].read()


async def test_someone_is_named_by_mention_by_name_or_by_reply(world, heard, ann):
    group, bob = world.group(), world.person("😀 Bob B")
    greeting = world.say(bob, group, "hello")
    world.say(bob, group, "/challenge 😀 @Ann_a 5 slow", reply_to=greeting)
    world.command(ann, group, "challenge", opponent=bob, length=3)
    world.command(ann, group, "challenge", reply_to=greeting)
    world.command(ann, group, "challenge", opponent=BOT)

    assert [(event.named, event.arguments) for event in await heard()] == [
        (User("", "@Ann_a", "Ann_a"), "😀 5 slow"),
        (User(bob.id, bob.name, language="en"), "3"),
        (User(bob.id, bob.name, language="en"), ""),
        (User(BOT.id, "Barpoint", "barpoint_bot", is_bot=True), ""),
    ]


async def test_only_the_first_mention_is_taken_out_of_the_arguments(world, heard, ann):
    group = world.group()
    world.say(ann, group, "/challenge @bob_b @cat_c 5")
    world.command(ann, group, "challenge", reply_to=world.say(ann, group, "hello"))

    assert [(e.named.username, e.mentioned, e.arguments) for e in await heard()] == [
        ("bob_b", True, "@cat_c 5"),
        ("ann_a", False, ""),
    ]


async def test_a_reply_to_a_board_points_at_it_and_is_no_topic(world, adapter, heard, ann):
    group = world.group()
    board = await board_in(group, adapter)
    world.command(ann, group, "resign", reply_to=board)
    world.command(ann, group, "resign", reply_to=world.say(ann, group, "hello"))

    assert [(e.replied_to, e.place.thread) for e in await heard()] == [(board.id, ""), (None, "")]


async def test_speaking_in_a_topic_does_not_name_its_creator(world, heard, ann):
    group = world.group()
    topic = world.topic(group, creator=world.person("Bob"))
    world.command(ann, group, "challenge", thread=topic)

    assert [(event.named, event.place.thread) for event in await heard()] == [(None, topic)]


async def test_what_is_said_in_a_channels_comments_is_answered_there(world, adapter, heard, ann):
    group, bob = world.group(), world.person("Bob")
    thread = world.comments(group)
    world.command(ann, group, "play", thread=thread)
    world.command(ann, group, "challenge", reply_to=world.say(bob, group, "hi", thread=thread))
    places = [event.place for event in await heard()]

    for place in places:
        board = await adapter.send(Address(place), text("Board", attachment=picture()))
        await adapter.send(Address(place, reply_to=board), text("Your turn"))
        world.press(ann, group.posts[-2], "a")

    assert [post.thread for post in group.posts] == [thread] * 4
    assert [press.place for press in (await heard())[2:]] == places
    assert adapter.message_link(places[0], "9").endswith(f"/{group.id[4:].lstrip('0')}/9")


async def test_a_stand_in_is_anonymous_and_bears_the_id_of_its_chat(world, heard, ann):
    group, channel = world.group(), world.group(kind="channel")
    world.command(ann, group, "admin", speaking_as=group)
    world.command(ann, group, "admin", speaking_as=channel)
    world.command(ann, channel, "admin")
    world.say(ann, group, "/admin", speaking_as=channel, is_automatic_forward=True)

    assert [(event.place.chat, event.sender) for event in await heard()] == [
        (group.id, User(group.id, "The Club", anonymous=True)),
        (group.id, User(channel.id, "The Club", anonymous=True)),
        (channel.id, User(channel.id, "The Club", anonymous=True)),
    ]


async def test_a_press_gets_the_cores_answer(world, adapter, core, ann):
    group = world.group()
    topic = world.topic(group, ann)
    board = await board_in(group, adapter, topic)
    core.answer = Answer("Not your turn", alert=True)

    event = world.press(ann, board, "a")

    assert await world.until(lambda: world.toast(event)) == "Not your turn"
    assert event.alert
    sender, place = User(ann.id, "Ann", "ann_a", "pt-br"), Place("telegram", group.id, False, topic)
    assert core.events == [
        Press(event.update["callback_query"]["id"], sender, place, board.id, "a")
    ]


async def test_an_answer_can_open_the_private_chat(world, adapter, core, ann):
    core.answer = Answer("In private", url=adapter.start_link("review-7"))

    event = world.press(ann, await board_in(world.group(), adapter), "a")

    assert await world.until(lambda: event.url) == "https://t.me/barpoint_bot?start=review-7"


async def test_a_late_press_on_a_lost_message_is_still_handled(world, adapter, heard, ann):
    board = await board_in(world.group(), adapter)
    world.delete(board)
    world.press(ann, board, "a").expired = True

    assert [(event.message, event.data) for event in await heard()] == [(board.id, "a")]


async def test_a_receipt_is_dropped_and_only_private_chats_are_tidied(world, core, heard, ann):
    core.answer = Answer("Played", tidy=True)
    world.command(ann, world.group(), "move", play="13/7")
    typed = world.say(ann, world.private(ann), "13/7")

    await world.until(lambda: typed.deleted)

    assert [call.chat for call in world.calls("deleteMessage", "sendMessage")] == [ann.id]


async def test_either_notice_of_a_migration_moves_the_chat(world, adapter, core):
    group = world.group(kind="group")

    new = world.migrate(group)

    await eventually(lambda: len(core.moved) == 2)
    assert set(core.moved) == {(Place("telegram", group.id), new.id)}


async def test_a_block_or_a_kick_closes_the_chat_and_a_return_does_not(world, core, heard, ann):
    group = world.group()
    world.shut_out(world.private(ann))
    world.shut_out(group)
    world.let_in(group)

    await heard()

    assert core.closed == [Place("telegram", ann.id, private=True), Place("telegram", group.id)]


async def test_being_added_to_a_group_is_told_in_the_adders_language(world, core, heard, ann):
    group = world.group()
    for chat in (world.private(ann), world.group(kind="channel"), group):
        world.let_in(chat, by=ann)

    await heard()

    assert core.joined == [(Place("telegram", group.id), "pt-br")]


async def test_an_unreadable_update_stops_nothing(world, heard, ann):
    world.inject(message={"text": "/play"})
    world.command(ann, world.private(ann), "help")

    assert [event.name for event in await heard()] == ["help"]
