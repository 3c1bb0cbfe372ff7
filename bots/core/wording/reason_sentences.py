"""The sentence for each kind of reason. Its fields are the reason's numbers, by their names."""

from collections.abc import Mapping

from bots.core.wording.text import Part, Text, _
from engine.explaining import Kind


def play_sentences(fields: Mapping[str, Part]) -> dict[Kind, Text]:
    """Points are numbered from the mover's side."""
    return {
        Kind.BLOT: _(
            "{other} leaves a blot on the {point}-point that {many} of 36 rolls hit; {better} "
            "does not.",
            **fields,
        ),
        Kind.NO_SHOTS: _(
            "After {other}, {many} of 36 rolls hit a blot; after {better}, none do.", **fields
        ),
        Kind.SHOTS: _(
            "After {other}, {many} of 36 rolls hit a blot; after {better}, {few} of 36.", **fields
        ),
        Kind.OUTER_SHOTS: _(
            "After {other}, {many} of 36 rolls hit a blot outside the opponent's home board; "
            "after {better}, {few} of 36.",
            **fields,
        ),
        Kind.DOUBLE_SHOTS: _(
            "After {other}, {many} of 36 rolls hit two blots at once; after {better}, {few} of 36.",
            **fields,
        ),
        Kind.POINTED_ON: _(
            "After {other}, {many} of 36 rolls hit a back checker and make the point; after "
            "{better}, {few} of 36.",
            **fields,
        ),
        Kind.CHEAPER_HIT: _(
            "Being hit costs fewer pips after {better}: at most {few}, against {many} after "
            "{other}.",
            **fields,
        ),
        Kind.BLOTS: _(
            "{better} leaves fewer blots exposed than {other}: {few} against {many}.", **fields
        ),
        Kind.HOME_BLOTS: _(
            "{better} leaves fewer blots in the home board than {other}: {few} against {many}.",
            **fields,
        ),
        Kind.AWKWARD: _(
            "After {other}, {many} of 36 rolls would leave a blot exposed next turn; after "
            "{better}, {few} of 36.",
            **fields,
        ),
        Kind.CLEARS: _(
            "{better} clears the {point}-point now; after {other}, it has still to be cleared.",
            **fields,
        ),
        Kind.BOLD_WEAK_BOARD: _(
            "{better} risks a blot on the {point}-point that {many} of 36 rolls hit, but the "
            "opponent holds only {points} of the 6 home points.",
            **fields,
        ),
        Kind.BOLD_HOME_BLOT: _(
            "{better} risks a blot on the {point}-point that {many} of 36 rolls hit, but the "
            "opponent has a blot at home to hit back at.",
            **fields,
        ),
        Kind.BOLD: _(
            "{better} risks a blot on the {point}-point that {many} of 36 rolls hit, and still "
            "wins more games: {wins} against {fewer}.",
            **fields,
        ),
        Kind.HIT: _(
            "{better} hits and sets the opponent back {pips}; {other} does not hit.", **fields
        ),
        Kind.POINTS_ON: _(
            "{better} hits and makes the {point}-point at once; {other} does not hit.", **fields
        ),
        Kind.HIT_TEMPO: _(
            "{better} hits, so the opponent must spend a die on entering; {other} leaves them the "
            "whole roll.",
            **fields,
        ),
        Kind.HIT_SHUTS_OUT: _(
            "{better} hits, and {many} of 36 rolls then fail to enter; {other} does not hit.",
            **fields,
        ),
        Kind.MORE_HITS: _(
            "{better} leaves the opponent more checkers on the bar than {other}: {many} against "
            "{few}.",
            **fields,
        ),
        Kind.BETTER_HIT: _(
            "{better} sets the opponent back more pips than {other}: {many} against {few}.",
            **fields,
        ),
        Kind.SHUTS_OUT: _(
            "After {better}, {many} of 36 rolls fail to enter; after {other}, {few} of 36.",
            **fields,
        ),
        Kind.AIMS: _(
            "After {better}, {many} of 36 rolls would hit another checker next turn; after "
            "{other}, {few} of 36.",
            **fields,
        ),
        Kind.MAKES_POINT: _("{better} makes the {point}-point; {other} does not.", **fields),
        Kind.KEEPS_POINT: _("{other} gives up the {point}-point; {better} keeps it.", **fields),
        Kind.MAKES_ANCHOR: _(
            "{better} makes an anchor on the {point}-point; {other} does not.", **fields
        ),
        Kind.KEEPS_ANCHOR: _(
            "{other} gives up the anchor on the {point}-point; {better} keeps it.", **fields
        ),
        Kind.PRIME: _(
            "{better} blocks the opponent with more points in a row than {other}: {many} against "
            "{few}.",
            **fields,
        ),
        Kind.BLOCKS: _(
            "After {other}, {many} of 36 rolls let the opponent run a back checker; after "
            "{better}, {few} of 36.",
            **fields,
        ),
        Kind.DENIES_ANCHOR: _(
            "After {other}, {many} of 36 rolls give the opponent an advanced anchor; after "
            "{better}, {few} of 36.",
            **fields,
        ),
        Kind.BUILDS: _(
            "After {better}, {many} of 36 rolls would make the {point}-point next turn; after "
            "{other}, {few} of 36.",
            **fields,
        ),
        Kind.BUILDERS: _(
            "{better} has the better builders: {many} of 36 rolls would make a new point from the "
            "3 to the 9 next turn; after {other}, {few} of 36.",
            **fields,
        ),
        Kind.SLOTS: _(
            "{better} starts the {point}-point, and {many} of 36 rolls would make it next turn; "
            "after {other}, {few} of 36.",
            **fields,
        ),
        Kind.BURIES: _(
            "{other} buries more checkers on the {point}-point or deeper than {better}: {many} "
            "against {few}.",
            **fields,
        ),
        Kind.BURIES_ON_ACE: _(
            "{other} buries more checkers on the 1-point than {better}: {many} against {few}.",
            **fields,
        ),
        Kind.STACKS: _(
            "{other} leaves more checkers stacked on the {point}-point than {better}: {many} "
            "against {few}.",
            **fields,
        ),
        Kind.ZONE: _(
            "{better} has more checkers ready to attack, on the 11-point or nearer, than {other}: "
            "{many} against {few}.",
            **fields,
        ),
        Kind.ESCAPES: _(
            "{better} runs, and leaves fewer checkers in the opponent's home board than {other}: "
            "{few} against {many}.",
            **fields,
        ),
        Kind.ESCAPES_ALL: _(
            "{better} gets every checker out of the opponent's home board; {other} leaves "
            "{checkers} there.",
            **fields,
        ),
        Kind.RUNS_AHEAD: _(
            "With a lead of {pips} after the roll, {better} runs a back checker; {other} leaves it "
            "behind.",
            **fields,
        ),
        Kind.RUNS_SPARE: _(
            "{better} brings a spare back checker into play and keeps the anchor; {other} leaves "
            "{many} on the {point}-point.",
            **fields,
        ),
        Kind.TIMING: _(
            "{other} hits now; {better} holds two anchors, {pips} behind in the race, and waits "
            "for a later shot.",
            **fields,
        ),
        Kind.FREES: _(
            "After {better}, {many} of 36 rolls would bring a back checker out next turn; after "
            "{other}, {few} of 36.",
            **fields,
        ),
        Kind.SEEKS_ANCHOR: _(
            "After {better}, {many} of 36 rolls would make an advanced anchor next turn; after "
            "{other}, {few} of 36.",
            **fields,
        ),
        Kind.SPLITS: _(
            "{better} splits the back checkers; {other} leaves {many} together on the "
            "{point}-point.",
            **fields,
        ),
        Kind.STAYS: _(
            "{other} runs although {pips} behind in the race; {better} stays back for a shot.",
            **fields,
        ),
        Kind.SQUEEZES: _(
            "After {better}, {many} of 36 rolls force the opponent to leave a blot; after "
            "{other}, {few} of 36.",
            **fields,
        ),
        Kind.BREAKS_CONTACT: _(
            "{better} turns the game into a race with a lead of {pips}; after {other}, a hit is "
            "still possible.",
            **fields,
        ),
        Kind.KEEPS_CONTACT: _(
            "{other} leaves only a race, at {mine} pips to {theirs} with the opponent to roll; "
            "{better} keeps the chance of a shot.",
            **fields,
        ),
        Kind.BEARS_OFF: _(
            "{better} has more checkers off than {other}: {many} against {few}.", **fields
        ),
        Kind.FINISHES: _(
            "After {better}, {many} of 36 rolls take the last checkers off; after {other}, {few} "
            "of 36.",
            **fields,
        ),
        Kind.FIRST_OFF: _(
            "After {better}, {many} of 36 rolls would take a checker off next turn; after "
            "{other}, {few} of 36.",
            **fields,
        ),
        Kind.CROSSOVERS: _(
            "{better} leaves fewer crossovers to get home than {other}: {few} against {many}.",
            **fields,
        ),
        Kind.WASTES: _(
            "{other} wastes pips inside the home board: it leaves {many} to get home, and "
            "{better} leaves {few}.",
            **fields,
        ),
        Kind.GAPS: _(
            "{better} leaves fewer gaps in the home board than {other}: {few} against {many}.",
            **fields,
        ),
        Kind.AS_GOOD: _("{better} and {other} are as good as each other.", **fields),
        Kind.WINS: _("{better} wins more games: {good} against {bad}.", **fields),
        Kind.GAMMONS: _("{better} wins more gammons: {good} against {bad}.", **fields),
        Kind.SAVES_GAMMONS: _("{better} loses fewer gammons: {good} against {bad}.", **fields),
        Kind.BACKGAMMONS: _("{better} wins more backgammons: {good} against {bad}.", **fields),
        Kind.SAVES_BACKGAMMONS: _(
            "{better} loses fewer backgammons: {good} against {bad}.", **fields
        ),
        Kind.WINS_FOR_GAMMONS: _(
            "{better} wins fewer games ({wins} against {others}) but more gammons ({good} against "
            "{bad}), and a gammon is worth {price} of a win here.",
            **fields,
        ),
        Kind.WINS_FOR_SAFETY: _(
            "{better} wins fewer games ({wins} against {others}) but loses fewer gammons ({good} "
            "against {bad}), and a gammon costs {price} of a win here.",
            **fields,
        ),
        Kind.GAMMONS_FOR_WINS: _(
            "{better} wins fewer gammons ({gammons} against {others}) but more games ({good} "
            "against {bad}), and a gammon is worth {price} of a win here.",
            **fields,
        ),
        Kind.CLOSE: _(
            "{better} and {other} are close: they win {wins} and {others} of games.", **fields
        ),
        Kind.CUBE_LATER: _(
            "{better} wins {wins} of games and {other} {others}; what separates them is how the "
            "cube can be used later.",
            **fields,
        ),
    }


