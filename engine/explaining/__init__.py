"""Why one choice is better than another: reasons and their numbers, for the core to word."""

from engine.explaining.choices import explain_choice
from engine.explaining.cube import explain_cube
from engine.explaining.plays import explain_play
from engine.explaining.reasons import Explanation, Habit, Kind, Reason, Severity, severity

__all__ = [
    "Explanation",
    "Habit",
    "Kind",
    "Reason",
    "Severity",
    "explain_choice",
    "explain_cube",
    "explain_play",
    "severity",
]
