"""The words under a board."""

from collections.abc import Callable

from bots.core.board.course import level_text, level_title
from bots.core.board.endings import ending
from bots.core.board.lessons import lessons, offers_quick_keyboard
from bots.core.board.news import begins_with_own_choice, news
from bots.core.board.prompts import declined_offer, overdue, prompt
from bots.core.board.verdict import puzzle_question
from bots.core.board.viewpoint import Viewpoint
from bots.core.match.kinds import kind_of
from bots.core.match.phrases import table_talk
from bots.core.match.time_limits import DELAY_SECONDS, clock_face, reserve_of
from bots.core.match.time_words import days_off_notes
from bots.core.match.vocabulary import length_name, player, score_line, unusual_rules
from bots.core.wording.text import Part, Text, _, bold, code, join, lines, paragraphs
from engine.dice import seed_hash
from storage.model.clocks import Tempo
from storage.model.lesson_try import LessonTry

# 64 bits: too many to find a second seed for, and short enough for one line.
_HASH_SHOWN = 16
_MOST_NEWS = 6
_NEWS_ALWAYS_TOLD = 2
_TIME_A_TURN = {Tempo.LIVE: _("5 min a turn"), Tempo.SLOW: _("3 days a turn")}


def caption(
    viewpoint: Viewpoint,
    epilogue: Text | None,
    fits: Callable[[Text], bool],
    fits_a_phone: Callable[[Text], bool] = lambda text: True,
) -> Text:
    """The oldest news is dropped until the caption fits. All of it may go to meet the platform's
    limit. To fit a phone's screen, the latest news that the player has not seen is always kept.
    """
    match, told = viewpoint.match, news(viewpoint)
    if match.lesson and not match.finished:
        whole = _of_a_level(viewpoint, match.lesson, brief=False)
        return whole if fits_a_phone(whole) else _of_a_level(viewpoint, match.lesson, brief=True)
    talk = *table_talk(match, viewpoint.reader), *days_off_notes(match, viewpoint.reader)
    if match.finished or match.game.result:
        if epilogue:  # The Daily Game's standing takes the room of the news, the tip and the hash.
            return lines(ending(viewpoint), epilogue, _("Daily Game {day}", day=match.day))
        layout, rest = paragraphs, [lines(ending(viewpoint), *talk), _tip(viewpoint)]
    else:
        task = declined_offer(match), prompt(viewpoint), overdue(viewpoint), *lessons(viewpoint)
        layout, rest = lines, [*talk, puzzle_question(match), *task]
    unknown = len(told) - begins_with_own_choice(viewpoint)
    has_read = viewpoint.shows_draft and match.draft.presses
    least = 0 if has_read else min(unknown, _NEWS_ALWAYS_TOLD)

    def written(shown: int, footer: Text | None) -> Text:
        latest = join(" ", ("…" if shown < unknown else None, lines(*told[len(told) - shown :])))
        return layout(latest if shown else None, *rest, footer)

    footer = _footer(viewpoint)
    for shown in range(min(len(told), _MOST_NEWS), -1, -1):
        text = written(shown, footer)
        if not fits_a_phone(text):
            if shown > least:
                continue
            text = written(shown, _footer(viewpoint, brief=True))
        if fits(text):
            break
    return text


def _of_a_level(viewpoint: Viewpoint, lesson: LessonTry, *, brief: bool) -> Text:
    match = viewpoint.match
    text = lines(bold(level_title(lesson)), level_text(match, lesson, brief=brief))
    if lesson.over or match.game.cube_in_play:  # The goal of a cube level is its own prompt.
        return text
    return lines(text, *news(viewpoint)[-1:], prompt(viewpoint))


def _tip(viewpoint: Viewpoint) -> Text | None:
    if not offers_quick_keyboard(viewpoint):
        return None
    return _("💡 The quick keyboard takes half the presses: it has a button for each move.")


def _footer(viewpoint: Viewpoint, *, brief: bool = False) -> Text | None:
    """A `brief` one leaves out the pace, and the score, which the picture shows too."""
    match, score = viewpoint.match, viewpoint.match.game.score
    parts: list[Part | None] = []
    kind = kind_of(match)
    if kind.shared_dice:
        parts.append(_("Daily Game {day}", day=match.day))
    elif kind.title and not kind.one_device:
        parts.append(kind.title)
    parts += unusual_rules(match.game.rules)
    if score.length and not brief:
        parts.append(length_name(score.length) if score.length > 1 else _("One-point match"))
    if score.length and not (brief or match.game.result):
        parts.append(score_line(score, viewpoint.bottom))
    if score.crawford and match.game.cube_in_play and not match.game.result:
        parts.append(_("Crawford game") if brief else _("Crawford game: no doubling"))
    if _shows_hash(viewpoint):
        parts.append(_("Dice hash {hash}", hash=code(seed_hash(match.seed)[:_HASH_SHOWN])))
    if match.tempo and not (brief or match.finished):
        parts.append(_TIME_A_TURN.get(match.tempo))
    if match.hinted:
        parts.append(_("with hints"))
    footer = [_reserves(viewpoint), join(" · ", parts) if any(parts) else None]
    return lines(*footer) if any(footer) else None


def _shows_hash(viewpoint: Viewpoint) -> bool:
    """It would only puzzle someone in their first game. /dice gives it to anyone who asks."""
    match, side = viewpoint.match, viewpoint.view.side
    if match.puzzle or match.lesson:
        return False
    readers = [match.person(each) for each in ([side] if side else kind_of(match).sides)]
    return match.number > 1 or not all(
        person and person.progress.first_match == match.id for person in readers
    )


def _reserves(viewpoint: Viewpoint) -> Text | None:
    match = viewpoint.match
    clocks = [
        join(" ", (player(match, side), clock_face(reserve)))
        for side in (viewpoint.bottom, viewpoint.bottom.other)
        if (reserve := reserve_of(match, side)) is not None
    ]
    if match.finished or not clocks:
        return None
    return _("⏱ {clocks} (+{seconds} s)", clocks=join(" · ", clocks), seconds=DELAY_SECONDS)
