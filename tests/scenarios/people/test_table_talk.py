"""Set phrases between players."""

from bots.core.match.phrases import PHRASES_A_GAME
from tests.fakes.discord import DiscordWorld
from tests.fakes.telegram import TelegramWorld
from tests.support.rivals import finish_turn, found, in_a_group, in_private


async def open_menu(player):
    talk = next(button for button in player.board.buttons if button.data.startswith("talk:"))
    await player.press(talk.label, player.board)
    return player.posts[-1]


async def say(player, phrase):
    return await player.press(phrase, await open_menu(player))


async def test_a_phrase_reaches_the_other_platform_in_its_readers_language(open_stage):
    telegram, discord = TelegramWorld(), DiscordWorld()
    stage = await open_stage(telegram, discord)
    ann, bob = stage.player("Ann Lee", world=telegram), stage.player("Bob", world=discord)
    await found(ann, bob)
    await bob.prefer(language="es")

    await say(ann, "Good luck!")

    assert "💬 Ann: Good luck!" in ann.posts[-1].text
    assert "💬 Ann: ¡Buena suerte!" in bob.board.text


async def test_a_phrase_stays_until_its_listener_has_played_on(stage):
    ann, bob, _board = await in_private(stage)
    await say(ann, "Hello!")

    await finish_turn(ann)
    assert "Ann: Hello!" in bob.board.text
    await finish_turn(bob)

    assert "Hello!" not in bob.board.text


async def test_talking_leaves_the_buttons_of_a_turn_good(stage):
    ann, bob, board = await in_a_group(stage)
    move = board.button("8/5 6/5").data

    await say(bob, "Good luck!")
    await ann.press_data(move, board)

    assert "Done" in board.labels
    assert "Bob: Good luck!" in board.text


async def test_good_game_can_be_said_when_it_is_over(stage):
    ann, bob, _board = await (await in_private(stage)).ann_wins_a_game()

    await say(bob, "Good game!")

    assert "Bob: Good game!" in ann.board.text


async def test_phrases_are_limited_in_rate_and_in_number(telegram_stage):
    ann, bob, _board = await in_private(telegram_stage)
    await say(ann, "Hello!")
    assert "only just spoken" in (await say(ann, "Thank you!")).toast
    for _ in range(PHRASES_A_GAME - 1):
        await telegram_stage.passes(10)
        await say(ann, "Nice move!")
    await telegram_stage.passes(10)

    assert "enough talk" in (await say(ann, "Thank you!")).toast
    assert "Thank you!" not in bob.board.text


async def test_one_press_mutes_and_the_speaker_is_not_told(stage):
    ann, bob, _board = await in_private(stage)
    await say(ann, "Hello!")

    await bob.press("🔇 Mute", await open_menu(bob))
    assert "Hello!" not in bob.board.text
    await stage.passes(10)
    edits = bob.board.edits
    await say(ann, "Nice move!")
    assert ("Ann: Nice move!" in ann.board.text, bob.board.edits) == (True, edits)

    await bob.press("🔈 Unmute", await open_menu(bob))
    assert "Ann: Nice move!" in bob.board.text


async def test_only_the_players_speak_and_only_in_set_phrases(telegram_stage):
    ann, _bob, board = rivals = await in_a_group(telegram_stage)
    cy = telegram_stage.player("Cy", ann.chat)

    assert "someone else’s game" in (await cy.press("Hello!", await open_menu(ann))).toast
    assert "out of date" in (await ann.press_data(f"say:{rivals.id}:you stink", board)).toast
    assert (await rivals.match()).remarks == {}
