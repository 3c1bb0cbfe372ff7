"""Which handler a request goes to."""

import hashlib
import re

from bots.core.buttons import MAX_DATA, MY_GAMES, PLAY_COMPUTER, Fields, command_button
from bots.core.chat.arguments import NotUnderstood, other_game
from bots.core.chat.double_taps import require_first_tap
from bots.core.chat.request import NeedsPrivateChat, Request, Toast
from bots.core.chat.router import Router
from bots.core.match.newcomers import easy_game
from bots.core.ports import Command, OptionKind, Tone
from bots.core.refusals import OldButton, Refusal
from bots.core.wording.text import _

OUR_DATA = re.compile(f"[ -~]{{1,{MAX_DATA}}}")

_PAGE_VERBS = ("go", "my")
_PRESS_LINK = "press"
_LINK_PAYLOAD = re.compile(r"[\w-]{1,64}", re.ASCII)
_LINK_SECONDS = 3600


async def route(router: Router, request: Request) -> Toast | None:
    event = request.event
    if isinstance(event, Command):
        try:
            return await _run_typed(router, request, event)
        except NotUnderstood as refusal:
            raise await _with_a_way_on(request, event, refusal) from None
    verb = event.data.partition(":")[0]
    require_first_tap(request, event, expected=verb == "go" or verb in router.harmless)
    try:
        return await _run_button(router, request, event.data)
    except NeedsPrivateChat:
        return await _press_again_in_private(request, event.data)


async def _run_typed(router: Router, request: Request, event: Command) -> Toast | None:
    for handler in router.text_handlers if event.name in ("", "move") else ():
        if await handler(request, event.arguments):
            return None
    if event.name:
        return await _run_command(router, request, event.name, _with_mention(router, event))
    raise other_game(event.arguments) or NotUnderstood(
        _(
            "I did not understand that. You can type a move, such as {move}, or choose here.",
            move="8/5 6/5",
        ),
        [PLAY_COMPUTER],
        [MY_GAMES, command_button(_("Help"), "help")],
    )


async def _with_a_way_on(request: Request, event: Command, refusal: Refusal) -> Refusal:
    """Someone who has never finished a game is offered the course and a first game."""
    person = request.person
    if await request.read(lambda tx: tx.results.has_played(person.id)):
        return refusal
    reason, course = refusal.reason, command_button(_("Learn"), "learn", Tone.PRIMARY)
    if not event.name:
        if await request.read(lambda tx: tx.matches.unfinished(person.id)):
            return Refusal(reason, [course], *refusal.rows)
        reason = _("I did not understand that. Would you like to learn backgammon, or to play?")
    return Refusal(reason, [course, command_button(_("Play an easy game"), easy_game(person))])


def _with_mention(router: Router, event: Command) -> str:
    """Adapters take a mention out of the arguments. Put it back if the command takes no person."""
    command, named = router.commands.get(event.name), event.named
    if not (command and named and (event.mentioned or not named.id)) or named.is_bot:
        return event.arguments
    if any(option.kind is OptionKind.USER for option in command.options):
        return event.arguments
    return f"@{named.username or named.name} {event.arguments}".strip()


async def _run_button(router: Router, request: Request, data: str) -> Toast | None:
    if not OUR_DATA.fullmatch(data):
        raise OldButton
    fields = Fields(data)
    verb = fields.text()
    if verb == "do" or verb in _PAGE_VERBS:
        if verb == "my":
            request.require_own(fields.id())
        request.require_way_to_answer()
        request.in_place = verb != "do" and bool(request.pressed)
        name, _space, arguments = fields.text().partition(" ")
        return await _run_command(router, request, name, arguments)
    if verb not in router.buttons:
        raise OldButton
    return await router.buttons[verb](request, fields)


async def _run_command(router: Router, request: Request, name: str, arguments: str) -> Toast | None:
    if name not in router.commands:
        raise NotUnderstood(_("I do not know that command. {/help} lists them all."))
    link, _hyphen, linked = arguments.partition("-")
    if name == "start" and link == _PRESS_LINK:
        return await _follow_press_link(router, request, linked.replace("_", ":"))
    if name == "start" and link in router.links:
        request.arguments = linked.replace("-", " ")
        return await router.links[link](request)
    request.arguments = arguments
    return await router.commands[name].handler(request)


async def _press_again_in_private(request: Request, data: str) -> Toast:
    """Where we cannot post, answer with a link that repeats the press in the private chat."""
    payload = f"{_PRESS_LINK}-{data.replace(':', '_')}"
    url = request.platform.start_link(payload if _LINK_PAYLOAD.fullmatch(payload) else "")
    digest, until = _link_digest(request, data), request.now + _LINK_SECONDS
    await request.write(lambda tx: tx.housekeeping.mark(digest, until, request.person.id))
    return Toast(_("This opens in our private chat."), url=url or "")


async def _follow_press_link(router: Router, request: Request, data: str) -> Toast | None:
    """Anyone could forge such a link, so it works only for a person who has just made the press."""
    digest = _link_digest(request, data)
    if not await request.read(lambda tx: tx.housekeeping.is_marked(digest)):
        raise OldButton
    return await _run_button(router, request, data)


def _link_digest(request: Request, data: str) -> bytes:
    return hashlib.blake2s(ascii((request.person.id, data)).encode(), digest_size=16).digest()
