"""The rest of the variables, without a process for each."""

import pytest

from bots.cli.settings import BadSetting, Settings, read_settings


@pytest.fixture(autouse=True)
def bare_environment(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TELEGRAM_TOKEN", "@barpoint_bot"),
        ("DISCORD_TOKEN", "two words"),
        ("TELEGRAM_API_URL", "127.0.0.1:8081"),
        ("TELEGRAM_API_URL", "http://127.0.0.1:port"),
        ("TELEGRAM_WEBHOOK_URL", "https://[broken"),
        ("DISCORD_API_URL", "ws://127.0.0.1"),
        ("DISCORD_GATEWAY_URL", "http://127.0.0.1"),
        ("PORT", "65536"),
        ("DISCORD_SHARD_IDS", "first"),
        ("DISCORD_SHARD_IDS", "4,7"),
        ("DISCORD_SHARD_COUNT", "-3"),
        ("BARPOINT_PACING", "sometimes"),
        ("BARPOINT_PUBLIC_URL", "barpoint.example.org"),
        ("BARPOINT_PUBLIC_URL", "http://barpoint.example.org"),
        ("BARPOINT_PUBLIC_URL", "http://127.0.0.1.example.org"),
        ("BARPOINT_PUBLIC_URL", "https://barpoint.example.org/?page=1"),
        ("BARPOINT_PUBLIC_URL", "https://me:word@barpoint.example.org"),
    ],
)
def test_a_bad_value_is_named_by_its_variable_and_never_quoted(monkeypatch, name, value):
    monkeypatch.setenv("PORT", "8080")
    monkeypatch.setenv(name, value)

    with pytest.raises(BadSetting, match=f"^{name} ") as refusal:
        read_settings()

    assert value not in str(refusal.value)


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("https://example.org/", "https://example.org"),
        ("HTTPS://example.org:8443/barpoint/", "https://example.org:8443/barpoint"),
        ("http://127.0.0.1:8081", "http://127.0.0.1:8081"),
    ],
)
def test_the_public_address_needs_a_port_and_is_ready_for_a_path(monkeypatch, given, kept):
    monkeypatch.setenv("BARPOINT_PUBLIC_URL", given)
    with pytest.raises(BadSetting, match="needs PORT"):
        read_settings()

    monkeypatch.setenv("PORT", "8081")

    assert read_settings().barpoint_public_url == kept


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_env_file_reads_the_same_however_it_was_saved(tmp_path, encoding):
    lines = ['TELEGRAM_TOKEN = "1:abc" ', "export PORT=80 # web", "DISCORD_TOKEN=", "OTHER=1"]
    (tmp_path / ".env").write_text("\r\n".join(lines), encoding)

    settings = read_settings()

    assert (settings.secrets, settings.port) == (["1:abc"], 80)


@pytest.mark.parametrize("pasted", [" 1:abc\n", '"1:abc"', "'1:abc'", "bot1:abc"])
def test_a_token_reads_the_same_however_it_was_pasted(monkeypatch, pasted):
    monkeypatch.setenv("TELEGRAM_TOKEN", pasted)
    monkeypatch.setenv("DISCORD_TOKEN", "Bot a.b.c ")

    assert read_settings().secrets == ["1:abc", "a.b.c"]
