"""The commands and buttons of this folder."""

from bots.core.chat.router import Router
from bots.core.clubs.news import posting, results
from bots.core.clubs.tournaments import (
    deadlines,
    entering,
    opening,
    organiser_menu,
    organising,
    reports,
)
from bots.core.clubs.watching import following as watching

router = Router(
    part.router
    for part in (
        *(opening, entering, organising, organiser_menu, reports),
        *(results, deadlines, posting, watching),
    )
)
