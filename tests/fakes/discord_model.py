"""The things in the fake Discord, and their JSON."""

from dataclasses import dataclass, field

from tests.fakes.world import Chat, Person, Post

BOT = Person("4000000001", "Barpoint", "barpoint", is_bot=True)
APPLICATION = "4000000002"
EPHEMERAL = 64
IN_SERVERS, FOR_USERS = 0, 1  # How an app is installed.
SERVER, BOT_DM, OTHER_DM = 0, 1, 2  # Where it is used.
PERMISSIONS = {
    "Administrator": 1 << 3,
    "Manage Channels": 1 << 4,
    "Manage Server": 1 << 5,
    "View Channel": 1 << 10,
    "Send Messages": 1 << 11,
    "Attach Files": 1 << 15,
    "Read Message History": 1 << 16,
    "Send Messages in Threads": 1 << 38,
    "Use External Apps": 1 << 50,
}
ORDINARY = frozenset(PERMISSIONS) - {"Administrator", "Manage Channels", "Manage Server"}
_LONG_AGO = "2026-01-01T00:00:00+00:00"


@dataclass(eq=False)
class Channel(Chat):
    """Set `denied` (names from PERMISSIONS), `archived` or `locked` to get in the bot's way."""

    server: str = ""
    parent: str = ""  # Set for a thread.
    partner: Person | None = None  # Set for a DM.
    friends: list[Person] = field(default_factory=list)  # Set for a DM that the bot is not in.
    has_bot: bool = True
    has_commands: bool = False  # "Add App" gave its server the commands, and not the bot.
    without_external_apps: list[Person] = field(default_factory=list)
    language: str = ""  # Only a Community server has one.
    admin_right: str = "Manage Server"
    denied: set[str] = field(default_factory=set)
    archived: bool = False
    locked: bool = False
    closed: bool = False

    @property
    def installed(self):
        return self.has_bot or self.has_commands

    @property
    def context(self):
        return SERVER if self.server else OTHER_DM if self.friends else BOT_DM


@dataclass(eq=False)
class Message(Post):
    content: str = ""  # With its markup.
    styles: list[int] = field(default_factory=list)  # Of its buttons.
    file_id: str = ""
    installer: Person | None = None  # Whose installation posted it, where the bot is absent.


@dataclass(eq=False)
class Interaction:
    id: str
    person: Person
    chat: Channel
    data: dict | None  # None for a command that waits for the bot to register its commands.
    pressed: Message | None = None
    command: tuple[str, dict] | None = None
    delivered: float | None = None
    expires: float = 0.0
    response: int | None = None  # The type of its callback.
    answered_in: float | None = None
    excused: bool = False  # A fault or a repeat, not the bot, is to blame if it goes wrong.
    thinking: bool = False
    hidden: bool = False  # Whether the placeholder is ephemeral.
    placeholder_deleted: bool = False
    original: Message | None = None
    posts: list[Message] = field(default_factory=list)
    follow_ups: int = 0

    @property
    def installer(self):
        return self.pressed.installer if self.pressed else self.person

    @property
    def forced_hidden(self):
        return not self.chat.installed and self.person in self.chat.without_external_apps

    @property
    def token(self):
        return f"interaction-token-{self.id}"


def bits(names):
    return str(sum(PERMISSIONS[name] for name in names))


def user_json(person):
    return {
        "id": person.id,
        "username": person.username or f"user{person.id}",
        "global_name": person.name,
        "discriminator": "0",
        "avatar": None,
        "bot": person.is_bot,
    }


def application_json(installations, endpoint, scopes):
    settings = {"oauth2_install_params": {"scopes": scopes, "permissions": "0"}}
    return {
        "id": APPLICATION,
        "name": BOT.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user_json(BOT),
        "verify_key": "",
        "interactions_endpoint_url": endpoint,
        "integration_types_config": {str(kind): settings for kind in installations},
        "flags": 0,
    }


