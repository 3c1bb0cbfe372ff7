"""What the commands that need no bot print, and how."""

import sys

from engine.matfile import Award, Gap, MatchFile, ReadGame
from engine.position import Side


def show(*lines: str) -> None:
    # A name or a path may hold letters that the terminal's encoding lacks.
    encoding = sys.stdout.encoding
    print("\n".join(lines).encode(encoding, "replace").decode(encoding), flush=True)


def refuse(sentence: str) -> int:
    print(sentence, file=sys.stderr)
    return 1


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def names_in(match: MatchFile) -> dict[Side, str]:
    return {Side.WHITE: match.record.white or "White", Side.BLACK: match.record.black or "Black"}


def describe(gap: Gap) -> str:
    where = f"game {gap.game} move {gap.move} {gap.column}"
    return f"{where}: {gap.text} ({gap.reason})" if gap.reason else where


def outcome(game: ReadGame, match: MatchFile) -> str:
    def wins(award: Award) -> str:
        return f"{names_in(match)[award.winner]} wins {counted(award.points, 'point')}"

    if not game.result:
        return "unfinished"
    if game.stated and game.stated != game.result:
        stated = game.stated
        whose = (
            "" if stated.winner is game.result.winner else f" for {names_in(match)[stated.winner]}"
        )
        return f"{wins(game.result)}, but the file says {stated.points}{whose}"
    return wins(game.result)
