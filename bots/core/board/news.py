"""What has happened since a player last acted."""

from bots.core.board.story import Episode
from bots.core.board.viewpoint import Viewpoint
from bots.core.match.vocabulary import player, roll_name
from bots.core.wording.text import Text, _, join
from engine.actions import Beaver, Double, Move, Roll, Take
from engine.position import BAR, Position, Side
from engine.rules import Turn, forced_play


def news(viewpoint: Viewpoint) -> list[Text]:
    match, episodes = viewpoint.match, viewpoint.news
    told = [tell(viewpoint, episode) for episode in episodes if is_news(episode)]
    if match.number > 1 and match.game.rules.winner_starts and not told:
        return [_("The winner of the last game starts.")] if len(match.log) < 2 else []
    return told


def begins_with_own_choice(viewpoint: Viewpoint) -> bool:
    """Whether the first news is only what the player chose to do, and so knows already."""
    first = next(iter(viewpoint.news), None)
    if first is None or first.action.side is not viewpoint.follower:
        return False
    return first.is_chosen_play or isinstance(first.action, Double | Take)


def why_blocked(position: Position) -> Text:
    if position.closed_out:
        return _("No move: the board is closed, so the checker on the bar cannot enter.")
    if position.mine[BAR]:
        return _("No move: the entry from the bar is blocked.")
    return _("No move: every checker is blocked.")


def is_news(episode: Episode) -> bool:
    """A later roll is told with its play, and the end of a game with its result."""
    if isinstance(episode.action, Roll):
        return episode.opening
    return isinstance(episode.action, Move | Double | Take)


def tell(viewpoint: Viewpoint, episode: Episode) -> Text:
    action = episode.action
    mine, name = action.side is viewpoint.reader, player(viewpoint.match, action.side)
    match action:
        case Roll():
            return _opening(viewpoint, action)
        case Move():
            return _move(viewpoint, episode, action)
        case Double():
            return _("You doubled.") if mine else _("{name} doubled.", name=name)
        case Beaver():
            return _("You beavered.") if mine else _("{name} beavered.", name=name)
        case _:
            return _("You took the cube.") if mine else _("{name} took the cube.", name=name)


def _opening(viewpoint: Viewpoint, roll: Roll) -> Text:
    high, low = roll.dice
    first, second = player(viewpoint.match, roll.side), player(viewpoint.match, roll.side.other)
    if viewpoint.reader is roll.side:
        return _("Opening roll: {high} for you, {low} for {name}.", high=high, low=low, name=second)
    if viewpoint.reader:
        return _("Opening roll: {high} for {name}, {low} for you.", high=high, low=low, name=first)
    return _(
        "Opening roll: {high} for {first}, {low} for {second}.",
        high=high,
        first=first,
        low=low,
        second=second,
    )


def _move(viewpoint: Viewpoint, episode: Episode, move: Move) -> Text:
    mine, name = move.side is viewpoint.reader, player(viewpoint.match, move.side)
    dice = roll_name(episode.dice)
    if not move.steps:
        return join(" ", (rolled(viewpoint, move.side, dice), why_blocked(episode.position)))
    play = viewpoint.written(move.side, move.steps)
    if episode.opening:
        told = (
            _("You played {play}.", play=play)
            if mine
            else _("{name} played {play}.", name=name, play=play)
        )
    elif mine:
        told = _("You rolled {dice}: {play}.", dice=dice, play=play)
    else:
        told = _("{name} rolled {dice}: {play}.", name=name, dice=dice, play=play)
    return join(" ", (told, *_remarks(viewpoint, episode, move)))


def rolled(viewpoint: Viewpoint, side: Side, dice: str) -> Text:
    if side is viewpoint.reader:
        return _("You rolled {dice}.", dice=dice)
    return _("{name} rolled {dice}.", name=player(viewpoint.match, side), dice=dice)


def _remarks(viewpoint: Viewpoint, episode: Episode, move: Move) -> list[Text]:
    turn = Turn.of(episode.position, episode.dice)
    remarks = []
    if any(step.hit for step in move.steps):
        remarks.append(_("Hit!"))
    if len(move.steps) < len(turn.dice) and not turn.position.after_all(move.steps).all_off:
        remarks.append(_("The rest was blocked."))
    elif viewpoint.view.side in (None, move.side) and forced_play(turn) is not None:
        remarks.append(_("It was the only play."))
    return remarks
