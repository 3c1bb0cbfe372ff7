"""What is offered to someone who types the bot's name in any chat."""

from bots.core.challenges.inline import card_screen, read_card
from bots.core.chat.arguments import Words
from bots.core.chat.senders import display_name, printable
from bots.core.chat.services import Services
from bots.core.delivery.posts import audience_for
from bots.core.match.daily_calendar import day_before, day_of
from bots.core.match.daily_standing import share_line
from bots.core.ports import InlineQuery, InlineResult, Place, Platform
from bots.core.refusals import Refusal
from bots.core.screens import Button, Screen, Worded
from bots.core.wording.text import Part, Text, _, as_text, lines
from storage.database import Transaction
from storage.model.person import Person

_Offer = tuple[Text, Part, Screen]


def inline_results(
    services: Services, platform: Platform, query: InlineQuery, tx: Transaction
) -> list[InlineResult]:
    sender, now = query.sender, services.clock.now()
    person = tx.people.meet(platform.name, sender.id, display_name(sender), sender.language)
    words = Words(printable(query.text))
    wants_daily = words.choice({"daily": True})
    daily, challenge = _daily(tx, platform, person, now), _challenge(tx, person, words, now)
    audience = audience_for(platform, Place(platform.name, ""), person.language)
    return [
        InlineResult(
            title.plain(audience),
            as_text(description).plain(audience),
            Worded(screen, audience, platform.traits).finish(),
        )
        for title, description, screen in filter(
            None, (daily, challenge) if wants_daily else (challenge, daily)
        )
    ]


def _challenge(tx: Transaction, person: Person, words: Words, now: float) -> _Offer:
    """A query may be half typed, so one that cannot be read still offers the usual terms."""
    problem = None
    try:
        card = read_card(person, words, now)
        words.finish(as_text("5 live"))
    except Refusal as refusal:
        card, problem = read_card(person, Words(""), now), refusal.reason
    title = _("Challenge to backgammon")
    return title, lines(problem, card.description), card_screen(tx, card, person)


def _daily(tx: Transaction, platform: Platform, person: Person, now: float) -> _Offer | None:
    today = day_of(now)
    line = share_line(tx, person, today) or share_line(tx, person, day_before(today))
    if line is None:
        return None
    url = platform.start_link("daily")
    play = [Button(_("Play today’s game"), url=url)] if url else []
    return _("Share my Daily Game"), line, Screen(as_text(line), [play])
