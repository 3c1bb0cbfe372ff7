"""What a player does in a tournament: joining, being ready, and leaving."""

from dataclasses import replace

from bots.core.buttons import Fields, data
from bots.core.chat.request import Request, Toast
from bots.core.chat.router import Router
from bots.core.clubs.news.posting import CARD, PAGE
from bots.core.clubs.tournaments import progress
from bots.core.clubs.tournaments.lookup import own_entry, under_way, visible
from bots.core.clubs.tournaments.player_page import is_still_in, outlook, waiting_for
from bots.core.clubs.tournaments.reaching import first_message
from bots.core.clubs.tournaments.saving import save, uptime_of
from bots.core.clubs.tournaments.words import button, heading
from bots.core.match.seats import own_side
from bots.core.match.turns import concede
from bots.core.play.capacity import require_room_for
from bots.core.ports import Tone
from bots.core.refusals import OldButton, Refusal
from bots.core.screens import Button, Screen
from bots.core.wording.text import _
from storage.database import Transaction
from storage.model.clocks import Tempo
from storage.model.place import Place
from storage.model.tournament import Entrant, Status, Tournament
from storage.queries.news import Happening, NewsItem

router = Router()


@router.button("t-join")
async def join(request: Request, fields: Fields) -> Toast:
    tournament = await visible(request, fields.id())
    _require_a_place(request, tournament)
    unreachable = _(
        "{name}, your matches would be played in a private chat with me, but I cannot "
        "write to you there yet.",
        name=request.person.name,
    )
    link = f"enter-{tournament.id}"
    async with first_message(request, heading(tournament), unreachable, link) as (place, page):
        await request.write(lambda tx: _enter(request, tx, tournament.id, place, page))
    return Toast(_("You are in. Your matches will come to our private chat."))


@router.link("enter")
async def join_by_link(request: Request) -> None:
    tournament_id = Fields(request.arguments).id()
    if not request.place.one_reader:
        raise OldButton
    await request.write(lambda tx: _enter(request, tx, tournament_id, request.place, ""))


def _require_a_place(request: Request, tournament: Tournament) -> None:
    if entrant := tournament.entrant_of(request.person.id):
        removed = _("You are out of the tournament.")
        raise Refusal(removed if entrant.withdrawn else _("You have already joined."))
    if tournament.status is not Status.SIGN_UP:
        raise Refusal(_("It is too late to join this tournament."))
    if len(tournament.remaining) >= progress.MOST:
        raise Refusal(_("The tournament is full, with {most} players.", most=progress.MOST))


def _enter(request: Request, tx: Transaction, id_: int, place: Place, message: str) -> None:
    tournament, person = under_way(tx, id_), request.person
    if tournament.place.platform != place.platform:
        raise OldButton
    _require_a_place(request, tournament)
    tx.communities.add_member(tournament.place.community, person.id)
    event = "" if message else request.event.id
    request.services.cards.post(
        tx, PAGE, id_, place, person_id=person.id, event=event, message=message
    )
    number = max(tournament.entrants, default=0) + 1
    entrants = {**tournament.entrants, number: Entrant(number, person)}
    save(request.services, tx, tournament, replace(tournament, entrants=entrants))


@router.button("t-mine")
async def my_match(request: Request, fields: Fields) -> Toast:
    tournament_id = fields.id()

    def work(tx: Transaction) -> Toast:
        tournament = under_way(tx, tournament_id)
        entrant = own_entry(request, tournament)
        if waiting_for(tournament, entrant):
            request.services.cards.refresh(
                tx, PAGE, tournament.id, [request.person.id], afresh=True
            )
        return Toast(outlook(tournament, entrant), alert=True)

    return await request.write(work)


