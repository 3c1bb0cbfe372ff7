"""Disks and processors that Barpoint refuses."""

import subprocess
import sys
from pathlib import Path

import pytest

from bots.cli import disks
from tests.support.outside import ROOT, program

MOUNTS = "overlay / overlay rw 0 0\n/dev/sdb /data ext4 rw 0 0\nnas:/a /my\\040nas nfs4 rw 0 0\n"


@pytest.mark.parametrize(
    ("variables", "folder", "words"),
    [
        ({"DYNO": "web.1"}, "/data", "wipes"),
        ({"RAILWAY_PROJECT_ID": "1"}, "/data", "wipes"),
        ({"RAILWAY_PROJECT_ID": "1", "RAILWAY_VOLUME_MOUNT_PATH": "/volume"}, "/data", "wipes"),
        ({"RAILWAY_PROJECT_ID": "1", "RAILWAY_VOLUME_MOUNT_PATH": "/data"}, "/data", None),
        ({"RAILWAY_TOKEN": "1"}, "/home", None),
        ({"IN_BARPOINT_IMAGE": "1"}, "/data", None),
        ({"IN_BARPOINT_IMAGE": "1"}, "/app", "wipes"),
        ({"FLY_APP_NAME": "a"}, "/app", "wipes"),
        ({"DYNO": "web.1", "DOKKU_APP_TYPE": "herokuish"}, "/data", None),
        ({}, "/my nas", "network disk"),
        ({}, "/home", None),
    ],
)
def test_a_file_is_safe_only_on_a_local_disk_that_is_kept(
    set_up, tmp_path, monkeypatch, variables, folder, words
):
    (tmp_path / "mounts").write_text(MOUNTS)
    monkeypatch.setattr(disks, "_MOUNTS", tmp_path / "mounts")
    set_up(**variables)

    danger = disks.danger_to(Path(folder, "barpoint.db"))

    assert words in danger[0] if words else danger is None


def test_nothing_at_the_root_makes_heroku_build_another_language():
    assert not {"package.json", "Gemfile", "pom.xml"} & {path.name for path in ROOT.iterdir()}


@pytest.mark.parametrize("command", ["run", "analyze XGID", "doctor", "backup copy.db"])
def test_without_avx2_no_command_dies_of_an_illegal_instruction(tmp_path, command, sqlite_url):
    old_processor = [program("qemu-x86_64"), "-cpu", "IvyBridge,check=off"]
    variables = {"PYTHONPATH": str(ROOT), "HOME": str(tmp_path), "DATABASE_URL": sqlite_url}

    ended = subprocess.run(
        [*old_processor, sys.executable, "-m", "bots", *command.split()],
        env=variables,
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )

    needs_evaluator = command.split()[0] in ("run", "analyze", "doctor")
    assert ended.returncode >= 0
    assert ("lacks AVX2" in ended.stdout + ended.stderr) == needs_evaluator
