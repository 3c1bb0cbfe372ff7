import asyncio
import re
import shutil
import socket
import sys
from pathlib import Path

import pytest

from bots.cli.settings import Settings
from tests.process.visiting import Visitor
from tests.support.outside import ROOT, missing
from tests.support.postgres import free_port
from tests.support.process import BARPOINT, Process, eventually
from tests.support.raw_sql import sql

SECRET = "hunter2hunter2"


async def refusal(process):
    """The one sentence with which a process gives up."""
    async with process:
        assert await process.exit_status() == 1, process.log
    assert re.fullmatch(r"[A-Z][^\n]+\.\n", process.log), process.log
    assert SECRET not in process.log
    return process.log


@pytest.mark.parametrize(
    ("variables", "words"),
    [
        ({"TELEGRAM_TOKEN": ""}, "Set TELEGRAM_TOKEN or DISCORD_TOKEN"),
        ({"TELEGRAM_TOKEN": SECRET}, "TELEGRAM_TOKEN must be the token from BotFather"),
        ({"PORT": SECRET}, "PORT must be a number from 1 to 65535"),
        ({"TELEGRAM_WEBHOOK_URL": "http://127.0.0.1/in", "PORT": None}, "needs PORT"),
        ({"TELEGRAM_TOKEN": f"123:{SECRET}"}, "Telegram refused the token"),
        ({"DYNO": "web.1"}, "this host wipes it at each restart. Set DATABASE_URL to a Postgre"),
        ({"BARPOINT_BIND": SECRET}, "BARPOINT_BIND must be an IP address"),
        ({"DATABASE_URL": f"mysql://me:{SECRET}@127.0.0.1/db"}, "DATABASE_URL must be"),
    ],
)
async def test_a_bad_setting_is_named_in_a_sentence(tmp_path, worlds, sqlite_url, variables, words):
    process = Process(tmp_path, worlds[0], **{"DATABASE_URL": sqlite_url} | variables)

    assert words in await refusal(process)


async def test_a_token_that_discord_refuses_is_tried_once(tmp_path, worlds, sqlite_url):
    process = Process(tmp_path, worlds[1], DATABASE_URL=sqlite_url, DISCORD_TOKEN=SECRET)

    assert "Discord refused DISCORD_TOKEN" in await refusal(process)
    assert worlds[1].counts == {"me": 1}


async def test_a_database_or_port_that_cannot_be_used_is_refused(tmp_path, worlds, sqlite_url):
    newer = f"sqlite:///{shutil.copy(tmp_path / 'barpoint.db', tmp_path / 'newer.db')}"
    sql(newer, "UPDATE alembic_version SET version_num = '9999'")
    absent = f"postgres://me:{SECRET}@127.0.0.1:{free_port()}/barpoint"
    with socket.create_server(("127.0.0.1", 0)) as taken:
        cases = {
            "newer Barpoint": {"DATABASE_URL": newer},
            "Connection refused": {"DATABASE_URL": absent},
            "is in use": {"DATABASE_URL": sqlite_url, "PORT": taken.getsockname()[1]},
        }
        processes = (Process(tmp_path, worlds[0], **variables) for variables in cases.values())
        sentences = await asyncio.gather(*map(refusal, processes))

    assert [words for words, said in zip(cases, sentences, strict=True) if words not in said] == []


async def test_the_bare_command_runs_a_bot_and_the_env_file_only_fills_gaps(tmp_path, worlds):
    (tmp_path / ".env").write_text("TELEGRAM_TOKEN=1:outdated\nDATABASE_URL=sqlite:///named.db\n")

    async with Process(tmp_path, worlds[0], command=BARPOINT, PORT=None):
        await Visitor(worlds[0]).send("start")

    assert (tmp_path / "named.db").exists()


async def test_the_bare_command_opens_the_local_chat_if_there_is_no_token(tmp_path):
    async with Process(tmp_path, command=BARPOINT) as process:
        await eventually(lambda: "Play at" in process.log or not process.running)

    # Its port is fixed, and a developer may well be playing there.
    assert re.search(r"Play at http://127.0.0.1:8642|Port 8642 is in use", process.log)
    assert [path.name for path in tmp_path.rglob("*.db")] == ["barpoint.db"]


async def test_the_procfile_runs_under_honcho(tmp_path, worlds, sqlite_url):
    if not Path(sys.executable).with_name("honcho").exists():
        missing("honcho is not installed")
    honcho = ("honcho", "--procfile", str(ROOT / "Procfile"), "start")

    async with Process(tmp_path, worlds[0], command=honcho, DATABASE_URL=sqlite_url) as process:
        try:
            await process.ready()
            board = await Visitor(worlds[0]).send("play")
        finally:
            await process.terminate()

    assert board.file
    assert "web.1 stopped" in process.log
    assert await process.health() is None


def test_the_example_env_file_lists_every_variable():
    listed = re.findall(r"^#? ?([A-Z_]+)=", (ROOT / ".env.example").read_text(), re.MULTILINE)

    assert sorted(listed) == sorted(name.upper() for name in Settings.model_fields)
