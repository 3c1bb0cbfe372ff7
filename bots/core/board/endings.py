"""How a game or a match ended, in words. Only a result says that someone wins points."""

from bots.core.board.verdict import verdict_text
from bots.core.board.viewpoint import Viewpoint
from bots.core.match.kinds import kind_of
from bots.core.match.vocabulary import LEVELS, MARGINS, player, score_line
from bots.core.wording.text import Text, _, bold, join, lines, ngettext
from engine.actions import Margin
from engine.position import Side
from engine.scoring import Ending, Result
from storage.model.ending import Closure
from storage.model.match import Match


def ending(viewpoint: Viewpoint) -> Text:
    match = viewpoint.match
    if match.ending.closure is Closure.ANSWERED:
        return verdict_text(match)
    if match.ending.closure is Closure.CANCELLED:
        return bold(_("This game was called off, with no result."))
    return lines(
        _cause(viewpoint),
        bold(won(viewpoint, match.game.result)) if match.game.result else None,
        _worth(match.game.result) if match.game.result else None,
        _sequel(viewpoint),
        _standing(viewpoint),
        _ratings(match),
        _readiness(viewpoint),
        match.ending.suggested
        and _(
            "You usually beat this level. Ready for {level}?", level=LEVELS[match.ending.suggested]
        ),
    )


def won(viewpoint: Viewpoint, result: Result) -> Text:
    if result.winner is viewpoint.reader:
        return ngettext("You win {n} point!", "You win {n} points!", result.points)
    name = player(viewpoint.match, result.winner)
    return ngettext("{name} wins {n} point.", "{name} wins {n} points.", result.points, name=name)


def _cause(viewpoint: Viewpoint) -> Text | None:
    result = viewpoint.match.game.result
    if result is None or result.ending is Ending.BORNE_OFF:
        return None
    loser = result.winner.other
    if _forfeited_in_play(viewpoint.match):
        return _forfeit(viewpoint, loser)
    mine, name = loser is viewpoint.reader, player(viewpoint.match, loser)
    if result.ending is Ending.RESIGNED:
        return _("You resigned.") if mine else _("{name} resigned.", name=name)
    return _("You passed.") if mine else _("{name} passed.", name=name)


def _sequel(viewpoint: Viewpoint) -> Text | None:
    """A match that is given up between games leaves the last game's result as it was."""
    loser = viewpoint.match.ending.forfeited_by
    return _forfeit(viewpoint, loser) if loser and not _forfeited_in_play(viewpoint.match) else None


def _forfeited_in_play(match: Match) -> bool:
    result = match.game.result
    resigned = result.winner.other if result and result.ending is Ending.RESIGNED else None
    return resigned is not None and resigned is match.ending.forfeited_by


def _forfeit(viewpoint: Viewpoint, loser: Side) -> Text:
    mine, name = loser is viewpoint.reader, player(viewpoint.match, loser)
    if viewpoint.match.ending.closure is Closure.TIMED_OUT:
        return _("You ran out of time.") if mine else _("{name} ran out of time.", name=name)
    return _("You resigned.") if mine else _("{name} resigned.", name=name)


def _worth(result: Result) -> Text | None:
    margin = MARGINS[result.margin]
    if result.cube > 1:
        return _("That is {margin}, with the cube on {cube}.", margin=margin, cube=result.cube)
    return _("That is {margin}.", margin=margin) if result.margin > Margin.SINGLE else None


def _standing(viewpoint: Viewpoint) -> Text | None:
    match, score = viewpoint.match, viewpoint.match.game.final_score
    if not score.length:
        return None
    if match.winner is None:
        now = _("The score is {score}.", score=score_line(score, viewpoint.bottom))
        crawford = score.crawford and match.game.cube_in_play
        return join(" ", (now, _("The Crawford game is next.") if crawford else None))
    return bold(_match_won(viewpoint, match.winner))


def _match_won(viewpoint: Viewpoint, winner: Side) -> Text:
    match = viewpoint.match
    mine, name = winner is viewpoint.reader, player(match, winner)
    if match.ending.closure is Closure.TIMED_OUT:
        if mine:
            return _("🏆 The match is yours on time.")
        return _("🏆 The match goes to {name} on time.", name=name)
    if match.ending.forfeited_by:
        if mine:
            return _("🏆 The match is yours by resignation.")
        return _("🏆 The match goes to {name} by resignation.", name=name)
    score = score_line(match.score, winner)
    if mine:
        return _("🏆 The match is yours, {score}.", score=score)
    return _("🏆 The match goes to {name}, {score}.", name=name, score=score)


def _ratings(match: Match) -> Text | None:
    changes = [
        join(" ", (player(match, side), f"{after:.0f} ({after - before:+.0f})"))
        for side, (before, after) in match.ending.ratings.items()
    ]
    return _("Ratings: {ratings}", ratings=join(" · ", changes)) if changes else None


def _readiness(viewpoint: Viewpoint) -> Text | None:
    match = viewpoint.match
    if not kind_of(match).two_people or match.ending.rematched or len(match.ready) != 1:
        return None
    (ready,) = match.ready
    if ready is viewpoint.reader:
        return _("Waiting for {name}.", name=player(match, ready.other))
    if match.finished:
        return _("{name} would like a rematch.", name=player(match, ready))
    return _("{name} is ready for the next game.", name=player(match, ready))
