"""What people type under the coach's messages: "why?", or a play to be priced."""

import re
from functools import cache, partial

from bots.core.board.choice_names import choice_name
from bots.core.board.position_buttons import details_button
from bots.core.buttons import data, steps_field
from bots.core.chat.intents import BUTTON_WORDS
from bots.core.chat.keywords import meanings, words_of
from bots.core.chat.request import Request
from bots.core.chat.router import Router
from bots.core.coach.analysis.advice import odds_line
from bots.core.coach.analysis.decisions import Decision, explained, judge
from bots.core.coach.analysis.pasting import play_within, whole_play
from bots.core.coach.analysis.pricing import show_analysis
from bots.core.coach.fairness import require_fair_in
from bots.core.match import drafts
from bots.core.match.kinds import kind_of
from bots.core.ports import Command
from bots.core.refusals import Refusal
from bots.core.screens import Button, Screen
from bots.core.wording.catalogue import languages
from bots.core.wording.text import Audience, Part, Text, _, bold, explain, lines, paragraphs
from engine.advice import judge_cube_deeply
from engine.analysis import top_plays
from engine.chances import Chances
from engine.choices import is_same, play_choice
from engine.errors import EngineError
from engine.game import Phase
from engine.typed import read_play
from storage.database import Transaction
from storage.model.match import Match
from storage.queries.subjects import Subject

router = Router()

# A translation lists whatever people type in that language, the plain word first.
_WHY = _("why, why not, why is that, why so, but why, how come, explain, explain that")
# After this long, a message is no longer taken to be typed under the coach's last one.
_FRESH_SECONDS = 3600


@router.on_text
async def follow_up(request: Request, text: str) -> bool:
    event = request.event
    assert isinstance(event, Command)
    phrase = " ".join(words_of(text))
    if meanings(phrase) & BUTTON_WORDS:
        return False
    subject = await request.read(partial(_subject_meant, request, event.replied_to))
    if subject:
        game = Decision.from_json(subject.decision).game
        # A question such as "what about 13/6?" is never meant as a move in a game.
        is_question = not event.name or text.rstrip().endswith(("?", "؟"))
        if is_question and (play := play_within(game, text)):
            steps = whole_play(game, play)
            await show_analysis(request, game, steps, takes_plays=subject.takes_plays)
            return True
    if _asks_why(phrase, in_context=subject is not None):
        await _explain(request, subject)
        return True
    is_move = bool(event.name and text)
    return is_move and subject is not None and await _price(request, subject, text)


def _asks_why(phrase: str, *, in_context: bool) -> bool:
    """Under one of the coach's messages, any sentence that begins with "why" will do."""
    return any(
        phrase in ways or (in_context and phrase.startswith(f"{ways[0]} "))
        for ways in _ways_to_ask_why()
    )


@cache
def _ways_to_ask_why() -> list[list[str]]:
    lists = (_WHY.drawn(Audience(language)) for language in languages())
    return [[" ".join(words_of(way)) for way in re.split("[,،]", each)] for each in lists]


def _subject_meant(request: Request, replied_to: str | None, tx: Transaction) -> Subject | None:
    """That of the message replied to, which counts as shown just now, or else the latest."""
    if replied_to:
        subject = tx.coach.subjects.of_message(request.place, replied_to)
        return subject._replace(shown_at=request.now) if subject else None
    subject = tx.coach.subjects.latest(request.person.id, request.place)
    return subject if subject and request.now - subject.shown_at < _FRESH_SECONDS else None


