"""The one message about files that were sent together: their progress, and then what came of it."""

from collections.abc import Iterator
from dataclasses import replace

from bots.core.buttons import Fields, command_button, data
from bots.core.chat.request import Request, Toast
from bots.core.chat.router import Router
from bots.core.chat.services import Services
from bots.core.coach.library.remarks import remark_lines
from bots.core.coach.library.seating import name_question, name_rows
from bots.core.coach.library.working import CARD
from bots.core.coach.review.front_page import front_page
from bots.core.coach.review.pages import WHOLE, load_pages
from bots.core.coach.review.progress import progress_bar
from bots.core.ports import Tone
from bots.core.refusals import OldButton
from bots.core.screens import Button, Row, Screen, is_within
from bots.core.wording.text import (
    Audience,
    Text,
    _,
    bold,
    code,
    explain,
    join,
    lines,
    ngettext,
    paragraphs,
)
from engine.errors import BadMatchFile
from storage.database import Transaction
from storage.model.imported import Imported, Reason
from storage.queries.batches import Batch, Fate, Sent, Tally
from storage.queries.notices import Notice

router = Router()

# Even the longest of them fit one message on every platform.
_NOTES_ON_CARD, _NOTES_ON_PAGE = 4, 5


@router.live(CARD)
def draw(services: Services, tx: Transaction, notice: Notice, audience: Audience) -> Screen | None:
    batch = tx.coach.batches.get(notice.subject)
    if batch is None:
        return None
    tally = tx.coach.batches.tally(batch.id)
    if not batch.finished:
        return _progress(tx, batch, tally)
    files = tx.coach.batches.files(batch.id)
    match = files[0].match if len(files) == 1 else None
    if match and match.facts.has_review:
        return _review(services, tx, batch, files[0], match, audience)
    return _outcome(tx, batch, tally, files)


def _progress(tx: Transaction, batch: Batch, tally: Tally) -> Screen:
    if tally.files == 1:
        return Screen(lines(_("Reviewing…"), progress_bar(batch.share)))
    stop = [Button(_("Stop importing"), data("unsend", batch.id))]
    title = bold(ngettext("Importing {n} file", "Importing {n} files", tally.files))
    leave = _("You can go on playing. This message will tell you when it is done.")
    if waiting := tally.fates[Fate.WAITING]:
        done = tally.files - waiting
        state = _("Read: {done} of {all}", done=done, all=tally.files)
        return Screen(lines(title, state, progress_bar(done / tally.files), leave), [stop])
    kept = tally.fates[Fate.KEPT]
    done = kept - tally.unreviewed
    state = _("Reviewed: {done} of {all}", done=done, all=kept)
    names = name_rows(batch.id, tx.coach.batches.unseated(batch.id))
    text = lines(title, state, progress_bar(done / max(kept, 1)), leave)
    return Screen(
        paragraphs(text, name_question(tx, batch.person_id) if names else None), [*names, stop]
    )


def _review(
    services: Services,
    tx: Transaction,
    batch: Batch,
    file: Sent,
    match: Imported,
    audience: Audience,
) -> Screen | None:
    """A file that came alone is answered with its review."""
    reader = tx.people.get(batch.person_id)
    if reader is None:
        return None
    pages = load_pages(tx, reader, match.id, 0, services.clock.now(), batch.place)
    numbers = [game.number for game in pages.report.games]
    if batch.game in numbers:
        pages = replace(pages, index=numbers.index(batch.game))
    elif len(numbers) > 1:
        pages = replace(pages, index=WHOLE)
    front, names = front_page(services, batch.place, pages), name_rows(batch.id, [match])
    asides = [
        _("Game {game} is not among these.", game=batch.game)
        if batch.game not in (0, *numbers)
        else None,
        _("This match was in your library already.") if file.fate is Fate.REPEAT else None,
        name_question(tx, batch.person_id) if names else None,
    ]
    remarks, rows = remark_lines(match.facts), [*front.rows, *names]

    def with_notes(*notes: Text | None) -> Text:
        return paragraphs(front.text, lines(*notes) if any(notes) else None)

    text = with_notes(*remarks, *asides)
    limit = services.platforms[batch.place.platform].traits.caption
    if not is_within(limit, audience, text):
        text = with_notes(_("Some of the file was left out.") if remarks else None, *asides[-1:])
        rows.append(_all_notes(batch) if remarks else [])
    return replace(front, text=text, rows=rows)


