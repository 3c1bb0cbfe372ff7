import os
import signal
from functools import partial

import pytest

from bots.core.runtime.workers import Busy, ProcessPool
from tests.support.process import PATIENCE


@pytest.fixture
def pool():
    return ProcessPool("test", 5, PATIENCE)


async def test_jobs_share_one_other_process_whatever_they_print(pool):
    first = await pool.run(os.getpid)
    await pool.run(partial(os.write, 1, b"a library's chatter" * 10_000))

    assert await pool.run(os.getpid) == first != os.getpid()


async def test_a_jobs_error_comes_back_with_where_it_arose(pool):
    with pytest.raises(ValueError, match="invalid literal") as raised:
        await pool.run(partial(int, "six"))

    assert raised.value.__notes__[0].startswith("In the worker:")


async def test_a_job_that_keeps_killing_its_worker_fails_alone(pool):
    with pytest.raises(Busy):
        await pool.run(partial(os._exit, 1))

    assert await pool.run(partial(bytes, 300_000)) == bytes(300_000)


async def test_a_worker_that_hangs_is_killed_and_the_next_job_is_done(pool, caplog):
    hung = await pool.run(os.getpid)
    os.kill(hung, signal.SIGSTOP)

    with pytest.raises(Busy):
        await ProcessPool("impatient", 5, seconds=0.2).run(os.getpid)

    with pytest.raises(ProcessLookupError):
        os.kill(hung, 0)
    assert await pool.run(partial(int, "6")) == 6
    assert "The impatient worker hung" in caplog.text
