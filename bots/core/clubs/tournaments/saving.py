"""The one way in which a tournament is saved, so that every change has the same consequences.

A save does only the work that its change calls for, because every other player's move waits while
it runs. It leaves whatever is costly, such as pairing a Swiss round, to `running`.
"""

from collections.abc import Iterator
from dataclasses import replace

from bots.core.chat.services import Services
from bots.core.clubs.news.posting import post_news
from bots.core.clubs.tournaments import messages
from bots.core.clubs.tournaments.formats import knockout, swiss
from bots.core.clubs.tournaments.repeating import open_next
from bots.core.clubs.tournaments.rules import deadlines, progress, readiness
from bots.core.clubs.tournaments.rules.edits import with_pairings
from bots.core.match import turns
from bots.core.match.doors import MatchTerms, start_match
from engine.position import Side
from engine.scoring import Score
from storage.database import Transaction
from storage.model.match import Kind
from storage.model.tournament import Decision, Format, Pairing, Status, Tournament
from storage.queries.communities import Community
from storage.queries.news import Happening, NewsItem
from storage.queries.results import WonLost
from storage.queries.tournaments import changed
from storage.queries.views import Seating

_MATCHES_STARTED = 2  # In one save.


def uptime_of(services: Services, tx: Transaction, tournament: Tournament) -> float:
    return tx.housekeeping.uptime(tournament.place.platform, services.clock.now())


def store(
    services: Services, tx: Transaction, before: Tournament, after: Tournament, *news: NewsItem
) -> Tournament:
    """`before` must be locked. `news` says what brought the change.

    Features call `running.save`, which also sees to whatever this leaves due.
    """
    now, uptime = services.clock.now(), uptime_of(services, tx, after)
    after = progress.settle(after, uptime)
    for _match in range(_MATCHES_STARTED):
        if pairing := readiness.startable(after, uptime):
            match_id = _start_match(services, tx, after, pairing)
            after = progress.with_match(after, pairing, match_id, uptime)
    redecided = _redecided(before, after)
    after = with_pairings(after, (replace(each, decided_at=now) for each in redecided))
    after = replace(after, wake_at=_wake_time(before, after, now, uptime))
    for item in (*news, *_consequences(before, after)):
        post_news(services, tx, after.place, replace(item, tournament_id=after.id))
    if after.ended != before.ended:
        after = _ended(services, tx, after, news) if after.ended else replace(after, ended_at=None)
    after = tx.clubs.tournaments.update(before, after)
    if redecided and not after.whole and not tx.clubs.tournaments.has_undecided(after.id):
        after = tx.clubs.tournaments.update(after, replace(after, wake_at=now))
    for item in news:
        if item.happening is Happening.TURNED_AWAY and item.second:
            messages.tell_turned_away(services, tx, after, item.second)
    messages.refresh(services, tx, before, after)
    for pairing in redecided:
        _follow_result(services, tx, after, before.pairings.get(pairing.key), pairing)
    return after


def _redecided(before: Tournament, after: Tournament) -> list[Pairing]:
    def is_redecided(old: Pairing | None, new: Pairing) -> bool:
        if old is None or old.players != new.players:
            return new.decision is not None
        return old.outcome != new.outcome

    altered = changed(before.pairings, after.pairings).items()
    return [new for key, new in altered if is_redecided(before.pairings.get(key), new)]


def _wake_time(before: Tournament, after: Tournament, now: float, uptime: float) -> float | None:
    own = deadlines.wake_time(after, now, uptime)
    if after.whole or after.status is not Status.RUNNING:
        return own
    # A pairing that was not read may be due sooner.
    return min((time for time in (own, before.wake_at) if time is not None), default=None)


def _ended(
    services: Services, tx: Transaction, tournament: Tournament, news: tuple[NewsItem, ...]
) -> Tournament:
    tournament = replace(tournament, ended_at=services.clock.now())
    if tournament.status is Status.FINISHED:
        community = tx.communities.get(tournament.place.community) or Community()
        tournament = replace(tournament, season=tournament.season or community.season)
    elif not any(item.happening is Happening.TOO_FEW for item in news):
        return replace(tournament, season=None)  # Cancelling a tournament also ends its series.
    return open_next(services, tx, tournament)


def _start_match(
    services: Services, tx: Transaction, tournament: Tournament, pairing: Pairing
) -> int:
    # A player whose data is deleted forfeits first, so both are there.
    white, black = filter(None, map(tournament.person, pairing.players))
    pages = tx.notices.about(messages.PAGE, tournament.id, (white.id, black.id))
    places = {page.person_id: page.place for page in pages}
    seats = ((white, Side.WHITE), (black, Side.BLACK))
    seatings = [Seating(places[person.id], side) for person, side in seats if person.id in places]
    length = progress.length_of(tournament, pairing)
    start = turns.first_game(length, cube=True, variant=tournament.variant)
    terms = MatchTerms(
        Kind.PEOPLE,
        replace(start, score=Score(length)),  # Even one point makes a rated match.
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
    if before.status is Status.SIGN_UP and after.status in (Status.RUNNING, Status.FINISHED):
        yield NewsItem(Happening.STARTED, numbers=(after.id,))
    elif after.format is Format.SWISS and swiss.current_round(after) > swiss.current_round(before):
        yield NewsItem(Happening.ROUND_BEGUN, numbers=(swiss.current_round(after),))
    consoled = _consoled(after)
    if consoled and consoled != _consoled(before):
        yield NewsItem(Happening.CONSOLED, after.person(consoled))
    if after.champion and after.champion != before.champion:
        yield NewsItem(Happening.CHAMPION, after.person(after.champion), numbers=(after.id,))
    elif after.status is Status.FINISHED and not (after.champion or before.ended):
        yield NewsItem(Happening.NO_CHAMPION, numbers=(after.id,))


def _consoled(tournament: Tournament) -> int | None:
    final = knockout.final(tournament, consolation=True) if tournament.consolation else None
    return final.winner if final and len(final.players) == 2 else None


def _follow_result(
    services: Services, tx: Transaction, tournament: Tournament, old: Pairing | None, new: Pairing
) -> None:
    """A score from over the board counts in the club's tables for as long as it stands."""
    scores, key = tx.clubs.scores, f"{tournament.id}:{new.round}:{new.slot}"
    if old and old.decision is Decision.ENTERED:
        scores.take_back(key)
    if new.decision is Decision.ENTERED:
        winner, loser = (
            each.id if each else None for each in map(tournament.person, (new.winner, new.loser))
        )
        points = WonLost(new.points_of(new.winner), new.points_of(new.loser))
        community, now = tournament.place.community, services.clock.now()
        scores.add(community, winner, loser, points, now, entered_for=key)
    overruled = new.decision in (Decision.AWARDED, Decision.ENTERED, Decision.WITHDRAWAL)
    match = tx.matches.get(old.match_id or 0) if old and old.playing and overruled else None
    if match and not match.finished:
        # It ends with no result, since an organiser must not be able to move a rating.
        services.writer.save(tx, match, turns.cancel(match))
