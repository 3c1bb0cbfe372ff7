"""The one way in which a tournament is saved, so that every change has the same consequences."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from bots.core.chat.services import Services
from bots.core.clubs.news.posting import CARD, PAGE, downtime_of, post_news
from bots.core.clubs.tournaments import progress
from bots.core.match import turns
from bots.core.match.doors import MatchTerms, start_match
from engine.position import Side
from engine.scoring import Score
from storage.database import Transaction
from storage.model.match import Kind
from storage.model.tournament import Decision, Format, Pairing, Status, Tournament
from storage.queries.news import Happening, NewsItem
from storage.queries.tournaments import changed
from storage.queries.views import Seating

_MESSAGES_KEPT_SECONDS = 30 * progress.DAY
_ENDINGS = Happening.CHAMPION, Happening.NO_CHAMPION


def uptime_of(services: Services, tx: Transaction, tournament: Tournament) -> float:
    return tx.housekeeping.uptime(tournament.place.platform, services.clock.now())


def save(
    services: Services, tx: Transaction, before: Tournament, after: Tournament, *news: NewsItem
) -> Tournament:
    """`before` must have come from `tournaments.lock`. `news` says what brought the change."""
    now = services.clock.now()
    downtime = downtime_of(tx, after.place, now)
    after = progress.advance(after, now - downtime)
    while pairing := progress.startable(after, now - downtime):
        after = progress.with_match(after, pairing, _start_match(services, tx, after, pairing))
    tx.clubs.tournaments.update(before, after, now, wake_time(after, downtime))
    for item in (*news, *_consequences(before, after)):
        post_news(services, tx, after.place, item, alone=item.happening in _ENDINGS)
    _owe_messages(services, tx, before, after)
    if after.ended and not before.ended:
        for topic in (CARD, PAGE):
            services.cards.settle(tx, topic, after.id, _MESSAGES_KEPT_SECONDS)
    _end_overruled_matches(services, tx, before, after)
    return after


def wake_time(tournament: Tournament, downtime: float) -> float | None:
    """When something is next due that no press will bring about."""
    if tournament.status is Status.SIGN_UP:
        return tournament.starts_at or tournament.opened_at + progress.SIGN_UP_SECONDS
    if tournament.ended:
        return None
    times = [progress.ready_lapses_at(tournament, each) for each in tournament.entrants.values()]
    if tournament.deadline is not None:
        times.append(tournament.deadline - (0 if tournament.reminded else progress.LEAGUE_WARNING))
    for pairing in tournament.undecided:
        if pairing.waiting and pairing.deadline is not None:
            times.append(pairing.deadline - (0 if pairing.reminded else progress.READY_WARNING))
    return min((time + downtime for time in times if time is not None), default=None)


def _start_match(
    services: Services, tx: Transaction, tournament: Tournament, pairing: Pairing
) -> int:
    """Whoever has had their data deleted has also withdrawn, so both are there."""
    white, black = filter(None, map(tournament.person, pairing.players))
    pages = tx.notices.about(PAGE, tournament.id, (white.id, black.id))
    seatings = [
        Seating(page.place, Side.WHITE if page.person_id == white.id else Side.BLACK)
        for page in pages
    ]
    start = turns.first_game(tournament.length, cube=True, variant=tournament.variant)
    terms = MatchTerms(
        Kind.PEOPLE,
        replace(start, score=Score(tournament.length)),  # Even one point makes a rated match.
        tempo=tournament.tempo,
        community=tournament.place.community,
        tournament=tournament.id,
        origin=tournament.place,
    )
    return start_match(services.writer, tx, terms, white, black, *seatings).id


def _consequences(before: Tournament, after: Tournament) -> Iterator[NewsItem]:
    for number, entrant in changed(before.entrants, after.entrants).items():
        old = before.entrants.get(number, entrant)
        if entrant.withdrawn and not old.withdrawn and entrant.no_shows > old.no_shows:
            yield NewsItem(Happening.DROPPED, entrant.person)
    if after.pairings and not before.pairings:
        yield NewsItem(Happening.STARTED, numbers=(after.id,))
    elif after.format is Format.SWISS and len(after.pairings) > len(before.pairings):
        yield NewsItem(Happening.ROUND_BEGUN, numbers=(max(after.pairings)[0],))
    if after.status is Status.FINISHED and not before.ended:
        ending = Happening.CHAMPION if after.champion else Happening.NO_CHAMPION
        yield NewsItem(ending, after.person(after.champion), numbers=(after.id,))


def _owe_messages(
    services: Services, tx: Transaction, before: Tournament, after: Tournament
) -> None:
    if gone := before.entrants.keys() - after.entrants.keys():
        services.cards.take_down(tx, PAGE, after.id, _person_ids(before, gone))
    touched, called = _concerned(before, after)
    services.cards.refresh(tx, CARD, after.id)
    for numbers, afresh in ((called, True), (touched - called, False)):
        if numbers:
            services.cards.refresh(tx, PAGE, after.id, _person_ids(after, numbers), afresh=afresh)


def _person_ids(tournament: Tournament, numbers: set[int]) -> list[int]:
    return [person.id for number in numbers if (person := tournament.person(number))]


def _concerned(before: Tournament, after: Tournament) -> tuple[set[int], set[int]]:
    """The players whose page has changed, and those of them who must be notified."""
    altered = changed(before.entrants, after.entrants)
    touched = set(altered)
    called = {n for n in before.remaining if n in altered and altered[n].withdrawn}
    if not progress.is_league(after):
        touched.update(*(each.players for each in after.undecided if altered.keys() & each.players))
    for key, pairing in changed(before.pairings, after.pairings).items():
        touched.update(pairing.players)
        called.update(filter(_must_hear(after, before.pairings.get(key), pairing), pairing.players))
    if (after.status, after.deadline) != (before.status, before.deadline):
        touched.update(after.entrants)
    # A knockout's losers have left long before its end.
    for_all = after.format is not Format.KNOCKOUT or not after.pairings
    if for_all and after.status is not before.status:
        called.update(after.remaining)
    if after.reminded and not before.reminded:
        called.update(*(each.players for each in after.undecided if each.waiting))
    return touched, called


def _must_hear(tournament: Tournament, old: Pairing | None, new: Pairing) -> Callable[[int], bool]:
    if old and new.reminded and not old.reminded:
        return lambda number: tournament.entrants[number].ready_at is None
    fresh = old is None or old.decision is not new.decision
    if progress.is_league(tournament):
        fresh = fresh and (new.match_id is not None or new.decision is Decision.AWARDED)
    return lambda _number: fresh and not new.playing


def _end_overruled_matches(
    services: Services, tx: Transaction, before: Tournament, after: Tournament
) -> None:
    """With no result, since an organiser must not be able to move a rating."""
    for old in before.undecided:
        overruled = after.pairings[old.key].decision in (Decision.AWARDED, Decision.WITHDRAWAL)
        match = tx.matches.get(old.match_id) if old.match_id and overruled else None
        if match and not match.finished:
            services.writer.save(tx, match, turns.cancel(match))
