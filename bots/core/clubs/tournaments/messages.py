"""A tournament's live messages, its card and its players' pages, and who hears of a change."""

from dataclasses import replace
from functools import partial

from bots.core.chat.router import Router
from bots.core.chat.services import Services
from bots.core.clubs.news.posting import post_news
from bots.core.clubs.tournaments.rules import limits, readiness
from bots.core.clubs.tournaments.screens.card import card_screen
from bots.core.clubs.tournaments.screens.page import applicant_screen, player_screen
from bots.core.clubs.tournaments.screens.times import Times
from bots.core.clubs.tournaments.screens.words import title
from bots.core.delivery.posts import audience_for
from bots.core.ports import Address
from bots.core.screens import Screen
from bots.core.wording.text import Audience, _, lines
from storage.database import Transaction
from storage.model.person import Person
from storage.model.tournament import Decision, Format, Pairing, Status, Tournament
from storage.queries.news import Happening, NewsItem
from storage.queries.notices import Notice
from storage.queries.tournaments import changed

router = Router()

CARD, PAGE = "card", "player"  # The topics are stored. Their subject is the tournament's id.


def _note_home(homeless: bool, services: Services, tx: Transaction, card: Notice) -> None:
    """While its card cannot be posted, `/tournament` can move it to another channel."""
    head = tx.clubs.tournaments.head(card.subject)
    differs = head and head.place == card.place and head.homeless != homeless
    if differs and (tournament := tx.clubs.tournaments.lock(card.subject, around=())):
        tx.clubs.tournaments.update(tournament, replace(tournament, homeless=homeless))


def _complain(services: Services, tx: Transaction, page: Notice) -> None:
    """A player who has a match to play and cannot be written to is told so in the group."""
    person_id = page.person_id or 0
    tournament = tx.clubs.tournaments.lock(page.subject, around=[person_id])
    entrant = tournament.entrant_of(person_id) if tournament else None
    if not (tournament and entrant):
        return
    needed = any(entrant.number in pairing.players for pairing in tournament.undecided)
    until = services.clock.now() + limits.HOUR
    if needed and tx.housekeeping.mark(f"unreachable:{page.id}".encode(), until):
        item = NewsItem(Happening.UNREACHABLE, entrant.person, tournament_id=tournament.id)
        post_news(services, tx, tournament.place, item)


@router.live(CARD, shown=partial(_note_home, False), lost=partial(_note_home, True))
def card(services: Services, tx: Transaction, notice: Notice, audience: Audience) -> Screen | None:
    tournament = tx.clubs.tournaments.get(notice.subject)
    if tournament is None:
        return None
    return card_screen(tournament, audience, Times.of(tx, tournament.place, services.clock.now()))


@router.live(PAGE, lost=_complain)
def page(services: Services, tx: Transaction, notice: Notice, audience: Audience) -> Screen | None:
    person_id = notice.person_id or 0
    tournament = tx.clubs.tournaments.get(notice.subject, around=[person_id])
    if tournament is None:
        return None
    if entrant := tournament.entrant_of(person_id):
        times = Times.of(tx, tournament.place, services.clock.now())
        return player_screen(tournament, entrant, times)
    return applicant_screen(tournament) if tournament.applicant_of(person_id) else None


def refresh(services: Services, tx: Transaction, before: Tournament, after: Tournament) -> None:
    """Mark the messages that a change has left out of date, and no others."""
    cards = services.cards
    if after.ended != before.ended:
        until = services.clock.now() + limits.AFTERMATH if after.ended else None
        for topic in (CARD, PAGE):
            tx.notices.expire(topic, after.id, until)
    if gone := _person_ids(before, _numbers(before) - _numbers(after)):
        cards.take_down(tx, PAGE, after.id, gone)
    if _alters_card(before, after):
        cards.refresh(tx, CARD, after.id)
    touched, called = _concerned(before, after)
    for numbers, afresh in ((called, True), (touched - called, False)):
        if ids := _person_ids(after, numbers):
            cards.refresh(tx, PAGE, after.id, ids, afresh=afresh)


