"""Every feature's commands and buttons. The order is that of the command menu."""

from bots.core.challenges import cards, claims, inline, invitations, offers
from bots.core.chat.router import Router
from bots.core.clubs import commands as clubs
from bots.core.coach import commands as coach
from bots.core.daily import game as daily
from bots.core.daily import post as daily_post
from bots.core.learning import course, questions, rules, tips, welcome
from bots.core.learning import help as help_pages
from bots.core.lobby import commands as lobby
from bots.core.owner import banning, usage
from bots.core.play import games_list, presses, rematch, resigning, resuming, starting, typed
from bots.core.records import commands as records
from bots.core.settings import admin, forget, menu
from bots.core.touch import commands as touch

FEATURES = Router(
    feature.router
    for feature in (
        *(starting, daily, cards, invitations, lobby, clubs, resuming, games_list, touch),
        *(offers, inline, daily_post),
        *(presses, typed, resigning, rematch, claims),
        *(coach, records),
        *(menu, admin, forget, banning, usage),
        *(course, rules, tips, help_pages, welcome, questions),
    )
)
