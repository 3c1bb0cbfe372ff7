"""The review of a whole match: how it went, its worst decisions, and a way into each game."""

from dataclasses import replace
from typing import NamedTuple

from bots.core.board.choice_names import choice_name
from bots.core.board.snapshot import Json, rich
from bots.core.buttons import data
from bots.core.coach.analysis.decisions import Decision
from bots.core.coach.review.front_page import (
    FIGURES_EXPLAINED,
    performance_of,
    players_and_day,
    result_of,
    title_of,
)
from bots.core.coach.review.pages import Pages
from bots.core.coach.review.summaries import mistake_counts
from bots.core.match.vocabulary import roll_name
from bots.core.touch.review_frames import ReviewedTurn, ShownReview
from bots.core.wording.reasons import severity_name
from bots.core.wording.text import Audience, Text, _, join
from engine.position import Position, Side
from engine.review import WORST_SHOWN


class _Found(NamedTuple):
    review: ShownReview
    frame: int
    turn: ReviewedTurn


class Overview:
    def __init__(self, pages: Pages, seat: Side | None) -> None:
        self._pages = pages
        self._games = [
            ShownReview(replace(pages, index=index), seat)
            for index, game in enumerate(pages.games)
            if game.notes
        ]
        self._own = self._games[0].own

    @property
    def positions(self) -> list[Position]:
        return [position for game in self._games for position in game.positions]

    def whole(self, audience: Audience) -> Json:
        pages, bottom = self._pages, self._own[0]

        def entry(title: Text, detail: Text, order: str) -> Json:
            return {"title": title.plain(audience), "detail": detail.plain(audience), "do": order}

        words = {
            "title": title_of(pages),
            "players": players_and_day(pages),
            "result": join("", (result_of(pages),)),
            "chart": pages.chart_title,
            "explained": FIGURES_EXPLAINED,
            "worst": _("The worst decisions"),
            "games": _("Game by game"),
        }
        return {
            "words": {name: text.plain(audience) for name, text in words.items()},
            "bottom": bottom,
            "performances": [
                {"side": side, "text": rich(performance_of(pages, side), audience)}
                for side in (bottom, bottom.other)
            ],
            "worst": [entry(*self._mistake(found)) for found in self._worst()],
            "games": [
                entry(*self._game(game))
                | {"number": game.pages.game.number, "spots": game.spots_in_the_match()}
                for game in self._games
            ],
        }

    def _worst(self) -> list[_Found]:
        mistakes = [
            _Found(game, frame, turn)
            for game in self._games
            for frame, turn in enumerate(game.turns, start=1)
            if game.is_own_mistake(turn)
        ]
        return sorted(mistakes, key=lambda found: -found.turn.note.loss)[:WORST_SHOWN]

    def _mistake(self, found: _Found) -> tuple[Text, Text, str]:
        review, frame, (game, action, note) = found
        decision = Decision.of_note(game, action, note)
        name = self._pages.names[note.side] if len(self._own) > 1 else None
        chosen = join(
            ": ", (game.dice and roll_name(game.dice), choice_name(game, decision.chosen))
        )
        better = _("Better: <b>{play}</b>", play=choice_name(game, decision.best))
        return (
            join(" · ", (severity_name(note.loss), _number(review), name)),
            join("\n", (chosen, better)),
            data("open", review.route, frame),
        )

    def _game(self, review: ShownReview) -> tuple[Text, Text, str]:
        own_notes = [note for note in review.pages.notes if note.side in self._own]
        detail = join("\n", (result_of(review.pages), mistake_counts(own_notes)))
        return _number(review), detail, data("open", review.route)


def _number(review: ShownReview) -> Text:
    return _("Game {number}", number=review.pages.game.number)
