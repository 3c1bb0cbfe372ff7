"""Every feature's commands and buttons. The order is that of the command menu."""

from bots.core.challenges import cards, inline, invitations, offers
from bots.core.chat.router import Router
from bots.core.clubs import commands as clubs
from bots.core.coach import commands as coach
from bots.core.daily import game as daily
from bots.core.daily import post as daily_post
from bots.core.learning import course, questions, rules, tips, welcome
from bots.core.learning import help as help_pages
from bots.core.lobby import avoiding, queue, seeking, talk, walkouts
from bots.core.owner import banning, usage
from bots.core.play import games_list, presses, rematch, resigning, resuming, starting, typed
from bots.core.records import dice, history, imported, mistakes, sharing, stats, tables
from bots.core.settings import admin, forget, menu
from bots.core.touch import commands as touch

FEATURES = Router(
    feature.router
    for feature in (
        *(starting, daily, cards, invitations, seeking, queue, avoiding, walkouts, talk),
        *(clubs, resuming, games_list, touch),
        *(offers, inline, daily_post),
        *(presses, typed, resigning, rematch),
        *(coach, history, imported, mistakes, sharing, stats, tables, dice),
        *(menu, admin, forget, banning, usage),
        *(course, rules, tips, help_pages, welcome, questions),
    )
)
