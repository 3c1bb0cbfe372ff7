"""The kinds of decision, by name and as they are typed."""

from bots.core.chat.keywords import folded, spoken
from bots.core.wording.text import _
from engine.review import Topic

TOPICS = {
    Topic.OPENING: _("Opening"),
    Topic.CONTACT: _("Contact"),
    Topic.RACE: _("Race"),
    Topic.BEAR_OFF: _("Bearing off"),
    Topic.CUBE: _("Cube"),
}
TOPIC_WORDS = {topic.replace("_", ""): topic for topic in Topic}


def typed_topic(text: str) -> Topic | None:
    """By its word or by its name in any language, however it is spaced."""
    named = {_letters(each): topic for topic, name in TOPICS.items() for each in spoken(name)}
    return (named | TOPIC_WORDS).get(_letters(text))


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, folded(text)))
