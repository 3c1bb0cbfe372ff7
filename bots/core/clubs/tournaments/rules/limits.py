"""A tournament's sizes and times."""

MINUTE, HOUR, DAY = 60, 3600, 86_400

FEWEST, MOST = 3, 128
MOST_NO_SHOWS = 2
SIGN_UP_SECONDS, FURTHEST_START, FURTHEST_DEADLINE = 7 * DAY, 62 * DAY, 366 * DAY
READY_SECONDS = 10 * MINUTE
LEAGUE_SECONDS, SLOW_LEAGUE_SECONDS = 7 * DAY, 30 * DAY
LEAGUE_WARNING, LEAGUE_EXTENSION = DAY, 3 * DAY
# After its end, a tournament's results can be corrected and its messages are kept up for this long.
AFTERMATH = 30 * DAY
