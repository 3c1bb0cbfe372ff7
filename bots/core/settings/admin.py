"""/admin: what a chat's admins decide for it."""

import re
from dataclasses import replace
from datetime import datetime
from typing import Any

from bots.core.board.keyboard import private_button
from bots.core.buttons import page_button
from bots.core.challenges.lost_chats import move_to_private
from bots.core.chat.arguments import Words, typed_example
from bots.core.chat.request import Request, existing
from bots.core.chat.router import Option, Router
from bots.core.match.daily_calendar import last_closed_day
from bots.core.match.vocabulary import players
from bots.core.play.capacity import is_allowed
from bots.core.ports import Address, DeliveryError
from bots.core.refusals import OldButton, Refusal
from bots.core.screens import Button, Screen, in_rows
from bots.core.settings.menu import value_buttons
from bots.core.settings.options import SETTINGS
from bots.core.settings.time_zones import read_zone, zone_named
from bots.core.wording.text import Text, _, bold, command, join, lines, paragraphs
from storage.database import Transaction
from storage.model.match import Match
from storage.queries.communities import Community
from storage.queries.views import View

router = Router()

_LISTED_BOARDS = 12
_ZONE = re.compile(r"(?:time ?)?zone\b:?\s*(.*)", re.IGNORECASE | re.DOTALL)
_LANGUAGE = SETTINGS["language"]


@router.command(
    "admin",
    _("For admins: where to play, the daily post, the language"),
    Option("set", _("A setting, such as: zone Madrid")),
)
async def admin(request: Request) -> None:
    await require_admin(request)
    if typed := _ZONE.fullmatch(request.arguments.strip()):
        await _choose_zone(request, typed[1])
        return
    words = Words(request.arguments)
    topic = words.choice(
        {name: name for name in ("games", "daily", "quiet", "events", "language", "boards")}
    )
    switch = words.choice(
        {"on": request.place, "here": request.place, "off": False, "anywhere": False}
    )
    language, board = words.choice(_LANGUAGE.by_word), words.number()
    words.finish(command("admin"))
    if topic == "boards":
        if board is not None:
            await _remove_board(request, board)
        request.show(await _boards(request))
    elif topic == "language" and language is None:
        rows = value_buttons(_LANGUAGE, _LANGUAGE.chosen(request.community), "admin language", None)
        request.show(
            Screen(bold(_("This chat’s language")), [*rows, [page_button(_("Back"), "admin")]])
        )
    else:
        if topic == "language" and language:
            await _change(request, language=language.stored)
        elif topic in ("games", "daily") and switch is not None:
            await _change(request, **{f"{topic}_in": switch or None})
        elif topic == "quiet" and switch is not None:
            await _change(request, quiet=bool(switch))
        elif topic == "events" and switch is not None:
            await _change(request, admins_open_events=not switch)
        request.show(_menu(request))


async def _choose_zone(request: Request, typed: str) -> None:
    zone = read_zone(typed)
    if zone is not None:
        await _change(request, zone=zone)
        request.show(_menu(request))
        return
    examples = (
        typed_example(request.platform.traits, "admin", "set", f"zone {each}")
        for each in ("Madrid", "America/Sao_Paulo", "UTC+3:30")
    )
    text = paragraphs(
        _("I do not know the time zone “{name}”.", name=typed[:40]) if typed else None,
        lines(_("Send the main city of your time zone in English, or its offset:"), *examples),
    )
    request.show(Screen(text, [[page_button(_("Back"), "admin")]]))


async def require_admin(request: Request) -> None:
    if request.place.one_reader:
        raise Refusal(_("That is for groups. Your own choices are in {/settings}."))
    if not request.place.can_post:
        raise Refusal(_("I am not a member of this chat, so I cannot post here."))
    if not await is_admin(request):
        raise Refusal(await _why_not_admin(request))


async def _why_not_admin(request: Request) -> Text:
    """A press comes under the presser's own name, which an anonymous admin cannot be known by."""
    place = request.place
    if not await request.read(lambda tx: tx.people.find(place.platform, place.chat)):
        return _("Only this chat’s admins can do that.")  # No admin has written anonymously here.
    return _(
        "Only this chat’s admins can do that. If you are an anonymous one, make me an admin too, "
        "or send: {command}",
        command=f"/admin {request.arguments[:40]}".strip(),
    )


