"""The pages of /owner."""

from bots.core.buttons import page_button
from bots.core.chat.services import Services
from bots.core.match.daily_calendar import day_of
from bots.core.owner.usage import KEPT_DAYS
from bots.core.screens import Button, Screen, in_rows
from bots.core.wording.text import (
    Text,
    _,
    bold,
    code,
    command,
    join,
    lines,
    ngettext,
    paragraphs,
)
from storage.database import Transaction
from storage.queries.operator import Use, day_number

_PERIODS = {1: _("Today"), 7: _("7 days"), KEPT_DAYS: _("30 days")}
_LISTED = 8
EXAMPLE = command("owner", "ban 123")


def how_to_name(platform: str) -> Text:
    """Only Telegram tells a bot who wrote a message that is forwarded or answered."""
    if platform != "telegram":
        return _("To ban someone, give their id: {example}", example=EXAMPLE)
    return _(
        "To ban someone, forward me one of their messages, or answer it in a group with {/owner}. "
        "An id works too: {example}",
        example=EXAMPLE,
    )


def home(services: Services, hint: Text, tx: Transaction) -> Screen:
    today = day_number(services.clock.now())
    parts = []
    for platform in _platforms(services):
        groups = ngettext("{n} group in all", "{n} groups in all", tx.usage.groups(platform))
        periods = [
            join(": ", (label, _use(tx.usage.since(today - days + 1, platform))))
            for days, label in _PERIODS.items()
        ]
        parts.append(lines(join(" · ", (bold(platform.title()), groups)), *periods))
    note = _("Days are UTC. A game counts when it ends, and a group when a game ends in it.")
    buttons = [page_button(_("Groups"), "owner groups"), page_button(_("Bans"), "owner bans")]
    return Screen(paragraphs(*parts, note, hint), [buttons])


def groups(services: Services, tx: Transaction) -> Screen:
    since = day_number(services.clock.now()) - KEPT_DAYS + 1
    played = [
        (games, community)
        for platform in _platforms(services)
        for community, games in tx.usage.games_since(since, platform).items()
        if community
    ]
    listed = [
        (join(" · ", (code(community), _games(games))), _about(community))
        for games, community in sorted(played, reverse=True)[:_LISTED]
    ]
    if not listed:
        return Screen(_("No game has ended in a group in the last 30 days."), [[_BACK]])
    return _list(_("The busiest groups of the last 30 days:"), listed, [])


def bans(tx: Transaction, page: int) -> Screen:
    every = tx.bans.newest_first()
    if not every:
        return Screen(_("Nobody is banned."), [[_BACK]])
    pages = -(-len(every) // _LISTED)
    page %= pages
    listed = [
        (
            join(" · ", (_name(tx, ban.subject), day_of(ban.banned_at))),
            _about(ban.subject) if ban.subject else f"#{ban.id}",
        )
        for ban in every[page * _LISTED :][:_LISTED]
    ]
    turning = [
        page_button(arrow, f"owner bans {(page + step) % pages}")
        for arrow, step in (("◀", -1), ("▶", 1))
        if pages > 1
    ]
    return _list(_("Banned, newest first:"), listed, turning)


def card(tx: Transaction, subject: str, *, banned: bool, news: Text | None = None) -> Screen:
    """An id that the bot has never seen could be a person's or a chat's."""
    platform, id_ = subject.split(":")
    is_person = tx.people.find(platform, id_) is not None
    is_chat = not is_person and (id_.startswith("-") or tx.communities.get(subject) is not None)
    if is_chat:
        effect = _(
            "A ban makes me ignore everything in the chat and stop its daily posts. "
            "Its games go on in private."
        )
    else:
        effect = _(
            "A ban makes me ignore them, ends their search and challenges, and hides them from the "
            "tables. Their games run out on the clock. It outlasts {/forget}."
        )
    state = bold(_("Banned.") if banned else _("Not banned."))
    unknown = (
        None if is_person or tx.communities.get(subject) else _("I have no record of this id.")
    )
    action, label = ("unban", _("Unban")) if banned else ("ban", _("Ban"))
    buttons = [page_button(label, f"owner {action} {_about(subject)}")]
    if not is_person:
        buttons.append(page_button(_("Quit the chat"), f"owner leaving {_about(subject)}"))
    text = paragraphs(news, lines(_name(tx, subject), unknown, state), effect)
    return Screen(text, [buttons, [_BACK]])


def forgotten_card(ban_id: int) -> Screen:
    unban = page_button(_("Unban"), f"owner unban #{ban_id}")
    return Screen(lines(_FORGOTTEN, bold(_("Banned."))), [[unban], [_BACK]])


def leaving(subject: str) -> Screen:
    question = _(
        "Should I leave {chat}? Only its members can add me again, and they cannot while it is "
        "banned.",
        chat=code(subject),
    )
    back = page_button(_("Back"), f"owner {_about(subject)}")
    return Screen(
        question, [[page_button(_("Yes, quit it"), f"owner leave {_about(subject)}"), back]]
    )


_BACK = page_button(_("Back"), "owner")
_FORGOTTEN = _("Someone who has deleted their data")


def _platforms(services: Services) -> list[str]:
    """Another process may serve a platform that this one does not."""
    return sorted({*services.platforms, *(owner.split(":")[0] for owner in services.bans.owners)})


def _about(subject: str) -> str:
    return subject.replace(":", " ")  # A colon would end the button's field.


def _name(tx: Transaction, subject: str) -> Text:
    if not subject:
        return _FORGOTTEN
    person = tx.people.find(*subject.split(":"))
    return join(" · ", (person.name if person else None, code(subject)))


def _list(title: Text, listed: list[tuple[Text, str]], turning: list[Button]) -> Screen:
    listing = [join(". ", (number, text)) for number, (text, _which) in enumerate(listed, 1)]
    buttons = [
        page_button(f"{number} ›", f"owner {which}")
        for number, (_text, which) in enumerate(listed, 1)
    ]
    return Screen(lines(title, *listing), [*in_rows(buttons, 4), turning, [_BACK]])


def _use(use: Use) -> Text:
    people = ngettext("{n} person", "{n} people", use.people)
    in_groups = ngettext("{n} group", "{n} groups", use.groups)
    return join(" · ", (people, _games(use.games), in_groups))


def _games(count: int) -> Text:
    return ngettext("{n} game", "{n} games", count)
