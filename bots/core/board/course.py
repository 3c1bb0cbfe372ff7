"""A level of the course on a board: its words, its arrows and its own buttons."""

from dataclasses import replace

from bots.core.board.choice_names import choice_name
from bots.core.match.course.syllabus import Spot, spot_of
from bots.core.match.vocabulary import player
from bots.core.ports import Tone
from bots.core.screens import Button
from bots.core.wording.reasons import why
from bots.core.wording.text import Text, _, bold, join, lines, ngettext
from engine.choices import steps_of
from engine.position import Side
from render.scenes import Arrows, Stroke
from storage.model.lesson_try import LessonTry
from storage.model.match import Match


def level_title(lesson: LessonTry) -> Text:
    spot = spot_of(lesson.level)
    count = 0 if spot.level.extra else sum(not level.extra for level in spot.stage.levels)
    return join(" ", ("🎓", spot.stage.title, f"{spot.number}/{count}" if count > 1 else None))


def level_text(match: Match, lesson: LessonTry, *, brief: bool = False) -> Text:
    """What to do, or how the last try went. A `brief` text gives only the coach's first reason."""
    if brief and lesson.reason:
        lesson = replace(lesson, reason=replace(lesson.reason, reasons=lesson.reason.reasons[:1]))
    spot = spot_of(lesson.level)
    if lesson.over:
        return lines(_outcome(match, lesson), _reason(spot, lesson), _milestone(spot, lesson))
    goal = join(" ", ("🎯", bold(spot.level.goal)))
    if not lesson.answer:
        is_fresh = not match.news_from
        return lines(spot.stage.introduction if is_fresh else None, goal)
    wrong = _(
        "❌ <b>Not quite:</b> {choice}. Try again.", choice=choice_name(match.start, lesson.answer)
    )
    return lines(join(" ", (wrong, _reason(spot, lesson))), goal)


def _outcome(match: Match, lesson: LessonTry) -> Text:
    if lesson.answer:
        return _("✅ <b>Right:</b> {choice}", choice=choice_name(match.start, lesson.answer))
    if lesson.passed:
        return join(" ", ("🏆", bold(ngettext("You win {n} point!", "You win {n} points!", 1))))
    name = player(match, Side.BLACK)
    lost = ngettext("{name} wins {n} point.", "{name} wins {n} points.", 1, name=name)
    return join(" ", (bold(lost), _("This game counts in no record.")))


def _reason(spot: Spot, lesson: LessonTry) -> Text | None:
    if lesson.reason and lesson.reason.reasons:
        return why(lesson.reason)
    test = spot.level.test
    return test.miss if test and not lesson.passed else None


def _milestone(spot: Spot, lesson: LessonTry) -> Text | None:
    if not spot.level.solution:
        return _("You know the rules now. Play a game, or go on and learn to play well.")
    return None if spot.following else _("That was the last stage. Time for a game!")


def offers_game(lesson: LessonTry) -> bool:
    """At the end of the rules, and at the end of the course."""
    spot = spot_of(lesson.level)
    return lesson.over and not (spot.level.solution and spot.following)


def offers_arrow(match: Match, lesson: LessonTry) -> bool:
    return bool(match.start.dice) and not (lesson.over or lesson.arrow)


def onward_buttons(lesson: LessonTry) -> list[Button]:
    """The data of each is the key of the level that it leads to."""
    spot = spot_of(lesson.level)
    if not lesson.over:
        return []
    again = [] if lesson.passed else [Button(_("Try again"), spot.key)]
    again += [Button(_("One more"), spot.practice.key)] if spot.practice else []
    if not spot.following:
        return again
    tone = Tone.PLAIN if offers_game(lesson) else Tone.PRIMARY
    return [*again, Button(_("Next"), spot.following.key, tone=tone)]


def level_arrows(match: Match, lesson: LessonTry) -> tuple[Arrows, ...]:
    """Plays that are not on the board: what is left of the solution, or else the wrong try."""
    if lesson.over or not match.start.dice:
        return ()
    made = match.draft.steps
    solution = steps_of(match.start, spot_of(lesson.level).level.solution)
    if lesson.arrow and set(made) <= set(solution):
        left = list(solution)
        for step in filter(left.__contains__, made):
            left.remove(step)
        return (Arrows(Side.WHITE, tuple(left), Stroke.BEST, made=False),) if left else ()
    if lesson.answer and not made:
        wrong = steps_of(match.start, lesson.answer)
        return (Arrows(Side.WHITE, wrong, Stroke.MISTAKE, made=False),)
    return ()
