"""A match has ended: its group is told, and its tournament moves on, in the same transaction."""

from dataclasses import replace

from bots.core.chat.router import Router
from bots.core.chat.services import Services
from bots.core.clubs.news.posting import post_news
from bots.core.clubs.tournaments.rules import progress
from bots.core.clubs.tournaments.running import save
from engine.position import Side
from storage.database import Transaction
from storage.model.ending import Closure
from storage.model.match import Match
from storage.model.place import Place
from storage.model.tournament import Decision, Tournament
from storage.queries.news import Happening, NewsItem

router = Router()


@router.on_result
def pass_on(services: Services, tx: Transaction, before: Match, after: Match) -> None:
    if before.finished or not (after.finished and after.community):
        return
    tx.clubs.finish_match(after.id)
    # Every writer locks the tournament before the news, so that two processes cannot deadlock.
    players = [person.id for person in (after.white, after.black) if person]
    tournament = tx.clubs.tournaments.lock(after.tournament, players) if after.tournament else None
    origin = tournament.place if tournament else tx.clubs.origin_of(after.id)
    if origin and after.winner and not _was_played_there(tx, after, origin):
        item = replace(_result(after, after.winner), tournament_id=after.tournament or None)
        post_news(services, tx, origin, item)
    if tournament:
        _count(services, tx, tournament, after)


def _was_played_there(tx: Transaction, match: Match, origin: Place) -> bool:
    """If the match was only on the group's own board, that board has told the result already."""
    views = tx.views.of_match(match.id)
    public = (not (view.dormant or view.only_for) and view.place == origin for view in views)
    return bool(views) and all(public)


def _result(match: Match, winner: Side) -> NewsItem:
    people, score = (match.person(winner), match.person(winner.other)), match.score
    if match.ending.closure is Closure.TIMED_OUT:
        return NewsItem(Happening.WON_ON_TIME, *people)
    if match.ending.closure:
        return NewsItem(Happening.MATCH_GIVEN_UP, *people)
    if match.game.result and not score.length:
        return NewsItem(Happening.GAME_WON, *people, (match.game.result.points,))
    return NewsItem(Happening.MATCH_WON, *people, (score.of(winner), score.of(winner.other)))


def _count(services: Services, tx: Transaction, tournament: Tournament, match: Match) -> None:
    pairing = next((each for each in tournament.undecided if each.match_id == match.id), None)
    if pairing is None:
        return  # The organiser has settled it, or cancelled the tournament.
    if match.winner is None:
        absent = NewsItem(Happening.BOTH_ABSENT, match.white, match.black)
        after = progress.decide(tournament, pairing, Decision.NO_SHOW, None)
        save(services, tx, tournament, after, absent)
        return
    first, second = map(match.score.of, Side)
    scored = replace(pairing, first_points=first, second_points=second)
    decision = (
        Decision.OUT_OF_TIME if match.ending.closure is Closure.TIMED_OUT else Decision.PLAYED
    )
    winner = pairing.first if match.winner is Side.WHITE else pairing.second
    save(services, tx, tournament, progress.decide(tournament, scored, decision, winner))
