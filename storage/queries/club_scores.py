"""The points that count in a club's tables, as a ledger and as each member's running total."""

from sqlalchemy import delete, insert, update

from storage.queries.communities import Communities
from storage.queries.repository import Repository
from storage.queries.results import WonLost
from storage.schema.clubs import club_scores


class ClubScores(Repository):
    def add(
        self,
        community: str,
        winner_id: int | None,
        loser_id: int | None,
        points: WonLost,
        now: float,
        *,
        games: int = 0,
        entered_for: str | None = None,
    ) -> None:
        """`points` and `games` are from the winner's side. A player who has no id gets no row.

        `entered_for` names the pairing whose score an organiser entered, for `take_back`.
        """
        seats = (
            (winner_id, loser_id, WonLost(games, 0), points),
            (loser_id, winner_id, WonLost(0, games), WonLost(points.lost, points.won)),
        )
        # In the order of ids, so that two results of the same players cannot deadlock.
        for person_id, opponent_id, played, scored in sorted(seats, key=lambda seat: seat[0] or 0):
            if person_id is None:
                continue
            row = {
                "community": community,
                "person_id": person_id,
                "opponent_id": opponent_id,
                "games_won": played.won,
                "games_lost": played.lost,
                "points_won": scored.won,
                "points_lost": scored.lost,
                "scored_at": now,
                "entered_for": entered_for,
            }
            self._connection.execute(insert(club_scores), row)
            Communities(self._connection).add_points(community, person_id, *scored)

    def take_back(self, entered_for: str) -> None:
        statement = delete(club_scores).where(club_scores.c.entered_for == entered_for)
        for row in self._connection.execute(statement.returning(club_scores)).all():
            Communities(self._connection).add_points(
                row.community, row.person_id, -row.points_won, -row.points_lost
            )

    def move(self, old: str, new: str) -> None:
        theirs = update(club_scores).where(club_scores.c.community == old)
        once = theirs.execution_options(bounded_by="a chat moves only once")
        self._connection.execute(once.values(community=new))
