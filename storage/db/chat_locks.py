"""Lets processes that share a PostgreSQL database take turns at each chat's allowance."""

import asyncio
import hashlib
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from typing import TypeVar

from sqlalchemy import BigInteger, Connection, Engine, bindparam, case, func, select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.exc import SQLAlchemyError

from storage.db.connecting import StorageError, describe, discard, is_pooled, stop_waiting_for_disk
from storage.db.direct import run_directly
from storage.schema.games import allowances

T = TypeVar("T")
logger = logging.getLogger(__name__)

_NUMBER = bindparam("lock", type_=BigInteger)
_RESTED_AT = select(allowances.c.rested_at).where(allowances.c.key == bindparam("key"))
_ADD = insert(allowances)
_STORE = (
    _ADD.values(key=bindparam("chat"), rested_at=bindparam("until"))
    .on_conflict_do_update(index_elements=["key"], set_={"rested_at": _ADD.excluded.rested_at})
    .returning(allowances.c.key)
)
# Locking and unlocking are one statement each, as every message needs both. If the lock changes
# hands during one, the allowance that it reads is one message old, which costs a 429 at worst.
_LOCK = select(
    case((func.pg_try_advisory_lock(_NUMBER), func.coalesce(_RESTED_AT.scalar_subquery(), 0.0)))
)
_UNLOCK = select(func.pg_advisory_unlock(_NUMBER))
_STORE_AND_UNLOCK = _UNLOCK.select_from(_STORE.cte("stored"))
_LATER = func.greatest(allowances.c.rested_at + bindparam("interval"), _ADD.excluded.rested_at)
_SPEND = _ADD.on_conflict_do_update(index_elements=["key"], set_={"rested_at": _LATER}).returning(
    allowances.c.rested_at
)


def _lock(key: str) -> dict[str, int]:
    return {"lock": int.from_bytes(hashlib.sha256(key.encode()).digest()[:8], signed=True)}


def _stay_in_transaction(connection: Connection, statement: str) -> None:
    """A pooler leaves us the same server connection, and so our locks, only inside a transaction.

    If we vanish inside one, it closes that connection, which releases the locks.
    """
    if is_pooled(connection):
        connection.exec_driver_sql(f"{statement}; SET LOCAL synchronous_commit = off")


class ChatLocks:
    """Advisory locks on one connection, so that they end with the process however it ends.

    An allowance is a chat's rate limit. `rested_at` is when its full burst is available again.
    """

    def __init__(
        self, engine: Engine, watching: Callable[[], AbstractContextManager[None]] = nullcontext
    ) -> None:
        self._engine = engine
        self._watching = watching
        self._thread = ThreadPoolExecutor(1, "db-locks")
        self._connection: Connection | None = None

    async def acquire(self, key: str) -> float | None:
        """The chat's `rested_at`, or None if another process is sending there."""
        values = {"key": key, **_lock(key)}
        outcome = await self._submit(lambda db: run_directly(db, _LOCK, values))
        rested_at: float | None = outcome.rows[0][0]
        return rested_at

    async def release(self, key: str, rested_at: float | None) -> None:
        statement = _UNLOCK if rested_at is None else _STORE_AND_UNLOCK
        values = {"chat": key, "until": rested_at, **_lock(key)}
        await self._submit(lambda db: run_directly(db, statement, values))

    async def spend(self, key: str, now: float, interval: float) -> float:
        """Book one message of an allowance that needs no lock, and return its new `rested_at`."""
        values = {"key": key, "rested_at": now + interval, "interval": interval}
        return await self._submit(lambda db: float(db.execute(_SPEND, values).scalar_one()))

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
        self._disconnect()

    async def _submit(self, work: Callable[[Connection], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._run, work)

    def _run(self, work: Callable[[Connection], T]) -> T:
        was_connected = self._connection is not None
        try:
            with self._watching():
                if self._connection is None:
                    self._connection = self._engine.connect()
                    # Losing an allowance in a crash costs a 429 at worst.
                    stop_waiting_for_disk(self._connection)
                    _stay_in_transaction(self._connection, "BEGIN")
                value = work(self._connection)
                _stay_in_transaction(self._connection, "COMMIT AND CHAIN")
                return value
        except StorageError:
            self._disconnect()  # The server is not answering. Closing releases our locks.
            raise
        except SQLAlchemyError as error:
            self._disconnect()  # Otherwise a lock whose release failed would be held for ever.
            if was_connected:  # The server may have restarted since.
                return self._run(work)
            logger.warning("Chats are not being locked. %s", describe(error))
            raise StorageError(describe(error)) from None

    def _disconnect(self) -> None:
        if self._connection is not None:
            discard(self._connection)
            self._connection = None
