"""What the home screen lists."""

from collections.abc import Iterable

from bots.core.board.snapshot import Json
from bots.core.board.touch_routes import Imported, Reviewed
from bots.core.buttons import data
from bots.core.chat.arguments import usual_length
from bots.core.chat.request import existing
from bots.core.coach.review.pages import WHOLE
from bots.core.learning.course import course_progress
from bots.core.match.daily_calendar import day_of
from bots.core.match.daily_standing import own_rank
from bots.core.match.kinds import kind_of
from bots.core.match.newcomers import in_force
from bots.core.match.time_words import time_left
from bots.core.match.vocabulary import LEVELS, full_name, length_name, score_line
from bots.core.match.waiting import Unfinished, unfinished_games
from bots.core.records.history import outcome
from bots.core.records.imported import import_line
from bots.core.screens import Button
from bots.core.touch.controls import worded
from bots.core.wording.text import Audience, Part, Text, _, as_text, join
from storage.database import Transaction
from storage.model.person import Person
from storage.queries.history import Finished

_LAST_MATCHES = 8
_LENGTHS = (1, 3, 5, 7, 11)
_WORDS = {
    "games": _("My games"),
    "computer": _("Play the computer"),
    "level": _("How strong the computer plays"),
    "length": _("Points to play to; 1 is a single game"),
    "play": _("Play"),
    "people": _("To play a person, send {/invite} or {/find} in the chat."),
    "history": _("Review my last matches"),
}


def home_lists(tx: Transaction, person: Person, now: float, audience: Audience) -> Json:
    def entry(title: Part, detail: Text, order: str, *, urgent: bool = False) -> Json:
        said = {"title": as_text(title).plain(audience), "detail": detail.plain(audience)}
        return said | {"do": order, "urgent": urgent}

    def choice(buttons: Iterable[Button], chosen: object) -> Json:
        return {"choices": worded(buttons, audience), "chosen": str(chosen)}

    usual = in_force(tx, person)
    length = usual_length(usual, usual.variant)
    lengths = sorted({*_LENGTHS, length})
    return {
        "words": {name: text.plain(audience) for name, text in _WORDS.items()},
        "games": [
            entry(*_game(game, person), data("open", game.match.id), urgent=game.own_turn)
            for game in unfinished_games(tx, person.id, now)
            if not (game.match.puzzle or game.match.lesson)
        ],
        "levels": choice((Button(name, level) for level, name in LEVELS.items()), usual.level),
        "lengths": choice((Button(each, str(each)) for each in lengths), length),
        "more": [
            entry(join(" ", ("📅", _("Daily Game"))), _daily(tx, person, now), "daily"),
            entry(
                join(" ", ("🧩", _("Puzzle"))), _("Find the best play in one position"), "puzzle"
            ),
            entry(join(" ", ("🎓", _("Learn"))), course_progress(person), "course"),
        ],
        "history": [entry(*each) for each in _last_matches(tx, person)],
    }


def _game(game: Unfinished, person: Person) -> tuple[Part, Text]:
    match, left = game.match, game.seconds_left
    side, score = match.sides_of(person.id)[0], match.score
    parts = (
        length_name(score.length),
        score_line(score, side) if score.length else None,
        _("<b>your turn</b>") if game.own_turn else _("their turn"),
        time_left(left) if game.own_turn and left is not None else None,
    )
    return kind_of(match).title or full_name(match, side.other), join(" · ", parts)


def _daily(tx: Transaction, person: Person, now: float) -> Text:
    return own_rank(tx, person, day_of(now)) or _("Today’s game: the same dice for everyone")


def _last_matches(tx: Transaction, person: Person) -> Iterable[tuple[Text, Text, str]]:
    for found in tx.coach.history.with_imports(person.id, None, 0, _LAST_MATCHES):
        if isinstance(found, Finished):
            match = existing(tx, found.match_id)
            detail = join(" · ", (length_name(match.score.length), day_of(found.finished_at)))
            yield outcome(match, person), detail, data("open", Reviewed(match.id, WHOLE))
        elif found.facts.has_review:
            detail = join(" · ", (length_name(found.facts.length), day_of(found.played_at)))
            yield import_line(found), detail, data("open", Imported(found.id, WHOLE))
