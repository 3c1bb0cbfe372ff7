"""Takes in a match file that someone sent for review."""

from functools import partial

from bots.core.chat.request import Request
from bots.core.chat.senders import MAX_NAME, printable
from bots.core.coach.library.reading import Numbered, finished_games
from bots.core.ports import DeliveryError, Upload
from bots.core.refusals import Refusal
from bots.core.screens import Screen
from bots.core.wording.text import Text, _, code, explain, lines, ngettext
from engine.matfile import Gap, require_size

_QUOTED = 60


async def games_in_file(request: Request, upload: Upload) -> tuple[str, str, Numbered]:
    """The players, and the games that can be reviewed. Says why any others cannot."""
    require_size(upload.size)
    try:
        content = await upload.read()
    except DeliveryError:
        raise Refusal(_("I could not fetch that file. Please send it again.")) from None
    pool = request.services.workers.background
    file, games, _positions = await pool.run(partial(finished_games, content))
    remarks = [_fault(file.fault)] if file.fault else []
    if not games:
        raise Refusal(lines(*remarks, _("There is no finished game in that file to review.")))
    if len(games) < len(file.record.games):
        remarks.append(
            ngettext(
                "{n} game is left out, as unfinished or past the limit for one file.",
                "{n} games are left out, as unfinished or past the limit for one file.",
                len(file.record.games) - len(games),
            )
        )
    if remarks:
        request.reply(Screen(lines(*remarks)))
    white, black = (printable(name)[:MAX_NAME] for name in (file.record.white, file.record.black))
    return white, black, games


def _fault(fault: Gap) -> Text:
    return _(
        "Game {game}, move {move} is illegal: {text}. {reason}",
        game=fault.game,
        move=fault.move,
        text=code(printable(fault.text)[:_QUOTED]),
        reason=explain(fault.reason) if fault.reason else "",
    )
