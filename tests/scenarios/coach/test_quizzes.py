import re

from engine.ids import to_xgid
from engine.position import OPENING
from tests.support.boards import pos
from tests.support.problems import RACE, RACE_ID, blunder
from tests.support.results import challenge
from tests.support.rivals import club, noticed
from tests.support.stage import on_roll

BEST = "8/6 5/off"


def members(stage):
    group = stage.world.group()
    return [stage.player(name, group) for name in ("Ann", "Bob", "Cy")]


def letter(quiz, play):
    return re.search(rf"([A-E])\. {play}$", quiz.text, re.MULTILINE)[1]


async def test_votes_are_one_each_and_hidden_until_the_reveal(stage):
    ann, bob, cy = members(stage)
    quiz = (await ann.send("quiz", id=f"{RACE_ID} 6/1 6/4")).post
    asked, best, bad = quiz.text, letter(quiz, BEST), letter(quiz, "6/4 6/1")

    for player, choice in ((ann, best), (bob, bad), (bob, best), (cy, bad), (cy, bad)):
        assert f"Your vote is {choice}" in (await player.press(choice, quiz)).text
    assert quiz.text == asked
    assert "Blunder" not in asked
    assert "Only whoever asked" in (await bob.press("Reveal the answer", quiz)).text
    await ann.press("Reveal the answer", quiz)

    assert f"✅ {best}. {BEST} · 2 votes" in quiz.text
    assert re.search(rf"{bad}\. 6/4 6/1 · Blunder · 1 vote", quiz.text)
    assert "Right: Ann, Bob" in quiz.text


async def test_the_best_choice_has_no_place_of_its_own(telegram_stage):
    ann = telegram_stage.player("Ann")

    places = {letter((await ann.send("quiz", id=RACE_ID)).post, BEST) for _ in range(30)}

    assert len(places) > 1


async def test_alone_the_answer_follows_the_vote(stage):
    ann = stage.player("Ann")
    quiz = (await ann.send("quiz", id=to_xgid(on_roll(pos("6", "1"))))).post

    await ann.press(letter(quiz, "Double"), quiz)

    assert re.search(r"No double · Blunder · 0 votes", quiz.text)


async def test_the_bots_own_quiz_is_revealed_in_an_hour_and_the_next_is_another(stage):
    ann, bob, _cy = members(stage)
    quiz = (await ann.send("quiz")).post
    await bob.press("A", quiz)

    vote = quiz.button("B").data
    await stage.restart()

    (answer,) = (post for post in await stage.passes(3601) if post is not quiz)

    assert "1 vote" in answer.text
    assert (quiz.text, quiz.labels) == (answer.text, ["Details", "Another quiz"])
    assert await stage.passes(3601) == []
    assert "voting is over" in (await ann.press_data(vote, quiz)).text
    assert (await ann.press("Another quiz", answer)).post.file.content != answer.file.content


async def test_a_position_with_nothing_to_choose_is_refused(telegram_stage):
    forced = to_xgid(on_roll(pos("1x2", "1x2"), (2, 1)))

    assert "nothing to choose" in (await telegram_stage.player("Ann").send("quiz", id=forced)).text


async def test_no_quiz_is_asked_or_revealed_while_its_position_is_being_played(stage):
    ann, bob, cy = members(stage)
    quiz = (await cy.send("quiz", id=RACE_ID)).post
    await cy.press("A", quiz)
    board = await challenge(ann, bob)
    await stage.arrange(board, RACE)

    assert "still being played" in (await cy.send("quiz", id=RACE_ID)).text
    assert "still being played" in (await cy.press("Reveal the answer", quiz)).text
    assert not any("✅" in post.text for post in await stage.passes(3601))
    await stage.arrange(board, on_roll(OPENING))
    await cy.press("Reveal the answer", quiz)
    assert "✅" in quiz.text


async def test_only_its_owner_makes_a_quiz_of_a_mistake(stage):
    ann, bob, _cy = members(stage)
    await blunder(ann)
    review = (await ann.send("review")).post
    await ann.press("The worst decisions ▶", review)

    assert "Only the player" in (await bob.press("Make it a quiz", review)).text
    await ann.press("Make it a quiz", review)
    quiz = ann.posts[-1]
    assert letter(quiz, "6/4 6/1") in quiz.labels
    assert "6/4 6/1" not in review.text
    assert "open quiz" in (await bob.press("The worst decisions ▶", review)).text


async def test_a_mistake_reviewed_in_private_is_taken_to_a_group_as_a_command(telegram_stage):
    ann, _bob, _cy = members(telegram_stage)
    await blunder(ann.in_private)
    await ann.in_private.send("review")
    await ann.in_private.press("The worst decisions ▶")

    offered = (await ann.in_private.press("Make it a quiz")).text

    assert "6/4" not in offered
    assert "XGID" not in offered
    quiz = (await ann.send("quiz", id=re.search(r"/quiz\S* (.*)", offered)[1])).post
    assert letter(quiz, "6/4 6/1") in quiz.labels


async def test_an_admin_can_have_one_posted_each_day(stage):
    ann, bob = club(stage, "Ann", "Bob")
    assert "admins" in (await bob.send("quiz", id="daily on")).text
    await ann.send("quiz", id="daily")
    await ann.press("Post a quiz here each day")

    (first,) = await stage.sweep()
    assert "Today’s quiz" in first.text
    await bob.press("A", first)
    await stage.restart()
    assert await stage.passes(80_000) == []
    answer, second = (post for post in await stage.passes(6401) if post is not first)

    assert "1 vote" in answer.text
    assert second.file.content != first.file.content
    await ann.send("quiz", id="daily off")
    assert await stage.passes(86400) == [second]


async def test_the_daily_one_follows_its_group_into_a_supergroup(telegram_stage):
    (ann,) = club(telegram_stage, "Ann", kind="group")
    await ann.send("quiz", id="daily on")
    await telegram_stage.sweep()
    new = ann.world.migrate(ann.chat, announce=True)
    await noticed(telegram_stage, lambda: new.posts)

    await ann.at(new).press("A")
    await telegram_stage.passes(86401)

    assert len({post.file.content for post in new.posts if post.file}) == 2
    assert sum("1 vote" in post.text for post in new.posts) == 2  # The card, and the answer anew.


async def test_forgetting_takes_votes_and_private_quizzes_but_not_a_groups(telegram_stage):
    ann, bob, _cy = members(telegram_stage)
    own = (await ann.in_private.send("quiz", id=RACE_ID)).post
    quiz = (await ann.send("quiz", id=RACE_ID)).post
    await ann.press("A", quiz)
    await ann.send("forget")
    await ann.press("Delete my data")

    assert "Votes so far: 1" in (await bob.press("B", quiz)).text
    assert "out of date" in (await ann.press("A", own)).text


async def test_a_quiz_with_no_record_of_its_card_loses_its_buttons_too(telegram_stage):
    ann, bob, _cy = members(telegram_stage)
    quiz = (await ann.send("quiz", id=RACE_ID)).post
    quiz_id = int(quiz.button("A").data.split(":")[1])
    await telegram_stage.database.write(lambda tx: tx.notices.remove("quiz", quiz_id, None))

    await bob.press("A", quiz)
    await telegram_stage.passes(3601)

    assert not quiz.deleted
    assert quiz.labels == ["Details", "Another quiz"]
