"""What Discord accepts: its OpenAPI schema, where present, and the limits that it leaves out."""

import functools
import json
import re

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from tests.fakes.discord_model import FOR_USERS, OTHER_DM
from tests.support.outside import specification

MAX_FILE_BYTES = 10 * 1024 * 1024
LINK_STYLE = 5

# Code: HTTP status, and text.
ERRORS = {
    0: (401, "401: Unauthorized"),
    10003: (404, "Unknown Channel"),
    10004: (404, "Unknown Guild"),
    10008: (404, "Unknown Message"),
    10013: (404, "Unknown User"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    30046: (429, "Maximum number of edits to messages older than 1 hour reached"),
    40003: (400, "You are opening direct messages too fast"),
    40060: (400, "Interaction has already been acknowledged"),
    40094: (400, "This interaction has hit the maximum number of follow up messages"),
    50001: (403, "Missing Access"),
    50007: (403, "Cannot send messages to this user"),
    50013: (403, "Missing Permissions"),
    50027: (401, "Invalid Webhook Token"),
    50035: (400, "Invalid Form Body"),
    50083: (400, "Thread is archived"),
    50278: (403, "Cannot send messages to this user due to having no mutual guilds"),
    160002: (400, "Cannot reply without permission to read message history"),
    160005: (403, "Thread is locked"),
}

_SCHEMAS = {
    "send": "MessageCreateRequest",
    "edit": "MessageEditRequestPartial",
    "follow_up": "IncomingWebhookRequestPartial",
    "edit_by_token": "IncomingWebhookUpdateRequestPartial",
    "open_dm": "CreatePrivateChannelRequest",
    "command": "ApplicationCommandUpdateRequest",
    "reply": "IncomingWebhookInteractionRequest",
    "update": "IncomingWebhookUpdateForInteractionCallbackRequestPartial",
}
_passed = set()


class Refusal(Exception):
    """An error that Discord answers with. A `fault` says which of its rules the bot broke."""

    def __init__(self, code, fault=""):
        super().__init__(code, fault)
        self.code = code
        self.fault = fault


def require(condition, fault):
    if not condition:
        raise Refusal(50035, fault)


@functools.cache
def components():
    published = specification("discord-openapi.json")
    return published and published["components"]


@functools.cache
def _validator(kind):
    reference = f"#/components/schemas/{_SCHEMAS[kind]}"
    return Draft202012Validator({"$ref": reference, "components": components()})


def _shape(value):
    if isinstance(value, dict):
        return frozenset((key, _shape(item)) for key, item in value.items())
    if isinstance(value, list):
        return (frozenset(map(_shape, value)),)
    return str if isinstance(value, str) else (type(value), value)


def check_schema(kind, body):
    """Validating costs far more than serving a call, so each shape of message is tried once.

    Shapes differ in everything but lengths and the text of strings, which `check_message` covers.
    """
    key = (kind, json.dumps(body) if kind == "command" else _shape(body))
    if key in _passed or not components():
        return
    known = components()["schemas"][_SCHEMAS[kind]]["properties"]
    # discord.py sends `tts` on edits too, and Discord ignores it.
    require(not (unknown := body.keys() - known.keys() - {"tts"}), f"unknown keys {unknown}")
    error = best_match(_validator(kind).iter_errors(body))
    require(error is None, error and f"{error.json_path}: {error.message[:200]}")
    _passed.add(key)


def check_message(kind, body, files):
    for attachment in body.get("attachments") or ():
        attachment["id"] = str(attachment["id"])  # Discord takes the integers of discord.py.
        require(len(attachment.get("description") or "") <= 1024, "alt text over 1024")
        require(attachment["id"].isdigit(), "an attachment's id is not a number")
    if reference := body.get("message_reference"):
        reference |= {key: str(id) for key, id in reference.items() if key.endswith("_id")}
    if users := (body.get("allowed_mentions") or {}).get("users"):
        users[:] = map(str, users)
        require(len(set(users)) == len(users) <= 100, "allowed users repeat or are too many")
    check_schema(kind, body)
    require(len(body.get("content") or "") <= 2000, "content over 2000 characters")
    require(len(body.get("nonce") or "") <= 25, "nonce over 25 characters")
    require(all(len(file.content) <= MAX_FILE_BYTES for file in files.values()), "file over 10 MiB")
    _check_buttons(body.get("components") or [])


def _check_buttons(rows):
    require(len(rows) <= 5, "more than 5 rows")
    require(all(1 <= len(row["components"]) <= 5 for row in rows), "a row holds 1 to 5 buttons")
    buttons = [button for row in rows for button in row["components"]]
    for button in buttons:
        require(1 <= len((button.get("label") or "").strip()) <= 80, "a label has 1 to 80")
        if button["style"] == LINK_STYLE:
            require("custom_id" not in button, "a link button has a custom_id")
            require(re.fullmatch(r"https?://\S{1,504}", button.get("url", "")), "a bad link")
        else:
            require("url" not in button, "only a link button has a url")
            require(1 <= len(button.get("custom_id", "")) <= 100, "a custom_id has 1 to 100")
    ids = [button["custom_id"] for button in buttons if "custom_id" in button]
    require(len(ids) == len(set(ids)), "a custom_id is repeated")


def check_commands(commands, installations):
    require(len(commands) <= 100, "more than 100 commands")
    _check_names(commands)
    for command in commands:
        check_schema("command", command)
        options = command.get("options") or []
        kinds = set(command["integration_types"])
        require(kinds <= set(installations), "an installation that the app does not allow")
        require(FOR_USERS in kinds or OTHER_DM not in command["contexts"], "a context out of reach")
        require(_characters(command) <= 8000, f"/{command['name']} has over 8000 characters")
        _check_names(options)
        required = [bool(option.get("required")) for option in options]
        require(required == sorted(required, reverse=True), "a required option comes late")


def _characters(entry):
    """Names, descriptions and values count, each in its longest translation."""
    fields = (
        [str(entry.get(key, "")), *(entry.get(f"{key}_localizations") or {}).values()]
        for key in ("name", "description", "value")
    )
    parts = [*(entry.get("options") or ()), *(entry.get("choices") or ())]
    return sum(max(map(len, texts)) for texts in fields) + sum(map(_characters, parts))


def _check_names(entries):
    require(len({entry["name"] for entry in entries}) == len(entries), "a name is repeated")
    for entry in entries:
        require(re.fullmatch(r"[-_a-z0-9]{1,32}", entry["name"]), f"the name {entry['name']!r}")
        require(entry.get("description"), f"{entry['name']} has no description")
        if components():
            locales = components()["schemas"]["AvailableLocalesEnum"]["oneOf"]
            used = set(entry.get("description_localizations") or ())
            unknown = used - {each["const"] for each in locales}
            require(not unknown, f"unknown locales {unknown}")


def check_use(command, options):
    """What Discord's apps check before they let someone send a command."""
    declared = {option["name"]: option for option in command.get("options") or ()}
    for name, option in declared.items():
        assert name in options or not option.get("required"), f"{name} is required"
    for name, value in options.items():
        assert name in declared, f"/{command['name']} has no option {name}"
        option = declared[name]
        if option["type"] in (3, 4):
            value = int(value) if option["type"] == 4 else str(value)
        if choices := [choice["value"] for choice in option.get("choices") or ()]:
            assert value in choices, f"{value!r} is not among {choices}"
        if "min_value" in option:
            assert option["min_value"] <= value <= option["max_value"], f"{name} is out of bounds"
        yield name, option["type"], value
