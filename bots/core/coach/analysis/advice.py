"""The coach's verdict on a position, as words and a picture."""

from dataclasses import dataclass, replace

from bots.core.board.choice_names import EXACT, choice_name, mistake_name
from bots.core.board.pictures import Names, board_figure, plain_scene
from bots.core.coach.analysis.decisions import Decision, arrows_note
from bots.core.match.vocabulary import VARIANTS, percent, roll_name
from bots.core.screens import Figure
from bots.core.wording.reasons import severity_name
from bots.core.wording.text import Audience, Part, Text, _, bold, join, lines, paragraphs
from engine import choices
from engine.advice import CubeAdvice, RatedPlay, judge_cube_deeply
from engine.analysis import AS_GOOD, cost, top_plays
from engine.chances import Chances
from engine.game import Game, Phase
from engine.notation import write_exact
from engine.position import Play, Side
from engine.problems import Option, cube_options, is_right
from engine.variants import Rules
from render.scenes import Arrows, BoardScene
from storage.model.person import Preferences

_PLAYS_SHOWN = 4
_NO_GAMMONS = 0.0005  # It would be shown as 0.0%.


@dataclass(frozen=True, slots=True)
class Advice:
    """`decision` is the comparison that the text explains. `brief` is for a small screen."""

    text: Text
    best: Play = ()
    decision: Decision | None = None
    brief: Text | None = None


def advise(game: Game, play: Play = ()) -> Advice:
    """`play` is priced along with the best. Takes up to a second, so not for the event loop."""
    if game.dice is None:
        return _on_the_cube(before_roll(game))
    ranked = top_plays(game, _PLAYS_SHOWN, [play] if play else [])
    if not ranked:
        return Advice(_("{dice} cannot be played at all.", dice=roll_name(game.dice)))
    asked = rated_as(game, play, ranked)
    decision = Decision.of_plays(game, _rival(ranked, asked), ranked)
    heading = _("<b>The best plays for {dice}</b>", dice=roll_name(game.dice))
    brief = None
    if len(ranked) == 1:
        remark = _("There is no other play.")
    elif all(cost(rated, ranked) < AS_GOOD for rated in ranked):
        remark = lines(_("These are all as good."), EXACT if decision.exact else None)
    else:
        is_drawn = asked is not None and asked is not ranked[0]
        close = None if decision.is_mistake else _("There is little between them.")
        remark = lines(close, decision.reason, arrows_note(decision) if is_drawn else None)
        best = _("Best: <b>{choice}</b>", choice=write_exact(game.turn, ranked[0].play))
        brief = lines(best, decision.reason, rules_note(game))
    text = paragraphs(
        lines(heading, *_ranking(game, ranked, asked)), lines(remark, rules_note(game))
    )
    return Advice(text, ranked[0].play, decision, brief)


def rated_as(game: Game, play: Play, ranked: list[RatedPlay]) -> RatedPlay | None:
    """The listed play that ends like this one."""
    ending = game.position.after_all
    return next((each for each in ranked if play and ending(each.play) == ending(play)), None)


def before_roll(game: Game) -> Game:
    """The game at the cube decision of this turn."""
    return game if game.phase is Phase.DOUBLED else replace(game, phase=Phase.TO_ROLL, dice=None)


def rules_note(game: Game) -> Text | None:
    """Names whatever makes the figures differ from those of our usual games."""
    rules = game.rules
    notes = [
        None if rules.variant is Rules().variant else VARIANTS[rules.variant],
        _("The Jacoby rule is on: gammons count once the cube is turned") if rules.jacoby else None,
        _("Beavers are allowed") if rules.beavers else None,
    ]
    return join(" · ", notes) if any(notes) else None


def advice_figure(
    game: Game,
    names: Names,
    preferences: Preferences,
    arrows: tuple[Arrows, ...] = (),
    bottom: Side | None = None,
) -> Figure[BoardScene]:
    """The position, numbered for the side that has to decide."""
    side = game.to_act

    def scene(audience: Audience) -> BoardScene:
        plain = plain_scene(game, bottom or side, names, preferences, audience)
        return replace(plain, arrows=arrows, numbered=side)

    return board_figure(scene, game, side)


