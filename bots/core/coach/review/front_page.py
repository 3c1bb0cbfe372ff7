"""The first page of a review: which game it is, how well each side played, and where to go next."""

from collections import Counter

from bots.core.board.touch_button import touch_button
from bots.core.board.touch_routes import Imported, Reviewed
from bots.core.buttons import data
from bots.core.chat.services import Services
from bots.core.coach.analysis.advice import rules_note
from bots.core.coach.review.pages import WHOLE, Pages
from bots.core.coach.review.summaries import mistake_counts, performance_line, plays_and_cube
from bots.core.match.kinds import kind_of
from bots.core.match.vocabulary import MARGINS, length_name, points, score_line
from bots.core.play.finished_games import games_finished
from bots.core.ports import Place, Tone
from bots.core.screens import Button, Row, Screen
from bots.core.wording.text import Text, _, bold, join, lines, paragraphs
from engine.actions import Margin
from engine.position import Side

WHOLE_MATCH = _("The whole match")
FIGURES_EXPLAINED = _("A lower error rate is better. Luck is what the dice gave, in points.")


def front_page(services: Services, place: Place, pages: Pages) -> Screen:
    text = paragraphs(
        lines(title_of(pages), players_and_day(pages), result_of(pages)),
        lines(*(performance_of(pages, side) for side in Side)),
        lines(FIGURES_EXPLAINED, rules_note(pages.game.start), _praise(pages)),
    )
    worst = [pages.button(_("The worst decisions ▶"), pages.index, 1, Tone.PRIMARY)]
    # Where the games can be paged through, each has all three rows, so that none of them moves.
    games = _other_games(pages)
    views = [*_other_views(pages), *_on_the_board(services, place, pages)]
    rows = [worst if pages.mistakes or games else [], views, games]
    return Screen(text, rows, pages.chart)


def title_of(pages: Pages) -> Text:
    length = pages.game.start.score.length
    if pages.index == WHOLE:
        title = bold(_("The games that could be read") if pages.report.partial else WHOLE_MATCH)
    elif len(pages.report.games) > 1 or length > 1:
        title = _("<b>Review of game {number}</b>", number=pages.game.number)
    else:
        title = _("<b>Review</b>")
    kind = kind_of(pages.match).title if pages.match else None
    return join(" · ", (title, kind, length_name(length) if length > 1 else None))


def players_and_day(pages: Pages) -> Text:
    white, black = (pages.names[side] for side in Side)
    return join(", ", (_("{white} against {black}", white=white, black=black), pages.day or None))


def result_of(pages: Pages) -> Text | None:
    if pages.index == WHOLE:
        return _match_result(pages)
    result = pages.game.record().end().result
    if result is None:
        return None
    margin = MARGINS[result.margin] if result.margin > Margin.SINGLE else None
    won = join(", ", (points(result.points), margin))
    return _("Won by {name}: {score}", name=pages.names[result.winner], score=won)


def _match_result(pages: Pages) -> Text:
    match, score = pages.match, pages.games[-1].record().end().final_score
    if match and match.winner and not score.winner and games_finished(match) == len(pages.games):
        return _("Won by {name}, as the other side gave up", name=pages.names[match.winner])
    if score.winner:
        final = score_line(match.score if match else score, score.winner)
        return _("Won by {name}: {score}", name=pages.names[score.winner], score=final)
    if score.length:
        return _("The score is {score}.", score=score_line(score, Side.WHITE))
    won = Counter[Side]()
    for game in pages.games:
        result = game.record().end().result
        won.update({result.winner: result.points} if result else {})
    return _("The score is {score}.", score=f"{won[Side.WHITE]}–{won[Side.BLACK]}")


def performance_of(pages: Pages, side: Side) -> Text:
    notes = [note for note in pages.notes if note.side is side]
    parts = mistake_counts(notes), plays_and_cube(notes) if pages.index == WHOLE else None
    bullets = (join(" ", ("•", part)) for part in parts if part)
    return lines(performance_line(pages.names[side], pages.review.of(side)), *bullets)


def _praise(pages: Pages) -> Text | None:
    people = [pages.review.of(side) for side in Side if not pages.is_computer(side)]
    if pages.mistakes or not all(play.has_rate for play in people):
        return None
    return _("No mistake worth showing. Well played!")


def _other_views(pages: Pages) -> Row:
    if not pages.game.notes:
        return []
    if pages.match and pages.index == WHOLE:
        first = data("plays", pages.match.id, pages.game.number)
    else:
        first = data("step", pages.review_id, 0 if pages.index == WHOLE else pages.index, 0)
    return [Button(_("Play by play"), first)]


def _on_the_board(services: Services, place: Place, pages: Pages) -> Row:
    number = WHOLE if pages.index == WHOLE else pages.game.number
    route = (
        Reviewed(pages.match.id, number) if pages.match else Imported(pages.review_id, pages.index)
    )
    button = touch_button(services.public_url, services.platforms[place.platform], place, route)
    return [button] if button and pages.game.notes else []


def _other_games(pages: Pages) -> Row:
    """The whole match and its games form a ring, so both buttons are there on every page."""
    match, games = pages.match, pages.report.games
    numbers = (
        list(range(1, games_finished(match) + 1)) if match else [each.number for each in games]
    )
    if len(numbers) < 2 or (match and not match.game.score.length):
        return []
    # A file's review from version 0.1.0 lacks the notes that the whole match is summed from.
    ring = [WHOLE, *numbers] if match or games[0].notes else numbers
    here = ring.index(WHOLE if pages.index == WHOLE else pages.game.number)
    before, after = ring[here - 1], ring[(here + 1) % len(ring)]

    def button(number: int, label: Text, whole: Text) -> Button:
        label = whole if number == WHOLE else label
        if match:
            return Button(label, data("game", match.id, number))
        return pages.button(label, WHOLE if number == WHOLE else numbers.index(number), 0)

    return [
        button(before, _("◀ Game {number}", number=before), _("◀ Whole match")),
        button(after, _("Game {number} ▶", number=after), _("Whole match ▶")),
    ]
