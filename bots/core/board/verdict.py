"""A puzzle's board: its question, and the verdict on the answer."""

from bots.core.board.choice_names import EXACT, choice_name, compared_arrows, judgement
from bots.core.board.position_buttons import details_button
from bots.core.buttons import command_button, data
from bots.core.ports import Tone
from bots.core.screens import Button, Row
from bots.core.wording.reasons import why
from bots.core.wording.text import Text, _, join, lines, ngettext
from engine.choices import steps_of
from engine.game import Game
from render.scenes import Arrows
from storage.model.match import Match
from storage.model.puzzle_try import PuzzleTry, Verdict

_HOUR, _DAY = 3600, 86400


def puzzle_question(match: Match) -> Text | None:
    """None for any other kind of match."""
    if match.puzzle is None:
        return None
    if match.puzzle.own:
        origin = [part for part in (match.puzzle.against, match.puzzle.day) if part]
        question = _("🧩 You went wrong here once. What is best?")
        return lines(question, _("From: {game}", game=join(" · ", origin)) if origin else None)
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
    again = f"puzzle {puzzle.topic}" if puzzle.topic else "puzzle"
    onwards = command_button(_("Another puzzle"), again, Tone.SUCCESS)
    return [[details_button(match.game, puzzle.answer)], [onwards]]


def verdict_arrows(match: Match) -> tuple[Arrows, ...]:
    game, puzzle = match.game, match.puzzle
    if not (puzzle and puzzle.verdict):
        return ()
    wrong = "" if puzzle.verdict.right else puzzle.answer
    best = steps_of(game, puzzle.verdict.best)
    return compared_arrows(game, steps_of(game, wrong) if wrong else (), best)


def _judgement(game: Game, puzzle: PuzzleTry, verdict: Verdict) -> list[Text | None]:
    if puzzle.answer:
        said = judgement(game, puzzle.answer, verdict.best, verdict.cost)
    else:
        said = _("Best: <b>{choice}</b>", choice=choice_name(game, verdict.best))
    then = (
        _("In the game: {choice}", choice=choice_name(game, verdict.played))
        if verdict.played
        else None
    )
    return [said, then, why(verdict.why) if verdict.why else None, EXACT if verdict.exact else None]


def _return(verdict: Verdict) -> Text:
    seconds = verdict.returns_in
    if seconds is None:
        return _("You know this one, so it will not come back.")
    if seconds < _DAY - _HOUR:
        minutes = round(seconds / 60)
        return ngettext(
            "This puzzle comes back in {n} minute.",
            "This puzzle comes back in {n} minutes.",
            minutes,
        )
    days = round(seconds / _DAY)
    return ngettext(
        "This puzzle comes back in {n} day.", "This puzzle comes back in {n} days.", days
    )
