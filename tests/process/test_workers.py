"""Expert, reviews and replays run in processes of their own, which only `barpoint run` starts."""

import os
import random
import signal
from pathlib import Path

from tests.fakes.world import File
from tests.process.visiting import Visitor
from tests.support.match_files import ONE_GAME, TWO_GAMES_AND_A_FAULT
from tests.support.process import Process, children_of, eventually


def is_alive(pid):
    try:
        return "zombie" not in Path(f"/proc/{pid}/status").read_text()
    except OSError:
        return False


def workers_of(process):
    commands = {pid: Path(f"/proc/{pid}/cmdline").read_text() for pid in children_of(process.pid)}
    return [pid for pid, command in commands.items() if "spawn_main" in command]


async def review(visitor, content):
    known = len(visitor.chat.posts)
    await visitor.send("review", file=File("match.mat", content))
    await visitor.until(lambda: any(post.file for post in visitor.chat.posts[known:]))
    return visitor.chat.posts[known:]


async def test_every_kind_of_job_is_done_and_a_stop_ends_the_workers(tmp_path, worlds, sqlite_url):
    ann, bob = Visitor(worlds[0], "Ann"), Visitor(worlds[0], "Bob")
    async with Process(tmp_path, *worlds, DATABASE_URL=sqlite_url) as process:
        await ann.send("play", level="expert")
        await ann.play_on(random.Random(1), presses=8)
        (report,) = await review(bob, TWO_GAMES_AND_A_FAULT)
        refusal = await bob.send("review", file=File("diary.mat", b"Dear {diary}"))
        menu = await ann.send("resign")
        await ann.press(menu.labels[0], menu, until=lambda: "Rematch" in ann.board.labels)
        film = await ann.send("replay")
        workers = children_of(process.pid)

        for pid in (*workers, process.pid):  # As a host does.
            os.kill(pid, signal.SIGTERM)
        assert await process.exit_status() == 0

    assert "Game 3, move 1 is illegal: 42: 13/7 6/4." in report.text
    assert "error rate" in report.text
    assert "not a" in refusal.text
    assert film.file.content.startswith(b"GIF89a")
    assert len(workers) == 3  # With Python's resource tracker.
    await eventually(lambda: not any(map(is_alive, workers)))
    assert "Traceback" not in process.log


async def test_a_killed_worker_is_replaced_and_none_outlives_a_killed_bot(
    tmp_path, worlds, sqlite_url
):
    ann = Visitor(worlds[0])
    async with Process(tmp_path, *worlds, DATABASE_URL=sqlite_url) as process:
        await review(ann, ONE_GAME)
        [first] = workers_of(process)

        os.kill(first, signal.SIGKILL)
        [report] = await review(ann, ONE_GAME)
        [second] = workers_of(process)
        await process.kill()

        await eventually(lambda: not is_alive(second))
    assert "error rate" in report.text
    assert second != first
    assert "The background worker died" in process.log
    assert "Warning" not in process.log
