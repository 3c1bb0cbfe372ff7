"""The commands and buttons of this folder."""

from bots.core.chat.router import Router
from bots.core.clubs.news import posting, results
from bots.core.clubs.tournaments import (
    archive,
    entering,
    meeting,
    messages,
    opening,
    reports,
    running,
    scores,
)
from bots.core.clubs.tournaments.directing import menu, players, settings, timetable, verdicts
from bots.core.clubs.watching import following as watching

router = Router(
    part.router
    for part in (
        *(opening, entering, meeting, scores, reports, archive),
        *(menu, settings, timetable, players, verdicts),
        *(results, running, messages, posting, watching),
    )
)
