"""/top: this chat's tables and the overall ones, a page at a time."""

from collections.abc import Mapping
from datetime import UTC, date, datetime, timedelta
from enum import StrEnum
from functools import partial

from bots.core.buttons import command_button, page_button, paging
from bots.core.chat.arguments import Words
from bots.core.chat.keywords import folded, spoken
from bots.core.chat.request import Request
from bots.core.chat.router import Menu, Router
from bots.core.match.daily_calendar import day_before, day_of
from bots.core.match.daily_standing import TABLE_ROWS, daily_lines, own_rank
from bots.core.match.rating import FIRST_RATING
from bots.core.match.vocabulary import listed_name
from bots.core.ports import Address
from bots.core.refusals import Refusal
from bots.core.screens import Button, Row, Screen
from bots.core.settings.time_zones import zone_named
from bots.core.wording.text import Part, Text, _, bold, command, join, lines, paragraphs
from storage.database import Transaction
from storage.model.person import Person
from storage.queries.rankings import Paging, Ranked, Ranking

router = Router()


class Period(StrEnum):
    """What a table other than the Daily Game's covers. The values are the words of /top."""

    ALL_TIME = "ever"
    MONTH = "month"
    LAST_MONTH = "last"
    HEAD_TO_HEAD = "rivals"


_PERIODS = {
    Period.MONTH: _("This month"),
    Period.LAST_MONTH: _("Last month"),
    Period.ALL_TIME: _("All time"),
    Period.HEAD_TO_HEAD: _("Head to head"),
}
_BY_BALANCE = _("In order of points won less points lost here.")
_ORDERS = {
    Period.MONTH: _BY_BALANCE,
    Period.LAST_MONTH: _BY_BALANCE,
    Period.ALL_TIME: _(
        "In order of rating, which counts matches in every chat. Unrated counts as {rating}.",
        rating=round(FIRST_RATING),
    ),
}
_LAST_PAGE = 10**6


@router.command("top", _("This chat’s table"), menu=Menu.GROUP)
async def top(request: Request) -> None:
    spelled, rest = _spelled_period(request.arguments)
    words = Words(rest)
    overall = bool(words.choice({"all": True})) or request.place.one_reader
    daily = words.choice({"daily": True})
    day = _day(words.matching(r"[0-9]{4}-[0-9]{2}-[0-9]{2}"))
    day = day or (day_of(request.now) if daily else None)
    period, page = (Period.ALL_TIME, 0) if day else _read_period(words, spelled, overall=overall)
    words.finish(command("top", "daily"))
    community = None if overall else request.place.community
    reader = request.person if request.place.one_reader else None
    if day:
        text, arrows = await request.read(lambda tx: table(tx, day, community, reader)), []
    else:
        paging = Paging(page, TABLE_ROWS, request.person.id)
        now = datetime.fromtimestamp(request.now, zone_named(request.community.zone))

        def read(tx: Transaction) -> tuple[Ranking, Text]:
            found = _ranking(now, period, community, paging, tx)
            asker = request.person
            return found, _listing(tx, found, period, community, asker, private=bool(reader))

        ranking, text = await request.read(read)
        arrows = _arrows(ranking, f"{_here(overall)} {period}")
    if overall:
        text = paragraphs(text, _("Names are shown only for those who allow it in {/settings}."))
    screen = Screen(text, [arrows, *_switches(request, day, period, overall=overall)])
    if request.in_place:
        address = Address(request.place, request.event.id)
        request.services.posts.edit(address, request.pressed, screen, request.chat_audience)
    else:
        request.reply(screen)


def table(tx: Transaction, day: str | None, community: str | None, reader: Person | None) -> Text:
    """Of a day's game, or else the top by rating. A `reader` is the only one who will see it."""
    if day:
        return _chat_day(tx, day, community) if community else _overall_day(tx, day, reader)
    paging = Paging(0, TABLE_ROWS, reader.id if reader else 0)
    ranking = _ranking(datetime.now(UTC), Period.ALL_TIME, community, paging, tx)
    return _listing(tx, ranking, Period.ALL_TIME, community, reader, private=bool(reader))


def _spelled_period(arguments: str) -> tuple[Period | None, str]:
    """The period whose button's words were typed, in any language, and the other words."""
    typed = f" {' '.join(folded(arguments).split())} "
    for period, label in _PERIODS.items():
        for phrase in sorted(spoken(label), key=len, reverse=True):
            if f" {phrase} " in typed:
                return period, typed.replace(f" {phrase} ", " ", 1)
    return None, arguments


def _read_period(words: Words, spelled: Period | None, *, overall: bool) -> tuple[Period, int]:
    """With the page, from 0. Only a chat's own table has periods."""
    page = min(max(words.number() or 1, 1), _LAST_PAGE) - 1
    period = spelled or words.choice({each.value: each for each in Period}) or Period.ALL_TIME
    if overall and period is not Period.ALL_TIME:
        raise Refusal(_("Only a group’s own table has months and head to head."))
    return period, page


def _ranking(
    now: datetime, period: Period, community: str | None, paging: Paging, tx: Transaction
) -> Ranking:
    rankings = tx.clubs.rankings
    if community is None:
        return rankings.by_rating(paging)
    if period is Period.ALL_TIME:
        return rankings.all_time(community, paging, FIRST_RATING)
    if period is Period.HEAD_TO_HEAD:
        return rankings.head_to_head(community, paging)
    start, end = _start_of_month(now), now + timedelta(seconds=1)
    if period is Period.LAST_MONTH:
        start, end = _start_of_month(start - timedelta(days=1)), start
    return rankings.between(community, start.timestamp(), end.timestamp(), paging)


