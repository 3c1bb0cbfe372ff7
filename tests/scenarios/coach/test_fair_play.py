from engine.ids import to_xgid
from engine.position import Side
from engine.rules import legal_plays
from tests.support.boards import pos
from tests.support.problems import RACE, RACE_ID
from tests.support.results import challenge
from tests.support.stage import on_roll
from tests.support.tournaments import begun, both_ready

CONTACT = on_roll(pos("24 20 13x4 8x3 6x4 5x2", "24x2 13x3 11 10 8x2 6x4 4x2"), (6, 3))


def members(stage):
    group = stage.world.group()
    return [stage.player(name, group) for name in ("Ann", "Bob", "Cy")]


async def test_the_positions_one_play_from_a_running_game_are_refused(telegram_stage):
    ann, bob, _cy = members(telegram_stage)
    await telegram_stage.arrange(await challenge(ann, bob), CONTACT)
    endings = list(legal_plays(CONTACT.turn))
    hitting = next(ending for ending in endings if ending.theirs[25])
    earlier = pos("24x2 13x5 8x2 6x4 4x2", "24 20 13x4 8x3 6x4 5x2")
    elsewhere = pos("24 20 13x4 8x3 6x4 5x2", "24x2 13 8x2 7x2 6x4 4x2 3x2")

    for position in (endings[0].flipped(), hitting.flipped(), endings[-1], earlier):
        asked = to_xgid(on_roll(position, side=Side.BLACK))
        assert "playing now" in (await ann.in_private.send("analyze", id=asked)).text
    assert (
        "playing now"
        not in (await ann.in_private.send("analyze", id=to_xgid(on_roll(elsewhere)))).text
    )


async def test_a_tournament_game_played_in_private_is_not_analysed_in_its_group(stage):
    event = await begun(stage, 4)
    (white, black), _others = await event.couples()
    await both_ready(white, black)
    await stage.arrange(white.board, RACE)
    onlooker = stage.player("Zoe", event.group)

    assert "still being played" in (await onlooker.send("analyze", id=RACE_ID)).text


async def test_a_groups_open_quiz_is_served_and_answered_nowhere_else(stage):
    ann, bob, _cy = members(stage)
    quiz = (await ann.send("quiz")).post
    await bob.press("A", quiz)

    private = (await bob.in_private.send("quiz")).post
    other_group = (await bob.at(stage.world.group()).send("quiz")).post

    assert len({post.file.content for post in (quiz, private, other_group)}) == 3


async def test_an_open_quiz_is_not_analysed_for_the_group_until_its_reveal(stage):
    ann, bob, _cy = members(stage)
    quiz = (await ann.send("quiz", id=RACE_ID)).post
    await bob.press("A", quiz)

    for player, name in ((ann, "analyze"), (bob.in_private, "analyze"), (bob.in_private, "quiz")):
        assert "open quiz" in (await player.send(name, id=RACE_ID)).text
    assert "best plays" in (await ann.in_private.send("analyze", id=RACE_ID)).text
    await ann.press("Reveal the answer", quiz)
    assert "best plays" in (await bob.send("analyze", id=RACE_ID)).text
