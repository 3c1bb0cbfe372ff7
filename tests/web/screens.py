"""A tape of every kind of screen that the page has, in each language."""

import json
from dataclasses import replace
from random import Random

from bots.core.buttons import steps_field
from bots.core.match.course.syllabus import SPOTS
from bots.core.match.course.trying import at_level
from bots.core.touch.stuck import why_stuck
from bots.core.wording.catalogue import languages
from bots.core.wording.text import Audience, _
from engine.choices import steps_of
from engine.position import OPENING, Side
from engine.rules import Turn
from engine.scoring import Score
from tests.support.boards import pos
from tests.support.results import play_daily
from tests.support.rivals import DAY, LAST_CHECKER, invited, waits
from tests.support.stage import match_id, on_roll
from tests.support.touch import Socket, home_link
from tests.web.reviews import BLUNDER, opened, reply, two_games
from tests.web.tapes import Recorder, asking_tape, game_tape, review_tape, reviewed

# Its 24-point has the longest reason for not moving.
STUCK = Turn.of(pos("24 14 1x13", "6x5 12x5 16x5"), (6, 5))


async def first_game(site, visit):
    """A newcomer's, with its tips. Playing at random brings hits, blocked rolls and doubles."""
    ann, rng = site.player("Ann"), Random(1)
    await ann.send("play", level="medium", length=7)
    page, recorder = await visit(ann), Recorder(site, match_id(ann.board))
    while not (match := await recorder.note()).game.result:
        await page.until(lambda: page.shown["turn"] == match.turn)
        await page.order(page.next_order(rng))
    return recorder.states


async def fast_match(site, visit):
    """Between long names: talk, a double, an offer to resign that is declined, and two results."""
    ann, bob = site.player("Bartholomew Featherstonehaugh"), site.player("آرش کمانگیر")
    rivals = await invited(ann, bob, length=11, pace="fast", rules="nackgammon")
    recorder = Recorder(site, rivals.id)
    await rivals.arrange(dice=None, score=Score(11, 8, 7))
    pages = await visit(ann), await visit(bob)
    number = (await recorder.note()).number
    for side, order in (
        (0, "say:moment"),
        (1, "say:luck"),
        (0, "double"),
        (1, "take"),
        (1, f"yield:{number}:black:2:1"),
        (0, "refuse"),
    ):
        turn = (await recorder.note()).turn
        await pages[side].until(lambda: pages[side].shown["turn"] == turn)  # noqa: B023
        assert (await pages[side].order(order))["answer"], order
    for position, score in (
        (LAST_CHECKER, Score(11, 9, 7)),
        (OPENING, Score(11, 10, 7, crawford=True)),
    ):
        await recorder.note()
        await rivals.arrange(position, score=score)
    await recorder.note()
    await rivals.arrange(LAST_CHECKER, score=Score(11, 10, 7))
    await recorder.note()
    return recorder.states


async def answered_levels(site, page, course, stride):
    """With their verdicts and the ways on. The last level is always among them."""
    recorder = Recorder(site, course.id)
    for spot in [each for each in SPOTS.values() if each.level.solution][::-stride]:
        await page.order(f"level:{spot.key}")
        steps = steps_field(steps_of(spot.level.game, spot.level.solution))
        await page.order(f"move:{steps}" if steps else spot.level.solution)
        await page.until(lambda: "Right" in "".join(page.shown["lead"]))
        await recorder.note()
    return recorder.states


async def other_matches(site, visit, level_stride):
    eve, states = site.player("Eve"), {}
    states["daily result"] = [await site.match(await play_daily(eve, 9))]
    await eve.send("puzzle")
    page, puzzle = await visit(eve), Recorder(site, match_id(eve.board))
    await puzzle.note()
    await page.order("giveup")
    await page.until(lambda: "puzzle" in page.offered)
    await puzzle.note()
    states["puzzle"] = puzzle.states
    await eve.send("learn")
    course = await site.match(eve.board)
    states["course"] = [
        at_level(replace(course, turn=turn), spot) for turn, spot in enumerate(SPOTS.values())
    ]
    states["answered levels"] = await answered_levels(site, await visit(eve), course, level_stride)
    await eve.send("play", length=5)
    await site.arrange(eve.board, on_roll(OPENING, (4, 4), score=Score(5)))
    states["to move"] = [await site.match(eve.board)]
    await (await invited(eve, site.player("Bob"), pace="slow")).arrange()
    slow = await (await invited(eve, site.player("Cem"), pace="slow")).arrange(side=Side.BLACK)
    states["another game waits"] = [await slow.match()]
    await waits(site, 4 * DAY)
    states["out of time"] = [await slow.match()]
    return states


async def pages_of(site, session, player, link, language):
    """The screens whose words only an open socket is given."""

    def heard(page):
        return [json.loads(text) for text in page.heard]

    await player.prefer(language=language)
    home = await Socket.open(session, link)
    lists = heard(home)
    tapes = {"home": lists, "looking for a puzzle": [*lists, "puzzle"]}
    tapes["home offline"] = [*lists, None]
    for order in ("daily", "play:easy:1"):
        tapes[f"home {order}"] = [*lists, await reply(home, order)]
    whole = await opened(session, link, lists[0]["home"]["history"][0]["do"].split(":")[1])
    working = {"look": lists[0]["home"]["look"], "text": _("Reviewing…").plain(Audience(language))}
    tapes["reviewing"] = [{"working": working | {"share": 0.4}, "hasHome": True}]
    tapes["whole match"] = [whole.last | {"hasHome": True}]
    game = await opened(session, link, whole.last["overview"]["worst"][0]["do"].split(":")[1])
    review = heard(game)
    tapes["other games"] = [*review, "choose:game"]
    tapes["try again"] = [*review, "go:first", await reply(game, "retry:1"), ["6", "3"]]
    tapes["verdict"] = [*tapes["try again"], ["6", "5"], await reply(game, f"try:1:{BLUNDER}")]
    refused = await Socket.open(session, link, match="1", language=language)
    too_old = await Socket.open(session, link, key="", too_old=True, language=language)
    tapes |= {"no entry": [*lists, refused.last], "too old": [too_old.last]}
    for page in (home, whole, game):
        await page.close()
    return tapes


async def every_screen(site, session, visit, level_stride):
    """The tapes, by name and language. One level of the course in `level_stride` is answered."""
    alone, together = await first_game(site, visit), await fast_match(site, visit)
    states = {"first game": alone, "fast match": together} | await other_matches(
        site, visit, level_stride
    )
    pages, [moving] = await reviewed(site, alone[-1]), states["to move"]
    dee = site.player("Dee")
    await two_games(site, session, dee)
    await dee.send("play")
    link = await home_link(dee)
    tapes = {}
    for audience in map(Audience, languages()):
        named = {name: await game_tape(site, each, audience) for name, each in states.items()}
        stuck = {"notice": why_stuck(STUCK, 24).plain(audience)}
        named |= {
            "to move": [*named["to move"], ["24"], ["20"], stuck],
            "offline": [*named["to move"], ["24", "20"], None],
            "hint": await asking_tape(site, moving, audience, "hint"),
            "resign": await asking_tape(site, moving, audience, "resign"),
            "offer to resign": await asking_tape(site, together[0], audience, "resign"),
            "talk": await asking_tape(site, together[0], audience, "talk"),
            "stages": await asking_tape(site, states["course"][0], audience, "stages"),
            "review": review_tape(pages, audience),
            **await pages_of(site, session, dee, link, audience.language),
        }
        tapes |= {(name, audience.language): tape for name, tape in named.items()}
    return tapes
