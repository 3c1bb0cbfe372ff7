"""All that passes between the core and an adapter: events in, finished messages out."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Protocol

from storage.model.place import UNDER as UNDER
from storage.model.place import Place as Place
from storage.queries.updates import StoredUpdate as StoredUpdate

# Coming in


@dataclass(frozen=True, slots=True)
class User:
    """`id` is empty for someone known only by a typed @name."""

    id: str
    name: str
    username: str = ""
    language: str = ""  # As the platform gives it, such as `pt-br`.
    is_bot: bool = False
    anonymous: bool = False  # A stand-in: an anonymous admin, or someone posting as a channel.


@dataclass(frozen=True, slots=True)
class Upload:
    """A file sent to the bot. The core checks `size` before it calls `read`."""

    name: str
    size: int
    read: Callable[[], Awaitable[bytes]]


@dataclass(frozen=True, slots=True)
class Command:
    """A chat command. `name` is lower case with no slash, and empty for a plain message.

    Plain messages are handed over from private chats only. `arguments` holds no mention: whoever
    was named, replied to or chosen is `named`. `id` is the same if the event is delivered again.
    """

    id: str
    sender: User
    place: Place
    name: str
    arguments: str = ""
    named: User | None = None
    replied_to: str | None = None  # The id of one of the bot's own messages.
    upload: Upload | None = None
    chat_language: str = ""  # The server's language, where the platform has one.
    edited: bool = False  # The message with this `id` was changed, and now reads so.
    mentioned: bool = False  # `named` was written into the command, not just replied to.
    forwarded_from: User | None = None  # Who first wrote this message, if it is a forward.


@dataclass(frozen=True, slots=True)
class Press:
    id: str
    sender: User
    place: Place
    message: str
    data: str
    chat_language: str = ""


@dataclass(frozen=True, slots=True)
class InlineQuery:
    """What someone types after the bot's name, in a chat that the bot knows nothing of."""

    sender: User
    text: str


@dataclass(frozen=True, slots=True)
class Answer:
    """The core's answer to an event, given once the event has been checked and saved.

    For a press it is the toast. For a command it is a receipt, set only when no message will
    follow: a platform that must answer every command shows it to the sender, others drop it.
    """

    text: str = ""  # At most 200 UTF-16 units, which is Telegram's limit for a toast.
    alert: bool = False  # Worth a dialog rather than a passing toast.
    routine: bool = False  # Minor feedback, left out where a toast would be a lasting message.
    # The typed command may be deleted, to keep the board at the foot of the chat.
    tidy: bool = False
    url: str = ""  # A `start_link` to open in place of the text, where no reply can be posted.


# Going out


class Style(Enum):
    PLAIN = auto()
    BOLD = auto()
    CODE = auto()
    MENTION = auto()
    LINK = auto()  # One of our own addresses, to be left clickable.


@dataclass(frozen=True, slots=True)
class Span:
    """A run of literal text, which the adapter escapes. A mention names a `user` by id."""

    text: str
    style: Style = Style.PLAIN
    user: str = ""


class Tone(StrEnum):
    PLAIN = "plain"
    PRIMARY = "primary"
    SUCCESS = "success"
    DANGER = "danger"


@dataclass(frozen=True, slots=True)
class Key:
    """A button, with `data` (at most 64 ASCII characters), a `url`, or a query to `share`."""

    label: str
    data: str = ""
    url: str = ""
    tone: Tone = Tone.PLAIN
    in_app: bool = False  # The `url` opens inside the chat app. Only where `Traits.mini_apps`.
    share: str | None = None  # Picks a chat, and asks this there. Only where `Traits.inline`.


class Media(Enum):
    PICTURE = auto()
    ANIMATION = auto()
    DOCUMENT = auto()


@dataclass(frozen=True, slots=True)
class Attachment:
    kind: Media
    filename: str
    content: bytes
    alt: str = ""
    url: str = ""  # In place of the content, for a place that takes no uploads.


@dataclass(frozen=True, slots=True)
class Message:
    """A message in one language, within the platform's limits, ready to be sent."""

    text: tuple[Span, ...]
    keys: tuple[tuple[Key, ...], ...] = ()
    attachment: Attachment | None = None
    ping: bool = False  # Whether its mentions should notify.


