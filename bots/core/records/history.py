"""/history: a person's finished and imported matches, and the ways to look back on each."""

from typing import NamedTuple

from bots.core.buttons import PLAY_COMPUTER, data, page_button, paging
from bots.core.chat.arguments import Words
from bots.core.chat.request import Request, existing
from bots.core.chat.router import Option, Router
from bots.core.coach.library.seating import own_import
from bots.core.match.daily_calendar import day_of
from bots.core.match.kinds import kind_of
from bots.core.match.seats import own_side
from bots.core.match.vocabulary import VARIANTS, full_name, length_name, points, score_line
from bots.core.play.finished_games import finished_games, numbered_game
from bots.core.ports import OptionKind, Tone
from bots.core.records import mistakes
from bots.core.records.imported import IMPORTED_LIST, import_line, import_page, won_or_lost
from bots.core.screens import Button, Row, Screen, in_rows
from bots.core.wording.text import Part, Text, _, bold, join, lines
from engine.position import Side
from engine.variants import Rules
from storage.database import Transaction
from storage.model.imported import Imported
from storage.model.match import Match
from storage.model.person import Person
from storage.queries.history import IMPORTED, Against, Finished
from storage.queries.matches import StoredGame

router = Router()

_OPPONENT = Option("opponent", _("Only your matches against this person"), OptionKind.USER)
PAGE = 8
_OPPONENTS_LISTED, _OPPONENTS_SEARCHED = 12, 500
_COMPUTER = "computer"
HOW_TO_IMPORT = _("To study matches from other programs, send me their files or a .zip of them.")


@router.command("history", _("Your finished matches"), _OPPONENT)
async def history(request: Request) -> None:
    """Its buttons name a page as `p2`, an opponent as `o7`, a match as `#9` and a game as `g1`.

    An imported match is `i9`.
    """
    words = Words(request.arguments)
    page, opponent, match, game, imported = (
        int(word[1:]) if (word := words.matching(f"{mark}[0-9]{{1,{digits}}}")) else None
        for mark, digits in (("p", 6), ("o", 18), ("#", 18), ("g", 3), ("i", 18))
    )
    choosing = words.choice({"opponents": True})
    only_imported = bool(words.choice({"imported": True}))
    of_mistakes = words.choice({"mistakes": True})

    def screen(tx: Transaction) -> Screen:
        if choosing:
            return _opponents(tx, request.person, None)
        if of_mistakes:
            return mistakes.listing(tx, mistakes.Choice(request.person.id), 0, request.now)
        against = None if opponent is None else Against(opponent or None)
        against = IMPORTED if only_imported else against
        if not request.pressed and against is None and (typed := _typed_name(request)) is not None:
            against = _find_opponent(tx, request, typed)
            if against is None:
                unknown = _("I found no matches of yours against “{name}”.", name=typed[:32])
                return _opponents(tx, request.person, unknown)
        if imported:
            back = _list_command(against, page or 0)
            return import_page(own_import(request, tx, imported), request.person, back)
        if match is None:
            return listing(tx, request.person, against, page or 0)
        return _opened(
            tx, request.person, existing(tx, match), game, _list_command(against, page or 0)
        )

    request.show(await request.read(screen))


class Entry(NamedTuple):
    """A line of the list. One of the two ids is set, and an import's is also that of its review."""

    line: Text
    match_id: int | None = None
    import_id: int | None = None


def entries(
    tx: Transaction, person: Person, against: Against | None, offset: int, limit: int
) -> list[Entry]:
    """Newest first."""

    def entry(found: Finished | Imported) -> Entry:
        if isinstance(found, Imported):
            line = join(" · ", (import_line(found), day_of(found.played_at)))
            return Entry(line, import_id=found.id)
        ended = outcome(existing(tx, found.match_id), person)
        return Entry(join(" · ", (ended, day_of(found.finished_at))), found.match_id)

    return list(map(entry, tx.coach.history.with_imports(person.id, against, offset, limit)))


def listing(tx: Transaction, person: Person, against: Against | None, page: int) -> Screen:
    found = entries(tx, person, against, page * PAGE, PAGE + 1)
    if not (found or against or page):
        return Screen(
            lines(_("You have not finished a game yet."), HOW_TO_IMPORT), [[PLAY_COMPUTER]]
        )
    rows, buttons, here = [], [], _list_command(against, page)
    for number, (line, match_id, import_id) in enumerate(found[:PAGE], page * PAGE + 1):
        rows.append(join(". ", (number, line)))
        which = f"#{match_id}" if match_id else f"i{import_id}"
        buttons.append(page_button(f"№ {number}", f"{here} {which}", person))
    newer = page_button(_("◀ Newer"), _list_command(against, page - 1), person)
    older = page_button(_("Older ▶"), _list_command(against, page + 1), person)
    turning = paging(newer, page > 0, older, len(found) > PAGE)
    turning.insert(1, page_button(_("By opponent"), "history opponents", person))
    title = _("<b>{name}’s matches</b>", name=person.name)
    hint = HOW_TO_IMPORT if against == IMPORTED else None
    text = lines(title, *rows) if rows else lines(title, _("There are none here."), hint)
    last = [mistakes.list_button(person)]
    if against == IMPORTED and rows:
        last.append(Button(_("Remove all"), data("unshelveall", person.id)))
    return Screen(text, [*in_rows(buttons, 4), turning, last])


