import re

from tests.support.pressing import next_press
from tests.support.problems import RACE, RACE_ID, blunder
from tests.support.results import challenge, resign


async def lose(player, **options):
    await player.send("play", **options)
    await resign(player)


async def test_matches_are_listed_newest_first_in_pages(stage):
    ann = stage.player("Ann")
    assert "not finished a game" in (await ann.send("history")).text
    await lose(ann, level="easy")
    for _ in range(8):
        await lose(ann, level="hard")
    await ann.send("play")

    page = (await ann.send("history")).post

    assert len(re.findall(r"\d\. Computer · Hard · lost \d points? · \d{4}-", page.text)) == 8
    await ann.press("Older ▶", page)
    assert re.fullmatch(r"Ann’s matches\n9\. Computer · Easy .*", page.text)
    await ann.press("№ 9", page)
    assert "The seed" in (await ann.press("Dice", page)).text
    assert b"Easy" in (await ann.press("Export", page)).post.file.content
    assert (await ann.press("Replay", page)).post.file.name == "replay.gif"
    await ann.press("Back", page)
    assert "9. Computer" in page.text


async def test_matches_are_listed_by_opponent(stage):
    group = stage.world.group()
    ann, bob, cy = (stage.player(name, group) for name in ("Ann", "Bob", "Cy"))
    await lose(ann)
    for rival in (bob, cy):
        await stage.arrange(await challenge(ann, rival), RACE)
        await resign(rival)

    named = (await ann.send("history", opponent=bob.person)).post

    assert re.fullmatch(r"Ann’s matches\n1\. Bob · won .*", named.text)
    await ann.press("By opponent", named)
    await ann.press("Computer", named)
    assert re.fullmatch(r"Ann’s matches\n1\. Computer .*", named.text)
    assert "no matches of yours" in (await bob.send("history", opponent=cy.person)).text


async def test_an_old_game_is_stepped_through_with_a_note_on_each_play(stage):
    ann = stage.player("Ann")
    await blunder(ann)
    await stage.restart()
    page = (await ann.send("history")).post
    await ann.press("№ 1", page)

    play = (await ann.press("Play by play", page)).post

    assert re.match(r"Play 1 of \d: Ann\nBlunder · Played with 5-2: 6/4 6/1", play.text)
    await ann.press("▶", play)
    assert re.match(r"Play 2 of \d: Computer.*\n.*\n✓ ", play.text)
    await ann.press("Mistake ▶", play)
    assert play.text.startswith("Play 1 of")
    await ann.press("Summary", play)
    assert play.file.name == "chart.png"


async def test_a_whole_match_is_reviewed_and_its_games_are_reached_by_number(telegram_stage, rng):
    ann = telegram_stage.player("Ann")
    await ann.prefer(confirm="off", cube="off")
    board, games = (await ann.send("play", level="easy", length=7)).post, 2
    for _ in range(games):
        for _ in range(22):
            await ann.press(next_press(board, rng), board)
        await resign(ann)
        await ann.press("Next game", board)

    assert (await ann.send("review", game=1)).text.startswith("Review of game 1 · Match to 7\n")
    assert "Game 1" in (await ann.send("dice", game=1)).text
    assert f"has {games} games" in (await ann.send("review", game=games + 2)).text
    assert "did not understand" in (await ann.send("review", game="best")).text
    whole = (await ann.press("◀ Whole match")).post

    assert re.match(r"The whole match(.*\n)+Ann: error rate .*luck .*\n• \d+ blunders", whole.text)
    await ann.press("The worst decisions ▶", whole)
    assert re.match(r"Mistake 1 of 5: Ann · Game \d", whole.text)
    chart, record = (await ann.send("stats")).posts
    assert f"in {games} reviewed games" in chart.text
    losses = re.findall(r"(Opening|Contact|Race|Bearing off): .*lost (\d+\.\d\d)", record.text)
    assert losses[0][0] == "Contact"
    assert [float(loss) for _topic, loss in losses] == sorted(
        (float(loss) for _topic, loss in losses), reverse=True
    )


async def test_after_trying_a_position_the_commands_still_reach_the_finished_game(stage):
    ann = stage.player("Ann")
    await blunder(ann)
    review = (await ann.send("review")).post.text
    await ann.send("practice", id=RACE_ID)

    assert (await ann.send("review")).post.text == review
    assert (await ann.send("replay")).post.file.name == "replay.gif"
    asked = (await ann.send("dice")).post
    assert re.match(r"Which game\?\n1\. Computer.*\n2\. Practice", asked.text)
    assert "The seed:" in (await ann.press("Game 1", asked)).text
    assert "once the game is over" in (await ann.press("Game 2", asked)).text
