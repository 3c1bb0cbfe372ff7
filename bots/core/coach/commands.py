"""The coach's commands and buttons."""

from bots.core.chat.router import Router
from bots.core.coach.analysis import details, hints, practice, pricing, questions
from bots.core.coach.library import backlog, card, seating, working
from bots.core.coach.puzzles import solving
from bots.core.coach.quiz import asking, rounds, voting
from bots.core.coach.review import page_turning, retrying, reviews

_PARTS = (
    *(hints, pricing, details, questions),
    *(reviews, page_turning, retrying, practice),
    *(solving, asking, voting, rounds),
    *(working, card, seating, backlog),
)
router = Router(part.router for part in _PARTS)
