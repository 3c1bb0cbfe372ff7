"""Commands shown for people to copy."""

from bots.core.ports import Traits
from bots.core.wording.text import Text, code


def typed_example(traits: Traits, name: str, option: str, words: str) -> Text:
    return code(f"/{name} {option}: {words}" if traits.named_options else f"/{name} {words}")