def _rival(ranked: list[RatedPlay], asked: RatedPlay | None) -> RatedPlay:
    """The play to explain the best against: the one asked about, else the first real mistake."""
    if asked and asked is not ranked[0]:
        return asked
    mistakes = (rated for rated in ranked if not is_right(cost(rated, ranked)))
    worse = (rated for rated in ranked if cost(rated, ranked) >= AS_GOOD)
    return next(mistakes, None) or next(worse, ranked[0])


def _ranking(game: Game, ranked: list[RatedPlay], asked: RatedPlay | None) -> list[Part]:
    all_equal = all(cost(rated, ranked) < AS_GOOD for rated in ranked)
    rows: list[Part] = []
    rank = 0
    for place, rated in enumerate(ranked, 1):
        if place == 1 or abs(ranked[place - 2].equity - rated.equity) >= AS_GOOD:
            rank = place
        row = _play(game, rated, ranked)
        if rated is asked:
            row = _("Your play: {play}", play=row)
        # Plays that are not listed may stand between the one asked about and the one above it.
        unranked = all_equal or (rated is asked and 1 < place == len(ranked))
        rows.append(row if unranked else join(". ", (rank, row)))
    return rows


def _play(game: Game, rated: RatedPlay, ranked: list[RatedPlay]) -> Text:
    play, behind = write_exact(game.turn, rated.play), cost(rated, ranked)
    chance = _("chance {chance}", chance=percent(rated.chances.win))
    grade = severity_name(behind) or (_("Close call") if behind >= AS_GOOD else None)
    return join(" · ", (bold(play) if rated is ranked[0] else play, chance, grade))


def _on_the_cube(game: Game) -> Advice:
    advice, answering = judge_cube_deeply(game), game.phase is Phase.DOUBLED
    odds = odds_line(advice.chances.flipped() if answering else advice.chances)
    if not (answering or game.can_double):
        just_roll = _("<b>Just roll:</b> no double is possible here.")
        return Advice(lines(just_roll, odds, EXACT if advice.exact else None, rules_note(game)))
    best, other = cube_choice(game, advice), _second_best(game, advice)
    decision = replace(Decision.of_cube(game, other.choice, advice), best=best)
    costs = [_("For you, “{choice}” would be {mistake}.", **_graded(game, other))]
    if best == choices.DOUBLE:
        doubled = replace(game, phase=Phase.DOUBLED)
        wrong = _graded(doubled, _second_best(doubled, advice))
        costs.append(_("For your opponent, “{choice}” would be {mistake}.", **wrong))
    verdict = lines(cube_verdict(game, advice), decision.reason)
    return Advice(paragraphs(verdict, lines(*costs, rules_note(game))), (), decision)


def _second_best(game: Game, advice: CubeAdvice) -> Option:
    best = cube_choice(game, advice)
    return next(each for each in cube_options(game, advice) if each.choice != best)


def _graded(game: Game, option: Option) -> dict[str, Part]:
    return {"choice": choice_name(game, option.choice), "mistake": mistake_name(option.cost)}


def odds_line(chances: Chances) -> Text:
    if max(chances.gammon, chances.lose_gammon) < _NO_GAMMONS:
        return _("The winning chance is {wins}.", wins=percent(chances.win))
    return _(
        "Winning chance {chance}. You win a gammon in {gammon} of games, and lose one in {lost}.",
        chance=percent(chances.win),
        gammon=percent(chances.gammon),
        lost=percent(chances.lose_gammon),
    )


def cube_choice(game: Game, advice: CubeAdvice) -> str:
    """The right action. Where two are worth the same, this is the one that players expect."""
    if game.phase is not Phase.DOUBLED:
        return choices.DOUBLE if advice.should_double else choices.NO_DOUBLE
    if advice.should_beaver:
        return choices.BEAVER
    return choices.TAKE if advice.should_take else choices.PASS


def cube_verdict(game: Game, advice: CubeAdvice) -> Text:
    best = cube_choice(game, advice)
    if game.phase is not Phase.DOUBLED and advice.too_good:
        if game.cube.owner:
            return _("<b>Too good to redouble.</b> Play on for a gammon.")
        return _("<b>Too good to double.</b> Play on for a gammon.")
    name = bold(join("", (choice_name(game, best), ".")))
    if best != choices.DOUBLE:
        return name
    if advice.should_beaver:
        return join(" ", (name, _("Your opponent should beaver.")))
    answer = (
        _("Your opponent should take.") if advice.should_take else _("Your opponent should pass.")
    )
    return join(" ", (name, answer))
