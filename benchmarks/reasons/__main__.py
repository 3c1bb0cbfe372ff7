"""The coach's explanations on recorded matches: how many are false, and how many give a reason."""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from benchmarks.reasons.audit import OFF_THE_BOARD, false_of_cube, false_of_plays
from engine.actions import Action, Move
from engine.advice import judge_cube, judge_cube_deeply, rank_plays, rate_plays
from engine.explaining import (
    Explanation,
    Kind,
    Reason,
    Severity,
    explain_cube,
    explain_play,
    severity,
)
from engine.game import Game, Phase
from engine.ids import to_xgid
from engine.matfile import read_match
from engine.review import review_step

Audited = tuple[Game, Explanation, list[Reason]]

_KINDS = list(Kind)
_BOLD = {Kind.BOLD, Kind.BOLD_WEAK_BOARD, Kind.BOLD_HOME_BLOT}
_BOARD_AT_THE_CUBE = set(_KINDS[_KINDS.index(Kind.RACE) :])
_RIVALS = 5


def decisions(folder: Path) -> list[tuple[Game, Action]]:
    """Each only once, since some matches are there in two formats."""
    records = (read_match(path.read_bytes()).record for path in sorted(folder.glob("*.mat")))
    steps = (step[:2] for record in records for game in record.games for step in game.replay())
    return [step for step in dict.fromkeys(steps) if step[0].phase is not Phase.OPENING]


def hints(game: Game) -> Iterator[Audited]:
    """At 2-ply: the best play against each of its nearest rivals, or both sides of the cube."""
    if game.can_double:
        advice = judge_cube(game, 2)
        for posed in (game, replace(game, phase=Phase.DOUBLED)):
            explanation = explain_cube(posed, advice)
            yield posed, explanation, false_of_cube(explanation, posed, advice)
    elif game.dice and (plays := [rated.play for rated in rank_plays(game)[: 1 + _RIVALS]]):
        best, *rivals = sorted(rate_plays(game, plays, 2), key=lambda rated: -rated.equity)
        for rival in rivals:
            explanation = explain_play(game, best, rival)
            yield game, explanation, false_of_plays(explanation, game, best, rival)


def mistakes(game: Game, action: Action, tally: Counter[str]) -> Iterator[Audited]:
    """What a review says of the action, if it was a mistake."""
    note, _ = review_step(0, game, action)
    if not note.why:
        return
    kinds = {reason.kind for reason in note.why.reasons}
    if isinstance(action, Move) and isinstance(better := note.better_action, Move):
        plays = rate_plays(game, (better.steps, action.steps), note.depth)
        yield game, note.why, false_of_plays(note.why, game, *plays)
        what = "blunders" if severity(note.loss) is Severity.BLUNDER else "lesser mistakes"
        tally[f"{what} in play"] += 1
        tally[f"{what} in play with a reason on the board"] += bool(kinds - OFF_THE_BOARD - _BOLD)
    else:
        yield game, note.why, false_of_cube(note.why, game, judge_cube_deeply(game))
        tally["cube errors"] += 1
        tally["cube errors with a reason"] += bool(kinds - OFF_THE_BOARD)
        tally["cube errors with a fact of the position too"] += bool(kinds & _BOARD_AT_THE_CUBE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a folder of .mat files")
    parser.add_argument("what", choices=["hints", "mistakes"])
    parser.add_argument("--every", type=int, default=1, help="take only every nth decision")
    parser.add_argument("--first", type=int, default=0, help="start here, to split a run in parts")
    options = parser.parse_args()

    patch("engine.review.luck_of_roll", lambda *_: 0.0).start()  # No reason depends on it.
    tally, kinds = Counter[str](), Counter[Kind]()
    for game, action in decisions(options.folder)[options.first :: options.every]:
        audited = hints(game) if options.what == "hints" else mistakes(game, action, tally)
        for posed, explanation, false in audited:
            tally.update({"explanations": 1, "sentences": len(explanation.reasons)})
            tally.update({"false": len(false), "of plays": bool(explanation.better)})
            kinds.update(reason.kind for reason in explanation.reasons)
            for reason in false:
                print(
                    to_xgid(posed), explanation.better, "|", explanation.other, reason, flush=True
                )

    for name, count in sorted(tally.items()):
        print(f"{name}: {count}")
    print("Never said:", ", ".join(kind for kind in Kind if kind not in kinds))
    print(f"{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
