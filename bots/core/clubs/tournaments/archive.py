"""A club's events as a whole: those under way, the archive, and the season's table."""

from dataclasses import replace

from bots.core.buttons import Fields, command_button, data, page_button, paging
from bots.core.chat.arguments import Words
from bots.core.chat.request import Request, Toast
from bots.core.chat.router import Router
from bots.core.clubs.news.posting import post_news
from bots.core.clubs.tournaments.lookup import visible
from bots.core.clubs.tournaments.messages import CARD
from bots.core.clubs.tournaments.rules.limits import AFTERMATH, HOUR
from bots.core.clubs.tournaments.screens.times import Times
from bots.core.clubs.tournaments.screens.words import arrows, button, name_of
from bots.core.match.vocabulary import points
from bots.core.ports import Tone
from bots.core.records.tables import member_name
from bots.core.refusals import OldButton, Refusal
from bots.core.screens import Button, Row, Screen, in_rows
from bots.core.settings.admin import require_admin
from bots.core.wording.text import Text, _, bold, command, join, lines, ngettext, paragraphs
from storage.database import Transaction
from storage.model.place import Place
from storage.model.tournament import Status, Tournament
from storage.queries.communities import Community
from storage.queries.news import Happening, NewsItem

router = Router()

_EVENTS_A_PAGE, _ROWS_A_PAGE = 8, 12
_LAST_PAGE = 10**6
_BACK = page_button(_("Back"), "tournament events")
_NONE_FINISHED = _("No tournament has been finished yet.")
_SEASON_RULE = _(
    "Each tournament gives 1 point for playing, and 1 more for each player who finishes below you."
)


def under_way_here(request: Request, tx: Transaction) -> list[Tournament]:
    found = tx.clubs.tournaments.under_way(request.place.community)
    return [each for each in found if each.place.key == request.place.key]


def _page_typed(words: Words) -> int:
    """Counted from 0."""
    page = min(max(words.number() or 1, 1), _LAST_PAGE) - 1
    words.finish(command("tournament", "archive"))
    return page


def _turning(page: int, more: bool, listing: str) -> Row:
    back = page_button("◀", f"tournament {listing} {page}")
    return paging(back, page > 0, page_button("▶", f"tournament {listing} {page + 2}"), more)


async def show_events(request: Request, words: Words) -> None:
    page = _page_typed(words)
    events, times = await request.read(
        lambda tx: (under_way_here(request, tx), Times.of(tx, request.place, request.now))
    )
    shown = list(enumerate(events, 1))[page * _EVENTS_A_PAGE :][:_EVENTS_A_PAGE]
    listing = [join(". ", (number, _event_line(each, times))) for number, each in shown]
    buttons = [button(each, f"№ {number}", "t-card") for number, each in shown]
    text = paragraphs(
        lines(bold(_("Tournaments here")), *(listing or [_("None is under way.")])),
        _(
            "To open one, choose below, or send for example {example}",
            example=command("tournament", "swiss 5"),
        ),
    )
    formats = (_("Knockout"), "knockout"), (_("Swiss"), "swiss"), (_("League"), "league")
    new = [command_button(join(" ", ("+", label)), f"tournament {word}") for label, word in formats]
    lists = [
        page_button(_("Archive"), "tournament archive"),
        page_button(_("Season’s table"), "tournament season"),
    ]
    turning = _turning(page, len(events) > (page + 1) * _EVENTS_A_PAGE, "events")
    request.show(Screen(text, [*in_rows(buttons, 4), turning, new, lists]))


def _event_line(tournament: Tournament, times: Times) -> Text:
    if tournament.status is Status.RUNNING:
        state = _("being played")
    elif tournament.starts_at:
        state = _("starts at {time}", time=times.moment(tournament.starts_at))
    else:
        state = _("open to join")
    organiser = tournament.organiser.name if tournament.organiser else None
    return join(" · ", (bold(name_of(tournament)), organiser, state))


@router.button("t-card")
async def post_card(request: Request, fields: Fields) -> None:
    """The card of a tournament from the archive is kept up for as long as it could change."""
    tournament, cards = await visible(request, fields.id(), around=()), request.services.cards
    if tournament.place.key != request.place.key:
        raise OldButton

    def work(tx: Transaction) -> None:
        cards.post(tx, CARD, tournament.id, request.place, event=request.event.id)
        if tournament.ended_at:
            left = tournament.ended_at + AFTERMATH - request.now
            cards.settle(tx, CARD, tournament.id, max(left, HOUR))

    await request.write(work)


