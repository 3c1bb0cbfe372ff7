"""Challenges sent through inline mode, into chats that the bot is no member of.

An inline query arrives with every letter typed, so cards are not stored: their buttons carry the
signed terms. We store only that a card was used, so that a card sent twice starts one match.
"""

import hmac
from dataclasses import dataclass
from functools import partial

from bots.core.buttons import Fields, data
from bots.core.challenges.offers import Closed, describe, read_terms
from bots.core.chat.arguments import Words
from bots.core.chat.request import Request, Toast
from bots.core.chat.router import Router
from bots.core.match.doors import MatchTerms, start_match
from bots.core.match.time_limits import OFFER_SECONDS
from bots.core.match.turns import first_game
from bots.core.play.capacity import require_room_for
from bots.core.play.resuming import private_place
from bots.core.ports import Address, Place, Tone
from bots.core.refusals import OldButton, Refusal
from bots.core.screens import Button, Screen
from bots.core.wording.text import Text, _, lines
from engine.position import Side
from engine.scoring import MAX_LENGTH
from engine.variants import Variant
from storage.database import Transaction
from storage.model.clocks import Tempo
from storage.model.match import Kind
from storage.model.person import Person
from storage.queries.challenges import Terms
from storage.queries.views import Seating

router = Router()

# A card of any pace stays open this long, as the friend may not look at their phone for hours.
_OPEN_SECONDS = OFFER_SECONDS[Tempo.SLOW]
_SIGNATURE_BYTES = 5
_NOWHERE = Place("", "")


@dataclass(frozen=True, slots=True)
class Card:
    challenger_id: int
    issued_at: int
    length: int
    cube: bool
    tempo: Tempo
    variant: Variant

    @property
    def fields(self) -> str:
        terms = self.length, int(self.cube), self.tempo, self.variant
        return data(str(self.challenger_id), self.issued_at, *terms)

    @property
    def description(self) -> Text:
        return describe(Terms(_NOWHERE, self.length, self.cube, self.tempo, variant=self.variant))

    def digest(self, tx: Transaction) -> bytes:
        return hmac.digest(tx.housekeeping.secret("inline"), self.fields.encode(), "sha256")

    def signature(self, tx: Transaction) -> str:
        return self.digest(tx)[:_SIGNATURE_BYTES].hex()


def read_card(person: Person, words: Words, now: float) -> Card:
    """Raises Refusal."""
    terms = read_terms(person, _NOWHERE, words, Tempo.SLOW)
    if terms.tempo is Tempo.FAST:
        raise Refusal(_("A message in someone else’s chat cannot keep up with the fast clock."))
    return Card(person.id, int(now), terms.length, terms.cube, terms.tempo, terms.variant)


def card_screen(tx: Transaction, card: Card, challenger: Person) -> Screen:
    text = lines(
        _("🎲 <b>{name}</b> challenges anyone here!", name=challenger.name),
        card.description,
        _("Open for 3 days."),
    )
    signed = card.fields, card.signature(tx)
    accept = Button(_("Accept"), data("meet", *signed), tone=Tone.SUCCESS)
    return Screen(text, [[accept], [Button(_("Withdraw"), data("unmeet", *signed))]])


async def _pressed_card(request: Request, fields: Fields) -> tuple[Card, Person]:
    card = Card(
        fields.id(),
        fields.id(),
        fields.number(below=MAX_LENGTH + 1),
        bool(fields.number(below=2)),
        fields.choice(Tempo),
        fields.choice(Variant),
    )
    signature = fields.text()

    def check(tx: Transaction) -> tuple[Card, Person]:
        if not hmac.compare_digest(signature, card.signature(tx)) or request.place.takes_uploads:
            raise OldButton
        challenger = tx.people.lock(card.challenger_id).get(card.challenger_id)
        if challenger is None or request.now >= card.issued_at + _OPEN_SECONDS:
            raise Closed
        return card, challenger

    return await request.services.database.write(check)


@router.button("meet")
async def accept(request: Request, fields: Fields) -> Toast | None:
    card, challenger = await _pressed_card(request, fields)
    services, person = request.services, request.person
    if challenger.id == person.id:
        raise Refusal(_("This is your own challenge. Someone else has to answer it."))
    seatings = [Seating(request.place, message=request.pressed)]
    if not services.public_url:  # The message can show no picture, so it keeps the score.
        for side, player in zip(Side, (challenger, person), strict=True):
            seatings.append(Seating(await private_place(services, player), side))

    def work(tx: Transaction) -> int:
        if challenger.id not in tx.people.lock(person.id, challenger.id):
            raise Closed
        _close(tx, card)
        require_room_for(tx, person)
        require_room_for(tx, challenger, asking=False)
        start = first_game(card.length, cube=card.cube, variant=card.variant)
        terms = MatchTerms(Kind.PEOPLE, start, tempo=card.tempo)
        waited = {Side.WHITE: request.now - card.issued_at}
        return start_match(
            services.writer, tx, terms, challenger, person, *seatings, waited=waited
        ).id

    match_id = await request.write(work)
    if services.public_url:
        return None
    url = request.platform.start_link(f"game-{match_id}")
    return Toast(_("Your board is in our private chat."), url=url or "")


@router.button("unmeet")
async def withdraw(request: Request, fields: Fields) -> None:
    card, challenger = await _pressed_card(request, fields)
    if challenger.id != request.person.id:
        raise Refusal(_("Only {name} can withdraw this challenge.", name=challenger.name))

    def work(tx: Transaction) -> None:
        _close(tx, card)
        screen = Screen(_("{name} withdrew the challenge.", name=challenger.name))
        edit = partial(request.services.posts.edit, Address(request.place), request.pressed)
        tx.afterwards(partial(edit, screen, request.chat_audience))

    await request.write(work)


def _close(tx: Transaction, card: Card) -> None:
    if not tx.housekeeping.mark(card.digest(tx), card.issued_at + _OPEN_SECONDS):
        raise Closed
