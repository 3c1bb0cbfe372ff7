"""/stats: a person's record."""

from dataclasses import dataclass, field
from itertools import groupby

from bots.core.board.pictures import theme_of
from bots.core.buttons import PLAY_COMPUTER, command_button
from bots.core.chat.arguments import Words
from bots.core.chat.request import Request
from bots.core.chat.router import Menu, Router
from bots.core.match.daily_calendar import day_of
from bots.core.match.daily_standing import streak
from bots.core.match.rating import FIRST_RATING
from bots.core.match.recording import HINTED, SERIOUS
from bots.core.match.vocabulary import LEVELS
from bots.core.records import mistakes
from bots.core.records.error_rate import Study, error_chart, read_study, study_text
from bots.core.records.history import HOW_TO_IMPORT
from bots.core.refusals import Refusal
from bots.core.screens import Figure, Screen, is_within
from bots.core.wording.text import (
    Audience,
    Part,
    Text,
    _,
    bold,
    command,
    join,
    lines,
    ngettext,
    paragraphs,
)
from engine.levels import Level
from render.chart import draw_chart
from render.scenes import ChartScene
from storage.database import Transaction
from storage.model.match import Kind
from storage.model.person import Person
from storage.queries.results import Tally, WonLost

router = Router()

_CHARTED = 200
_STREAK_GAMES = 5000
_RIVALS = 5
_COUNTED: dict[str, Text] = {
    **{level: LEVELS[level] for level in Level},
    Kind.PEOPLE: _("People"),
    Kind.DAILY: _("Daily Game"),
}
_APART: dict[str, Text] = {
    HINTED: _("With hints"),
    Kind.PRACTICE: _("Practice"),
    Kind.HOTSEAT: _("Two on one device"),
}


@dataclass(frozen=True, slots=True)
class Record:
    tallies: dict[str, Tally]
    wins: list[bool]
    rivals: list[tuple[Person, WonLost]]
    ratings: list[float]
    daily_streak: int
    study: Study = field(default_factory=Study)
    tournaments_won: int = 0


def read_record(tx: Transaction, person_id: int, now: float) -> Record:
    return Record(
        tx.results.tallies(person_id),
        tx.results.wins(person_id, SERIOUS, _STREAK_GAMES),
        tx.results.rivals(person_id, _RIVALS),
        tx.results.ratings(person_id, _CHARTED),
        streak(tx, person_id, day_of(now)),
        read_study(tx, person_id),
        tx.clubs.tournaments.won_by(person_id),
    )


@router.command("stats", _("Your record"), menu=Menu.PRIVATE)
async def stats(request: Request) -> None:
    person, words = request.person, Words(request.arguments)
    errors_only, of_mistakes = words.choice({"errors": True}), words.choice({"mistakes": True})
    words.finish(command("stats"))
    if of_mistakes:
        choice = mistakes.Choice(person.id)
        request.whisper(await request.read(lambda tx: mistakes.listing(tx, choice, 0, request.now)))
        return
    record = await request.read(lambda tx: read_record(tx, person.id, request.now))
    study = record.study
    if not (record.tallies or record.tournaments_won or study.games or study.unseated):
        raise Refusal(lines(_("You have not finished a game yet."), HOW_TO_IMPORT), [PLAY_COMPUTER])
    errors = error_chart(person, study)
    if errors_only:
        request.whisper(errors or Screen(_("Review two games, and your error rate is charted.")))
        return
    rating = _rating_chart(person, record.ratings)
    buttons = [command_button(_("Table"), "top")]
    if rating and errors:
        buttons.append(command_button(_("Error rate"), "stats errors"))
    # The words would not fit a caption, so the chart has a message of its own.
    if chart := rating or errors:
        request.whisper(chart)
    losing = [mistakes.list_button(person)] if study.games else []
    losing += [mistakes.list_button(person, study.habit.habit)] if study.habit else []
    more = [command_button(_("My matches"), "history"), command_button(_("Puzzle"), "puzzle")]
    *first, last = _texts(person, record, request.own_audience, request.platform.traits.text)
    for text in first:
        request.whisper(Screen(text))
    request.whisper(Screen(last, [losing, buttons, more]))


def _texts(person: Person, record: Record, audience: Audience, limit: int) -> list[Text]:
    """One message, or two if a long record and its error rates will not fit one."""
    study = study_text(record.study)
    whole = _text(person, record, study)
    if study is None or is_within(limit, audience, whole):
        return [whole]
    return [_text(person, record, None), study]


def _text(person: Person, record: Record, study: Text | None) -> Text:
    tallies = record.tallies
    counted = [_tally(name, tallies[key]) for key, name in _COUNTED.items() if key in tallies]
    apart = [_pair(name, tallies[key].games) for key, name in _APART.items() if key in tallies]
    rivals = [_pair(rival.name, games) for rival, games in record.rivals]
    return paragraphs(
        lines(
            _("<b>{name}’s record</b> (won–lost)", name=person.name), *_headlines(person, record)
        ),
        lines(*counted) if counted else None,
        study,
        lines(_("<b>Head to head</b>"), *rivals) if rivals else None,
        lines(_("<b>Kept apart</b>"), *apart) if apart else None,
    )


def _headlines(person: Person, record: Record) -> list[Text]:
    headlines = []
    if person.rating is not None:
        headlines.append(_("Rating: {rating}", rating=round(person.rating)))
    runs = [(won, len(list(run))) for won, run in groupby(record.wins)]
    if best := max((length for won, length in runs if won), default=0):
        now = runs[-1][1] if runs[-1][0] else 0
        headlines.append(_("Wins in a row: {now} now, {best} at best", now=now, best=best))
    if record.daily_streak:
        days = record.daily_streak
        headlines.append(ngettext("Daily streak: {n} day", "Daily streak: {n} days", days))
    if won := record.tournaments_won:
        headlines.append(ngettext("🏆 {n} tournament won", "🏆 {n} tournaments won", won))
    return headlines


def _pair(name: Part, counts: WonLost) -> Text:
    return join(" ", (name, f"{counts.won}–{counts.lost}"))


def _tally(name: Text, tally: Tally) -> Text:
    counts = (
        (_("games"), tally.games),
        (_("points"), tally.points),
        (_("matches"), tally.matches),
        (_("gammons"), tally.gammons),
        (_("backgammons"), tally.backgammons),
    )
    return join(": ", (bold(name), join(" · ", (_pair(*pair) for pair in counts if any(pair[1])))))


def _rating_chart(person: Person, ratings: list[float]) -> Screen | None:
    if not ratings:
        return None
    values = ratings if len(ratings) == _CHARTED else [FIRST_RATING, *ratings]
    title, text = _("Rating, match by match"), _("Rating: {rating}", rating=round(ratings[-1]))
    theme = theme_of(person.preferences)
    figure = Figure(
        lambda audience: ChartScene(
            title.drawn(audience), tuple(values), baseline=FIRST_RATING, theme=theme
        ),
        draw_chart,
        join(". ", (title, text)),
        "chart.png",
    )
    return Screen(text, figure=figure)
