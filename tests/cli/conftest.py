import os

import pytest


@pytest.fixture
def set_up(monkeypatch, tmp_path):
    """An empty working folder and home, and a function that sets the only variables."""
    monkeypatch.chdir(tmp_path)
    kept = {"PATH": os.defpath, "HOME": str(tmp_path), "BARPOINT_BIND": "127.0.0.1"}
    for name in os.environ.keys() - {"PYTEST_CURRENT_TEST"}:
        monkeypatch.delenv(name)

    def set_variables(**variables):
        for name, value in (kept | variables).items():
            monkeypatch.setenv(name, str(value))

    set_variables()
    return set_variables
