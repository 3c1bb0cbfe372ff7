"""Starts a child process for a pool. The child imports this module, so it stays light."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

from bots.core.runtime.executors import be_nice
from bots.core.runtime.memory import trim_heap

T = TypeVar("T")


def child_process() -> ProcessPoolExecutor:
    os.environ["PYTHONSAFEPATH"] = "1"  # A file in the working folder must not hide a module.
    # After a kill -9, Python's resource tracker tidies up, and would also complain in our log.
    os.environ.setdefault("PYTHONWARNINGS", "ignore:resource_tracker")
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _prepare_child)


def tidily(work: Callable[[], T]) -> T:
    """Do a job in the child. Solving a race can leave 10 MB of free heap behind."""
    try:
        return work()
    finally:
        trim_heap()


def _prepare_child() -> None:
    be_nice()
    # Hosts and terminals signal every process, and the parent still has work to finish here.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
