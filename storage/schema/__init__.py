"""The tables. Times are seconds since 1970, and days are ISO dates in UTC."""

from storage.schema import clubs, coach, library, lobby, operator, subjects, touch, updates
from storage.schema.columns import metadata
from storage.schema.games import (
    allowances,
    challenges,
    communities,
    daily_tries,
    frames,
    game_results,
    games,
    marks,
    match_results,
    matches,
    members,
    people,
    reviews,
    secrets,
    uptime,
)
from storage.schema.live import views

__all__ = [
    "allowances",
    "challenges",
    "clubs",
    "coach",
    "communities",
    "daily_tries",
    "frames",
    "game_results",
    "games",
    "library",
    "lobby",
    "marks",
    "match_results",
    "matches",
    "members",
    "metadata",
    "operator",
    "people",
    "reviews",
    "secrets",
    "subjects",
    "touch",
    "updates",
    "uptime",
    "views",
]
