"""/review: of a game or a match played here, or of a file, worked out in the background."""

from collections.abc import Callable, Container, Sequence
from contextlib import ExitStack
from functools import partial

from bots.core.buttons import Fields
from bots.core.chat.arguments import Words, not_understood
from bots.core.chat.request import Request, existing
from bots.core.chat.router import Option, Router
from bots.core.chat.services import Services
from bots.core.coach.analysis.subjects import remember
from bots.core.coach.fairness import live_at, live_for
from bots.core.coach.library.files import games_in_file
from bots.core.coach.library.reading import Numbered
from bots.core.coach.review.findings import record_findings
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
from bots.core.ports import Command, OptionKind, Upload
from bots.core.refusals import OldButton
from bots.core.screens import Screen
from bots.core.wording.text import _, command
from engine.position import Position
from engine.review import Note, review_step, summarise
from storage.database import Transaction
from storage.model.match import Match
from storage.queries.matches import StoredGame

router = Router()

_FILE = Option("file", _("A match file (.mat, .xg or .sgf) to review instead"), OptionKind.FILE)
_REVIEWING = _("Reviewing…")

# Stores the reviewed games, and gives the id of the last review that it made.
Keep = Callable[[Transaction, tuple[ReviewedGame, ...]], int]


@router.command("review", _("Your mistakes in the last game, or in a match file"), _FILE, GAME)
async def review(request: Request) -> None:
    if isinstance(request.event, Command) and request.event.upload:
        await _review_file(request, request.event.upload)
    else:
        match, game = await latest_finished_game(request)
        is_numbered = Words(request.arguments).number() is not None
        await _review_own(request, match, game.number if is_numbered else _opening(match, game))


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
    match = await request.read(lambda tx: existing(tx, match_id))
    own_side(match, request.person)
    request.in_place = True
    await _review_own(request, match, number)


def _opening(match: Match, game: StoredGame) -> int:
    """The review at the end of a match opens on the whole of it."""
    is_last = match.finished and game.number == games_finished(match)
    return WHOLE if is_last and match.game.score.length else game.number


async def _review_file(request: Request, upload: Upload) -> None:
    services, person = request.services, request.person
    with ExitStack() as costly_job:
        costly_job.enter_context(request.costly_job("review"))
        white, black, games = await games_in_file(request, upload)
        index = _index_asked_for(request.arguments, games)
        live = await request.read(lambda tx: live_for(tx, person) | live_at(tx, request.place))

        def keep(tx: Transaction, reviewed: tuple[ReviewedGame, ...]) -> int:
            stored = Report(reviewed, white=white, black=black).to_json()
            return tx.reviews.add_for_file(person.id, stored, request.now)

        async def work(report: ShareDone) -> Screen:
            kept = await _review(services, games, keep, report, withheld=live)
            pages = await request.read(lambda tx: load_pages(tx, person, kept, index, request.now))
            return front_page(pages)

        Progress(request, _REVIEWING).carry_on(costly_job, work)


def _index_asked_for(caption: str, games: Numbered) -> int:
    """A number alone picks a game. Any other caption is a remark about the file."""
    words = Words(caption)
    number, numbers = words.number(), [number for number, _record in games]
    if number is None or words:
        return WHOLE if len(games) > 1 else 0
    if number not in numbers:
        raise not_understood(str(number), command("review", str(numbers[-1])))
    return numbers.index(number)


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
        return await play_page(services, pages, 0) if by_play else Page(front_page(pages))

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
        remember(
            request, (request.whisper if secret else request.reply)(page.screen), page.decision
        )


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
    def keep(tx: Transaction, reviewed: tuple[ReviewedGame, ...]) -> int:
        newest = existing(tx, match.id)  # A player may have had their data deleted meanwhile.
        for game in reviewed:
            stored = Report((game,), match.id).to_json()
            review_id = tx.reviews.add_for_game(match.id, game.number, stored)
            tx.reviews.put(review_id, stored)
            record_findings(tx, newest, game, services.clock.now())
        return review_id

    await _review(services, [(game.number, game.record) for game in games], keep, report)


async def _review(
    services: Services,
    games: Numbered,
    keep: Keep,
    report: ShareDone,
    withheld: Container[Position] = (),
) -> int:
    """Decisions in `withheld` positions go unjudged, or the totals would give their cost away."""
    pool = services.workers.background
    total, done, reviewed = sum(len(record.actions) for _number, record in games), 0, []
    for number, record in games:
        notes: list[Note] = []
        game = record.start
        for index, action in enumerate(record.actions):
            judged = game.position not in withheld
            note, game = await pool.run(partial(review_step, index, game, action))
            notes.append(note if judged else note.unjudged())
            done += 1
            report(done / total)
        reviewed.append(ReviewedGame.of(number, record, summarise(notes), notes))
    return await services.database.write(lambda tx: keep(tx, tuple(reviewed)))
