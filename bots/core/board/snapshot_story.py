"""What has happened in a game, for the touch board to act out and to put into words."""

from collections.abc import Sequence

from bots.core.board.news import is_news, news, rolled, tell
from bots.core.board.story import Episode, episodes, last_turns
from bots.core.board.viewpoint import Viewpoint
from bots.core.match.vocabulary import roll_name
from bots.core.wording.text import Audience, Text
from engine.actions import Double, Move, Roll, Take
from engine.game import Game, Phase
from engine.position import Play, Position, Side
from render.scenes import Arrows, Stroke
from storage.model.match import Match

Json = dict[str, object]

_MOST_NEWS = 3
# A page that has fallen further behind than this jumps instead of replaying.
_MOST_EPISODES = 8


def steps_of(play: Play) -> list[tuple[int, int, int]]:
    return [(step.source, step.target, int(step.hit)) for step in play]


def drawn_arrows(plays: Sequence[Arrows]) -> list[Json]:
    """Where two plays are compared, both go on from the steps that they share."""
    shared = next((each.steps for each in plays if each.stroke is Stroke.OWN), ())
    return [
        {
            "side": each.side,
            "steps": steps_of(each.steps),
            "stroke": each.stroke,
            "first": [] if each.stroke is Stroke.OWN else steps_of(shared),
        }
        for each in plays
    ]


def checkers_of(position: Position, side: Side) -> Json:
    """`position` is as `side` sees it."""
    return {side: position.mine, side.other: position.theirs}


def cube_of(game: Game) -> Json | None:
    if not game.cube_in_play or game.score.crawford:
        return None
    if game.phase is Phase.DOUBLED:
        return {"value": 2 * game.cube.value, "owner": game.to_act, "offered": True}
    return {"value": game.cube.value, "owner": game.cube.owner, "offered": False}


def latest(viewpoint: Viewpoint, audience: Audience) -> Json:
    """The dice on the board, the last play, and the lines that tell of them."""
    match = viewpoint.match
    recent = last_turns(match)
    play = next((each for each in reversed(recent) if isinstance(each.action, Move)), None)
    if match.lesson and match.lesson.answer:  # The verdict names the play.
        return {"throws": _throws(match, recent), "lastPlay": None, "news": []}
    return {
        "throws": _throws(match, recent),
        "lastPlay": _last_play(viewpoint, play) if play else None,
        "news": [line.plain(audience) for line in _news(viewpoint, play)],
    }


def story_since(viewpoint: Viewpoint, shown: Match | None, audience: Audience) -> list[Json]:
    """The rolls, plays and doubles for a page to act out, having last shown that match."""
    match = viewpoint.match
    if shown is None:
        return []
    told = len(shown.log) if shown.number == match.number else 0
    untold = episodes(match, max(told, len(match.log) - _MOST_EPISODES))
    return [
        _acted_out(viewpoint, episode, audience)
        for episode in untold
        if isinstance(episode.action, Roll | Move | Double | Take)
    ]


def _acted_out(viewpoint: Viewpoint, episode: Episode, audience: Audience) -> Json:
    match, action = viewpoint.match, episode.action
    scene: Json = {"side": action.side, "before": checkers_of(episode.position, action.side)}
    if isinstance(action, Roll):
        scene["throw"] = _throw(match, episode)
    elif isinstance(action, Move):
        scene["steps"] = steps_of(action.steps)
    else:
        games = [after for _before, _action, after in match.record.replay()]
        scene["cube"] = cube_of(games[episode.index])
    if not is_news(episode):
        scene["text"] = rolled(viewpoint, action.side, roll_name(episode.dice)).plain(audience)
    elif not _is_own_choice(viewpoint, episode):
        scene["text"] = tell(viewpoint, episode).plain(audience)
    return scene


def _is_own_choice(viewpoint: Viewpoint, episode: Episode) -> bool:
    """Whether it is a play that the reader chose, and so needs no telling."""
    return episode.action.side is viewpoint.view.side and episode.is_chosen_play


def _news(viewpoint: Viewpoint, last_play: Episode | None) -> list[Text]:
    """The last play is always among them, whatever has happened since."""
    since = [
        episode
        for episode in viewpoint.news
        if is_news(episode) and episode != last_play and not _is_own_choice(viewpoint, episode)
    ]
    if last_play is None:
        return news(viewpoint)
    told = sorted([*since[1 - _MOST_NEWS :], last_play], key=lambda episode: episode.index)
    return [tell(viewpoint, episode) for episode in told]


def _throw(match: Match, episode: Episode) -> Json:
    opening = episode.opening and match.start.phase is Phase.OPENING
    return {"dice": episode.dice, "opening": opening}


def _throws(match: Match, recent: list[Episode]) -> Json:
    game = match.game
    rolls = {each.action.side: each for each in recent if isinstance(each.action, Roll)}
    throws: Json = {side: _throw(match, roll) for side, roll in rolls.items()}
    if game.dice:
        throws.setdefault(game.on_roll, {"dice": game.dice, "opening": False})
    elif not game.result:
        throws.pop(game.on_roll, None)  # Old dice would look like the roll that is still to come.
    return throws


def _last_play(viewpoint: Viewpoint, episode: Episode) -> Json:
    action = episode.action
    return {
        "side": action.side,
        "steps": steps_of(action.steps if isinstance(action, Move) else ()),
        "throw": _throw(viewpoint.match, episode),
        "marked": not _is_own_choice(viewpoint, episode),
    }