def _list_command(against: Against | None, page: int) -> str:
    if against == IMPORTED:
        return f"{IMPORTED_LIST} p{page}"
    return f"history p{page}" + (f" o{against.person_id or 0}" if against else "")


def _typed_name(request: Request) -> str | None:
    if (named := request.named) and not named.is_bot:
        return named.name or named.username
    return request.arguments.strip() or None


def _find_opponent(tx: Transaction, request: Request, typed: str) -> Against | None:
    """An @name is not stored, so it can only be compared with the names that people show."""
    rivals = [rival for rival, _games in tx.results.rivals(request.person.id, _OPPONENTS_SEARCHED)]
    if (named := request.named) and named.id and not named.is_bot:
        account = request.place.platform, named.id
        meant = [rival for rival in rivals if (rival.platform, rival.account) == account]
    else:
        name = typed.lstrip("@").casefold()
        meant = [rival for rival in rivals if rival.name.casefold() == name] or [
            rival for rival in rivals if name in rival.name.casefold().split()
        ]
    if len(meant) == 1:
        return Against(meant[0].id)
    own_word = _("Computer").plain(request.own_audience).casefold()
    return Against() if typed.casefold() in (_COMPUTER, own_word) else None


def _opponents(tx: Transaction, person: Person, note: Text | None) -> Screen:
    """The buttons carry numbers, since a name may be too long for one."""
    rivals = tx.results.rivals(person.id, _OPPONENTS_LISTED)
    rows = [
        join(". ", (number, join(" ", (rival.name, f"{games.won}–{games.lost}"))))
        for number, (rival, games) in enumerate(rivals, 1)
    ]
    buttons = [
        page_button(f"№ {number}", _list_command(Against(rival.id), 0), person)
        for number, (rival, _games) in enumerate(rivals, 1)
    ]
    others = [
        page_button(_("Computer"), _list_command(Against(), 0), person),
        page_button(_("Imported"), IMPORTED_LIST, person),
        page_button(_("Everyone"), _list_command(None, 0), person),
    ]
    text = lines(note, bold(_("Against whom?")), *rows)
    return Screen(text, [*in_rows(buttons, 4), others])


def outcome(match: Match, person: Person) -> Text:
    kind, game = kind_of(match), match.game
    side = match.sides_of(person.id)[0]
    if game.score.length or game.result is None:
        score: Part = score_line(match.score, side)
    else:
        score = points(game.result.points)
    result = won_or_lost(score, won=match.winner is side) if match.winner else score
    variant = None if game.rules.variant is Rules().variant else VARIANTS[game.rules.variant]
    opponent = kind.title or full_name(match, side.other)
    return join(" · ", (bold(opponent), score if kind.one_device else result, variant))


def _opened(tx: Transaction, person: Person, match: Match, number: int | None, back: str) -> Screen:
    own_side(match, person)
    games, side = finished_games(tx, match), match.sides_of(person.id)[0]
    single = len(games) == 1 or not match.game.score.length
    game = numbered_game(games, len(games) if single else number or 1)
    heading = lines(
        outcome(match, person),
        join(" · ", (length_name(match.game.score.length), day_of(match.played_at))),
    )
    export = Button(_("Export"), data("export", match.id))
    if single:
        return Screen(
            heading, [*_tools(match, game, export), [page_button(_("Back"), back, person)]]
        )
    here = f"{back} #{match.id}"
    whole = Button(_("The whole match"), data("whole", match.id, game.number), tone=Tone.PRIMARY)
    earlier, later = (
        page_button(label, f"{here} g{to}", person)
        for to, label in (
            (game.number - 1, _("◀ Game {number}", number=game.number - 1)),
            (game.number + 1, _("Game {number} ▶", number=game.number + 1)),
        )
    )
    turning = paging(earlier, game.number > 1, later, game.number < len(games))
    rows = [[whole], *_tools(match, game, export), turning, [page_button(_("Back"), back, person)]]
    return Screen(lines(heading, _game_line(game, len(games), side)), rows)


def _game_line(game: StoredGame, count: int, side: Side) -> Text:
    result = game.record.end().result
    title = _("Game {number} of {count}", number=game.number, count=count)
    ended = won_or_lost(points(result.points), won=result.winner is side) if result else None
    return join(" · ", (bold(title), ended))


def _tools(match: Match, game: StoredGame, export: Button) -> list[Row]:
    def button(label: Text, verb: str) -> Button:
        return Button(label, data(verb, match.id, game.number))

    return [
        [button(_("📊 Review"), "review"), button(_("Play by play"), "plays")],
        [button(_("Replay"), "replay"), button(_("Dice"), "dice"), export],
    ]
