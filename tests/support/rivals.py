"""Two people at a board, for the scenarios about games between people."""

from contextlib import contextmanager
from dataclasses import dataclass
from unittest.mock import patch

from engine.position import OPENING, Side
from tests.support.boards import pos
from tests.support.pressing import is_move, moves
from tests.support.stage import Player, match_id, on_roll

MINUTE, HOUR, DAY = 60, 3600, 86_400
LAST_CHECKER = pos("1", "6x14")


@dataclass
class Rivals:
    """Ann is White and the group's admin. Bob is Black. `board` is the first one that Ann saw."""

    ann: Player
    bob: Player
    board: object

    def __post_init__(self):
        self.stage, self.id = self.ann.stage, match_id(self.board)

    def __iter__(self):
        return iter((self.ann, self.bob, self.board))

    async def arrange(self, position=OPENING, dice=(3, 1), **details):
        await self.stage.arrange(self.ann.board, on_roll(position, dice, **details))
        return self

    async def ann_wins_a_game(self, **details):
        return await self.arrange(LAST_CHECKER, **details)

    async def match(self):
        return await self.stage.database.read(lambda tx: tx.matches.get(self.id))

    async def play_out(self):
        """To the end of the match. It expects no cube and no confirmation."""
        while not (match := await self.match()).finished:
            if match.game.result:
                await self.ann.press("Next game", self.ann.board)
                await self.bob.press("Next game", self.bob.board)
            else:
                mover = self.ann if match.game.on_roll is Side.WHITE else self.bob
                await mover.press(max(moves(mover.board), key=_pace), mover.board)

    async def tally(self, player):
        """The player's record against people, or None if they have none."""

        def read(tx):
            person = tx.people.find(player.world.name, player.person.id)
            return tx.results.tallies(person.id).get("people")

        return await self.stage.database.read(read)


def _pace(label):
    """Running from the back, and hitting nothing, keeps a game short."""
    return "*" not in label, int(label.replace("bar", "25").partition("/")[0]), len(label)


def club(stage, *names, **kind):
    """People in a new group, whose admin is the first of them."""
    people = [stage.player(name, username=f"{name.lower()}_plays") for name in names]
    group = stage.world.group([people[0].person], **kind)
    return [player.at(group) for player in people]


async def challenged(ann, bob, **terms):
    card = (await ann.send("challenge", opponent=bob.person, **terms)).post
    await bob.press("Accept", card)
    return Rivals(ann, bob, card)


async def in_a_group(stage, **terms):
    """Ann has 3-1 to play from the opening position."""
    return await (await challenged(*club(stage, "Ann", "Bob"), **terms)).arrange()


def code_in(card):
    return card.text.partition("/join ")[2].split()[0]


async def invited(ann, bob, **terms):
    card = (await ann.send("invite", **terms)).post
    await bob.send("join", code=code_in(card))
    return Rivals(ann, bob, ann.board)


async def found(ann, bob, **terms):
    """Strangers, through the lobby."""
    for player in (ann, bob):
        await player.send("find", **terms)
    for player in (ann, bob):
        await player.press("Ready")
    return Rivals(ann, bob, ann.board)


async def in_private(stage, **terms):
    return await (await invited(stage.player("Ann"), stage.player("Bob"), **terms)).arrange()


async def finish_turn(player):
    """Plays the first move on offer until the turn is over, rolling first if need be."""
    if "Roll" in player.board.labels:
        await player.press("Roll", player.board)
    turn = (await player.stage.match(player.board)).turn
    while (await player.stage.match(player.board)).turn == turn:
        labels = player.board.labels
        await player.press(next(filter(is_move, labels), "Done"), player.board)


async def waits(stage, seconds):
    """Let the clocks start, then run. Returns the posts that were sent or edited."""
    return await stage.passes(3) + await stage.passes(seconds)


async def at_once(stage, *presses):
    """Queues each `(player, post, label)` before any is handled, and gives the core's answers."""
    for player, post, label in presses:
        player.world.press(player.person, post, post.button(label).data)
    answers = [(await stage.core.handled.get())[1].text for _press in presses]
    await stage.settle()
    return answers


async def noticed(stage, condition):
    """For news that reaches the bot as neither a command nor a press."""
    await stage.world.until(condition)
    await stage.settle()


@contextmanager
def held_up(stage, player):
    """The player's boards stay owed, as they do behind a long 429."""
    live = stage.core.services.live
    deliver = live.deliver

    def to_the_others(view, *urgency):
        if view.place.chat != player.chat.id:
            deliver(view, *urgency)

    with patch.object(live, "deliver", to_the_others):
        yield
