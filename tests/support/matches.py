"""Matches and their boards with no database and no chat, for the tests of what is pure."""

from dataclasses import replace

from bots.core.board.viewpoint import Viewpoint
from bots.core.match.turns import new_match
from engine.levels import Level
from engine.position import Side
from storage.model.match import Kind
from storage.model.person import Person, Preferences
from storage.model.place import Place
from storage.queries.views import View


def person(name="Ann", number=1, **preferences):
    return Person(number, "telegram", str(number), name, preferences=Preferences(**preferences))


def against_computer(game, **preferences):
    return replace(new_match(Kind.COMPUTER, game, person(**preferences)), level=Level.EASY)


def between_people(game, white="Ann", black="Bob"):
    return new_match(Kind.PEOPLE, game, person(white), person(black, 2))


def in_private(match, side=Side.WHITE):
    return Viewpoint(match, View(1, match.id, Place("telegram", "1", private=True), side))


def in_group(match):
    return Viewpoint(match, View(1, match.id, Place("telegram", "-1", private=False), None))
