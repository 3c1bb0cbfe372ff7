"""The library's longest texts fit a message on Discord, whose limit is the lower."""

from collections import Counter
from types import SimpleNamespace

import pytest

from bots.core.chat.senders import MAX_NAME
from bots.core.coach.library import card
from bots.core.records import stats
from bots.core.records.error_rate import GAMES_COVERED, Study
from bots.core.records.imported import import_page
from bots.core.screens import is_within
from bots.core.wording.catalogue import languages
from bots.core.wording.text import Audience, lines
from bots.discord.adapter import DiscordAdapter
from engine.explaining import Habit
from engine.review import Topic
from storage.model.imported import Facts, Imported, Omission, Reason, Remark, Seat, Stage
from storage.model.person import Person, Preferences
from storage.queries.batches import Fate, Sent, Tally
from storage.queries.findings import HabitCost, Losses, Studied
from storage.queries.results import Tally as Results
from storage.queries.results import WonLost

LIMIT = DiscordAdapter.traits.text
NAME = "N" * MAX_NAME
PERSON = Person(1, "discord", "1", NAME, "en", Preferences(), 1500, 0)
REASON = Reason("The roll can be played, but no play is recorded.")
REMARKS = (Remark(Omission.BROKEN, 25, 100, "6" * 60, REASON, (48, 0)),) * 40
MATCH = Imported(
    1,
    1,
    Stage.TO_REVIEW,
    Seat.UNKNOWN,
    0,
    0,
    Facts(NAME, NAME, 25, (25, 24), 40, "", NAME, REMARKS),
)


def fits(language, text):
    return is_within(LIMIT, Audience(language), text)


@pytest.mark.parametrize("language", languages())
def test_the_notes_on_an_import_fit(language):
    tx = SimpleNamespace(coach=SimpleNamespace(libraries=SimpleNamespace(names=lambda _id: set())))
    tally, files = (
        Tally(Counter(dict.fromkeys(Fate, 1000)), 0),
        [Sent("f" * 40, Fate.KEPT, None, MATCH)],
    )

    assert fits(language, card._outcome(tx, SimpleNamespace(id=1, person_id=1), tally, files).text)
    assert fits(
        language, lines("What was left out", *list(card._notes(files))[: card._NOTES_ON_PAGE])
    )
    assert fits(language, import_page(MATCH, PERSON, "history").text)


@pytest.mark.parametrize("language", languages())
def test_the_fullest_record_fits(language):
    many = WonLost(1000, 1000)
    game = Studied(0, True, Losses(50, 1.0), dict.fromkeys(Topic, Losses(10, 0.2)))
    study = Study([game] * GAMES_COVERED, HabitCost(Habit.TAKES_TOO_MUCH, 100, 100, 10), 100)
    tallies = dict.fromkeys([*stats._COUNTED, *stats._APART], Results(*[many] * 5))
    record = stats.Record(tallies, [True] * 100, [(PERSON, many)] * 5, [], 100, study, 10)

    assert all(
        fits(language, text) for text in stats._texts(PERSON, record, Audience(language), LIMIT)
    )
