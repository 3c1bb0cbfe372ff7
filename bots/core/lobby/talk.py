"""The menu of set phrases behind a board's 💬 button."""

from bots.core.buttons import Fields, close_button, data
from bots.core.chat.request import Request, Toast
from bots.core.chat.router import Router
from bots.core.match.phrases import PHRASES, can_talk, said
from bots.core.match.seats import own_side
from bots.core.match.vocabulary import player
from bots.core.refusals import OldButton
from bots.core.screens import Button, Screen, in_rows
from bots.core.wording.text import _
from storage.database import Transaction
from storage.model.match import Match
from storage.model.talk import Phrase

router = Router()

_IN_PLAY = (
    *(Phrase.HELLO, Phrase.GOOD_LUCK),
    *(Phrase.NICE_MOVE, Phrase.THANKS),
    *(Phrase.ONE_MOMENT, Phrase.GOOD_GAME),
)
_AFTERWARDS = (Phrase.GOOD_GAME, Phrase.THANKS, Phrase.ONE_MOMENT, Phrase.GOODBYE)


@router.button("talk", harmless=True)
async def talk(request: Request, fields: Fields) -> None:
    match, person = await request.read_match(fields.id()), request.person
    side = own_side(match, person)
    if not can_talk(match):
        raise OldButton
    phrases = _AFTERWARDS if match.finished or match.game.result else _IN_PLAY
    saying = [Button(PHRASES[phrase], data("say", match.id, phrase)) for phrase in phrases]
    listens = person.preferences.phrases
    mute = Button(_("🔇 Mute") if listens else _("🔈 Unmute"), data("mute", match.id, int(listens)))
    rows = [*in_rows(saying, 2), [mute, close_button(person)]]
    if match.privacy.strangers:
        rows.append([Button(_("Not this person again"), data("avoid", match.id))])
    request.whisper(Screen(_("Say something to {name}:", name=player(match, side.other)), rows))


@router.button("say")
async def say(request: Request, fields: Fields) -> Toast:
    match_id, phrase = fields.id(), fields.choice(Phrase)

    def work(tx: Transaction, match: Match) -> None:
        request.services.writer.save(tx, match, said(match, request.person, phrase, request.now))

    await request.write_match(match_id, work)
    request.dismiss()
    return Toast(_("You said: {phrase}", phrase=PHRASES[phrase]), routine=True)


@router.button("mute")
async def mute(request: Request, fields: Fields) -> Toast:
    match_id, muted, person = fields.id(), bool(fields.number(below=2)), request.person

    def work(tx: Transaction, match: Match) -> None:
        side = own_side(match, person)
        tx.people.change(person.id, lambda stored: stored.with_preferences(phrases=not muted))
        for view in tx.views.of_match(match.id):
            if view.side in (side, None):
                request.services.boards.redraw(tx, view)

    await request.write_match(match_id, work)
    request.dismiss()
    if muted:
        return Toast(_("Table talk is muted in all your games."))
    return Toast(_("You will see what your opponents say."))
