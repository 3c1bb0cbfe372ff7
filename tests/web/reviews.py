"""A game with one blunder, and its review on the touch board."""

from engine.position import Side
from engine.scoring import Cube, Score
from tests.support.boards import pos
from tests.support.results import finish
from tests.support.stage import on_roll
from tests.support.touch import Socket, link_of

# A hit with 13/9 wins the game. 6/3 6/5 throws it away.
SHOT = pos("13 6x4 5x2 4x2 3x2 2x2 1x2", "16 2x2 1x2")
BLUNDER, BEST = "6/3,6/5", "13/10,10/9"


async def blundered(site, session, player, **details):
    """A game of one bad play, which is then given up. Gives its link and its review's name."""
    await site.arrange(player.board, on_roll(SHOT, (3, 1), cube_in_play=False, **details))
    link = await link_of(player)
    page = await Socket.open(session, link)
    await page.order(f"move:{BLUNDER}")
    await page.order("done")
    await site.settle()
    menu = (await page.order("resign"))["menu"]
    await page.order(menu["choices"][-1]["do"])
    await page.until(lambda: page.shown["result"])
    await page.close()
    await site.settle()
    return link, next(order for order in page.offered if order.startswith("open:"))[5:]


async def opened(session, link, screen=None):
    page = await Socket.open(session, link, **{"match": screen} if screen else {})
    await page.until(lambda: page.last.keys() & {"review", "overview", "farewell"})
    return page


async def reply(page, order):
    await page.order(order)
    await page.until(lambda: page.last.keys() - {"answer"})
    return page.last


async def two_games(site, session, ann):
    """Ann loses a game by a blunder, and wins the next and the match. Gives her link."""
    await ann.send("play", level="easy", length=3)
    board = ann.board
    await site.arrange(board, on_roll(SHOT, (3, 1), score=Score(3, 2, 0), cube_in_play=False))
    page = await Socket.open(session, link := await link_of(ann))
    await page.order(f"move:{BLUNDER}")
    await page.order("done")
    await site.settle()
    await page.order((await page.order("resign"))["menu"]["choices"][0]["do"])
    await page.close()
    await finish(site, board, score=Score(3, 2, 0), cube=Cube(2, Side.WHITE))
    return link
