"""The pages of a review, of one game or of a whole match: a summary, then the worst decisions."""

from dataclasses import dataclass, replace
from functools import cached_property

from bots.core.board.pictures import Names, theme_of
from bots.core.board.position_buttons import details_button
from bots.core.board.scene import names_in
from bots.core.buttons import data
from bots.core.coach.analysis.advice import advice_figure, rules_note
from bots.core.coach.analysis.practice import try_button
from bots.core.coach.fairness import IN_PLAY, live_at, live_for
from bots.core.coach.review.report import Report, ReviewedGame
from bots.core.coach.review.summaries import mistake_lines, performance_line, plays_and_cube, steps
from bots.core.daily.secrecy import is_secret
from bots.core.match.vocabulary import COLOURS
from bots.core.play.finished_games import earlier_game
from bots.core.ports import Tone
from bots.core.refusals import OldButton
from bots.core.screens import Button, Figure, Row, Screen
from bots.core.wording.text import Audience, Text, _, as_text, bold, join, lines, paragraphs
from engine.actions import Action, from_line
from engine.game import Game
from engine.position import Position, Side
from engine.review import Note, Performance, Review, error_rate, summarise
from render.chart import draw_chart
from render.scenes import ChartScene, Plate, Stroke
from storage.database import Transaction
from storage.model.match import Match
from storage.model.person import Person, Preferences
from storage.model.place import Place

# In place of a game's index, and more than any report holds.
WHOLE = 9999


