"""/review: of a game or a match played here, or of a file, worked out in the background."""

from collections.abc import Sequence
from functools import partial

from bots.core.buttons import Fields
from bots.core.chat.arguments import Words
from bots.core.chat.request import Request, Toast, existing
from bots.core.chat.router import Option, Router
from bots.core.chat.services import Services
from bots.core.coach.analysis.subjects import remember
from bots.core.coach.library.giving_way import Priority, review_in_steps
from bots.core.coach.library.intake import take_in
from bots.core.coach.review.findings import keep_review
from bots.core.coach.review.front_page import front_page
from bots.core.coach.review.page_turning import show_page
from bots.core.coach.review.pages import WHOLE, Page, Pages, load_pages
from bots.core.coach.review.play_by_play import play_page
from bots.core.coach.review.progress import Progress, ShareDone
from bots.core.coach.review.report import Report, ReviewedGame
from bots.core.daily.secrecy import is_secret, require_privacy
from bots.core.match.seats import own_side
from bots.core.play.finished_games import (
    GAME,
    chosen_game,
    finished_games,
    games_finished,
    latest_finished_game,
)
from bots.core.ports import Command, OptionKind
from bots.core.refusals import OldButton
from bots.core.screens import Screen
from bots.core.wording.text import _
from engine.review import summarise
from storage.database import Transaction
from storage.model.match import Match
from storage.queries.matches import StoredGame

router = Router()

_FILE = Option(
    "file",
    _("A match file (.mat, .xg or .sgf), or a .zip of them, to review instead"),
    OptionKind.FILE,
)
_REVIEWING = _("Reviewing…")


@router.command("review", _("Your mistakes in the last game, or in a match file"), _FILE, GAME)
async def review(request: Request) -> Toast | None:
    if isinstance(request.event, Command) and request.event.upload:
        return await take_in(request, request.event.upload)
    match, game = await latest_finished_game(request)
    is_numbered = Words(request.arguments).number() is not None
    await _review_own(request, match, game.number if is_numbered else _opening(match, game))
    return None


@router.button("review")
async def review_from_board(request: Request, fields: Fields) -> None:
    match, game = await chosen_game(request, fields)
    await _review_own(request, match, _opening(match, game))


@router.button("plays")
async def review_play_by_play(request: Request, fields: Fields) -> None:
    match, game = await chosen_game(request, fields)
    await _review_own(request, match, game.number, by_play=True)


@router.button("whole")
async def review_whole_match(request: Request, fields: Fields) -> None:
    match, _game = await chosen_game(request, fields)
    await _review_own(request, match, WHOLE)


@router.button("game", harmless=True)
async def turn_to_game(request: Request, fields: Fields) -> None:
    match_id, number = fields.id(), fields.number()
    match = await request.read_match(match_id)
    own_side(match, request.person)
    request.in_place = True
    await _review_own(request, match, number)


def _opening(match: Match, game: StoredGame) -> int:
    """The review at the end of a match opens on the whole of it."""
    is_last = match.finished and game.number == games_finished(match)
    return WHOLE if is_last and match.game.score.length else game.number


async def _review_own(
    request: Request, match: Match, number: int, *, by_play: bool = False
) -> None:
    """Of the game with this number, or of the `WHOLE` match."""
    services, secret = request.services, is_secret(match, request.now)
    if secret:
        require_privacy(request)
    finished = await request.read(lambda tx: finished_games(tx, match))
    games = [game for game in finished if number in (WHOLE, game.number)]
    if not games:
        raise OldButton
    missing = await request.read(lambda tx: unreviewed(tx, match, games))

    def load(tx: Transaction) -> Pages:
        review_id = tx.reviews.of_game(match.id, games[-1].number) or 0
        index = WHOLE if len(games) > 1 else 0
        return load_pages(tx, request.person, review_id, index, request.now, request.place)

    async def first_page(pages: Pages) -> Page:
        if by_play:
            return await play_page(services, pages, 0)
        return Page(front_page(services, request.place, pages))

    async def work(report: ShareDone) -> Screen:
        await review_and_keep(services, match, missing, report)
        return (await first_page(await request.read(load))).screen

    if missing:
        Progress(request, _REVIEWING, personal=secret).start("review", work)
        return
    pages = await request.read(load)
    page = await first_page(pages)
    if request.in_place:
        show_page(request, pages, page)
    else:
        send = request.whisper if secret else request.reply
        remember(request, send(page.screen), page.decision)


def unreviewed(tx: Transaction, match: Match, games: list[StoredGame]) -> list[StoredGame]:
    """A review from version 0.1.0 lacks the note on each action, so it counts as missing."""
    stored = tx.reviews.of_match(match.id)
    return [
        game
        for game in games
        if game.number not in stored or not Report.from_json(stored[game.number]).games[0].notes
    ]


async def review_and_keep(
    services: Services, match: Match, games: Sequence[StoredGame], report: ShareDone
) -> None:
    total, done = sum(len(game.record.actions) for game in games), 0

    async def after_step(_share: float) -> None:
        nonlocal done
        done += 1
        report(done / total)

    def keep(reviewed: ReviewedGame, tx: Transaction) -> None:
        # The match is read again, since a player may have had their data deleted meanwhile.
        keep_review(tx, existing(tx, match.id), reviewed, services.clock.now())

    for game in games:
        notes = await review_in_steps(
            services.workers, Priority.AWAITED, game.record, (), after_step
        )
        reviewed = ReviewedGame.of(game.number, game.record, summarise(notes), notes)
        await services.database.write(partial(keep, reviewed))
