"""Remembers which decision a message shows, so that "why?" or a play can be typed under it."""

from collections.abc import Awaitable

from bots.core.chat.request import Request
from bots.core.chat.services import Services
from bots.core.coach.analysis.decisions import Decision
from storage.database import Transaction
from storage.model.person import Person
from storage.model.place import Place
from storage.queries.subjects import Subject


def remember(
    request: Request,
    sent: Awaitable[str | None],
    decision: Decision | None,
    *,
    takes_plays: bool = False,
) -> None:
    """`sent` gives the message's id. With no decision, the message has stopped showing one."""
    remember_for(request.services, request.person, request.place, sent, decision, takes_plays)


def remember_for(
    services: Services,
    person: Person,
    place: Place,
    sent: Awaitable[str | None],
    decision: Decision | None,
    takes_plays: bool = False,
) -> None:
    subject = Subject(decision.to_json(), takes_plays, services.clock.now()) if decision else None

    async def keep() -> None:
        def put(tx: Transaction) -> None:
            if message and tx.people.lock(person.id):
                tx.coach.subjects.put(person.id, place, message, subject)

        message = await sent
        await services.database.write(put)

    services.tasks.spawn(keep())