def _start_of_month(moment: datetime) -> datetime:
    return moment.replace(day=1, hour=0, minute=0, second=0, microsecond=0)


def _day(word: str | None) -> str | None:
    try:
        return word and date.fromisoformat(word).isoformat()
    except ValueError:
        raise Refusal(_("There is no such date.")) from None


def _here(overall: bool) -> str:
    return "top all" if overall else "top"


def _arrows(ranking: Ranking, listing: str) -> list[Button]:
    page = ranking.page + 1
    back, on = page_button("◀", f"{listing} {page - 1}"), page_button("▶", f"{listing} {page + 1}")
    return paging(back, page > 1, on, page * TABLE_ROWS < ranking.total)


def _switches(request: Request, day: str | None, period: Period, *, overall: bool) -> list[Row]:
    today, person, here = day_of(request.now), request.person, _here(overall)
    periods = [
        page_button(label, f"{here} {each}")
        for each, label in _PERIODS.items()
        if not (day or overall or each is period)
    ]
    kinds = [page_button(_("Ratings"), here)] if day else []
    if day == today:
        kinds.append(page_button(_("Yesterday"), f"{here} {day_before(today)}"))
    else:
        kinds.append(page_button(_("Today") if day else _("Daily Game"), f"{here} daily"))
    if not request.place.one_reader:
        label, there = (_("This chat"), "top") if overall else (_("Everyone"), "top all")
        return [periods, [*kinds, page_button(label, f"{there} {day}" if day else there)]]
    if person.preferences.listed:
        return [kinds]
    return [kinds, [command_button(_("Show my name"), "settings listed on")]]


def _chat_day(tx: Transaction, day: str, community: str) -> Text:
    rows = daily_lines(tx, day, community, lambda person: person.name)
    return lines(_("<b>Daily Game {day}: this chat</b>", day=day), *(rows or [_no_tries()]))


def _overall_day(tx: Transaction, day: str, reader: Person | None) -> Text:
    rows = daily_lines(tx, day, None, partial(_name_for, reader))
    return paragraphs(
        lines(_("<b>Daily Game {day}: everyone</b>", day=day), *(rows or [_no_tries()])),
        own_rank(tx, reader, day) if reader else None,
    )


def _no_tries() -> Text:
    return _("No finished tries. Play today’s game: {/daily}")


def _listing(
    tx: Transaction,
    ranking: Ranking,
    period: Period,
    community: str | None,
    asker: Person | None,
    *,
    private: bool,
) -> Text:
    """The asker's own row follows the page, unless that would give an unlisted person away."""
    overall, own = community is None, ranking.own
    names = {row.person.name for row in (*ranking.rows, own) if row and row.person}
    namesakes = tx.communities.namesakes(community, names) if community else {}

    def line(row: Ranked) -> Text:
        if overall and row.person:
            name = _name_for(asker if private else None, row.person)
        else:
            name = member_name(row.person, namesakes)
        return _row(row.rank, name, *_cells(row, period, overall=overall))

    rows = [line(row) for row in ranking.rows]
    may_be_named = private or not overall or (asker and asker.preferences.listed)
    if own and own not in ranking.rows and may_be_named:
        rows.insert(0 if own.rank < ranking.rows[0].rank else len(rows), bold(line(own)))
    title = _title(period, asker, overall=overall)
    if not rows:
        return lines(title, _empty(period, overall=overall))
    return paragraphs(lines(title, *rows), None if overall else _ORDERS.get(period))


def _title(period: Period, asker: Person | None, *, overall: bool) -> Text:
    if period is Period.ALL_TIME:
        return _("<b>The best ratings</b>") if overall else _("<b>This chat’s table</b>")
    whose = asker.name if asker and period is Period.HEAD_TO_HEAD else _("This chat")
    return bold(join(": ", (whose, _PERIODS[period])))


def _empty(period: Period, *, overall: bool) -> Text:
    if period is not Period.ALL_TIME:
        return _("No games to show.")
    if overall:
        return _(
            "No rated match has been played yet. A match of 2 points or more counts: {/invite}"
        )
    return _("Nobody here has played each other yet: {/challenge}")


def _cells(row: Ranked, period: Period, *, overall: bool) -> list[Part]:
    points = join(" ", (_("points"), f"{row.points.won}–{row.points.lost}"))
    if period is Period.ALL_TIME and row.person:
        return [_rating(row.person)] if overall else [_rating(row.person), points]
    if not any(row.games):  # A score from over the board says nothing of its games.
        return [points]
    return [join(" ", (_("games"), f"{row.games.won}–{row.games.lost}")), points]


def member_name(person: Person | None, namesakes: Mapping[int, int]) -> Part:
    """`namesakes` numbers the members of a club who share a name."""
    if person is None:
        return _("Former player")
    return f"{person.name} ({namesakes[person.id]})" if person.id in namesakes else person.name


def _name_for(reader: Person | None, person: Person) -> Part:
    return bold(_("You")) if reader and reader.id == person.id else listed_name(person)


def _rating(person: Person) -> Part:
    return _("unrated") if person.rating is None else round(person.rating)


def _row(rank: int, *cells: Part) -> Text:
    return join(". ", (rank, join(" · ", cells)))
