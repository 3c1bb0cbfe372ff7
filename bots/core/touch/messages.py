"""What a page may say. Anything else ends its connection."""

from pydantic import BaseModel, ConfigDict, Field


class _Message(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True, extra="forbid")


class Hello(_Message):
    """The first message, with a personal link's `key`, or with what a Mini App was `launched` with.

    `match` names the screen that its address asks for. `language` is the browser's. A browser that
    is `too_old` for the page wants only to be told so.
    """

    key: str = Field("", repr=False)
    launched: str = Field("", repr=False)
    match: str = ""
    language: str = Field("", max_length=35)
    too_old: bool = False


class Order(_Message):
    """`do` is a verb and its fields, as on a button. The rest says what the page was showing."""

    do: str = Field(max_length=64)
    match: int = 0
    turn: int = 0
    frame: int = 0
