"""The real `barpoint` process, pointed at the fakes and at nothing else."""

import asyncio
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

import aiohttp
from prometheus_client.parser import text_string_to_metric_families

from tests.support.outside import ROOT
from tests.support.postgres import free_port

BARPOINT = (sys.executable, "-m", "bots")
METRICS_TOKEN = "for-the-tests-only"
PATIENCE = 90  # For a machine that is busy with other things.


async def eventually(condition, seconds=PATIENCE):
    """Wait until a plain or async function gives something truthy, and return that."""
    async with asyncio.timeout(seconds):
        while True:
            value = condition()
            if value := await value if asyncio.iscoroutine(value) else value:
                return value
            await asyncio.sleep(0.03)


def stat_of(pid):
    """The fields after the command's name, which may itself hold spaces and brackets."""
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()


def children_of(pid):
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if stat_of(folder.name)[1] == str(pid):
                found.append(int(folder.name))
    return found


class Process:
    """`variables` are its environment; one set to None is left out. Its log outlives restarts."""

    def __init__(self, folder, *worlds, command=(*BARPOINT, "run"), **variables):
        self.port = free_port()
        self._folder, self._command = Path(folder), command
        self._log = self._folder / f"{self.port}.log"
        self.variables = {
            "PATH": os.pathsep.join((str(Path(sys.executable).parent), os.defpath)),
            "PYTHONPATH": str(ROOT),
            "HOME": str(folder),
            "PORT": self.port,
            "BARPOINT_BIND": "127.0.0.1",
            "BARPOINT_METRICS_TOKEN": METRICS_TOKEN,
            "BARPOINT_PACING": "off",
        }
        for given in (*(world.environment() for world in worlds), variables):
            self.variables |= given
        self._process = None

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.kill()

    @property
    def pid(self):
        return self._process.pid

    @property
    def running(self):
        return self._process is not None and self._process.returncode is None

    @property
    def log(self):
        """All that it wrote, to either stream."""
        return self._log.read_text()

    async def start(self):
        variables = {name: str(it) for name, it in self.variables.items() if it is not None}
        with self._log.open("a") as log:
            self._process = await asyncio.create_subprocess_exec(
                *self._command, cwd=self._folder, env=variables, stdout=log, stderr=log
            )

    async def ready(self):
        async def healthy():
            assert self.running, self.log
            health = await self.health()
            return health and all(health.values())

        await eventually(healthy)

    async def health(self):
        """None while nothing listens."""
        with suppress(aiohttp.ClientError):
            async with aiohttp.request("GET", self.url("healthz")) as response:
                health = await response.json()
                assert response.status == (200 if health["database"] else 503)
                return health
        return None

    async def metrics(self):
        """Each sample's value, under its name followed by the values of its labels."""
        headers = {"Authorization": f"Bearer {METRICS_TOKEN}"}
        async with aiohttp.request("GET", self.url("metrics"), headers=headers) as response:
            families = text_string_to_metric_families(await response.text())
        samples = (sample for family in families for sample in family.samples)
        return {" ".join((each.name, *each.labels.values())): each.value for each in samples}

    def url(self, path):
        return f"http://127.0.0.1:{self.port}/{path}"

    def signal(self, number):
        if self.running:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    async def exit_status(self):
        return await asyncio.wait_for(self._process.wait(), PATIENCE)

    async def terminate(self):
        self.signal(signal.SIGTERM)
        return await self.exit_status()

    async def kill(self):
        if self.running:
            self.signal(signal.SIGKILL)
            await self.exit_status()


def sharing(folder, url, telegram, discord, count=2, **variables):
    """Processes on one database: the webhook's updates go to each in turn, and each has a shard."""
    processes = [
        Process(
            folder,
            telegram,
            discord,
            DATABASE_URL=url,
            TELEGRAM_WEBHOOK_URL="http://127.0.0.1/updates",
            DISCORD_SHARD_IDS=shard,
            DISCORD_SHARD_COUNT=count,
            **variables,
        )
        for shard in range(count)
    ]
    telegram.updates.targets = [process.url("updates") for process in processes]
    return processes
