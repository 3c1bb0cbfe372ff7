"""/learn: the course, its list of stages, and the buttons of a level."""

from bots.core.buttons import Fields, close_button, page_button
from bots.core.chat.arguments import Words
from bots.core.chat.keywords import spoken
from bots.core.chat.request import Request, Toast
from bots.core.chat.router import Menu, Option, Router
from bots.core.chat.services import Services
from bots.core.match.course.actions import GoToLevel, ShowArrow
from bots.core.match.course.levels import Stage
from bots.core.match.course.rules import RULES
from bots.core.match.course.strategy import STRATEGY
from bots.core.match.course.syllabus import STAGES, Spot, spot_of, stages_passed
from bots.core.match.course.trying import at_level, course_of, note_course_progress
from bots.core.match.doors import MatchTerms, apply_action, start_match
from bots.core.play.capacity import require_room_for, require_room_here, sole_viewer
from bots.core.play.presses import act_on_board, of_a_turn
from bots.core.play.resuming import bring_here
from bots.core.screens import Screen, in_rows
from bots.core.wording.text import Text, _, bold, command, join, lines
from engine.levels import Level
from engine.position import Side
from storage.database import Transaction
from storage.model.match import Kind, Match
from storage.model.person import Person
from storage.queries.views import Seating

router = Router()

_STAGE = Option("stage", _("Such as hitting or cube"))
_HALVES = {"rules": (_("The rules"), RULES), "strategy": (_("Playing well"), STRATEGY)}


@router.command("learn", _("Learn backgammon by playing it"), _STAGE, menu=Menu.PRIVATE)
async def learn(request: Request) -> Toast | None:
    words, progress = Words(request.arguments), request.person.progress
    stage = words.choice(
        {word: each for each in STAGES for word in (each.name, *spoken(each.title))}
    )
    half = words.choice({name: name for name in (*_HALVES, "stages")})
    words.finish(command("learn", "hitting"))
    if half or (stage is None and stages_passed(progress) == len(STAGES)):
        usual = "strategy" if spot_of(progress.course_level).is_strategy else "rules"
        request.show(_stages(request.person, half if half in _HALVES else usual))
        return None

    def work(tx: Transaction) -> Toast | None:
        person, services = request.person, request.services
        if request.in_place:
            tx.afterwards(request.dismiss)
        match = course_of(tx, person)
        if match and any(
            view.place.key == request.place.key for view in tx.views.of_match(match.id)
        ):
            return bring_here(request, tx, open_course(services, tx, person, stage=stage))
        require_room_here(request, tx, "learn")
        seating = Seating(request.place, Side.WHITE, sole_viewer(request), request.event.id)
        open_course(services, tx, person, seating, stage=stage)
        return None

    return await request.write(work)


def open_course(
    services: Services,
    tx: Transaction,
    person: Person,
    *seatings: Seating,
    stage: Stage | None = None,
) -> Match:
    """The course where the person left it, or at `stage`. New boards replace its earlier ones."""
    match = course_of(tx, person)
    if match is None:
        require_room_for(tx, person)
        spot = Spot(stage) if stage else spot_of(person.progress.course_level)
        terms = MatchTerms(Kind.LESSON, Spot(STAGES[0]).level.game, Level.EASY)
        match = start_match(services.writer, tx, terms, person, None, *seatings)
        return services.writer.save(tx, match, at_level(match, spot))
    for seating in seatings:
        services.boards.open(tx, match.id, seating, *tx.views.of_match(match.id))
    return services.writer.save(tx, match, at_level(match, Spot(stage))) if stage else match


def course_progress(person: Person) -> Text:
    passed = stages_passed(person.progress)
    return _("Stages passed: {passed} of {total}", passed=passed, total=len(STAGES))


def stage_label(person: Person, stage: Stage) -> Text:
    return join(" ", ("✓" if stage.name in person.progress.stages_passed else None, stage.title))


def _stages(person: Person, half: str) -> Screen:
    title, stages = _HALVES[half]
    buttons = [
        page_button(stage_label(person, each), f"learn {each.name}", person) for each in stages
    ]
    others = [
        page_button(label, f"learn {name}", person)
        for name, (label, _stages) in _HALVES.items()
        if name != half
    ]
    text = lines(join(" ", ("🎓", bold(title))), course_progress(person), _("Choose any stage."))
    return Screen(text, [*in_rows(buttons, 2), [*others, close_button(person)]])


@router.button("level")
async def go_to_level(request: Request, fields: Fields) -> Toast | None:
    return await act_on_board(request, fields.id(), fields.number(), GoToLevel(fields.text()))


@router.button("arrow")
async def press_hint(request: Request, fields: Fields) -> Toast | None:
    return await of_a_turn(ShowArrow(), request, fields)


async def show_arrow(request: Request, match_id: int) -> None:
    """For /hint."""

    def work(tx: Transaction, match: Match) -> None:
        shown = apply_action(request.services.writer, tx, match, request.person, ShowArrow())
        bring_here(request, tx, shown)

    await request.write_match(match_id, work)


@router.on_save
def _note_progress(services: Services, tx: Transaction, before: Match, after: Match) -> None:
    note_course_progress(tx, before, after)
