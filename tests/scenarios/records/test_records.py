import hashlib
import re

from bots.cli import main
from engine.actions import Roll
from engine.dice import later_roll
from engine.position import Side
from engine.scoring import Cube
from tests.support.pressing import moves, next_press
from tests.support.results import challenge, finish, finish_match, resign

HEX = r"\b[0-9a-f]{64}\b"


async def test_stats_count_games_points_gammons_and_streaks_by_level(stage):
    ann = stage.player("Ann")
    for level, winner, left, cube in [
        ("easy", Side.WHITE, "6x15", Cube(2, Side.BLACK)),
        ("easy", Side.WHITE, "6x2", Cube()),
        ("hard", Side.BLACK, "23 6x14", Cube()),
        ("hard", Side.WHITE, "6x2", Cube()),
    ]:
        await finish(stage, (await ann.send("play", level=level)).post, winner, left, cube=cube)

    text = (await ann.send("stats")).post.text

    assert "Wins in a row: 1 now, 2 at best" in text
    assert "Easy: games 2–0 · points 5–0 · gammons 1–0\n" in text
    assert text.endswith("Hard: games 1–1 · points 1–3 · backgammons 0–1")


async def test_hinted_practice_and_hotseat_games_are_kept_apart(stage):
    ann = stage.player("Ann")
    hinted = (await ann.send("play")).post
    await ann.send("hint")
    await finish(stage, hinted)
    await finish(stage, (await ann.send("hotseat")).post, Side.BLACK)
    await finish(stage, (await ann.send("practice", id="4HPwATDgc/ABMA")).post)

    counted, apart = (await ann.send("stats")).post.text.split("Kept apart\n")

    assert counted.strip() == "Ann’s record (won–lost)"
    assert apart.splitlines() == ["With hints 1–0", "Practice 1–0", "Two on one device 0–1"]


async def test_a_new_game_over_an_unfinished_one_is_a_loss(stage):
    ann = stage.player("Ann")
    await ann.send("play", length=3)
    await ann.send("play")
    await ann.press("New game")

    assert re.search(r"Medium: games 0–1 .* matches 0–1", (await ann.send("stats")).text)


async def test_matches_are_rated_and_single_games_count_in_points_only(stage):
    group = stage.world.group()
    ann, bob = stage.player("Ann", group), stage.player("Bob", group)
    await finish(stage, await challenge(ann, bob), Side.WHITE, "6x15")
    assert (await ann.send("top")).post.text.splitlines()[1:3] == [
        "1. Ann · unrated · points 2–0",
        "2. Bob · unrated · points 0–2",
    ]

    await finish_match(stage, await challenge(ann, bob, length=9), 9, Side.BLACK)

    # 4 × (5 − 9/100) × √9 × ½ = 29.46
    assert (await ann.send("top")).post.text.splitlines()[1:3] == [
        "1. Bob · 1529 · points 1–2",
        "2. Ann · 1471 · points 2–1",
    ]
    everyone = (await ann.press("Everyone")).post.text
    assert "1. A player · 1529\n2. A player · 1471" in everyone
    chart, record = (await bob.in_private.send("stats")).posts
    assert chart.file.content.startswith(b"\x89PNG")
    assert "Rating: 1529" in record.text
    assert "People: games 1–1 · points 1–2 · matches 1–0 · gammons 0–1" in record.text
    assert "Head to head\nAnn 1–1" in record.text
    other_chat = await ann.at(stage.world.group()).send("top")
    assert "Nobody here" in other_chat.text


async def test_someone_who_usually_beats_a_level_is_offered_the_next(stage):
    ann = stage.player("Ann")
    offers = []
    for winner in (Side.WHITE, Side.BLACK, *[Side.WHITE] * 4):
        await finish(stage, (await ann.send("play", level="easy")).post, winner)
        offers.append("Try Medium" in ann.board.labels)

    assert offers == [False] * 5 + [True]
    await ann.press("Try Medium")
    assert (await stage.match(ann.board)).level == "medium"


async def test_dice_gives_the_hash_then_the_seed_and_counts_what_was_rolled(stage, rng, capsys):
    ann = stage.player("Ann")
    await ann.prefer(cube="off", confirm="off")
    board = (await ann.send("play", level="easy")).post
    for _ in range(6):
        await ann.press(next_press(board, rng), board)
    [hashed] = re.findall(HEX, (await ann.send("dice")).text)
    await resign(ann)

    text = (await ann.press("Dice")).text

    seed = re.findall(HEX, text)[1]
    assert hashlib.sha256(bytes.fromhex(seed)).hexdigest() == hashed
    log = (await stage.match(board)).log[1:]
    rolls = [each.dice for each in log if isinstance(each, Roll) and each.side is Side.WHITE]
    doubles = sum(a == b for a, b in rolls)
    pips = sum(4 * a if a == b else a + b for a, b in rolls)
    count = len(rolls)
    run = f"{count} rolls, doubles {doubles} ({count / 6:.1f}), pips {pips} ({count * 49 / 6:.0f})"
    assert f"Ann: {run}" in text
    assert f"You: {run}" in text
    main(["dice", seed])
    assert hashed in capsys.readouterr().out


async def test_neither_undo_nor_a_restart_changes_a_roll(stage, rng):
    ann = stage.player("Ann")
    await ann.prefer(cube="off")
    board = (await ann.send("hotseat")).post
    for _ in range(2):
        await ann.press(moves(board)[0], board)
        await ann.press("Undo", board)
        await stage.restart()
        while "Done" not in board.labels:
            await ann.press(next_press(board, rng), board)
        await ann.press("Done", board)

    match = await stage.match(board)
    rolls = [action for action in match.log[1:] if isinstance(action, Roll)]
    fixed = [later_roll(match.seed, roll.side, turn // 2) for turn, roll in enumerate(rolls)]
    assert [roll.dice for roll in rolls] == fixed
    assert len(rolls) >= 2


async def test_the_seed_review_and_replay_of_a_matchs_earlier_games_stay_in_reach(stage):
    ann = stage.player("Ann")
    first = await stage.match((await ann.send("play", length=25)).post)
    await resign(ann)
    await ann.press("Next game")
    second = await stage.match(ann.board)

    running = (await ann.send("dice")).post
    assert second.seed.hex() not in running.text
    assert first.seed.hex() in (await ann.press("◀ Game 1", running)).text
    assert "out of date" in (await ann.press_data(f"dice:{first.id}:2", running)).text
    await resign(ann)
    for name in ("review", "replay"):
        await ann.send(name)
        assert "game 1" in (await ann.press("◀ Game 1")).post.text.lower()
