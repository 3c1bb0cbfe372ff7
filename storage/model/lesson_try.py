"""Where a learner stands in one level of the course. Its fields are stored by name."""

from dataclasses import dataclass

from engine.explaining import Explanation


@dataclass(frozen=True, slots=True)
class LessonTry:
    level: str
    arrow: bool = False  # The solution is drawn.
    answer: str = ""  # The last try, as `engine.choices` writes it.
    over: bool = False  # Only a race can be over without being passed.
    passed: bool = False
    reason_owed: bool = False  # The coach has yet to explain the last try.
    reason: Explanation | None = None