def tell_turned_away(
    services: Services, tx: Transaction, tournament: Tournament, person: Person
) -> None:
    """Their page is about to go, and they may not be in the group to read why."""
    screen = Screen(lines(title(tournament), _("It is too late to join this tournament.")))
    for notice in tx.notices.about(PAGE, tournament.id, [person.id]):
        if platform := services.platforms.get(notice.place.platform):
            audience = audience_for(platform, notice.place, person.language)
            tx.afterwards(partial(services.posts.send, Address(notice.place), screen, audience))


def _numbers(tournament: Tournament) -> set[int]:
    return {*tournament.entrants, *tournament.applicants}


def _person_ids(tournament: Tournament, numbers: set[int]) -> list[int]:
    entries = {**tournament.entrants, **tournament.applicants}
    return [each.person.id for n, each in entries.items() if n in numbers and each.person]


def _terms(tournament: Tournament) -> Tournament:
    """What every player's page shows alike."""
    return replace(tournament, entrants={}, applicants={}, pairings={}, version=0, wake_at=None)


def _alters_card(before: Tournament, after: Tournament) -> bool:
    def shown(pairing: Pairing | None) -> object:
        return pairing and (pairing.first, pairing.second, pairing.match_id, pairing.outcome)

    altered = changed(before.pairings, after.pairings)
    return (
        _terms(before) != _terms(after)
        or (before.remaining, len(before.pairings)) != (after.remaining, len(after.pairings))
        or any(shown(before.pairings.get(key)) != shown(new) for key, new in altered.items())
    )


def _concerned(before: Tournament, after: Tournament) -> tuple[set[int], set[int]]:
    """The players whose page has changed, and those of them who must be notified."""
    altered = changed(before.entrants, after.entrants)
    touched = set(altered)
    called = {n for n in before.remaining if n in altered and altered[n].withdrawn}
    called |= altered.keys() & before.applicants.keys()
    if not after.is_league:
        for pairing in (each for each in after.undecided if altered.keys() & each.players):
            touched.update(pairing.players)
            called.update(_told_of_ready(before, after, pairing))
    for key in before.pairings.keys() - after.pairings.keys():
        called.update(before.pairings[key].players)
    for key, pairing in changed(before.pairings, after.pairings).items():
        touched.update(pairing.players)
        called.update(_must_hear(after, before.pairings.get(key), pairing))
        if after.format is Format.KNOCKOUT:  # Whoever waits for its winner is shown its players.
            beside = after.pairings.get((pairing.round, pairing.slot ^ 1))
            touched.update([beside.winner] if beside and beside.winner else [])
    if _terms(before) != _terms(after):
        touched.update(_numbers(after))
    # A knockout's losers have left long before its end.
    for_all = after.format is not Format.KNOCKOUT or not after.pairings
    undone = before.status is Status.FINISHED
    if for_all and after.status is not before.status and not undone:
        called.update(after.remaining)
    if after.reminded and not before.reminded:
        called.update(*(each.players for each in after.undecided if each.waiting))
    return touched, called


def _told_of_ready(before: Tournament, after: Tournament, pairing: Pairing) -> list[int]:
    """A Ready that lapses is of use only if the opponent hears of it at once."""
    return [
        opponent
        for number in pairing.players
        if (entrant := after.entrants[number]).ready_until
        and entrant.ready_at != before.entrants.get(number, entrant).ready_at
        and (opponent := pairing.opponent_of(number))
    ]


def _must_hear(tournament: Tournament, old: Pairing | None, new: Pairing) -> list[int]:
    if new.playing and new.report == (old and old.report):
        return []  # Their boards tell them.
    if old is None or old.players != new.players:
        return new.players if new.decision or readiness.needs_ready(tournament) else []
    if old.outcome != new.outcome:
        # A league's forfeits come many at a time, and its end is told to everyone anyway.
        forfeit = new.decision in (Decision.NO_SHOW, Decision.WITHDRAWAL) and not new.match_id
        return [] if tournament.is_league and forfeit else new.players
    if (report := new.report) and report != old.report:
        is_answer = report.agreed or report.disputed
        return [number for number in new.players if (number == report.by) == is_answer]
    if new.asked_by and new.asked_at != old.asked_at:
        return [number for number in new.players if number != new.asked_by]
    if new.reminded and not (old.reminded or new.agreed):
        return [number for number in new.players if tournament.entrants[number].ready_at is None]
    return []
