"""Reading a Bot API call: its body, its HTML, and its fields against the spec where present."""

import json
import re
from functools import cache
from html import unescape
from urllib.parse import parse_qsl, unquote

from tests.fakes.world import File
from tests.support.outside import specification

# A form does not say which of its values are JSON. These are text even if they read like a number.
TEXT_FIELDS = {"text", "caption", "callback_query_id", "inline_query_id", "file_id", "secret_token"}
SCALARS = {"String": str, "Integer": int, "Boolean": bool, "Float": float}
TAGS = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "s": "strikethrough",
    "code": "code",
    "pre": "pre",
    "blockquote": "blockquote",
    "a": "text_link",
}
HTML_PIECE = re.compile(r'<(/?)([a-z]+)(?: href="([^"<>]*)")?>|([^<]+)|<')
STRAY = re.compile(r">|&(?!(?:lt|gt|amp|quot|#\d+|#x[0-9a-fA-F]+);)")


class Refusal(Exception):
    """An error that a well-behaved bot can meet."""

    def __init__(self, status, words, **parameters):
        prefix = {400: "Bad Request: ", 403: "Forbidden: ", 409: "Conflict: "}.get(status, "")
        super().__init__(prefix + words)
        self.status = status
        self.parameters = parameters

    @property
    def body(self):
        body = {"ok": False, "error_code": self.status, "description": str(self)}
        return body | {"parameters": self.parameters} if self.parameters else body


class Violation(Refusal):
    """An error that is the bot's own fault."""

    def __init__(self, words):
        super().__init__(400, words)


def require(condition, words):
    if not condition:
        raise Violation(words)


def units(text):
    return len(text.encode("utf-16-le")) // 2


@cache
def spec():
    """For "methods" and "types": name -> (fields by name, required names, subtypes)."""
    published = specification("telegram-bot-api.json")
    return published and {
        part: {
            name: (
                {field["name"]: field["types"] for field in entry.get("fields", ())},
                {field["name"] for field in entry.get("fields", ()) if field["required"]},
                entry.get("subtypes", ()),
            )
            for name, entry in published[part].items()
        }
        for part in ("methods", "types")
    }


def mismatch(value, kind):
    """What keeps a value from being of the spec's type, if anything."""
    if kind in SCALARS:
        return None if type(value) is SCALARS[kind] else f"{value!r} is no {kind}"
    if kind == "InputFile":
        return None if isinstance(value, File) else "not an upload"
    if kind.startswith("Array of "):
        if not isinstance(value, list):
            return f"not an {kind}"
        return next(filter(None, (mismatch(item, kind[9:]) for item in value)), None)
    fields, required, subtypes = spec()["types"][kind]
    if subtypes:
        return _mismatch_with_all(value, subtypes)
    return _mismatch_in_fields(value, fields, required)


def _mismatch_with_all(value, kinds):
    problems = []
    for kind in kinds:
        if not (problem := mismatch(value, kind)):
            return None
        problems.append(problem)
    return " / ".join(dict.fromkeys(problems))


def _mismatch_in_fields(value, fields, required):
    if not isinstance(value, dict):
        return "not an object"
    if missing := required - value.keys():
        return f"{min(missing)} is missing"
    for name, item in value.items():
        if name not in fields:
            return f"{name} is unknown"
        if problem := _mismatch_with_all(item, fields[name]):
            return f"{name}: {problem}"
    return None


def read_call(method, content_type, body):
    """The call's fields, decoded and checked. An `attach://` is replaced by its File."""
    if content_type.startswith("application/json"):
        values, files = json.loads(body), {}
    else:
        if content_type.startswith("multipart/form-data"):
            texts, files = _parts(body, content_type.partition("boundary=")[2].strip('"'))
        else:
            texts, files = dict(parse_qsl(body.decode(), keep_blank_values=True)), {}
        values = {name: _decoded(name, text) for name, text in texts.items()}
    media = values.get("media")
    source = media.get("media") if isinstance(media, dict) else None
    attached = files.pop(str(source).removeprefix("attach://"), None)
    values |= files
    if spec():
        require(method in spec()["methods"], "against the spec: no such method")
        problem = _mismatch_in_fields(values, *spec()["methods"][method][:2])
        require(not problem, f"against the spec: {problem}")
    if attached:
        media["media"] = attached
    return values


def _decoded(name, text):
    if name in TEXT_FIELDS:
        return text
    try:
        return json.loads(text)
    except ValueError:
        return text


def _parts(body, boundary):
    texts, files = {}, {}
    _, *parts, ending = (b"\r\n" + body).split(b"\r\n--" + boundary.encode())
    require(ending.startswith(b"--"), "the multipart body has no end")
    for part in parts:
        head, _, content = part.partition(b"\r\n\r\n")
        names = dict(re.findall(r'; (name|filename)="([^"]*)"', head.decode()))
        if "filename" in names:
            files[names["name"]] = File(unquote(names["filename"]), content)
        else:
            texts[names["name"]] = content.decode()
    return texts, files


def read_html(source):
    """The plain text and its entities. Stricter than Telegram about a stray `&` or `>`."""
    text, entities, opened = "", [], []
    for piece in HTML_PIECE.finditer(source):
        closing, tag, href, words = piece.groups()
        where = f"at byte offset {piece.start()}"
        if words:
            require(not STRAY.search(words), f"can't parse entities: unescaped text {where}")
            text += unescape(words)
        elif not closing:
            require(tag in TAGS, f"can't parse entities: Unsupported start tag {where}")
            opened.append((tag, href, units(text)))
        else:
            matches = opened and opened[-1][0] == tag
            require(matches, f"can't parse entities: Unmatched end tag {where}")
            _, href, start = opened.pop()
            entity = {"type": TAGS[tag], "offset": start, "length": units(text) - start}
            entities.append(entity | {"url": unescape(href)} if href else entity)
    require(not opened, "can't parse entities: Can't find end tag corresponding to start tag")
    return text, entities
