"""What the fake Discord does with the calls that post, edit and delete messages."""

from collections import OrderedDict

from tests.fakes import discord_markdown as markdown
from tests.fakes.discord_model import APPLICATION, EPHEMERAL, Message, message_json
from tests.fakes.discord_rules import Refusal, check_message, require
from tests.fakes.world import Button, File

REPLY, DEFERRED_REPLY, DEFERRED_UPDATE, UPDATE = 4, 5, 6, 7
FOLLOW_UPS_WITHOUT_THE_BOT = 5


class Messages:
    """Each public method is a route. It returns the answer's JSON, or raises a Refusal."""

    def __init__(self, world):
        self.world = world
        self._posts = {}
        self._nonces = OrderedDict()

    # By the bot's token

    def send(self, body, files, channel):
        chat = self._channel(channel)
        check_message("send", body, files)
        require(not body.get("flags", 0) & EPHEMERAL, "only an interaction can be ephemeral")
        if chat.closed:
            raise Refusal(50007)
        if chat.partner in self.world.strangers - self.world.installers:
            raise Refusal(50278)
        self._permit(chat, files, "Send Messages in Threads" if chat.parent else "Send Messages")
        reply_to = self._replied_to(chat, body.get("message_reference"))
        if body.get("enforce_nonce") and body["nonce"] in self._nonces:
            return message_json(self._nonces[body["nonce"]])
        post = self._create(chat, body, files, reply_to=reply_to)
        self._nonces[body.get("nonce")] = post
        if len(self._nonces) > 256:
            self._nonces.popitem(last=False)
        return message_json(post)

    def edit(self, body, files, channel, message):
        post = self._in_channel(channel, message)
        check_message("edit", body, files)
        self._permit(post.chat, files)
        return message_json(self._change(post, body, files))

    def delete(self, body, files, channel, message):
        self._remove(self._in_channel(channel, message))

    # By an interaction's token

    def callback(self, body, files, id, token):
        event = self.world.interactions.get(token)
        if event is None or event.id != id or event.delivered is None:
            raise Refusal(10062)
        waited = self.world.stopwatch.now() - event.delivered
        if event.response:
            raise Refusal(40060, "" if event.excused else "acknowledged twice")
        if self.world.is_late(event):
            fault, event.excused = "" if event.excused else f"acknowledged in {waited:.1f} s", True
            raise Refusal(10062, fault)
        post = self._respond(event, body["type"], body.get("data") or {}, files)
        event.response, event.answered_in, event.original = body["type"], waited, post
        receipt = {"id": event.id, "type": 3 if event.pressed else 2}
        resource = {"type": body["type"]}
        if body["type"] in (REPLY, UPDATE):
            receipt["response_message_id"] = post.id
            resource["message"] = message_json(post)
        return {"interaction": receipt, "resource": resource}

    def follow_up(self, body, files, application, token):
        event = self._answered(application, token)
        check_message("follow_up", body, files)
        self._permit(event.chat, files)
        if not event.chat.installed and event.follow_ups >= FOLLOW_UPS_WITHOUT_THE_BOT:
            raise Refusal(40094)
        event.follow_ups += 1
        hidden = event.forced_hidden or bool(body.get("flags", 0) & EPHEMERAL)
        if not event.thinking:
            return message_json(self._create(event.chat, body, files, event, hidden))
        if hidden != event.hidden:
            self.world.violations.append("a follow-up took the audience of a placeholder")
        return message_json(self._fill(event, body, files))

    def edit_by_token(self, body, files, application, token, message):
        event = self._answered(application, token)
        check_message("edit_by_token", body, files)
        self._permit(event.chat, files)
        if message == "@original" and event.thinking and not event.placeholder_deleted:
            return message_json(self._fill(event, body, files))
        return message_json(self._change(self._of_token(event, message), body, files))

    def delete_by_token(self, body, files, application, token, message):
        event = self._answered(application, token)
        if message == "@original" and event.thinking and not event.placeholder_deleted:
            event.placeholder_deleted = True
        else:
            self._remove(self._of_token(event, message))

    def _respond(self, event, kind, data, files):
        allowed = (REPLY, DEFERRED_REPLY, *((DEFERRED_UPDATE, UPDATE) if event.pressed else ()))
        require(kind in allowed, f"a callback of type {kind}")
        check_message("reply" if kind in (REPLY, DEFERRED_REPLY) else "update", data, files)
        hidden = event.forced_hidden or bool(data.get("flags", 0) & EPHEMERAL)
        if kind == REPLY:
            return self._create(event.chat, data, files, event, hidden)
        if kind == UPDATE:
            return self._change(event.pressed, data, files)
        if kind == DEFERRED_REPLY:
            event.thinking, event.hidden = True, hidden
            return None
        return event.pressed

    def _fill(self, event, body, files):
        event.original = self._create(event.chat, body, files, event, event.hidden, silent=True)
        event.thinking = False
        return event.original

    # Finding things

    def _channel(self, id):
        chat = self.world.channels.get(id)
        if chat is None:
            raise Refusal(10003)
        if not chat.has_bot:  # Enough such refusals get the bot's address banned.
            raise Refusal(50001, "a call to a channel that the bot is not in")
        if not chat.private and (chat.closed or "View Channel" in chat.denied):
            raise Refusal(50001)
        return chat

    def _in_channel(self, channel, message):
        chat, post = self._channel(channel), self._posts.get(message)
        if post is None or post.chat is not chat or post.only_for:
            raise Refusal(10008)
        if chat.closed:
            raise Refusal(50007)
        return post

    def _answered(self, application, token):
        event = self.world.interactions.get(token)
        if event is None or application != APPLICATION:
            raise Refusal(10015)
        if self.world.clock() > event.expires:
            raise Refusal(50027)
        if not event.response:
            raise Refusal(10015, "a token was used before its interaction was acknowledged")
        return event

    def _of_token(self, event, message):
        if message == "@original":
            post = event.original
        else:
            post = next((post for post in event.posts if post.id == message), None)
            require(post, "a token was used on a message that is not its own")
        if post is None:
            raise Refusal(10008)
        return post

    def _permit(self, chat, files, *rights):
        if chat.denied.intersection(rights) or (files and "Attach Files" in chat.denied):
            raise Refusal(50013)

    def _replied_to(self, chat, reference):
        if not reference:
            return ""
        if "Read Message History" in chat.denied:
            raise Refusal(160002)
        post = self._posts.get(reference["message_id"])
        if post and post.chat is chat and not post.deleted and not post.only_for:
            return post.id
        require(reference.get("fail_if_not_exists") is False, "a reply to an unknown message")
        return ""

    # Changing them

    def _create(self, chat, body, files, event=None, hidden=False, silent=False, reply_to=""):
        if chat.locked:
            raise Refusal(160005)
        only_for = event.person if hidden else None
        post = Message(self.world.next_id(), chat, "", only_for=only_for, reply_to=reply_to)
        self._write(post, body, files)
        if not silent and not hidden:
            allowed = body.get("allowed_mentions")
            post.pinged = markdown.notified(post.content, allowed, by_interaction=bool(event))
        chat.archived = chat.archived and hidden
        chat.posts.append(post)
        self._posts[post.id] = post
        if event:
            event.posts.append(post)
            post.installer = event.installer
        self.world.touched = post
        return post

    def _change(self, post, body, files):
        self._require_open(post)
        self._write(post, body, files)
        post.edits += 1
        self.world.touched = post
        return post

    def _remove(self, post):
        self._require_open(post)
        post.deleted = True

    def _require_open(self, post):
        if post.deleted:
            raise Refusal(10008)
        if post.chat.locked:
            raise Refusal(160005)
        if post.chat.archived:
            raise Refusal(50083)

    def _write(self, post, body, files):
        content = body.get("content", post.content) or ""
        file_id, file = self._attached(post, body.get("attachments"), files)
        require(content.strip() or file or body.get("components"), "an empty message")
        post.content, post.file_id, post.file = content, file_id, file
        post.text, strays = markdown.read(content, self.world.name_of)
        if strays:
            self.world.violations.append(f"stray markup {strays} in {content!r}")
        if "components" in body:
            rows = [row["components"] for row in body["components"] or ()]
            post.styles = [button["style"] for row in rows for button in row]
            post.rows = [
                [Button(b["label"], b.get("custom_id", ""), b.get("url", "")) for b in row]
                for row in rows
            ]

    def _attached(self, post, listed, files):
        """Attachments that are not listed are dropped; with no list, uploads are added."""
        entries = {entry["id"]: entry for entry in listed or ()}
        require(entries.keys() <= {*files, post.file_id}, "an attachment that was not uploaded")
        kept = post.file and (listed is None or post.file_id in entries)
        attached = [(post.file_id, post.file)] if kept else []
        for index, file in files.items():
            entry = entries.get(index, {})
            named = File(
                entry.get("filename", file.name), file.content, entry.get("description", "")
            )
            attached.append((self.world.next_id(), named))
        require(len(attached) <= 1, "a second attachment beside the first")
        return attached[0] if attached else ("", None)
