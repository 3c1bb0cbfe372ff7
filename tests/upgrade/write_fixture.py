"""Keeps what this version leaves behind, for every later one to open.

Run `python -m tests.upgrade.write_fixture` at each release. It writes the database as SQL, and
beside it the messages that were standing in the chats, each with the button to go on by.
"""

import asyncio
import json
import random
import sqlite3
import tempfile
from contextlib import closing
from dataclasses import asdict, replace
from pathlib import Path
from unittest.mock import Mock

from bots.core.match.turns import next_turn
from bots.core.match.writer import MatchWriter
from bots.version import __version__
from engine.game import Game, Phase
from engine.ids import to_xgid
from engine.position import OPENING, Side
from engine.scoring import Score
from storage.database import Database
from tests.fakes.telegram import TelegramWorld
from tests.support.boards import pos
from tests.support.library import import_as
from tests.support.problems import RACE_ID, blunder
from tests.support.rivals import club, in_private
from tests.support.stage import Stage, match_id, on_roll, play_out
from tests.support.tournaments import begun, both_ready, page, signed_up

RELEASES = Path(__file__).with_name("releases")
KINDS = ("computer", "people", "hotseat", "daily", "practice")
THREE_ONE, LAST_CHECKER = on_roll(OPENING, (3, 1)), on_roll(pos("1"))
# The game as arranged, the presses made on it, and the press that is left to a later version.
PHASES = {
    "to roll": (on_roll(OPENING), [], "Roll"),
    "to move": (THREE_ONE, [], "8/5 6/5"),
    "half moved": (THREE_ONE, ["8/5"], "Undo"),
    "checker picked": (THREE_ONE, ["⌨ Classic", "8"], "5"),
    "to confirm": (THREE_ONE, ["8/5 6/5"], "Done"),
    "doubled": (Game(OPENING, Side.BLACK, Phase.DOUBLED), [], "Take"),
    "between games": (replace(LAST_CHECKER, score=Score(5)), ["Roll"], "Next game"),
    "finished": (LAST_CHECKER, ["Roll"], "Rematch"),
}


