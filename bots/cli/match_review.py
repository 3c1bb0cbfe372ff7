"""The review of a match file, and each player's totals over several, as lines for a terminal."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bots.cli.printing import counted, describe, names_in, outcome
from bots.cli.reports import analysis, remarks, special_rules
from engine.actions import Action, Move
from engine.game import Game
from engine.ids import to_xgid
from engine.matfile import GapKind, MatchFile, ReadGame
from engine.notation import write_exact
from engine.position import Side
from engine.review import (
    Mistake,
    Note,
    Performance,
    Topic,
    error_rate,
    performance,
    review_steps,
    summarise,
)

_POSITION_DEPTH = 2
_NOTHING = performance([])
_LEFT_OUT = {
    GapKind.ILLEGAL: "Not judged:",
    GapKind.BROKEN: "The rest of the game is left out, from",
    GapKind.UNWRITTEN: "The plays are not written, and so not judged, from",
    GapKind.EDITED: "The board or the cube is set anew at",
}
_CUBE_MISTAKES: dict[Mistake | None, str] = {
    Mistake.MISSED_DOUBLE: "rolled; better to double",
    Mistake.WRONG_DOUBLE: "doubled; better to roll",
    Mistake.WRONG_TAKE: "took; better to pass",
    Mistake.WRONG_PASS: "passed; better to take",
    Mistake.MISSED_BEAVER: "did not beaver; better to beaver",
    Mistake.WRONG_BEAVER: "beavered; better not to",
}


@dataclass
class _Player:
    name: str = ""
    matches: int = 0
    games: int = 0
    plays: Performance = _NOTHING
    cube: Performance = _NOTHING


class Totals:
    """A name is one player however it is capitalised."""

    def __init__(self) -> None:
        self.players: dict[str, _Player] = defaultdict(_Player)

    def add(self, name: str, games: int, notes: Sequence[Note]) -> None:
        player = self.players[name.casefold()]
        player.name = player.name or name
        player.matches += 1
        player.games += games
        player.plays = _sum(
            player.plays, performance([n for n in notes if n.topic is not Topic.CUBE])
        )
        player.cube = _sum(player.cube, performance([n for n in notes if n.topic is Topic.CUBE]))

    def lines(self) -> Iterator[str]:
        yield "Totals"
        for player in sorted(self.players.values(), key=lambda each: (-each.matches, each.name)):
            played = (
                f"{counted(player.matches, 'match', 'matches')}, {counted(player.games, 'game')}"
            )
            yield f"{_performance(player.name, _sum(player.plays, player.cube))} ({played})"
            apart = {"plays": player.plays, "cube": player.cube}
            if rates := [
                f"{name} {each.error_rate:.1f}" for name, each in apart.items() if each.has_rate
            ]:
                yield f"    {', '.join(rates)}"


def _sum(first: Performance, second: Performance) -> Performance:
    decisions, loss = first.decisions + second.decisions, first.loss + second.loss
    return Performance(error_rate(loss, decisions), decisions, loss, first.luck + second.luck)


def position_review(game: Game) -> list[str]:
    return [to_xgid(game), *analysis(game, _POSITION_DEPTH), *remarks(game, _POSITION_DEPTH)]


def match_review(match: MatchFile, totals: Totals) -> Iterator[str]:
    """Game by game, so that the first can be read while the next is worked out."""
    names, length = names_in(match), match.record.length
    rules = special_rules(match.record.games[0].start.rules)
    terms = f"{length} point match" if length else "no match length"
    yield f"{names[Side.WHITE]} v {names[Side.BLACK]}, {terms}" + (rules and f", with {rules}")
    all_notes: list[Note] = []
    for game in match.games:
        score = game.record.start.score
        heading = f"\nGame {game.number}, at {score.white}-{score.black}"
        if game.is_after_match:
            yield f"{heading}: left out, since the match was already won"
            continue
        notes = list(review_steps(game.record))
        all_notes += notes
        yield f"{heading}: {outcome(game, match)}"
        yield from _game_lines(game, notes, names)
    games = len(match.record.games)
    if games > 1:
        yield (
            f"\nAll {games} games" if games == len(match.games) else f"\nThe {games} games reviewed"
        )
        yield from (_performance(names[side], summarise(all_notes).of(side)) for side in Side)
    for side, name in names.items():
        totals.add(name, games, [note for note in all_notes if note.side is side])


def _game_lines(game: ReadGame, notes: list[Note], names: dict[Side, str]) -> Iterator[str]:
    if game.expected_score:
        yield "  The games before it in the file come to {}-{}.".format(*game.expected_score)
    yield from (f"  {_LEFT_OUT[gap.kind]} {describe(gap)}" for gap in game.gaps)
    review, played = summarise(notes), list(game.record.replay())
    yield from (_performance(names[side], review.of(side)) for side in Side)
    for note in review.worst:
        before, action, _ = played[note.index]
        yield f"  {-note.loss:.3f}  {names[note.side]} {_mistake(note, before, action)}"
        yield f"          {to_xgid(before)}"


def _performance(name: str, play: Performance) -> str:
    decisions = counted(play.decisions, "decision")
    rate = f"error rate {play.error_rate:.1f} over {decisions}"
    too_few = f"{decisions}, too few for an error rate"
    return f"  {name}: {rate if play.has_rate else too_few}, luck {play.luck:+.2f}"


def _mistake(note: Note, before: Game, action: Action) -> str:
    better = note.better_action
    if isinstance(action, Move) and isinstance(better, Move):
        roll = "{}-{}".format(*before.turn.dice)
        played, best = (write_exact(before.turn, move.steps) for move in (action, better))
        return f"played {roll} {played}; better {best}"
    return _CUBE_MISTAKES[note.mistake]
