import asyncio
import re
import shutil
from types import SimpleNamespace

import pytest

from bots.cli import disks, doctor, main
from bots.cli.doctor import machine
from bots.findings import Finding
from tests.fakes.discord_model import IN_SERVERS
from tests.process.visiting import both_worlds
from tests.support.postgres import free_port
from tests.support.process import BARPOINT, Process
from tests.support.raw_sql import sql


@pytest.fixture
async def worlds():
    async with both_worlds() as both:
        yield both


@pytest.fixture
def examine(set_up, worlds, capsys, monkeypatch):
    """Gives the lines that are not `ok`. The slow check of the evaluator is left out."""
    monkeypatch.setattr(doctor, "check_evaluator", lambda: Finding("Evaluator", ""))
    monkeypatch.setattr(doctor, "check_fonts", lambda: Finding("Fonts", ""))

    async def examine(**variables):
        set_up(**worlds[0].environment() | worlds[1].environment() | variables)
        status = await asyncio.to_thread(main, ["doctor"])
        examine.output = capsys.readouterr().out
        assert "hunter2" not in examine.output
        assert status == ("FAIL" in examine.output)
        return [line for line in examine.output.splitlines() if not line.startswith("ok ")]

    return examine


def files_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


async def test_a_sound_set_up_passes_every_check_and_nothing_is_changed(tmp_path, worlds):
    process = Process(tmp_path, *worlds, command=(*BARPOINT, "doctor"))
    process.variables["BARPOINT_PUBLIC_URL"] = process.url("")

    async with process:
        assert await process.exit_status() == 0, process.log

    checked = {line[6:].partition(":")[0] for line in process.log.splitlines()}
    assert checked >= {"Telegram token", "Telegram webhook", "Discord token", "Public address"}
    assert checked >= {"Telegram inline mode", "Database", "Disk", "Fonts", "Evaluator"}
    assert [path.suffix for path in tmp_path.iterdir()] == [".log"]
    assert {call.method for call in worlds[0].calls()} == {"getMe", "getWebhookInfo"}
    assert (worlds[1].counts.keys(), worlds[1].gateway.logins) == ({"me", "application"}, 0)


async def test_a_running_bot_is_recognised_on_its_port(examine, tmp_path, worlds, sqlite_url):
    process = Process(tmp_path, *worlds, DATABASE_URL=sqlite_url)
    variables = {"BARPOINT_PUBLIC_URL": process.url(""), "DATABASE_URL": sqlite_url}
    process.variables |= variables

    async with process:
        await process.ready()
        assert await examine(PORT=process.port, **variables) == []

    assert "and is healthy" in examine.output


async def test_refused_tokens_fail_and_are_not_shown(examine):
    telegram, discord = await examine(TELEGRAM_TOKEN="1:hunter2hunter2", DISCORD_TOKEN="hunter2")

    assert telegram.startswith("FAIL  Telegram token: Telegram refused it. Copy")
    assert discord.startswith("FAIL  Discord token: Discord refused it. Copy")


async def test_platforms_that_cannot_be_reached_fail(examine):
    nowhere = f"http://127.0.0.1:{free_port()}"

    lines = await examine(TELEGRAM_API_URL=nowhere, DISCORD_API_URL=nowhere)

    assert ["could not be asked" in line for line in lines] == [True, True]


async def test_what_is_optional_and_off_is_noted_without_failing(examine, worlds):
    worlds[0].inline_mode, worlds[1].installations = False, [IN_SERVERS]

    inline, install = await examine()

    assert (inline[:4], "/setinline" in inline) == ("note", True)
    assert (install[:4], "tick User Install" in install) == ("note", True)


async def test_an_add_app_button_that_leaves_the_bot_out_is_noted(examine, worlds):
    worlds[1].scopes = ["applications.commands"]

    (line,) = await examine()

    assert (line[:4], "add `bot` to Guild Install" in line) == ("note", True)


async def test_an_endpoint_that_takes_discords_interactions_fails(examine, worlds):
    worlds[1].interactions_endpoint = "https://example.org"

    (line,) = await examine()

    assert "Clear Interactions Endpoint URL" in line


