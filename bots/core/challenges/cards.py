"""A challenge in a group: its card, and the answers to it."""

from contextlib import suppress
from dataclasses import replace

from bots.core.board.keyboard import private_button
from bots.core.buttons import PLAY_COMPUTER, Fields, command_button, data
from bots.core.challenges import offers
from bots.core.chat.arguments import LENGTH, PACE, RULES, Words
from bots.core.chat.request import Request, Toast
from bots.core.chat.router import Menu, Option, Router
from bots.core.chat.senders import display_name
from bots.core.play.capacity import go_private, is_crowded, require_allowed_here
from bots.core.play.resuming import private_place
from bots.core.ports import DeliveryError, OptionKind, Tone, User
from bots.core.refusals import OldButton, Refusal
from bots.core.screens import Button, Screen
from bots.core.wording.text import Text, _, as_text, bold, command, lines, mention
from engine.position import Side
from storage.database import Transaction
from storage.model.clocks import Tempo
from storage.model.person import Person
from storage.queries.challenges import Challenge, Terms
from storage.queries.views import Seating

router = Router()

_OPPONENT = Option("opponent", _("Who you challenge; anyone if left out"), OptionKind.USER)


@router.command(
    "challenge",
    _("Challenge someone in this chat"),
    _OPPONENT,
    LENGTH,
    PACE,
    RULES,
    menu=Menu.GROUP,
)
async def challenge(request: Request) -> None:
    words, named = Words(request.arguments), request.named
    if not named and (typed := words.matching(r"@\w{1,32}")):
        named = User("", typed, typed[1:])
    terms = offers.read_terms(request.person, request.place, words, Tempo.LIVE)
    words.finish(command("challenge", "5 slow"))
    _require_an_opponent(request, named)
    require_allowed_here(request)
    if reason := offers.why_not_here(terms, request.platform):
        raise _invite_instead(request, terms, reason)
    terms = replace(terms, by_admin=await _is_admin(request))
    if named:
        name = display_name(named) if named.id else f"@{named.username}"
        terms = replace(terms, account=named.id, username=named.username.casefold(), name=name)

    def work(tx: Transaction) -> tuple[Challenge, bool]:
        crowded = is_crowded(tx, request.platform, request.place, request.now)
        return offers.issue(request, tx, terms), crowded

    issued, crowded = await request.write(work)
    offers.post_card(request, issued, _card(issued, _why_in_private(request) if crowded else None))


async def _is_admin(request: Request) -> bool:
    """We ask before the match, since we cannot once an admin has removed the bot to gain time."""
    with suppress(DeliveryError):
        place, sender = request.place, request.event.sender
        return place.can_post and await request.platform.is_admin(place, sender)
    return False


def _why_in_private(request: Request) -> Text:
    if request.community.quiet:
        return _("The game will be played in private.")
    return _("This chat is busy, so the game will be played in private.")


def _invite_instead(request: Request, terms: Terms, reason: Text) -> Refusal:
    arguments = ["invite", *offers.as_arguments(terms, request.person)]
    if not request.can_keep_secret:
        return go_private(request, reason, "-".join(arguments))
    return Refusal(
        reason, [command_button(_("Invite a friend"), " ".join(arguments), Tone.PRIMARY)]
    )


def _require_an_opponent(request: Request, named: User | None) -> None:
    sender = request.event.sender
    # A typed @name comes with no account, but Telegram makes every bot's name end in "bot".
    if named and (named.is_bot or (not named.id and named.username.casefold().endswith("bot"))):
        raise Refusal(
            _("Bots cannot accept challenges, but I will gladly play you myself."), [PLAY_COMPUTER]
        )
    if named and _is_meant(sender, named.id, named.username.casefold()):
        both = command_button(_("Two on one device"), "hotseat")
        raise Refusal(_("You would be a tough opponent! You can play both sides instead."), [both])
    if named and named.anonymous:
        raise Refusal(_("I cannot tell who posted that. Leave the name out to challenge anyone."))
    if request.place.one_reader:
        invite = command_button(_("Invite a friend"), "invite", Tone.PRIMARY)
        raise Refusal(
            _("Challenges are for groups. From here you can send a friend a link."), [invite]
        )


def _is_meant(user: User, account: str, username: str) -> bool:
    # Telegram cannot look up an @name, so it is matched against whoever presses.
    return (
        user.id == account if account else bool(username) and user.username.casefold() == username
    )


