"""Reads a board's buttons as a player does: by their English labels alone."""

import re

_POINT = r"(?:\d+|bar|off)"
_MOVE = re.compile(rf"{_POINT}(?:\*?/{_POINT})+\*?(?:\(\d\))?")
_OF_A_BOARD = re.compile(
    r"\b[0-9a-f]{16}\b|^(resign|giveup|verdict|dice):\d|^do:(learn stages|puzzle)|was called off",
    re.MULTILINE,
)


def is_board(post):
    """A first game, a puzzle and a lesson show no dice hash, so their buttons count too."""
    signs = "\n".join([post.text, *(button.data for button in post.buttons)])
    return post.file is not None and _OF_A_BOARD.search(signs) is not None


def is_move(label):
    return all(_MOVE.fullmatch(word) for word in label.split())


def is_point(label):
    return re.fullmatch(_POINT, label) is not None


def moves(post):
    return [label for label in post.labels if is_move(label) or is_point(label)]


def next_press(post, rng):
    """A label that carries the game on, or None if the board is not asking for anything."""
    for label in ("Done", "Take", "Roll", "Next game"):
        if label in post.labels:
            return label
    options = moves(post)
    return rng.choice(options) if options else None
