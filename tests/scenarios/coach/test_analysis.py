import asyncio
import re
import threading
from dataclasses import replace

import pytest

from bots.core.board.position_buttons import position_data
from bots.core.coach.allowance import LOOKS_AN_HOUR
from engine.actions import from_line
from engine.game import Game, GameRecord, MatchRecord
from engine.ids import to_xgid
from engine.matfile import write_match
from engine.position import OPENING
from tests.fakes.world import File
from tests.support.boards import pos
from tests.support.problems import RACE, RACE_ID
from tests.support.results import challenge
from tests.support.stage import on_roll

JACOBY = "XGID=b-BBBBB-B---eC---c-e------:0:0:1:00:0:0:1:0:10"


async def analysis(stage, xgid, **options):
    return (await stage.player("Ann").send("analyze", id=xgid, **options)).text


async def test_an_analysis_grades_the_plays_and_keeps_plies_and_equities_for_details(
    telegram_stage,
):
    text = await analysis(telegram_stage, "XGID=-dDAa-E-baa--a-a-A-a-aCaaA:0:0:1:42:0:2:1:3:10")

    assert text.count("% · Blunder") == 3
    assert not re.search(r"\bply|\d\.\d{3}", text)


async def test_equal_plays_are_not_ranked(telegram_stage):
    text = await analysis(telegram_stage, to_xgid(on_roll(pos("6 5 4 3", "6x12"), (2, 1))))

    assert "all as good" in text
    assert "1." not in text


async def test_the_trailer_doubles_at_once_after_the_crawford_game(telegram_stage):
    text = await analysis(telegram_stage, "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:2:4:0:5:10")

    assert text.startswith("Double. Your opponent should take.")


async def test_the_jacoby_rule_is_honoured_and_named_all_the_way(telegram_stage):
    ann = telegram_stage.player("Ann")
    text = (await ann.send("analyze", id=JACOBY)).text

    assert text.startswith("Double. Your opponent should pass.")
    assert "Jacoby rule is on" in text
    assert "Jacoby rule is on" in (await ann.press("Details")).text
    await ann.press("Try this position")
    assert (await telegram_stage.match(ann.board)).game.rules.jacoby
    assert "Too good" in (await ann.send("analyze", id=JACOBY.replace(":1:0:10", ":0:0:10"))).text


async def test_any_play_is_priced(stage):
    text = await analysis(stage, to_xgid(on_roll(OPENING, (3, 1))), play="6/2")

    assert re.search(r"Your play: 6/2 · chance \d\d% · Blunder", text)


@pytest.mark.parametrize(
    ("dice", "play", "reason"),
    [((3, 1), "13/10", "only part of a play"), ((3, 1), "13/7", "13"), (None, "6/2", "no dice")],
)
async def test_a_play_that_cannot_be_priced_is_refused(telegram_stage, dice, play, reason):
    text = await analysis(telegram_stage, to_xgid(on_roll(OPENING, dice)), play=play)

    assert reason in text
    assert "best plays" not in text


async def test_deeper_looks_are_limited_even_for_someone_who_is_forgotten(telegram_stage):
    ann = telegram_stage.player("Ann")
    await ann.send("analyze", id=to_xgid(on_roll(pos("6", "24"))))
    table = (await ann.press("Details")).post
    for _ in range(LOOKS_AN_HOUR):
        assert "4-ply" in (await ann.press("Look deeper", table)).text
    await ann.send("forget")
    await ann.press("Delete my data")

    assert "for this hour" in (await ann.press("Look deeper", table)).text
    await telegram_stage.passes(3601)
    assert "4-ply" in (await ann.press("Look deeper", table)).text


async def test_an_old_button_does_not_analyse_a_position_that_is_now_being_played(telegram_stage):
    stage, group = telegram_stage, telegram_stage.world.group()
    ann, bob = stage.player("Ann", group), stage.player("Bob", group)
    advice = (await ann.send("analyze", id=RACE_ID)).post
    table = (await ann.press("Details")).post
    await stage.arrange(await challenge(ann, bob), RACE)

    for post in (advice, table):
        for label in set(post.labels) - {"Close"}:
            assert "playing now" in (await ann.press(label, post)).text
    assert "playing now" in (await ann.press_data(position_data("deeper", RACE), table)).text


async def test_the_reply_to_an_opening_play_is_no_secret(telegram_stage):
    stage, group = telegram_stage, telegram_stage.world.group()
    ann, bob = stage.player("Ann", group), stage.player("Bob", group)
    reply = on_roll(pos("24x2 13x5 8x3 6x5", "24 20 13x4 8x4 6x5"), (2, 1))
    await stage.arrange(await challenge(ann, bob), reply)

    assert "best plays" in (await ann.send("analyze", id=to_xgid(reply))).text


async def test_a_hint_does_not_wait_for_analyses_or_deeper_looks(telegram_stage):
    ann, workers = telegram_stage.player("Ann"), telegram_stage.core.services.workers
    await ann.send("practice", id=RACE_ID)
    release = threading.Event()
    stuck = asyncio.gather(workers.coach.run(release.wait), workers.deep.run(release.wait))
    try:
        assert "best plays" in (await ann.press("Hint")).text
    finally:
        release.set()
    await stuck


async def test_a_file_that_holds_a_live_position_is_reviewed_without_it(telegram_stage):
    stage, group = telegram_stage, telegram_stage.world.group()
    ann, bob = stage.player("Ann", group), stage.player("Bob", group)
    lines = ("white roll 3 1", "white move 8/5 6/5", "black roll 4 2", "black move 8/4 6/4")
    lines += ("white roll 6 1", "white move 13/7 8/7", "black resign 1")
    record = GameRecord(Game(), tuple(map(from_line, lines)))
    await stage.arrange(
        await challenge(ann, bob), replace(record, actions=record.actions[:5]).end()
    )
    content = write_match(MatchRecord("Ann", "Bob", 0, (record,))).encode()

    review = (await ann.in_private.send("review", file=File("match.mat", content))).post

    await ann.press("Play by play", review)
    pages = []
    for _ in range(4):
        pages.append(review.text)
        await ann.press("▶", review)
    assert ["being played" in page for page in pages] == [False, False, True, True]
    assert "being played" not in review.text


async def test_practice_names_a_play_that_it_has_no_use_for(stage):
    refusal = (await stage.player("Ann").send("practice", id=f"{RACE_ID} 6/1 6/4")).text

    assert "did not understand “6/1”. Try /analyze" in refusal
