"""Playing through the page's socket."""

import asyncio
import gc

import pytest

from bots.core.buttons import steps_field
from bots.core.match.course.syllabus import SPOTS
from engine.choices import steps_of
from engine.game import Phase
from engine.position import OPENING, Side
from engine.scoring import Score
from tests.support.boards import pos
from tests.support.problems import quicken_problems
from tests.support.process import eventually
from tests.support.rivals import LAST_CHECKER, in_private, invited
from tests.support.stage import on_roll
from tests.support.touch import Socket, link_of

PLAY = ("move:8/5", "move:6/5")


@pytest.fixture
async def ann(site):
    """She has 3-1 to play against the computer."""
    player = site.player("Ann")
    await player.send("play", level="easy")
    await site.arrange(player.board, on_roll(OPENING, (3, 1)))
    return player


async def test_a_repeated_or_stale_order_changes_nothing(site, visit, ann):
    page = await visit(ann)
    await page.order("move:8/5")
    before = await site.match(ann.board)

    stale = [{"frame": 0}, {"turn": page.shown["turn"] - 1}, {"match": 1}]
    answers = [await page.order("move:6/5", **each) for each in stale]
    answers += [await page.order(do) for do in ("move:8/1", "move:", "done", "take", "rematch", "")]

    assert [answer["answer"] for answer in answers] == [False] * 9
    assert await site.match(ann.board) == before


@pytest.mark.parametrize(("order", "played"), [("move:8/5", [(8, 5)]), ("move:8/1", [])])
async def test_an_order_outlives_its_page_quietly(site, visit, ann, monkeypatch, order, played):
    serve, hosts = site.core.serve_page, []

    async def noting_host(socket):
        hosts.append(asyncio.current_task())
        await serve(socket)

    monkeypatch.setattr(site.core, "serve_page", noting_host)
    page = await visit(ann)
    async with site.core.services.writer.locks[page.shown["match"]]:
        await page.connection.send_json({"do": order} | page.stamp)
        await eventually(lambda: b'presses_total{platform="page"} 1' in site.core.metrics())
        hosts[0].cancel()  # As a server that is stopping does.
        await asyncio.wait([hosts.pop()])
    await site.settle()
    gc.collect()  # An exception that nobody took is logged only now.

    assert (await visit(ann)).played == played


async def test_a_forced_rest_is_left_for_the_finger(site, visit, ann):
    await site.arrange(ann.board, on_roll(pos("8 4x2"), (4, 2)))
    page = await visit(ann)

    await page.order("move:8/4")

    assert (page.played, page.steps) == ([(8, 4)], [(4, 2)])


async def test_with_confirming_off_the_last_step_ends_the_turn(site, visit, ann):
    await ann.prefer(confirm="off")
    page = await visit(ann)

    for order in PLAY:
        await page.order(order)

    assert (await site.match(ann.board)).game.position_of(Side.WHITE).mine[5] == 2


async def test_the_computers_turn_comes_as_a_roll_and_steps_to_act_out(visit, ann):
    page = await visit(ann)

    for order in (*PLAY, "done"):
        await page.order(order)
    await page.until(lambda: "roll" in page.offered)

    *_own, roll, play = page.shown["story"]
    assert (roll["side"], play["side"]) == ("black", "black")
    assert {source - target for source, target, _hit in play["steps"]} == set(roll["throw"]["dice"])


async def test_a_hint_names_the_best_play_and_marks_the_game(site, visit, ann):
    page = await visit(ann)

    await page.order("hint")
    await page.until(lambda: "hint" in page.last)

    assert page.last["hint"]["best"] == [[8, 5, 0], [6, 5, 0]]
    assert (await site.match(ann.board)).hinted


async def test_there_is_no_hint_against_a_person(site, visit):
    page = await visit((await in_private(site)).ann)

    await page.order("hint")
    await page.until(lambda: "notice" in page.last)

    assert "hint" not in page.offered


async def test_two_on_one_device_get_the_movers_numbers_on_a_still_board(site, visit):
    ann = site.player("Ann")
    await ann.send("hotseat")
    await site.arrange(ann.board, on_roll(OPENING, (3, 1)))
    page = await visit(ann)

    for order in (*PLAY, "done"):
        await page.order(order)

    assert (page.shown["bottom"], page.shown["numbered"]) == ("white", "black")
    assert "roll" in page.offered


@pytest.mark.parametrize("rules", ["tavla", "nackgammon"])
async def test_other_rules_are_named_and_played(site, visit, rng, rules):
    ann = site.player("Ann")
    await ann.send("play", level="easy", rules=rules)
    page = await visit(ann)

    await page.play_turn(rng)
    await page.play_turn(rng)

    assert rules.capitalize() in page.shown["title"]
    assert (page.shown["cube"] is None) == (rules == "tavla")


