from dataclasses import fields, replace

import pytest

from bots.core.chat.arguments import Words
from bots.core.chat.request import Request
from bots.core.settings.options import SETTINGS, read_name
from bots.core.wording.catalogue import languages
from bots.core.wording.text import Audience, join
from render.scenes import Theme
from storage.model.person import Preferences
from tests.support.rivals import in_private


async def preferences_of(player):
    def find(tx):
        stored = tx.people.find(player.world.name, player.person.id).preferences
        return replace(stored, chosen=frozenset())

    return await player.stage.database.read(find)


def test_every_preference_has_a_setting():
    names = {field.name for field in fields(Preferences)} - {"chosen"}
    assert {each.attribute for each in SETTINGS.values()} == names


async def test_every_setting_can_be_changed_in_the_one_menu(stage):
    ann = stage.player("Ann")
    menu = (await ann.send("settings")).post
    picks = {"Level": "Expert", "Length": "5", "Theme": "Night", "Rules": "Tavla"}

    for group in menu.labels[:4]:
        await ann.press(group, menu)
        for title in [label.partition(":")[0] for label in menu.labels[:-2]]:
            await ann.press(next(label for label in menu.labels if label.startswith(title)), menu)
            other = next(label for label in menu.labels if label.startswith("○"))
            await ann.press(f"○ {picks[title]}" if title in picks else other, menu)
            await ann.press("Back", menu)
        await ann.press("Back", menu)
    await ann.press("🌐 Language: automatic", menu)
    await ann.press("○ English", menu)

    assert ann.posts == [menu]
    assert await preferences_of(ann) == Preferences(
        False,
        False,
        "classic",
        "expert",
        5,
        False,
        "night",
        False,
        "en",
        True,
        "tavla",
        False,
        True,
    )


async def test_a_setting_is_changed_directly_in_any_letter_case_and_outlives_a_restart(stage):
    ann = stage.player("Ann")
    await ann.prefer(confirm="OFF", level="Sharp", length=25, theme="classic", language="English")
    await stage.restart()

    wanted = Preferences(confirm=False, level="hard", length=25, language="en")
    assert await preferences_of(ann) == wanted
    match = await stage.match((await ann.send("play")).post)
    assert (match.level, match.game.score.length) == ("hard", 25)


async def test_a_wrong_value_is_refused_with_the_right_ones(stage):
    ann = stage.player("Ann")

    assert "1–25" in (await ann.send("settings", name="length", value="26")).text
    assert "on, off" in (await ann.send("settings", name="cube", value="maybe")).text
    assert await preferences_of(ann) == Preferences()


async def test_a_theme_or_a_new_home_side_redraws_the_running_board(stage):
    ann = stage.player("Ann")
    board = (await ann.send("play")).post
    pictures = set()
    for theme in Theme:
        await ann.prefer(theme=theme.value)
        pictures.add(board.file.content)
    await ann.prefer(home="left")

    assert len(pictures | {board.file.content}) == len(Theme) + 1


async def test_nobody_else_can_use_ones_menu_in_a_group(telegram_stage):
    group = telegram_stage.world.group()
    ann, bob = (telegram_stage.player(name, group) for name in ("Ann", "Bob"))
    await ann.send("settings")
    await ann.send("forget")

    for label in ("New games", "Delete my data"):
        assert "someone else" in (await bob.press(label)).toast
    assert await preferences_of(ann) == await preferences_of(bob) == Preferences()


async def test_the_menu_shows_what_is_in_force(stage, as_newcomers):
    ann = stage.player("Ann")
    assert "Keyboard: classic" in (await ann.send("settings")).text

    await ann.prefer(rules="tavla")
    assert "Length: 5" in (await ann.send("settings")).text

    await ann.prefer(length=1)
    assert "Length: 1 game" in (await ann.send("settings")).text
    assert (await stage.match((await ann.send("play")).post)).game.score.length == 0


async def test_the_menu_leads_back_to_the_game(stage):
    ann = stage.player("Ann")
    await ann.send("play")
    await ann.send("settings")

    await ann.press("Back to the game")

    assert ann.posts == [ann.board]


@pytest.mark.parametrize("language", languages())
def test_every_setting_and_value_can_be_typed_as_the_menu_shows_it(language):
    audience = Audience(language)
    for name, setting in SETTINGS.items():
        for value in setting.values:
            words = Words(join(" ", (setting.title, value.label)).drawn(audience))

            assert (read_name(words), words.choice(setting.by_word), bool(words)) == (
                name,
                value,
                False,
            )


async def test_a_setting_is_named_and_set_in_turkish(telegram_stage):
    ann = telegram_stage.player("Ann", language="tr")

    assert "○ English" in (await ann.send("settings", arguments="dil")).post.labels
    await ann.send("settings", arguments="küp kapalı")
    await ann.send("settings", arguments="dil İngilizce")

    assert await preferences_of(ann) == Preferences(cube=False, language="en")


async def test_mute_does_not_undo_a_setting_that_was_changed_while_it_waited(stage, monkeypatch):
    ann, _bob, board = await in_private(stage)
    await ann.press("💬", board)
    write_match = Request.write_match

    async def after_another_change(request, *arguments):
        await stage.database.write(
            lambda tx: tx.people.change(
                request.person.id, lambda p: p.with_preferences(confirm=False)
            )
        )
        return await write_match(request, *arguments)

    monkeypatch.setattr(Request, "write_match", after_another_change)
    await ann.press("🔇 Mute")

    assert await preferences_of(ann) == Preferences(confirm=False, phrases=False)
