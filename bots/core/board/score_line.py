"""A match in a few words, for a message that can show no picture."""

from bots.core.board.compose import group_audience
from bots.core.board.keyboard import private_button
from bots.core.match.turns import awaited
from bots.core.match.vocabulary import length_name, player, players, score_line, unusual_rules
from bots.core.ports import Platform
from bots.core.screens import Screen
from bots.core.wording.text import Audience, Text, _, bold, join, lines
from engine.position import Side
from storage.database import Transaction
from storage.model.match import Match
from storage.queries.views import View


def compose_score_line(
    tx: Transaction, match: Match, view: View, platform: Platform
) -> tuple[Screen, Audience]:
    score = match.score
    terms = *unusual_rules(match.game.rules), length_name(score.length)
    standing = join(" · ", (*terms, score_line(score, Side.WHITE)))
    text = lines(join(" ", ("🎲", bold(players(match)))), standing, _state(match))
    board = private_button(_("Open my board"), match.id, platform)
    return Screen(text, [[board]]), group_audience(tx, platform, view.place)


def _state(match: Match) -> Text:
    if match.winner:
        return _("{name} won.", name=player(match, match.winner))
    if match.finished:
        return _("This game was called off, with no result.")
    waiting_for = next(iter(awaited(match)), match.game.to_act)
    return lines(
        _("Waiting for {name}.", name=player(match, waiting_for)),
        _("Each of you plays in a private chat with me."),
    )
