"""Data that no button of ours carries, and arguments that no help page suggests.

The stage fails a test in which an error is logged.
"""

from bots.core.buttons import MAX_DATA
from bots.core.features import FEATURES
from engine.position import OPENING
from engine.scoring import Score
from tests.support.games import set_up
from tests.support.stage import on_roll

FIELDS = (
    *("", "0", "1", "2", "8", "25", "26", "-1", "1e3", "9" * 18, "9" * 19, "٣", " ", "white"),
    *("black", "classic", "easy", "8/5", "8/5,6/5", "99/0", "0/25", "8/8", "8/", ",", "%s{0}"),
)
WORDS = (
    *("hard", "5", "0", "26", "-3", "2.5", "9" * 40, "²", "٥", "İ", "#1", "#" + "9" * 18, "<b>"),
    *("{0}", "%s", "\u202e", "🎲", "8/5", "8/5(9)", "bar/off", "x" * 300, "XGID=", "@", "`*_"),
)
COMMANDS = ("play", "hotseat", "move", "board", "resign", "position", "export", "practice")
# Some data would make real buttons of these, and they take the pressed message away.
VERBS = sorted(FEATURES.buttons.keys() - {"close", "daily", "forget"})
APOLOGY = "something went wrong"


def spoiled(data, rng):
    """A real button's data with another verb, other fields, or both."""
    verb, *fields = data.split(":")
    if rng.random() < 0.5:
        verb = rng.choice([*VERBS, "do", "go", "my", "", "unknown"])
    for _ in range(rng.randint(0, 2)):
        place = rng.randint(1, max(1, len(fields)))
        fields[place : place + rng.randint(0, 1)] = rng.choices(FIELDS, k=rng.randint(0, 2))
    return ":".join([verb, *fields]).encode()[:MAX_DATA].decode(errors="ignore")


async def test_any_button_data_is_answered_and_leaves_a_game_that_obeys_the_rules(stage, rng):
    ann = stage.player("Ann")
    await set_up(ann, OPENING, score=Score(5))

    for dice in (None, (3, 1)) * 3:
        await stage.arrange(ann.board, on_roll(OPENING, dice, score=Score(5)))
        for button in rng.choices(ann.board.buttons, k=25):
            board, data = ann.board, spoiled(button.data, rng)
            reaction = await ann.press_data(data, board)

            # Discord shows nothing for choosing the keyboard in use, or a page past the last.
            assert reaction.text or board.deleted or data.startswith(("keys:", "end:")), data
            assert APOLOGY not in reaction.text
        match = await stage.match(ann.board)
        assert match.record.end() == match.game


async def test_any_arguments_get_a_clear_answer(telegram_stage, rng):
    ann = telegram_stage.player("Ann")
    await set_up(ann, OPENING, (3, 1))

    for name in COMMANDS * 12:
        arguments = " ".join(rng.choices(WORDS, k=rng.randint(1, 3)))
        reaction = await ann.send(name, arguments=arguments)

        assert reaction.text, (name, arguments)
        assert APOLOGY not in reaction.text


async def test_a_word_that_is_not_understood_is_named_with_an_example(telegram_stage):
    ann = telegram_stage.player("Ann")

    unknown = await ann.send("play", arguments="5 <hrad>")
    too_long = await ann.send("play", arguments="26")
    misspelt = await ann.send("paly")

    assert unknown.text == "I did not understand “<hrad>”. Try /play hard 5"
    assert too_long.text == "The length must be from 1 to 25 points."
    assert misspelt.text == "I do not know that command. /help lists them all."
