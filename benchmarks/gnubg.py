"""GNU Backgammon as an outside judge. It counts plies from 0: its 2-ply is Sage's depth 3."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import IO, Any, NamedTuple, TypeVar, cast

from engine import sage
from engine.game import Game, MatchRecord, Phase
from engine.ids import to_gnubg_id
from engine.matfile import write_match
from engine.position import OFF, Position, Side, Step

Verdict = TypeVar("Verdict")

_SERVER = Path(__file__).with_name("gnubg_server.py")
_VERDICTS = Path(tempfile.gettempdir()) / "barpoint-verdicts"
# Its names for the left and the right column of a match file.
_COLUMNS = {Side.WHITE: "X", Side.BLACK: "O"}


class Errors(NamedTuple):
    """The equity that a side lost in a game, and its unforced plays and close cube decisions."""

    loss: float
    decisions: int


class CubeVerdict(NamedTuple):
    best: float
    no_double: float
    double_take: float


def remembered(question: str, work_out: Callable[[], Verdict]) -> Verdict:
    """A slow verdict, kept in the temporary folder so that a longer run can build on it."""
    path = _VERDICTS / hashlib.sha256(question.encode()).hexdigest()
    if not path.exists():
        _VERDICTS.mkdir(exist_ok=True)
        path.write_text(json.dumps(work_out()))
    return cast(Verdict, json.loads(path.read_text()))


def after_play(game: Game, ending: Position) -> Game:
    turned = replace(game, position=ending.flipped(), on_roll=game.on_roll.other)
    return replace(turned, phase=Phase.TO_ROLL, dice=None)


class Gnubg:
    def __init__(self, questions: IO[str], answers: IO[str]) -> None:
        self._questions, self._answers = questions, answers

    def best_play(self, game: Game) -> tuple[Position, float]:
        """Where its 2-ply play ends, and the seconds of CPU that it thought for."""
        points, seconds = self._ask("best_play", to_gnubg_id(game))
        pairs = zip(points[::2], points[1::2], strict=True)
        steps = tuple(Step(source, max(target, OFF)) for source, target in pairs if source)
        return game.position.after_all(steps), seconds

    def cube_equities(self, game: Game, plies: int) -> CubeVerdict:
        return CubeVerdict(*self._ask("cube_equities", to_gnubg_id(game), plies))

    def equity_after(self, game: Game, ending: Position, plies: int) -> float:
        """What a play that ends there is worth to the side on roll."""
        if ending.all_off:
            return sage.after_plays(game, [ending], 1)[0].equity  # The rules alone settle this.
        return -self.cube_equities(after_play(game, ending), plies).best

    def analyse(self, match: MatchRecord) -> list[dict[Side, Errors]]:
        """Export the match and have each of its games analysed at 2-ply."""
        text = write_match(match)
        games = remembered(text, lambda: self._analyse_text(text))
        return [{side: _errors(game[_COLUMNS[side]]) for side in Side} for game in games]

    def _analyse_text(self, text: str) -> Any:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "match.mat"
            path.write_text(text, encoding="utf-8")
            return self._ask("analyse", str(path))

    def _ask(self, *question: object) -> Any:
        print(json.dumps(question), file=self._questions, flush=True)
        if not (answer := self._answers.readline()):
            raise RuntimeError(f"GNU Backgammon stopped at {question}.")
        return json.loads(answer)


def rolled_out(game: Game, games: int) -> list[float]:
    """A money game's no double and double, take, and then the standard error of each."""
    script = f"""set threads 1
        set jacoby off
        set beavers 0
        set output digits 4
        set gnubgid {to_gnubg_id(game)}
        set rollout seed 1
        set rollout trials {games}
        set rollout cubedecision plies 0
        hint
        cmark cube set rollout
        analyse rollout cube
        hint
    """

    def roll_out() -> list[float]:
        printed = subprocess.check_output(_command(), input=script, text=True)
        figures = re.findall(r"CF +(\S+\d)", printed.partition("Rollout details")[2])
        return [float(figures[place]) for place in (0, 2, 1, 3)]

    return remembered(script, roll_out)


def _command() -> list[str]:
    # Debian installs gnubg in /usr/games, which is not on every PATH.
    program = shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games")
    if not program:
        raise SystemExit("This benchmark needs GNU Backgammon (gnubg).")
    return [program, "--tty", "--quiet", "--no-rc"]


@contextmanager
def running() -> Iterator[Gnubg]:
    reading, writing = os.pipe()
    with (
        os.fdopen(reading) as answers,
        subprocess.Popen(
            [*_command(), "--python", _SERVER],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            pass_fds=[writing],
            env=os.environ | {"ANSWERS_FD": str(writing)},
            text=True,
        ) as process,
    ):
        os.close(writing)
        assert process.stdin
        yield Gnubg(process.stdin, answers)


def _errors(stats: dict[str, Any]) -> Errors:
    moves, cube = stats["moves"], stats["cube"]
    # The cube's own "error-skill" is not a total, so its parts are added up.
    parts = (loss for name, loss in cube.items() if name[:4] == "err-" and name[-6:] == "-skill")
    return Errors(moves["error-skill"] + sum(parts), moves["unforced-moves"] + cube["close-cube"])
