"""Turns one game's entries into actions, by the rules."""

import re
from dataclasses import replace
from math import ceil

from engine.actions import Action, Beaver, Double, Margin, Move, Pass, Resign, Roll, SetBoard, Take
from engine.errors import BadPosition, EngineError, IllegalAction, UnreadableMove
from engine.game import Game, GameRecord, Phase, apply
from engine.ids import read_board
from engine.matfile.plays import board_as_recorded, find_play, is_unwritten
from engine.matfile.replayed import GapKind
from engine.matfile.written import Entry, Kind
from engine.position import BAR, HOME, Position, Side
from engine.rules import forced_play, legal_plays, legal_steps
from engine.scoring import Cube

_CUBE_ACTIONS: dict[Kind, type[Double | Take | Pass]] = {
    Kind.DOUBLE: Double,
    Kind.BEAVER: Beaver,
    Kind.TAKE: Take,
    Kind.PASS: Pass,
}


def play_text(roll: Entry) -> str:
    return roll.text.partition(":")[2].strip()


class Replay:
    """Each method raises an EngineError for what the rules forbid."""

    def __init__(self, start: Game) -> None:
        self.game = self._start = start
        self._actions: list[Action] = []
        # A file may go on to answer a beaver, which the engine counts as settled.
        self._beavered: tuple[Game, Beaver] | None = None

    @property
    def record(self) -> GameRecord:
        return GameRecord(self._start, tuple(self._actions))

    def award(self, winner: Side, points: int) -> None:
        """`Wins` in a game that is still running means that the other side gave up."""
        if not self.game.result:
            margin = max(ceil(points / self.game.cube.value), Margin.SINGLE)
            self._do(Resign(winner.other, Margin(min(margin, self.game.highest_margin))))

    def enter(self, entry: Entry, side: Side, coming: list[Entry]) -> GapKind | None:
        """Gives the kind of gap that the entry leaves, if it is legal and yet cannot be judged."""
        if entry.kind is Kind.SET_UP:
            return self._set_up(entry.text, side, played_on=bool(coming))
        if entry.kind is Kind.HINT:
            return None
        beavered, self._beavered = self._beavered, None
        if self.game.result:
            raise IllegalAction("The game is already over.")
        if entry.kind is Kind.MISSING:
            return GapKind.UNWRITTEN
        if entry.kind is Kind.UNKNOWN:
            raise UnreadableMove("That is neither a roll nor a cube action.")
        if entry.kind is Kind.DOUBLE and self.game.score.crawford:
            raise IllegalAction("Nobody may double in the Crawford game.")
        if entry.kind is Kind.ROLL:
            return self._roll(entry, side, last=not coming)
        if beavered and entry.kind is not Kind.DOUBLE:
            self._answer_beaver(entry.kind, *beavered)
        else:
            self._do(_CUBE_ACTIONS[entry.kind](side))
        return None

    def read_on(self, entry: Entry, side: Side) -> bool:
        """Let an entry stand that has just been refused. False if its board cannot be known."""
        game = self.game
        try:
            if game.phase is Phase.TO_MOVE and entry.kind is Kind.ROLL:
                board = entry.board or board_as_recorded(game.position, play_text(entry))
                if board:
                    self._set_board(side, board, game.cube)
                return board is not None
            if game.phase is Phase.TO_ROLL and side is not game.on_roll and game.position.mine[BAR]:
                # A side on the bar has lost its turn, as when a blocked roll goes unrecorded.
                self._set_board(game.on_roll, game.position, game.cube)
                return self.enter(entry, side, [entry]) is None
        except EngineError:
            return False
        return False

    def _set_up(self, text: str, on_roll: Side, *, played_on: bool) -> GapKind | None:
        found = re.fullmatch(r"([-A-Za-z]*)/(-?(?:[0-9]|10))", text)
        if not found:
            raise BadPosition("The set position cannot be read.")
        now, doublings = self.game.position_of(Side.WHITE), int(found[2])
        white = read_board(found[1]) if found[1] else now
        owner = Side.WHITE if doublings < 0 else Side.BLACK
        cube = Cube(1 << abs(doublings), owner) if doublings else self.game.cube
        if self._actions:
            if (white, cube) == (now, self.game.cube):
                return None
            waiting = on_roll.other
            self._set_board(waiting, white if waiting is Side.WHITE else white.flipped(), cube)
            return GapKind.EDITED
        if white != self.game.rules.opening or doublings or played_on:
            self.game = replace(self.game, position=white, on_roll=Side.WHITE, cube=cube)
            self._begin_with(on_roll)
        return None

    def _set_board(self, side: Side, position: Position, cube: Cube) -> None:
        self._do(SetBoard(side, position, cube.value, cube.owner))

    def _begin_with(self, side: Side) -> None:
        position = self.game.position_of(side)
        self.game = replace(self.game, position=position, on_roll=side, phase=Phase.TO_ROLL)
        self._start = self.game

    def _do(self, action: Action) -> None:
        before, self.game = self.game, apply(self.game, action)
        self._actions.append(action)
        if isinstance(action, Beaver):
            self._beavered = before, action

    def _roll(self, entry: Entry, side: Side, *, last: bool) -> GapKind | None:
        dice = int(entry.text[0]), int(entry.text[1])
        if not all(1 <= die <= 6 for die in dice):
            raise IllegalAction("Each die must show 1 to 6.")
        if self.game.phase is Phase.OPENING and self.game.rules.starter_rolls_again:
            self._begin_with(side)  # No file records the throw for who starts.
        self._do(Roll(side, dice))
        text, turn = play_text(entry), self.game.turn
        if is_unwritten(text) and legal_steps(turn):
            if last:
                return None
            if entry.board and (play := legal_plays(turn).get(entry.board)) is not None:
                self._do(Move(side, play))
                return None
            # Transcribers and some sites stop writing the plays once the game is all but over.
            is_ending = turn.position.rearmost <= HOME or not turn.position.has_contact
            if is_ending and forced_play(turn) is None:
                return GapKind.UNWRITTEN
        self._do(Move(side, find_play(turn, text)))
        return None

    def _answer_beaver(self, kind: Kind, doubled: Game, beaver: Beaver) -> None:
        if kind is Kind.TAKE:
            return
        if kind is Kind.BEAVER and beaver.raccooned:
            raise IllegalAction("The cube is not available.")
        self.game = doubled
        self._actions.pop()
        if kind is Kind.BEAVER:
            self._do(Beaver(beaver.side, raccooned=True))
        elif beaver.raccooned:
            # Passing costs the stake as it stood before the last turn of the cube.
            self._do(Beaver(beaver.side))
            self._do(Resign(beaver.side, Margin.SINGLE))
        else:
            self._do(Take(beaver.side))
            self._do(Resign(beaver.side.other, Margin.SINGLE))
