"""What the processes share: idempotency marks, pictures to fetch, secrets, and uptime."""

import secrets

from sqlalchemy import bindparam, insert, select

from storage.queries.repository import Repository, new_id
from storage.schema.games import allowances, frames, games, marks, matches, uptime
from storage.schema.games import secrets as stored_secrets

# A longer silence than this between heartbeats is an outage.
HEARTBEAT_GRACE = 15.0

_MARK = select(marks.c.expires_at).where(marks.c.digest == bindparam("digest"))
_UPTIME = select(uptime.c.beat_at, uptime.c.downtime).where(
    uptime.c.platform == bindparam("platform")
)


class Housekeeping(Repository):
    def is_marked(self, digest: bytes) -> bool:
        return bool(self._run(_MARK, {"digest": digest}).rows)

    def mark(self, digest: bytes, expires_at: float, person_id: int | None = None) -> bool:
        """Remember a digest for a while. False if it was known already."""
        return self._insert_if_new(marks, digest=digest, expires_at=expires_at, person_id=person_id)

    def add_frame(self, token: str, match_id: int, content: bytes, expires_at: float) -> None:
        """Keep a picture for a few minutes, until a platform has fetched it."""
        self._insert_if_new(
            frames, token=token, match_id=match_id, content=content, expires_at=expires_at
        )

    def frame(self, token: str, now: float) -> bytes | None:
        query = select(frames.c.content).where(frames.c.token == token, frames.c.expires_at > now)
        return self._connection.scalars(query).first()

    def drop_expired(self, now: float) -> None:
        self._delete(frames, frames.c.expires_at <= now)
        self._delete(marks, marks.c.expires_at <= now)
        self._delete(allowances, allowances.c.rested_at <= now)

    def secret(self, name: str) -> bytes:
        """Made on first use, and never changed."""
        self._insert_if_new(stored_secrets, name=name, value=secrets.token_bytes(32))
        query = select(stored_secrets.c.value).filter_by(name=name)
        return bytes(self._connection.execute(query).scalar_one())

    def beat(self, platform: str, now: float, grace: float = HEARTBEAT_GRACE) -> None:
        """Note that the platform is being served, and add any outage since the last note."""
        self._insert_if_new(uptime, platform=platform, beat_at=now, downtime=0.0)
        this = (uptime.c.platform == platform) & (uptime.c.beat_at < now)
        downtime = uptime.c.downtime + (now - uptime.c.beat_at)
        self._change(uptime, this, uptime.c.beat_at < now - grace, downtime=downtime, beat_at=now)
        self._change(uptime, this, beat_at=now)

    def stand_still(self, platform: str, until: float) -> None:
        """Count all the time from the last heartbeat to `until` as an outage, in every process."""
        this = (uptime.c.platform == platform) & (uptime.c.beat_at < until)
        downtime = uptime.c.downtime + (until - uptime.c.beat_at)
        self._change(uptime, this, downtime=downtime, beat_at=until)

    def rehearse_a_move(self) -> None:
        """Write to the tables that a move writes to, and delete it again.

        The text is too long for any room that is left in a page, and too random to compress.
        """
        bulk, match_id = secrets.token_urlsafe(32_000), -new_id()
        match = {"version": 0, "kind": "", "finished": True, "played_at": 0.0}
        game = {"match_id": match_id, "seed": b"", "start": ""}
        self._connection.execute(
            insert(matches), match | {"id": match_id, "number": 1, "state": bulk}
        )
        self._connection.execute(insert(games), game | {"number": 1, "log": bulk})
        self._delete(matches, matches.c.id == match_id)
        self.mark(secrets.token_bytes(16), expires_at=0.0)

    def uptime(self, platform: str, now: float) -> float:
        """A clock that stands still while no process serves the platform."""
        beat_at, downtime = self._last_beat(platform, now)
        return (now if 0 <= now - beat_at <= HEARTBEAT_GRACE else beat_at) - downtime

    def proven_uptime(self, platform: str, now: float) -> float:
        """Up to the last heartbeat only, since an outage may have begun right after it."""
        beat_at, downtime = self._last_beat(platform, now)
        return beat_at - downtime

    def _last_beat(self, platform: str, now: float) -> tuple[float, float]:
        """Its time, and the downtime until then."""
        return self._run(_UPTIME, {"platform": platform}).first or (now, 0.0)
