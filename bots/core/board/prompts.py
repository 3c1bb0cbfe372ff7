"""What a running game is waiting for, in words."""

from dataclasses import replace

from bots.core.board.choices import choices
from bots.core.board.news import rolled, why_blocked
from bots.core.board.story import last_turns
from bots.core.board.viewpoint import Viewpoint
from bots.core.match.drafts import is_complete, longest_step, turn_left
from bots.core.match.turns import Owed, owed
from bots.core.match.vocabulary import MARGINS, player, points, roll_name
from bots.core.wording.text import Text, _, bold, join
from engine.actions import Resign, Take
from engine.game import Game, Phase, apply
from engine.notation import point_name, write_play
from engine.position import Side
from engine.rules import forced_play
from engine.scoring import Score
from storage.model.clocks import Stage
from storage.model.match import Match
from storage.model.person import Keyboard


def prompt(viewpoint: Viewpoint) -> Text:
    match, game = viewpoint.match, viewpoint.match.game
    if match.offer:
        return _offer(viewpoint, match.offer)
    if owed(match) is Owed.REASON:
        return _("Checking your answer…")
    if owed(match) is Owed.COMPUTER:
        return _("Computer is thinking…")
    if owed(match) is Owed.FORCED:
        return _forced(viewpoint)
    name = player(match, game.to_act)
    if viewpoint.actor is None:
        waiting = bold(_("Waiting for {name}.", name=name))
        in_the_news = match.log and last_turns(match)[-1].opening
        roll = (
            rolled(viewpoint, game.on_roll, _dice(match)) if game.dice and not in_the_news else None
        )
        return join(" ", (roll, waiting))
    if game.phase is Phase.TO_MOVE:
        return _to_move(viewpoint)
    if game.phase is Phase.DOUBLED:
        task = _take_or_pass(game)
    else:
        task = _("Roll, or offer a double.") if game.can_double else _("Roll the dice.")
    turn = _("Your turn.") if viewpoint.reader else _("{name}’s turn.", name=name)
    return join(" ", (bold(turn), task))


def declined_offer(match: Match) -> Text | None:
    if match.have_offered and not match.offer:
        return _("The offer to resign was declined.")
    return None


def overdue(viewpoint: Viewpoint) -> Text | None:
    for wait in viewpoint.match.clocks.waits:
        if wait.stage is Stage.EXPIRED and wait.side is viewpoint.reader:
            return _("⏰ Your time is up. Act now, or your opponent may claim the match.")
        if wait.stage is Stage.EXPIRED:
            late = player(viewpoint.match, wait.side)
            return _("⏰ {name} is out of time, so the match can be claimed.", name=late)
    return None


def stakes(match: Match) -> Text:
    """What each answer to a double or a resignation would mean."""
    value = match.game.cube.value
    if match.offer:
        gain = points(match.offer.margin * value)
        return _("Accepting ends the game and scores {gain}. Declining plays on.", gain=gain)
    game, more = match.game, points(2 * value)
    if _take_decides_the_match(game):
        taking = _("After a take, whoever wins this game wins the match.")
    elif replace(apply(game, Take(game.to_act)), on_roll=game.to_act).can_double:
        taking = _("Taking plays on for {more}, and only the taker may double next.", more=more)
    else:
        taking = _("Taking plays on for {more}, and the cube is then dead.", more=more)
    passing = _("Passing ends the game and costs {less}.", less=points(value))
    is_final = wins_the_match(game.score, game.on_roll, value)
    return join(" ", (taking, passing, _("That loses the match.") if is_final else None))


def wins_the_match(score: Score, side: Side, gain: int) -> bool:
    return 0 < score.away(side) <= gain


def _take_decides_the_match(game: Game) -> bool:
    return all(wins_the_match(game.score, side, 2 * game.cube.value) for side in Side)


def _take_or_pass(game: Game) -> Text:
    if _take_decides_the_match(game):
        return _("Take and play for the match, or pass?")
    return _("Take and play for {points}, or pass?", points=points(2 * game.cube.value))


def _offer(viewpoint: Viewpoint, offer: Resign) -> Text:
    match = viewpoint.match
    margin, worth = MARGINS[offer.margin], points(offer.margin * match.game.cube.value)
    made = _(
        "{name} offers to resign {margin} ({points}).",
        name=player(match, offer.side),
        margin=margin,
        points=worth,
    )
    if viewpoint.reader is offer.side.other:
        return join(" ", (made, bold(_("Do you accept?"))))
    return join(" ", (made, bold(_("Waiting for {name}.", name=player(match, offer.side.other)))))


def _forced(viewpoint: Viewpoint) -> Text:
    game = viewpoint.match.game
    play = forced_play(game.turn)
    if play:
        why = _("The only play is {play}.", play=viewpoint.written(game.on_roll, play))
    else:
        why = why_blocked(game.position)
    return join(" ", (bold(rolled(viewpoint, game.on_roll, _dice(viewpoint.match))), why))


def _to_move(viewpoint: Viewpoint) -> Text:
    match, draft = viewpoint.match, viewpoint.match.draft
    if viewpoint.reader:
        heading = _("Your turn: {dice}.", dice=_dice(match))
    else:
        heading = _(
            "{name}’s turn: {dice}.", name=player(match, match.game.on_roll), dice=_dice(match)
        )
    so_far = _("Played: {play}.", play=write_play(draft.steps)) if draft.presses else None
    return join(" ", (bold(heading), so_far, _next_press(match)))


def _next_press(match: Match) -> Text:
    draft = match.draft
    if is_complete(match):
        return _("Press Done, or Undo.")
    if draft.picked is not None:
        return _where_to(match, draft.picked)
    if draft.presses:
        return _("Still to play: {dice}.", dice="-".join(map(str, turn_left(match).dice)))
    offered = choices(match.game.turn, match.preferences(match.game.on_roll).keyboard, None)
    return _("Choose a move.") if offered[0].steps else _("Pick a checker by its point.")


def _where_to(match: Match, picked: int) -> Text:
    point, step = point_name(picked), longest_step(match, picked)
    question = _("Where to from {point}?", point=point)
    if not step or match.preferences(match.game.on_roll).keyboard is not Keyboard.CLASSIC:
        return question
    again = _("Press {point} again for {play}.", point=point, play=write_play((step,)))
    return join(" ", (question, again))


def _dice(match: Match) -> str:
    return roll_name(match.game.dice) if match.game.dice else ""
