"""With the longest names, in every language, nothing is cut off."""

from dataclasses import replace

import pytest

from bots.core.clubs.news import posting
from bots.core.clubs.news.wording import news_screen
from bots.core.clubs.tournaments.screens.card import card_screen
from bots.core.clubs.tournaments.screens.page import outlook, player_screen
from bots.core.clubs.tournaments.screens.times import Times
from bots.core.screens import is_within
from bots.core.wording.catalogue import languages
from bots.core.wording.text import Audience
from storage.model.tournament import Format, Status
from storage.queries.news import Happening, NewsItem
from tests.support.tournaments import after_a_round, drawn

LONGEST = "🎲" * 32
TIMES = Times(0, 0, "America/Argentina/Buenos_Aires")
CAPTION, TEXT, TOAST = 1024, 1700, 200


@pytest.mark.parametrize("format_", Format)
def test_cards_and_players_pages_fit(format_, rng):
    begun = drawn(format_, 45, rng, [LONGEST] * 45, name="🎲" * 40)
    sign_up = replace(begun, status=Status.SIGN_UP, pairings={}, organiser=begun.person(1))

    for tournament in (sign_up, begun, after_a_round(begun, rng)):
        for audience in map(Audience, languages()):
            assert is_within(CAPTION, audience, card_screen(tournament, audience, TIMES).text)
            for entrant in list(tournament.entrants.values())[:8]:
                assert is_within(TEXT, audience, player_screen(tournament, entrant, TIMES).text)
                assert is_within(TOAST, audience, outlook(tournament, entrant))


@pytest.mark.parametrize("language", languages())
def test_a_full_message_of_any_news_fits(language, rng):
    event = drawn(Format.KNOCKOUT, 3, rng, [LONGEST] * 3, name="🎲" * 40)
    person = event.person(1)

    for happening in Happening:
        items = [NewsItem(happening, person, person, (4, 24), person)] * posting.SHARED_ITEMS
        text = news_screen(items, event, TIMES, {}).text
        assert is_within(TEXT, Audience(language), text), happening
