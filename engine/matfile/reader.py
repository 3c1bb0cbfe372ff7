"""Replays a match file by the rules, reading on past an illegal play from the board it left."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from engine.actions import Move, Roll
from engine.errors import BadMatchFile, EngineError
from engine.game import Game, GameRecord, MatchRecord, Phase, new_game
from engine.matfile.formats import take_apart_any
from engine.matfile.plays import is_marked_illegal, names_a_play
from engine.matfile.replay import Replay, play_text
from engine.matfile.replayed import Award, Gap, GapKind, MatchFile, ReadGame
from engine.matfile.written import Entry, Kind, WrittenGame, WrittenMatch
from engine.position import Side
from engine.scoring import Cube, Score
from engine.variants import Rules, Variant

_MAX_QUOTED = 60
# With more illegal plays than this in one game, the board that we hold is not the players'.
_MOST_ILLEGAL = 3
_VARIATIONS = {"backgammon": Variant.STANDARD} | {variant.value: variant for variant in Variant}


def read_match(data: bytes) -> MatchFile:
    """Raises BadMatchFile if the bytes are too many or are not a backgammon match."""
    match = take_apart_any(data)
    games = _replay_all(match)
    records = tuple(game.record for game in games if not game.is_after_match)
    white, black = match.games[0].names
    return MatchFile(
        record=MatchRecord(white, black, match.length, records, match.day),
        games=tuple(games),
        checker_plays=sum(
            entry.kind is Kind.ROLL and names_a_play(play_text(entry))
            for game in match.games
            for entry in game.entries
        ),
        final_score=_score_after(match.games[-1], games[-1].stated or games[-1].reached),
        position=_saved_position(games),
    )


def _saved_position(games: list[ReadGame]) -> Game | None:
    """A file with no result and no more than one turn. What was done in that turn is ignored."""
    game, *others = games
    start, actions = game.record.start, game.record.actions
    went_on = any(isinstance(action, Move) for action in actions[:-1])
    if others or game.stated or game.gaps or game.is_after_match or went_on:
        return None
    rolled = next((at + 1 for at, action in enumerate(actions) if isinstance(action, Roll)), 0)
    position = GameRecord(start, actions[:rolled]).end()
    return None if position.phase is Phase.OPENING else position


def _replay_all(match: WrittenMatch) -> list[ReadGame]:
    named = match.tags.get("variation", "")
    if named and named not in _VARIATIONS:
        raise BadMatchFile("That match is of a variant that Barpoint does not play.")
    games = _replay_as(match, _VARIATIONS.get(named, Variant.STANDARD))
    if named or not any(gap.reason for game in games for gap in game.gaps):
        return games
    # With no tag, Nackgammon shows only in that the plays fit its opening for longer.
    return max(games, _replay_as(match, Variant.NACKGAMMON), key=_progress)


def _replay_as(match: WrittenMatch, variant: Variant) -> list[ReadGame]:
    games: list[ReadGame] = []
    starts, later = _starts(match, variant), (*match.games[1:], None)
    expected: list[tuple[int, int]] = []
    for start, written, following in zip(starts, match.games, later, strict=True):
        game = _replay(start, written, following)
        follows_on = not expected or written.score in expected
        games.append(game if follows_on else replace(game, expected_score=expected[0]))
        expected = [_score_after(written, each) for each in (game.stated, game.reached) if each]
    return games


def _progress(games: list[ReadGame]) -> tuple[int, int, bool]:
    """How far the file gets before its first fault."""
    faults = (
        (index, gap.move, gap.side is Side.BLACK)
        for index, game in enumerate(games)
        for gap in game.gaps
        if gap.reason
    )
    return next(faults, (len(games), 0, False))


def _rules(match: WrittenMatch, variant: Variant) -> Rules:
    if match.length:
        return Rules(variant)
    beavered = any(entry.kind is Kind.BEAVER for game in match.games for entry in game.entries)
    beavers = match.tags.get("beaver", "on" if beavered else "off") == "on"
    return Rules(variant, jacoby=match.tags.get("jacoby") == "on", beavers=beavers)


def _starts(match: WrittenMatch, variant: Variant) -> Iterator[Game]:
    rules, cube = _rules(match, variant), match.tags.get("cubelimit") != "1"
    crawford_to_come = match.tags.get("crawford") != "off"
    for game in match.games:
        at_match_point = game.score.count(match.length - 1)
        crawford = _is_crawford(game, first=game is match.games[0], due=crawford_to_come)
        crawford_to_come = crawford_to_come and not at_match_point
        score = Score(match.length, *game.score, crawford and at_match_point == 1)
        # Only money play has automatic doubles.
        stake = Cube(1 if match.length else game.stake)
        yield replace(new_game(rules, score, cube=cube), cube=stake)


def _is_crawford(game: WrittenGame, *, first: bool, due: bool) -> bool:
    """For a game with one side at match point. `due` is whether no earlier game had that."""
    if game.crawford is not None:
        return game.crawford
    # A resumed match may begin after its Crawford game, which a double then shows.
    return due and not (first and any(entry.kind is Kind.DOUBLE for entry in game.entries))


def _replay(start: Game, written: WrittenGame, following: WrittenGame | None) -> ReadGame:
    entries = _without_remarks(written.entries)
    replay, award, lost = Replay(start), None, False
    gaps: list[Gap] = []
    for index, entry in enumerate(entries):
        coming = [later for later in entries[index + 1 : index + 4] if later.kind is not Kind.WIN]
        if entry.kind is Kind.WIN and not award:
            award = _award(replay.game, entry, written, following)
        if lost:
            continue
        side = entry.side or _side_to_act(replay.game, coming, entry)
        kind, reason = None, None
        try:
            if award and entry.kind is Kind.WIN:
                replay.award(*award)
            else:
                kind = replay.enter(entry, side, coming)
        except EngineError as error:
            reason, may_read_on = error, sum(bool(gap.reason) for gap in gaps) < _MOST_ILLEGAL
            goes_on = may_read_on and replay.read_on(entry, side)
            lost = not goes_on
            # Where no play follows, stopping here leaves out nothing more.
            kind = GapKind.ILLEGAL if goes_on or not coming else GapKind.BROKEN
        if kind:
            move = coming[0].move if coming and kind is GapKind.EDITED else entry.move
            gaps.append(Gap(kind, written.number, move, side, _quote(entry), reason))
            lost = lost or kind is GapKind.UNWRITTEN
    result = replay.game.result
    reached = Award(result.winner, result.points) if result else None
    return ReadGame(written.number, replay.record, tuple(gaps), award, reached)


def _without_remarks(entries: tuple[Entry, ...]) -> list[Entry]:
    """Words just before `Wins` say why the game ended, which makes no difference."""
    kept = [entry for entry in entries if entry.kind is not Kind.RESIGN]
    return [
        entry
        for entry, following in zip_longest(kept, kept[1:])
        if not (following and following.kind is Kind.WIN and _is_remark(entry))
    ]


def _is_remark(entry: Entry) -> bool:
    return entry.kind is Kind.UNKNOWN and entry.text[:1].isalpha() and "/" not in entry.text


def _side_to_act(game: Game, coming: list[Entry], entry: Entry) -> Side:
    """Whose entry it is, when its column does not say."""
    if entry.kind is Kind.SET_UP and coming:
        return coming[0].side or _side_to_act(game, coming[1:], coming[0])
    if game.phase is not Phase.OPENING:
        return game.to_act
    # A first row with one entry, and more rows below it, began in the right column.
    return Side.BLACK if coming else Side.WHITE


def _quote(entry: Entry) -> str:
    marked = is_marked_illegal(play_text(entry))
    return (play_text(entry) if marked else entry.text)[:_MAX_QUOTED]


def _award(game: Game, wins: Entry, written: WrittenGame, following: WrittenGame | None) -> Award:
    points = int(re.findall("[0-9]{1,9}", wins.text)[0])
    return Award(wins.side or _likely_winner(game, written, following), points)


def _likely_winner(game: Game, written: WrittenGame, following: WrittenGame | None) -> Side:
    """Who won, when the column of `Wins` does not say."""
    if following and following.score != written.score:
        return Side.WHITE if following.score[0] > written.score[0] else Side.BLACK
    return game.result.winner if game.result else game.to_act.other


def _score_after(game: WrittenGame, award: Award | None) -> tuple[int, int]:
    left, right = game.score
    if not award:
        return left, right
    winner, points = award
    return (left + points, right) if winner is Side.WHITE else (left, right + points)
