"""Whole sentences that ask for something, such as "what are the rules?" or "what is a blot"."""

from bots.core.chat.keywords import FAMILY_OF_GAMES, OTHER_GAME, meanings_in
from bots.core.chat.request import Request
from bots.core.chat.router import CommandHandler, Router
from bots.core.learning.course import learn
from bots.core.learning.glossary import term_in, term_screen
from bots.core.learning.help import help_
from bots.core.learning.rules import rules
from bots.core.learning.welcome import start
from bots.core.ports import Command
from engine.variants import Variant

router = Router()


@router.on_text
async def answer(request: Request, text: str) -> bool:
    """Only harmless commands are guessed at: "I never resign" must not resign."""
    asked = meanings_in(text)
    if not isinstance(request.event, Command) or request.event.name or OTHER_GAME in asked:
        return False
    variant = next((each for each in (Variant.TAVLA, Variant.NACKGAMMON) if each in asked), "")
    handler: CommandHandler
    if "learn" in asked:
        handler = learn
    elif "rules" in asked or (variant and FAMILY_OF_GAMES not in asked):
        handler, request.arguments = rules, variant
    elif term := term_in(text):
        request.show(term_screen(term))
        return True
    elif asked & {"help", "start", "play"}:
        handler = help_ if "help" in asked else start
    else:
        return False
    await handler(request)
    return True
