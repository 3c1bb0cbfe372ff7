"""Joining a tournament, by its card or its code, and leaving it."""

from dataclasses import replace

from bots.core.buttons import Fields, close_button
from bots.core.challenges import invitations
from bots.core.chat.request import Request, Toast
from bots.core.chat.router import Option, Router
from bots.core.clubs.tournaments import running
from bots.core.clubs.tournaments.lookup import Over, own_entry, under_way, visible
from bots.core.clubs.tournaments.messages import CARD, PAGE
from bots.core.clubs.tournaments.reaching import first_message
from bots.core.clubs.tournaments.rules import corrections, limits, progress
from bots.core.clubs.tournaments.saving import uptime_of
from bots.core.clubs.tournaments.screens.words import button, heading
from bots.core.match.seats import own_side
from bots.core.match.turns import concede
from bots.core.ports import Tone
from bots.core.refusals import OldButton, Refusal
from bots.core.screens import Screen
from bots.core.wording.text import _
from storage.database import Transaction
from storage.model.place import Place
from storage.model.tournament import Entrant, Status, Tournament
from storage.queries.news import Happening, NewsItem

router = Router()

_MOST_APPLICANTS = 15
_LEFT = Toast(_("You have left the tournament."))


@router.button("t-join")
async def join(request: Request, fields: Fields) -> Toast | None:
    return await _join(request, await visible(request, fields.id(), [request.person.id]))


@router.button("t-again")
async def join_the_next(request: Request, fields: Fields) -> Toast | None:
    ended = await visible(request, fields.id(), around=())
    return await _join(request, await _read(request, ended.next_id or 0))


@router.link("enter")
async def join_by_link(request: Request) -> Toast | None:
    tournament = await _read(request, Fields(request.arguments).id())
    if not request.place.one_reader or tournament.place.platform != request.place.platform:
        raise OldButton
    return await _join(request, tournament)


@router.link("join")
@router.command(
    "join",
    _("Join a friend’s game or a tournament by its code"),
    Option("code", _("From the invitation"), required=True),
)
async def join_by_code(request: Request) -> Toast | None:
    code = invitations.code_in(request.arguments)
    found = await request.read(lambda tx: tx.clubs.tournaments.with_code(code)) if code else None
    if found is None:
        await invitations.join(request)
        return None
    return await _join(request, await _read(request, found), f"join-{code}")


async def _read(request: Request, tournament_id: int) -> Tournament:
    around = [request.person.id]
    async with running.turn_of(request.services, tournament_id):
        tournament = await request.read(lambda tx: tx.clubs.tournaments.get(tournament_id, around))
    if tournament is None:
        raise OldButton
    return tournament


async def _join(request: Request, tournament: Tournament, link: str = "") -> Toast | None:
    async def enter(place: Place, page: str) -> bool:
        return await running.write(
            request, tournament.id, lambda tx: _enter(request, tx, tournament.id, place, page)
        )

    _require_a_place(request, tournament)
    if request.place.one_reader and request.place.can_post:
        await enter(request.place, "")
        return None
    unreachable = _(
        "{name}, your matches would be played in a private chat with me, but I cannot "
        "write to you there yet.",
        name=request.person.name,
    )
    link = link or f"enter-{tournament.id}"
    async with first_message(request, heading(tournament), unreachable, link) as (place, page):
        if await enter(place, page):
            return Toast(_("You are in. Your matches will come to our private chat."))
    return Toast(_("It has begun, so I have asked the organiser to admit you."))


def _require_a_place(request: Request, tournament: Tournament) -> None:
    if tournament.ended:
        raise Over
    if entrant := tournament.entrant_of(request.person.id):
        removed = _("You are out of the tournament.")
        raise Refusal(removed if entrant.withdrawn else _("You have already joined."))
    if tournament.applicant_of(request.person.id):
        raise Refusal(_("It has begun, so I have asked the organiser to admit you."))
    if len(tournament.remaining) >= limits.MOST:
        raise Refusal(_("The tournament is full, with {most} players.", most=limits.MOST))