@router.button("t-ready")
async def ready(request: Request, fields: Fields) -> Toast:
    """The button names its round, so that an old one cannot answer a later call."""
    tournament_id, round_, services = fields.id(), fields.number(), request.services

    def work(tx: Transaction) -> Toast:
        tournament = under_way(tx, tournament_id)
        entrant, uptime = own_entry(request, tournament), uptime_of(services, tx, tournament)
        waiting, league = waiting_for(tournament, entrant), progress.is_league(tournament)
        if league:
            _require_free(request, tx, tournament, entrant)
        if not (waiting and (league or waiting[0].round == round_)):
            raise Refusal(_("No match is waiting for you."))
        if progress.is_ready(tournament, entrant, uptime):
            raise Refusal(_("You are ready. The match starts when your opponent is."))
        after = progress.with_entrants(
            tournament, [entrant.number], ready_at=uptime, turned_up=True
        )
        begins = progress.startable(after, uptime) is not None
        news = [NewsItem(Happening.READY, request.person)] if league and not begins else []
        save(services, tx, tournament, after, *news)
        if begins:
            return Toast(_("The match begins, in our private chat."), routine=True)
        return Toast(_("You are ready. The match starts when your opponent is."), routine=True)

    return await request.write(work)


def _require_free(
    request: Request, tx: Transaction, tournament: Tournament, entrant: Entrant
) -> None:
    if tournament.tempo is Tempo.SLOW:
        require_room_for(tx, request.person)
    elif any(pairing.playing for pairing in tournament.pairings_of(entrant.number)):
        raise Refusal(_("Finish the match that you are playing first."))


@router.button("t-leave")
async def leave(request: Request, fields: Fields) -> Toast | None:
    tournament_id = fields.id()

    def unless_begun(tx: Transaction) -> Tournament | None:
        tournament = under_way(tx, tournament_id)
        entrant = own_entry(request, tournament)
        if tournament.status is not Status.SIGN_UP:
            return tournament
        _withdraw(request, tx, tournament, entrant)
        return None

    begun = await request.write(unless_begun)
    if begun is None:
        return Toast(_("You have left the tournament."))
    question = _(
        "<b>Withdraw from the tournament?</b> You resign any match that you are playing, and "
        "forfeit those to come."
    )
    person_id = request.person.id
    confirm = button(begun, _("Yes, withdraw"), "t-withdraw", person_id, tone=Tone.DANGER)
    request.whisper(Screen(question, [[confirm, Button(_("Stay"), data("close", person_id))]]))
    return None


@router.button("t-withdraw")
async def withdraw(request: Request, fields: Fields) -> Toast:
    tournament_id, person = fields.id(), request.person
    if fields.id() != person.id:
        raise Refusal(_("This menu was opened by someone else."))

    def work(tx: Transaction) -> None:
        tournament = under_way(tx, tournament_id)
        entrant = own_entry(request, tournament)
        _withdraw(request, tx, tournament, entrant)
        for pairing in tournament.pairings_of(entrant.number):
            if pairing.playing and (match := tx.matches.get(pairing.match_id or 0)):
                request.services.writer.save(tx, match, concede(match, own_side(match, person)))

    await request.write(work)
    request.dismiss()
    return Toast(_("You have left the tournament."))


@router.on_forget
def forget(request: Request, tx: Transaction) -> None:
    """Matches under way are conceded by /forget itself. Cards are redrawn without the name."""
    person, tournaments = request.person, tx.clubs.tournaments
    for tournament_id in tournaments.entered_by(person.id):
        tournament = tournaments.lock(tournament_id)
        entrant = tournament and tournament.entrant_of(person.id)
        if tournament and entrant and not tournament.ended:
            _withdraw(request, tx, tournament, entrant)
    entered = tournaments.entered_by(person.id, ended_too=True)
    for tournament_id in {*entered, *tournaments.organised_by(person.id)}:
        request.services.cards.take_down(tx, PAGE, tournament_id, [person.id])
        request.services.cards.refresh(tx, CARD, tournament_id)


def _withdraw(request: Request, tx: Transaction, tournament: Tournament, entrant: Entrant) -> None:
    if tournament.status is Status.SIGN_UP:
        others = {n: each for n, each in tournament.entrants.items() if n != entrant.number}
        save(request.services, tx, tournament, replace(tournament, entrants=others))
        return
    missed = is_still_in(tournament, entrant)
    news = [NewsItem(Happening.WITHDREW, entrant.person)] if missed else []
    after = progress.with_entrants(tournament, [entrant.number], withdrawn=True, ready_at=None)
    save(request.services, tx, tournament, after, *news)
