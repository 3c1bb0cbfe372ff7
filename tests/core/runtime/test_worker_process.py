import os
import signal
from contextlib import closing
from functools import partial

import pytest

from bots.core.runtime.workers import Busy, ProcessPool
from tests.support.process import PATIENCE


@pytest.fixture
def pool():
    with closing(ProcessPool("test", 5, PATIENCE)) as pool:
        yield pool


async def test_jobs_share_one_other_process_whatever_they_print(pool):
    first = await pool.run(os.getpid)
    await pool.run(partial(os.write, 1, b"a library's chatter"))

    assert await pool.run(os.getpid) == first != os.getpid()


async def test_a_jobs_error_comes_back_with_where_it_arose(pool):
    with pytest.raises(ValueError, match="invalid literal") as raised:
        await pool.run(partial(int, "six"))

    assert "Traceback" in str(raised.value.__cause__)


async def test_a_job_that_keeps_killing_its_worker_fails_alone(pool):
    with pytest.raises(Busy):
        await pool.run(partial(os._exit, 1))

    assert await pool.run(partial(bytes, 300_000)) == bytes(300_000)


async def test_a_worker_that_hangs_is_killed_and_the_next_job_is_done(pool, caplog):
    hung = await pool.run(os.getpid)
    pool._seconds = 0.2

    with pytest.raises(Busy):
        await pool.run(signal.pause)

    pool._seconds = PATIENCE
    assert await pool.run(os.getpid) != hung
    with pytest.raises(ProcessLookupError):
        os.kill(hung, 0)
    assert "The test worker hung" in caplog.text
