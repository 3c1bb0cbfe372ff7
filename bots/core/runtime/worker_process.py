"""Runs a job in one of anyio's child processes, which import this module, so it stays light.

ProcessPoolExecutor cannot kill a worker that hangs, and costs one more process.
"""

import os
import signal
import traceback
from collections.abc import Callable
from functools import cache
from typing import TypeVar

from anyio import CapacityLimiter, to_process

from bots.core.runtime.executors import be_nice

T = TypeVar("T")

_STDOUT, _STDERR = 1, 2


async def run_in_child(work: Callable[[], T]) -> T:
    """Cancelling it kills the child. Raises BrokenWorkerProcess if the child dies."""
    os.environ["PYTHONSAFEPATH"] = "1"  # A file in the working folder must not hide a module.
    return await to_process.run_sync(_run, work, cancellable=True, limiter=CapacityLimiter(1))


def _run(work: Callable[[], T]) -> T:
    answers = _prepare_child()
    # Standard output carries the answers, so a native library must not be able to print to it.
    os.dup2(_STDERR, _STDOUT)
    try:
        return work()
    except Exception as error:
        error.add_note("".join(("In the worker:\n", *traceback.format_tb(error.__traceback__))))
        raise
    finally:
        os.dup2(answers, _STDOUT)


@cache
def _prepare_child() -> int:
    """Returns a copy of the descriptor that leads to the parent."""
    be_nice()
    # Hosts and terminals signal every process, and the parent still has work to finish here.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    os.dup2(os.open(os.devnull, os.O_WRONLY), _STDERR)  # Nobody reads that pipe, so it would fill.
    return os.dup(_STDOUT)
