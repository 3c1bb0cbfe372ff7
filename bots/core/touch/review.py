"""A page that shows the coach's review of a match, or of a game whose plays can be tried again."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from bots.core.board.choice_names import choice_name, judgement
from bots.core.board.snapshot import Json, rich
from bots.core.board.snapshot_steps import step_tree
from bots.core.board.touch_routes import Imported, Reviewed
from bots.core.buttons import Fields, data
from bots.core.chat.failures import refusal_for
from bots.core.chat.request import existing
from bots.core.chat.services import Services
from bots.core.coach.analysis.decisions import Decision, explained
from bots.core.coach.fairness import live_for
from bots.core.coach.review.pages import WHOLE, Pages, load_pages
from bots.core.coach.review.retrying import judge_again
from bots.core.coach.review.reviews import review_and_keep, unreviewed
from bots.core.match.vocabulary import roll_name
from bots.core.play.finished_games import finished_games
from bots.core.ports import PageSocket
from bots.core.refusals import OldButton, Refusal
from bots.core.screens import Button
from bots.core.touch.admission import Admitted
from bots.core.touch.controls import worded
from bots.core.touch.look import look
from bots.core.touch.messages import Order
from bots.core.touch.page import farewell, send
from bots.core.touch.reading import ReadingPage
from bots.core.touch.review_frames import ShownReview
from bots.core.touch.review_overview import Overview
from bots.core.wording.text import _, lines
from engine import choices
from engine.game import Game, Phase
from engine.position import Side
from engine.review import Note
from engine.rules import follow, legal_steps
from storage.database import Transaction
from storage.db.connecting import StorageError
from storage.model.imported import Stage
from storage.model.match import Match
from storage.queries.matches import StoredGame

_PROGRESS_SECONDS = 0.4


class ReviewPage(ReadingPage):
    def __init__(
        self, services: Services, socket: PageSocket, admitted: Admitted, route: Reviewed | Imported
    ) -> None:
        super().__init__(services, socket, admitted)
        self._route = route
        self._share_done = 0.0
        self._review: ShownReview | Overview | None = None
        self._withheld: list[bool] = []
        self._is_worked_out = False

    async def _before_showing(self) -> None:
        if not self._is_worked_out:
            with self._ending_on_failure():
                await self._have_reviewed()
                self._is_worked_out = True

    async def _changes(self) -> Json:
        with self._ending_on_failure():
            if self._is_worked_out and (read := await self._services.database.read(self._read)):
                self._review, self._withheld, message = read
                return message
        return {}

    @contextmanager
    def _ending_on_failure(self) -> Iterator[None]:
        try:
            yield
        except (ConnectionError, StorageError):
            raise  # The page connects again.
        except Exception as error:
            self.end(farewell(refusal_for(error, self._services.metrics).reason, self.audience))

    def _look(self) -> Json:
        return look(self.person.preferences, self.audience, self._services.clock.reading_seconds)

    async def _have_reviewed(self) -> None:
        """The work outlasts the page, so a page that comes back may find it still in hand."""
        services = self._services
        while missing := await services.database.read(self._unreviewed):
            if services.job_limits.has_one(self.person, "review"):
                await self._show_progress()
                await asyncio.sleep(_PROGRESS_SECONDS)
                continue
            job = asyncio.ensure_future(services.tasks.see_through(self._work_out(*missing)))
            try:
                while not job.done():
                    await self._show_progress()
                    await asyncio.wait([job], timeout=_PROGRESS_SECONDS)
            finally:
                job.cancel()
            job.result()
            break

    async def _show_progress(self) -> None:
        text = _("Reviewing…").plain(self.audience)
        working = {"look": self._look(), "text": text, "share": self._share_done}
        await send(self._socket, {"working": working, "hasHome": self.admitted.has_home})

    async def _work_out(self, match: Match, games: list[StoredGame]) -> None:
        def note(share: float) -> None:
            self._share_done = share

        with self._services.job_limits.one_for(self.person, "review"):
            await review_and_keep(self._services, match, games, note)

    def _unreviewed(self, tx: Transaction) -> tuple[Match, list[StoredGame]] | None:
        if isinstance(route := self._route, Imported):
            return None
        match = existing(tx, route.match_id)
        missing = unreviewed(tx, match, _games_meant(tx, match, route.number))
        return (match, missing) if missing else None

    def _read(self, tx: Transaction) -> tuple[ShownReview | Overview, list[bool], Json] | None:
        """The review, which of its positions are withheld, and its message. None if it stands.

        The chat checks for fair play at each turn of a page. This page holds all its frames, so it
        is sent anew when the reader's contests reach one of its positions, or leave it.
        """
        if self._review:
            live = live_for(tx, self.person)
            if [position in live for position in self._review.positions] == self._withheld:
                return None
        pages, seat = self._load(tx)
        is_whole = pages.index == WHOLE
        review = Overview(pages, seat) if is_whole else ShownReview(pages, seat)
        shown = review.whole(self.audience) | {"look": self._look()}
        withheld = [position in pages.live for position in review.positions]
        return review, withheld, {"overview" if is_whole else "review": shown}

    def _load(self, tx: Transaction) -> tuple[Pages, Side | None]:
        """With the reader's side in an imported match. A match of one game opens on that game."""
        seat = None
        if isinstance(route := self._route, Reviewed):
            games = _games_meant(tx, existing(tx, route.match_id), route.number)
            review_id = tx.reviews.of_game(route.match_id, games[-1].number) or 0
            index = WHOLE if len(games) > 1 else 0
        else:
            review_id, index = route.review_id, route.index
            if imported := tx.coach.imports.get(review_id):
                if imported.stage is Stage.TO_REVIEW:
                    raise Refusal(_("Its review is still to come."))
                seat = imported.seat.side
        pages = load_pages(tx, self.person, review_id, index, self._services.clock.now())
        if not any(game.notes for game in pages.games):
            raise OldButton
        return replace(pages, index=0) if len(pages.report.games) == 1 else pages, seat

    async def _answer(self, order: Order) -> Json:
        fields = Fields(order.do)
        verb, frame, review = fields.text(), fields.number(), self._review
        if not isinstance(review, ShownReview):
            raise OldButton
        decision, note = review.decision(frame)
        # A game that has begun since the review was opened may have reached this position.
        live = await self._services.database.read(lambda tx: live_for(tx, self.person))
        if withheld := live.notice(decision.game.position):
            raise Refusal(withheld)
        if verb == "reason":
            return self._reply_later(self._reason(review, frame, decision, note))
        if verb == "retry" and note.is_decision:
            return {"retry": self._posed(decision.game) | {"frame": frame}}
        if verb == "try" and note.is_decision:
            return self._reply_later(self._verdict(frame, decision, _choice(decision.game, fields)))
        raise OldButton

    async def _reason(
        self, review: ShownReview, frame: int, decision: Decision, note: Note
    ) -> Json:
        with self._services.job_limits.one_for(self.person, "advice"):
            text = review.comment(await explained(self._services, decision), note)
        return {"reason": {"frame": frame, "text": rich(text, self.audience)}}

    def _posed(self, game: Game) -> Json:
        if game.dice:
            text = _("Find the best play for {dice}.", dice=roll_name(game.dice))
        else:
            text = _("Find the best cube action.")
        buttons = [
            Button(choice_name(game, each), data("try", each)) for each in _on_the_cube(game)
        ]
        return {
            "text": text.plain(self.audience),
            "tree": step_tree(game.turn) if game.dice else None,
            "choices": worded(buttons, self.audience),
        }

    async def _verdict(self, frame: int, then: Decision, choice: str) -> Json:
        services = self._services
        with services.job_limits.one_for(self.person, "hint"):
            now = await judge_again(services, await explained(services, then), choice)
        text = lines(judgement(then.game, choice, now.best, now.cost), now.reason)
        verdict = {"frame": frame, "text": rich(text, self.audience), "right": not now.is_mistake}
        return {"verdict": verdict}


def _games_meant(tx: Transaction, match: Match, number: int) -> list[StoredGame]:
    if number == WHOLE and not match.score.length:
        number = match.number
    if games := [game for game in finished_games(tx, match) if number in (WHOLE, game.number)]:
        return games
    raise Refusal(_("That game is not finished yet. Ask again when it is over."))


def _on_the_cube(game: Game) -> tuple[str, ...]:
    if game.phase is Phase.DOUBLED:
        return choices.PASS, *[choices.BEAVER] * game.may_beaver, choices.TAKE
    return (choices.DOUBLE, choices.NO_DOUBLE) if game.can_double else ()


def _choice(game: Game, fields: Fields) -> str:
    """Only a whole legal play, or a cube action that is open, reaches the evaluator."""
    if game.dice:
        rest, steps = follow(game.turn, fields.steps())
        if not legal_steps(rest):
            return choices.play_choice(game, steps)
    elif (choice := fields.text()) in _on_the_cube(game):
        return choice
    raise OldButton
