"""Starting a game against the computer, or for two on one device."""

import re
from dataclasses import dataclass

from bots.core.buttons import Fields, command_button, data
from bots.core.chat.arguments import (
    LENGTH,
    LEVEL,
    LEVEL_WORDS,
    RULES,
    VARIANT_WORDS,
    Words,
    usual_length,
)
from bots.core.chat.request import Request
from bots.core.chat.router import Menu, Router
from bots.core.chat.services import Services
from bots.core.match.course.trying import course_of
from bots.core.match.doors import MatchTerms, apply_action, start_match
from bots.core.match.giving_up import Abandon
from bots.core.match.kinds import KINDS, kind_of
from bots.core.match.newcomers import in_force
from bots.core.match.seats import own_side
from bots.core.match.turns import cancel, first_game
from bots.core.match.vocabulary import MARGINS, points
from bots.core.play.capacity import (
    require_allowed_here,
    require_room_for,
    require_room_here,
    sole_viewer,
)
from bots.core.play.game_lookup import summary
from bots.core.ports import Tone
from bots.core.refusals import OldButton, Refusal
from bots.core.screens import Button
from bots.core.wording.text import Text, _, command, lines
from engine.levels import Level
from engine.position import Side
from engine.resigning import fair_margin
from engine.scoring import MAX_LENGTH
from engine.variants import Variant
from storage.database import Transaction
from storage.model.match import Kind, Match
from storage.model.person import Person
from storage.model.place import Place
from storage.queries.views import Seating

router = Router()

_CUBE_WORDS = {"nocube": False, "cube": True}


@dataclass(frozen=True, slots=True)
class _Wish:
    """With no level, the person plays both sides. With `cube` None, their settings decide."""

    level: Level | None
    length: int
    variant: Variant = Variant.STANDARD
    cube: bool | None = None

    @property
    def cube_words(self) -> list[str]:
        return [word for word, cube in _CUBE_WORDS.items() if cube is self.cube]

    @property
    def link(self) -> str:
        variant = () if self.variant is Variant.STANDARD else (self.variant,)
        command = ("play", self.level) if self.level else ("hotseat",)
        return "-".join((*command, str(self.length), *variant, *self.cube_words))


@router.command("play", _("Play the computer"), LEVEL, LENGTH, RULES, menu=Menu.BOTH)
async def play(request: Request) -> None:
    words = Words(request.arguments)
    if name := words.matching(r"@.+"):
        raise _not_against_people(request, name, words)
    level = words.choice(LEVEL_WORDS) or request.person.preferences.level
    wish = _read_wish(request, words, level)
    words.finish(command("play", "hard 5"))
    await request.write(lambda tx: _start(request, tx, wish))


@router.command("hotseat", _("Two players on one device"), LENGTH, RULES)
async def hotseat(request: Request) -> None:
    words = Words(request.arguments)
    wish = _read_wish(request, words, None)
    words.finish(command("hotseat", "5"))
    await request.write(lambda tx: _start(request, tx, wish))


def _read_wish(request: Request, words: Words, level: Level | None) -> _Wish:
    preferences = request.person.preferences
    variant = words.choice(VARIANT_WORDS) or preferences.variant
    cube = words.choice(_CUBE_WORDS)
    return _Wish(level, words.length() or usual_length(preferences, variant), variant, cube)


def _not_against_people(request: Request, name: str, words: Words) -> Refusal:
    length = f" {number}" if (number := words.length()) else ""
    reason = _(
        "{/play} is for playing the computer, so I cannot seat {name} with it.", name=name[:33]
    )
    if request.place.one_reader:
        return Refusal(
            reason, [command_button(_("Invite a friend"), f"invite{length}", Tone.PRIMARY)]
        )
    if not re.fullmatch(r"@\w{1,32}", name, re.ASCII):
        return Refusal(lines(reason, command("challenge", f"@…{length}")))
    return Refusal(
        reason, [command_button(_("Challenge them"), f"challenge {name}{length}", Tone.PRIMARY)]
    )


