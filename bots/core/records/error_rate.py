"""A person's error rate over their reviewed games, where they lose, and how it has changed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import accumulate

from bots.core.board.pictures import theme_of
from bots.core.coach.puzzles.topics import TOPICS
from bots.core.coach.review.summaries import grade, rate_by_topic
from bots.core.match.daily_calendar import day_of
from bots.core.screens import Figure, Screen
from bots.core.wording.reasons import HABITS
from bots.core.wording.text import Audience, Text, _, join, lines, ngettext, paragraphs
from engine.review import FEWEST_FOR_RATE, Topic
from render.chart import draw_chart
from render.scenes import ChartScene
from storage.database import Transaction
from storage.model.imported import Seat
from storage.model.person import Person
from storage.queries.findings import HabitCost, Losses, Studied

GAMES_COVERED = 1000
_RECENT = 10
_FEWEST_FOR_GRADE = 2 * FEWEST_FOR_RATE
# A habit is named only if it shows this often, in this many games, among this many decisions.
_HABIT_MISTAKES, _HABIT_GAMES, _HABIT_DECISIONS = 5, 3, 100
_WIDEST_WINDOW = 50
_LEFT_OUT = _(
    "It leaves out forced plays, practice, games with hints or on one device, "
    "and games not yet reviewed."
)


@dataclass(frozen=True, slots=True)
class Study:
    """The latest reviewed games, oldest first. `unseated` imports wait for their player's name."""

    games: Sequence[Studied] = ()
    habit: HabitCost | None = None
    unseated: int = 0


def read_study(tx: Transaction, person_id: int) -> Study:
    games, habit = tx.coach.findings.latest(person_id, GAMES_COVERED), None
    if _total(games).decisions >= _HABIT_DECISIONS:
        habits = tx.coach.findings.habits(person_id, games[0].played_at)
        proven = (h for h in habits if h.mistakes >= _HABIT_MISTAKES and h.games >= _HABIT_GAMES)
        habit = next(proven, None)
    return Study(games, habit, tx.coach.imports.count(person_id, Seat.UNKNOWN))


def _sum(parts: Iterable[Losses]) -> Losses:
    return reduce(Losses.plus, parts, Losses())


def _total(games: Sequence[Studied]) -> Losses:
    return _sum(game.total for game in games)


def _plays(game: Studied) -> Losses:
    return _sum(sums for topic, sums in game.topics.items() if topic is not Topic.CUBE)


def study_text(study: Study) -> Text | None:
    unseated = ngettext(
        "{n} imported match does not count yet. Say which player you are in {/history}.",
        "{n} imported matches do not count yet. Say which player you are in {/history}.",
        study.unseated,
    )
    if not study.games:
        return unseated if study.unseated else None
    return paragraphs(
        lines(
            _headline(study.games),
            join(" ", (_coverage(study.games), _LEFT_OUT)),
            unseated if study.unseated else None,
        ),
        _by_topic(study),
    )


def _headline(games: Sequence[Studied]) -> Text:
    total = _total(games)
    if total.decisions < FEWEST_FOR_RATE:
        return _("<b>Error rate (PR)</b>: too few decisions so far")
    rate = _("<b>Error rate (PR): {rate}</b>", rate=f"{total.rate:.1f}")
    graded = grade(total.rate) if total.decisions >= _FEWEST_FOR_GRADE else None
    recent, earlier = _total(games[-_RECENT:]), _total(games[:-_RECENT])
    trend = _(
        "Last {count} games: {rate} · before that: {earlier}",
        count=_RECENT,
        rate=f"{recent.rate:.1f}",
        earlier=f"{earlier.rate:.1f}",
    )
    has_trend = min(recent.decisions, earlier.decisions) >= _FEWEST_FOR_GRADE
    return lines(join(" · ", (rate, graded)), trend if has_trend else None)


def _coverage(games: Sequence[Studied]) -> Text:
    decisions, imported = _total(games).decisions, sum(game.imported for game in games)
    last = ngettext("your last {n} reviewed game", "your last {n} reviewed games", len(games))
    every = ngettext("{n} reviewed game", "{n} reviewed games", len(games))
    of_them = _("({count} imported)", count=imported) if imported else None
    return _(
        "Lower is better. It covers {decisions} in {games}.",
        decisions=ngettext("{n} decision", "{n} decisions", decisions),
        games=join(" ", (last if len(games) == GAMES_COVERED else every, of_them)),
    )


def _by_topic(study: Study) -> Text | None:
    sums = {topic: _sum(game.topics[topic] for game in study.games) for topic in Topic}
    worst_first = sorted(sums, key=lambda topic: -sums[topic].loss)
    rows = [
        rate_by_topic(TOPICS[each], *sums[each]) for each in worst_first if sums[each].decisions
    ]
    return lines(_("<b>Where you lose most</b>"), *rows, _habit(study.habit)) if rows else None


def _habit(cost: HabitCost | None) -> Text | None:
    return cost and ngettext(
        "Costliest habit: <b>{habit}</b>, which lost {loss} in {n} mistake",
        "Costliest habit: <b>{habit}</b>, which lost {loss} in {n} mistakes",
        cost.mistakes,
        habit=HABITS[cost.habit],
        loss=f"{cost.loss:.2f}",
    )


def error_chart(person: Person, study: Study) -> Screen | None:
    games = [game for game in study.games if _plays(game).decisions]
    window = min(max(len(games) // 4, 1), _WIDEST_WINDOW)
    plays = moving_rates([_plays(game) for game in games], window)
    cube = moving_rates([game.topics[Topic.CUBE] for game in games], window)
    if len(plays) < 2:
        return None
    title = _("Error rate (PR) over time")
    period = " – ".join(dict.fromkeys(day_of(game.played_at) for game in (games[0], games[-1])))
    text = lines(
        _headline(study.games),
        _coverage(study.games),
        ngettext(
            "Each point covers at least {n} game. The figures on top are the latest points.",
            "Each point covers at least {n} games. The figures on top are the latest points.",
            window,
        ),
        None if cube else _("There are too few cube decisions to chart yet."),
    )

    def scene(audience: Audience) -> ChartScene:
        names = _("Plays").drawn(audience), _("Cube").drawn(audience)
        return ChartScene(
            title.drawn(audience),
            plays,
            second=cube,
            line_names=names if cube else names[:1],
            footer=period,
            theme=theme_of(person.preferences),
        )

    return Screen(text, figure=Figure(scene, draw_chart, join(". ", (title, text)), "chart.png"))


def moving_rates(games: Sequence[Losses], window: int) -> tuple[float, ...]:
    """The rate of each run of `window` games. A run with too few decisions is widened."""
    sums = [Losses(), *accumulate(games, Losses.plus)]
    if sums[-1].decisions < FEWEST_FOR_RATE:
        return ()
    rates = []
    for last in range(window, len(sums)):
        start, end = last - window, last
        while sums[end].decisions - sums[start].decisions < FEWEST_FOR_RATE:
            start, end = (start - 1, end) if start else (start, end + 1)
        run = Losses(sums[end].decisions - sums[start].decisions, sums[end].loss - sums[start].loss)
        rates.append(round(max(run.rate, 0), 2))
    return tuple(rates)