def _card(challenge: Challenge, why_in_private: Text | None) -> Screen:
    terms, name = challenge.terms, challenge.challenger.name
    buttons = [Button(_("Accept"), data("accept", challenge.code), tone=Tone.SUCCESS)]
    if terms.name:
        heading = _(
            "🎲 <b>{name}</b> challenges {opponent}!", name=name, opponent=_opponent(challenge)
        )
        buttons.append(Button(_("Decline"), data("decline", challenge.code), tone=Tone.DANGER))
    else:
        heading = _("🎲 <b>{name}</b> challenges anyone here!", name=name)
    text = lines(
        heading,
        offers.describe(terms),
        offers.lifetime(terms),
        why_in_private,
    )
    return Screen(
        text, [buttons, [Button(_("Withdraw"), data("withdraw", challenge.code))]], ping=True
    )


def _opponent(challenge: Challenge) -> Text:
    terms = challenge.terms
    return (
        mention(terms.place.platform, terms.account, terms.name)
        if terms.account
        else as_text(terms.name)
    )


def _answerable(request: Request, tx: Transaction, code: str) -> Challenge:
    challenge = offers.still_open(tx, code, request.now)
    terms = challenge.terms
    if challenge.challenger.id == request.person.id:
        raise Refusal(_("This is your own challenge. Someone else has to answer it."))
    if terms.invitation or terms.place.key != request.place.key:
        raise OldButton
    if terms.name and not _is_meant(request.event.sender, terms.account, terms.username):
        raise Refusal(_("This challenge is for {name}.", name=terms.name))
    return replace(challenge, message=request.pressed)


@router.button("accept")
async def accept(request: Request, fields: Fields) -> None:
    code, services, is_admin = fields.text(), request.services, await _is_admin(request)

    def unless_crowded(tx: Transaction) -> Challenge | None:
        challenge = _answerable(request, tx, code)
        require_allowed_here(request)
        if is_crowded(tx, request.platform, request.place, request.now):
            return challenge
        rights = {Side.WHITE: challenge.terms.by_admin, Side.BLACK: is_admin}
        admins = frozenset(side for side in Side if rights[side])
        board = Seating(request.place, message=request.pressed)
        offers.seat(request, tx, challenge, board, admins=admins)
        return None

    challenge = await request.write(unless_crowded)
    if challenge is None:
        return
    players = {Side.WHITE: challenge.challenger, Side.BLACK: request.person}
    seatings = [Seating(await private_place(services, who), side) for side, who in players.items()]

    def in_private(tx: Transaction) -> None:
        match_id = offers.seat(request, tx, challenge, *seatings)
        offers.close_card(
            services, tx, challenge, _gone_private(request, match_id, challenge.challenger)
        )

    await request.write(in_private)


def _gone_private(request: Request, match_id: int, challenger: Person) -> Screen:
    names = {"white": bold(challenger.name), "black": bold(request.person.name)}
    if request.community.quiet:
        text = _("{white} and {black} are playing in private. {/watch} follows the game.", **names)
    else:
        text = _("{white} and {black} are playing in private, as this chat is busy.", **names)
    return Screen(text, [[private_button(_("Open my board"), match_id, request.platform)]])


@router.button("decline")
async def decline(request: Request, fields: Fields) -> None:
    code = fields.text()

    def work(tx: Transaction) -> None:
        challenge = _answerable(request, tx, code)
        if not challenge.terms.name:
            raise OldButton
        offers.take(tx, challenge)
        text = _(
            "{opponent} declined {name}’s challenge.",
            opponent=request.person.name,
            name=challenge.challenger.name,
        )
        offers.close_card(request.services, tx, challenge, Screen(text))

    await request.write(work)


@router.button("withdraw")
async def withdraw(request: Request, fields: Fields) -> None:
    code = fields.text()

    def work(tx: Transaction) -> None:
        challenge = replace(offers.still_open(tx, code, request.now), message=request.pressed)
        if challenge.challenger.id != request.person.id:
            name = challenge.challenger.name
            raise Refusal(_("Only {name} can withdraw this challenge.", name=name))
        _withdraw(request, tx, challenge)

    await request.write(work)


@router.button("withdraw-all")
async def withdraw_all(request: Request, fields: Fields) -> Toast:
    """For when a card's own Withdraw is out of reach, as in a chat that the person has left."""
    request.require_own(fields.id())

    def work(tx: Transaction) -> None:
        for challenge in tx.challenges.of_person(request.person.id, 2 * offers.MAX_OPEN):
            _withdraw(request, tx, challenge)
        tx.afterwards(request.dismiss)

    await request.write(work)
    return Toast(_("Your challenges are withdrawn."))


def _withdraw(request: Request, tx: Transaction, challenge: Challenge) -> None:
    offers.take(tx, challenge)
    text = _("{name} withdrew the challenge.", name=challenge.challenger.name)
    offers.close_card(request.services, tx, challenge, Screen(text))
