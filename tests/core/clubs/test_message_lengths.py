"""With the longest names, in every language, nothing is cut off."""

from dataclasses import replace

import pytest

from bots.core.clubs.news import posting
from bots.core.clubs.news.wording import news_screen
from bots.core.clubs.tournaments.card import card_screen
from bots.core.clubs.tournaments.player_page import outlook, player_screen
from bots.core.screens import is_within
from bots.core.wording.catalogue import languages
from bots.core.wording.text import Audience
from storage.model.tournament import Format, Status
from storage.queries.news import Happening, NewsItem
from tests.support.tournaments import after_a_round, drawn

LONGEST = "🎲" * 32
CAPTION, TEXT, TOAST = 1024, 1700, 200


@pytest.mark.parametrize("format_", Format)
def test_cards_and_players_pages_fit(format_, rng):
    begun = drawn(format_, 45, rng, [LONGEST] * 45)
    sign_up = replace(begun, status=Status.SIGN_UP, pairings={}, organiser=begun.person(1))

    for tournament in (sign_up, begun, after_a_round(begun, rng)):
        for audience in map(Audience, languages()):
            assert is_within(CAPTION, audience, card_screen(tournament, audience, 0).text)
            for entrant in list(tournament.entrants.values())[:8]:
                assert is_within(TEXT, audience, player_screen(tournament, entrant, 0, 0).text)
                assert is_within(TOAST, audience, outlook(tournament, entrant))


@pytest.mark.parametrize("language", languages())
def test_a_full_message_of_any_news_fits(language, rng):
    person = drawn(Format.KNOCKOUT, 3, rng, [LONGEST] * 3).person(1)

    for happening in Happening:
        items = [NewsItem(happening, person, person, (25, 24))] * posting._SHARED_ITEMS
        assert is_within(TEXT, Audience(language), news_screen(items).text), happening
