import re
from dataclasses import replace

from engine import advice
from engine.ids import to_xgid
from engine.position import OPENING, Side
from engine.scoring import Cube
from tests.support.boards import pos
from tests.support.stage import on_roll

THREE_ONE = to_xgid(on_roll(OPENING, (3, 1)))
LAST_SHOT = on_roll(pos("3x2 2x2 1x2", "25 2 1x3"), (4, 1))


async def details_of(player, xgid, **options):
    await player.send("analyze", id=xgid, **options)
    return (await player.press("Details")).post


async def test_details_are_a_picture_whose_figures_can_be_had_as_labelled_text(stage):
    ann = stage.player("Ann")
    table = await details_of(ann, THREE_ONE, play="6/2")

    text = (await ann.press("As text", table)).post.text

    assert table.file.name == "details.png"
    assert text.startswith("Plays of 3-1 · 3-ply")
    assert re.search(r"\n8/5 6/5: Equity \+0\.\d{3}, Cost 0\.000, wins 5\d\.\d%, gammons 1", text)
    assert re.search(r"\n6/2, the player’s choice: Equity −0\.\d{3}, Cost 0\.[2-5]\d\d,", text)
    assert "double" not in text.lower()


async def test_a_screen_reader_is_given_the_table_with_the_picture(discord_stage):
    table = await details_of(discord_stage.player("Ann"), THREE_ONE, play="6/2")

    assert re.search(r"6/2, the player’s choice: Equity \S+, Cost \S+, wins \S+%$", table.file.alt)


async def test_the_next_rolls_are_mapped_for_the_best_play_and_the_players_own(stage):
    ann = stage.player("Ann")
    table = await details_of(ann, THREE_ONE, play="6/2")

    await ann.press("Next rolls", table)

    assert table.file.name == "rolls.png"
    text = (await ann.press("As text", table)).post.text
    best, own = (
        {roll: int(equity) for roll, equity in re.findall(r"(\d-\d) ([-+]\d+)", part)}
        for part in text.split("8/5 6/5\n")[1].split("6/2\n")
    )
    assert len(best) == len(own) == 21
    assert all(best[roll] > own[roll] for roll in best)
    assert min(best, key=best.get) in ("6-6", "4-4", "3-3")
    await ann.press("The table", table)
    assert table.file.name == "details.png"


async def test_each_cost_on_the_cube_is_under_the_side_whose_choice_it_is(telegram_stage):
    ann = telegram_stage.player("Ann")
    game = on_roll(pos("6", "1"), cube=Cube(2, Side.WHITE))

    assert (
        "For you, “No redouble” would be a blunder"
        in (await ann.send("analyze", id=to_xgid(game))).text
    )
    await ann.press("Details")
    text = (await ann.press("As text")).text

    assert "White’s choice\nNo redouble: Equity for White +0.500, Cost 0.500\nRedouble:" in text
    assert "Black’s choice\nTake: Equity for White +1.000" in text


async def test_a_deeper_look_says_that_the_answer_stands(stage):
    ann, seen = stage.player("Ann"), []
    table = await details_of(ann, to_xgid(LAST_SHOT))
    stage.world.observers.append(lambda post: seen.append(post.text))

    deeper = (await ann.press("Look deeper", table)).post

    assert seen[0].startswith("Looking deeper…")
    assert deeper.text.startswith("The answer has not changed: ")
    assert deeper.file.name == "details.png"


async def test_a_deeper_look_says_when_the_answer_changes(telegram_stage, monkeypatch):
    def upside_down(game, plays, depth):
        return [replace(each, equity=-each.equity) for each in advice.rate_plays(game, plays, 1)]

    monkeypatch.setattr("bots.core.coach.analysis.details.rate_plays", upside_down)
    ann = telegram_stage.player("Ann")

    text = (await ann.press("Look deeper", await details_of(ann, THREE_ONE))).text

    assert re.match(r"The answer has changed: .*\nIt was: 8/5 6/5\n", text)


async def test_a_solved_bear_off_is_called_exact_and_needs_no_deeper_look(telegram_stage):
    ann, xgid = telegram_stage.player("Ann"), "XGID=-ABB------------------abb-:1:1:1:00:0:0:0:0:10"

    text = (await ann.send("analyze", id=xgid)).text
    table = (await ann.press("Details")).post

    assert text.startswith("Redouble. Your opponent should pass.")
    assert "This is exact" in text
    assert table.text.startswith("The cube · exact")
    assert "Look deeper" not in table.labels
    assert "Take: Equity for White +1.090" in (await ann.press("As text")).text


async def test_an_estimated_race_says_so_and_is_explained_by_the_count_that_shows_it(
    telegram_stage,
):
    ann, xgid = telegram_stage.player("Ann"), "XGID=--DBC-E----a----a--a-bcbe-:0:0:1:00:0:0:0:0:10"

    text = (await ann.send("analyze", id=xgid)).text
    table = (await ann.press("Details")).post

    # The pips are 56 to 55, which would not tell why this is a pass.
    assert "Crossovers needed to get home: 0 against the opponent's 3." in text
    assert "exact" not in text
    assert table.text.startswith("The cube · estimate")
    assert "Look deeper" not in table.labels
