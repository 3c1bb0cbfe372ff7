"""The environment, checked at start."""

import codecs
import logging
import re
from pathlib import Path
from typing import Annotated, Any, Self
from urllib.parse import urlsplit

from platformdirs import user_data_dir
from pydantic import (
    Field,
    IPvAnyAddress,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

ENV_FILE = Path(".env")
# Each with the prefix that it has in a URL or a header, from where it may have been copied.
_TOKENS = {"telegram_token": r"(?:bot)?([0-9]+:[\w-]+)", "discord_token": r"(?:Bot )?([!-~]+)"}
_SCHEMES = {
    "telegram_api_url": ("http", "https"),
    "telegram_webhook_url": ("https", "http"),
    "discord_api_url": ("http", "https"),
    "discord_gateway_url": ("ws", "wss"),
}
# What a value looks like, by which one is recognised under the wrong name.
SHAPES = {
    "TELEGRAM_TOKEN": re.compile(r"^\W*(?:bot)?[0-9]+:[\w-]{8,}\W*$"),
    "DISCORD_TOKEN": re.compile(r"^\W*(?:Bot )?[\w-]{12,}\.[\w-]{4,7}\.[\w-]{12,}\W*$"),
    "DATABASE_URL": re.compile(r"^\W*(?:postgres|sqlite)[\w+]*://"),
    **dict.fromkeys(map(str.upper, [*_SCHEMES, "barpoint_public_url"]), re.compile("://")),
    "PORT": re.compile(r"^[0-9]+$"),
    "BARPOINT_BIND": re.compile(r"^[0-9a-f]*[.:][0-9a-f.:]+$"),
}
PLATFORM_TOKENS = tuple(map(str.upper, _TOKENS))
_OTHER_TOKEN = {"TELEGRAM_TOKEN": "DISCORD_TOKEN", "DISCORD_TOKEN": "TELEGRAM_TOKEN"}
_ACCOUNT = re.compile(r"(telegram|discord|local):[1-9][0-9]{0,19}")
_CURLY_QUOTES = tuple("“”‘’„«»")


class BadSetting(Exception):
    """One sentence that names the variable and never quotes its value."""


def default_database_file() -> Path:
    return Path(user_data_dir("barpoint", False)) / "barpoint.db"


def _default_database() -> SecretStr:
    return SecretStr(f"sqlite:///{default_database_file()}")


class Settings(BaseSettings):
    """A field's description says what its value must be."""

    model_config = SettingsConfigDict(
        env_file=ENV_FILE,
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
        str_strip_whitespace=True,
    )

    telegram_token: SecretStr | None = Field(
        default=None, description="the token from BotFather, such as 123456:ABC-xyz"
    )
    discord_token: SecretStr | None = Field(
        default=None, description="the bot's token from the Developer Portal"
    )
    database_url: SecretStr = Field(default_factory=_default_database)
    telegram_api_url: str | None = Field(
        default=None, description="an address such as http://host:port"
    )
    telegram_webhook_url: str | None = Field(
        default=None, description="an address such as https://host/path"
    )
    discord_api_url: str | None = Field(
        default=None, description="an address such as http://host/api/v10"
    )
    discord_gateway_url: str | None = Field(
        default=None, description="an address such as ws://host:port"
    )
    port: int | None = Field(default=None, ge=1, le=65535, description="a number from 1 to 65535")
    discord_shard_ids: Annotated[tuple[int, ...] | None, NoDecode] = Field(
        default=None, description="numbers with commas between them, such as 0,1"
    )
    discord_shard_count: int | None = Field(default=None, ge=1, description="a number from 1 up")
    barpoint_public_url: str = Field(
        default="",
        description="an address such as https://host, or http://127.0.0.1:8080 for trying it out",
    )
    barpoint_bind: IPvAnyAddress | None = Field(
        default=None, description="an IP address, such as 127.0.0.1"
    )
    barpoint_metrics_token: SecretStr | None = None
    barpoint_owners: Annotated[frozenset[str], NoDecode] = Field(
        default=frozenset(),
        description="numeric ids with commas between them, such as telegram:123,discord:456",
    )
    barpoint_pacing: bool = Field(default=True, description="on or off")

    @model_validator(mode="before")
    @classmethod
    def _pasted_badly(cls, given: dict[str, Any]) -> dict[str, Any]:
        for field in cls.model_fields:
            name, value = field.upper(), str(given.get(field, "")).strip()
            if value.startswith(_CURLY_QUOTES) or value.endswith(_CURLY_QUOTES):
                raise BadSetting(f"{name} has curly quotes around it: take them away.")
            if (other := _OTHER_TOKEN.get(name)) and SHAPES[other].search(value):
                raise BadSetting(f"{name} holds the token that belongs in {other}: swap them.")
        return given

    @field_validator(*_SCHEMES)
    @classmethod
    def _address(cls, url: str | None, info: ValidationInfo) -> str | None:
        if url is not None:
            parts = urlsplit(url)
            if (
                parts.scheme not in _SCHEMES[info.field_name or ""]
                or not parts.hostname
                or parts.port == 0
            ):
                raise ValueError
        return url

    @field_validator("barpoint_public_url")
    @classmethod
    def _public_address(cls, url: str) -> str:
        """Paths are added to it, and personal links made from it must not travel in the clear."""
        if not url:
            return ""
        parts = urlsplit(url)
        is_trial = (parts.scheme, parts.hostname) == ("http", "127.0.0.1")
        if not (is_trial or (parts.scheme == "https" and parts.hostname)):
            raise ValueError
        if parts.port == 0 or re.search(r"[@?#\s]", url):
            raise ValueError
        return parts.geturl().rstrip("/")

    @field_validator("barpoint_metrics_token", mode="before")
    @classmethod
    def _unquoted(cls, pasted: str | None) -> str | None:
        return pasted and (pasted.strip().strip("'\"") or None)

    @field_validator(*_TOKENS, mode="before")
    @classmethod
    def _token(cls, pasted: str | None, info: ValidationInfo) -> str | None:
        if pasted is None:
            return None
        # Docker's --env-file and the hosts' dashboards keep quotes.
        found = re.fullmatch(_TOKENS[info.field_name or ""], pasted.strip().strip("'\""), re.ASCII)
        if not found:
            raise ValueError
        return found[1]

    @field_validator("discord_shard_ids", mode="before")
    @classmethod
    def _list(cls, ids: object) -> object:
        return ids.strip("[] ").replace(",", " ").split() if isinstance(ids, str) else ids

    @field_validator("barpoint_owners", mode="before")
    @classmethod
    def _accounts(cls, given: object) -> object:
        if not isinstance(given, str):
            return given
        accounts = re.sub(r":\s+", ":", given.lower()).strip("'\" ").replace(",", " ").split()
        if not all(map(_ACCOUNT.fullmatch, accounts)):
            raise ValueError
        return accounts

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.telegram_webhook_url and not self.port:
            raise BadSetting("TELEGRAM_WEBHOOK_URL needs PORT, the port on which to receive.")
        if self.barpoint_public_url and not self.port:
            raise BadSetting("BARPOINT_PUBLIC_URL needs PORT, the port that it leads to.")
        if not set(self.discord_shard_ids or ()) <= set(range(self.discord_shard_count or 0)):
            raise BadSetting(
                "DISCORD_SHARD_IDS needs DISCORD_SHARD_COUNT, and each id must be less than it."
            )
        return self

    def is_given(self, field: str) -> bool:
        return field in self.model_fields_set

    @property
    def has_token(self) -> bool:
        return bool(self.telegram_token or self.discord_token)

    @property
    def bind_host(self) -> str | None:
        """None stands for every interface."""
        return str(self.barpoint_bind) if self.barpoint_bind else None

    @property
    def secrets(self) -> list[str]:
        given = self.telegram_token, self.discord_token
        tokens = [token.get_secret_value() for token in given if token]
        password = re.search(r"://[^:/]*:(.{8,})@", self.database_url.get_secret_value())
        return [*tokens, *(password.groups() if password else ())]


def read_env_text(file: Path) -> str:
    return file.read_text(_encoding(file)) if file.is_file() else ""


def _encoding(file: Path) -> str:
    """Windows PowerShell's `>` writes UTF-16."""
    start = file.read_bytes()[:2] if file.is_file() else b""
    return "utf-16" if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"


def read_settings() -> Settings:
    logging.getLogger("dotenv").setLevel(logging.ERROR)  # `mistakes` names such lines better.
    try:
        return Settings(_env_file_encoding=_encoding(ENV_FILE))  # type: ignore[call-arg]
    except ValidationError as error:
        name = str(error.errors()[0]["loc"][0])
        raise BadSetting(
            f"{name.upper()} must be {Settings.model_fields[name].description}."
        ) from None
    except (UnicodeError, OSError):
        raise BadSetting("The .env file cannot be read: save it as UTF-8 text.") from None
