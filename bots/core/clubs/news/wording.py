"""What a group is told of its matches and tournaments, in words."""

from collections.abc import Callable, Mapping

from bots.core.buttons import data
from bots.core.clubs.tournaments.screens.terms import Term, term_line
from bots.core.clubs.tournaments.screens.times import Times
from bots.core.clubs.tournaments.screens.words import button, entrant_name, title, victory
from bots.core.match.vocabulary import points
from bots.core.records.tables import member_name
from bots.core.screens import Button, Screen
from bots.core.wording.text import Part, Text, _, bold, lines, mention
from storage.model.person import Person
from storage.model.tournament import Tournament
from storage.queries.news import Happening, NewsItem

# Their one number is the tournament's id.
_WITH_STANDINGS = Happening.STARTED, Happening.CHAMPION, Happening.NO_CHAMPION
_FOR_THE_ORGANISER = Happening.REPORTED, Happening.APPLIED


def news_screen(
    items: list[NewsItem], tournament: Tournament | None, times: Times, namesakes: Mapping[int, int]
) -> Screen:
    def name_of(person: Person | None) -> Part:
        entrant = tournament.entrant_of(person.id) if tournament and person else None
        if tournament and entrant:
            return entrant_name(tournament, entrant.number)
        return member_name(person, namesakes)

    ids = [item.numbers[0] for item in items if item.happening in _WITH_STANDINGS]
    buttons = [Button(_("Standings"), data("t-show", each)) for each in ids[-1:]]
    if tournament and any(item.happening in _FOR_THE_ORGANISER for item in items):
        buttons.append(button(tournament, _("Organise"), "t-menu", 0))
    told = (_act(item, name_of, times) or _event(item, name_of, times) for item in items)
    return Screen(lines(title(tournament) if tournament else None, *told), [buttons], ping=True)


def _act(item: NewsItem, name_of: Callable[[Person | None], Part], times: Times) -> Text | None:
    """What an organiser did."""
    name, one, other = map(name_of, (item.first, item.second, item.third))
    numbers = item.numbers
    match item.happening:
        case Happening.STARTED_BY:
            return _("{name} closed the sign-up.", name=name)
        case Happening.SCHEDULED:
            return _("{name} set the start for {time}.", name=name, time=times.moment(numbers[0]))
        case Happening.UNSCHEDULED:
            return _("{name} took back the time of the start.", name=name)
        case Happening.NAMED:
            return _("{name} named the tournament.", name=name)
        case Happening.TERM_SET:
            setting = term_line(Term(numbers[0]), numbers[1])
            return _("{name} changed a setting. {setting}.", name=name, setting=setting)
        case Happening.REMOVED:
            return _("{name} removed {other} from the tournament.", name=name, other=one)
        case Happening.EXTENDED:
            time = times.moment(numbers[0])
            return _("{name} extended the deadline to {time}.", name=name, time=time)
        case Happening.DEADLINE_SET:
            return _(
                "{name} set the deadline for {time}.", name=name, time=times.moment(numbers[0])
            )
        case Happening.AWARDED:
            return _("{name} awarded a match to {other}.", name=name, other=one)
        case Happening.AWARDED_AGAINST:
            return _(
                "{name} awarded {winner} the match against {loser}.",
                name=name,
                winner=one,
                loser=other,
            )
        case Happening.ENTERED:
            return _(
                "{name} entered a score: {winner} beat {loser}, {score}.",
                name=name,
                winner=one,
                loser=other,
                score=f"{numbers[0]}–{numbers[1]}",
            )
        case Happening.UNDONE:
            return _(
                "{name} undid the result of {one} against {other}. It is to be played.",
                name=name,
                one=one,
                other=other,
            )
        case Happening.ADMITTED:
            return _("{name} admitted {other} late.", name=name, other=one)
        case Happening.TURNED_AWAY:
            return _("{name} did not admit {other}.", name=name, other=one)
        case Happening.CANCELLED:
            return _("{name} cancelled the tournament.", name=name)
        case Happening.NEW_SEASON:
            return _("{name} began season {number}.", name=name, number=numbers[0])
    return None


def _event(item: NewsItem, name_of: Callable[[Person | None], Part], times: Times) -> Text:
    name, other, numbers = name_of(item.first), name_of(item.second), item.numbers
    score = "–".join(map(str, numbers))
    match item.happening:
        case Happening.MATCH_WON:
            return _("🎲 <b>{name}</b> beat {other}, {score}.", name=name, other=other, score=score)
        case Happening.GAME_WON:
            stake = points(numbers[0])
            return _("🎲 <b>{name}</b> beat {other}, {score}.", name=name, other=other, score=stake)
        case Happening.MATCH_GIVEN_UP:
            return _("🎲 <b>{name}</b> beat {other}, who resigned.", name=name, other=other)
        case Happening.WON_ON_TIME:
            return _("🎲 <b>{name}</b> beat {other} on time.", name=name, other=other)
        case Happening.STARTED:
            return _("The tournament has begun. Players, look in your private chat with me.")
        case Happening.ROUND_BEGUN:
            return _("Round {number} has begun.", number=numbers[0])
        case Happening.NO_SHOW:
            return _(
                "{other} did not show up, so the match goes to {name}.", name=name, other=other
            )
        case Happening.BOTH_ABSENT:
            return _("Neither {name} nor {other} showed up, so both lose.", name=name, other=other)
        case Happening.WITHDREW:
            return _("{name} has withdrawn.", name=name)
        case Happening.DROPPED:
            return _("{name} is withdrawn after a second no-show.", name=name)
        case Happening.UNREACHABLE:
            if person := item.first:
                name = mention(person.platform, person.account, person.name)
            return _(
                "{name}, I cannot write to you. Unblock me, and send {/tournament} in private.",
                name=name,
            )
        case Happening.READY:
            return _("{name} is looking for a league match.", name=name)
        case Happening.LEAGUE_CLOSING:
            return _("The league closes at {time}.", time=times.moment(numbers[0]))
        case Happening.LEAGUE_PUT_OFF:
            return _(
                "An outage kept some players from their matches, so the league closes at {time}.",
                time=times.moment(numbers[0]),
            )
        case Happening.LEAGUE_CLOSED:
            return _("The league has closed. Matches under way are played to their end.")
        case Happening.REPORTED:
            return _(
                "Both report that {name} beat {other}, {score}. The organiser can confirm it.",
                name=name,
                other=other,
                score=score,
            )
        case Happening.APPLIED:
            return _("{name} asks to join late. The organiser can admit them.", name=name)
        case Happening.TOO_FEW:
            return _("The tournament is off: it had fewer than 3 players when it was due.")
        case Happening.NEVER_STARTED:
            return _("The tournament is off: nobody started it within 7 days.")
        case Happening.CHAMPION:
            return bold(victory(name))
        case Happening.CONSOLED:
            return _("{name} wins the consolation.", name=name)
        case Happening.NO_CHAMPION:
            return _("The tournament has ended with no winner.")
    raise ValueError(item.happening)