async def is_admin(request: Request) -> bool:
    try:
        return await request.platform.is_admin(request.place, request.event.sender)
    except DeliveryError:
        raise Refusal(_("I could not check who the admins are. Please try again.")) from None


async def _change(request: Request, **changes: Any) -> None:
    key = request.place.community

    def work(tx: Transaction) -> Community:
        before = tx.communities.for_update(key)
        after = replace(before, **changes)
        tx.communities.put(key, after)
        if bool(after.daily_in) != bool(before.daily_in):
            # The first post comes after the next day closes, so switching cannot repeat one.
            tx.communities.mark_posted(
                key, last_closed_day(request.now) if after.daily_in else None
            )
        return after

    request.community = await request.write(work)


def _menu(request: Request) -> Screen:
    community, here = request.community, request.place
    kept_here = community.games_in is not None and is_allowed(community, here)
    if community.games_in is None:
        where = _("Games may be played anywhere in this chat.")
    elif kept_here:
        where = _("Games may be played only here.")
    else:
        where = _("Games may be played only in another channel or topic.")
    posted = _("The daily post is on.") if community.daily_in else _("The daily post is off.")
    language = join(": ", (_LANGUAGE.title, _LANGUAGE.chosen(community).label))
    places = (
        [page_button(_("Allow games anywhere"), "admin games anywhere")]
        if community.games_in
        else []
    )
    if not kept_here:
        places.append(page_button(_("Keep games to here"), "admin games here"))
    rows = [
        places,
        [
            page_button(_("Stop the daily post"), "admin daily off")
            if community.daily_in
            else page_button(_("Post the Daily Game here"), "admin daily on")
        ],
        [page_button(_("The daily quiz"), "quiz daily"), page_button(_("Time zone"), "admin zone")],
        [
            page_button(_("Show boards here"), "admin quiet off")
            if community.quiet
            else page_button(_("Keep boards in private"), "admin quiet on")
        ],
        [
            page_button(_("Let anyone open tournaments"), "admin events on")
            if community.admins_open_events
            else page_button(_("Keep tournaments to admins"), "admin events off")
        ],
        [page_button(language, "admin language"), page_button(_("Remove a board"), "admin boards")],
    ]
    quiet = _("Quiet: cards and results come here, and new boards go to private chats.")
    title = bold(_("This chat’s settings"))
    events = _("Only admins can open tournaments.") if community.admins_open_events else None
    time = datetime.fromtimestamp(request.now, zone_named(community.zone))
    zone = _("Time zone: {zone}, now {time}.", zone=community.zone or "UTC", time=f"{time:%H:%M}")
    text = lines(title, where, quiet if community.quiet else None, posted, events, zone)
    return Screen(text, _within(rows, request.platform.traits.rows))


def _within(rows: list[list[Button]], most: int) -> list[list[Button]]:
    """Discord allows five rows, so the first ones are joined there."""
    extra = max(len(rows) - most, 0)
    return [[button for row in rows[: extra + 1] for button in row], *rows[extra + 1 :]]


async def _boards(request: Request) -> Screen:
    matches = await request.read(lambda tx: tx.matches.running_in(request.place, 0, _LISTED_BOARDS))
    listing = [join(". ", (number, players(match))) for number, match in enumerate(matches, 1)]
    buttons = [
        page_button(_("Remove {number}", number=number), f"admin boards {match.id}")
        for number, match in enumerate(matches, 1)
    ]
    note = (
        _("A game whose board is removed goes on in private.")
        if matches
        else _("No game is being played here.")
    )
    return Screen(lines(note, *listing), [*in_rows(buttons, 3), [page_button(_("Back"), "admin")]])


async def _remove_board(request: Request, match_id: int) -> None:
    def find(tx: Transaction) -> tuple[Match, View]:
        match = existing(tx, match_id)
        for view in tx.views.of_match(match_id):
            if view.place.key == request.place.key and not (view.only_for or match.finished):
                return match, view
        raise OldButton

    match, view = await request.read(find)
    await move_to_private(request.services, match, view, remove=True, by=request.person)
    # A player whose private chat is not open to the bot has no other way to learn of it.
    notice = _(
        "An admin removed the board of {players}. The game goes on in private: see {/games}.",
        players=players(match),
    )
    screen = Screen(notice, [[private_button(_("Open my board"), match.id, request.platform)]])
    request.services.posts.send(Address(view.place), screen, request.chat_audience)
