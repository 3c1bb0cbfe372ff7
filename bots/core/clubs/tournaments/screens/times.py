"""Times as a club reads them: in its own time zone, and counted from now."""

from dataclasses import dataclass
from datetime import datetime

from bots.core.settings.time_zones import zone_named
from bots.core.wording.text import Text, _
from storage.database import Transaction
from storage.model.place import Place


@dataclass(frozen=True, slots=True)
class Times:
    now: float
    uptime: float  # The clock that deadlines run on.
    zone: str = ""

    @classmethod
    def of(cls, tx: Transaction, place: Place, now: float) -> "Times":
        zone = tx.communities.settings(place.community).zone
        return cls(now, tx.housekeeping.uptime(place.platform, now), zone)

    @property
    def zone_label(self) -> str:
        return self.zone.rpartition("/")[2].replace("_", " ") or "UTC"

    def local(self, seconds: float) -> datetime:
        return datetime.fromtimestamp(seconds, zone_named(self.zone))

    def moment(self, seconds: float) -> str:
        return f"{self.local(round(seconds)):%Y-%m-%d %H:%M} {self.zone_label}"

    def date_of(self, deadline: float) -> float:
        """When a deadline on the uptime clock falls, if there is no outage before it."""
        return deadline + self.now - self.uptime

    def deadline(self, deadline: float) -> str:
        """Without the date if that is today."""
        seconds = self.date_of(deadline)
        today = self.local(seconds).date() == self.local(self.now).date()
        return self.moment(seconds).partition(" ")[2] if today else self.moment(seconds)

    def from_now(self, seconds: float) -> Text:
        hours, minutes = divmod(int(seconds - self.now) // 60, 60)
        if hours < 48:
            return _("That is {hours} h {minutes} min from now.", hours=hours, minutes=minutes)
        return _("That is {days} d {hours} h from now.", days=hours // 24, hours=hours % 24)
