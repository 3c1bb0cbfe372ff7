import asyncio
import re
import threading
from dataclasses import replace

import pytest

from engine.game import Phase
from engine.ids import to_gnubg_id, to_xgid
from engine.position import OPENING, Side
from engine.scoring import Cube, Score
from tests.support.boards import pos
from tests.support.pressing import moves
from tests.support.problems import RACE, blunder
from tests.support.results import challenge
from tests.support.stage import on_roll

THREE_ONE = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10"


async def test_a_hint_ranks_the_plays_marks_the_game_and_can_be_played(stage):
    ann = stage.player("Ann")
    board = (await ann.send("practice", id=THREE_ONE)).post

    await ann.press("Hint")

    hint = ann.posts[-1]
    assert re.search(r"1\. 8/5 6/5 · chance 5\d%\n2\. .* · Blunder\n", hint.text)
    assert hint.file.content != board.file.content
    assert "with hints" in board.text
    await ann.press("Play the best", hint)
    assert "8/5 6/5" in ann.board.text
    assert hint.deleted


@pytest.mark.parametrize(
    ("mine", "theirs", "turn", "verdict"),
    [
        ("6x5", "2x3", "00", "No double."),
        ("6", "1", "00", "Double. Your opponent should"),
        ("2x2", "6x4", "00", "Double. Your opponent should pass."),
        ("5 2", "1", "D", "Take."),
        ("2x2", "6x4", "D", "Pass."),
        ("2x2", "13x15", "00", "Too good to double."),
    ],
)
async def test_the_cube_decision_is_given_in_plain_words(
    telegram_stage, mine, theirs, turn, verdict
):
    xgid = to_xgid(on_roll(pos(mine, theirs))).replace(":1:00:", f":1:{turn}:")

    assert (await telegram_stage.player("Ann").send("analyze", id=xgid)).text.startswith(verdict)


async def test_an_id_is_read_as_people_paste_it(stage):
    ann, xgid = stage.player("Ann"), to_xgid(RACE)
    pasted = [
        xgid.removeprefix("XGID="),
        f"what would you do? `{xgid}` thanks",
        xgid.replace("=", " = ").replace("--", "—"),
        "Position ID: {} Match ID: {}".format(*to_gnubg_id(RACE).split(":")),
    ]
    clean = (await ann.send("analyze", id=xgid)).post

    assert "The best plays for 5-2" in clean.text
    assert {(await ann.send("analyze", id=each)).text for each in pasted} == {clean.text}
    await ann.press("Try this position", clean)
    assert (await stage.match(ann.board)).game == RACE


async def test_an_impossible_position_is_refused_with_the_reason(stage):
    ann = stage.player("Ann")
    refused = {
        "XGID=-P----------------------a-:0:0:1:31:0:0:0:0:10": "more than 15 checkers",
        "XGID=-A------------------------:0:0:1:31:0:0:0:0:10": "game is over",
        "hello": "neither an XGID nor",
    }
    for name in ("analyze", "practice"):
        for text, reason in refused.items():
            assert reason in (await ann.send(name, id=text)).text
    assert not any(post.file for post in ann.posts)


async def test_practice_is_played_as_the_side_on_roll_with_its_dice_cube_and_score(stage):
    ann = stage.player("Ann")
    game = on_roll(
        RACE.position, (5, 2), Side.BLACK, cube=Cube(2, Side.BLACK), score=Score(7, 1, 4)
    )

    mine = (await stage.match((await ann.send("practice", id=to_xgid(game))).post)).game

    assert (mine.on_roll, mine.position, mine.dice) == (Side.WHITE, RACE.position, (5, 2))
    assert (mine.cube, mine.score) == (Cube(2, Side.WHITE), Score(7, 4, 1))
    assert to_xgid(mine) in (await ann.send("position")).text


async def test_the_coach_stays_out_of_ones_running_game_against_a_person(stage):
    group = stage.world.group()
    ann, bob, cy = (stage.player(name, group) for name in ("Ann", "Bob", "Cy"))
    board = await challenge(ann, bob)
    opening = to_xgid(on_roll(OPENING))
    await stage.arrange(board, on_roll(OPENING, (3, 1)))
    assert "No double" in (await ann.send("analyze", id=opening)).text
    await stage.arrange(board, RACE)
    disguised = to_xgid(on_roll(RACE.position.flipped(), (6, 1), score=Score(5, 1, 0)))

    assert "not for this one" in (await ann.send("hint")).text
    assert "out of date" in (await ann.press_data(f"review:{await id_of(ann)}:3", board)).text
    for player in (ann, bob.in_private):
        for name, xgid in (("analyze", to_xgid(RACE)), ("practice", disguised)):
            assert "a game you are playing now" in (await player.send(name, id=xgid)).text
    assert "best plays" in (await cy.in_private.send("analyze", id=to_xgid(RACE))).text


