"""Claiming a match from someone whose time is up. Nothing is forfeited without this press."""

from bots.core.buttons import Fields
from bots.core.chat.request import Request, Toast
from bots.core.chat.router import Router
from bots.core.match.giving_up import ClaimOnTime
from bots.core.play.presses import of_a_turn

router = Router()


@router.button("claim")
async def claim(request: Request, fields: Fields) -> Toast | None:
    return await of_a_turn(ClaimOnTime(), request, fields)
