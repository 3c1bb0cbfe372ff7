"""/forget: deleting everything about a person, and nothing about their opponents."""

from bots.core.buttons import Fields, close_button, data
from bots.core.challenges.offers import close_all
from bots.core.chat.arguments import Words
from bots.core.chat.request import Request
from bots.core.chat.router import Router
from bots.core.daily.secrecy import trace_of
from bots.core.match.daily_calendar import closes_at, day_of
from bots.core.match.kinds import kind_of
from bots.core.match.turns import concede
from bots.core.ports import Tone
from bots.core.screens import Button, Screen
from bots.core.wording.text import _, command, lines
from storage.database import Transaction

router = Router()

_REDELIVERY_SECONDS = 3600


@router.command("forget", _("Delete everything stored about you"))
async def forget(request: Request) -> None:
    Words(request.arguments).finish(command("forget"))
    question = _(
        "<b>Delete everything about you?</b> Your settings, games, record and rating go for good, "
        "and games that you are playing against people are conceded. Your opponents keep their "
        "results, without your name."
    )
    withdrawn = _("You are withdrawn from any tournament that you are in.")
    banned = request.services.bans.covers(request.person.platform, request.person.account)
    ban = _("Your ban stays in force.") if banned else None
    delete = Button(_("Delete my data"), data("forget", request.person.id), tone=Tone.DANGER)
    keep = close_button(request.person, _("Keep it"))
    request.whisper(Screen(lines(question, withdrawn, ban), [[delete, keep]]))


@router.button("forget")
async def confirm(request: Request, fields: Fields) -> None:
    request.require_own(fields.id())
    while await request.services.database.write(
        lambda tx: tx.coach.imports.remove_some(request.person.id)
    ):
        pass
    await request.write(lambda tx: _erase(request, tx))
    request.show_instead(Screen(_("Your data has been deleted. Thank you for playing.")))


def _erase(request: Request, tx: Transaction) -> None:
    person, today = request.person, day_of(request.now)
    tx.people.lock(person.id)
    for handler in request.forget_handlers:
        handler(request, tx)
    _leave_games(request, tx)
    close_all(request.services, tx, person, request.event.sender.username)
    if tx.daily.get(person.id, today):
        tx.housekeeping.mark(trace_of(tx, person, today), closes_at(today))
    tx.matches.erase_traces(person.id)
    tx.people.delete(person.id)
    request.services.database.leave_no_trace()
    # The press's mark was deleted with the person. Without one, a redelivery would add them again.
    tx.housekeeping.mark(request.digest, request.now + _REDELIVERY_SECONDS)


def _leave_games(request: Request, tx: Transaction) -> None:
    person, services = request.person, request.services
    for match in tx.matches.unfinished(person.id):
        side = match.sides_of(person.id)[0]
        if kind_of(match).two_people:
            services.writer.save(tx, match, concede(match, side))
        for view in tx.views.of_match(match.id):
            if not kind_of(match).two_people or view.side is side:
                services.boards.retire(tx, view)
