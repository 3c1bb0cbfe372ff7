"""The order of the course, and how far a person has come in it."""

from dataclasses import dataclass

from bots.core.match.course.levels import Level, Stage
from bots.core.match.course.rules import RULES
from bots.core.match.course.strategy import STRATEGY
from storage.model.person import Progress

STAGES = (*RULES, *STRATEGY)


@dataclass(frozen=True, slots=True)
class Spot:
    """A level's place in the course. `number` counts from 1 within the stage."""

    stage: Stage
    number: int = 1

    @property
    def key(self) -> str:
        return f"{self.stage.name}-{self.number}"

    @property
    def level(self) -> Level:
        return self.stage.levels[self.number - 1]

    @property
    def is_strategy(self) -> bool:
        return any(self.stage is stage for stage in STRATEGY)

    @property
    def ends_stage(self) -> bool:
        return all(level.extra for level in self.stage.levels[self.number :])

    @property
    def following(self) -> "Spot | None":
        """Where Next leads."""
        later = list(SPOTS.values())[list(SPOTS).index(self.key) + 1 :]
        return next((spot for spot in later if not spot.level.extra), None)

    @property
    def practice(self) -> "Spot | None":
        """The extra level that is offered after this one."""
        spot = SPOTS.get(Spot(self.stage, self.number + 1).key)
        return spot if spot and spot.level.extra else None


SPOTS = {
    spot.key: spot
    for stage in STAGES
    for spot in (Spot(stage, number) for number in range(1, len(stage.levels) + 1))
}


def spot_of(key: str) -> Spot:
    """The first level stands in for one that a later release has removed."""
    return SPOTS.get(key) or Spot(STAGES[0])


def stages_passed(progress: Progress) -> int:
    return sum(stage.name in progress.stages_passed for stage in STAGES)
