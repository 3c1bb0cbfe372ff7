from dataclasses import fields

from bots.core.settings.options import SETTINGS
from render.scenes import Theme
from storage.model.person import Preferences


async def preferences_of(player):
    def find(tx):
        return tx.people.find(player.world.name, player.person.id).preferences

    return await player.stage.database.read(find)


def test_every_preference_has_a_setting():
    assert {each.attribute for each in SETTINGS.values()} == {f.name for f in fields(Preferences)}


async def test_every_setting_can_be_changed_in_the_one_menu(stage):
    ann = stage.player("Ann")
    menu = (await ann.send("settings")).post
    picks = {"Level": "Expert", "Length": "5", "Theme": "Night", "Language": "English"}
    picks["Rules"] = "Tavla"

    for label in list(menu.labels):
        await ann.press(label, menu)
        if "Back" in menu.labels:
            await ann.press(f"○ {picks[label.partition(':')[0]]}", menu)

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

    for label in ("Cube: on", "Delete my data"):
        assert "someone else" in (await bob.press(label)).toast
    assert await preferences_of(ann) == await preferences_of(bob) == Preferences()
