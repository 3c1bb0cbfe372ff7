"""The gettext catalogues. A language exists as soon as its folder in `locales` does."""

import gettext
import io
from functools import cache
from pathlib import Path
from typing import NamedTuple

from babel import Locale, localedata
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

ENGLISH = "en"
LOCALES = Path(__file__).with_name("locales")


def catalogue_path(language: str) -> Path:
    return LOCALES / language / "LC_MESSAGES" / "barpoint.po"


@cache
def languages() -> tuple[str, ...]:
    found = (folder.name for folder in LOCALES.iterdir() if catalogue_path(folder.name).is_file())
    return (ENGLISH, *sorted(found))


def best_language(*tags: str) -> str:
    """The first of these tags, such as `pt-BR`, that we speak."""
    codes = (tag.lower().replace("_", "-").partition("-")[0] for tag in tags)
    return next((code for code in codes if code in languages()), ENGLISH)


@cache
def translations(language: str) -> gettext.NullTranslations:
    if language == ENGLISH:
        return gettext.NullTranslations()
    # Compiled here, so that no build step stands between a translator and the result.
    compiled = io.BytesIO()
    with catalogue_path(language).open("rb") as source:
        write_mo(compiled, read_po(source, locale=language))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


def is_right_to_left(language: str) -> bool:
    return _descriptions()[language].right_to_left


def name_of(language: str, reader: str) -> str:
    return _descriptions()[language].names[reader]


class _Description(NamedTuple):
    right_to_left: bool
    names: dict[str, str]  # By the language of the reader.


@cache
def _descriptions() -> dict[str, _Description]:
    described = {}
    for language in languages():
        locale = Locale.parse(language)
        names = {r: (locale.get_display_name(r) or language).capitalize() for r in languages()}
        described[language] = _Description(locale.text_direction == "rtl", names)
    localedata.clear_caches()  # Babel would keep over a megabyte for each language.
    return described
