"""Taking a game elsewhere: as a position's ID, a match file, or an animation."""

import re
from dataclasses import replace
from datetime import UTC, date, datetime
from enum import StrEnum
from functools import partial

from bots.core.board.pictures import plain_scene
from bots.core.board.scene import banner, names_in
from bots.core.buttons import Fields, data
from bots.core.chat.arguments import Words
from bots.core.chat.request import Request, Toast
from bots.core.chat.router import Option, Router
from bots.core.daily.secrecy import answerer, is_secret
from bots.core.match.daily_calendar import day_of
from bots.core.match.kinds import kind_of
from bots.core.match.seats import own_side
from bots.core.match.vocabulary import full_name, length_name, players
from bots.core.play.finished_games import (
    GAME,
    chosen_game,
    earlier_game,
    latest_finished_game,
    match_to_show,
)
from bots.core.play.game_lookup import last_game
from bots.core.ports import Media
from bots.core.screens import Button, Figure, Screen
from bots.core.wording.text import Audience, Text, _, as_text, code, command, join, lines
from engine.actions import Double, Margin, Move
from engine.game import Game, GameRecord, MatchRecord
from engine.ids import to_gnubg_id, to_xgid
from engine.matfile import write_match, write_sgf
from engine.position import Side
from render.replay import draw_replay
from render.scenes import Arrows, BoardScene, Throw
from storage.model.match import Match
from storage.queries.matches import StoredGame

router = Router()


class FileFormat(StrEnum):
    MAT = "mat"
    SGF = "sgf"


_WRITERS = {FileFormat.MAT: write_match, FileFormat.SGF: write_sgf}
_FORMAT = Option(
    "format", _("mat for any program, or sgf for GNU Backgammon"), choices=tuple(FileFormat)
)


@router.command("position", _("This position as an XGID and a GNU Backgammon ID"))
async def position(request: Request) -> None:
    Words(request.arguments).finish(command("position"))
    match = await last_game(request)
    game = _last_turn(match.record) if match.game.result else match.game
    gnubg_id = _("GNU Backgammon ID: {id}", id=code(to_gnubg_id(game)))
    lost = None if game.rules.has_cube else _("An ID cannot say that the game is tavla.")
    text = lines(code(to_xgid(game)), gnubg_id, lost)
    answerer(request, match)(Screen(text))


def _last_turn(record: GameRecord) -> Game:
    return GameRecord(record.start, record.actions[:-1]).end()


@router.command("export", _("The match as a .mat or .sgf file"), _FORMAT)
async def export(request: Request) -> None:
    words = Words(request.arguments)
    file_format = words.choice({each.value: each for each in FileFormat}) or FileFormat.MAT
    await _export(
        request, await match_to_show(request, words, f"export {file_format}"), file_format
    )


@router.button("export")
async def export_from_board(request: Request, fields: Fields) -> Toast | None:
    match = await request.read_match(fields.id())
    file_format = fields.choice(FileFormat) if fields.more else FileFormat.MAT
    own_side(match, request.person)
    return await _export(request, match, file_format)


async def _export(request: Request, match: Match, file_format: FileFormat) -> Toast | None:
    answer = answerer(request, match)
    games = await request.read(lambda tx: tx.matches.games(match.id))
    white, black = (
        as_text(full_name(match, side)).plain(Audience()).replace(" · ", " ") for side in Side
    )
    day = date.fromisoformat(day_of(match.played_at))
    records = tuple(game.record for game in games)
    record = MatchRecord(white, black, match.game.score.length, records, day)
    with request.costly_job("export"):
        text = await request.services.workers.coach.run(partial(_WRITERS[file_format], record))
    name = f"{file_stem(record, match.played_at)}.{file_format}"
    file = Figure(lambda audience: text, str.encode, filename=name, kind=Media.DOCUMENT)
    others = [
        Button(_("As {kind}", kind=f".{other}"), data("export", match.id, other))
        for other in FileFormat
        if other is not file_format
    ]
    screen = Screen(lines(_title(match), _foreign_rules(match.game)), [others], file)
    if request.pressed and not is_secret(match, request.now):
        return await request.hand_over(screen)
    answer(screen)
    return None


def file_stem(record: MatchRecord, played_at: float) -> str:
    """Such as `2026-06-01-1830_Ann-vs-Bob_7pt`. The time tells one day's matches apart."""
    white, black = (
        "-".join(re.findall(r"\w+", name))[:24] or "player" for name in (record.white, record.black)
    )
    when = datetime.fromtimestamp(played_at, UTC)
    return f"{when:%Y-%m-%d-%H%M}_{white}-vs-{black}" + (
        f"_{record.length}pt" if record.length else ""
    )


def _foreign_rules(game: Game) -> Text | None:
    if game.rules.highest_margin is Margin.BACKGAMMON:
        return None
    return _("Other programs do not know tavla: they will count a backgammon as 3.")


@router.command("replay", _("The finished game as an animation"), GAME)
async def replay(request: Request) -> None:
    await _replay(request, *await latest_finished_game(request, "replay"))


@router.button("replay")
async def replay_from_board(request: Request, fields: Fields) -> Toast:
    await _replay(request, *await chosen_game(request, fields))
    return Toast(_("Got it."), routine=True)


async def _replay(request: Request, match: Match, game: StoredGame) -> None:
    answer = answerer(request, match)
    workers = request.services.workers
    with request.costly_job("replay"):
        # Not in a low-priority thread: it could be kept waiting for a core while it held the GIL.
        frames = await workers.figures.run(partial(_frames, request, match, game.record))
        film = await workers.background.run(partial(draw_replay, frames))
    figure = Figure(
        lambda audience: film, bytes, _("The game, move by move."), "replay.gif", Media.ANIMATION
    )
    number = _("Game {number}", number=game.number) if match.game.score.length else None
    title = join(" · ", (_title(match), number))
    answer(Screen(title, [earlier_game("replay", match, game.number)], figure))


def _frames(request: Request, match: Match, record: GameRecord) -> list[BoardScene]:
    audience = request.chat_audience
    bottom = (match.sides_of(request.person.id) or [Side.WHITE])[0]
    scene = partial(
        plain_scene,
        bottom=bottom,
        names=names_in(match),
        preferences=request.person.preferences,
        audience=audience,
    )
    frames, after = [replace(scene(record.start), throws=())], record.start
    for before, action, after in record.replay():
        if isinstance(action, Move) and before.dice:
            throw = Throw(action.side, before.dice, before.turn.dice)
            arrows = (Arrows(action.side, action.steps),)
            frames.append(replace(scene(after), to_act=action.side, throws=(throw,), arrows=arrows))
        elif isinstance(action, Double):
            frames.append(scene(after))
    verdict = banner(after, None)
    return [*frames, replace(scene(after), banner=verdict.drawn(audience) if verdict else "")]


def _title(match: Match) -> Text:
    return join(" · ", (kind_of(match).title, players(match), length_name(match.game.score.length)))