def _enter(request: Request, tx: Transaction, id_: int, place: Place, message: str) -> bool:
    """False if it has begun, so that they must wait to be admitted."""
    tournament, person, news = under_way(tx, id_, request), request.person, []
    _require_a_place(request, tournament)
    number = max([0, *tournament.entrants, *tournament.applicants]) + 1
    entry = {number: Entrant(number, person)}
    if on_time := tournament.status is Status.SIGN_UP:
        tx.communities.add_member(tournament.place.community, person.id)
        after = replace(tournament, entrants={**tournament.entrants, **entry})
    else:
        tournament = tx.clubs.tournaments.get(id_) or tournament
        crowded = len(tournament.applicants) >= _MOST_APPLICANTS
        if crowded or not corrections.has_room_for_latecomer(tournament):
            raise Refusal(_("It is too late to join this tournament."))
        after = replace(tournament, applicants={**tournament.applicants, **entry})
        # The group hears once, however often they leave and ask again.
        if tx.housekeeping.mark(
            f"late:{id_}:{person.id}".encode(), request.now + limits.DAY, person.id
        ):
            news.append(NewsItem(Happening.APPLIED, person))
    event = "" if message else request.event.id
    request.services.cards.post(
        tx, PAGE, id_, place, person_id=person.id, event=event, message=message
    )
    running.save(request.services, tx, tournament, after, *news)
    return on_time


@router.button("t-leave")
async def leave(request: Request, fields: Fields) -> Toast | None:
    tournament_id, person_id = fields.id(), request.person.id

    def unless_begun(tx: Transaction) -> Tournament | None:
        tournament = under_way(tx, tournament_id, request)
        if tournament.status is Status.SIGN_UP:
            own_entry(request, tournament)
        elif not tournament.applicant_of(person_id):
            _require_more_to_play(request, tournament)
            return tournament
        _withdraw(request, tx, tournament)
        return None

    begun = await running.write(request, tournament_id, unless_begun)
    if begun is None:
        return _LEFT
    question = _(
        "<b>Withdraw from the tournament?</b> You resign any match that you are playing, and "
        "forfeit those to come."
    )
    confirm = button(begun, _("Yes, withdraw"), "t-withdraw", person_id, tone=Tone.DANGER)
    request.whisper(Screen(question, [[confirm, close_button(request.person, _("Stay"))]]))
    return None


@router.button("t-withdraw")
async def withdraw(request: Request, fields: Fields) -> Toast:
    tournament_id, person = fields.id(), request.person
    request.require_own(fields.id())

    def work(tx: Transaction) -> None:
        tournament = under_way(tx, tournament_id, request)
        entrant = _require_more_to_play(request, tournament)
        _withdraw(request, tx, tournament)
        for pairing in tournament.pairings_of(entrant.number):
            if pairing.playing and (match := tx.matches.get(pairing.match_id or 0)):
                request.services.writer.save(tx, match, concede(match, own_side(match, person)))

    await running.write(request, tournament_id, work)
    request.dismiss()
    return _LEFT


def _require_more_to_play(request: Request, tournament: Tournament) -> Entrant:
    entrant = own_entry(request, tournament)
    if not progress.has_more_to_play(tournament, entrant):
        raise Refusal(_("You have no match left to play, so your results stand as they are."))
    return entrant


@router.on_forget
def forget(request: Request, tx: Transaction) -> None:
    """/forget itself concedes the matches under way. Cards are redrawn without the name."""
    person, tournaments, cards = request.person, tx.clubs.tournaments, request.services.cards
    for tournament_id in tournaments.entered_by(person.id):
        tournament = tournaments.lock(tournament_id, around=[person.id])
        if tournament and not tournament.ended:
            _withdraw(request, tx, tournament)
    entered = tournaments.entered_by(person.id, ended_too=True)
    for tournament_id in {*entered, *tournaments.organised_by(person.id)}:
        cards.take_down(tx, PAGE, tournament_id, [person.id])
        for topic in (CARD, PAGE):
            cards.refresh(tx, topic, tournament_id)


def _withdraw(request: Request, tx: Transaction, tournament: Tournament) -> None:
    person, news, after = request.person, [], tournament
    entrant = tournament.entrant_of(person.id)
    if applicant := tournament.applicant_of(person.id):
        after = corrections.turn_away(tournament, applicant.number)
    elif entrant and tournament.status is Status.SIGN_UP:
        others = {n: each for n, each in tournament.entrants.items() if n != entrant.number}
        after = replace(tournament, entrants=others)
    elif entrant and progress.has_more_to_play(tournament, entrant):
        news.append(NewsItem(Happening.WITHDREW, person))
        uptime = uptime_of(request.services, tx, tournament)
        after = progress.withdraw(tournament, entrant.number, uptime)
    running.save(request.services, tx, tournament, after, *news)
