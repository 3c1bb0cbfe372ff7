"""An imported match in words: who played, and what its review leaves out."""

from bots.core.match.vocabulary import COLOURS, points
from bots.core.wording.text import Part, Text, _, code, explain, join
from engine.position import Side
from storage.model.imported import Facts, Omission, Remark


def name_in(facts: Facts, side: Side) -> Part:
    return facts.name(side) or COLOURS[side]


def remark_lines(facts: Facts) -> list[Text]:
    return [_worded(facts, remark) for remark in facts.remarks]


def _worded(facts: Facts, remark: Remark) -> Text:
    game, move = remark.game, remark.move
    reason = explain(remark.reason.error) if remark.reason else ""
    illegal = _(
        "Game {game}, move {move} is illegal: {text}. {reason}",
        game=game,
        move=move,
        text=code(remark.text),
        reason=reason,
    )
    recorded = _("It counts as recorded: {result}.", result=_award(facts, remark.stated))
    match remark.omission:
        case Omission.ILLEGAL:
            return join(" ", (illegal, _("Only that move is left out.")))
        case Omission.BROKEN:
            return join(" ", (illegal, _("The rest of that game is left out."), recorded))
        case Omission.UNWRITTEN:
            unwritten = _(
                "Game {game} is left out from move {move}, where its plays stop being written.",
                game=game,
                move=move,
            )
            return join(" ", (unwritten, recorded))
        case Omission.EDITED:
            return _("In game {game}, the board is set anew at move {move}.", game=game, move=move)
        case Omission.UNFINISHED:
            return _("Game {game} is left out: it is unfinished.", game=game)
        case Omission.AFTER_MATCH:
            return _("Game {game} is left out: the match was already won.", game=game)
        case Omission.PAST_LIMIT:
            return _("Game {game} is left out: it is past the limit for one file.", game=game)
        case Omission.FAILED:
            return _("Game {game} is left out: its review kept failing.", game=game)
        case Omission.WITHHELD:
            return _(
                "In game {game}, positions from a running game or quiz are not judged.",
                game=game,
            )
        case Omission.OTHER_RESULT:
            return _(
                "Game {game}: the file gives {stated}, but the board and the cube give {reached}.",
                game=game,
                stated=_award(facts, remark.stated),
                reached=_award(facts, remark.reached),
            )
        case Omission.OTHER_SCORE:
            return _(
                "Game {game} starts at {stated}, but the games before it come to {reached}.",
                game=game,
                stated="{}–{}".format(*remark.stated),
                reached="{}–{}".format(*remark.reached),
            )


def _award(facts: Facts, won: tuple[int, int]) -> Text:
    winner = Side.BLACK if won[1] else Side.WHITE
    return _("{points} to {name}", points=points(max(won)), name=name_in(facts, winner))
