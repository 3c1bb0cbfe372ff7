"""The usual slips in setting up are each named in a sentence."""

import ssl

import pytest

from bots.cli import main
from bots.cli.certificates import ensure_root_certificates
from bots.cli.settings import BadSetting, default_database_file
from bots.cli.starting import checked_settings
from storage.db.connecting import StorageError, sqlite_file
from tests.support.outside import ROOT

TELEGRAM = "123456:hunter2hunter2"
DISCORD = "NDAwMDAwMDAwMQ.abcdef.hunter2hunter2"
POSTGRES = "postgres://me:hunter2hunter2@127.0.0.1/games"

pytestmark = pytest.mark.usefixtures("set_up")


def refusal(command="run"):
    with pytest.raises(BadSetting) as refused:
        checked_settings(command)
    assert "hunter2" not in str(refused.value)
    return str(refused.value)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (f"TELEGRAM_BOT_TOKEN={TELEGRAM}", "TELEGRAM_BOT_TOKEN is set in .env, but Barpoint reads"),
        (f"BOT_TOKEN='{TELEGRAM}'", "reads TELEGRAM_TOKEN"),
        (f"token = {DISCORD}", "reads DISCORD_TOKEN"),
        (f"set TELEGRAM_TOKEN={TELEGRAM}", "Line 2 of .env cannot be read"),
        (f'SET "TELEGRAM_TOKEN={TELEGRAM}"', "write TELEGRAM_TOKEN=…, without `SET`"),
        (f'$env:DISCORD_TOKEN = "{DISCORD}"', "without `$env:`"),
        (f"TELEGRAM_TOKEN: {TELEGRAM}", "write TELEGRAM_TOKEN=…."),
        (f'TELEGRAM_TOKEN="{TELEGRAM}', "Line 2 of .env cannot be read"),
        (f"TELEGRAM_TOKEN=“{TELEGRAM}”", "TELEGRAM_TOKEN has curly quotes"),
        (f"DATABASE_URL=‘{POSTGRES}’", "DATABASE_URL has curly quotes"),
        (f"TELEGRAM_TOKEN={DISCORD}\nDISCORD_TOKEN={TELEGRAM}", "belongs in DISCORD_TOKEN"),
        (f"DISCORD_TOKEN={TELEGRAM}", "DISCORD_TOKEN holds the token that belongs in TELEGRAM"),
        (f"TELEGRAM_TOKEN={TELEGRAM}\nDATABSE_URL={POSTGRES}", "reads DATABASE_URL"),
    ],
)
def test_a_slip_in_the_env_file_is_named(tmp_path, caplog, line, words):
    (tmp_path / ".env").write_text(f"# My bot\n{line}\n", "utf-8")

    assert words in refusal()
    assert caplog.text == ""


@pytest.mark.parametrize(("file", "encoding"), [(".env.txt", "utf-16"), (".env.example", "utf-8")])
def test_a_misnamed_env_file_is_named(tmp_path, file, encoding):
    (tmp_path / file).write_text(f"TELEGRAM_TOKEN={TELEGRAM}\r\n", encoding)

    assert f"reads .env, not {file}" in refusal()


def test_a_misspelt_database_is_not_replaced_by_a_new_sqlite_file(set_up, tmp_path, capsys):
    set_up(DATABSE_URL=POSTGRES)

    assert main(["migrate"]) == 1
    assert "DATABSE_URL is set in the environment" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_what_has_been_running_with_a_slip_still_starts_and_is_warned(set_up, capsys):
    set_up(TELEGRAM_TOKEN=TELEGRAM, DISCORD_BOT_TOKEN=DISCORD, DATABASE_URI=POSTGRES)
    default_database_file().parent.mkdir(parents=True)
    default_database_file().touch()

    assert checked_settings("run").has_token
    assert capsys.readouterr().err.count("rename it") == 2


def test_other_programs_variables_and_the_template_are_no_mistake(set_up, tmp_path, capsys):
    others = {"DATABASE_USER": "me", "TELEGRAM_API_ID": 1, "TELEGRAM_TOKEN_FILE": "/run/token"}
    others |= {"DISCORD_WEBHOOK_URL": "https://example.org", "PUBLIC_URL": "https://example.org"}
    set_up(TELEGRAM_TOKEN=TELEGRAM, **others)
    for file in (".env", ".env.example"):
        (tmp_path / file).write_text((ROOT / ".env.example").read_text())
    (tmp_path / "env").mkdir()

    checked_settings("run")

    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("password", ["hunter2@home", "a@b:c", "a@b/c", "a@b==", "@"])
def test_an_at_sign_in_a_password_is_named(password):
    with pytest.raises(StorageError, match=r"^DATABASE_URL has an @ in its password.*%40"):
        sqlite_file(f"postgresql://me:{password}@127.0.0.1:5432/games")


@pytest.mark.parametrize("rest", ["me@corp:a%40b@127.0.0.1/db", "me:a@127.0.0.1/db?user=me@corp"])
def test_an_at_sign_elsewhere_is_allowed(rest):
    assert sqlite_file(f"postgresql://{rest}") is None


@pytest.mark.parametrize("has_own", [False, True])
def test_root_certificates_are_brought_only_for_a_python_with_none(set_up, tmp_path, has_own):
    own = tmp_path / "cert.pem"
    if has_own:
        own.touch()
    (tmp_path / "certs").mkdir()
    set_up(SSL_CERT_FILE=own, SSL_CERT_DIR=tmp_path / "certs")

    ensure_root_certificates()

    assert bool(ssl.create_default_context().get_ca_certs()) is not has_own
