"""The commands and buttons for records."""

from bots.core.chat.router import Router
from bots.core.records import dice, history, imported, mistakes, sharing, stats, tables

router = Router(part.router for part in (history, imported, mistakes, sharing, stats, tables, dice))
