"""My mistakes: a person's own, dearest first, narrowed by kind and by period."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial

from bots.core.buttons import Fields, command_button, data
from bots.core.chat.request import Request
from bots.core.chat.router import Router
from bots.core.coach.analysis.practice import as_white
from bots.core.coach.analysis.subjects import remember
from bots.core.coach.puzzles.origins import opponent_in
from bots.core.coach.puzzles.topics import TOPICS
from bots.core.coach.review.mistakes import decision_page
from bots.core.coach.review.pages import Pages, load_pages
from bots.core.daily.secrecy import require_privacy
from bots.core.match.daily_calendar import closes_at, day_of
from bots.core.refusals import OldButton
from bots.core.screens import Button, Row, Screen, in_rows
from bots.core.wording.reasons import HABITS
from bots.core.wording.text import Part, Text, _, bold, join, lines, ngettext
from engine.explaining import Habit
from engine.problems import pose
from engine.review import Topic
from storage.database import Transaction
from storage.model.person import Person
from storage.queries.findings import Listed, Narrowing

router = Router()

PAGE = 8
MY_MISTAKES = _("My mistakes")
_ALL, _PLAYS = "all", "plays"
_KINDS: dict[str, Text] = {_ALL: _("All kinds"), _PLAYS: _("Plays")}
_KINDS |= {topic.value: name for topic, name in TOPICS.items()}


class Period(StrEnum):
    WEEK = "7"
    MONTH = "30"
    YEAR = "365"
    EVER = "0"


_PERIODS = {
    Period.WEEK: _("Past week"),
    Period.MONTH: _("Past month"),
    Period.YEAR: _("Past year"),
    Period.EVER: _("All time"),
}


@dataclass(frozen=True, slots=True)
class Choice:
    """Whose list it is, and how it is narrowed. `kind` is a key of `_KINDS`, or a habit."""

    person_id: int
    kind: str = _ALL
    period: Period = Period.EVER

    @classmethod
    def pressed(cls, request: Request, fields: Fields) -> "Choice":
        choice = cls(fields.id(), fields.text(), fields.choice(Period))
        request.require_own(choice.person_id)
        if choice.kind not in _KINDS and choice.kind not in HABITS:
            raise OldButton
        return choice

    @property
    def name(self) -> Text:
        return _KINDS.get(self.kind) or HABITS[Habit(self.kind)]

    def narrowing(self, now: float) -> Narrowing:
        since = now - int(self.period) * 86400 if int(self.period) else 0.0
        if self.kind not in _KINDS:
            return Narrowing(habit=Habit(self.kind), since=since)
        is_play = self.kind == _PLAYS
        topics = [t for t in Topic if t == self.kind or (is_play and t is not Topic.CUBE)]
        return Narrowing(topics, since=since)

    def button(self, label: Part, verb: str, *fields: int) -> Button:
        return Button(label, data(verb, self.person_id, self.kind, self.period, *fields))


def list_button(person: Person, habit: Habit | None = None) -> Button:
    label = _("See that habit") if habit else MY_MISTAKES
    return Choice(person.id, habit or _ALL).button(label, "slips")


@router.button("slips", harmless=True)
async def show_list(request: Request, fields: Fields) -> None:
    """With a page's number it replaces the pressed message."""
    choice = Choice.pressed(request, fields)
    request.in_place = fields.more
    page = fields.number() if fields.more else 0
    request.show(await request.read(lambda tx: listing(tx, choice, page, request.now)))