@router.button("anew")
async def new_game(request: Request, fields: Fields) -> None:
    match_id, turn, length = fields.id(), fields.number(), fields.number(below=MAX_LENGTH + 1)
    level = LEVEL_WORDS.get(fields.text())
    variant = fields.choice(Variant) if fields.more else Variant.STANDARD
    wish = _Wish(level, length, variant, _CUBE_WORDS.get(fields.text()) if fields.more else None)

    def work(tx: Transaction, match: Match) -> None:
        own_side(match, request.person)
        if match.finished or not kind_of(match).casual:
            raise OldButton
        if match.turn != turn:  # The cost that was shown may have changed.
            raise _resume_or_not(request, match, wish)
        apply_action(request.services.writer, tx, match, request.person, Abandon())
        _start(request, tx, wish)
        tx.afterwards(request.dismiss)

    await request.write_match(match_id, work)


def _seating(request: Request, kind: Kind) -> Seating:
    return Seating(
        request.place,
        KINDS[kind].board_side(Side.WHITE),
        sole_viewer(request),
        event=request.event.id,
    )


def unfinished_in(tx: Transaction, person: Person, place: Place, kind: Kind) -> Match | None:
    tx.people.lock(person.id)  # Without the lock, two processes could each find none.
    here = tx.matches.unfinished(person.id, place)
    return next((match for match in here if match.kind is kind), None)


def _start(request: Request, tx: Transaction, wish: _Wish) -> None:
    kind = Kind.COMPUTER if wish.level else Kind.HOTSEAT
    require_allowed_here(request)
    if unfinished := unfinished_in(tx, request.person, request.place, kind):
        raise _resume_or_not(request, unfinished, wish)
    require_room_here(request, tx, wish.link)
    _begin(request.services, tx, request.person, wish, _seating(request, kind))


def start_against_computer(
    services: Services,
    tx: Transaction,
    person: Person,
    level: Level,
    length: int,
    *seatings: Seating,
) -> Match:
    """By the person's usual rules. The caller looks for an unfinished game first."""
    return _begin(services, tx, person, _Wish(level, length, person.preferences.variant), *seatings)


def _begin(
    services: Services, tx: Transaction, person: Person, wish: _Wish, *seatings: Seating
) -> Match:
    # An open course is closed, or commands would ask which game is meant. Its progress is kept.
    if course := course_of(tx, person):
        for view in tx.views.of_match(course.id):
            services.boards.retire(tx, view)
        services.writer.save(tx, course, cancel(course))
    require_room_for(tx, person)
    cube = in_force(tx, person).cube if wish.cube is None else wish.cube
    start = first_game(wish.length, cube=cube, variant=wish.variant)
    terms = MatchTerms(Kind.COMPUTER if wish.level else Kind.HOTSEAT, start, wish.level)
    return start_match(
        services.writer, tx, terms, person, None if wish.level else person, *seatings
    )


def _resume_or_not(request: Request, match: Match, wish: _Wish) -> Refusal:
    text = lines(
        _("You have an unfinished game here: {game}", game=summary(match, request.person)),
        cost_of_leaving(match),
    )
    resume = Button(_("Resume"), data("resume", match.id), tone=Tone.PRIMARY)
    wished = wish.length, wish.level or "hotseat", wish.variant, *wish.cube_words
    anew = Button(_("New game"), data("anew", match.id, match.turn, *wished))
    return Refusal(text, [resume, anew])


def cost_of_leaving(match: Match) -> Text:
    if kind_of(match).one_device and match.game.result:
        return _("Starting again ends it.")
    if kind_of(match).one_device:
        return _("Starting again ends it, as a resignation by the side to play.")
    if match.game.score.length:
        return _("Starting again counts as resigning, and loses you the match.")
    margin = fair_margin(match.game, Side.WHITE)
    return _(
        "Starting again counts as resigning {margin}, and costs you {points}.",
        margin=MARGINS[margin],
        points=points(margin * match.game.cube.value),
    )
