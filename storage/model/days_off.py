"""A person's days off, during which their slow clocks stand still."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from math import ceil

DAYS_A_YEAR = 30
_DAY = 86_400


@dataclass(frozen=True, slots=True)
class DaysOff:
    since: float = 0.0  # When the latest break began.
    until: float = 0.0
    earlier_seconds: float = 0.0  # Of all the breaks before it.
    earlier_days: int = 0  # Of the breaks before it that began in the same year.

    def is_away(self, now: float) -> bool:
        return now < self.until

    def seconds_taken(self, now: float) -> float:
        return self.earlier_seconds + max(min(now, self.until) - self.since, 0.0)

    def days_left(self, now: float) -> int:
        """A break counts in the year in which it began, and a day that has begun counts whole."""
        if _year(self.since) != _year(now):
            return DAYS_A_YEAR
        return DAYS_A_YEAR - self.earlier_days - ceil(round(self.until - self.since, 3) / _DAY)

    def begun(self, days: int, now: float) -> "DaysOff":
        used = DAYS_A_YEAR - self.days_left(now)
        return DaysOff(now, now + days * _DAY, self.seconds_taken(now), used)

    def ended(self, now: float) -> "DaysOff":
        return replace(self, until=min(self.until, now))


def _year(moment: float) -> int:
    return datetime.fromtimestamp(moment, UTC).year
