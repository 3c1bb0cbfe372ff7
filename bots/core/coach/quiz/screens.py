"""A quiz as it is asked, and as it is revealed."""

from collections import Counter

from bots.core.board.choice_names import choice_name, compared_arrows
from bots.core.board.position_buttons import details_button
from bots.core.buttons import command_button, data
from bots.core.coach.analysis.advice import advice_figure, rules_note
from bots.core.coach.analysis.decisions import Decision
from bots.core.match.vocabulary import COLOURS, roll_name
from bots.core.screens import Button, Screen
from bots.core.wording.reasons import severity_name
from bots.core.wording.text import Text, _, bold, join, lines, ngettext, paragraphs
from engine.choices import steps_of
from engine.game import Game, Phase
from engine.problems import is_right
from storage.model.person import Preferences
from storage.queries.quizzes import Question, Quiz, Vote

LETTERS = "ABCDE"
_NAMED = 8


def asking(quiz: Quiz) -> Screen:
    question, game = quiz.question, quiz.question.problem.game
    choices = [
        join(". ", (LETTERS[place], choice_name(game, option.choice)))
        for place, option in enumerate(question.offered)
    ]
    votes = [Button(LETTERS[place], data("vote", quiz.id, place)) for place in range(len(choices))]
    reveal = [Button(_("Reveal the answer"), data("reveal", quiz.id))]
    if question.place.one_reader:
        note, reveal = None, []
    elif question.daily:
        note = _("One vote each, hidden until the answer comes tomorrow.")
    else:
        note = _("One vote each, hidden until the answer comes in an hour.")
    text = paragraphs(_heading(question), lines(*choices), note)
    figure = advice_figure(game, COLOURS, Preferences(theme=question.theme))
    return Screen(text, [votes, reveal], figure)


def revealed(quiz: Quiz, votes: list[Vote]) -> Screen:
    question, problem = quiz.question, quiz.question.problem
    game, counts = problem.game, Counter(vote.choice for vote in votes)
    rows = []
    for place, option in sorted(enumerate(question.offered), key=lambda each: each[1].cost):
        name = join(". ", (LETTERS[place], choice_name(game, option.choice)))
        best = option.choice == problem.best
        cells = (
            join(" ", ("✅", bold(name))) if best else name,
            None if best else severity_name(option.cost) or _("Close call"),
            ngettext("{n} vote", "{n} votes", counts[place]),
        )
        rows.append(join(" · ", cells))
    remarks = [each for each in (comparison(quiz, votes).reason, _solvers(question, votes)) if each]
    text = paragraphs(_heading(question), lines(*rows), lines(*remarks) if remarks else None)
    arrows = compared_arrows(game, (), steps_of(game, problem.best))
    figure = advice_figure(game, COLOURS, Preferences(theme=question.theme), arrows)
    another = command_button(_("Another quiz"), "quiz")
    return Screen(text, [[details_button(game), another]], figure)


def comparison(quiz: Quiz, votes: list[Vote]) -> Decision:
    """The best choice against the wrong one with the most votes, or else the cheapest one."""
    question, problem = quiz.question, quiz.question.problem
    counts = Counter(vote.choice for vote in votes)
    ranked = (
        (is_right(option.cost), -counts[place], option.cost, option.choice)
        for place, option in enumerate(question.offered)
        if option.choice != problem.best
    )
    *_order, cost, rival = min(ranked)
    reason = question.reasons.get(rival)
    return Decision(problem.game, rival, problem.best, cost, reason, problem.exact)


def _heading(question: Question) -> Text:
    game = question.problem.game
    title = _("❓ <b>Today’s quiz</b>") if question.daily else _("❓ <b>Quiz</b>")
    return lines(title, _task(game), rules_note(game))


def _task(game: Game) -> Text:
    side = COLOURS[game.to_act]
    if game.dice:
        return _(
            "{side} has rolled {dice}. Which play is best?", side=side, dice=roll_name(game.dice)
        )
    if game.phase is Phase.DOUBLED:
        return _("{side} has been doubled. Which answer is best?", side=side)
    if game.cube.owner:
        return _("{side} is on roll. Is it a redouble?", side=side)
    return _("{side} is on roll. Is it a double?", side=side)


def _solvers(question: Question, votes: list[Vote]) -> Text | None:
    names = [vote.voter.name for vote in votes if is_right(question.offered[vote.choice].cost)]
    if not names:
        return None
    more = f"+{len(names) - _NAMED}" if len(names) > _NAMED else None
    return _("Right: {names}", names=join(", ", (*names[:_NAMED], more)))