async def show_archive(request: Request, words: Words) -> None:
    page = _page_typed(words)

    def read(tx: Transaction) -> Screen:
        found = tx.clubs.seasons.archive(request.place, page * _EVENTS_A_PAGE, _EVENTS_A_PAGE + 1)
        times, listing, buttons = Times.of(tx, request.place, request.now), [], []
        names = {each.champion.name for each in found if each.champion}
        namesakes = tx.communities.namesakes(request.place.community, names)
        for number, each in enumerate(found[:_EVENTS_A_PAGE], page * _EVENTS_A_PAGE + 1):
            if head := tx.clubs.tournaments.head(each.id):
                won = join(" ", ("🏆", member_name(each.champion, namesakes)))
                day = f"{times.local(head.ended_at or 0):%Y-%m-%d}"
                cells = bold(name_of(head)), day, won if head.champion else None
                listing.append(join(". ", (number, join(" · ", cells))))
                buttons.append(button(head, f"№ {number}", "t-card"))
        text = lines(bold(_("Archive")), *(listing or [_NONE_FINISHED]))
        turning = _turning(page, len(found) > _EVENTS_A_PAGE, "archive")
        return Screen(text, [*in_rows(buttons, 4), turning, [_BACK]])

    request.show(await request.read(read))


async def show_season(request: Request, words: Words) -> None:
    """Its words are the season's number and then the page."""
    season = min(max(words.number() or request.community.season, 1), request.community.season)
    page = _page_typed(words)

    def read(tx: Transaction) -> Screen:
        text, page_, more = _season_table(request, tx, request.place, season, page)
        others = [
            page_button(_("Season {number}", number=each), f"tournament season {each}")
            for each in (season - 1, season + 1)
            if 1 <= each <= request.community.season
        ]
        if season == request.community.season:
            others.append(Button(_("Begin a new season"), data("t-new-season", season, 0)))
        return Screen(text, [_turning(page_, more, f"season {season}"), others, [_BACK]])

    request.show(await request.read(read))


@router.button("t-season", harmless=True)
async def season_of_tournament(request: Request, fields: Fields) -> Toast | None:
    """It can be reached from a tournament, since its players need not be in the group."""
    tournament = await visible(request, fields.id(), around=())
    request.in_place, page = fields.more, fields.number() if fields.more else 0

    def read(tx: Transaction) -> Screen:
        season = tournament.season or tx.communities.settings(tournament.place.community).season
        text, page_, more = _season_table(request, tx, tournament.place, season, page)
        return Screen(text, [arrows(page_, page_ + more, data("t-season", tournament.id))])

    return await request.hand_over(await request.read(read))


def _season_table(
    request: Request, tx: Transaction, club: Place, season: int, page: int
) -> tuple[Text, int, bool]:
    """The text, the page that it shows, and whether another page follows."""
    table = tx.clubs.seasons.table(club.community, season)
    page = min(page, max(len(table) - 1, 0) // _ROWS_A_PAGE)
    places: dict[object, int] = {}
    ranked = [(places.setdefault(row[1:], rank), row) for rank, row in enumerate(table, 1)]
    shown = ranked[page * _ROWS_A_PAGE :][:_ROWS_A_PAGE]
    shown += [
        each for each in ranked if each[1].person.id == request.person.id and each not in shown
    ]
    namesakes = tx.communities.namesakes(club.community, {row.person.name for _place, row in shown})
    listing = []
    for place, row in sorted(shown, key=lambda each: each[0]):
        cells = (
            member_name(row.person, namesakes),
            bold(points(row.points)),
            ngettext("{n} tournament", "{n} tournaments", row.events),
            f"🏆 {row.titles}" if row.titles else None,
        )
        listing.append(join(". ", (place, join(" · ", cells))))
    title = bold(_("Season {number}", number=season))
    text = paragraphs(lines(title, *(listing or [_NONE_FINISHED])), _SEASON_RULE)
    return text, page, len(table) > (page + 1) * _ROWS_A_PAGE


@router.button("t-new-season")
async def begin_season(request: Request, fields: Fields) -> None:
    season, confirmed, key = fields.number(), fields.number(), request.place.community
    await require_admin(request)
    request.in_place = True

    def work(tx: Transaction) -> Community:
        community = tx.communities.for_update(key)
        if community.season != season:
            raise OldButton
        if not tx.clubs.seasons.has_events(key, season):
            raise Refusal(_NONE_FINISHED)
        if confirmed:
            community = replace(community, season=season + 1)
            tx.communities.put(key, community)
            item = NewsItem(Happening.NEW_SEASON, request.person, numbers=(season + 1,))
            post_news(request.services, tx, request.place, item)
        return community

    request.community = await request.write(work)
    if confirmed:
        await show_season(request, Words(str(season)))
        return
    question = _(
        "<b>Begin a new season?</b> The table of season {number} is kept. Tournaments that end "
        "from now on count in the new one.",
        number=season,
    )
    confirm = Button(_("Yes, begin it"), data("t-new-season", season, 1), tone=Tone.DANGER)
    request.show(Screen(question, [[confirm, page_button(_("Back"), "tournament season")]]))
