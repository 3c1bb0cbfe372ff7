import re

import pytest
from babel.messages.pofile import read_po

from bots.core.wording.catalogue import catalogue_path, languages, translations
from tests.support.boards import pos
from tests.support.stage import on_roll

OPENING_3_1 = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10"
CYRILLIC = re.compile("[а-я]{3}")


async def test_a_person_is_spoken_to_in_their_apps_language_until_they_choose(stage):
    anya = stage.player("Anya", language="ru")
    board = (await anya.send("practice", id=OPENING_3_1)).post
    assert CYRILLIC.search(board.text)
    assert CYRILLIC.search(board.file.alt) or stage.world.name == "telegram"

    await anya.prefer(language="tr")

    assert translations("tr").gettext("Resign") in board.labels
    assert not CYRILLIC.search(board.text)


async def test_a_group_has_its_own_language_while_toasts_are_in_the_pressers(stage):
    ann = stage.player("Ann")
    group = stage.world.group([ann.person])
    ann, anya = ann.at(group), stage.player("Anya", group, language="ru")
    await ann.send("admin")
    await ann.press("Language: automatic")
    await ann.press("○ Español")

    board = (await ann.send("practice", id=OPENING_3_1)).post
    refusal = await anya.press("8/5 6/5", board)

    assert translations("es").gettext("Resign") in board.labels
    assert CYRILLIC.search(refusal.toast)


@pytest.mark.parametrize("typed", ["۸/۵ ۶/۵", "٨/٥ ٦/٥", "\u200f۸-۵، ۶-۵"])
async def test_persian_and_arabic_digits_make_a_move(stage, typed):
    arash = stage.player("آرش", language="fa")
    board = (await arash.send("practice", id=OPENING_3_1)).post

    await arash.send("move", play=typed)

    assert "\u20668/5 6/5\u2069" in board.text


@pytest.mark.parametrize("language", languages()[1:])
async def test_the_longest_screens_are_translated_and_within_the_limits(stage, language):
    """The fakes refuse what is too long, and the core logs an error if it has to clip."""
    group = stage.world.group()
    group.language = language  # A Discord server has one of its own.
    player = stage.player("W" * 40, group, language=language)
    english = stage.player("W" * 40)
    for each in (player, english):
        board = (await each.send("play")).post
        await stage.arrange(board, on_roll(pos("1"), (2, 1)))

    for name in ("start", "help", "settings", "stats", "dice", "forget"):
        theirs, ours = (await player.send(name)).post, (await english.send(name)).post
        shared = set(re.findall(r"(?<![/\w])[a-z]{5,}", ours.text)) & set(theirs.text.split())
        assert theirs.text != ours.text
        assert len(shared) <= 4, shared
        for button in theirs.buttons:
            if button.data.startswith("go:help"):
                await player.press_data(button.data, theirs)


def test_turkish_addresses_its_reader_as_sen():
    formal = re.compile(r"\w+(s[ıiuü]n[ıiuü]z|yseniz|ysanız)\b|\bsiz(e|i|in)?\b", re.IGNORECASE)

    with catalogue_path("tr").open("rb") as source:
        texts = [str(message.string) for message in read_po(source)]

    # "İkiniz" is "you both", where the plural is meant.
    assert [text for text in texts if formal.search(text) and "İkiniz" not in text] == []