def channel_json(chat):
    if chat.private:
        return {"id": chat.id, "type": 1, "recipients": [user_json(chat.partner)]}
    if chat.friends:
        kind = 1 if len(chat.friends) == 2 else 3
        return {"id": chat.id, "type": kind, "recipients": list(map(user_json, chat.friends[1:]))}
    fields = {"id": chat.id, "guild_id": chat.server, "name": "backgammon"}
    if not chat.parent:
        return fields | {"type": 0, "position": 0}
    return fields | {
        "type": 11,
        "parent_id": chat.parent,
        "owner_id": BOT.id,
        "message_count": len(chat.posts),
        "member_count": 1,
        "thread_metadata": {
            "archived": chat.archived,
            "locked": chat.locked,
            "auto_archive_duration": 60,
            "archive_timestamp": _LONG_AGO,
        },
    }


def server_json(channels, system_channel=None):
    """As the gateway describes a server to a bot that is in it."""
    server = channels[0].server
    everyone = {"id": server, "name": "@everyone", "permissions": bits(ORDINARY)}
    return _guild_json(channels[0]) | {
        "name": "Club",
        "owner_id": "1",
        "preferred_locale": channels[0].language or "en-US",
        "system_channel_id": system_channel and system_channel.id,
        "roles": [everyone],
        "members": [_member_json(BOT)],
        "channels": [
            channel_json(chat)
            | {
                "position": position,
                "permission_overwrites": [
                    {"id": server, "type": 0, "allow": "0", "deny": bits(chat.denied)}
                ],
            }
            for position, chat in enumerate(channels)
            if not chat.parent
        ],
    }


def _guild_json(chat):
    return {"id": chat.server, "features": ["COMMUNITY"] if chat.language else []}


def _member_json(person):
    return {"user": user_json(person), "roles": [], "flags": 0, "joined_at": _LONG_AGO}


def message_json(post):
    styles = iter(post.styles)
    return {
        "id": post.id,
        "channel_id": post.chat.id,
        "type": 0,
        "author": user_json(BOT),
        "content": post.content,
        "flags": EPHEMERAL if post.only_for else 0,
        "components": [
            {"type": 1, "components": [_button_json(button, next(styles)) for button in row]}
            for row in post.rows
        ],
        "attachments": [attachment_json(post.file_id, post.file, "")] if post.file else [],
        "timestamp": _LONG_AGO,
        "edited_timestamp": _LONG_AGO if post.edits else None,
        "embeds": [],
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
    }


def _button_json(button, style):
    target = {"url": button.url} if button.url else {"custom_id": button.data}
    return {"type": 2, "style": style, "label": button.label} | target


def attachment_json(id, file, url):
    return {
        "id": id,
        "filename": file.name,
        "size": len(file.content),
        "url": url,
        "proxy_url": url,
    }


def interaction_json(event):
    chat = event.chat
    fields = {
        "id": event.id,
        "application_id": APPLICATION,
        "type": 3 if event.pressed else 2,
        "token": event.token,
        "version": 1,
        "data": event.data,
        "channel_id": chat.id,
        "channel": channel_json(chat),
        "locale": {"en": "en-US", "es": "es-ES", "pt": "pt-BR", "pt-br": "pt-BR"}.get(
            event.person.language, event.person.language
        ),
        "app_permissions": bits(_rights_of_the_app(chat)),
        "attachment_size_limit": 10 * 1024 * 1024,
        "context": chat.context,
        "authorizing_integration_owners": (
            {str(IN_SERVERS): chat.server or "0"}
            if chat.installed
            else {str(FOR_USERS): event.installer.id}
        ),
    }
    if event.pressed:
        fields["message"] = message_json(event.pressed)
    if not chat.server:
        return fields | {"user": user_json(event.person)}
    held = ORDINARY | {chat.admin_right} if event.person in chat.admins else ORDINARY
    if event.person in chat.without_external_apps:
        held -= {"Use External Apps"}
    locale = chat.language or "en-US"
    return fields | {
        "guild_id": chat.server,
        "guild": _guild_json(chat) | {"locale": locale},
        "guild_locale": locale,
        "member": _member_json(event.person) | {"permissions": bits(held)},
    }


def _rights_of_the_app(chat):
    if "View Channel" in chat.denied:  # Which takes every other right with it.
        return set()
    return (ORDINARY if chat.server and chat.has_bot else {"Attach Files"}) - chat.denied
