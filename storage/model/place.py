"""Where a message can be."""

from dataclasses import dataclass

# Begins a thread that is entered by replying to a message, such as the comments under a post.
UNDER = "under:"


@dataclass(frozen=True, slots=True)
class Place:
    """A chat, with the topic or thread within it.

    `chat` is what shares one allowance of messages. `server` is what shares one set of admins,
    settings and tables, where that is more than the chat: a Discord server.

    Three things about a place vary apart. `one_reader`: nobody else can read it. `can_post`: the
    bot can post there unasked, which it cannot in a DM between friends. `takes_uploads`: a
    message there can carry a file, which an inline message cannot.
    """

    platform: str
    chat: str
    private: bool = False  # The stored name of `one_reader`.
    thread: str = ""
    server: str = ""
    can_post: bool = True
    takes_uploads: bool = True

    @property
    def one_reader(self) -> bool:
        return self.private

    @property
    def topic(self) -> str:
        """The thread, if it is one that admins can set apart."""
        return "" if self.thread.startswith(UNDER) else self.thread

    @property
    def key(self) -> str:
        return f"{self.platform}:{self.chat}"

    @property
    def community(self) -> str:
        return f"{self.platform}:{self.server or self.chat}"
