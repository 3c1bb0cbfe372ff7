"""A puzzle's board: its question, and the verdict on the answer."""

from bots.core.board.choice_names import choice_name, it_costs
from bots.core.board.position_buttons import details_button
from bots.core.buttons import command_button, data
from bots.core.ports import Tone
from bots.core.screens import Button, Row
from bots.core.wording.text import Text, _, lines, ngettext
from engine.choices import is_same, steps_of
from engine.game import Game
from engine.position import Play
from render.scenes import Arrows, Stroke
from storage.model.match import Match
from storage.model.puzzle_try import PuzzleTry, Verdict

_HOUR, _DAY = 3600, 86400


def puzzle_question(match: Match) -> Text | None:
    """None for any other kind of match."""
    if match.puzzle is None:
        return None
    if match.puzzle.own:
        return _("🧩 You went wrong here once. What is best?")
    return _("🧩 The computer went wrong here in a game of its own. What is best?")


def give_up_button(match: Match) -> Button:
    return Button(_("Show the answer"), data("giveup", match.id))


def verdict_text(match: Match) -> Text:
    puzzle = match.puzzle
    if not (puzzle and puzzle.verdict):
        return _("Checking your answer…")
    return lines(*_judgement(match.game, puzzle, puzzle.verdict), _return(puzzle.verdict))


def verdict_rows(match: Match) -> list[Row]:
    puzzle = match.puzzle
    if not (puzzle and puzzle.verdict):
        return [[Button(_("⏳ Waiting…"), data("verdict", match.id))]]
    onwards = command_button(_("Another puzzle"), "puzzle", Tone.SUCCESS)
    return [[details_button(match.game, _answered(match.game, puzzle))], [onwards]]


def verdict_arrows(match: Match) -> tuple[Arrows, ...]:
    game, puzzle = match.game, match.puzzle
    if not (puzzle and puzzle.verdict):
        return ()
    wrong = () if puzzle.verdict.right else _answered(game, puzzle)
    plays = ((wrong, Stroke.MISTAKE), (steps_of(game, puzzle.verdict.best), Stroke.BEST))
    return tuple(Arrows(game.to_act, play, stroke, made=False) for play, stroke in plays if play)


def _answered(game: Game, puzzle: PuzzleTry) -> Play:
    return steps_of(game, puzzle.answer) if puzzle.answer else ()


def _judgement(game: Game, puzzle: PuzzleTry, verdict: Verdict) -> list[Text]:
    best = _("Best: <b>{choice}</b>", choice=choice_name(game, verdict.best))
    if not puzzle.answer:
        return [best]
    answer = choice_name(game, puzzle.answer)
    if is_same(game, puzzle.answer, verdict.best):
        return [_("✅ <b>Right!</b> Nothing is better than this: {choice}", choice=answer)]
    if verdict.right:
        heading = _("✅ <b>Right!</b> This is as good as the best: {choice}", choice=answer)
    else:
        heading = _("❌ <b>Not the best:</b> {choice}", choice=answer)
    return [heading, it_costs(verdict.cost, verdict.depth), best]


def _return(verdict: Verdict) -> Text:
    seconds = verdict.returns_in
    if seconds is None:
        return _("You know this one, so it will not come back.")
    if seconds < _DAY - _HOUR:
        minutes = round(seconds / 60)
        return ngettext("It comes back in {n} minute.", "It comes back in {n} minutes.", minutes)
    days = round(seconds / _DAY)
    return ngettext("It comes back in {n} day.", "It comes back in {n} days.", days)