async def test_an_onlooker_cannot_have_a_game_analysed_in_front_of_its_players(stage):
    group = stage.world.group()
    ann, bob, cy = (stage.player(name, group) for name in ("Ann", "Bob", "Cy"))
    analysis = (await cy.send("analyze", id=to_xgid(RACE))).post
    await blunder(cy)
    review = (await cy.send("review")).post
    practice = (await cy.send("practice", id=to_xgid(RACE))).post
    await stage.arrange(await challenge(ann, bob), RACE)

    reactions = [
        await cy.send("analyze", id=to_xgid(RACE)),
        await cy.send("practice", id=to_xgid(RACE)),
        await cy.press("Details", analysis),
        await cy.press("Hint", practice),
        await cy.press("The worst decisions ▶", review),
    ]

    assert ["still being played" in each.text for each in reactions] == [True] * 5


async def id_of(player):
    return (await player.stage.match(player.board)).id


async def test_a_review_shows_progress_then_the_rates_and_the_mistakes_to_try_again(stage):
    ann, seen = stage.player("Ann"), []
    await blunder(ann)
    stage.world.observers.append(lambda post: seen.append(post.text))

    review = (await ann.press("📊 Review")).post

    assert seen[0].startswith("Reviewing…")
    assert re.search(
        r"Ann: \d decisions?, too few for an error rate; luck .*\n• 1 blunder", review.text
    )
    assert "Well played" not in review.text
    assert review.file.name == "chart.png"
    await ann.press("The worst decisions ▶", review)
    assert "Blunder · Played with 5-2: 6/4 6/1 (dashed)\nBetter: 8/" in review.text
    await ann.press("Try this position", review)
    assert (await stage.match(ann.board)).game == RACE
    await ann.press("◀", review)
    assert review.file.name == "chart.png"
    assert "Recent error rate" not in (await ann.send("stats")).text


async def test_a_review_is_stored(stage, monkeypatch):
    ann = stage.player("Ann")
    await blunder(ann)
    first = (await ann.send("review")).post
    await stage.restart()
    monkeypatch.delattr("bots.core.coach.library.giving_way.review_step")

    assert (await ann.send("review")).post.text == first.text


async def test_an_unfinished_game_has_no_review_or_replay(stage):
    ann = stage.player("Ann")
    await ann.send("play")

    for name in ("review", "replay"):
        assert "not finished yet" in (await ann.send(name)).text


async def test_a_review_keeps_quiet_about_the_position_of_a_counting_daily_try(stage):
    ann = stage.player("Ann")
    await blunder(ann)
    review = (await ann.send("review")).post
    await stage.arrange((await ann.send("daily")).post, RACE)

    assert "being played" in (await ann.press("The worst decisions ▶", review)).text
    assert "playing now" in (await ann.send("analyze", id=to_xgid(RACE))).text


async def test_a_review_that_is_stuck_delays_nobodys_move(stage):
    ann, bob = stage.player("Ann"), stage.player("Bob")
    await blunder(ann)
    await bob.prefer(confirm="off")
    board = (await bob.send("practice", id=THREE_ONE)).post
    release = threading.Event()
    stuck = asyncio.create_task(stage.core.services.workers.background.run(release.wait))
    try:
        stage.world.command(ann.person, ann.chat, "review")
        await stage.world.until(lambda: "Reviewing" in ann.posts[-1].text)
        stage.world.press(bob.person, board, board.button("8/5 6/5").data)
        await stage.world.until(lambda: not moves(board))

        assert (await stage.match(board)).game.phase is Phase.TO_ROLL
        assert "Reviewing" in ann.posts[-1].text
    finally:
        release.set()
    await stuck
    await stage.settle()
    assert "error rate" in ann.posts[-1].text


@pytest.mark.parametrize(
    ("name", "arguments"),
    [("replay", ""), ("review", ""), ("export", ""), ("analyze", THREE_ONE), ("quiz", THREE_ONE)],
)
async def test_the_adapter_is_told_before_lengthy_work(
    telegram_stage, monkeypatch, name, arguments
):
    ann, core, events = telegram_stage.player("Ann"), telegram_stage.core, []
    await blunder(ann)
    with monkeypatch.context() as patch:
        handle = core.handle
        patch.setattr(core, "handle", lambda event, *_: events.append(event) or handle(event))
        await ann.send("help")
    workers, release, told = core.services.workers, threading.Event(), asyncio.Event()
    stuck = asyncio.gather(workers.background.run(release.wait), workers.coach.run(release.wait))
    known, command = len(ann.posts), replace(events[0], id="999", name=name, arguments=arguments)
    try:
        handling = asyncio.create_task(core.handle(command, told.set))
        await asyncio.wait_for(told.wait(), 60)

        assert not any(post.file for post in ann.posts[known:])
    finally:
        release.set()
    await asyncio.gather(stuck, handling)
    await telegram_stage.settle()
    assert any(post.file for post in ann.posts[known:])
