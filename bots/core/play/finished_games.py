"""Finding a finished game, for the commands and buttons that look back on one."""

from functools import partial

from bots.core.buttons import PLAY_COMPUTER, Fields, command_button, data
from bots.core.chat.arguments import Words
from bots.core.chat.request import Request, existing
from bots.core.chat.router import Option
from bots.core.match.kinds import kind_of
from bots.core.match.seats import own_side
from bots.core.play.game_lookup import CHOSEN, last_game, pointed_at, which_game
from bots.core.ports import OptionKind
from bots.core.refusals import OldButton, Refusal
from bots.core.screens import Button, Row
from bots.core.wording.text import _, command, ngettext
from storage.database import Transaction
from storage.model.match import Match
from storage.queries.matches import StoredGame

GAME = Option(
    "game", _("Which game of the match, by its number"), OptionKind.NUMBER, bounds=(1, 99)
)


def games_finished(match: Match) -> int:
    if match.lesson:  # Its levels are numbered as games, but none is ever finished.
        return 0
    return match.number if match.game.result else match.number - 1


def finished_games(tx: Transaction, match: Match) -> list[StoredGame]:
    return tx.matches.games(match.id)[: games_finished(match)]


async def latest_finished_game(request: Request, name: str = "review") -> tuple[Match, StoredGame]:
    """The last game that was finished here, or the one of its match that the arguments number."""
    words = Words(request.arguments)
    named, number = await _named_match(request, words), words.number()
    words.finish(command(name, "2"))
    match = named or await _last_real_game(request)
    if not (named or games_finished(match)):
        match = await _last_with_result(request) or match
    games = await request.read(lambda tx: finished_games(tx, match))
    if not games and match.finished:
        if kind_of(match).one_decision:
            raise _no_real_game()
        raise Refusal(_("This game was called off, with no result."))
    if not games or (number == len(games) + 1 and not match.finished):
        raise Refusal(_("That game is not finished yet. Ask again when it is over."))
    return match, games[-1] if number is None else numbered_game(games, number)


def numbered_game(games: list[StoredGame], number: int) -> StoredGame:
    if not 1 <= number <= len(games):
        reason = ngettext(
            "That match has {n} game. Earlier matches are in {/history}.",
            "That match has {n} games. Earlier matches are in {/history}.",
            len(games),
        )
        raise Refusal(reason)
    return games[number - 1]


async def match_to_show(request: Request, words: Words, again: str) -> Match:
    """For a command that suits a running game too, and that `again` repeats with its arguments.

    If the player is in the middle of practice, it is not clear which is meant, so they are asked.
    """
    if named := await _named_match(request, words):
        return named
    words.finish(command(again))
    match = await last_game(request)
    if not kind_of(match).is_exercise:
        return match
    earlier = await _last_before_exercises(request)
    is_practising = not (match.finished or match.lesson or kind_of(match).one_decision)
    # Anyone may check the dice, even those of an exercise.
    if earlier is None and (is_practising or again.startswith("dice")):
        return match
    if earlier is None:
        raise _no_real_game()
    if not is_practising:
        return earlier
    raise which_game(
        request.person,
        [earlier, match],
        lambda label, each: command_button(label, f"{again} #{each.id}"),
    )


async def chosen_game(request: Request, fields: Fields) -> tuple[Match, StoredGame]:
    match_id, number = fields.id(), fields.number()

    def find(tx: Transaction) -> tuple[Match, StoredGame]:
        match = existing(tx, match_id)
        own_side(match, request.person)
        for game in finished_games(tx, match):
            if game.number == number:
                return match, game
        raise OldButton

    return await request.read(find)


def earlier_game(verb: str, match: Match, number: int) -> Row:
    """A way to the game before, whose board lost its buttons when the next game began."""
    if number < 2:
        return []
    return [Button(_("◀ Game {number}", number=number - 1), data(verb, match.id, number - 1))]


async def _last_real_game(request: Request) -> Match:
    match = await last_game(request)
    if found := await _last_before_exercises(request) if kind_of(match).is_exercise else match:
        return found
    raise _no_real_game()


async def _last_before_exercises(request: Request) -> Match | None:
    """The match last played here, finished or not, leaving out practice and puzzles."""
    running = await request.read(lambda tx: tx.matches.unfinished(request.person.id, request.place))
    found = filter(None, (*running, await _last_with_result(request)))
    real = (match for match in found if not kind_of(match).is_exercise)
    return max(real, key=lambda match: match.played_at, default=None)


def _no_real_game() -> Refusal:
    return Refusal(
        _("You have not finished a game here yet. Practice and puzzles do not count."),
        [PLAY_COMPUTER],
    )


async def _named_match(request: Request, words: Words) -> Match | None:
    return await request.read(partial(pointed_at, request, words.matching(CHOSEN) or ""))


async def _last_with_result(request: Request) -> Match | None:
    def find(tx: Transaction) -> Match | None:
        latest = tx.coach.history.latest_in(request.person.id, request.place)
        return tx.matches.get(latest.match_id) if latest else None

    return await request.read(find)
