"""Which name in their files is a person's own. It is asked once, and remembered."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from bots.core.buttons import Fields, data
from bots.core.chat.request import Request, Toast
from bots.core.chat.router import Router
from bots.core.coach.library.remarks import name_in
from bots.core.coach.library.working import CARD, seat_by_name, start_work
from bots.core.refusals import OldButton
from bots.core.screens import Button, Row, in_rows
from bots.core.wording.text import Text, _
from engine.position import Side
from storage.database import Transaction
from storage.model.imported import Imported, Seat

router = Router()

WHO_ARE_YOU = _("<b>Which player are you?</b> I will remember, and count your side in {/stats}.")
NEITHER = _("None of them")
_NAMES_OFFERED = 4


def name_question(tx: Transaction, person_id: int) -> Text:
    if tx.coach.libraries.names(person_id):
        return _("If you also play under one of the names below, press it.")
    return WHO_ARE_YOU


def i_am(match: Imported, side: Side) -> Text:
    return _("I am {name}", name=name_in(match.facts, side))


def name_rows(batch_id: int, matches: Iterable[Imported]) -> list[Row]:
    """The commonest names of the matches whose player is not known. Empty if there are none."""
    counts = Counter[str]()
    examples: dict[str, tuple[Imported, Side]] = {}
    for match in matches:
        for side in Side if match.seat is Seat.UNKNOWN else ():
            name = match.facts.name(side).casefold() or f"\n{side}"
            counts[name] += 1
            examples.setdefault(name, (match, side))
    offered = [examples[name] for name, _count in counts.most_common(_NAMES_OFFERED)]
    if not offered:
        return []
    buttons = [Button(i_am(*each), data("iam", batch_id, each[0].id, each[1])) for each in offered]
    nobody = Button(NEITHER, data("iam", batch_id, offered[0][0].id, Seat.NEITHER))
    return [*in_rows(buttons, 2), [nobody]]


@router.button("iam")
async def answer(request: Request, fields: Fields) -> Toast:
    batch_id, import_id, seat = fields.id(), fields.id(), fields.choice(Seat)

    def work(tx: Transaction) -> None:
        match = own_import(request, tx, import_id)
        if seat.side:
            take_seat(request, tx, match, seat)
        else:
            matches = (file.match for file in tx.coach.batches.files(batch_id) if file.match)
            theirs = (each for each in matches if each.person_id == match.person_id)
            tx.coach.imports.seat((each.id for each in theirs if each.seat is Seat.UNKNOWN), seat)
        request.services.cards.refresh(
            tx, CARD, batch_id, [match.person_id], event=request.event.id
        )

    await request.write(work)
    return Toast(_("Got it."), routine=True)


def own_import(request: Request, tx: Transaction, import_id: int) -> Imported:
    match = tx.coach.imports.get(import_id)
    if match is None:
        raise OldButton
    request.require_own(match.person_id)
    return match


def take_seat(request: Request, tx: Transaction, match: Imported, seat: Seat) -> None:
    """The choice holds for all their matches with that name, and undoes that of the other name."""
    person_id, imports, libraries = match.person_id, tx.coach.imports, tx.coach.libraries
    tx.people.lock(person_id)
    start_work(request.services, tx, person_id)
    before = libraries.names(person_id)
    chosen = {match.facts.name(seat.side).casefold()} - {""} if seat.side else set()
    names = before - {match.facts.name(side).casefold() for side in Side} | chosen
    libraries.set_names(person_id, names)
    changed, moves = names ^ before, defaultdict[Seat, list[int]](list)
    for each in imports.newest(person_id) if changed else [match]:
        if each.id == match.id:
            new = seat
        elif changed & {each.facts.name(side).casefold() for side in Side}:
            new = seat_by_name(each.facts, names)
        else:
            continue
        if new is not each.seat:
            moves[new].append(each.id)
    for new, ids in moves.items():
        imports.seat(ids, new)
