"""What challenges and invitations share: their terms, their code, their end."""

import secrets
from functools import partial

from bots.core.board.compose import group_audience
from bots.core.buttons import data
from bots.core.chat.arguments import TEMPO_WORDS, VARIANT_WORDS, Words, usual_length
from bots.core.chat.request import Request
from bots.core.chat.router import Router
from bots.core.chat.services import Services
from bots.core.delivery.posts import audience_for
from bots.core.match.doors import MatchTerms, start_match
from bots.core.match.time_limits import OFFER_SECONDS
from bots.core.match.turns import first_game
from bots.core.match.vocabulary import TEMPOS, length_name, unusual_rules
from bots.core.play.capacity import require_room_for
from bots.core.ports import Address, Place, Platform
from bots.core.refusals import Refusal
from bots.core.screens import Button, Screen
from bots.core.wording.text import Text, _, join, ngettext
from engine.position import Side
from engine.variants import Rules
from storage.database import Transaction
from storage.model.clocks import Tempo
from storage.model.match import Kind
from storage.model.person import Person
from storage.queries.challenges import Challenge, Terms
from storage.queries.views import Seating

router = Router()

MAX_OPEN = 5
# No letter that can be misread as another. Twelve of them are about 59 bits.
CODE_ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
CODE_LENGTH = 12
_SLOWEST_FOR_FAST = 1.5  # Seconds between a chat's messages.


class Closed(Refusal):
    def __init__(self) -> None:
        super().__init__(
            _("That challenge is no longer open: it was taken, withdrawn or has expired.")
        )


def read_terms(person: Person, place: Place, words: Words, usual: Tempo) -> Terms:
    """What the words leave out comes from the person's settings."""
    preferences = person.preferences
    tempo = words.choice(TEMPO_WORDS) or usual
    variant = words.choice(VARIANT_WORDS) or preferences.variant
    length = words.length() or usual_length(preferences, variant)
    cube = preferences.cube and Rules(variant).has_cube
    return Terms(place, length, cube, tempo, variant=variant)


def describe(terms: Terms) -> Text:
    cube = _("with the cube") if terms.cube else _("no cube")
    rules = Rules(terms.variant)
    parts = length_name(terms.length), cube if rules.has_cube else None, TEMPOS[terms.tempo]
    return join(" · ", (*unusual_rules(rules), *parts))


def as_arguments(terms: Terms, person: Person) -> list[str]:
    """The words with which this person would ask for these terms."""
    implied = terms.variant is person.preferences.variant
    return [str(terms.length), terms.tempo, *([] if implied else [terms.variant])]


def lifetime(terms: Terms) -> Text:
    return _("Open for 3 days.") if terms.tempo is Tempo.SLOW else _("Open for 15 minutes.")


def why_not_here(terms: Terms, platform: Platform) -> Text | None:
    """For a match whose board would be in the place of its challenge."""
    if terms.tempo is not Tempo.FAST:
        return None
    if terms.place.can_post and platform.traits.group_pace.interval <= _SLOWEST_FOR_FAST:
        return None
    return _("The board cannot keep up with a fast clock in this chat. Play it in private.")


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _letter in range(CODE_LENGTH))


def issue(request: Request, tx: Transaction, terms: Terms) -> Challenge:
    person = request.person
    tx.people.lock(person.id)
    require_room_for(tx, person)
    if tx.challenges.count_open(person.id, request.now) >= MAX_OPEN:
        raise Refusal(
            ngettext(
                "You have {n} open challenge, which is the limit. Withdraw one, or let it expire.",
                "You have {n} open challenges, which is the limit. Withdraw one, or let it expire.",
                MAX_OPEN,
            ),
            [Button(_("Withdraw them all"), data("withdraw-all", person.id))],
        )
    code = new_code()
    challenge = Challenge(code, person, terms, request.now + OFFER_SECONDS[terms.tempo])
    tx.challenges.add(challenge)
    return challenge


def post_card(request: Request, challenge: Challenge, screen: Screen) -> None:
    """Send the card, and note its message so that it can be closed when it expires."""
    sent = request.whisper(screen) if challenge.terms.invitation else request.reply(screen)

    async def note() -> None:
        database, message = request.services.database, await sent
        if message:
            await database.write(lambda tx: tx.challenges.set_message(challenge.code, message))

    request.services.tasks.spawn(note())


def still_open(tx: Transaction, code: str, now: float) -> Challenge:
    challenge = tx.challenges.get(code)
    if challenge is None or challenge.expires_at <= now:
        raise Closed
    return challenge


def take(tx: Transaction, challenge: Challenge) -> None:
    if not tx.challenges.take(challenge.code):
        raise Closed


def seat(
    request: Request,
    tx: Transaction,
    challenge: Challenge,
    *seatings: Seating,
    admins: frozenset[Side] = frozenset(),
) -> int:
    """Start the match, with the challenger as White, and give its id."""
    terms = challenge.terms
    tx.people.lock(request.person.id, challenge.challenger.id)
    require_room_for(tx, request.person)
    require_room_for(tx, challenge.challenger, asking=False)
    take(tx, challenge)
    start = first_game(terms.length, cube=terms.cube, variant=terms.variant)
    community = "" if terms.invitation else terms.place.community
    origin = terms.place if community and terms.place.can_post else None
    agreed = MatchTerms(
        Kind.PEOPLE, start, tempo=terms.tempo, community=community, admins=admins, origin=origin
    )
    waited = {Side.WHITE: request.now - (challenge.expires_at - OFFER_SECONDS[terms.tempo])}
    writer, white = request.services.writer, challenge.challenger
    return start_match(writer, tx, agreed, white, request.person, *seatings, waited=waited).id


def close_card(services: Services, tx: Transaction, challenge: Challenge, screen: Screen) -> None:
    terms, challenger = challenge.terms, challenge.challenger
    platform = services.platforms.get(terms.place.platform)
    if not (platform and challenge.message):
        return
    if terms.invitation:
        address = Address(terms.place, only_for=challenger.account)
        audience = audience_for(platform, terms.place, challenger.language)
    else:
        address, audience = Address(terms.place), group_audience(tx, platform, terms.place)
    tx.afterwards(partial(services.posts.edit, address, challenge.message, screen, audience))


def close_all(services: Services, tx: Transaction, person: Person, username: str = "") -> None:
    """Close a person's own challenges, and those that name them."""
    for challenge in tx.challenges.involving(person, username):
        if tx.challenges.take(challenge.code):
            close_card(services, tx, challenge, Screen(Closed().reason))


@router.chore
def expire(services: Services, tx: Transaction) -> None:
    for challenge in tx.challenges.expired(services.clock.now(), list(services.platforms), 50):
        if tx.challenges.take(challenge.code):
            text = _("{name}’s challenge has expired.", name=challenge.challenger.name)
            tx.attempt(partial(close_card, services, tx, challenge, Screen(text)))