@dataclass(frozen=True, slots=True)
class InlineResult:
    """A message that its asker may send. A press on it comes from a place that takes no posts."""

    title: str
    description: str
    message: Message


@dataclass(frozen=True, slots=True)
class Address:
    """Where a message goes.

    `event` is the id of the event that it answers, for platforms that answer through the event.
    `only_for` asks that one user alone see it. Where `Traits.whispers` is false that is ignored;
    where it is true and cannot be done, the adapter raises Unreachable rather than show it to all.
    """

    place: Place
    event: str = ""
    only_for: str = ""
    reply_to: str = ""
    asker: str = ""  # Who asked for it. It counts against their share of the chat's rate limit.


class DeliveryError(Exception):
    """A call to the platform failed, in one of the ways below."""


class SlowDown(DeliveryError):
    def __init__(self, seconds: float) -> None:
        super().__init__(f"asked to wait {seconds} s")
        self.seconds = seconds


class TryAgain(DeliveryError):
    """A timeout, a 5xx or a lost connection. The call may have landed."""


class MessageGone(DeliveryError):
    """The message was deleted or can no longer be edited; a new one may work."""


class Unreachable(DeliveryError):
    """Blocked, kicked, deleted or closed: nothing can be posted there for now."""


class NotPermitted(Unreachable):
    """The bot lacks rights there, named as the platform's own settings name them."""

    def __init__(self, rights: Sequence[str]) -> None:
        super().__init__(", ".join(rights))
        self.rights = tuple(rights)


class Elsewhere(Unreachable):
    """Only another process can reach the message."""


class ChatMoved(DeliveryError):
    def __init__(self, chat: str) -> None:
        super().__init__("the chat has a new id")
        self.chat = chat


@dataclass(frozen=True, slots=True)
class Pace:
    """One message every `interval` seconds, after a burst of `burst`."""

    interval: float = 0.0
    burst: int = 1


UNPACED = Pace()


@dataclass(frozen=True, slots=True)
class Traits:
    """What a platform allows."""

    caption: int
    text: int
    rows: int
    keys_per_row: int
    private_pace: Pace = UNPACED
    group_pace: Pace = UNPACED
    overall_pace: Pace = UNPACED  # Over all chats, for new messages that answer no event.
    alt_text: bool = True  # It can carry a picture's description.
    whispers: bool = False  # It can show a message in a group to one user alone.
    group_games: int | None = None  # How many games at once fit in a group's rate limit.
    named_options: bool = False  # A command's words must be typed after the name of an option.
    inline: bool = False  # It answers inline queries.
    mini_apps: bool = False  # It implements `MiniApps`.
    serves_pages: bool = False  # The touch board is under its `home_link`, with no set-up.


class Platform(Protocol):
    """An adapter as the core sees it. Failures are DeliveryErrors, and nothing is retried here."""

    @property
    def name(self) -> str: ...

    @property
    def traits(self) -> Traits: ...

    @property
    def online(self) -> bool:
        """Whether events can arrive now. Players' clocks stand still while they cannot."""

    async def send(self, address: Address, message: Message) -> str:
        """Post a message and return its id."""

    async def edit(self, address: Address, message_id: str, message: Message) -> None:
        """Replace the text, the keys and the attachment. No change counts as success."""

    async def remove(self, address: Address, message_id: str) -> None:
        """Delete a message or, where that is refused, take its keys away."""

    async def private_place(self, user: str) -> Place:
        """The user's private chat with the bot. Sending there may still be Unreachable."""

    async def is_admin(self, place: Place, user: User) -> bool: ...

    async def leave(self, chat: str) -> None:
        """Leave a group or a server. Unreachable if the bot is not in it."""

    def start_link(self, payload: str) -> str | None:
        """A link that opens a private chat and sends `/start payload`, if the platform has them."""

    def home_link(self) -> str | None:
        """A link to the bot itself."""

    def message_link(self, place: Place, message_id: str) -> str | None: ...

    def command(self, name: str, place: Place) -> str:
        """A command as it should be typed there, such as `/play@barpoint_bot` in a group."""


