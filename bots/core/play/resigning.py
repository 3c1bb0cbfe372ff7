"""Giving up a game or a match, and answering an opponent who wants to."""

from dataclasses import replace
from functools import partial

from bots.core.board.keyboard import stages_button
from bots.core.board.prompts import declined_offer, wins_the_match
from bots.core.board.verdict import give_up_button
from bots.core.buttons import Fields, close_button, command_button, data
from bots.core.chat.request import Request, Toast, existing
from bots.core.chat.router import Router
from bots.core.match.actions import PlayerAction
from bots.core.match.doors import apply_action
from bots.core.match.giving_up import (
    AnswerOffer,
    CallOff,
    ClaimOnTime,
    ResignGame,
    ResignMatch,
    can_call_off,
    is_deserted,
    margins_on_offer,
    why_no_offer,
)
from bots.core.match.kinds import kind_of
from bots.core.match.seats import own_side
from bots.core.match.vocabulary import COLOURS, MARGINS, player, points
from bots.core.play.game_lookup import running_game
from bots.core.play.presses import of_a_turn
from bots.core.ports import Tone
from bots.core.refusals import OldButton, Refusal
from bots.core.screens import Button, Row, Screen
from bots.core.wording.text import Text, _, join, lines
from engine.actions import Margin
from engine.position import Side
from storage.database import Transaction
from storage.model.match import Match

router = Router()


@router.command("resign", _("Give up this game or match"))
async def resign(request: Request) -> None:
    await _ask(request, (await running_game(request, "resign")).id)


@router.button("resign")
async def resign_from_board(request: Request, fields: Fields) -> None:
    await _ask(request, fields.id(), fields.choice(Side) if fields.more else None)


async def _ask(request: Request, match_id: int, chosen: Side | None = None) -> None:
    """On one device, the first menu asks for the side and the second, in its place, how much."""

    def menu(tx: Transaction) -> Screen:
        match = existing(tx, match_id)
        side = own_side(match, request.person)
        if match.finished:
            raise Refusal(_("That game is over."))
        if chosen and not kind_of(match).one_device:
            raise OldButton
        if match.lesson:
            game = command_button(_("Play a game"), "play")
            reason = _(
                "You can leave the course at any time. {/learn} brings you back to this spot."
            )
            return Screen(reason, [[game, stages_button()]])
        if kind_of(match).one_decision:
            return Screen(_("Give up, and see the answer?"), [[give_up_button(match)]])
        stay = close_button(request.person, _("Keep playing"), Tone.PRIMARY)
        if kind_of(match).one_device and not match.game.result:
            if chosen is None:
                sides = [
                    [Button(_resign_for(each), data("resign", match.id, each))] for each in Side
                ]
                return Screen(_("Which side resigns?"), [*sides, [stay]])
            side = chosen
        off = (
            [Button(_("Call it off"), data("cancel", match.id))]
            if can_call_off(match, side)
            else []
        )
        text = lines(resign_question(match, side), _why_free(match, side) if off else None)
        return Screen(text, [*_ways(match, side), [*off, stay]])

    request.in_place = chosen is not None and bool(request.pressed)
    request.show(await request.read(menu))


def _why_free(match: Match, side: Side) -> Text:
    if is_deserted(match, side):
        return _(
            "{name} has been away for 3 days and cannot be reached, so the match can be called "
            "off with no result.",
            name=player(match, side.other),
        )
    return _("Nobody has moved yet, so it can be called off with no result.")


def resign_question(match: Match, side: Side) -> Text:
    kind, margins = kind_of(match), margins_on_offer(match, side)
    if kind.shared_dice:
        return _("Resign the Daily Game? It counts as not finished, and there is no second try.")
    if not margins and kind.one_device:
        return _("Which side resigns the match?")
    if not margins:
        return _("Resign the match? It counts as a loss.")
    most = margins[-1]
    cost = most * match.game.cube.value
    if kind.one_device:
        question = _("Resign for {name}?", name=player(match, side))
    elif len(margins) > 1:
        question = _(
            "Resign? Your opponent may refuse anything less than {margin} ({points}).",
            margin=MARGINS[most],
            points=points(cost),
        )
    else:
        question = _("Resign this game? It costs you {points}.", points=points(cost))
    if not wins_the_match(match.game.score, side.other, cost):
        warning = None
    elif len(margins) > 1:
        warning = _("Resigning {margin} loses the match.", margin=MARGINS[most])
    else:
        warning = _("That loses the match.")
    return lines(join(" ", (question, warning)), _why_no_less(match, side, margins[0]))


def _why_no_less(match: Match, side: Side, least: Margin) -> Text | None:
    if least is Margin.SINGLE:
        return None
    if match.level:
        return _("The computer refuses less: it could still get {margin}.", margin=MARGINS[least])
    full_price = _("Without consent it costs the most that you could lose.")
    return join(" ", (declined_offer(match), why_no_offer(match, side), full_price))


def _ways(match: Match, side: Side) -> list[Row]:
    if kind_of(match).one_device and match.game.result:
        return [[_concede(match, each, _resign_for(each))] for each in Side]
    cube = match.game.cube.value
    ways = [
        Button(
            resign_label(margin, points(margin * cube)),
            data("yield", match.id, match.number, side, cube, margin.value),
            tone=Tone.DANGER,
        )
        for margin in margins_on_offer(match, side)
    ]
    rows: list[Row] = [[button] for button in ways]
    if match.game.score.length:
        rows.append([_concede(match, side, _("Resign the whole match"))])
    if kind_of(match).one_device:
        return [[replace(way, label=join(": ", (COLOURS[side], way.label)))] for [way] in rows]
    return rows


def _resign_for(side: Side) -> Text:
    return _("Resign for {name}", name=COLOURS[side])


def _concede(match: Match, side: Side, label: Text) -> Button:
    return Button(label, data("concede", match.id, side), tone=Tone.DANGER)


def resign_label(margin: Margin, cost: Text) -> Text:
    return {
        Margin.SINGLE: _("Resign the game ({points})", points=cost),
        Margin.GAMMON: _("Resign a gammon ({points})", points=cost),
        Margin.BACKGAMMON: _("Resign a backgammon ({points})", points=cost),
    }[margin]


@router.button("yield")
async def give_up_game(request: Request, fields: Fields) -> Toast:
    match_id = fields.id()
    action = ResignGame(
        fields.number(), fields.choice(Side), fields.number(), fields.choice(Margin)
    )
    after = await _from_menu(request, match_id, action)
    return Toast(
        _("Your offer has been made.") if after.offer else _("You resigned."), routine=True
    )


@router.button("concede")
async def give_up_match(request: Request, fields: Fields) -> None:
    await _from_menu(request, fields.id(), ResignMatch(fields.choice(Side)))


@router.button("cancel")
async def call_off(request: Request, fields: Fields) -> None:
    await _from_menu(request, fields.id(), CallOff())


async def _from_menu(request: Request, match_id: int, action: PlayerAction) -> Match:
    def work(tx: Transaction, match: Match) -> Match:
        after = apply_action(request.services.writer, tx, match, request.person, action)
        tx.afterwards(request.dismiss)
        return after

    return await request.write_match(match_id, work)


router.buttons |= {
    "agree": partial(of_a_turn, AnswerOffer(accepted=True)),
    "refuse": partial(of_a_turn, AnswerOffer(accepted=False)),
    "claim": partial(of_a_turn, ClaimOnTime()),
}


@router.button("close")
async def close_menu(request: Request, fields: Fields) -> None:
    request.require_own(fields.id())
    request.dismiss()