def _outcome(tx: Transaction, batch: Batch, tally: Tally, files: list[Sent]) -> Screen:
    kept, repeats, refused = (tally.fates[fate] for fate in (Fate.KEPT, Fate.REPEAT, Fate.REFUSED))
    counts = lines(
        bold(ngettext("Done with {n} file", "Done with {n} files", tally.files)),
        _("Matches reviewed and added to your library: {count}", count=kept),
        _("Already there, and counted once: {count}", count=repeats) if repeats else None,
        _("Not read: {count}", count=refused) if refused else None,
    )
    notes = list(_notes(files))
    rest = len(notes) - _NOTES_ON_CARD
    more = ngettext("…and {n} more note.", "…and {n} more notes.", rest) if rest > 0 else None
    names = name_rows(batch.id, (file.match for file in files if file.match))
    text = paragraphs(
        counts,
        lines(*notes[:_NOTES_ON_CARD], more) if notes else None,
        name_question(tx, batch.person_id) if names else None,
    )
    study = [
        command_button(_("Where I lose"), "stats", Tone.PRIMARY),
        command_button(_("My matches"), "history imported"),
    ]
    return Screen(
        text, [*names, study if kept or repeats else [], _all_notes(batch) if more else []]
    )


def _notes(files: list[Sent]) -> Iterator[Text]:
    """Why a file was not read, and then what was left out of those that were."""
    for file in files:
        if file.reason:
            yield _note(file, explain(file.reason.error))
    for file in files:
        if file.match and file.fate is Fate.KEPT:
            yield from (_note(file, remark) for remark in remark_lines(file.match.facts))


def _note(file: Sent, text: Text) -> Text:
    return join(" ", ("•", join(": ", (code(file.name), text))))


def _all_notes(batch: Batch) -> Row:
    return [Button(_("What was left out"), data("leftout", batch.id, 0))]


@router.button("leftout", harmless=True)
async def show_notes(request: Request, fields: Fields) -> None:
    """Page 0 is the first page as a new message. From 1 on, they replace the one pressed."""
    batch_id, page = fields.id(), fields.number()
    request.in_place, page = page > 0, max(page, 1)

    def read(tx: Transaction) -> list[Sent]:
        _require_own(request, tx, batch_id)
        files = tx.coach.batches.files(batch_id)
        return [files[0]._replace(fate=Fate.KEPT)] if len(files) == 1 else files

    notes = list(_notes(await request.read(read)))
    last = -(-len(notes) // _NOTES_ON_PAGE)
    if page > last:
        raise OldButton
    turning = [
        Button(label, data("leftout", batch_id, (to - 1) % last + 1))
        for label, to in (("◀", page - 1), ("▶", page + 1))
    ]
    title = join(" · ", (bold(_("What was left out")), f"{page}/{last}" if last > 1 else None))
    shown = notes[(page - 1) * _NOTES_ON_PAGE : page * _NOTES_ON_PAGE]
    request.show(Screen(lines(title, *shown), [turning if last > 1 else []]))


@router.button("unsend")
async def stop_importing(request: Request, fields: Fields) -> Toast:
    batch_id = fields.id()

    def stop(tx: Transaction) -> None:
        tx.people.lock(request.person.id)
        _require_own(request, tx, batch_id)
        tx.coach.batches.stop(batch_id, Reason.of(BadMatchFile("You stopped the import first.")))
        request.services.cards.refresh(tx, CARD, batch_id, event=request.event.id)

    await request.write(stop)
    return Toast(_("Stopping. What has been reviewed stays in your library."))


def _require_own(request: Request, tx: Transaction, batch_id: int) -> None:
    batch = tx.coach.batches.get(batch_id)
    if batch is None:
        raise OldButton
    request.require_own(batch.person_id)
