"""The commands and buttons of this folder."""

from bots.core.chat.router import Router
from bots.core.coach.analysis import details, hints, practice
from bots.core.coach.puzzles import solving as puzzles
from bots.core.coach.quiz import rounds as quiz_rounds
from bots.core.coach.quiz import voting as quiz
from bots.core.coach.review import page_turning, reviews

router = Router(
    part.router
    for part in (hints, details, reviews, page_turning, practice, puzzles, quiz, quiz_rounds)
)