def listing(tx: Transaction, choice: Choice, page: int, now: float) -> Screen:
    findings, narrowing = tx.coach.findings, choice.narrowing(now)
    count = findings.count(choice.person_id, narrowing)
    if not count and choice == Choice(choice.person_id):
        text = _("No mistakes are listed yet. {/review} a game, or send me your match files.")
        return Screen(text, [[command_button(_("My matches"), "history")]])
    pages = max(-(-count // PAGE), 1)
    page = min(page, pages - 1)
    found = findings.dearest(choice.person_id, narrowing, page * PAGE, PAGE)
    ranked = list(enumerate(found, page * PAGE + 1))
    total = ngettext("{n} mistake, dearest first", "{n} mistakes, dearest first", count)
    text = lines(
        join(" · ", (bold(MY_MISTAKES), choice.name, _PERIODS[choice.period])),
        total if count else _("There are none here."),
        *(join(". ", (rank, _line(tx, choice, each))) for rank, each in ranked),
    )
    opening = [choice.button(f"№ {rank}", "slip", rank, each.id) for rank, each in ranked]
    turning = [
        choice.button("◀", "slips", (page - 1) % pages),
        choice.button(_("Narrow down"), "narrow"),
        choice.button("▶", "slips", (page + 1) % pages),
    ]
    return Screen(text, [*in_rows(opening, 4), turning if pages > 1 else turning[1:2]])


def _line(tx: Transaction, choice: Choice, mistake: Listed) -> Text:
    what = HABITS[mistake.habit] if mistake.habit else TOPICS[mistake.topic]
    opponent = opponent_in(tx, mistake.origin, choice.person_id)
    return join(" · ", (bold(f"{mistake.loss:.3f}"), what, opponent, day_of(mistake.played_at)))


@router.button("narrow", harmless=True)
async def offer_narrowing(request: Request, fields: Fields) -> None:
    choice = Choice.pressed(request, fields)

    def option(label: Text, other: Choice) -> Button:
        return other.button(join(" ", ("✓" if other == choice else None, label)), "slips", 0)

    kinds = [option(label, replace(choice, kind=kind)) for kind, label in _KINDS.items()]
    periods = [option(label, replace(choice, period=each)) for each, label in _PERIODS.items()]
    rows: list[Row] = [[*kinds[:2], kinds[-1]], *in_rows(kinds[2:-1], 2), *in_rows(periods, 2)]
    request.show_instead(Screen(lines(bold(MY_MISTAKES), _("Choose a kind or a period.")), rows))


@router.button("slip", harmless=True)
async def show_mistake(request: Request, fields: Fields) -> None:
    """From the list it names the mistake, and opens below. From ◀ or ▶ it gives only a rank."""
    choice, rank = Choice.pressed(request, fields), fields.number()
    request.in_place = not fields.more
    mistake_id, narrowing = fields.id() if fields.more else 0, choice.narrowing(request.now)

    def read(tx: Transaction) -> tuple[Listed, Pages, int, Part | None]:
        findings, person_id = tx.coach.findings, choice.person_id
        at_rank = findings.dearest(person_id, narrowing, max(rank - 1, 0), 1)
        mistake = (
            findings.mistake(person_id, mistake_id) if mistake_id else next(iter(at_rank), None)
        )
        if mistake is None:
            raise OldButton
        opponent = opponent_in(tx, mistake.origin, person_id)
        return mistake, _pages(request, tx, mistake), findings.count(person_id, narrowing), opponent

    mistake, pages, count, opponent = await request.read(read)
    if pages.secret:
        require_privacy(request)
    title = _("Mistake {rank} of {count}", rank=rank, count=max(count, rank))
    heading = join(" · ", (bold(title), opponent, day_of(mistake.played_at)))
    note = pages.note(mistake.action_index)
    screen, decision = await decision_page(request.services, pages, note, heading)
    turning = [
        choice.button(label, "slip", (rank - 1 + step) % max(count, 1) + 1)
        for label, step in (("◀", -1), ("▶", 1))
    ]
    last = [
        Button(_("Make it a puzzle"), data("topuzzle", mistake.id)),
        choice.button(MY_MISTAKES, "slips"),
    ]
    screen = replace(screen, rows=[turning if count > 1 else [], *screen.rows, last])
    remember(request, request.show(screen), decision)


def _pages(request: Request, tx: Transaction, mistake: Listed) -> Pages:
    match_id, import_id = mistake.origin
    review_id = import_id or tx.reviews.of_game(match_id or 0, mistake.number) or 0
    return load_pages(tx, request.person, review_id, mistake.game_index, request.now, request.place)


@router.button("topuzzle")
async def make_puzzle(request: Request, fields: Fields) -> None:
    mistake_id, person = fields.id(), request.person

    def read(tx: Transaction) -> tuple[Listed, Pages]:
        if (mistake := tx.coach.findings.mistake(person.id, mistake_id)) is None:
            raise OldButton
        return mistake, _pages(request, tx, mistake)

    mistake, pages = await request.read(read)
    decision = pages.decision(pages.note(mistake.action_index))
    pages.live.refuse(decision.game.position)
    with request.costly_job("advice"):
        job = partial(pose, as_white(decision.game), decision.chosen)
        problem = await request.services.workers.coach.run(job)
    # A position of the Daily Game would give away its dice until the day closes.
    due_at = closes_at(pages.match.day) if pages.secret and pages.match else request.now

    def keep(tx: Transaction) -> None:
        if tx.people.lock(person.id) and tx.coach.findings.mistake(person.id, mistake_id):
            tx.coach.puzzles.put_first(person.id, problem, due_at, mistake.origin)

    await request.write(keep)
    # A message and not a toast, which Telegram would drop after a search of over a second.
    if pages.secret:
        request.whisper(Screen(_("It will be among your puzzles once today’s game has closed.")))
    else:
        solve = command_button(_("Puzzle"), f"puzzle {mistake.topic}")
        request.whisper(Screen(_("It is now among your puzzles."), [[solve]]))
