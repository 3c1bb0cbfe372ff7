"""The threads behind the pools."""

import os
import sys
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress

# An eighth of a share of the processor. With less, a machine that other programs keep busy
# starves the work, and a starved thread holds up its whole process while it has the GIL.
NICENESS = 9


def thread(name: str) -> Executor:
    return ThreadPoolExecutor(1, name)


def nice_thread(name: str) -> Executor:
    """A low-priority thread, which gives way when the processor is busy."""
    return ThreadPoolExecutor(1, name, be_nice)


def be_nice() -> None:
    if sys.platform == "linux":  # Elsewhere this would lower the priority of the whole process.
        with suppress(OSError):
            os.nice(NICENESS)
