"""The threads behind the pools."""

import os
import sys
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress

# An eighth of a share of the processor. With less, a machine that other programs keep busy
# starves the work, and a starved thread holds up its whole process while it has the GIL.
NICENESS = 9
_TURN_SECONDS = 0.001


def shorten_turns() -> None:
    """Make a busy thread give up the interpreter sooner than after Python's usual 5 ms.

    A press passes between threads a dozen times, and waits out one such turn each time.
    """
    sys.setswitchinterval(_TURN_SECONDS)


def thread(name: str) -> Executor:
    return ThreadPoolExecutor(1, name)


def nice_thread(name: str) -> Executor:
    """A low-priority thread, which gives way when the processor is busy."""
    return ThreadPoolExecutor(1, name, be_nice)


def be_nice() -> None:
    if sys.platform == "linux":  # Elsewhere this would lower the priority of the whole process.
        with suppress(OSError):
            os.nice(NICENESS)
