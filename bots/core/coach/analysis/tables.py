"""The figures behind the coach's verdict: as a picture, and in words for a screen reader."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from statistics import fmean
from typing import NamedTuple

from bots.core.board.choice_names import choice_name
from bots.core.coach.analysis.advice import cube_choice, rated_as
from bots.core.match.vocabulary import COLOURS, roll_name
from bots.core.screens import Figure
from bots.core.wording.text import Audience, Part, Text, _, as_text, bold, join, lines, paragraphs
from engine import choices
from engine.advice import CubeAdvice, RatedPlay
from engine.analysis import cost
from engine.chances import Chances
from engine.game import Game, Phase
from engine.notation import write_exact
from engine.outlook import Outlook, mean
from engine.problems import cube_options
from render import figures
from render.scenes import Plate, Theme


class _Column(NamedTuple):
    """`spoken` is what a screen reader says before each figure. The others are drawn."""

    spoken: Text
    head: Text
    width: int
    group: Text | None = None


class _Line(NamedTuple):
    name: Part
    cells: tuple[str, ...]
    best: bool = False
    own: bool = False


class _Table(NamedTuple):
    head: Part
    columns: tuple[_Column, ...]
    lines: list[_Line]


_WINS, _LOSSES, _GAMMON, _BACKGAMMON = _("Wins, %"), _("Losses, %"), _("G"), _("BG")
_PRICE = _Column(_("Equity"), _("Equity"), 146), _Column(_("Cost"), _("Cost"), 126)
_CHANCES = (
    _Column(_("wins"), _("All"), 104, _WINS),
    _Column(_("gammons"), _GAMMON, 96, _WINS),
    _Column(_("backgammons"), _BACKGAMMON, 84, _WINS),
    _Column(_("gammons lost"), _GAMMON, 96, _LOSSES),
    _Column(_("backgammons lost"), _BACKGAMMON, 84, _LOSSES),
)
_PLAYED = _("the player’s choice")


@dataclass(frozen=True, slots=True)
class Figures:
    """The plays of a roll, or with no dice the cube. `own` is the player's choice, if any."""

    game: Game
    own: str = ""
    plays: Sequence[RatedPlay] = ()
    cube: CubeAdvice | None = None
    # A race that is worked out to its end, exactly or not, has no depth to add to.
    solved: bool = False

    @property
    def exact(self) -> bool:
        return self.cube.exact if self.cube else all(rated.exact for rated in self.plays)

    @property
    def depth(self) -> int:
        return self.cube.depth if self.cube else self.plays[0].depth

    @property
    def rolls_depth(self) -> int:
        """The next roll is one ply, so a map of the rolls needs one less to match the table."""
        return max(self.depth - 1, 1)

    @property
    def own_play(self) -> RatedPlay | None:
        play = choices.steps_of(self.game, self.own) if self.own else ()
        return rated_as(self.game, play, list(self.plays))

    @property
    def title(self) -> Text:
        depth = _("estimate") if self.solved else _("{plies}-ply", plies=self.depth)
        depth = _("exact") if self.exact else depth
        if self.game.dice:
            return join(" · ", (_("Plays of {dice}", dice=roll_name(self.game.dice)), depth))
        return join(" · ", (_("The cube"), depth))


def table_figure(found: Figures, theme: Theme) -> Figure[figures.TablesScene]:
    def scene(audience: Audience) -> figures.TablesScene:
        words = partial(_plate, audience)
        tables = (_drawn(table, audience) for table in _tables(found))
        note = words(_("G: gammons · BG: backgammons"))
        return figures.TablesScene(words(found.title), tuple(tables), words(_PLAYED), note, theme)

    # A picture's description has a limit, which all seven columns would pass.
    return Figure(scene, figures.draw_tables, table_in_words(found, columns=3), "details.png")


def table_in_words(found: Figures, columns: int | None = None) -> Text:
    def spoken(table: _Table, line: _Line) -> Text:
        pairs = list(zip(table.columns, line.cells, strict=True))[:columns]
        cells = (join(" ", (each.spoken, cell + "%" * bool(each.group))) for each, cell in pairs)
        name = join(", ", (bold(line.name), _PLAYED if line.own else None))
        return join(": ", (name, join(", ", cells)))

    tables = (
        lines(table.head, *(spoken(table, line) for line in table.lines))
        for table in _tables(found)
    )
    return paragraphs(bold(found.title), *tables)


