"""Whole texts fit their platform in every language, with the longest names that there can be."""

import random
from dataclasses import replace

import pytest

from bots.core.board.caption import caption
from bots.core.chat.senders import MAX_NAME
from bots.core.learning import rules, tips
from bots.core.match.turns import act, act_in_person, next_roll
from bots.core.screens import is_within
from bots.core.wording.catalogue import languages
from bots.core.wording.text import Audience, paragraphs
from bots.telegram.adapter import TelegramAdapter
from engine.actions import Double, Move, Take
from engine.game import Game, Phase
from engine.position import Side
from engine.rules import legal_plays
from engine.scoring import Score
from storage.model.clocks import Stage, Tempo, Wait
from tests.support.matches import between_people, in_group, in_private

CAPTION = TelegramAdapter.traits.caption
IN_A_GROUP = "/{}@a_bot_with_the_longest_name_bot".format


@pytest.fixture(scope="module")
def viewpoints():
    """Every state of a game in which all that can lengthen a caption does."""
    rng = random.Random(3)
    match = between_people(Game(score=Score(25, 10, 12)), "🎲" * MAX_NAME, "🎯" * MAX_NAME)
    match = replace(match, seed=bytes(32), tempo=Tempo.LIVE, novices=frozenset(Side))
    found = []
    while not match.game.result:
        game = match.game
        if game.phase is Phase.TO_MOVE:
            play = rng.choice(list(legal_plays(game.turn).values()))
            match = act_in_person(match, Move(game.on_roll, play))
        elif game.can_double and rng.random() < 0.05:
            match = act(act(match, Double(game.on_roll)), Take(game.on_roll.other))
        else:
            match = act(match, next_roll(match))
        late = match.with_clocks(waits=(Wait(match.game.to_act, 0, Stage.EXPIRED),))
        found += [in_group(late), in_private(late, late.game.to_act)]
    return found


@pytest.mark.parametrize("language", languages())
def test_what_a_caption_must_say_fits(language, viewpoints):
    audience = Audience(language, command=IN_A_GROUP)
    without_news = [caption(viewpoint, None, lambda text: False) for viewpoint in viewpoints]

    assert [
        text.plain(audience) for text in without_news if not is_within(CAPTION, audience, text)
    ] == []


@pytest.mark.parametrize("language", languages())
def test_every_illustrated_page_fits_a_caption(language):
    audience = Audience(language, command=IN_A_GROUP)
    pages = [paragraphs(page.title, "15/15", page.body) for page in (*rules.PAGES, *tips.PAGES)]

    assert [text.plain(audience) for text in pages if not is_within(CAPTION, audience, text)] == []
