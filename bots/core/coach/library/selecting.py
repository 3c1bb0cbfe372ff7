"""Picks the games to review out of a match file, and notes all that is left out."""

import zlib
from collections.abc import Iterator
from typing import NamedTuple

from pydantic import TypeAdapter

from bots.core.chat.senders import MAX_NAME, printable
from bots.core.coach.review.report import ReviewedGame
from engine.errors import BadMatchFile
from engine.ids import to_xgid
from engine.matfile import Award, MatchFile, ReadGame
from engine.position import Side
from engine.review import summarise
from storage.model.imported import Facts, Omission, Reason, Remark

# A 25-point match that goes the distance has about 2,500.
MAX_ACTIONS = 4000
MOST_REMARKS = 40

_GAMES = TypeAdapter(list[ReviewedGame])


class Selection(NamedTuple):
    """`games` is compressed, ready to be stored."""

    facts: Facts
    games: bytes


def select(file: MatchFile, file_name: str) -> Selection:
    """Raises BadMatchFile if there is nothing to review."""
    if file.position:
        raise BadMatchFile(
            "That is a position, not a match. To analyse it, send me {id}",
            id=to_xgid(file.position),
        )
    games: list[ReviewedGame] = []
    remarks: list[Remark] = []
    room = MAX_ACTIONS
    for game in file.games:
        room -= 1 + len(game.record.actions)
        if omission := _why_left_out(game, room):
            remarks.append(Remark(omission, game.number))
            continue
        # The pages tell games apart by their numbers, which a file may repeat.
        number = max(game.number, games[-1].number + 1 if games else 1)
        games.append(ReviewedGame.of(number, game.record, summarise([])))
        remarks += _remarks(game, number)
    if not games:
        raise BadMatchFile("There is no finished game in that file to review.")
    record = file.record
    white, black = (printable(name)[:MAX_NAME] for name in (record.white, record.black))
    day = record.day.isoformat() if record.day else ""
    # What shows that the review is incomplete must not be crowded out by lesser remarks.
    kept = sorted(remarks, key=lambda remark: not remark.is_loss)[:MOST_REMARKS]
    kept.sort(key=lambda remark: remark.game)
    facts = Facts(
        white, black, record.length, _score(file), len(games), day, file_name, tuple(kept)
    )
    return Selection(facts, zlib.compress(_GAMES.dump_json(games, exclude_defaults=True)))


def stored_game(games: bytes, index: int) -> ReviewedGame:
    """It has no notes yet."""
    return _GAMES.validate_json(zlib.decompress(games))[index]


def _why_left_out(game: ReadGame, room: int) -> Omission | None:
    if game.is_after_match:
        return Omission.AFTER_MATCH
    # An unfinished game may still be in play, and then the coach must keep out of it.
    if game.result is None:
        return Omission.UNFINISHED
    return Omission.PAST_LIMIT if room < 0 else None


def _remarks(game: ReadGame, number: int) -> Iterator[Remark]:
    score = game.record.start.score
    if game.expected_score:
        stated = score.white, score.black
        yield Remark(Omission.OTHER_SCORE, number, stated=stated, reached=game.expected_score)
    for gap in game.gaps:
        reason = Reason.of(gap.reason) if gap.reason else None
        stated = _points(game.result) if game.result else (0, 0)
        yield Remark(Omission(gap.kind), number, gap.move, printable(gap.text), reason, stated)
    if game.stated and game.reached and game.is_disputed:
        stated, reached = _points(game.stated), _points(game.reached)
        yield Remark(Omission.OTHER_RESULT, number, stated=stated, reached=reached)


def _points(award: Award) -> tuple[int, int]:
    return (award.points, 0) if award.winner is Side.WHITE else (0, award.points)


def _score(file: MatchFile) -> tuple[int, int]:
    """As the file has it when the match is won, and never past the match's length."""
    after = next((game.record.start.score for game in file.games if game.is_after_match), None)
    white, black = (after.white, after.black) if after else file.final_score
    length = file.record.length
    return (min(white, length), min(black, length)) if length else (white, black)
