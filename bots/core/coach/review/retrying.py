"""Trying a position again: the verdict on the first decision, and the way back to the review."""

from dataclasses import replace
from functools import partial

from bots.core.board.choice_names import choice_name, judgement
from bots.core.board.compose import group_audience
from bots.core.board.position_buttons import details_button
from bots.core.buttons import Fields, close_button
from bots.core.chat.request import Request
from bots.core.chat.router import Router
from bots.core.chat.services import Services
from bots.core.coach.analysis.decisions import Decision, explained, judge
from bots.core.coach.analysis.practice import start_practice
from bots.core.coach.analysis.subjects import remember_for
from bots.core.coach.fairness import live_at, live_for
from bots.core.coach.review.page_turning import pressed_pages
from bots.core.coach.review.pages import Pages, load_pages
from bots.core.delivery.posts import audience_for
from bots.core.ports import Address, Tone
from bots.core.refusals import OldButton
from bots.core.screens import Row, Screen
from bots.core.wording.text import Audience, Text, _, lines
from engine.actions import Resign
from engine.choices import choice_of, is_same
from engine.review import Note
from engine.rules import forced_play
from storage.database import Transaction
from storage.model.match import Match
from storage.model.person import Person
from storage.queries.views import View

router = Router()


@router.button("again")
async def try_decision(request: Request, fields: Fields) -> None:
    pages = await pressed_pages(request, fields)
    await _try(request, pages, pages.note(fields.number()))


@router.button("retry")
async def try_mistake(request: Request, fields: Fields) -> None:
    """The button of version 0.2.0, which names a page where the newer one names an action."""
    pages = await pressed_pages(request, fields)
    await _try(request, pages, pages.mistake(fields.number()))


async def _try(request: Request, pages: Pages, note: Note) -> None:
    secret_day = pages.match.day if pages.secret and pages.match else ""
    origin = pages.review_id, pages.index, note.index
    await start_practice(request, pages.decision(note).game, secret_day, origin)


@router.on_save
def judge_first_decision(services: Services, tx: Transaction, before: Match, after: Match) -> None:
    is_first = after.number == 1 and not before.log and after.log
    if after.tried_from is None or not is_first or isinstance(after.log[0], Resign):
        return
    if after.start.dice and forced_play(after.start.turn) is not None:
        return
    person, views = after.white, tx.views.of_match(after.id)
    if person and views:
        tx.afterwards(
            lambda: services.tasks.spawn(_give_verdict(services, after, person, views[0]))
        )


async def _give_verdict(services: Services, match: Match, person: Person, view: View) -> None:
    game, choice, place = match.start, choice_of(match.log[0]), view.place
    platform = services.platforms[place.platform]

    def read(tx: Transaction) -> tuple[bool, Pages | None, Audience]:
        is_fair = game.position not in live_for(tx, person) | live_at(tx, place)
        if place.one_reader or view.only_for:
            audience = audience_for(platform, place, person.language)
        else:
            audience = group_audience(tx, platform, place)
        return is_fair, _review_of(tx, match, person, services.clock.now()), audience

    is_fair, pages, audience = await services.database.read(read)
    if not is_fair:
        return
    then: Decision | None = None
    way_back: Row = []
    if pages and match.tried_from:
        note = pages.note(match.tried_from[2])
        then = await explained(services, replace(pages.decision(note), game=game))
        way_back = _way_back(pages, note)
        tried = await judge_again(services, then, choice)
    else:
        tried = await services.workers.hints.run(partial(judge, game, choice))
    play_on = None if match.finished else _("You can play on at the board.")
    verdict = judgement(game, choice, tried.best, tried.cost)
    text = lines(verdict, _in_the_game(then), tried.reason, play_on)
    screen = Screen(text, [way_back, [details_button(game, choice), close_button(person)]])
    address = Address(place, only_for=view.only_for, reply_to=view.message)
    sent = services.posts.send(address, screen, audience)
    remember_for(services, person, place, sent, then if then and not tried.cost else tried)


async def judge_again(services: Services, then: Decision, choice: str) -> Decision:
    """Where the review has already judged the choice, a new search could only contradict it."""
    if is_same(then.game, choice, then.best):
        return replace(then, chosen=choice, cost=0.0)
    if is_same(then.game, choice, then.chosen):
        return then
    return await services.workers.hints.run(partial(judge, then.game, choice))


def _review_of(tx: Transaction, match: Match, person: Person, now: float) -> Pages | None:
    """None for a position that came from an analysis, or whose review has since been deleted."""
    if not match.tried_from:
        return None
    review_id, index, _action = match.tried_from
    try:
        return load_pages(tx, person, review_id, index, now)
    except OldButton:
        return None


def _in_the_game(then: Decision | None) -> Text | None:
    if then is None:
        return None
    return _("In the game: {choice}", choice=choice_name(then.game, then.chosen))


def _way_back(pages: Pages, note: Note) -> Row:
    indexes = [each.index for each in pages.mistakes]
    page = indexes.index(note.index) + 1 if note.index in indexes else 0
    buttons = [pages.button(_("Back to the review"), pages.index, page, Tone.PRIMARY)]
    if 0 < page < len(indexes):
        buttons.append(pages.button(_("Next mistake ▶"), pages.index, page + 1))
    return buttons
