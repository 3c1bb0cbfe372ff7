"""Which matches began in which group, and the way to a club's other queries."""

from dataclasses import replace

from sqlalchemy import insert, select, update

from storage.model.place import Place
from storage.queries.club_scores import ClubScores
from storage.queries.housekeeping import HEARTBEAT_GRACE, Housekeeping
from storage.queries.news import News
from storage.queries.rankings import Rankings
from storage.queries.repository import PLACE, Part, Repository
from storage.queries.seasons import Directors, Seasons
from storage.queries.tournaments import Tournaments
from storage.schema.clubs import group_matches
from storage.schema.games import matches, uptime


class Clubs(Repository):
    tournaments = Part(Tournaments)
    news = Part(News)
    rankings = Part(Rankings)
    scores = Part(ClubScores)
    seasons = Part(Seasons)
    directors = Part(Directors)

    def add_match(self, match_id: int, community: str, origin: Place | None) -> None:
        """Note a match that counts in a community's table, and the chat where it began."""
        place = origin and PLACE.dump_json(origin).decode()
        values = {"match_id": match_id, "community": community, "place": place}
        self._connection.execute(insert(group_matches), values)

    def finish_match(self, match_id: int) -> None:
        this = group_matches.c.match_id == match_id
        self._change(group_matches, this, finished=True)

    def origin_of(self, match_id: int) -> Place | None:
        query = select(group_matches.c.place).where(group_matches.c.match_id == match_id)
        stored = self._connection.scalar(query)
        return PLACE.validate_json(stored) if stored else None

    def running_in(self, community: str) -> list[int]:
        """The unfinished matches that count in a community, wherever their boards are."""
        query = select(group_matches.c.match_id)
        running = query.where(group_matches.c.community == community, ~group_matches.c.finished)
        return list(self._connection.scalars(running))

    def running_from(self, place: Place) -> dict[int, Place]:
        """The unfinished matches that began in this chat, the last played first."""
        rows = self._connection.execute(
            select(matches.c.id, group_matches.c.place)
            .join_from(group_matches, matches)
            .where(group_matches.c.community == place.community, ~group_matches.c.finished)
            .order_by(matches.c.played_at.desc())
        )
        origins = {match_id: PLACE.validate_json(stored) for match_id, stored in rows if stored}
        return {match_id: each for match_id, each in origins.items() if each.key == place.key}

    def platforms_down(self, now: float) -> set[str]:
        """Those that no process has been serving for the last few seconds."""
        silent = select(uptime.c.platform).where(uptime.c.beat_at < now - HEARTBEAT_GRACE)
        return set(self._connection.scalars(silent))

    def lag_behind(self, platform: str, now: float) -> float:
        """How far the other platforms' uptime is behind this one's, which grows in an outage."""
        uptime_of = Housekeeping(self._connection).uptime
        names = self._connection.scalars(select(uptime.c.platform)).all()
        own = uptime_of(platform, now)
        return sum(own - uptime_of(name, now) for name in names if name != platform)

    def move_chat(self, place: Place, chat: str) -> None:
        for match_id, origin in self.running_from(place).items():
            stored = PLACE.dump_json(replace(origin, chat=chat)).decode()
            this = group_matches.c.match_id == match_id
            self._change(group_matches, this, place=stored)
        theirs = update(group_matches).where(group_matches.c.community == place.community)
        once = theirs.execution_options(bounded_by="a chat moves only once")
        self._connection.execute(once.values(community=replace(place, chat=chat).community))
        self.scores.move(place.community, replace(place, chat=chat).community)
        self.tournaments.move_chat(place, chat)
