"""What the boards have shown, read from their captions and buttons alone."""

import re
from collections import defaultdict

from tests.support.pressing import is_board

_HASH = re.compile(r"\b[0-9a-f]{16}\b")
_MATCH_ID = re.compile(r"\b(?:resign|giveup|verdict|dice|roll|move|pick|status|level):(\d+)")
_OF_A_TURN = re.compile(r"(?:roll|take|status|agree|next|rematch|level):\d+:(\d+)")
_OF_A_FRAME = re.compile(r"(?:move|pick|done):\d+:(\d+):(\d+)")
_STEP = r"(?:\d+|bar)(?:\*?/(?:\d+|off))+\*?(?:\(\d\))?"
_CLAIMS = {
    "roll": re.compile(r"(?:rolled|turn:) ([1-6]-[1-6])"),
    "play": re.compile(rf"(?:[1-6]-[1-6]:| played) ({_STEP}(?: {_STEP})*)"),
    "cube": re.compile(r" (doubled|took)\b"),
    "points": re.compile(r"wins? (\d+) points?"),
}


def stamp(post):
    """The turn that a board's buttons belong to, followed by the frame if they name one."""
    for pattern in (_OF_A_FRAME, _OF_A_TURN):
        for button in post.buttons:
            if found := pattern.match(button.data):
                return tuple(map(int, found.groups()))
    return ()


def is_inline(post):
    return getattr(post, "inline", False)


def is_current(post, match):
    if not (shown := stamp(post)):
        return match.finished and is_board(post)
    return shown == (match.turn, match.draft.frame)[: len(shown)]


class Witness:
    """Sees every message that is sent or edited.

    `claims` are filed under the dice hash or, for a board that shows none, under the match's id.
    """

    def __init__(self, *worlds):
        self.claims = defaultdict(set)
        self.went_back = []
        self.boards_seen = 0
        self._posts, self._inline, self._stamps, self._match_ids = {}, {}, {}, {}
        for world in worlds:
            world.observers.append(lambda post, name=world.name: self._see(name, post))

    def post_of(self, view):
        platform, chat, message = view.place.platform, view.place.chat, view.message
        return self._posts.get((platform, chat, message)) or self._inline.get(message)

    def is_behind(self, view, match):
        """Whether the bot can reach the board and has yet to show the match on it."""
        if view.dormant:
            return False
        post = self.post_of(view)
        if view.owed_since is not None or post is None:
            return True
        return not (post.deleted or is_current(post, match))

    def _see(self, platform, post):
        if not is_board(post):
            return
        self.boards_seen += 1
        self._posts[platform, post.chat.id, post.id] = post
        if is_inline(post):  # The bot is never told its chat.
            self._inline[post.id] = post
        named = _MATCH_ID.search(" ".join(button.data for button in post.buttons))
        if named:
            self._match_ids[post] = named[1]
        shown = _HASH.search(post.text)
        claims = self.claims[shown[0] if shown else self._match_ids.get(post)]
        for kind, pattern in _CLAIMS.items():
            claims.update((kind, claim) for claim in pattern.findall(post.text))
        before, now = self._stamps.get(post, ()), stamp(post)
        if now and now < before[: len(now)]:
            self.went_back.append(f"a {platform} board went back from {before} to {now}")
        self._stamps[post] = now