async def _price(request: Request, subject: Subject, text: str) -> bool:
    """A move in a game cannot be taken back, so in doubt it is priced, and a button plays it."""
    if not subject.takes_plays:
        return False
    game = Decision.from_json(subject.decision).game
    running = await request.read(lambda tx: tx.matches.unfinished(request.person.id, request.place))
    to_game = [button for match in running if (button := _play_button(request, match, text))][:1]
    moved_on = [match for match in running if match.played_at > subject.shown_at]
    try:
        play = whole_play(game, text)
    except (EngineError, Refusal) as error:
        if moved_on:
            return False
        reason = error.reason if isinstance(error, Refusal) else explain(error)
        text_of_refusal = lines(_("I could not price that in the analysed position."), reason)
        raise Refusal(text_of_refusal, to_game) from None
    # The player has gone back to a game that changed since, unless an opponent may have moved.
    if any(not kind_of(match).two_people for match in moved_on):
        return False
    await show_analysis(request, game, play, to_game)
    return True


def _play_button(request: Request, match: Match, text: str) -> Button | None:
    game = match.game
    if game.phase is not Phase.TO_MOVE or game.on_roll not in match.sides_of(request.person.id):
        return None
    try:
        steps = read_play(drafts.turn_left(match), text)
    except EngineError:
        return None
    move = data("typed", match.id, match.turn, match.draft.frame, steps_field(steps))
    return Button(_("Play it in my game"), move)


async def _explain(request: Request, subject: Subject | None) -> None:
    workers = request.services.workers
    with request.costly_job("advice"):
        decision = await _decision_meant(request, subject)
        await request.read(partial(require_fair_in, request, decision.game))
        decision = await explained(request.services, decision)
        text = await workers.coach.run(partial(_explanation, decision))
    request.whisper(Screen(text, [[details_button(decision.game, decision.chosen)]]))


async def _decision_meant(request: Request, subject: Subject | None) -> Decision:
    """A puzzle's verdict is on its board, and counts if it is newer than the coach's messages."""
    match = await request.read(lambda tx: tx.matches.last_played(request.person.id, request.place))
    since = subject.shown_at if subject else request.now - _FRESH_SECONDS
    is_newest = match and match.played_at > since
    if match and is_newest and match.puzzle and match.puzzle.verdict:
        choice = match.puzzle.answer or match.puzzle.verdict.best
        return await request.services.workers.coach.run(partial(judge, match.game, choice))
    if subject and (decision := Decision.from_json(subject.decision)).best:
        return decision
    raise Refusal(_("Ask me why after a hint, an analysis or a page of a review."))


def _explanation(decision: Decision) -> Text:
    """The reason, and the chances that each choice leaves. It searches, so it is a worker's job."""
    game = decision.game
    if game.dice is None:
        chances = judge_cube_deeply(game).chances
        odds = odds_line(chances.flipped() if game.phase is Phase.DOUBLED else chances)
        return paragraphs(lines(_heading(decision), decision.reason), odds)
    ranked = top_plays(game, 2, [play for play in decision.plays if play])
    if len(ranked) < 2:
        return _("There is no other play.")
    rated = {play_choice(game, each.play): each for each in ranked}
    if is_same(game, decision.chosen, decision.best):
        decision = Decision.of_plays(game, ranked[1], ranked)
    trade = [
        _outcomes(choice_name(game, choice), each.chances)
        for choice in (decision.best, decision.chosen)
        for listed, each in rated.items()
        if is_same(game, choice, listed)
    ]
    return paragraphs(lines(_heading(decision), decision.reason), lines(*trade))


def _outcomes(play: Part, chances: Chances) -> Text:
    won, gammon, lost = (
        f"{share:.1%}" for share in (chances.win, chances.gammon, chances.lose_gammon)
    )
    if gammon == lost == "0.0%":
        return _("{play}: wins {chance}", play=bold(play), chance=won)
    return _(
        "{play}: wins {chance}, wins a gammon {gammon}, loses a gammon {lost}",
        play=bold(play),
        chance=won,
        gammon=gammon,
        lost=lost,
    )


def _heading(decision: Decision) -> Text:
    best, chosen = (choice_name(decision.game, each) for each in (decision.best, decision.chosen))
    if decision.chosen == decision.best:
        return _("Best: <b>{choice}</b>", choice=best)
    return _("<b>Why “{best}” and not “{other}”</b>", best=best, other=chosen)