def _tables(found: Figures) -> list[_Table]:
    if found.cube:
        return _cube_tables(found.game, found.cube, found.own)
    own, rows = found.own_play, []
    for rated in found.plays:
        cells = *_price(rated.equity, cost(rated, found.plays)), *_chances(rated.chances)
        name = write_exact(found.game.turn, rated.play)
        rows.append(_Line(name, cells, rated is found.plays[0], rated is own))
    return [_Table(COLOURS[found.game.on_roll], _PRICE + _CHANCES, rows)]


def _cube_tables(game: Game, advice: CubeAdvice, own: str) -> list[_Table]:
    """Each side's choice has a table of its own, so that it is plain whose cost a cost is."""
    doubler = game.on_roll
    wide = tuple(each._replace(width=140) for each in _CHANCES)
    odds = _Table(_("Chances"), wide, [_Line(COLOURS[doubler], _chances(advice.chances))])
    equities = {
        choices.NO_DOUBLE: advice.no_double,
        choices.DOUBLE: advice.doubled,
        choices.TAKE: advice.double_take,
        choices.PASS: advice.double_pass,
        choices.BEAVER: advice.double_beaver,
    }
    whose = _("Equity for {side}", side=COLOURS[doubler])
    price = _Column(whose, whose, 380), _PRICE[1]._replace(width=180)
    tables = []
    for phase in (Phase.TO_ROLL, Phase.DOUBLED)[: 1 + advice.can_double]:
        posed = replace(game, phase=phase)
        costs = {each.choice: each.cost for each in cube_options(posed, advice)}
        best = cube_choice(posed, advice)
        rows = [
            _Line(choice_name(game, each), _price(equity, costs[each]), each == best, each == own)
            for each, equity in equities.items()
            if each in costs
        ]
        tables.append(_Table(_("{side}’s choice", side=COLOURS[posed.to_act]), price, rows))
    return [*tables, odds]


def _price(equity: float, loss: float) -> tuple[str, str]:
    return f"{equity:+.3f}".replace("-", "−"), f"{loss:.3f}"


def _chances(chances: Chances) -> tuple[str, ...]:
    won = chances.win, chances.gammon, chances.backgammon
    shares = *won, chances.lose_gammon, chances.lose_backgammon
    return tuple(f"{100 * share:.1f}" for share in shares)


def _drawn(table: _Table, audience: Audience) -> figures.Table:
    words = partial(_plate, audience)
    columns = (
        figures.Column(words(each.head), each.width, words(each.group) if each.group else None)
        for each in table.columns
    )
    rows = (figures.Line(words(line.name), *line[1:]) for line in table.lines)
    return figures.Table(words(table.head), tuple(columns), tuple(rows))


def _plate(audience: Audience, part: Part) -> Plate:
    return Plate(as_text(part).drawn(audience), as_text(part).drawn(Audience()))


def rolls_figure(
    game: Game, outlooks: Sequence[tuple[Part, Outlook]], theme: Theme
) -> Figure[figures.RollsScene]:
    """The outlooks are those of the side on roll in `game`, the best play's first."""
    side = COLOURS[game.on_roll]

    def scene(audience: Audience) -> figures.RollsScene:
        words = partial(_plate, audience)
        maps = (figures.RollMap(words(name), tuple(each.items())) for name, each in outlooks)
        return figures.RollsScene(
            words(rolls_title(game)),
            tuple(maps),
            fmean(mean(each) for _name, each in outlooks),
            words(_("better than average for {side}", side=side)),
            words(_("worse than average for {side}", side=side)),
            theme,
        )

    return Figure(scene, figures.draw_rolls, rolls_in_words(game, outlooks), "rolls.png")


def rolls_title(game: Game) -> Text:
    roller = game.on_roll.other if game.dice else game.on_roll
    return _("{side}’s next roll", side=COLOURS[roller])


def rolls_in_words(game: Game, outlooks: Sequence[tuple[Part, Outlook]]) -> Text:
    def spoken(name: Part, outlook: Outlook) -> Text:
        rolls = sorted(outlook, key=outlook.__getitem__)
        cells = (f"{roll_name(roll)} {round(100 * outlook[roll]):+}" for roll in rolls)
        return lines(bold(name), ", ".join(cells))

    return paragraphs(rolls_title(game), rolls_legend(game), *(spoken(*each) for each in outlooks))


def rolls_legend(game: Game) -> Text:
    return _(
        "Each roll shows the equity of {side} once it has been played, in hundredths.",
        side=COLOURS[game.on_roll],
    )