class Scribe:
    def __init__(self, stage):
        self.stage, self.messages = stage, []

    async def write_everything(self):
        for kind in KINDS:
            for phase, (game, presses, onward) in PHASES.items():
                if (kind, phase) != ("daily", "between games"):
                    ann, _ = await self._arranged(kind, game, *presses)
                    self._keep(f"{kind}, {phase}", ann, ann.board, onward)
        await self._resignation_offered()
        await self._reviewed_game()
        await self._cards_and_menus()
        await self._variants_and_strangers()
        await self._tournaments()
        await self._studies()
        await self._lessons_imports_and_days_off()
        await self._computer_to_play()

    async def _arranged(self, kind, game, *presses):
        ann = bob = self.stage.player("Ann")
        await ann.prefer(keyboard="quick")
        if kind == "people":
            ann = ann.at(self.stage.world.group())
            bob = self.stage.player("Bob", ann.chat)
            await bob.press("Accept", (await ann.send("challenge")).post)
        elif kind == "practice":
            await ann.send("practice", id=to_xgid(THREE_ONE))
        else:
            await ann.send("play" if kind == "computer" else kind)
        if kind == "daily":  # A first try waits for its terms to be read.
            await ann.press(ann.posts[-1].labels[0])
        await self.stage.arrange(ann.board, game)
        for label in presses:
            await ann.press(label, ann.board)
        return ann, bob

    async def _resignation_offered(self):
        ann, bob = await self._arranged("people", THREE_ONE, "Resign")
        await ann.press(ann.posts[-1].labels[0])
        self._keep("people, resignation offered", bob, bob.board, "Accept")

    async def _reviewed_game(self):
        ann = self.stage.player("Ann")
        await ann.send("play", level="easy")
        await play_out(random.Random(1), ann)
        self._keep("a whole game", ann, ann.board, "Export")
        await ann.send("review")
        review = ann.posts[-1]
        self._keep("a review", ann, review, review.labels[0])

    async def _cards_and_menus(self):
        ann = self.stage.player("Ann")
        group = self.stage.world.group(admins=[ann.person])
        bob = self.stage.player("Bob", group)
        challenge = await ann.at(group).send("challenge", opponent=bob.person, length=3)
        self._keep("a challenge", bob, challenge.post, "Accept")
        self._keep("an invitation", ann, (await ann.send("invite")).post, "Withdraw")
        for player, command in ((ann, "settings"), (ann.at(group), "admin")):
            menu = (await player.send(command)).post
            self._keep(f"the {command} menu", player, menu, menu.labels[0])

    async def _variants_and_strangers(self):
        for rules in ("tavla", "nackgammon"):
            ann = self.stage.player("Ann")
            await ann.send("play", rules=rules)
            self._keep(f"a game of {rules}", ann, ann.board, "Resign")
        ann, bob, cat = map(self.stage.player, ("Ann", "Bob", "Cat"))
        for player in (ann, bob):
            await player.send("find", length=3, pace="fast")
        for player in (ann, bob):
            await player.press("Ready")
        self._keep("strangers on the fast clock", ann, ann.board, "💬")
        self._keep("a search", cat, (await cat.send("find", pace="slow")).post, "Cancel")

    async def _tournaments(self):
        event = await signed_up(self.stage, 3, format="league")
        self._keep("a sign-up card", event.organiser, event.card, "Start")
        for form in ("knockout", "swiss"):
            event = await begun(self.stage, 4, format=form)
            await event.play_round()
            (white, black), *_ = await event.couples()
            await both_ready(white)
            self._keep(f"a {form}'s card", event.organiser, event.card, "As text")
            self._keep(f"a call to a {form}'s last round", black, page(black), "Ready")

    async def _studies(self):
        ann, bob = club(self.stage, "Ann", "Bob")
        quiz = (await ann.send("quiz", id=RACE_ID)).post
        await bob.press("A", quiz)
        self._keep("a quiz", ann, quiz, "Reveal the answer")
        ann = ann.in_private
        await blunder(ann, on_roll(pos("6 5 4 2", "6 5 4"), (5, 2), cube_in_play=False), "6/1 4/2")
        history = (await ann.send("history")).post
        self._keep("the history", ann, history, history.labels[0])
        await ann.send("puzzle")
        self._keep("a puzzle", ann, ann.posts[-1], "Show the answer")

    async def _lessons_imports_and_days_off(self):
        ann = self.stage.player("Ann")
        lesson = (await ann.send("learn")).post
        self._keep("a lesson", ann, lesson, lesson.labels[0])
        analysis = (await ann.send("analyze", id=RACE_ID)).post
        self._keep("an analysis", ann, analysis, "Details")
        card = await import_as(ann, "Alder", (1, 2))
        self._keep("an import", ann, card, card.labels[0])
        ann, _bob, _board = await in_private(self.stage, pace="slow")
        await ann.send("games", words="off")
        await ann.press("3 days")
        self._keep("days off", ann, ann.posts[-1], "I am back")

    async def _computer_to_play(self):
        ann, _ = await self._arranged("computer", THREE_ONE)
        unwatched, game = MatchWriter(self.stage.database, self.stage.clock), on_roll(OPENING)
        unwatched.consequences = Mock()  # As if the process died just after saving.
        game = replace(game, on_roll=Side.BLACK)

        def work(tx, match):
            after = next_turn(match, start=game, game=game, number=match.number + 1)
            unwatched.save(tx, match, after)

        await unwatched.change(match_id(ann.board), work)
        self._keep("the computer to play", ann, ann.board, "Hint")

    def _keep(self, what, player, post, label):
        self.messages.append(
            {
                "what": what,
                "person": asdict(player.person),
                "chat": post.chat.id,
                "message": post.id,
                "kind": post.kind,
                "press": post.button(label).data,
                "buttons": [button.data for button in post.buttons if button.data],
            }
        )


async def main():
    with tempfile.TemporaryDirectory() as folder:
        file, world = f"{folder}/barpoint.db", TelegramWorld(keep_pictures=False)
        with closing(Database(f"sqlite:///{file}")) as database:
            database.migrate()
        await world.start()
        scribe = Scribe(Stage(f"sqlite:///{file}", world))
        await scribe.stage.start()
        try:
            await scribe.write_everything()
        finally:
            await scribe.stage.stop()
            await world.stop()
        with closing(sqlite3.connect(file)) as connection:
            dump = "\n".join(connection.iterdump())
    lines = [{"written_at": scribe.stage.clock.now()}, *scribe.messages]
    (RELEASES / f"{__version__}.sql").write_text(f"{dump}\n", "utf-8")
    (RELEASES / f"{__version__}.jsonl").write_text("".join(f"{json.dumps(it)}\n" for it in lines))


if __name__ == "__main__":
    asyncio.run(main())
