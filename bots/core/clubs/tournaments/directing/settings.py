"""A tournament's settings, and the code with which anyone can enter it."""

from dataclasses import replace

from bots.core.buttons import Fields
from bots.core.challenges import offers
from bots.core.challenges.invitations import where_to_join
from bots.core.chat.request import Request, Toast
from bots.core.chat.router import Router
from bots.core.clubs.tournaments import running
from bots.core.clubs.tournaments.directing import acting
from bots.core.clubs.tournaments.lookup import under_way
from bots.core.clubs.tournaments.screens import terms
from bots.core.clubs.tournaments.screens.terms import Term
from bots.core.clubs.tournaments.screens.times import Times
from bots.core.clubs.tournaments.screens.words import button, heading
from bots.core.refusals import OldButton, Refusal
from bots.core.screens import Screen, in_rows
from bots.core.wording.text import _, bold, join, lines, paragraphs
from storage.database import Transaction
from storage.model.tournament import Tournament
from storage.queries.news import Happening, NewsItem

router = Router()

_EXPLANATIONS = {
    Term.ROUNDS: _(
        "Automatic gives as many rounds as a knockout would have. There are never more rounds "
        "than half the players."
    ),
    Term.FINAL: _("The final can be a longer match than the others."),
    Term.CONSOLATION: _("Those who lose their first match play a knockout of their own."),
    Term.CALL: _(
        "A match that has not begun by then is forfeited. For play over the board, leave time "
        "to finish the match and report its score."
    ),
    Term.REPEAT: _(
        "When it ends, the next one opens by itself, with the same settings and code. It starts "
        "on the same day and at the same hour, a week or a month later."
    ),
}


@router.button("t-settings", harmless=True)
async def settings(request: Request, fields: Fields) -> None:
    tournament, _times = await acting.managed(request, fields.id())
    _show_settings(request, tournament)


def _show_settings(request: Request, tournament: Tournament) -> None:
    values = terms.open_terms(tournament)
    buttons = [button(tournament, terms.TITLES[term], "t-term", int(term)) for term in values]
    buttons.insert(0, button(tournament, _("Name"), "t-name"))
    text = paragraphs(
        heading(tournament), lines(*(terms.term_line(*each) for each in values.items()))
    )
    per_row = -(-len(buttons) // (request.platform.traits.rows - 1))
    acting.show(request, tournament, text, *in_rows(buttons, per_row))


@router.button("t-name", harmless=True)
async def ask_name(request: Request, fields: Fields) -> None:
    tournament, _times = await acting.taken_up(request, fields.id())
    text = lines(_("Send me its name like this:"), acting.example(request, "name Spring Cup"))
    acting.show(request, tournament, text)


@router.button("t-term", harmless=True)
async def choose_value(request: Request, fields: Fields) -> None:
    tournament, _times = await acting.managed(request, fields.id())
    term = fields.choice(Term)
    chosen = terms.terms_of(tournament).get(term)
    usual, *others = (
        button(
            tournament,
            join(" ", ("✓" if value == chosen else None, terms.label(term, value))),
            "t-set",
            int(term),
            value,
        )
        for value in terms.choices(tournament, term)
    )
    text = lines(bold(terms.TITLES[term]), _EXPLANATIONS[term])
    acting.show(request, tournament, text, [usual], *in_rows(others, 4))


@router.button("t-set")
async def set_value(request: Request, fields: Fields) -> Toast:
    tournament_id, term, value = fields.id(), fields.choice(Term), fields.number()

    def act(tournament: Tournament, times: Times) -> tuple[Tournament, NewsItem]:
        values = terms.open_terms(tournament)
        if term not in values:
            raise Refusal(_("The tournament has already begun."))
        if value not in terms.choices(tournament, term):
            raise OldButton
        if value == values[term]:
            raise Refusal(_("It is set that way already."))
        item = NewsItem(Happening.TERM_SET, request.person, numbers=(term, value))
        return terms.with_term(tournament, term, value), item

    _show_settings(request, (await acting.carry_out(request, tournament_id, act))[0])
    return Toast(_("Done."), routine=True)


@router.button("t-invite")
async def invite(request: Request, fields: Fields) -> None:
    tournament, times = await acting.managed(request, fields.id())

    def with_code(tx: Transaction) -> str:
        before = under_way(tx, tournament.id, request)
        code = before.code or offers.new_code()
        tx.clubs.tournaments.update(before, replace(before, code=code))
        return code

    start = tournament.starts_at
    text = paragraphs(
        lines(
            heading(tournament),
            _("It starts at {time}.", time=times.moment(start)) if start else None,
        ),
        where_to_join(request, await running.write(request, tournament.id, with_code)),
        _("Forward this to anyone. They enter and play in private, and need not be in the group."),
    )
    request.whisper(Screen(text))
