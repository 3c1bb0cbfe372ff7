"""The words that people type for what they want, in every language."""

import re
import unicodedata
from functools import cache

from bots.core.match.vocabulary import LEVELS, VARIANTS
from bots.core.wording.catalogue import languages
from bots.core.wording.text import Audience, Text, _

SMALL_WORD = "small word"
OTHER_GAME = "other game"
FAMILY_OF_GAMES = "family of games"
BEST_OF = "best of"
LONGEST_PHRASE = 4

# Each message is a list, and a translation lists whatever people type in that language.
_KEYWORDS = (
    ("start", _("hello, hi, hey, good morning, good evening, menu")),
    ("help", _("help, help me, commands, what can you do, how does this work")),
    ("learn", _("learn, teach me, course, tutorial, how to play, how do I play, how do you play")),
    ("play", _("play, new game, game, lets play, start a game")),
    ("resign", _("resign, give up, I give up, I resign, quit, surrender")),
    ("board", _("board, continue, resume")),
    ("hint", _("hint, a hint, what should I play")),
    ("roll", _("roll, throw, roll the dice")),
    ("double", _("double, I double, redouble")),
    ("take", _("take, I take")),
    ("pass", _("pass, I pass, drop")),
    ("undo", _("undo, take back")),
    ("done", _("done, end turn, end my turn")),
    ("rules", _("rules, the rules")),
    ("settings", _("settings, options, language")),
    ("stats", _("stats, statistics, rating")),
    ("invite", _("invite, friend, play a friend")),
    ("daily", _("daily, daily game")),
    ("games", _("my games, unfinished games")),
    ("history", _("history, finished games")),
    ("puzzle", _("puzzle, puzzles, problem")),
    ("review", _("review, review my game")),
    ("tips", _("tips, strategy")),
    ("top", _("leaderboard, rankings")),
    ("find", _("find an opponent, opponent")),
    ("language", _("language, languages")),
    ("all", _("all, everyone")),
    ("errors", _("errors, mistakes")),
    ("vacation", _("vacation, holiday, days off")),
    ("easy", _("easy, beginner")),
    ("medium", _("medium, normal")),
    ("hard", _("hard, difficult")),
    ("expert", _("expert, master")),
    ("live", _("live, real-time")),
    ("slow", _("slow, correspondence")),
    ("fast", _("fast, blitz")),
    ("knockout", _("knockout, elimination")),
    ("swiss", _("swiss, swiss-system")),
    ("league", _("league, round-robin")),
    ("events", _("events, tournaments")),
    ("archive", _("archive, past events")),
    ("season", _("season, this season")),
    ("3", _("three")),
    ("5", _("five")),
    ("7", _("seven")),
    ("on", _("on, yes, enable")),
    ("off", _("off, no, disable")),
    ("cube", _("cube, with the cube")),
    ("nocube", _("no cube, without cube, without the cube, cubeless")),
    ("standard", _("short nardy, short narde, short nardi, short backgammon")),
    ("tavla", _("portes, tavli portes")),
    (BEST_OF, _("best of")),
    (SMALL_WORD, _("to, up, a, p, pt, pts, point, points, pointer, match, game, level, please")),
    (SMALL_WORD, _("first, race, the, an, against, vs, with, on, at, computer, bot, me, games")),
    (FAMILY_OF_GAMES, _("nardy, narde, nardi, nard, tavli, tawla")),
    (
        OTHER_GAME,
        _("long nardy, long narde, long nardi, long nard, long backgammon, fevga, plakoto"),
    ),
)
_LOOKALIKES = str.maketrans("ıيك", "iیک", "'’\u200c")


def folded(text: str) -> str:
    """The text without case or accents, since people and their phones disagree on those."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_LOOKALIKES)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def meanings(phrase: str) -> frozenset[str]:
    """What a folded word or phrase may stand for. People mix languages, so all of them count."""
    return _meanings().get(phrase, frozenset())


def spoken(text: Text) -> frozenset[str]:
    """The translations of a name, or of a list with commas, as folded phrases."""
    lists = (folded(text.drawn(Audience(language))) for language in languages())
    return frozenset(phrase.strip() for each in lists for phrase in re.split("[,،]", each))


def words_of(text: str) -> list[str]:
    return re.findall(r"\w+", folded(text))


def phrases_in(text: str) -> list[str]:
    """Every run of a few words, folded, the longest first."""
    words = words_of(text)
    return [
        " ".join(words[start : start + length])
        for length in range(LONGEST_PHRASE, 0, -1)
        for start in range(len(words) - length + 1)
    ]


def meanings_in(text: str) -> frozenset[str]:
    """What the words anywhere in a sentence may stand for."""
    return frozenset().union(*map(meanings, phrases_in(text)))


@cache
def _meanings() -> dict[str, frozenset[str]]:
    found: dict[str, frozenset[str]] = {}
    for meaning, text in (*_KEYWORDS, *LEVELS.items(), *VARIANTS.items()):
        for phrase in spoken(text):
            found[phrase] = found.get(phrase, frozenset()) | {str(meaning)}
    return found
