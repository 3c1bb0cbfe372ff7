"""Turns any error into what its sender is told, and logs and counts those that are our fault."""

import logging

from bots.core.refusals import Refusal
from bots.core.runtime.metrics import Metrics
from bots.core.runtime.workers import Busy
from bots.core.wording.text import _, explain
from engine.errors import EngineError
from storage.db.connecting import StorageError

logger = logging.getLogger(__name__)


def refusal_for(error: Exception, metrics: Metrics) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, EngineError):
        return Refusal(explain(error))
    failures = metrics.failures
    if isinstance(error, Busy):
        failures.labels("busy").inc()
        return Refusal(_("The coach is busy. Please try again in a minute."))
    if isinstance(error, StorageError):
        failures.labels("database").inc()
        logger.warning("An event was not saved. %s", error)
        return Refusal(_("That could not be saved, so nothing has changed. Please try again."))
    failures.labels("bug").inc()
    logger.error("An event could not be handled", exc_info=error)
    return Refusal(_("Sorry, something went wrong on my side. Your games are safe."))
