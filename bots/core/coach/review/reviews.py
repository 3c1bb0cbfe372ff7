"""/review: of a game or a match played here, or of a file, worked out behind everyone's moves."""

from collections.abc import Callable, Collection, Sequence
from contextlib import ExitStack
from functools import partial

from bots.core.buttons import Fields
from bots.core.chat.arguments import Words, not_understood
from bots.core.chat.request import Request, existing
from bots.core.chat.router import Option, Router
from bots.core.chat.services import Services
from bots.core.coach.fairness import live_at, live_for
from bots.core.coach.library.files import games_in_file
from bots.core.coach.library.reading import Numbered
from bots.core.coach.review.findings import record_findings
from bots.core.coach.review.pages import WHOLE, Pages, load_pages
from bots.core.coach.review.play_by_play import play_screen
from bots.core.coach.review.progress import Progress, ShareDone
from bots.core.coach.review.report import Report, ReviewedGame
from bots.core.daily.secrecy import is_secret, require_privacy
from bots.core.play.finished_games import GAME, chosen_game, finished_games, latest_finished_game
from bots.core.ports import Command, OptionKind, Upload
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
        await _review_own(request, match, [game], _summary)


@router.button("review")
async def review_from_board(request: Request, fields: Fields) -> None:
    match, game = await chosen_game(request, fields)
    await _review_own(request, match, [game], _summary)


@router.button("plays")
async def review_play_by_play(request: Request, fields: Fields) -> None:
    match, game = await chosen_game(request, fields)
    await _review_own(request, match, [game], partial(play_screen, number=0))


@router.button("whole")
async def review_whole_match(request: Request, fields: Fields) -> None:
    match, _game = await chosen_game(request, fields)
    games = await request.read(lambda tx: finished_games(tx, match))
    await _review_own(request, match, games, _summary, WHOLE if len(games) > 1 else 0)


def _summary(pages: Pages) -> Screen:
    return pages.screen(0)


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
            return _summary(pages)

        Progress(request, _REVIEWING).carry_on(costly_job, work)


def _index_asked_for(caption: str, games: Numbered) -> int:
    """A number alone picks a game. Any other caption is a remark about the file."""
    words = Words(caption)
    number, numbers = words.number(), [number for number, _record in games]
    if number is None or words:
        return 0
    if number not in numbers:
        raise not_understood(str(number), command("review", str(numbers[-1])))
    return numbers.index(number)


async def _review_own(
    request: Request,
    match: Match,
    games: list[StoredGame],
    first_page: Callable[[Pages], Screen],
    index: int = 0,
) -> None:
    secret = is_secret(match, request.now)
    if secret:
        require_privacy(request)
    missing = await request.read(lambda tx: _unreviewed(tx, match, games))

    def screen(tx: Transaction) -> Screen:
        review_id = tx.reviews.of_game(match.id, games[-1].number) or 0
        return first_page(
            load_pages(tx, request.person, review_id, index, request.now, request.place)
        )

    async def work(report: ShareDone) -> Screen:
        await review_and_keep(request.services, match, missing, report)
        return await request.read(screen)

    if missing:
        Progress(request, _REVIEWING, personal=secret).start("review", work)
    else:
        (request.whisper if secret else request.reply)(await request.read(screen))


def _unreviewed(tx: Transaction, match: Match, games: list[StoredGame]) -> list[StoredGame]:
    """A review that lacks the note on each action is made again."""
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
    withheld: Collection[Position] = (),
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
