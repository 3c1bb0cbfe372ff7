"""The commands in docs/database.md, as they stand there."""

import os
import subprocess
from pathlib import Path

from tests.fakes.telegram import TelegramWorld
from tests.support.outside import ROOT, program
from tests.support.postgres import postgres_program
from tests.support.pressing import moves
from tests.support.process import eventually
from tests.support.raw_sql import sql

BACK_UP = {"sqlite": "VACUUM INTO", "postgres": "pg_dump -Fc"}
RESTORE = {"sqlite": "cp backup.db", "postgres": "pg_restore --clean --if-exists"}


def run_documented(words, url, folder):
    kind = url.partition(":")[0]
    page = (ROOT / "docs/database.md").read_text("utf-8")
    (command,) = [line for line in page.splitlines() if words[kind] in line]
    tool = program("sqlite3") if kind == "sqlite" else postgres_program("pg_dump")
    variables = {"DATABASE_URL": url, "PATH": f"{Path(tool).parent}{os.pathsep}{os.defpath}"}
    subprocess.run(command, shell=True, cwd=folder, env=variables, check=True)


async def test_a_backup_of_a_running_bot_restores_its_games(open_stage, tmp_path):
    stage = await open_stage(TelegramWorld())
    ann = stage.player("Ann")
    run_documented(BACK_UP, stage.url, tmp_path)  # The next has to replace it.
    await ann.prefer(keyboard="quick")
    board = (await ann.send("hotseat")).post
    as_backed_up = board.labels
    # Or the restored bot would look at them again, and the stage take that for the next event.
    await eventually(lambda: not sql(stage.url, "SELECT 1 FROM updates"))
    run_documented(BACK_UP, stage.url, tmp_path)
    await ann.press(moves(board)[0])

    await stage.stop()
    run_documented(RESTORE, stage.url, tmp_path)
    await stage.start()

    assert "out of date" in (await ann.press("Undo")).toast
    assert board.labels == as_backed_up
    await ann.press(moves(board)[0])
    assert "Undo" in board.labels
    assert (await stage.player("Bob").send("play")).post.file
