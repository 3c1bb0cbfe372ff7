"""Work that takes seconds: one message shows its progress, and then becomes its result."""

from collections.abc import Awaitable, Callable
from contextlib import ExitStack

from bots.core.chat.request import Request
from bots.core.refusals import Refusal
from bots.core.runtime.workers import Busy
from bots.core.screens import Screen
from bots.core.wording.text import Text, _, lines

ShareDone = Callable[[float], None]
# Work is given a way to report its progress. If it returns no screen, the message is removed.
Work = Callable[[ShareDone], Awaitable[Screen | None]]

_SECONDS = 2.0
_GROUP_SECONDS = 10.0  # A group allows few edits a minute, and its boards need them.
_BAR = 10


def unreported(share: float) -> None:
    """For work that nobody is watching."""


def progress_bar(share: float) -> str:
    filled = round(_BAR * share)
    return f"{'▰' * filled}{'▱' * (_BAR - filled)} {share:.0%}"


class Progress:
    def __init__(self, request: Request, title: Text, *, personal: bool = False) -> None:
        self._request = request
        self._title = title
        self._address = request.address(personal=personal)
        self._audience = request.own_audience if personal else request.chat_audience
        self._message = ""
        self._shown_at = request.now

    def start(self, kind: str, work: Work) -> None:
        """Raises Refusal if a job of this kind is already running for the person."""
        with ExitStack() as costly_job:
            costly_job.enter_context(self._request.costly_job(kind))
            self.carry_on(costly_job, work)

    def carry_on(self, costly_job: ExitStack, work: Work) -> None:
        """As `start`, for a job that the caller has begun. It is released when the work ends."""
        self._request.services.tasks.spawn(self._run(costly_job.pop_all(), work))

    async def _run(self, costly_job: ExitStack, work: Work) -> None:
        posts = self._request.services.posts
        with costly_job:
            self._message = await posts.send(self._address, self._bar(0), self._audience) or ""
            try:
                self._show(await work(self._report))
            except Refusal as refusal:
                self._show(Screen(refusal.reason, refusal.rows))
            except Busy:
                self._show(Screen(_("The coach is busy. Please try again in a minute.")))
            except BaseException:
                self._show(Screen(_("That was interrupted. Please ask for it again.")))
                raise

    def _report(self, share: float) -> None:
        request = self._request
        pause = _SECONDS if request.can_keep_secret else _GROUP_SECONDS
        if self._message and request.now - self._shown_at >= pause:
            self._shown_at = request.now
            self._show(self._bar(share))

    def _bar(self, share: float) -> Screen:
        return Screen(lines(self._title, progress_bar(share)))

    def _show(self, screen: Screen | None) -> None:
        posts = self._request.services.posts
        if screen and self._message:
            posts.edit(self._address, self._message, screen, self._audience)
        elif screen:
            posts.send(self._address, screen, self._audience)
        elif self._message:
            posts.remove(self._address, self._message)
