"""The coach's reason for a try in the course. The board waits for it, as for the computer."""

from dataclasses import replace
from functools import partial

from bots.core.chat.services import Services
from bots.core.match.course.syllabus import spot_of
from bots.core.match.turns import next_turn
from engine.advice import rank_plays
from engine.choices import play_choice, steps_of
from engine.explaining import Explanation, explain_choice
from storage.database import Transaction
from storage.model.lesson_try import LessonTry
from storage.model.match import Match


async def give_reason(services: Services, match: Match) -> None:
    if not (lesson := match.lesson):
        return
    reason = await services.workers.hints.run(partial(explain_try, lesson))

    def keep(tx: Transaction, newest: Match) -> None:
        if newest.turn == match.turn:
            explained = replace(lesson, reason=reason, reason_owed=False)
            services.writer.save(tx, newest, next_turn(newest, lesson=explained))

    await services.writer.change(match.id, keep)


def explain_try(lesson: LessonTry) -> Explanation:
    """A wrong try is compared with the solution, and a right one with the best wrong play."""
    level = spot_of(lesson.level).level
    game, answer = level.game, steps_of(level.game, lesson.answer)
    if not (lesson.passed and game.dice):
        return explain_choice(game, steps_of(game, level.solution), answer)
    plays = (rated.play for rated in rank_plays(game))
    rival = next(play for play in plays if not level.accepts(play_choice(game, play)))
    return explain_choice(game, answer, rival)
