"""What the tests need from outside the checkout. Without it a test skips; in CI it fails."""

import json
import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"


def missing(reason):
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def shared(name):
    path = SHARED / name
    if not path.exists():
        missing(f"../shared/{name} is missing")
    return path


def specification(name):
    """A platform's published API, or None. Without it a fake keeps only its own rules."""
    path = SHARED / "specs" / name
    return json.loads(path.read_bytes()) if path.exists() else None


def program(name):
    # Debian installs gnubg in /usr/games and servers in /usr/sbin, which not every PATH has.
    path = shutil.which(name) or shutil.which(name, path="/usr/games:/usr/sbin")
    if not path:
        missing(f"{name} is not installed")
    return path