def cube_sentences(fields: Mapping[str, Part]) -> dict[Kind, Text]:
    """Each is said from the side of whoever has to decide."""
    return {
        Kind.CHANCES: _("The winning chance is {wins}.", **fields),
        Kind.TAKE_POINT: _(
            "The winning chance is {wins}, and the take point here is {needed}.", **fields
        ),
        Kind.TAKE_POINT_AT_SCORE: _(
            "The winning chance is {wins}, and the take point at this score is {needed}.", **fields
        ),
        Kind.TAKE_POINT_WITH_GAMMONS: _(
            "The winning chance is {wins}, but {gammons} of games are lost as gammons, which "
            "raises the take point to {needed}.",
            **fields,
        ),
        Kind.PASS_LOSES_MATCH: _("A pass loses the match, so a take risks nothing.", **fields),
        Kind.BEAVER: _(
            "With a winning chance of {wins} and the cube to use, the taker is the favourite.",
            **fields,
        ),
        Kind.NO_BEAVER: _(
            "A winning chance of {wins} is enough to take, but even with the cube the taker is "
            "not the favourite.",
            **fields,
        ),
        Kind.CASHES: _(
            "The opponent wins {wins} of games and needs {needed} to take, so turning the cube "
            "wins at once.",
            **fields,
        ),
        Kind.LOSES_MARKET: _(
            "The opponent wins {wins} of games and needs {needed} to take; after {many} of 36 "
            "rolls they fall below that, and it is too late to raise the stake.",
            **fields,
        ),
        Kind.NEAR_PASS: _(
            "The opponent wins {wins} of games and needs {needed} to take, so one good exchange "
            "can make it too late to raise the stake.",
            **fields,
        ),
        Kind.LAST_ROLL: _(
            "{many} of 36 rolls end the game, so this may be the last chance to raise the stake.",
            **fields,
        ),
        Kind.RISKS_NOTHING: _(
            "Any loss ends the match anyway, so a higher stake risks nothing.", **fields
        ),
        Kind.GAINS_NOTHING: _(
            "Any win takes the match already, so a higher stake gains nothing.", **fields
        ),
        Kind.TOO_GOOD: _(
            "Playing on wins a gammon in {gammons} of games, loses {losses} and keeps the cube "
            "for later, which is worth more than the opponent's pass.",
            **fields,
        ),
        Kind.RISKS_MORE: _(
            "The winning chance is {wins}, and below {needed} a higher stake loses more than it "
            "gains here.",
            **fields,
        ),
        Kind.CAN_WAIT: _(
            "The opponent wins {wins} of games and needs only {needed} to take; {few} of 36 rolls "
            "put them below that, so the cube can wait.",
            **fields,
        ),
        Kind.NO_HURRY: _("Turning the cube now or waiting a turn comes to the same.", **fields),
        Kind.EASY_TAKE: _(
            "The opponent wins {wins} of games and needs only {needed} to take, and would then "
            "own the cube.",
            **fields,
        ),
        Kind.RACE: _("The pip count is {mine} against the opponent's {theirs}.", **fields),
        Kind.CHECKERS_LEFT: _(
            "Checkers left to bear off: {mine} against the opponent's {theirs}.", **fields
        ),
        Kind.CROSSOVERS_LEFT: _(
            "Crossovers needed to get home: {mine} against the opponent's {theirs}.", **fields
        ),
        Kind.MY_THREATS: _("{many} of 36 rolls hit one of the opponent's blots.", **fields),
        Kind.THEIR_THREATS: _("The opponent hits a blot with {many} of 36 rolls.", **fields),
        Kind.MY_ATTACK: _("{many} of 36 rolls hit a back checker and make the point.", **fields),
        Kind.THEIR_ATTACK: _(
            "The opponent hits a back checker and makes the point with {many} of 36 rolls.",
            **fields,
        ),
        Kind.MY_BOARD: _(
            "The opponent has {checkers} on the bar against a {points}-point board.", **fields
        ),
        Kind.THEIR_BOARD: _(
            "With {checkers} on the bar, the opponent's {points}-point board is a danger.", **fields
        ),
        Kind.MY_PRIME: _("The opponent is stuck behind {many} points in a row.", **fields),
        Kind.THEIR_PRIME: _("The opponent blocks the way with {many} points in a row.", **fields),
        Kind.MY_ANCHOR: _("The anchor on the {point}-point keeps the game alive.", **fields),
        Kind.THEIR_ANCHOR: _("The opponent holds an anchor on their {point}-point.", **fields),
        Kind.MY_STRAGGLERS: _(
            "Still to escape from the opponent's home board: {checkers}.", **fields
        ),
        Kind.THEIR_STRAGGLERS: _("The opponent has {checkers} still to escape.", **fields),
        Kind.MY_UNPASSED: _("Still to get past the opponent's last checker: {checkers}.", **fields),
        Kind.THEIR_UNPASSED: _(
            "The opponent has {checkers} still to get past the last defender.", **fields
        ),
    }
