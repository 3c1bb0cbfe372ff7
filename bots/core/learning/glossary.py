"""The game's words, each with a line that says what it means."""

from dataclasses import dataclass
from functools import cache

from bots.core.buttons import command_button, page_button
from bots.core.chat.keywords import phrases_in, spoken, words_of
from bots.core.screens import Screen
from bots.core.wording.text import Text, _

# Russian, Turkish and Persian add endings to a word. Shorter words than this must match exactly.
_SHORTEST_STEM = 4
_LONGEST_ENDING = 3


@dataclass(frozen=True, slots=True)
class Term:
    """`words` is a list with commas, whose first word is the term's name."""

    words: Text
    meaning: Text
    stage: str = ""  # The stage of the course that teaches it.


_THE_GAME = Term(
    _("backgammon, triple win"),
    _(
        "<b>Backgammon</b> is a race for two, with 15 checkers each. It is also the name of a "
        "triple win: a gammon with the loser still on the bar or in the winner’s home."
    ),
    "moving",
)
TERMS = (
    _THE_GAME,
    Term(
        _("anchor, anchors"),
        _("An <b>anchor</b> is a point that you hold in your opponent’s home."),
        "anchors",
    ),
    Term(
        _("bar, enter, entering"),
        _("The <b>bar</b> is the ridge in the middle. A hit checker waits there until it enters."),
        "entering",
    ),
    Term(
        _("bear off, bearing off, bearoff"),
        _("To <b>bear off</b> is to take checkers off the board, once all of yours are home."),
        "bearoff",
    ),
    Term(
        _("beaver, Jacoby, raccoon"),
        _(
            "A <b>beaver</b> doubles back at once and keeps the cube. By the <b>Jacoby rule</b>, "
            "gammons count only after a double. Games that start here have neither."
        ),
    ),
    Term(
        _("blot, blots, lone checker"),
        _("A <b>blot</b> is a checker alone on a point, where it can be hit."),
        "hitting",
    ),
    Term(
        _("blunder, slip, error, mistake"),
        _(
            "A <b>slip</b> costs at least 0.02 of equity, an <b>error</b> 0.04, and a "
            "<b>blunder</b> 0.08."
        ),
    ),
    Term(
        _("builder, spare"),
        _("A <b>builder</b> is a spare checker, placed where it can help to make a point."),
        "points",
    ),
    Term(
        _("Crawford"),
        _(
            "The <b>Crawford game</b> has no doubling. It comes when a side first needs just one "
            "more point for the match."
        ),
    ),
    Term(
        _("cube, doubling, double, take, pass"),
        _(
            "The <b>cube</b> shows the stake. Before rolling you may <b>double</b> it. Your "
            "opponent then <b>takes</b> and plays on, or <b>passes</b> and loses the old stake."
        ),
        "cube",
    ),
    Term(
        _("doubles, equal dice"),
        _("<b>Doubles</b> are two equal dice. They are played four times."),
        "doubles",
    ),
    Term(
        _("equity"),
        _(
            "<b>Equity</b> is the points that a position wins on average. A play’s cost is the "
            "equity that it gives up."
        ),
    ),
    Term(
        _("error rate, PR, performance rating"),
        _(
            "Your <b>error rate</b> measures the equity that you give up per decision. Lower is "
            "better: under 12 is good, and under 6 is strong."
        ),
    ),
    Term(
        _("gammon, gammons"),
        _("A <b>gammon</b> is a win before the loser has borne off anything, and counts twice."),
        "gammons",
    ),
    Term(
        _("hash, seed"),
        _(
            "A secret <b>seed</b> fixes all the dice before a game. Its <b>hash</b> is a "
            "fingerprint that proves it was not changed. {/dice} shows how to check."
        ),
    ),
    Term(
        _("hit, hits, hitting"),
        _("To <b>hit</b> is to land on a lone enemy checker. It starts again from the bar."),
        "hitting",
    ),
    Term(
        _("home, home board, inner board"),
        _("Your <b>home</b> is your points 1 to 6, from which you bear off."),
        "bearoff",
    ),
    Term(
        _("notation"),
        _(
            "In <b>notation</b>, {move} moves a checker from point 13 to point 7. A star marks a "
            "hit, and a number in brackets counts checkers that move alike.",
            move="13/7",
        ),
    ),
    Term(
        _("pip, pips, pip count"),
        _("A <b>pip</b> is one point of distance. Whoever has fewer left is ahead in the race."),
        "pips",
    ),
    Term(
        _("ply, plies, depth"),
        _(
            "A <b>ply</b> is one turn that the coach looks ahead. More plies take longer, and "
            "judge better."
        ),
    ),
    Term(
        _("point, made point"),
        _("A <b>point</b> is one of the 24 triangles. Two checkers on it make it yours."),
        "points",
    ),
    Term(
        _("prime, primes"),
        _("A <b>prime</b> is a row of points that you hold. Six in a row cannot be jumped."),
        "primes",
    ),
    Term(
        _("race, contact"),
        _("While a checker can be hit there is <b>contact</b>. After that it is a <b>race</b>."),
        "pips",
    ),
    Term(
        _("shot, shots"),
        _("A <b>shot</b> is a roll that hits a blot. Shots are counted out of the 36 rolls."),
        "safety",
    ),
    Term(
        _("take point"),
        _(
            "The <b>take point</b> is the least winning chance with which to take a double: "
            "about one in four."
        ),
        "cube",
    ),
    Term(
        _("too good"),
        _("You are <b>too good</b> to double when playing on for a gammon is worth more."),
        "cube",
    ),
)


def term_in(text: str) -> Term | None:
    """The term that a text mentions, in any language. The longest phrase wins, and the game's
    own name loses, as in "in backgammon, what is a blot?".
    """
    stems = (
        word[:-cut]
        for cut in range(1, _LONGEST_ENDING + 1)
        for word in words_of(text)
        if len(word) - cut >= _SHORTEST_STEM
    )
    found = filter(None, map(_by_word().get, (*phrases_in(text), *stems)))
    return min(found, key=lambda term: term is _THE_GAME, default=None)


def term_screen(term: Term) -> Screen:
    taught = [command_button(_("Try it on a board"), f"learn {term.stage}")] if term.stage else []
    return Screen(term.meaning, [[*taught, page_button(_("Glossary"), "help 4")]])


@cache
def _by_word() -> dict[str, Term]:
    return {" ".join(words_of(word)): term for term in TERMS for word in spoken(term.words)}
