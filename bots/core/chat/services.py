"""What the features work with."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from bots.core.chat.bans import Bans
from bots.core.chat.flood import FloodGate
from bots.core.chat.job_limits import JobLimits
from bots.core.delivery.boards import Boards
from bots.core.delivery.cards import Cards
from bots.core.delivery.live import LiveMessages
from bots.core.delivery.posts import Posts
from bots.core.delivery.removals import Removals
from bots.core.match.writer import MatchWriter
from bots.core.ports import CommandInfo, Platform
from bots.core.runtime.clock import Clock
from bots.core.runtime.metrics import Metrics
from bots.core.runtime.workers import Tasks, Workers
from storage.database import Database


@dataclass(frozen=True, slots=True)
class Services:
    platforms: Mapping[str, Platform]
    database: Database
    clock: Clock
    writer: MatchWriter
    live: LiveMessages
    boards: Boards
    cards: Cards
    posts: Posts
    removals: Removals
    workers: Workers
    job_limits: JobLimits
    tasks: Tasks
    metrics: Metrics
    flood: FloodGate
    bans: Bans
    public_url: str = ""  # Where our pages are reached from outside, with no slash at its end.
    commands: Callable[[str], Sequence[CommandInfo]] = lambda language: ()

    @property
    def online(self) -> list[str]:
        """The platforms that this process is connected to."""
        return [name for name, platform in self.platforms.items() if platform.online]
