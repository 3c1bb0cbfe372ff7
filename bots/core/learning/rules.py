"""/rules: how to play, in a few pictures."""

from dataclasses import replace

from bots.core.buttons import Fields
from bots.core.chat.request import Request, Toast
from bots.core.chat.router import Option, Router
from bots.core.learning.book import Page, show_page, situation
from bots.core.match.vocabulary import VARIANTS
from bots.core.wording.text import _
from engine.game import Game, Phase
from engine.position import BAR, Position, Side
from engine.scoring import Score
from engine.variants import Rules, Variant

router = Router()

_TOPIC = Option("topic", _("Such as cube, tavla or nackgammon"))

PAGES = (
    Page(
        _("The board"),
        _(
            "You are White. Your 15 checkers travel from point 24 round to point 1, and Black’s "
            "go the opposite way.\n\nPoints 1 to 6, marked here, are your home. Bring all your "
            "checkers home, then take them off the board. Whoever does that first wins."
        ),
        situation(),
        glowing=(1, 2, 3, 4, 5, 6),
        route=(24, 14, 11, 3),
        topics=_("board, home, setup, standard"),
    ),
    Page(
        _("Moving"),
        _(
            "Each die is a move of that many points, for two checkers or for one checker twice. "
            "Here 5-2 is played 13/8 24/22. Equal dice are played four times.\n\nYou cannot land "
            "on a point that holds two or more enemy checkers. You must play both dice if you "
            "can, and the larger if only one fits. To start, each side throws one die, and the "
            "higher plays both."
        ),
        situation(dice=(5, 2)),
        "13/8 24/22",
        topics=_("move, moves, moving, dice, roll, doubles"),
    ),
    Page(
        _("Hitting and the bar"),
        _(
            "A checker alone on a point is a blot. Land on it and it is hit: it goes to the bar "
            "in the middle, and starts again.\n\nWith a checker on the bar you must enter it "
            "before you move any other: a 1 enters on point 24, a 6 on point 19. If those points "
            "are blocked, your turn passes. Here White enters with the 3 and hits with the 6."
        ),
        situation(
            Position.of({BAR: 1, 24: 1, 13: 5, 8: 3, 6: 5}, {24: 1, 18: 1, 13: 5, 8: 3, 6: 5}),
            (6, 3),
        ),
        "bar/22 13/7",
        topics=_("hit, hitting, bar, blot, entering"),
    ),
    Page(
        _("Bearing off"),
        _(
            "Once all your checkers are home, each die takes one off the point of that number, or "
            "moves one within your home.\n\nA die higher than your highest point takes a checker "
            "off that point: here the 6 bears off from 5. If you are hit meanwhile, that checker "
            "must come home again before you go on."
        ),
        situation(Position.of({5: 2, 4: 3, 3: 3, 2: 2, 1: 2}, {6: 4, 5: 4, 4: 3, 3: 2}), (6, 3)),
        "5/off 3/off",
        topics=_("bear, bearing, off, bearoff"),
    ),
    Page(
        _("Scoring"),
        _(
            "A game is worth 1 point.\n\nIf the loser has borne off nothing, it is a gammon, "
            "worth 2. If the loser also still has a checker on the bar or in the winner’s home, "
            "it is a backgammon, worth 3. Here White is about to score a gammon."
        ),
        situation(Position.of({2: 1, 1: 1}, {13: 2, 8: 2, 6: 5, 5: 3, 4: 3}), (4, 2)),
        "2/off 1/off",
        topics=_("score, scoring, gammon, gammons"),
    ),
    Page(
        _("The cube and matches"),
        _(
            "Before you roll you may offer to double the stake. Your opponent either passes, and "
            "loses the stake as it was, or takes the cube, and alone may double next. Here "
            "White offers it. Until then it shows 64 and counts as 1.\n\nA match goes on until "
            "someone reaches its length. When a player first comes within one point of it, the "
            "next game has no doubling: that is the Crawford game."
        ),
        replace(
            Game(Position.of({6: 5, 5: 4, 4: 3, 3: 2, 2: 1}, {8: 2, 6: 4, 5: 4, 4: 3, 3: 2})),
            on_roll=Side.WHITE,
            phase=Phase.DOUBLED,
            score=Score(5, 1, 2),
        ),
        topics=_("cube, double, doubling, take, pass, match, matches, Crawford"),
    ),
    Page(
        VARIANTS[Variant.TAVLA],
        _(
            "The game as it is played in Turkey. There is no cube. A gammon counts 2, and so does "
            "a backgammon. A match is to 5 unless you name a length.\n\nWhoever wins the opening "
            "roll rolls again, so a game can open with equal dice, as here. After that, the winner "
            "of a game starts the next. You may hit in your home and move on, which some tables "
            "forbid."
        ),
        replace(situation(dice=(6, 6)), rules=Rules(Variant.TAVLA)),
        "24/18(2) 13/7(2)",
        topics=VARIANTS[Variant.TAVLA],
        variant=Variant.TAVLA,
    ),
    Page(
        VARIANTS[Variant.NACKGAMMON],
        _(
            "Only the start is different. Each side has two more checkers at the back, on its "
            "point 23, and one fewer on 13 and on 6.\n\nWith four checkers to bring round, games "
            "are longer and fewer of them are plain races."
        ),
        situation(Rules(Variant.NACKGAMMON).opening),
        glowing=(23,),
        topics=VARIANTS[Variant.NACKGAMMON],
        variant=Variant.NACKGAMMON,
    ),
    Page(
        _("The Jacoby rule and beavers"),
        _(
            "Games that start here have neither, but a position or a file that you bring may. "
            "They never apply in a match.\n\n<b>Jacoby rule:</b> a gammon counts only once a "
            "double has been taken. So White doubles here, instead of playing on for one.\n\n"
            "<b>Beaver:</b> whoever is doubled may at once double again and keep the cube."
        ),
        Game(
            Position.of({13: 2, 7: 3, 6: 2, 5: 2, 4: 2, 3: 2, 2: 2}, {BAR: 2, 13: 5, 8: 3, 6: 5}),
            phase=Phase.DOUBLED,
            rules=Rules(jacoby=True),
        ),
        topics=_("Jacoby, beaver, beavers, raccoon, money"),
    ),
)


@router.command("rules", _("How to play"), _TOPIC)
async def rules(request: Request) -> None:
    show_page(request, "rules", PAGES)


@router.button("end", harmless=True)
async def past_the_end(request: Request, fields: Fields) -> Toast:
    """For the dot that `buttons.paging` puts where there is no page to turn to."""
    return Toast(_("There are no more pages that way."), routine=True)
