"""The page for one mistake: what was chosen, what was better, and why."""

from dataclasses import replace

from bots.core.board.position_buttons import details_button
from bots.core.buttons import data
from bots.core.chat.services import Services
from bots.core.coach.analysis.advice import advice_figure
from bots.core.coach.analysis.decisions import explained, mistake_lines
from bots.core.coach.analysis.practice import try_button
from bots.core.coach.review.pages import WHOLE, Page, Pages
from bots.core.screens import Button, Screen
from bots.core.wording.text import Text, _, bold, join, lines
from engine.review import Note


async def decision_page(services: Services, pages: Pages, note: Note, heading: Text) -> Page:
    """With one row of buttons, to which the caller adds its own."""
    decision = pages.decision(note)
    game = decision.game
    again = replace(try_button(game), data=data("again", pages.review_id, pages.index, note.index))
    rows = [[again, details_button(game, decision.chosen)]]
    if withheld := pages.live.notice(game.position):
        # This button gives the same refusal. It stays so that the other rows do not move.
        return Page(Screen(withheld, [[again]], pages.chart))
    decision = await explained(services, decision)
    figure = advice_figure(game, pages.names, pages.preferences, decision.arrows)
    return Page(Screen(lines(heading, mistake_lines(decision)), rows, figure), decision)


async def mistake_page(services: Services, pages: Pages, page: int) -> Page:
    """Every page has the same three rows, so that no button moves from under the finger."""
    note = pages.mistake(page)
    heading = _(
        "Mistake {page} of {pages}: {name}",
        page=page,
        pages=len(pages.mistakes),
        name=pages.names[note.side],
    )
    game = pages.located(note)[0]
    number = _("Game {number}", number=game.number) if pages.index == WHOLE else None
    screen, decision = await decision_page(
        services, pages, note, join(" · ", (bold(heading), number))
    )
    turning = [pages.button("◀", pages.index, page - 1), pages.button("▶", pages.index, page + 1)]
    last = [pages.button(_("Summary"), pages.index, 0)]
    if not pages.secret:
        last.append(Button(_("Make it a quiz"), data("toquiz", pages.review_id, pages.index, page)))
    return Page(replace(screen, rows=[turning, *screen.rows, last]), decision)
