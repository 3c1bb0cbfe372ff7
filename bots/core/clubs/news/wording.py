"""What a group is told of its matches and tournaments, in words."""

from bots.core.buttons import data
from bots.core.clubs.tournaments.words import moment, name_of, victory
from bots.core.match.vocabulary import points
from bots.core.screens import Button, Screen
from bots.core.wording.text import Text, _, bold, lines, mention
from storage.queries.news import Happening, NewsItem

# Their one number is the tournament's id.
_WITH_STANDINGS = Happening.STARTED, Happening.CHAMPION, Happening.NO_CHAMPION


def news_screen(items: list[NewsItem]) -> Screen:
    ids = [item.numbers[0] for item in items if item.happening in _WITH_STANDINGS]
    buttons = [Button(_("Standings"), data("t-show", each)) for each in ids[-1:]]
    return Screen(lines(*map(_line, items)), [buttons], ping=True)


def _line(item: NewsItem) -> Text:
    name, other, numbers = name_of(item.first), name_of(item.second), item.numbers
    match item.happening:
        case Happening.MATCH_WON:
            score = f"{numbers[0]}–{numbers[1]}"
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
        case Happening.STARTED_BY:
            return _("{name} closed the sign-up.", name=name)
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
            return _("The league closes at {time}.", time=moment(numbers[0]))
        case Happening.LEAGUE_CLOSED:
            return _("The league has closed. Matches under way are played to their end.")
        case Happening.SCHEDULED:
            return _("{name} set the start for {time}.", name=name, time=moment(numbers[0]))
        case Happening.UNSCHEDULED:
            return _("{name} took back the time of the start.", name=name)
        case Happening.REMOVED:
            return _("{name} removed {other} from the tournament.", name=name, other=other)
        case Happening.EXTENDED:
            return _("{name} extended the deadline to {time}.", name=name, time=moment(numbers[0]))
        case Happening.AWARDED:
            return _("{name} awarded a match to {other}.", name=name, other=other)
        case Happening.CANCELLED:
            return _("{name} cancelled the tournament.", name=name)
        case Happening.TOO_FEW:
            return _("The tournament is off: it had fewer than 3 players when it was due.")
        case Happening.NEVER_STARTED:
            return _("The tournament is off: nobody started it within 7 days.")
        case Happening.CHAMPION:
            return bold(victory(item.first))
        case Happening.NO_CHAMPION:
            return _("The tournament has ended with no winner.")
