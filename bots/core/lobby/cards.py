"""What a seeker is shown, from waiting to the start of the match."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from bots.core.buttons import command_button, data
from bots.core.challenges.offers import as_arguments, describe, lifetime
from bots.core.match.rating import FIRST_RATING
from bots.core.match.vocabulary import TEMPOS, VARIANTS, length_name
from bots.core.ports import Tone
from bots.core.screens import Button, Screen
from bots.core.wording.text import Text, _, join, lines, ngettext, paragraphs
from storage.model.person import Person
from storage.model.privacy import name_for_strangers
from storage.queries.challenges import Terms
from storage.queries.lobby import Seek, SeekState

_OTHER_TERMS = 3
_ENDINGS = {
    SeekState.STOPPED: _("You have stopped looking for an opponent."),
    SeekState.EXPIRED: _("Nobody came to play on these terms."),
    SeekState.MISSED: _("You did not answer in time, so I have stopped looking."),
    SeekState.TOO_MANY_GAMES: _("You have too many unfinished games, so I have stopped looking."),
}


def waiting_card(seek: Seek, others: Sequence[Seek], now: float) -> Screen:
    counts = Counter(other.wish for other in others if other.wish != seek.wish)
    terms_of = {other.wish: other.terms for other in others}
    popular = [terms_of[wish] for wish, _count in counts.most_common(_OTHER_TERMS)]
    listing = [join(". ", (number, _wish(terms))) for number, terms in enumerate(popular, 1)]
    text = paragraphs(
        lines(
            _("That opponent is not playing after all.") if seek.let_down else None,
            _("🔎 <b>Looking for an opponent…</b>"),
            _wish(seek.terms),
            _penalty(seek.opens_at - now)
            or join(" ", (_("I will write here when I find one."), lifetime(seek.terms))),
        ),
        lines(_("Someone is waiting to play:"), *listing) if listing else None,
    )
    switches = [
        _find_button(_("Switch to {number}", number=number), terms, seek.person)
        for number, terms in enumerate(popular, 1)
    ]
    meanwhile = command_button(_("Play the computer"), "play")
    return Screen(text, [switches, [meanwhile], [_cancel_button(seek)]])


def paired_card(seek: Seek, partner: Seek) -> Screen:
    found = lines(_opponent(_name(partner), partner.person), describe(agreed_terms(seek, partner)))
    if seek.state is SeekState.READY:
        waiting = _("Waiting for {name}.", name=_name(partner))
        return Screen(lines(found, waiting), [[_cancel_button(seek)]])
    ready = Button(_("Ready"), data("ready", seek.id, partner.id), tone=Tone.SUCCESS)
    avoid = Button(_("Not this person again"), data("unpair", seek.id, partner.id))
    text = lines(found, _("The game begins if you both press Ready within 2 minutes."))
    return Screen(text, [[avoid], [_cancel_button(seek), ready]])


def started_card(seek: Seek, opponent: Person | None) -> Screen:
    if opponent is None:
        return Screen(_("That game is over."))
    return Screen(lines(_opponent(opponent.name, opponent), describe(seek.terms)))


def ended_card(seek: Seek) -> Screen:
    again = _find_button(_("Look again"), seek.terms, seek.person)
    return Screen(lines(_ENDINGS[seek.state], _wish(seek.terms)), [[again]])


def agreed_terms(seek: Seek, partner: Seek) -> Terms:
    """Seeks are paired whatever their cube setting, and the cube is used if both want it."""
    return replace(seek.terms, cube=seek.terms.cube and partner.terms.cube)


def _wish(terms: Terms) -> Text:
    return join(" · ", (VARIANTS[terms.variant], length_name(terms.length), TEMPOS[terms.tempo]))


def _penalty(seconds: float) -> Text | None:
    if seconds <= 0:
        return None
    return ngettext(
        "You have abandoned several games lately, so the search begins in {n} minute.",
        "You have abandoned several games lately, so the search begins in {n} minutes.",
        ceil(seconds / 60),
    )


def _name(seek: Seek) -> str:
    return name_for_strangers(seek.person.name, is_handle=seek.named_by_handle)


def _opponent(name: str, person: Person) -> Text:
    rating = round(person.rating or FIRST_RATING)
    return _("🎲 Your opponent is <b>{name}</b>, rated {rating}.", name=name, rating=rating)


def _find_button(label: Text, terms: Terms, person: Person) -> Button:
    return command_button(label, " ".join(["find", *as_arguments(terms, person)]))


def _cancel_button(seek: Seek) -> Button:
    return Button(_("Cancel"), data("unseek", seek.id))
