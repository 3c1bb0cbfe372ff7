"""Presses a turn, and message edits a press, in games of good play through the real core."""

import argparse
import asyncio
import random
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bots.core.app import Barpoint
from bots.core.board.choices import choices
from bots.core.match import turns
from bots.core.ports import Address, Command, Message, Place, Press, User
from bots.core.runtime.clock import Clock
from bots.telegram.adapter import TelegramAdapter
from engine import computer
from engine.actions import Move
from engine.advice import rank_plays
from engine.game import Game, Phase
from engine.levels import Level
from engine.position import Position, Side
from engine.rules import Turn, follow, forced_play, legal_plays
from storage.database import Database
from storage.model.match import Match
from storage.model.person import Keyboard

SETUPS: Mapping[str, Mapping[str, str]] = {
    "quick, confirm and cube off": {"keyboard": "quick", "confirm": "off", "cube": "off"},
    "quick, the defaults": {"keyboard": "quick"},
    "classic, confirm and cube on": {"keyboard": "classic"},
}
PLAYER = User("1", "Ann")
_EVENTS = map(str, count())


class Phone(TelegramAdapter):
    """Telegram's limits with no network. It keeps the newest message and counts the edits."""

    def __init__(self) -> None:
        super().__init__("1:unused")
        self.message, self.sent, self.edits = Message(()), 0, 0

    async def send(self, address: Address, message: Message) -> str:
        self.message = message
        self.sent += 1
        return str(self.sent)

    async def edit(self, address: Address, message_id: str, message: Message) -> None:
        self.message = message
        self.edits += 1


class Player:
    def __init__(self, core: Barpoint, phone: Phone) -> None:
        self._core, self._phone = core, phone
        self._place = Place(phone.name, PLAYER.id, private=True)

        self.presses = 0

    async def send(self, name: str, arguments: str) -> None:
        await self._do(Command(next(_EVENTS), PLAYER, self._place, name, arguments))

    async def play_game(self) -> Match:
        await self.send("play", "hard")
        match_id = int(self._phone.message.keys[-1][-1].data.split(":")[1])
        while True:
            match = await self._core.services.database.read(lambda tx: tx.matches.get(match_id))
            assert match
            if match.finished:
                return match
            for label in decide(match):
                await self.press(label)

    async def press(self, label: str) -> None:
        (key,) = (key for row in self._phone.message.keys for key in row if key.label == label)
        self.presses += 1
        board = str(self._phone.sent)
        await self._do(Press(next(_EVENTS), PLAYER, self._place, board, key.data))

    async def _do(self, event: Command | Press) -> None:
        await self._core.handle(event)
        await self._core.services.tasks.finish()


def decide(match: Match) -> list[str]:
    """The labels to press next, for the play that the evaluator likes best."""
    game = match.game
    if game.phase is not Phase.TO_MOVE:
        return [cube_label(game)]
    if match.draft.presses:
        return ["Done"]
    goal = game.position.after_all(rank_plays(game)[0].play)
    return fewest_presses(game.turn, match.preferences(game.on_roll).keyboard, goal)


def cube_label(game: Game) -> str:
    if game.phase is Phase.DOUBLED:
        return "Take" if computer.wants_to_take(game, Level.HARD, "") else "Pass"
    doubles = game.can_double and computer.wants_to_double(game, Level.HARD, "")
    return "Double" if doubles else "Roll"


def fewest_presses(start: Turn, keyboard: Keyboard, goal: Position) -> list[str]:
    routes: list[tuple[Turn, int | None, list[str]]] = [(start, None, [])]
    for turn, picked, labels in routes:
        if forced_play(turn) is not None:
            return labels
        for choice in choices(turn, keyboard, picked):
            rest = follow(turn, choice.steps)[0]
            if goal in legal_plays(rest) and choice.point != picked:
                routes.append((rest, choice.point or None, [*labels, choice.label]))
    raise AssertionError("the play cannot be reached")


async def measure(settings: Mapping[str, str], games: int, database: Database) -> Counter[str]:
    phone = Phone()
    core = Barpoint(database, [phone], Clock(paced=False))
    player = Player(core, phone)
    for name, value in settings.items():
        await player.send("settings", f"{name} {value}")
    played = 0
    for _ in range(games):
        log = (await player.play_game()).log
        played += sum(isinstance(action, Move) and action.side is Side.WHITE for action in log)
    await core.close()
    return Counter(turns=played, presses=player.presses, edits=phone.edits)


@contextmanager
def seeded_database() -> Iterator[Database]:
    """An empty one. While it is open, the dice and the matches' ids are the same in every run."""
    seeded = random.Random(0)
    with (
        TemporaryDirectory() as folder,
        closing(Database(f"sqlite:///{Path(folder) / 'games.db'}")) as database,
        patch.object(turns, "new_seed", lambda: seeded.randbytes(32)),
        patch.object(turns, "new_id", lambda: seeded.getrandbits(48)),
    ):
        database.migrate()
        yield database


def run(settings: Mapping[str, str], games: int) -> Counter[str]:
    with seeded_database() as database:
        return asyncio.run(measure(settings, games, database))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50)
    games = parser.parse_args().games
    print(f"{'':30}{'turns':>7}{'presses':>9}{'a turn':>8}{'edits a press':>15}")
    for name, settings in SETUPS.items():
        total = run(settings, games)
        per_turn, per_press = total["presses"] / total["turns"], total["edits"] / total["presses"]
        counts = f"{total['turns']:7}{total['presses']:9}"
        print(f"{name:30}{counts}{per_turn:8.2f}{per_press:15.3f}", flush=True)


if __name__ == "__main__":
    main()
