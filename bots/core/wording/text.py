"""Structured text. Values are never parsed as markup, so a player's name is always just text.

A template is English, and is looked up in the catalogue. It may hold `{fields}`, `<b>bold</b>`,
and commands such as `{/play}`, which come out the way they must be typed in the reader's chat.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from unicodedata import bidirectional

from bots.core.ports import Span, Style
from bots.core.wording.catalogue import ENGLISH, is_right_to_left, translations
from engine.errors import EngineError

_TOKENS = re.compile(r"(</?b>|\{/?\w+\})")
_LEFT_TO_RIGHT, _OWN_DIRECTION, _END_ISOLATE = "\u2066", "\u2068", "\u2069"
RIGHT_TO_LEFT_MARK = "\u200f"


@dataclass(frozen=True, slots=True)
class Audience:
    """Who is being spoken to."""

    language: str = ENGLISH
    platform: str = ""
    command: Callable[[str], str] = "/{}".format

    @property
    def right_to_left(self) -> bool:
        return is_right_to_left(self.language)


class Text(ABC):
    @abstractmethod
    def spans(self, audience: Audience) -> Iterator[Span]: ...

    def plain(self, audience: Audience) -> str:
        return "".join(span.text for span in self.spans(audience))

    def drawn(self, audience: Audience) -> str:
        """For a picture, whose font has no glyphs for the marks of direction."""
        return re.sub("[\u2066-\u2069]", "", self.plain(audience))


Part = Text | str | int


def as_text(part: Part) -> Text:
    return part if isinstance(part, Text) else _Literal(Span(str(part)))


@dataclass(frozen=True, slots=True)
class _Literal(Text):
    """Words that no catalogue changes: a name, a move, a score, an ID."""

    span: Span
    platform: str = ""  # The only one on which a mention means anything.

    def spans(self, audience: Audience) -> Iterator[Span]:
        span = self.span
        if span.style is Style.MENTION and self.platform != audience.platform:
            span = Span(span.text, Style.BOLD)
        if span.text.isdigit() or not (audience.right_to_left or _runs_leftwards(span.text)):
            yield span
            return
        # Left to itself, right-to-left text would turn `13/7 8/7` and `3–1` around.
        yield Span(_OWN_DIRECTION if any(map(str.isalpha, span.text)) else _LEFT_TO_RIGHT)
        yield span
        yield Span(_END_ISOLATE)


def _runs_leftwards(text: str) -> bool:
    return not text.isascii() and any(bidirectional(char) in ("R", "AL") for char in text)


@dataclass(frozen=True, slots=True)
class _Phrase(Text):
    template: str
    values: Mapping[str, Part]
    plural: str = ""
    count: int = 1

    def spans(self, audience: Audience) -> Iterator[Span]:
        catalogue = translations(audience.language)
        if self.plural:
            template = catalogue.ngettext(self.template, self.plural, self.count)
        else:
            template = catalogue.gettext(self.template)
        for piece in _parsed(template):
            if isinstance(piece, Span):
                yield piece
            else:
                name, strong = piece
                spans = self._field(name).spans(audience)
                yield from _strengthened(spans) if strong else spans

    def _field(self, name: str) -> Text:
        return command(name[1:]) if name[0] == "/" else as_text(self.values[name])


@lru_cache(maxsize=1024)
def _parsed(template: str) -> tuple[Span | tuple[str, bool], ...]:
    """Its own words, and the name of each field with whether that is bold."""
    pieces: list[Span | tuple[str, bool]] = []
    strong = False
    for index, token in enumerate(_TOKENS.split(template)):
        if token in ("<b>", "</b>"):
            strong = token == "<b>"
        elif index % 2:
            pieces.append((token[1:-1], strong))
        elif token:
            pieces.append(Span(token, Style.BOLD if strong else Style.PLAIN))
    return tuple(pieces)


@dataclass(frozen=True, slots=True)
class _Command(Text):
    name: str
    arguments: str

    def spans(self, audience: Audience) -> Iterator[Span]:
        return as_text(f"{audience.command(self.name)} {self.arguments}".rstrip()).spans(audience)


@dataclass(frozen=True, slots=True)
class _Joined(Text):
    separator: str
    parts: tuple[Text, ...]
    strong: bool = False

    def spans(self, audience: Audience) -> Iterator[Span]:
        for index, part in enumerate(self.parts):
            if index:
                is_persian_comma = self.separator == ", " and audience.right_to_left
                yield Span("، " if is_persian_comma else self.separator)
            yield from _strengthened(part.spans(audience)) if self.strong else part.spans(audience)


def _strengthened(spans: Iterable[Span]) -> Iterator[Span]:
    return (
        replace(span, style=Style.BOLD) if span.style is Style.PLAIN else span for span in spans
    )


def _(template: str, /, **values: Part) -> Text:
    return _Phrase(template, values)


def ngettext(singular: str, plural: str, count: int, /, **values: Part) -> Text:
    """The count is the field `{n}`."""
    return _Phrase(singular, {"n": count, **values}, plural, count)


def explain(error: EngineError) -> Text:
    values = {
        name: explain(value) if isinstance(value, EngineError) else str(value)
        for name, value in error.values.items()
    }
    return _Phrase(error.template, values)


def join(separator: str, parts: Iterable[Part | None]) -> Text:
    """Leaves out any part that is None."""
    return _Joined(separator, tuple(as_text(part) for part in parts if part is not None))


def lines(*parts: Part | None) -> Text:
    return join("\n", parts)


def paragraphs(*parts: Part | None) -> Text:
    return join("\n\n", parts)


def bold(part: Part) -> Text:
    return _Joined("", (as_text(part),), strong=True)


def command(name: str, arguments: str = "") -> Text:
    return _Command(name, arguments)


def code(text: str) -> Text:
    return _Literal(Span(text, Style.CODE))


def link(url: str) -> Text:
    return _Literal(Span(url, Style.LINK))


def mention(platform: str, account: str, name: str) -> Text:
    return _Literal(Span(name, Style.MENTION, account), platform)
