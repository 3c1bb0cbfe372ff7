"""What the pages of a review show: one game, or a whole match, as one reader may see it."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from bots.core.board.pictures import Names, theme_of
from bots.core.board.scene import names_in
from bots.core.buttons import data
from bots.core.coach.analysis.decisions import Decision
from bots.core.coach.fairness import Withheld, live_at, live_for
from bots.core.coach.review.report import Report, ReviewedGame
from bots.core.daily.secrecy import is_secret
from bots.core.match.daily_calendar import day_of
from bots.core.match.vocabulary import COLOURS
from bots.core.ports import Tone
from bots.core.refusals import OldButton
from bots.core.screens import Button, Figure, Screen
from bots.core.wording.text import Audience, Text, _, as_text
from engine.actions import from_line
from engine.position import Side
from engine.review import Note, Review, summarise
from render.chart import draw_chart
from render.scenes import ChartScene, Plate
from storage.database import Transaction
from storage.model.match import Match
from storage.model.person import Person, Preferences
from storage.model.place import Place

# Stands for all the games where a game's index is expected. No report holds this many.
WHOLE = 9999


class Page(NamedTuple):
    """`decision` is what "why?" under it would ask about."""

    screen: Screen
    decision: Decision | None = None


@dataclass(frozen=True)
class Pages:
    """One game of a report, or all of them.

    `live` are the positions to withhold. A `secret` game is a Daily Game that is still open.
    """

    review_id: int
    report: Report
    index: int
    match: Match | None
    preferences: Preferences
    reader_id: int = 0
    live: Withheld = field(default_factory=Withheld)
    secret: bool = False
    day: str = ""

    @property
    def game(self) -> ReviewedGame:
        return self.games[0]

    @property
    def games(self) -> tuple[ReviewedGame, ...]:
        return self.report.games if self.index == WHOLE else (self.report.games[self.index],)

    @cached_property
    def names(self) -> Names:
        if self.match:
            return names_in(self.match)
        written = {Side.WHITE: self.report.white, Side.BLACK: self.report.black}
        return {side: name or COLOURS[side] for side, name in written.items()}

    @cached_property
    def notes(self) -> list[Note]:
        """Their indexes run straight through the games."""
        notes = (note for game in self.games for note in game.notes)
        return [replace(note, index=index) for index, note in enumerate(notes)]

    @cached_property
    def review(self) -> Review:
        return summarise(self.notes) if self.index == WHOLE else self.game.review

    @cached_property
    def mistakes(self) -> list[Note]:
        """The worst decisions, without the computer's, which are of no use to the player."""
        return [note for note in self.review.worst if not self.is_computer(note.side)]

    @property
    def chart(self) -> Figure[ChartScene]:
        return Figure(self._chart, draw_chart, self.chart_title, "chart.png")

    def is_computer(self, side: Side) -> bool:
        return self.match is not None and self.match.is_computer(side)

    def mistake(self, page: int) -> Note:
        """Mistakes have the pages from 1 on, after the summary."""
        if not 0 < page <= len(self.mistakes):
            raise OldButton
        return self.mistakes[page - 1]

    def note(self, index: int) -> Note:
        """A review from version 0.1.0 has notes on its worst decisions only."""
        found = next((each for each in self.notes or self.mistakes if each.index == index), None)
        if found is None:
            raise OldButton
        return found

    def decision(self, note: Note) -> Decision:
        game, index = self.located(note)
        return Decision.of_note(game.record(index).end(), from_line(game.log[index]), note)

    def located(self, note: Note) -> tuple[ReviewedGame, int]:
        """The game that a note is about, and the index of its action there."""
        index = note.index
        for game in self.games:
            if index < len(game.log):
                return game, index
            index -= len(game.log)
        raise OldButton

    def button(self, label: Text | str, index: int, page: int, tone: Tone = Tone.PLAIN) -> Button:
        return Button(label, data("page", self.review_id, index, page), tone=tone)

    @cached_property
    def _match_chances(self) -> list[float]:
        """Empty for one game, and for a session with no length, which nobody wins."""
        chances = (note.white_wins_match for note in self.notes)
        return [each for each in chances if each is not None] if self.index == WHOLE else []

    @property
    def chart_title(self) -> Text:
        if self._match_chances:
            return _("Chances of winning the match")
        if self.index == WHOLE:
            return _("Winning chances, game after game")
        return _("Winning chances through the game")

    def _chart(self, audience: Audience) -> ChartScene:
        white, black = (
            Plate(as_text(self.names[side]).drawn(audience), COLOURS[side].drawn(audience))
            for side in Side
        )
        return ChartScene(
            self.chart_title.drawn(audience),
            tuple(100 * chance for chance in self._match_chances or self.review.chart) or (50.0,),
            bounds=(0, 100),
            unit="%",
            baseline=50,
            marks=tuple(note.index for note in self.mistakes),
            above=white,
            below=black,
            theme=theme_of(self.preferences),
        )


def load_pages(
    tx: Transaction,
    reader: Person,
    review_id: int,
    index: int,
    now: float,
    place: Place | None = None,
) -> Pages:
    """`place` is where they will be shown."""
    stored = tx.reviews.get(review_id)
    if stored is None:
        raise OldButton
    report = Report.from_json(stored)
    match = tx.matches.get(report.match_id) if report.match_id else None
    day = report.day
    if match:
        last = report.games[0].number
        day = day_of(tx.coach.history.finished_at(match.id, last) or match.played_at)
    if index == WHOLE and match:
        # Only the games up to this one, so that the pages stay the same while the match goes on.
        each = (Report.from_json(each).games[0] for each in tx.reviews.of_match(match.id).values())
        games = tuple(game for game in each if game.number <= last and game.notes)
        report = replace(report, games=games)
    if len(report.games) <= (0 if index == WHOLE else index):
        raise OldButton
    live = live_for(tx, reader) | (live_at(tx, place) if place else Withheld())
    secret = match is not None and is_secret(match, now)
    return Pages(review_id, report, index, match, reader.preferences, reader.id, live, secret, day)
