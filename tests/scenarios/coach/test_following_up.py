"""What a player can do next under an analysis, a hint or a page of a review."""

import json
import re

import pytest

from engine.ids import to_gnubg_id, to_xgid
from engine.position import OPENING, Side
from engine.scoring import Score
from tests.support.boards import pos
from tests.support.problems import RACE, RACE_ID, answer, blunder
from tests.support.results import challenge, finish, resign
from tests.support.stage import on_roll

THREE_ONE = on_roll(OPENING, (3, 1))
XGID = to_xgid(THREE_ONE)


async def say(player, text, **manner):
    event = player.world.say(player.person, player.chat, text, **manner)
    return await player.stage.react(player.world, event)


async def mistake_page(player):
    await blunder(player)
    review = (await player.send("review")).post
    await player.press("The worst decisions ▶", review)
    return review


@pytest.mark.parametrize(
    "arguments",
    [
        f"6/2 {XGID}",
        f"{XGID} what about 6/2?",
        f"is 6/5, 5/2 any good in `{XGID}`",
        f"6/2 {to_gnubg_id(THREE_ONE)}",
        f"{XGID} I rolled it and played 6-2",
    ],
)
async def test_a_play_is_found_wherever_it_stands_beside_the_id(telegram_stage, arguments):
    ann = telegram_stage.player("Ann")

    assert "Your play: 6/2" in (await ann.send("analyze", id=arguments)).text


async def test_an_illegal_play_in_a_sentence_is_refused_and_dice_are_no_play(telegram_stage):
    ann = telegram_stage.player("Ann")

    assert "best plays" not in (await ann.send("analyze", id=f"what about 13/6 {XGID}")).text
    assert "best plays" in (await ann.send("analyze", id=f"I was 10-7 up in {XGID}")).text


async def test_another_play_is_put_together_with_buttons_and_priced(stage):
    ann = stage.player("Ann")
    await ann.send("analyze", id=XGID)

    picker = (await ann.press("Price another play")).post
    for label in ("13/10", "Undo", "6/3", "3/2"):
        await ann.press(label, picker)

    assert re.search(r"Your play: 6/2 · chance \d\d% · Blunder", picker.text)
    assert "Price another play" in picker.labels


async def test_a_play_typed_under_an_analysis_is_priced_and_not_played(stage):
    ann = stage.player("Ann")
    await ann.prefer(confirm="off")
    board = (await ann.send("play")).post
    await stage.arrange(board, THREE_ONE)
    await ann.send("analyze", id=XGID)

    priced = (await ann.send("move", play="6/2")).post

    assert "Your play: 6/2" in priced.text
    assert (await stage.match(board)).game == THREE_ONE
    await ann.press("Play it in my game", priced)
    assert (await stage.match(board)).log[0].steps[-1].target == 2


async def test_a_move_that_fits_only_the_game_is_one_press_from_being_played(telegram_stage):
    ann = telegram_stage.player("Ann")
    board = (await ann.send("play")).post
    await telegram_stage.arrange(board, RACE)
    await ann.send("analyze", id=XGID)

    refusal = (await say(ann, "8/6 5/off")).post

    assert "could not price" in refusal.text
    assert (await telegram_stage.match(board)).draft.steps == ()
    assert refusal.labels == ["Play it in my game"]


async def test_typed_moves_go_to_the_game_again_once_the_player_is_back_at_it(telegram_stage):
    ann = telegram_stage.player("Ann")
    analysis = (await ann.send("analyze", id=XGID)).post
    await ann.press("Try this position")

    await say(ann, "6/2")

    assert "Done" in ann.board.labels
    assert "Your play: 13/9" in (await say(ann, "13/9", reply_to=analysis)).text


async def test_why_gets_the_reason_after_a_hint_and_a_move_is_still_played(telegram_stage):
    ann = telegram_stage.player("Ann")
    assert "Ask me why after" in (await say(ann, "why?")).text
    board = (await ann.send("practice", id=XGID)).post
    reason = (await ann.press("Hint")).text.split("\n\n")[1].splitlines()[0]

    said = (await say(ann, "Why?")).text

    assert said.startswith("Why “8/5 6/5” and not")
    assert reason in said
    assert re.search(r"8/5 6/5: wins 5\d\.\d%, wins a gammon 1\d\.\d%, loses a gammon 1", said)
    assert "Your play: 6/2" in (await say(ann, "why not 6/2?")).text
    await say(ann, "8/5 6/5")
    assert "Done" in board.labels


async def test_why_is_about_the_page_that_a_review_shows_now(telegram_stage):
    ann = telegram_stage.player("Ann")
    review = await mistake_page(ann)

    assert "and not “6/4 6/1”" in (await say(ann, "why")).text
    await ann.press("Summary", review)
    assert "Ask me why after" in (await say(ann, "why")).text


@pytest.mark.parametrize(
    ("play", "verdict"),
    [("8/6 5/off", "✅ Right!"), ("6/1 6/4", "❌ Not the best"), ("6/1 5/3", "❌ Not the best")],
)
async def test_a_retry_gets_a_verdict_and_a_way_back(stage, play, verdict):
    ann = stage.player("Ann")
    review = await mistake_page(ann)
    await ann.press("Try this position", review)

    await answer(ann, play)

    said = ann.posts[-1]
    assert said.text.startswith(verdict)
    assert "In the game: 6/4 6/1" in said.text
    await ann.press("Back to the review", said)
    assert said.text == review.text


