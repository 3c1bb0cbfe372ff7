"""Whether there is room for another game: for this person, and in this chat."""

from bots.core.buttons import MY_GAMES
from bots.core.chat.request import Request
from bots.core.chat.services import Services
from bots.core.match.kinds import kind_of
from bots.core.ports import Platform, Tone
from bots.core.refusals import Refusal
from bots.core.screens import Button
from bots.core.wording.text import Text, _, ngettext
from storage.database import Transaction
from storage.model.person import Person
from storage.model.place import Place
from storage.queries.communities import Community

MAX_GAMES = 15
# A board that nobody has touched for this long costs its group nothing.
_IDLE_SECONDS = 600


def require_room_for(tx: Transaction, person: Person, *, asking: bool = True) -> None:
    """The daily game is outside the count, so that nobody is kept from it."""
    games = [match for match in tx.matches.unfinished(person.id) if not kind_of(match).shared_dice]
    if len(games) < MAX_GAMES:
        return
    if not asking:
        raise Refusal(_("{name} has too many unfinished games to start another.", name=person.name))
    reason = ngettext(
        "You have {n} unfinished game, which is the limit. Finish or resign one first.",
        "You have {n} unfinished games, which is the limit. Finish or resign one first.",
        MAX_GAMES,
    )
    raise Refusal(reason, [MY_GAMES])


def is_allowed(community: Community, place: Place) -> bool:
    allowed = community.games_in
    return allowed is None or (allowed.chat, allowed.topic) == (place.chat, place.topic)


def require_allowed_here(request: Request) -> None:
    if not is_allowed(request.community, request.place):
        raise Refusal(
            _("The admins keep games to one channel or topic. Play there, or in private.")
        )


def is_crowded(tx: Transaction, platform: Platform, place: Place, now: float) -> bool:
    """Whether the chat has no room for another board that all can see. A quiet one never has."""
    if not place.one_reader and tx.communities.settings(place.community).quiet:
        return True
    most = platform.traits.group_games
    if place.one_reader or most is None:
        return False
    tx.communities.lock(place.community)  # Or two games could each take the last place.
    return len(tx.matches.running_in(place, now - _IDLE_SECONDS, most)) >= most


def has_room(services: Services, tx: Transaction, place: Place) -> bool:
    """For a chat other than the one that a request came from."""
    platform = services.platforms.get(place.platform)
    if platform is None or is_crowded(tx, platform, place, services.clock.now()):
        return False
    return is_allowed(tx.communities.settings(place.community), place)


def sole_viewer(request: Request) -> str:
    """The account that alone sees a new board here: in a quiet chat, where whispers exist."""
    hidden = request.community.quiet and request.platform.traits.whispers
    return request.person.account if hidden else ""


def require_room_here(request: Request, tx: Transaction, payload: str) -> None:
    require_allowed_here(request)
    if sole_viewer(request):
        return
    if request.community.quiet:
        reason = _("The admins keep boards out of this chat. Play yours in private.")
        raise go_private(request, reason, payload)
    if is_crowded(tx, request.platform, request.place, request.now):
        reason = _("More boards would slow down the games in this chat. Play yours in private.")
        raise go_private(request, reason, payload)


def go_private(request: Request, reason: Text, payload: str) -> Refusal:
    url = request.platform.start_link(payload)
    if url is None:
        return Refusal(reason)
    return Refusal(reason, [Button(_("Open a private chat"), url=url, tone=Tone.PRIMARY)])