@pytest.mark.parametrize(
    ("variables", "words"),
    [
        ({"PORT": "hunter2"}, "PORT must be a number"),
        ({"TELEGRAM_TOKEN": "", "DISCORD_TOKEN": ""}, "Set TELEGRAM_TOKEN or DISCORD_TOKEN"),
        ({"DATABSE_URL": "sqlite:///games.db"}, "Barpoint reads DATABASE_URL"),
        ({"DATABASE_URL": "postgres://me:a@hunter2@127.0.0.1/db"}, "write it as %40"),
        ({"DYNO": "web.1"}, "wipes it at each restart"),
    ],
)
async def test_a_bad_setting_fails_with_its_mend(examine, variables, words):
    (line,) = await examine(**variables)

    assert words in line


async def test_a_public_address_that_leads_elsewhere_fails(examine, worlds):
    for url, words in (
        (f"http://127.0.0.1:{free_port()}", "does not answer"),
        (worlds[1].api_url.removesuffix("/api/v10"), "answers 404"),
    ):
        (line,) = await examine(PORT=free_port(), BARPOINT_PUBLIC_URL=url)

        assert words in line


async def test_a_port_that_another_program_has_fails(examine, worlds):
    (line,) = await examine(PORT=worlds[1].gateway_url.strip("/").rpartition(":")[2])

    assert "in use by another program" in line


async def test_an_older_database_passes_and_is_not_migrated(examine, tmp_path, sqlite_url):
    sql(sqlite_url, "UPDATE alembic_version SET version_num = '0001'")
    before = files_in(tmp_path)

    assert await examine(DATABASE_URL=sqlite_url) == []
    assert "will be migrated" in examine.output
    assert files_in(tmp_path) == before


@pytest.mark.parametrize("fault", ["newer Barpoint", "not a database", "malformed|damaged"])
async def test_a_file_that_cannot_be_used_fails(examine, tmp_path, sqlite_url, fault):
    file = tmp_path / "barpoint.db"
    if fault == "newer Barpoint":
        sql(sqlite_url, "UPDATE alembic_version SET version_num = '9999'")
    else:
        sound = file.read_bytes()
        file.write_bytes(b"text" * 99 if fault == "not a database" else sound[:-4096] + b"?" * 4096)

    (line,) = await examine(DATABASE_URL=sqlite_url)

    assert re.search(fault, line)


async def test_postgres_is_checked_for_being_there_and_taking_writes(examine, postgres):
    blank, url = postgres.new_database(migrated=False), postgres.new_database()
    read_only = f"{url}?options=-cdefault_transaction_read_only%3Don"
    absent = f"postgres://me:hunter2hunter2@127.0.0.1:{free_port()}/games"

    assert await examine(DATABASE_URL=url) == await examine(DATABASE_URL=blank) == []
    assert sql(blank, "SELECT 1 FROM pg_tables WHERE schemaname = 'public'") == []
    assert "cannot be written to" in (await examine(DATABASE_URL=read_only))[0]
    assert "Connection refused" in (await examine(DATABASE_URL=absent))[0]


async def test_a_disk_that_is_nearly_full_or_on_the_network_fails(examine, tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=5_000_000))
    assert await examine() == ["FAIL  Disk: 5 MB is free. Make room on it."]

    (tmp_path / "mounts").write_text(f"/dev/sda / ext4 rw 0 0\nnas:/a {tmp_path} nfs4 rw 0 0\n")
    monkeypatch.setattr(disks, "_MOUNTS", tmp_path / "mounts")
    assert "network disk" in (await examine())[0]


@pytest.mark.parametrize(
    ("code", "words"),
    [("import os; os.kill(os.getpid(), 4)", "AVX2"), ("raise ImportError('no net')", "no net")],
)
def test_an_evaluator_that_crashes_or_cannot_load_fails(tmp_path, monkeypatch, code, words):
    (tmp_path / "bgbot_cpp.py").write_text(code)
    monkeypatch.syspath_prepend(tmp_path)

    finding = machine.check_evaluator()

    assert finding.mend
    assert words in finding.fact + finding.mend