class MiniApps(Protocol):
    """A platform that opens our pages inside its own app, and vouches for who is looking."""

    def app_link(self, payload: str) -> str | None:
        """A link that opens the bot's main page from any chat, if the operator has set one."""

    def opens_in_app(self, url: str) -> bool:
        """Whether a page there can be opened inside the app, which takes HTTPS."""

    def vouched_for(self, credential: str, now: float) -> tuple[User, str] | None:
        """Who opened the page, and the link's payload. None if it is forged or too old."""


class PageSocket(Protocol):
    """The connection to one open touch board."""

    async def receive(self) -> str | None:
        """None once the page has gone."""

    async def send(self, text: str) -> None:
        """Raises ConnectionError if the page has gone."""


# The commands, for an adapter to register


class OptionKind(Enum):
    TEXT = auto()
    NUMBER = auto()
    USER = auto()
    FILE = auto()


@dataclass(frozen=True, slots=True)
class OptionInfo:
    """Text and number options become `Command.arguments`, joined by spaces in this order."""

    name: str
    description: str
    kind: OptionKind = OptionKind.TEXT
    required: bool = False
    choices: tuple[str, ...] = ()
    bounds: tuple[int, int] | None = None


@dataclass(frozen=True, slots=True)
class CommandInfo:
    """Where a platform's menu is optional, it lists a command only if the flags below say so."""

    name: str
    description: str
    options: tuple[OptionInfo, ...] = ()
    in_private_menu: bool = False
    in_group_menu: bool = False


class UpdateStore(Protocol):
    """For a platform that forgets an update once it is confirmed. Nothing here raises."""

    async def keep(self, updates: Sequence[StoredUpdate]) -> bool:
        """False if they could not be stored. Either way, release each once it is handled."""

    def release(self, update_id: int) -> None: ...

    async def drop_released(self) -> None: ...

    async def take_over(self) -> Sequence[str]:
        """What a process that has ended left unhandled, oldest first. Release each of these too."""


class Core(Protocol):
    """The core as an adapter sees it."""

    @property
    def languages(self) -> Sequence[str]:
        """Two-letter codes, English first."""

    @property
    def updates(self) -> UpdateStore: ...

    @property
    def owners(self) -> frozenset[str]:
        """The accounts that may use /owner, such as `discord:456`."""

    def commands(self, language: str) -> Sequence[CommandInfo]: ...

    async def handle(
        self, event: Command | Press, on_lengthy: Callable[[], None] | None = None
    ) -> Answer:
        """Never raises and never waits for a send. Call it in the order that events arrive.

        `on_lengthy` is called if the event turns to work that may take seconds and that a crash
        may drop, such as a replay. Nothing should be held up for that.
        """

    def refuses(self, event: Command | Press) -> bool:
        """Whether its sender or chat is banned. `handle` still answers it, but keeps nothing."""

    async def offer_inline(self, platform: str, query: InlineQuery) -> Sequence[InlineResult]:
        """Never raises. The results are for this asker alone, and must not be cached."""

    async def language_of(self, platform: str, user: User) -> str | None:
        """Their language, which may be empty. None for someone who has never been here."""

    async def serve_page(self, socket: PageSocket) -> None:
        """Never raises. Talks to a touch board until either side closes the connection."""

    async def chat_joined(self, place: Place, language: str) -> None:
        """The bot was added to this group or server."""

    async def chat_moved(self, place: Place, chat: str) -> None: ...

    async def chat_closed(self, place: Place) -> None:
        """The bot was blocked or removed there."""

    async def repost(self, place: Place) -> None:
        """Send the boards of the unfinished games there again: the chat's history was lost."""

    def missing_rights(self, rights: Sequence[str], language: str) -> str:
        """A sentence that asks for these rights, for an adapter that knows before it posts."""

    def note_rate_limit(self, platform: str) -> None:
        """Count a 429 that the adapter waited out by itself."""


class BadToken(Exception):
    """The platform refused the token. The text is one plain sentence, without the token."""


class Adapter(Platform, Protocol):
    async def serve(self, core: Core) -> None:
        """Log in and hand events to the core until cancelled.

        Outages are waited out with a growing pause. Only a refused token ends it, with BadToken.
        When cancelled it stops taking events and finishes those in hand, but can still send.
        """

    async def close(self) -> None:
        """Let go of the connections, after the core's last message."""
