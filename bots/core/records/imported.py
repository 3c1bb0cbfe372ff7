"""An imported match in /history: its line, its page, and its removal."""

from dataclasses import replace

from bots.core.buttons import Fields, data, page_button
from bots.core.chat.request import Request
from bots.core.chat.router import Router
from bots.core.coach.library.remarks import name_in, remark_lines
from bots.core.coach.library.seating import NEITHER, WHO_ARE_YOU, i_am, own_import, take_seat
from bots.core.coach.library.working import CARD
from bots.core.coach.review.front_page import front_page
from bots.core.coach.review.pages import WHOLE, load_pages
from bots.core.match.vocabulary import length_name
from bots.core.ports import Tone
from bots.core.refusals import OldButton
from bots.core.screens import Button, Screen
from bots.core.wording.text import Part, Text, _, bold, code, join, lines, ngettext, paragraphs
from engine.position import Side
from storage.database import Transaction
from storage.model.imported import Imported, Seat, Stage
from storage.model.person import Person

router = Router()

IMPORTED_LIST = "history imported"
_REMARKS_SHOWN = 5


def won_or_lost(score: Part, *, won: bool) -> Text:
    return _("won {score}", score=score) if won else _("lost {score}", score=score)


def import_line(match: Imported) -> Text:
    facts, seat = match.facts, match.seat.side
    side = seat or Side.WHITE
    own, other = facts.points(side), facts.points(side.other)
    score: Part = f"{own}–{other}"
    if not seat:
        white, black = (name_in(facts, each) for each in Side)
        who: Part = _("{white} against {black}", white=white, black=black)
    else:
        who = name_in(facts, side.other)
        is_decided = own != other and max(own, other) >= facts.length
        score = won_or_lost(score, won=own > other) if is_decided else score
    return join(" · ", (bold(who), score, _("📥 imported")))


def import_page(match: Imported, person: Person, back: str) -> Screen:
    facts, remarks = match.facts, remark_lines(match.facts)
    terms = length_name(facts.length) if facts.length or facts.games == 1 else None
    rest = len(remarks) - _REMARKS_SHOWN
    more = ngettext("…and {n} more note.", "…and {n} more notes.", rest) if rest > 0 else None
    is_waiting = match.stage is Stage.TO_REVIEW
    text = paragraphs(
        lines(
            import_line(match),
            join(" · ", (terms, facts.day or None, code(facts.file_name))),
            _("Its review is still to come.") if is_waiting else None,
        ),
        lines(*remarks[:_REMARKS_SHOWN], more) if remarks else None,
        _whose(match),
    )
    review = [Button(_("📊 Review"), data("imported", match.id), tone=Tone.PRIMARY)]

    def seat_button(label: Text, seat: Seat) -> Button:
        marked = join(" ", ("✓" if seat is match.seat else None, label))
        return Button(marked, data("seat", match.id, seat, back))

    rows = [
        review if facts.has_review and not is_waiting else [],
        [seat_button(i_am(match, side), Seat(side)) for side in Side],
        [seat_button(NEITHER, Seat.NEITHER)],
        [
            Button(_("Remove match"), data("unshelve", match.id, back)),
            page_button(_("Back"), back, person),
        ],
    ]
    return Screen(text, rows)


def _whose(match: Imported) -> Text:
    if match.seat is Seat.UNKNOWN:
        return WHO_ARE_YOU
    if side := match.seat.side:
        name = name_in(match.facts, side)
        return _("{name}’s side counts in your error rate, and in no rating.", name=name)
    return _("You did not play in it, so it counts for nothing.")


@router.button("imported")
async def show_review(request: Request, fields: Fields) -> None:
    import_id = fields.id()

    def screen(tx: Transaction) -> Screen:
        own_import(request, tx, import_id)
        pages = load_pages(tx, request.person, import_id, 0, request.now, request.place)
        pages = replace(pages, index=WHOLE if len(pages.report.games) > 1 else 0)
        return front_page(request.services, request.place, pages)

    request.reply(await request.read(screen))


@router.button("seat")
async def choose_seat(request: Request, fields: Fields) -> None:
    import_id, seat, back = fields.id(), fields.choice(Seat), fields.text()

    def work(tx: Transaction) -> Imported:
        take_seat(request, tx, own_import(request, tx, import_id), seat)
        return own_import(request, tx, import_id)

    request.show_instead(import_page(await request.write(work), request.person, back))


@router.button("unshelve")
async def ask_to_remove(request: Request, fields: Fields) -> None:
    import_id, back = fields.id(), fields.text()
    match = await request.read(lambda tx: own_import(request, tx, import_id))
    question = _("Remove this match? Its review, mistakes and puzzles go with it.")
    _ask(request, lines(import_line(match), question), import_id, back, f"{back} i{import_id}")


@router.button("unshelveall")
async def ask_to_remove_all(request: Request, fields: Fields) -> None:
    request.require_own(fields.id())
    count = await request.read(lambda tx: tx.coach.imports.count(request.person.id))
    question = ngettext(
        "Remove your {n} imported match? Its review, mistakes and puzzles go with it.",
        "Remove all your {n} imported matches? Their reviews, mistakes and puzzles go with them.",
        count,
    )
    _ask(request, question, 0, "history", IMPORTED_LIST)


def _ask(request: Request, question: Text, import_id: int, back: str, keep: str) -> None:
    person = request.person
    remove = data("shred", person.id, import_id, back)
    buttons = [
        page_button(_("Keep it"), keep, person),
        Button(_("Remove for good"), remove, tone=Tone.DANGER),
    ]
    request.show_instead(Screen(question, [buttons]))


@router.button("shred")
async def remove(request: Request, fields: Fields) -> None:
    """An id of 0 stands for the whole library."""
    request.require_own(fields.id())
    import_id, back, person = fields.id(), fields.text(), request.person

    def remove_some(tx: Transaction) -> bool:
        """Whether any may be left."""
        if not tx.people.lock(person.id):
            raise OldButton
        if import_id:
            tx.coach.imports.remove([own_import(request, tx, import_id).id])
            return False
        for batch_id in tx.coach.batches.remove_all(person.id):
            request.services.cards.take_down(tx, CARD, batch_id)
        tx.coach.libraries.set_names(person.id, set())
        return tx.coach.imports.remove_some(person.id)

    while await request.write(remove_some):
        pass
    request.show_instead(Screen(_("Removed."), [[page_button(_("My matches"), back, person)]]))
