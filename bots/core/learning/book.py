"""Illustrated pages that are turned by buttons."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from bots.core.board.pictures import board_figure, plain_scene
from bots.core.buttons import command_button, page_button, paging
from bots.core.chat.arguments import Words
from bots.core.chat.keywords import spoken, words_of
from bots.core.chat.request import Request
from bots.core.learning.glossary import term_in, term_screen
from bots.core.match.newcomers import easy_game
from bots.core.match.vocabulary import COLOURS
from bots.core.ports import Tone
from bots.core.screens import Screen
from bots.core.wording.text import Audience, Text, _, bold, command, join, paragraphs
from engine.game import Game, Phase
from engine.position import OPENING, Play, Position, Side, Step
from engine.rules import Dice
from engine.typed import read_play
from engine.variants import Variant
from render.scenes import Arrows, BoardScene, Stroke


@dataclass(frozen=True, slots=True)
class Page:
    """`play` is White's, and has to be legal. `glowing` points are marked out.

    A `route` is drawn from point to point in place of a play. `topics` lists the words that open
    the page, and its Play button starts a game of `variant`, or else the reader's usual one.
    """

    title: Text
    body: Text
    game: Game = field(default_factory=Game)
    play: str = ""
    glowing: tuple[int, ...] = ()
    route: tuple[int, ...] = ()
    topics: Text | None = None
    variant: Variant | None = None

    @property
    def steps(self) -> Play:
        if self.play:
            return read_play(self.game.turn, self.play)
        return tuple(Step(source, target) for source, target in pairwise(self.route))


def situation(position: Position = OPENING, dice: Dice | None = None) -> Game:
    phase = Phase.TO_MOVE if dice else Phase.TO_ROLL
    return Game(position, phase=phase, dice=dice, cube_in_play=False)


def show_page(request: Request, name: str, pages: Sequence[Page]) -> None:
    """The command's argument is the page's number or one of its topics."""
    words = Words(request.arguments)
    topics = _topics(pages)
    number = min(max(words.number() or words.choice(topics) or 1, 1), len(pages))
    while words.choice({word: page for word, page in topics.items() if page == number}):
        pass  # A topic may be several words, as "bearing off" is.
    if words and (term := term_in(request.arguments)):
        request.show(term_screen(term))
        return
    words.finish(command(name, "2"))
    page = pages[number - 1]
    steps = page.steps

    def scene(audience: Audience) -> BoardScene:
        plain = plain_scene(page.game, Side.WHITE, COLOURS, request.person.preferences, audience)
        arrows = (Arrows(Side.WHITE, steps, Stroke.BEST, made=False),) if steps else ()
        return replace(plain, arrows=arrows, glowing=page.glowing, home_right=True)

    game = easy_game(request.person) + (f" {page.variant}" if page.variant else "")
    back, on = page_button("◀", f"{name} {number - 1}"), page_button("▶", f"{name} {number + 1}")
    back, on = paging(back, number > 1, on, number < len(pages))
    # All in one row: pages differ in height, so a second row could slide under the finger.
    row = [
        back,
        command_button(_("Learn"), "learn"),
        command_button(_("Play"), game, Tone.PRIMARY),
        on,
    ]
    text = paragraphs(join(" · ", (bold(page.title), f"{number}/{len(pages)}")), page.body)
    request.show(Screen(text, [row], board_figure(scene, page.game, Side.WHITE)))


def _topics(pages: Sequence[Page]) -> dict[str, int]:
    """People mix languages, so the words of all of them count. A word opens its first page."""
    numbers: dict[str, int] = {}
    for number, page in enumerate(pages, 1):
        for word in words_of(" ".join(spoken(page.topics))) if page.topics else ():
            numbers.setdefault(word, number)
    return numbers
