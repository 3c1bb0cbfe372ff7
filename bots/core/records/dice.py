"""/dice: the proof that the dice were fixed, and how they have run."""

from bots.core.buttons import Fields
from bots.core.chat.arguments import Words
from bots.core.chat.request import Request
from bots.core.chat.router import Router
from bots.core.daily.secrecy import answerer, is_secret
from bots.core.match.kinds import kind_of
from bots.core.match.recording import rolled_by
from bots.core.match.vocabulary import player
from bots.core.play.finished_games import (
    GAME,
    chosen_game,
    earlier_game,
    match_to_show,
    numbered_game,
)
from bots.core.screens import Screen
from bots.core.wording.text import Part, Text, _, bold, code, lines, ngettext, paragraphs
from engine.dice import seed_hash
from engine.position import Side
from storage.model.match import Match
from storage.queries.matches import StoredGame
from storage.queries.results import Rolled

router = Router()

# Of the 36 rolls 6 are doubles, which count twice: 294 pips in all.
_PIPS_PER_ROLL = 294 / 36


@router.command("dice", _("Check that the dice are fair"), GAME)
async def dice(request: Request) -> None:
    words = Words(request.arguments)
    number = words.number()
    match = await match_to_show(request, words, "dice" if number is None else f"dice {number}")
    games = await request.read(lambda tx: tx.matches.games(match.id))
    await _report(request, match, games[-1] if number is None else numbered_game(games, number))


@router.button("dice")
async def dice_from_board(request: Request, fields: Fields) -> None:
    await _report(request, *await chosen_game(request, fields))


async def _report(request: Request, match: Match, game: StoredGame) -> None:
    answer = answerer(request, match)
    mine, theirs = await request.read(lambda tx: tx.results.rolled(request.person.id))
    this_game = (_run(player(match, side), rolled_by(game.record, side)) for side in Side)
    asker = _("You") if request.place.one_reader else request.person.name
    text = paragraphs(
        bold(_("Game {number}", number=game.number)) if match.game.score.length else None,
        lines(_("<b>The hash</b>, fixed before the first roll:"), code(seed_hash(game.seed))),
        _seed(request, match, game),
        lines(_("<b>This game</b> (in brackets, what chance predicts)"), *this_game),
        lines(_("<b>All your finished games</b>"), _run(asker, mine), _run(_("Opponents"), theirs)),
    )
    answer(Screen(text, [earlier_game("dice", match, game.number)]))


def _seed(request: Request, match: Match, game: StoredGame) -> Text:
    if kind_of(match).shared_dice and is_secret(match, request.now):
        return _("The seed stays secret until the day’s tries close, at 02:00 UTC the next day.")
    if game.number == match.number and not (match.game.result or match.finished):
        return _("The seed is shown here once the game is over.")
    return lines(
        _("<b>The seed:</b>"),
        code(game.seed.hex()),
        _(
            "Its SHA-256 is the hash, and {command} gives every roll.",
            command=code("barpoint dice SEED"),
        ),
    )


def _run(name: Part, rolled: Rolled) -> Text:
    return ngettext(
        "{name}: {n} roll, doubles {doubles} ({fair_doubles}), pips {pips} ({fair_pips})",
        "{name}: {n} rolls, doubles {doubles} ({fair_doubles}), pips {pips} ({fair_pips})",
        rolled.rolls,
        name=name,
        doubles=rolled.doubles,
        fair_doubles=f"{rolled.rolls / 6:.1f}",
        pips=rolled.pips,
        fair_pips=round(rolled.rolls * _PIPS_PER_ROLL),
    )
