import io
import re

from PIL import Image, ImageSequence

from bots.core.match.daily_calendar import day_of
from engine.actions import Move
from engine.matfile import MAX_FILE_BYTES, read_match, write_sgf
from tests.engine.playing import gnubg
from tests.fakes.world import File
from tests.support import xg_files
from tests.support.match_files import ONE_GAME, TWO_GAMES_AND_A_FAULT
from tests.support.pressing import next_press
from tests.support.results import challenge, finish, resign


async def upload(player, content):
    return await player.send("review", file=File("match.mat", content))


async def test_a_match_file_is_reviewed_however_it_was_saved(stage):
    ann = stage.player("Ann")
    clean = TWO_GAMES_AND_A_FAULT.partition(b" Game 3")[0]

    review = (await upload(ann, clean)).post
    resaved = (
        await upload(stage.player("Cyd"), clean.decode().replace("\n", "\r\n").encode("utf-16"))
    ).post

    assert review.text.startswith("The whole match")
    assert (resaved.text, resaved.file.content) == (review.text, review.file.content)


async def test_an_illegal_play_is_named_and_the_rest_is_reviewed(stage):
    ann = stage.player("Ann")

    review = (await upload(ann, TWO_GAMES_AND_A_FAULT)).post

    assert re.search("Game 3, move 1 is illegal: 42: 13/7 6/4.* Only that move", review.text)
    assert review.text.startswith("The whole match · Match to 7\nAnn against Bob\n")
    await ann.press("Game 1 ▶", review)
    await ann.press("Game 2 ▶", review)
    assert review.labels[-2:] == ["◀ Game 1", "Game 3 ▶"]
    await ann.press("The worst decisions ▶", review)
    assert "Ann\nBlunder · Passed, but a take was right." in review.text
    await ann.press("Try this position", review)
    assert {"Take", "Pass"} <= set(ann.board.labels)


async def test_a_number_picks_the_game_of_a_file_that_the_review_opens_at(stage):
    ann, file = stage.player("Ann"), File("match.mat", TWO_GAMES_AND_A_FAULT)

    assert "Review of game 2" in (await ann.send("review", file=file, game=2)).text
    assert "Game 9 is not among these" in (await ann.send("review", file=file, game=9)).text


async def test_a_file_with_nothing_to_review_is_refused_with_the_reason(stage):
    ann = stage.player("Ann")
    refused = {
        TWO_GAMES_AND_A_FAULT.partition(b"  2)")[0]: "no finished game",
        b" " * (MAX_FILE_BYTES + 1): "over 4 MB",
        b"\x89PNG\r\n\x1a\n" + bytes(range(256)): "not a",
        b"Dear diary": "not a",
    }
    for content, reason in refused.items():
        assert reason in (await upload(ann, content)).text
    assert not any(post.file for post in ann.posts)


async def test_a_review_that_lacks_part_of_the_match_says_which_and_does_not_claim_the_whole(stage):
    broken = TWO_GAMES_AND_A_FAULT.replace(b"24/21 24/23", b"23/20 7/6").replace(
        b"1 point", b"2 points", 2
    )

    text = (await upload(stage.player("Ann"), broken)).post.text

    assert text.startswith("The games that could be read")
    assert "The rest of that game is left out. It counts as recorded: 2 points to Ann." in text
    assert "Game 2: the file gives 2 points to Bob, but the board and the cube give 1 point" in text


async def test_a_saved_position_is_analysed(stage):
    saved = b"(;FF[4]GM[6]MI[length:5];PL[W]AE[a:y]AW[b][b]AB[w][w];W[21bzba]A[0])"

    assert "best plays" in (await upload(stage.player("Ann"), saved)).post.text


async def test_an_export_has_its_date_and_a_name_that_tells_the_match(stage):
    ann = stage.player("Ann Lee")
    await finish(stage, (await ann.send("play", level="easy")).post)
    today = day_of(stage.clock.now())

    for kind in ("mat", "sgf"):
        file = (await ann.send("export", format=kind)).post.file

        assert re.fullmatch(rf"{today}-\d{{4}}_Ann-Lee-vs-Computer-Easy.{kind}", file.name)
        assert str(read_match(file.content).record.day) == today


async def test_gnu_backgammon_imports_a_match_played_in_the_chat(stage, rng, tmp_path):
    group = stage.world.group()
    players = stage.player('Ann "7" : 6', group), stage.player("王小明 🎲", group)
    board = await challenge(*players, length=2)

    async def to_act():
        match = await stage.match(board)
        return players[match.game.to_act == "black"]

    async def play_until(label):
        while label not in board.labels:
            await (await to_act()).press(next_press(board, rng), board)

    await play_until("Double")
    await (await to_act()).press("Double", board)
    loser = await to_act()
    await loser.press("Pass", board)
    for player in players:
        await player.press("Next game", board)
    assert "Crawford" in board.text
    await play_until("Done")
    await (await to_act()).press("Done", board)
    menu = (await loser.send("resign")).post
    await loser.press([label for label in menu.labels if "point" in label][-1], menu)

    (tmp_path / "match.mat").write_bytes((await loser.press("Export", board)).post.file.content)

    imported, line = gnubg([f'import mat "{tmp_path}/match.mat"', "show score"], tmp_path)
    score = (await stage.match(board)).game.final_score
    assert score.winner
    assert not re.search("warning|invalid|illegal|unrecogni", imported, re.IGNORECASE)
    assert re.search(rf"Ann.* {score.white}, 王小明 🎲 {score.black} ", line)


async def test_a_replay_has_a_frame_for_each_play_and_one_at_each_end(stage, rng):
    ann = stage.player("Ann")
    await ann.prefer(cube="off", confirm="off")
    board = (await ann.send("play", level="easy")).post
    for _ in range(3):
        await ann.press(next_press(board, rng), board)
    await resign(ann)

    film = Image.open(io.BytesIO((await ann.send("replay")).post.file.content))

    plays = sum(isinstance(action, Move) for action in (await stage.match(board)).log)
    frames = {frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(film)}
    assert (film.format, len(frames)) == ("GIF", plays + 2)


async def test_a_file_or_an_id_alone_is_enough_in_a_private_telegram_chat(telegram_stage):
    stage, ann = telegram_stage, telegram_stage.player("Ann")

    async def say(text, **extra):
        return await stage.react(stage.world, stage.world.say(ann.person, ann.chat, text, **extra))

    assert "error rate" in (await say("", file=File("last night.txt", ONE_GAME))).text
    assert "best plays" in (await say("XGID=-BB--------------------bb-:0:0:1:21:0:0:0:0:10")).text


async def test_an_xg_or_sgf_file_is_reviewed_whatever_it_is_called(stage, tmp_path):
    ann = stage.player("Ann")
    sgf = write_sgf(read_match(ONE_GAME).record).encode()

    assert (await upload(ann, sgf)).text == (await upload(stage.player("Cyd"), ONE_GAME)).text
    assert "Ольха" in (await upload(ann, xg_files.archived(tmp_path, *xg_files.ONE_GAME))).text


async def test_export_asks_which_game_when_practice_hides_a_finished_one(stage):
    ann = stage.player("Ann")
    await finish(stage, (await ann.send("play", level="easy")).post)
    await ann.send("practice", id="XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10")

    question = (await ann.send("export", format="sgf")).post

    assert b"RE[W+1]" in (await ann.press(question.labels[0], question)).post.file.content
