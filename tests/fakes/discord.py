"""A strict Discord on loopback, with REST and a gateway, for the real discord.py to talk to.

Events wait while no shard of theirs is connected, and their 3 s run from delivery. Toasts and
receipts are posts too, with `only_for` set. A "thinking" placeholder is not: see `thinking`.
"""

import math
import time
from collections import Counter, OrderedDict, defaultdict, deque

from aiohttp import web

from bots.discord.adapter import DiscordAdapter
from tests.fakes import discord_rules as rules
from tests.fakes.discord_faults import Faults
from tests.fakes.discord_gateway import Gateway
from tests.fakes.discord_model import (
    BOT,
    FOR_USERS,
    IN_SERVERS,
    Channel,
    Interaction,
    attachment_json,
    interaction_json,
    server_json,
    user_json,
)
from tests.fakes.discord_rest import Rest
from tests.fakes.discord_stopwatch import Stopwatch
from tests.fakes.world import World

TOKEN_SECONDS = 15 * 60
KEPT = 10_000
USER_OPTION, FILE_OPTION = 6, 11


class DiscordWorld(Faults, World):
    name = "discord"

    def __init__(self, clock=time.monotonic):
        """`clock` times the tokens' 15 minutes. `stopwatch` times the 3 s to acknowledge."""
        super().__init__()
        self.clock = clock
        self.stopwatch, self.acknowledge_seconds = Stopwatch(), 3.0
        self.token = "NDAwMDAwMDAwMQ.fake.discord-token"
        self.bot = BOT
        self.advised_shards = 1
        self.daily_logins = 1000
        self.calls_a_second = 50  # By the bot's own token, over all routes.
        self.installations = [IN_SERVERS, FOR_USERS]  # As ticked in the Developer Portal.
        self.interactions_endpoint = None
        self.scopes = ["applications.commands", "bot"]  # What "Add App" asks for.
        self.installers = set()  # Who has installed the app for themselves.
        self.strangers = set()  # Who shares no server with the bot, and so gets no DM from it.
        self.gateway = Gateway(self)
        self.commands = {}  # As the bot registered them, by name.
        self.calls = deque(maxlen=KEPT)
        self.counts = Counter()  # Of all calls, by route.
        self.people = {BOT.id: BOT}
        self.channels = {}
        self.interactions = OrderedDict()  # By token.
        self.touched = None  # The post that the call being served has written.
        self._rest = Rest(self)
        self._waiting = []
        self._uploads = {}

    async def start(self):
        rules.components()
        self.stopwatch.start()
        app = web.Application(client_max_size=2 * rules.MAX_FILE_BYTES)
        app.add_routes(self._rest.routes())
        app.add_routes([web.get("/", self.gateway.serve), web.get("/files/{id}", self._download)])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self._host = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self.api_url, self.gateway_url = f"http://{self._host}/api/v10", f"ws://{self._host}/"

    async def stop(self):
        for event in self.interactions.values():
            self._check_acknowledged(event)
        self.stopwatch.stop()
        self._rest.stopping.set()
        self.gateway.drop()
        await self._runner.cleanup()

    def adapter(self, **options):
        return DiscordAdapter(self.token, self.api_url, self.gateway_url, **options)

    def environment(self):
        return {
            "DISCORD_TOKEN": self.token,
            "DISCORD_API_URL": self.api_url,
            "DISCORD_GATEWAY_URL": self.gateway_url,
        }

    # People and places

    def person(self, name, **details):
        person = super().person(name, **details)
        self.people[person.id] = person
        return person

    def name_of(self, user):
        return self.people[user].name if user in self.people else "unknown-user"

    def _new_private(self, person):
        return self._add(Channel(self.next_id(), private=True, partner=person))

    def group(self, admins=(), *, shard=None, **details):
        """`shard` is an (id, count) pair that the server should fall on."""
        number = int(self.next_id())
        if shard:
            number = number * shard[1] + shard[0]
        chat = Channel(self.next_id(), False, list(admins), server=str(number << 22), **details)
        if chat.has_bot:  # As for a server that the bot was already in when it logged in.
            self.gateway.announce(chat, server_json([chat]) | {"unavailable": False})
        return self._add(chat)

    def server_without_bot(self, admins=(), *, has_commands=False):
        return self.group(admins, has_bot=False, has_commands=has_commands)

    def between(self, *friends):
        """A DM between two people, or a group DM of more."""
        return self._add(Channel(self.next_id(), False, friends=list(friends), has_bot=False))

    def channel(self, beside):
        """Another channel of the same server."""
        return self._add(Channel(self.next_id(), False, beside.admins, server=beside.server))

    def thread(self, channel):
        thread = self.channel(beside=channel)
        thread.parent = channel.id
        return thread

    def _add(self, chat):
        self.channels[chat.id] = chat
        return chat

    # What people do

    def command(self, person, chat, name, /, *, opponent=None, file=None, **options):
        options |= {key: it for key, it in (("opponent", opponent), ("file", file)) if it}
        event = Interaction(self.next_id(), person, chat, None, command=(name, options))
        if self.commands:
            event.data = self._command_data(event)
        return self._queue(event)

    def say(self, person, chat, text):
        """A plain message in a DM, which only a session that asked for those hears."""
        message = {"id": self.next_id(), "channel_id": chat.id, "author": user_json(person)}
        for session in self.gateway.sessions:
            if session.hears_dms and chat.private and session.serves(chat):
                session.dispatch("MESSAGE_CREATE", message | {"content": text})

    def press(self, person, post, data):
        assert post.only_for in (None, person), f"{person.name} cannot see that message"
        data = {"component_type": 2, "custom_id": data}
        return self._queue(Interaction(self.next_id(), person, post.chat, data, pressed=post))

    def add_bot(self, chat, system_channel=None):
        """An admin adds the bot to the chat's server."""
        channels = self._with_its_server(chat)
        for channel in channels:
            channel.has_bot = True
        self.gateway.announce(chat, server_json(channels, system_channel))

    def kick_bot(self, chat):
        """The server keeps the commands."""
        for channel in self._with_its_server(chat):
            channel.has_bot, channel.has_commands = False, True
        self.gateway.announce(chat, {"id": chat.server}, "GUILD_DELETE")

    def redeliver(self, event):
        event.excused = True
        self._waiting.append(event)
        self.flush()

    def toast(self, event):
        if not event.response:
            return None
        toasts = (p for p in event.posts if p.only_for and not (p.rows or p.file or p.deleted))
        return next((post.text for post in toasts), "")

    def thinking(self):
        """The commands that show "thinking" now."""
        return [e for e in self.interactions.values() if e.thinking and not e.placeholder_deleted]

    def delete(self, post):
        post.deleted = True
        self.changed()

    def shut_out(self, chat):
        for other in self._with_its_server(chat):
            other.closed = True

    def let_in(self, chat):
        for other in self._with_its_server(chat):
            other.closed = False

    def _with_its_server(self, chat):
        if not chat.server:
            return [chat]
        return [other for other in self.channels.values() if other.server == chat.server]

    def expire_tokens(self):
        for event in self.interactions.values():
            event.expires = -math.inf

    # For the gateway and the routes

    def record(self, call):
        self.calls.append(call)
        self.counts[call.route] += 1
        post, self.touched = self.touched, None
        self.changed(post)

    def is_late(self, event):
        return self.stopwatch.now() - event.delivered >= self.acknowledge_seconds

    def servers(self):
        """The channels of each server that the bot is in."""
        servers = defaultdict(list)
        for chat in self.channels.values():
            if chat.server and chat.has_bot and not chat.closed:
                servers[chat.server].append(chat)
        return list(servers.values())

    def flush(self):
        """Deliver the events whose shard is connected."""
        self._waiting = [event for event in self._waiting if not self._deliver(event)]

    def excuse(self, session):
        """A connection has ended, perhaps with the bot, while events were in hand."""
        for event in reversed(self.interactions.values()):
            if event.delivered is not None and session.serves(event.chat):
                if self.is_late(event):
                    break
                event.excused = True

    def _queue(self, event):
        self.interactions[event.token] = event
        if len(self.interactions) > KEPT:
            self._check_acknowledged(self.interactions.popitem(last=False)[1])
        if not self._deliver(event):
            self._waiting.append(event)
        return event

    def _deliver(self, event):
        sessions = [session for session in self.gateway.sessions if session.serves(event.chat)]
        if not sessions:
            return False
        try:
            event.data = event.data or self._command_data(event)
        except AssertionError as impossible:
            self.violations.append(f"a command that nobody could send: {impossible}")
            return True
        if event.delivered is None:
            event.delivered, event.expires = self.stopwatch.now(), self.clock() + TOKEN_SECONDS
        event.excused |= len(sessions) > 1
        for session in sessions:
            session.dispatch("INTERACTION_CREATE", interaction_json(event))
        return True

    def _check_acknowledged(self, event):
        due = event.delivered is not None and not (event.response or event.excused)
        if due and self.is_late(event):
            self.violations.append(f"never acknowledged: {event.data}")

    def _command_data(self, event):
        name, options = event.command
        assert name in self.commands, f"/{name} is not registered"
        assert event.chat.context in self.commands[name]["contexts"], f"/{name} is not offered here"
        if not event.chat.installed:
            assert FOR_USERS in self.commands[name]["integration_types"], f"/{name} needs the bot"
            assert event.person in self.installers, f"{event.person.name} has not installed the app"
        data = {"id": "4000000003", "type": 1, "name": name, "options": [], "resolved": {}}
        for option, kind, given in rules.check_use(self.commands[name], options):
            value = given
            if kind == USER_OPTION:
                value = given.id
                data["resolved"]["users"] = {value: user_json(given)}
            elif kind == FILE_OPTION:
                value = self.next_id()
                self._uploads[value] = given
                url = f"http://{self._host}/files/{value}"
                data["resolved"]["attachments"] = {value: attachment_json(value, given, url)}
            data["options"].append({"name": option, "type": kind, "value": value})
        return data

    async def _download(self, request):
        return web.Response(body=self._uploads[request.match_info["id"]].content)
