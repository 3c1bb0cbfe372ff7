"""One choice set against the best, with what it costs and why."""

from dataclasses import dataclass, replace
from functools import partial

from pydantic import TypeAdapter

from bots.core.board.choice_names import EXACT, choice_name, compared_arrows
from bots.core.chat.services import Services
from bots.core.match.vocabulary import roll_name
from bots.core.wording.reasons import severity_name, why
from bots.core.wording.text import Text, _, bold, join, lines
from engine.actions import Action
from engine.advice import CubeAdvice, RatedPlay, judge_cube_deeply
from engine.analysis import cost, top_plays
from engine.choices import (
    BEAVER,
    DOUBLE,
    NO_DOUBLE,
    PASS,
    TAKE,
    choice_of,
    is_same,
    play_choice,
    steps_of,
)
from engine.comparing import differences
from engine.explaining import Explanation, explain_choice, explain_cube, explain_play
from engine.game import Game
from engine.position import Play
from engine.problems import cube_options, is_right
from engine.review import Note
from render.scenes import Arrows

_RIVALS = 4
_CUBE_MISTAKES = {
    (NO_DOUBLE, DOUBLE): _("Rolled, but a double was right."),
    (DOUBLE, NO_DOUBLE): _("Doubled, but holding the cube was right."),
    (TAKE, PASS): _("Took, but a pass was right."),
    (TAKE, BEAVER): _("Took, but a beaver was right."),
    (PASS, TAKE): _("Passed, but a take was right."),
    (PASS, BEAVER): _("Passed, but a beaver was right."),
    (BEAVER, TAKE): _("Beavered, but a take was right."),
    (BEAVER, PASS): _("Beavered, but a pass was right."),
}
_REDOUBLING_MISTAKES = _CUBE_MISTAKES | {
    (NO_DOUBLE, DOUBLE): _("Rolled, but a redouble was right."),
    (DOUBLE, NO_DOUBLE): _("Redoubled, but holding the cube was right."),
}


@dataclass(frozen=True, slots=True)
class Decision:
    """Stored by field name. `chosen` and `best` are written as `engine.choices` writes them."""

    game: Game
    chosen: str
    best: str
    cost: float = 0.0
    why: Explanation | None = None
    exact: bool = False

    @classmethod
    def of_note(cls, game: Game, action: Action, note: Note) -> "Decision":
        chosen = best = choice_of(action)
        if note.mistake:
            best = choice_of(note.better_action) if note.better_action else NO_DOUBLE
        return cls(game, chosen, best, note.loss, note.why, note.exact)

    @classmethod
    def of_plays(cls, game: Game, chosen: RatedPlay, ranked: list[RatedPlay]) -> "Decision":
        """Counts shots and the like, so it belongs in a worker."""
        best = ranked[0]
        reason = None if chosen is best else explain_play(game, best, chosen)
        choices = play_choice(game, chosen.play), play_choice(game, best.play)
        return cls(game, *choices, cost(chosen, ranked), reason, best.exact and chosen.exact)

    @classmethod
    def of_cube(cls, game: Game, chosen: str, advice: CubeAdvice) -> "Decision":
        options = cube_options(game, advice)
        costs = {option.choice: option.cost for option in options}
        reason = explain_cube(game, advice)
        return cls(game, chosen, options[0].choice, costs[chosen], reason, advice.exact)

    @property
    def is_mistake(self) -> bool:
        return not is_right(self.cost)

    @property
    def plays(self) -> tuple[Play, Play]:
        """The chosen one and the best. Both are empty for a decision on the cube."""
        return steps_of(self.game, self.chosen), steps_of(self.game, self.best)

    @property
    def arrows(self) -> tuple[Arrows, ...]:
        return compared_arrows(self.game, *self.plays)

    @property
    def reason(self) -> Text | None:
        said = why(self.why) if self.why else None
        return lines(said, EXACT) if self.exact else said

    def to_json(self) -> str:
        return _DECISION.dump_json(self).decode()

    @staticmethod
    def from_json(stored: str) -> "Decision":
        return _DECISION.validate_json(stored)


_DECISION = TypeAdapter(Decision)


def judge(game: Game, choice: str) -> Decision:
    """Prices any legal choice. It searches for up to a second, so it belongs in a worker."""
    if game.dice is None:
        return Decision.of_cube(game, choice.partition(" ")[0], judge_cube_deeply(game))
    ranked = top_plays(game, _RIVALS, [steps_of(game, choice)])
    chosen = next(each for each in ranked if is_same(game, play_choice(game, each.play), choice))
    return Decision.of_plays(game, chosen, ranked)


async def explained(services: Services, decision: Decision) -> Decision:
    """A review that was stored before 0.3.0 has no reasons, so each is worked out when needed."""
    if decision.why or not decision.is_mistake:
        return decision
    chosen, best = decision.plays
    job = partial(explain_choice, decision.game, best, chosen)
    return replace(decision, why=await services.workers.coach.run(job))


def mistake_lines(decision: Decision) -> Text:
    """How bad it was, what was chosen, what was better and why. It names no player."""
    game, grade = decision.game, bold(severity_name(decision.cost) or "")
    if game.dice is None:
        wordings = _REDOUBLING_MISTAKES if game.cube.owner else _CUBE_MISTAKES
        mistake = wordings[decision.chosen.partition(" ")[0], decision.best]
        return lines(join(" · ", (grade, mistake)), decision.reason)
    chosen = choice_name(game, decision.chosen)
    played = _("Played with {dice}: {play} (dashed)", dice=roll_name(game.dice), play=chosen)
    better = _("Better: <b>{play}</b>", play=choice_name(game, decision.best))
    return lines(join(" · ", (grade, played)), better, decision.reason, arrows_note(decision))


def arrows_note(decision: Decision) -> Text | None:
    chosen, best = decision.plays
    apart = differences(decision.game.position, chosen, best)
    drawn = apart.one + apart.lead_in
    return _("The arrows show only what differs.") if 0 < len(drawn) < len(chosen) else None
