"""The threads and processes behind the pools. A process imports this, so it stays light."""

import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress

# An eighth of a share of the processor. With less, a machine that other programs keep busy
# starves the work, and a starved thread holds up its whole process while it has the GIL.
NICENESS = 9


def thread(name: str) -> Executor:
    return ThreadPoolExecutor(1, name)


def nice_thread(name: str) -> Executor:
    """One that gives way when the processor is short."""
    return ThreadPoolExecutor(1, name, _be_nice)


def nice_process(_name: str) -> Executor:
    """It has a GIL of its own, and starts with its first job. Jobs and results are pickled."""
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)


def _be_nice() -> None:
    if sys.platform == "linux":  # Elsewhere a priority belongs to the whole process.
        with suppress(OSError):
            os.nice(NICENESS)


def _settle_in() -> None:
    _be_nice()
    # Hosts and terminals signal every process, and the parent still has work to finish here.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
