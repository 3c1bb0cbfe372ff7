"""A core that records its events and does what a test tells it, for the Discord adapter alone."""

import asyncio
from contextlib import asynccontextmanager, suppress

from bots.core.ports import Answer, CommandInfo, OptionInfo, OptionKind

_WORDS = {"en": "Play", "es": "Juega", "ru": "Играть", "fa": "بازی"}


class RecordingCore:
    owners = frozenset()
    languages = tuple(_WORDS)

    def __init__(self, changed=lambda: None):
        self.events = []
        self.joined = []
        self.rate_limits = 0
        self.answer = Answer()
        self.react = None  # Awaited with each event, before the answer is given.
        self._changed = changed

    def commands(self, language):
        word = _WORDS[language]
        level = OptionInfo("level", f"{word}: level", choices=("easy", "hard"))
        length = OptionInfo("length", f"{word}: length", OptionKind.NUMBER, bounds=(1, 25))
        opponent = OptionInfo("opponent", word, OptionKind.USER)
        return [
            CommandInfo("play", word, (level, length)),
            CommandInfo("challenge", word * 40, (opponent, length)),
            CommandInfo("review", word, (OptionInfo("file", word, OptionKind.FILE),)),
            CommandInfo("analyze", word, (length, OptionInfo("id", word, required=True))),
        ]

    async def handle(self, event):
        self.events.append(event)
        self._changed()
        if self.react:
            await self.react(event)
        return self.answer

    async def chat_joined(self, place, language):
        self.joined.append((place, language))
        self._changed()

    def note_rate_limit(self, platform):
        self.rate_limits += 1

    def missing_rights(self, rights, language):
        return f"[{language}] I need: {', '.join(rights)}"


@asynccontextmanager
async def serving(adapter, core):
    """Run an adapter, and stop it as the real process does."""
    task = asyncio.create_task(adapter.serve(core))
    try:
        yield task
    finally:
        task.cancel()
        try:
            with suppress(asyncio.CancelledError):
                await task
        finally:
            await adapter.close()
