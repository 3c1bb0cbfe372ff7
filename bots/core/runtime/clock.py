"""Time, and our own pauses."""

import asyncio
import time


class Clock:
    """Unless `paced`, our own rate limits and pauses are lifted."""

    def __init__(self, *, paced: bool = True) -> None:
        self.paced = paced

    def now(self) -> float:
        return time.time()

    def steady(self) -> float:
        """For spans of time within one process, as the time of day can be set back."""
        return asyncio.get_running_loop().time()

    @property
    def reading_seconds(self) -> float:
        """The least time in which a person can read new buttons and choose one."""
        return 0.6 if self.paced else 0.0

    async def pause(self, seconds: float) -> None:
        """A pause that lets people follow what happens. It is skipped when not paced."""
        if self.paced:
            await asyncio.sleep(seconds)
