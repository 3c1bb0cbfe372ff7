"""The home screen: a person's games and last matches, and the ways to start something."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bots.core.board.snapshot import Json
from bots.core.board.touch_routes import Reviewed
from bots.core.buttons import Fields, data
from bots.core.chat.services import Services
from bots.core.coach.puzzles.solving import new_puzzle
from bots.core.daily.game import TERMS, knows_the_terms, open_daily
from bots.core.learning.course import open_course
from bots.core.match.daily_calendar import day_of
from bots.core.match.doors import apply_action
from bots.core.match.giving_up import Abandon
from bots.core.play.game_lookup import summary
from bots.core.play.resuming import private_place
from bots.core.play.starting import cost_of_leaving, start_against_computer
from bots.core.ports import PageSocket, Tone
from bots.core.refusals import OldButton, Refusal
from bots.core.screens import Button
from bots.core.touch.admission import Admitted
from bots.core.touch.controls import menu
from bots.core.touch.home_lists import home_lists
from bots.core.touch.look import look
from bots.core.touch.messages import Order
from bots.core.touch.reading import ReadingPage
from bots.core.wording.text import _, lines
from engine.levels import Level
from engine.position import Side
from engine.scoring import MAX_LENGTH
from storage.database import Transaction
from storage.model.match import Kind, Match
from storage.model.person import Person
from storage.queries.views import Seating

# Starts something for a person who has been locked, and says what the page is to do next.
_Start = Callable[[Transaction, Person, list[Seating]], Json]


class HomePage(ReadingPage):
    def __init__(self, services: Services, socket: PageSocket, admitted: Admitted) -> None:
        super().__init__(services, socket, admitted)
        self._shown: Json = {}

    async def _changes(self) -> Json:
        clock = self._services.clock

        def read(tx: Transaction) -> Json:
            self.person = tx.people.get(self.person.id) or self.person
            lists = home_lists(tx, self.person, clock.now(), self.audience)
            return lists | {
                "look": look(self.person.preferences, self.audience, clock.reading_seconds)
            }

        before, self._shown = self._shown, await self._services.database.read(read)
        return {} if self._shown == before else {"home": self._shown}

    async def _answer(self, order: Order) -> Json:
        fields = Fields(order.do)
        match fields.text():
            case "play":
                level, length = fields.choice(Level), fields.number(below=MAX_LENGTH + 1)
                given_up = (fields.id(), fields.number()) if fields.more else None
                work = self._play(level, length, given_up)
            case "daily":
                work = self._start(partial(self._daily, has_read=fields.more))
            case "course":
                work = self._course()
            case "puzzle":
                work = self._puzzle()
            case _:
                raise OldButton
        return self._reply_later(work)

    async def _seatings(self) -> list[Seating]:
        """A game that starts here has a board in the private chat too, where that can be opened."""
        with suppress(Refusal):
            return [Seating(await private_place(self._services, self.person), Side.WHITE)]
        return []

    async def _start(self, start: _Start) -> Json:
        seatings = await self._seatings()

        def work(tx: Transaction) -> Json:
            if person := tx.people.lock(self.person.id).get(self.person.id):
                return start(tx, person, seatings)
            raise OldButton

        return await self._services.database.write(work)

    async def _play(self, level: Level, length: int, given_up: tuple[int, int] | None) -> Json:
        """`given_up` is the id and the turn of a game that the person has agreed to resign."""
        services = self._services

        def start(tx: Transaction, person: Person, seatings: list[Seating]) -> Json:
            here = tx.matches.unfinished(person.id, seatings[0].place if seatings else None)
            earlier = next((match for match in here if match.kind is Kind.COMPUTER), None)
            if earlier and (earlier.id, earlier.turn) != given_up:
                return {"menu": self._resume_or_not(earlier, data("play", level, length))}
            if earlier:
                apply_action(services.writer, tx, earlier, person, Abandon())
            return _opening(start_against_computer(services, tx, person, level, length, *seatings))

        if given_up is None:
            return await self._start(start)
        async with services.writer.locks[given_up[0]]:
            return await self._start(start)

    def _resume_or_not(self, match: Match, wish: str) -> Json:
        text = lines(
            _("You have an unfinished game here: {game}", game=summary(match, self.person)),
            cost_of_leaving(match),
        )
        resume = Button(_("Resume"), data("open", match.id), tone=Tone.PRIMARY)
        anew = Button(_("New game"), data(wish, match.id, match.turn))
        return menu(text, [resume, anew], self.audience)

    def _daily(
        self, tx: Transaction, person: Person, seatings: list[Seating], *, has_read: bool
    ) -> Json:
        today = day_of(self._services.clock.now())
        if has_read or tx.daily.get(person.id, today) or knows_the_terms(tx, person, today):
            match = open_daily(self._services, tx, person, *seatings)
            # Its board would lead on to the practice game that followed it.
            is_left = match.ending.rematch_id
            return {"open": str(Reviewed(match.id, match.number))} if is_left else _opening(match)
        begin = Button(_("Play today’s game"), data("daily", "read"), tone=Tone.PRIMARY)
        return {"menu": menu(TERMS, [begin], self.audience)}

    async def _course(self) -> Json:
        opening = partial(open_course, self._services, person=self.person)
        return _opening(await self._services.database.write(opening))

    async def _puzzle(self) -> Json:
        return _opening(await new_puzzle(self._services, self.person))


def _opening(match: Match) -> Json:
    return {"open": str(match.id)}
