from tests.support.pressing import is_board
from tests.support.rivals import DAY, MINUTE, challenged, club, finish_turn, in_a_group, waits


async def remove_board(admin):
    await admin.send("admin")
    await admin.press("Remove a board")
    return await admin.press("Remove 1")


async def open_private_chats(*players):
    for player in players:
        await player.in_private.send("help")


async def test_only_admins_get_the_menu(stage):
    ann, bob = club(stage, "Ann", "Bob")

    assert "Only this chat’s admins" in (await bob.send("admin")).text
    assert "That is for groups" in (await ann.in_private.send("admin")).text
    assert "Remove a board" in (await ann.send("admin")).post.labels


async def test_an_admins_menu_is_no_use_to_others(telegram_stage):
    ann, bob = club(telegram_stage, "Ann", "Bob")
    await ann.send("admin")

    assert "Only this chat’s admins" in (await bob.press("Keep games to here")).toast


async def test_games_can_be_kept_to_a_channel(discord_stage):
    ann, bob = club(discord_stage, "Ann", "Bob")
    general = ann.world.channel(beside=ann.chat)
    card = (await bob.at(general).send("challenge")).post
    await ann.send("admin")
    await ann.press("Keep games to here")

    for command in ("play", "challenge", "hotseat"):
        assert "keep games to one channel" in (await bob.at(general).send(command)).text
    assert "keep games to one channel" in (await ann.press("Accept", card)).toast
    assert is_board((await bob.send("play")).post)

    await ann.press("Allow games anywhere")
    await ann.press("Accept", card)
    assert is_board(card)


async def test_games_can_be_kept_to_a_topic(telegram_stage):
    ann, bob = club(telegram_stage, "Ann", "Bob")
    games, news = (ann.world.topic(ann.chat, ann.person) for _ in range(2))
    await ann.send("admin", thread=games)
    await ann.press("Keep games to here")

    for thread in (news, ""):
        refusal = (await bob.send("play", thread=thread)).post
        assert (refusal.thread, "keep games to one" in refusal.text) == (thread, True)
    assert (await bob.send("play", thread=games)).post.file


async def test_a_removed_board_goes_on_in_private(stage):
    ann, bob, board = await in_a_group(stage)
    await open_private_chats(ann, bob)
    await ann.press("8/5 6/5", board)

    await remove_board(ann)

    assert board.deleted
    assert "The game goes on in private" in bob.posts[-1].text
    await ann.in_private.press("Done")
    assert "Your turn" in bob.in_private.board.text


async def test_an_admin_buys_no_time_by_removing_their_own_board(stage):
    ann, bob, _board = rivals = await in_a_group(stage)
    await open_private_chats(ann, bob)
    await waits(stage, 4 * MINUTE)

    await remove_board(ann)
    await waits(stage, MINUTE)
    await bob.in_private.press("Claim")

    assert (await rivals.tally(ann)).games == (0, 1)


async def test_an_admin_cannot_win_on_time_by_hiding_the_board(telegram_stage):
    ann, bob, _board = await in_a_group(telegram_stage)
    await open_private_chats(ann)
    await finish_turn(ann)
    await waits(telegram_stage, MINUTE)

    await remove_board(ann)
    await waits(telegram_stage, DAY)
    link = bob.posts[-1].button("Open my board").url
    await bob.in_private.send("start", payload=link.partition("start=")[2])
    await waits(telegram_stage, 10 * MINUTE)

    assert "Claim" not in ann.in_private.board.labels
    assert "Your turn" in bob.in_private.board.text


async def test_a_removed_game_against_the_computer_goes_on_in_private(stage):
    ann, bob = club(stage, "Ann", "Bob")
    await open_private_chats(bob)
    board = (await bob.send("play")).post
    labels = board.labels

    await remove_board(ann)

    assert board.deleted
    assert bob.in_private.board.labels == labels


async def test_an_admin_cannot_touch_a_board_in_another_chat(telegram_stage):
    (ann,) = club(telegram_stage, "Ann")
    rivals = await challenged(*club(telegram_stage, "Bob", "Cy"))

    await ann.send("admin", text=f"boards {rivals.id}")

    assert not rivals.board.deleted


async def test_an_anonymous_admin_is_obeyed_though_telegram_hides_who_it_is(telegram_stage):
    ann, bob = club(telegram_stage, "Ann", "Bob")
    ann.chat.anonymous = [ann.person]

    menu = (await ann.send("admin", speaking_as=ann.chat)).post
    assert "send: /admin quiet on" in (await ann.press("Keep boards in private", menu)).toast
    menu = (await ann.send("admin", set="quiet on", speaking_as=ann.chat)).post
    assert "Keep boards in private" not in menu.labels

    ann.chat.bot_is_admin = True
    assert "Only this chat’s admins" in (await bob.press("Remove a board", menu)).toast
    assert (await ann.press("Remove a board", menu)).post is menu

    await ann.send("admin", set="language ru", speaking_as=ann.chat)
    assert "Настройки" in (await ann.send("admin", speaking_as=ann.chat)).text


async def test_a_channel_that_speaks_in_a_group_is_no_admin_of_it(telegram_stage):
    _ann, bob = club(telegram_stage, "Ann", "Bob")

    await bob.send("admin", set="quiet on", speaking_as=bob.world.group(kind="channel"))

    assert "Only this chat’s admins" in (await bob.press("Continue as myself")).toast


async def test_someone_anonymous_goes_on_to_play_by_a_button(telegram_stage):
    ann, bob = club(telegram_stage, "Ann", "Bob")

    await ann.send("challenge", opponent=bob.person, length=3, speaking_as=ann.chat)
    card = (await ann.press("Continue as myself")).post
    await bob.press("Accept", card)
    match = await telegram_stage.match(card)
    assert (match.white.name, match.game.score.length) == ("Ann", 3)