async def test_a_match_goes_from_a_double_to_its_rematch_across_platforms(open_site, session):
    stage = await open_site("discord", "telegram")
    rivals = await invited(
        stage.player("Ann"), stage.player("Bob", world=stage.worlds[1]), length=2
    )
    await rivals.arrange(dice=None, score=Score(2))
    links = [await link_of(rivals.ann), await link_of(rivals.bob)]
    ann, bob = [await Socket.open(session, link) for link in links]

    async def when_offered(page, do):
        await page.until(lambda: do in page.offered)
        assert (await page.order(do))["answer"]

    for page, do in ((ann, "double"), (bob, "pass"), (ann, "next"), (bob, "next")):
        await when_offered(page, do)
    assert "Crawford" in bob.shown["title"]
    await bob.order((await bob.order("resign"))["menu"]["choices"][-1]["do"])
    await when_offered(ann, "rematch")
    await when_offered(bob, "rematch")

    await ann.until(lambda: "reconnect" in ann.last)
    again = await Socket.open(session, links[0])
    assert again.shown["match"] == (await rivals.match()).ending.rematch_id


async def test_an_offer_to_resign_that_is_declined_gives_the_half_made_play_back(site, visit):
    rivals = await in_private(site)
    ann, bob = await visit(rivals.ann), await visit(rivals.bob)
    await ann.order("move:8/5")

    await ann.order((await ann.order("resign"))["menu"]["choices"][0]["do"])
    await bob.until(lambda: "refuse" in bob.offered)
    await bob.order("refuse")

    await ann.until(lambda: ann.shown["tree"])
    assert (await ann.order("move:6/5"))["answer"]
    assert ann.played == [(8, 5), (6, 5)]


async def test_a_phrase_reaches_the_opponents_page_unless_it_is_muted(site, visit):
    rivals = await in_private(site)
    ann, bob = await visit(rivals.ann), await visit(rivals.bob)

    await ann.order((await ann.order("talk"))["menu"]["choices"][1]["do"])

    await bob.until(lambda: bob.shown["talk"])
    assert bob.shown["talk"] == ["💬 Ann: Good luck!"]
    await bob.order("mute:1")
    assert bob.shown["talk"] == []


async def test_the_daily_game_ends_with_its_rank(site, visit):
    ann = site.player("Ann")
    await ann.send("daily")
    page = await visit(ann)

    await site.arrange(ann.board, on_roll(LAST_CHECKER, (2, 1)))

    await page.until(lambda: page.shown["result"])
    assert any("Rank 1 of 1" in line["text"] for line in page.shown["result"]["lines"])
    assert (await site.match(ann.board)).game.phase is Phase.OVER


async def test_puzzles_are_answered_one_after_another(site, session, monkeypatch):
    quicken_problems(monkeypatch)
    ann = site.player("Ann")
    await ann.send("puzzle")
    link = await link_of(ann)
    page = await Socket.open(session, link)
    assert "What is best?" in page.shown["lead"][0]

    await page.order("giveup")
    await page.until(lambda: "puzzle" in page.offered)
    assert page.shown["lead"][0].startswith("Best: ")
    await page.order("puzzle")

    await page.until(lambda: "reconnect" in page.last)
    assert "giveup" in (await Socket.open(session, link)).offered


async def test_on_one_device_resign_asks_which_side(site, visit):
    ann = site.player("Ann")
    await ann.send("hotseat")
    page = await visit(ann)

    sides = (await page.order("resign"))["menu"]["choices"]
    assert [side["label"] for side in sides] == ["Resign for White", "Resign for Black"]
    ways = (await page.order(sides[1]["do"]))["menu"]["choices"]
    await page.order(ways[0]["do"])

    assert (await site.match(ann.board)).winner is Side.WHITE


async def test_every_level_of_the_course_can_be_solved_and_a_game_follows(site, session):
    ann = site.player("Ann")
    await ann.send("learn")
    link = await link_of(ann)
    page = await Socket.open(session, link)

    for spot in filter(lambda each: each.level.solution, SPOTS.values()):
        await page.order(f"level:{spot.key}")
        steps = steps_field(steps_of(spot.level.game, spot.level.solution))
        assert (await page.order(f"move:{steps}" if steps else spot.level.solution))["answer"]
        await page.until(lambda: "Right" in "".join(page.shown["lead"]))
        assert any(order.startswith(("level:", "play")) for order in page.offered), spot.key

    await page.order("play")
    await page.until(lambda: "reconnect" in page.last)
    game = await Socket.open(session, link)
    assert game.shown["players"]["black"]["name"] == "Computer · Easy"
