import pytest
from sqlalchemy import update

from storage.schema.games import people
from tests.support.pressing import is_move, moves
from tests.support.results import finish

pytestmark = pytest.mark.usefixtures("as_newcomers")


async def keyboard_of_a_new_game(player):
    board = (await player.send("play")).post
    if "Roll" in board.labels:
        await player.press("Roll", board)
    (kind,) = {"quick" if is_move(label) else "classic" for label in moves(board)}
    return kind


async def test_a_newcomer_starts_on_the_classic_keyboard_and_is_offered_the_quick_one(stage):
    ann = stage.player("Ann")
    await ann.prefer(theme="night")
    assert await keyboard_of_a_new_game(ann) == "classic"
    board = ann.board

    await finish(stage, board)
    assert "The quick keyboard" in board.text
    await ann.press("⌨ Quick", board)

    assert "The quick keyboard" not in board.text
    assert await keyboard_of_a_new_game(ann) == "quick"


async def test_a_newcomer_who_chose_a_keyboard_gets_it_and_no_offer(stage):
    ann, bob = stage.player("Ann"), stage.player("Bob")
    await ann.prefer(keyboard="quick")
    await bob.prefer(keyboard="classic")

    assert await keyboard_of_a_new_game(ann) == "quick"
    await finish(stage, (await bob.send("play")).post)
    assert "⌨ Quick" not in bob.board.labels


async def test_a_first_game_in_a_group_is_on_the_quick_keyboard_which_then_stays(stage):
    ann = stage.player("Ann", stage.world.group())

    assert await keyboard_of_a_new_game(ann) == "quick"
    assert await keyboard_of_a_new_game(ann.in_private) == "quick"


@pytest.mark.parametrize(("stored", "kind"), [('{"keyboard":"quick"}', "quick"), ("{}", "classic")])
async def test_settings_saved_by_the_first_release_count_as_chosen(telegram_stage, stored, kind):
    ann = telegram_stage.player("Ann")
    await ann.send("start")
    statement = update(people).values(preferences=stored)
    await telegram_stage.database.write(lambda tx: tx.people._connection.execute(statement))

    assert await keyboard_of_a_new_game(ann) == kind


async def test_someone_who_has_played_keeps_the_keyboard_that_they_had(stage):
    ann = stage.player("Ann", stage.world.group())
    await finish(stage, (await ann.send("play")).post)

    assert await keyboard_of_a_new_game(ann.in_private) == "quick"


async def test_the_welcome_is_short_and_changes_once_a_game_is_finished(stage):
    ann = stage.player("Ann")
    first = (await ann.send("start")).post
    await finish(stage, (await ann.press("Easy")).post)

    again = (await ann.send("start")).post

    assert (first.labels[0], len(first.labels)) == ("Learn", 6)
    assert (again.labels[0], len(again.labels)) == ("Play the computer · Medium", 6)


async def test_the_dice_hash_is_shown_from_the_second_game_on(stage):
    ann = stage.player("Ann")
    first = (await ann.send("play")).post
    assert "Dice hash" not in first.text
    await finish(stage, first)

    assert "Dice hash" in (await ann.send("play")).post.text


async def test_someone_who_watches_a_newcomer_gets_none_of_their_tips(telegram_stage):
    group = telegram_stage.world.group()
    ann, bob = (telegram_stage.player(name, group) for name in ("Ann", "Bob"))
    bob.in_private.chat.started = True
    await ann.in_private.send("learn")  # It gives her the classic keyboard, and so a tip later.
    hers = (await ann.send("play")).post
    await bob.send("watch")
    await bob.press("Watch 1")
    (watched,) = bob.in_private.posts
    assert ("💡" in hers.text, "💡" in watched.text) == (True, False)

    await finish(telegram_stage, hers)
    await telegram_stage.passes(60)

    assert "wins" in watched.text
    assert "💡" not in watched.text
