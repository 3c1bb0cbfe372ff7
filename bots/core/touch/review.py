"""A page that shows the coach's review of one game, in which decisions can be tried again."""

import asyncio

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
from bots.core.coach.review.pages import load_pages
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
from bots.core.touch.page import Page, farewell, send
from bots.core.touch.review_frames import ShownReview
from bots.core.wording.text import _, lines
from engine import choices
from engine.game import Game, Phase
from engine.review import Note
from engine.rules import follow, legal_steps
from storage.database import Transaction
from storage.model.imported import Stage
from storage.model.match import Match
from storage.queries.matches import StoredGame

_PROGRESS_SECONDS = 0.4


class ReviewPage(Page):
    def __init__(
        self, services: Services, socket: PageSocket, admitted: Admitted, route: Reviewed | Imported
    ) -> None:
        super().__init__(services, socket, admitted)
        self._route = route
        self._share_done = 0.0
        self._review: ShownReview | None = None
        self._is_shown = False

    async def _before_showing(self) -> None:
        if self._review is None:
            try:
                await self._have_reviewed()
                self._review = await self._services.database.read(self._load)
            except ConnectionError:
                raise
            except Exception as error:
                reason = refusal_for(error, self._services.metrics).reason
                self.end(farewell(reason, self.audience))

    async def _changes(self) -> Json:
        if self._review is None or self._is_shown:
            return {}
        self._is_shown = True
        return {"review": self._review.whole(self.audience) | {"look": self._look()}}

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
        games = [game for game in finished_games(tx, match) if game.number == route.number]
        if not games:
            raise Refusal(_("That game is not finished yet. Ask again when it is over."))
        return (match, games) if unreviewed(tx, match, games) else None

    def _load(self, tx: Transaction) -> ShownReview:
        seat = None
        if isinstance(route := self._route, Reviewed):
            review_id, index = tx.reviews.of_game(route.match_id, route.number) or 0, 0
        else:
            review_id, index = route.review_id, route.index
            if imported := tx.coach.imports.get(review_id):
                if imported.stage is Stage.TO_REVIEW:
                    raise Refusal(_("Its review is still to come."))
                seat = imported.seat.side
        pages = load_pages(tx, self.person, review_id, index, self._services.clock.now())
        if index >= len(pages.report.games) or not pages.game.notes:
            raise OldButton
        return ShownReview(pages, seat)

    async def _answer(self, order: Order) -> Json:
        fields = Fields(order.do)
        verb, frame, review = fields.text(), fields.number(), self._review
        if review is None:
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