@dataclass(frozen=True)
class Pages:
    """One game of a report, or all of them. `live` are the positions to withhold."""

    review_id: int
    report: Report
    index: int
    match: Match | None
    preferences: Preferences
    reader_id: int = 0
    live: frozenset[Position] = frozenset()
    secret: bool = False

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
        """Numbered straight through the games."""
        notes = (note for game in self.games for note in game.notes)
        return [replace(note, index=index) for index, note in enumerate(notes)]

    @cached_property
    def review(self) -> Review:
        return summarise(self.notes) if self.index == WHOLE else self.game.review

    @cached_property
    def mistakes(self) -> list[Note]:
        """The computer's own are of no use to the player."""
        return [note for note in self.review.worst if not self.is_computer(note.side)]

    @property
    def chart(self) -> Figure[ChartScene]:
        return Figure(self._chart, draw_chart, self._chart_title, "chart.png")

    def is_computer(self, side: Side) -> bool:
        return self.match is not None and self.match.is_computer(side)

    def position(self, page: int) -> Game:
        game, index = self._located(self.mistakes[page - 1])
        return game.record(index).end()

    def played(self, page: int) -> Action:
        game, index = self._located(self.mistakes[page - 1])
        return from_line(game.log[index])

    def screen(self, page: int) -> Screen:
        return self._mistake(page) if page else self._summary()

    def button(self, label: Text | str, index: int, page: int, tone: Tone = Tone.PLAIN) -> Button:
        return Button(label, data("page", self.review_id, index, page), tone=tone)

    def _located(self, note: Note) -> tuple[ReviewedGame, int]:
        index = note.index
        for game in self.games:
            if index < len(game.log):
                return game, index
            index -= len(game.log)
        raise OldButton

    def _summary(self) -> Screen:
        whole = self.index == WHOLE
        totals = len(self.report.games) > 1 and not whole
        text = paragraphs(
            lines(self._title(), *map(self._performance, Side)),
            lines(_("<b>All the games</b>"), *map(self._overall, Side)) if totals else None,
            lines(
                _("A lower error rate is better. Luck is what the dice gave, in points."),
                rules_note(self.game.start),
                self._praise(),
            ),
        )
        first = [self.button(_("The worst decisions ▶"), self.index, 1, Tone.PRIMARY)]
        rows = [first if self.mistakes else [], self._other_views(), self._other_games()]
        return Screen(text, rows, self.chart)

    def _title(self) -> Text:
        if self.index == WHOLE:
            return bold(_("The whole match"))
        if len(self.report.games) > 1 or self.game.start.score.length:
            return _("<b>Review of game {number}</b>", number=self.game.number)
        return _("<b>Review</b>")

    def _performance(self, side: Side) -> Text:
        notes = [note for note in self.notes if note.side is side]
        apart = plays_and_cube(notes) if self.index == WHOLE else None
        return lines(performance_line(self.names[side], self.review.of(side)), apart)

    def _overall(self, side: Side) -> Text:
        parts = [game.review.of(side) for game in self.report.games]
        decisions, loss = sum(part.decisions for part in parts), sum(part.loss for part in parts)
        luck = sum(part.luck for part in parts)
        total = Performance(error_rate(loss, decisions), decisions, loss, luck)
        return performance_line(self.names[side], total)

    def _praise(self) -> Text | None:
        people = [self.review.of(side) for side in Side if not self.is_computer(side)]
        if self.mistakes or not all(play.has_rate for play in people):
            return None
        return _("No mistake worth showing. Well played!")

    def _other_views(self) -> Row:
        if self.index == WHOLE:
            return []
        match, buttons, label = self.match, [], _("The whole match")
        if self.game.notes:
            buttons.append(Button(_("Play by play"), data("step", self.review_id, self.index, 0)))
        if match and match.game.score.length and match.number > (1 if match.game.result else 2):
            buttons.append(Button(label, data("whole", match.id, self.game.number)))
        elif len(self.report.games) > 1 and self.game.notes:
            buttons.append(self.button(label, WHOLE, 0))
        return buttons

    def _other_games(self) -> Row:
        games, buttons = self.report.games, []
        if self.match:
            number = games[-1].number + 1 if self.index == WHOLE else self.game.number
            return earlier_game("review", self.match, number)
        if (before := min(self.index, len(games)) - 1) >= 0:
            label = _("◀ Game {number}", number=games[before].number)
            buttons.append(self.button(label, before, 0))
        if self.index + 1 < len(games):
            label = _("Game {number} ▶", number=games[self.index + 1].number)
            buttons.append(self.button(label, self.index + 1, 0))
        return buttons

    @cached_property
    def _match_chances(self) -> list[float]:
        """Empty for one game, and for a session with no length, which nobody wins."""
        chances = (note.white_wins_match for note in self.notes)
        return [each for each in chances if each is not None] if self.index == WHOLE else []

    @property
    def _chart_title(self) -> Text:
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
            self._chart_title.drawn(audience),
            tuple(100 * chance for chance in self._match_chances or self.review.chart) or (50.0,),
            bounds=(0, 100),
            unit="%",
            baseline=50,
            marks=tuple(note.index for note in self.mistakes),
            above=white,
            below=black,
            theme=theme_of(self.preferences),
        )

    def _mistake(self, page: int) -> Screen:
        note, game = self.mistakes[page - 1], self.position(page)
        turning = [self.button("◀", self.index, page - 1)]
        if page < len(self.mistakes):
            turning.append(self.button("▶", self.index, page + 1))
        if game.position in self.live:
            return Screen(IN_PLAY, [turning], self.chart)
        reviewed, action = self._located(note)[0], self.played(page)
        heading = _(
            "Mistake {page} of {pages}: {name}",
            page=page,
            pages=len(self.mistakes),
            name=self.names[note.side],
        )
        number = _("Game {number}", number=reviewed.number) if self.index == WHOLE else None
        text = lines(join(" · ", (bold(heading), number)), mistake_lines(game, action, note))
        played, retry = steps(action), try_button(game)
        tools = [details_button(game, played)]
        if self.secret:  # This one knows of the day, and so keeps the practice game secret too.
            retry = replace(retry, data=data("retry", self.review_id, self.index, page))
        else:
            tools.append(
                Button(_("Make it a quiz"), data("toquiz", self.review_id, self.index, page))
            )
        arrows = (played, Stroke.MISTAKE), (steps(note.better_action), Stroke.BEST)
        figure = advice_figure(game, self.names, self.preferences, *arrows)
        return Screen(text, [turning, [retry], tools], figure)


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
    if index == WHOLE and match:
        # Up to this game, so that the pages stay the same while the match goes on.
        each = (Report.from_json(each).games[0] for each in tx.reviews.of_match(match.id).values())
        last = report.games[0].number
        games = tuple(game for game in each if game.number <= last and game.notes)
        report = replace(report, games=games)
    if len(report.games) <= (0 if index == WHOLE else index):
        raise OldButton
    live = frozenset(live_for(tx, reader) | (live_at(tx, place) if place else set()))
    secret = match is not None and is_secret(match, now)
    return Pages(review_id, report, index, match, reader.preferences, reader.id, live, secret)
