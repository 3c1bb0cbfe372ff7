"""Playing the same opponent again, on the same terms."""

from dataclasses import replace

from bots.core.buttons import Fields, command_button
from bots.core.chat.request import Request, Toast
from bots.core.chat.router import Router
from bots.core.chat.services import Services
from bots.core.match.doors import MatchTerms, start_match
from bots.core.match.kinds import kind_of
from bots.core.match.seats import own_side
from bots.core.match.time_limits import OFFER_SECONDS
from bots.core.match.turns import next_turn
from bots.core.match.vocabulary import player
from bots.core.play.capacity import has_room, require_room_for, require_room_here
from bots.core.play.presses import press_on_board
from bots.core.play.starting import unfinished_in
from bots.core.ports import Tone
from bots.core.refusals import OldButton, Refusal
from bots.core.wording.text import _
from engine.position import Side
from storage.database import Transaction
from storage.model.clocks import Tempo
from storage.model.match import Match
from storage.model.person import Person
from storage.queries.views import Seating, View

router = Router()


@router.button("rematch")
async def rematch(request: Request, fields: Fields) -> Toast | None:
    def transition(tx: Transaction, match: Match) -> Match:
        return ask_for_rematch(request.services, tx, match, request.person, request)

    return await press_on_board(request, fields.id(), fields.number(), transition)


def ask_for_rematch(
    services: Services,
    tx: Transaction,
    match: Match,
    person: Person,
    request: Request | None = None,
) -> Match:
    """Gives the finished match as it is to be saved. `request` is the press, if any."""
    if not match.finished or match.ending.rematched or match.white is None:
        raise OldButton
    require_room_for(tx, person)
    if kind_of(match).two_people:
        side, now = own_side(match, person), services.clock.now()
        opponent = match.person(side.other)
        if opponent is None:
            raise OldButton
        views = _boards_to_repeat(services, tx, match, request)
        # Both must ask. An old request has lapsed, or it could start a clock on someone who left.
        fresh = now - match.played_at < OFFER_SECONDS[match.tempo or Tempo.SLOW]
        if fresh and side in match.ready:
            raise Refusal(_("Waiting for {name}.", name=player(match, side.other)))
        if not (fresh and side.other in match.ready):
            return replace(match, ready=frozenset({side}), played_at=now)
        require_room_for(tx, opponent, asking=False)
    else:
        views = tx.views.of_match(match.id)
        for place in [request.place] if request else [view.place for view in views]:
            if unfinished_in(tx, person, place, kind_of(match).rematch):
                raise Refusal(_("You already have a game going here. {/board} shows it."))
        if request:
            require_room_here(request, tx, "play")
    for view in filter(_is_taken_over, views):
        tx.views.delete(view.id)
    seatings = [_seating(view, request) for view in views]
    return _restart(services, tx, match, match.white, seatings)


def _boards_to_repeat(
    services: Services, tx: Transaction, match: Match, request: Request | None
) -> list[View]:
    """A group that is full, closed to games or out of reach does not get the rematch."""
    views = tx.views.of_match(match.id)
    kept = [
        view
        for view in views
        if view.personal
        or _is_taken_over(view)
        or (not view.dormant and has_room(services, tx, view.place))
    ]
    sides = {view.side for view in kept}
    if kept == views or sides >= set(Side):
        return kept
    if request:
        payload = f"invite-{match.game.score.length or 1}-{match.tempo}"
        variant = match.game.rules.variant
        implied = variant is request.person.preferences.variant
        require_room_here(request, tx, payload if implied else f"{payload}-{variant}")
    invite = command_button(_("Invite a friend"), "invite", Tone.PRIMARY)
    raise Refusal(_("The group cannot take this rematch. Send an invitation instead."), [invite])


def _is_taken_over(view: View) -> bool:
    """Where the bot cannot post, the rematch is played in the same message."""
    return bool(view.message) and not view.place.can_post


def _seating(view: View, request: Request | None) -> Seating:
    seating = Seating(view.place, view.side, view.only_for)
    if _is_taken_over(view):
        return replace(seating, message=view.message)
    here = request and view.place.key == request.place.key
    if request and here and view.only_for in ("", request.person.account):
        return replace(seating, event=request.event.id)
    return seating


def _restart(
    services: Services, tx: Transaction, match: Match, white: Person, seatings: list[Seating]
) -> Match:
    kind = kind_of(match)
    start = tx.matches.games(match.id)[0].record.start
    if kind.casual:
        # A game that was asked for without the cube stays so, unless the player has a setting.
        wanted = white.preferences.cube and (
            start.cube_in_play or "cube" in white.preferences.chosen
        )
        start = replace(start, cube_in_play=wanted and start.rules.has_cube)
    day = "" if kind.shared_dice else match.day  # Its rematch has fresh dice, which are no secret.
    shared = any(seating.side is None for seating in seatings)
    terms = MatchTerms(
        kind.rematch,
        start,
        match.level,
        match.tempo,
        day,
        match.community,
        privacy=match.privacy,
        admins=match.presence.admins if shared else frozenset(),
        origin=tx.clubs.origin_of(match.id) if match.community else None,
    )
    waited = dict.fromkeys(match.ready, services.clock.now() - match.played_at)
    again = start_match(services.writer, tx, terms, white, match.black, *seatings, waited=waited)
    return next_turn(match).with_ending(rematched=True, rematch_id=again.id)