async def test_a_try_from_an_analysis_gets_a_verdict_on_the_cube_but_practice_none(telegram_stage):
    ann, xgid = telegram_stage.player("Ann"), to_xgid(on_roll(pos("6", "1")))
    await ann.send("practice", id=xgid)
    assert "Not the best" not in (await ann.press("Roll")).text
    await ann.send("analyze", id=xgid)
    await ann.press("Try this position")

    assert "Not the best: No double" in (await ann.press("Roll")).text


async def test_practice_is_never_the_last_game(stage):
    ann = stage.player("Ann")
    review = await mistake_page(ann)
    exported = (await ann.send("export")).post.file.content
    replayed = (await ann.send("replay")).post.file.content
    await ann.press("Try this position", review)
    await answer(ann, "8/6 5/off")
    await resign(ann)

    assert "1 blunder" in (await ann.send("review")).text
    assert (await ann.send("export")).post.file.content == exported
    assert (await ann.send("replay")).post.file.content == replayed
    assert "Practice" not in (await ann.send("history")).text


async def test_after_only_practice_there_is_no_last_game(telegram_stage):
    ann = telegram_stage.player("Ann")
    await ann.send("practice", id=RACE_ID)
    await resign(ann)

    for name in ("review", "replay", "export"):
        assert "Practice and puzzles do not count" in (await ann.send(name)).text
    assert "Review · Practice" in (await ann.press("📊 Review")).text


async def test_a_review_names_its_game_and_a_match_opens_whole(stage):
    group = stage.world.group()
    ann, bob = stage.player("Ann", group), stage.player("Bob", group)
    board = await challenge(ann, bob, length=3)
    await finish(stage, board, Side.BLACK, score=Score(3, 0, 0))
    await finish(stage, board, Side.WHITE, left="13x15", score=Score(3, 1, 1))

    review = (await ann.send("review")).post

    named = r"The whole match · Match to 3\nAnn against Bob, 20\d\d-\d\d-\d\d\nWon by Ann: 3–1\n"
    assert re.match(named, review.text)
    await ann.press("◀ Game 3", review)
    assert "Won by Ann: 2 points, a gammon" in review.text
    assert review.labels[-2:] == ["◀ Game 2", "Whole match ▶"]


async def test_the_paging_buttons_stay_in_place_and_the_last_page_goes_no_further(stage):
    ann = stage.player("Ann")
    review = await mistake_page(ann)
    shown = review.text

    assert "That was the last" in (await ann.press("▶", review)).text

    assert [button.label for button in review.rows[0]] == ["◀", "▶"]
    assert review.text == shown


async def test_the_verdict_on_a_secret_position_is_seen_by_its_player_alone(discord_stage):
    group = discord_stage.world.group()
    ann = discord_stage.player("Ann", group)
    await ann.prefer(confirm="off")
    await discord_stage.arrange((await ann.send("daily")).post, RACE)
    await answer(ann, "6/1 6/4")
    await resign(ann)
    await ann.press("📊 Review")
    await ann.press("The worst decisions ▶")
    await ann.press("Try this position")

    await ann.press("8/6 5/off", ann.board)

    assert ann.posts[-1].text.startswith("✅ Right!")
    assert ann.posts[-1].only_for is ann.person


async def test_what_the_coach_last_showed_is_forgotten_with_the_person(telegram_stage):
    ann = telegram_stage.player("Ann")
    analysis = (await ann.send("analyze", id=XGID)).post
    await ann.send("forget")
    await ann.press("Delete my data")

    assert "Ask me why after" in (await say(ann, "why?", reply_to=analysis)).text


async def test_a_review_that_was_stored_without_reasons_gets_them(telegram_stage):
    ann = telegram_stage.player("Ann")
    review = await mistake_page(ann)
    shown, review_id = review.text, int(review.button("Summary").data.split(":")[1])

    def strip_reasons(tx):
        stored = json.loads(tx.reviews.get(review_id))
        for game in stored["games"]:
            for note in (*game["notes"], *game["review"]["worst"]):
                del note["why"]
        tx.reviews.put(review_id, json.dumps(stored))

    await telegram_stage.database.write(strip_reasons)
    await ann.press("Summary", review)
    await ann.press("The worst decisions ▶", review)

    assert review.text.splitlines()[:3] == shown.splitlines()[:3]
    assert re.search(r"\d", review.text.splitlines()[3])


@pytest.mark.parametrize("question", ["why is that better?", "¿Por qué?", "почему", "چرا؟", "Niye"])
async def test_why_is_understood_in_a_sentence_and_in_any_language(telegram_stage, question):
    ann = telegram_stage.player("Ann")
    await ann.send("analyze", id=XGID)

    assert (await say(ann, question)).text.startswith("Why “8/5 6/5”")


async def test_a_question_mark_asks_about_a_play_and_a_buttons_name_still_presses_it(
    telegram_stage,
):
    ann = telegram_stage.player("Ann")
    board = (await ann.send("practice", id=XGID)).post
    await ann.press("Hint")

    assert "Your play: 6/2" in (await say(ann, "6/2?")).text
    await say(ann, "8/5 6/5")
    await ann.send("analyze", id=XGID)
    await say(ann, "done")
    assert (await telegram_stage.match(board)).log


async def test_why_follows_the_latest_of_an_analysis_a_puzzle_and_a_quiz(telegram_stage):
    ann = telegram_stage.player("Ann")
    await ann.send("analyze", id=XGID)
    await ann.send("puzzle")
    best = re.search("Best: (.*)", (await ann.press("Show the answer")).text)[1]

    assert best in (await say(ann, "why")).text.splitlines()[0]
    await ann.send("quiz", id=RACE_ID)
    await ann.press("A")
    assert (await say(ann, "why")).text.startswith("Why “8/6 5/off”")
