"""Tavla, nackgammon and the money rules, from the command to the exported file."""

import pytest

from engine.actions import Beaver, Double, Pass, Roll
from engine.dice import later_roll, opening_roll
from engine.game import GameRecord, MatchRecord, Phase
from engine.ids import read_id
from engine.matfile import read_match, write_match
from engine.position import Side
from engine.scoring import Cube, Score
from engine.variants import Rules, Variant
from tests.fakes.world import File
from tests.support.boards import pos
from tests.support.pressing import next_press
from tests.support.rivals import found
from tests.support.stage import on_roll
from tests.support.tournaments import begun, both_ready

TAVLA, NACKGAMMON = Rules(Variant.TAVLA), Rules(Variant.NACKGAMMON)
TOO_GOOD = "XGID=b-BBBBBC----eB---c-e------:0:0:1:00:0:0:{flags}:0:10"
BAD_DOUBLE = "XGID=b-BBBBBC----eB---c-e------:0:0:-1:D:0:0:{flags}:0:10"


async def exported(player, **options):
    return (await player.send("export", **options)).post.file.content


@pytest.mark.parametrize(
    ("topic", "title"),
    [
        ("cube", "The cube"),
        ("Tavla", "Tavla"),
        ("нэкгаммон", "Nackgammon"),
        ("bearing off", "Bearing off"),
        ("beaver", "The Jacoby rule"),
        ("3", "Hitting"),
    ],
)
async def test_rules_opens_the_page_of_a_topic(stage, topic, title):
    assert (await stage.player("Ann").send("rules", topic=topic)).text.startswith(title)


async def test_rules_names_a_topic_that_it_lacks(stage):
    assert "“castling”" in (await stage.player("Ann").send("rules", topic="castling")).text


async def test_the_tavla_page_starts_a_match_to_5_whose_dice_can_be_checked(stage, rng):
    ann = stage.player("Ann")
    await ann.press("Play", (await ann.send("rules", topic="tavla")).post)
    board = ann.board
    for _ in range(6):
        assert "Double" not in board.labels
        await ann.press(next_press(board, rng), board)

    match = await stage.match(board)
    starter, toss = opening_roll(match.seed)
    assert (match.game.rules, match.game.score, "Tavla" in board.text) == (TAVLA, Score(5), True)
    assert match.log[:2] == (Roll(starter, toss), Roll(starter, later_roll(match.seed, starter, 0)))


async def test_in_tavla_a_backgammon_counts_2_and_its_winner_starts_the_next_game(stage):
    ann = stage.player("Ann")
    board = (await ann.send("hotseat", rules="tavla")).post
    last_roll = on_roll(
        pos("2 1", "24 6x14"), (6, 5), Side.BLACK, rules=TAVLA, cube_in_play=False, score=Score(5)
    )
    await stage.arrange(board, last_roll)
    await stage.passes(5)
    assert "backgammon" not in board.text

    await ann.press("Next game", board)

    start = (await stage.match(board)).start
    assert (start.score, start.on_roll, start.phase) == (Score(5, 0, 2), Side.BLACK, Phase.TO_ROLL)


async def test_resigning_at_tavla_never_costs_a_backgammon(stage):
    ann = stage.player("Ann")
    board = (await ann.send("play", level="easy", rules="tavla")).post
    lost = on_roll(
        pos("bar 22x3 6x11", "1x2"), (6, 5), rules=TAVLA, cube_in_play=False, score=Score(5)
    )
    await stage.arrange(board, lost)

    prices = [label for label in (await ann.send("resign")).post.labels if "point" in label]

    assert len(prices) == 1
    assert "gammon (2 points" in prices[0]


@pytest.mark.parametrize("file_format", ["mat", "sgf"])
@pytest.mark.parametrize("rules", [TAVLA, NACKGAMMON])
async def test_a_variant_is_named_played_exported_and_reviewed(
    telegram_stage, rng, rules, file_format
):
    stage, ann = telegram_stage, telegram_stage.player("Ann")
    await ann.prefer(cube="off", confirm="off")
    board = (await ann.send("play", level="easy", length=1, rules=rules.variant)).post
    assert rules.variant.title() in board.text
    for _ in range(4):
        await ann.press(next_press(board, rng), board)
    menu = (await ann.send("resign")).post
    await ann.press([label for label in menu.labels if "point" in label][-1], menu)

    content = await exported(ann, format=file_format)

    match = await stage.match(board)
    assert match.start.position == rules.opening
    assert read_match(content).record.games[0].end() == match.game
    assert "error rate" in (await ann.send("review")).text
    assert "error rate" in (await ann.send("review", file=File("game", content))).text


async def test_an_export_offers_the_other_format_and_names_one_that_it_lacks(stage):
    ann = stage.player("Ann")
    await ann.send("play", level="easy")

    sgf = (await ann.press("As .sgf", (await ann.send("export")).post)).post

    assert (sgf.file.name.endswith(".sgf"), sgf.file.content[:2]) == (True, b"(;")
    if stage.world.name == "telegram":  # Discord offers only the choices.
        assert "“pdf”" in (await ann.send("export", format="pdf")).text


async def test_analysis_honours_the_jacoby_flag_and_says_so(stage):
    ann = stage.player("Ann")

    plain, jacoby = [
        (await ann.send("analyze", id=TOO_GOOD.format(flags=on))).text for on in (0, 1)
    ]

    assert ("Too good" in plain, "Jacoby" in plain) == (True, False)
    assert ("Too good" in jacoby, "Jacoby" in jacoby) == (False, True)


async def test_practice_offers_a_beaver_only_with_the_flag_and_exports_it(stage):
    ann = stage.player("Ann")
    assert (
        "Beaver" not in (await ann.send("practice", id=BAD_DOUBLE.format(flags=0))).posts[-1].labels
    )
    ann = stage.player("Bob")
    board = (await ann.send("practice", id=BAD_DOUBLE.format(flags=3))).posts[-1]
    assert "Jacoby" in board.text

    await ann.press("Beaver", board)

    assert (await stage.match(board)).game.cube == Cube(4, Side.WHITE)
    (game,) = read_match(await exported(ann)).record.games
    assert game.start.rules == Rules(jacoby=True, beavers=True)
    assert Beaver(Side.WHITE) in game.actions


async def test_the_computer_beavers_a_bad_double_in_practice(telegram_stage):
    stage, ann = telegram_stage, telegram_stage.player("Ann")
    behind = "XGID=------E-C---bE----cbbbbb-B:0:0:1:00:0:0:2:0:10"
    board = (await ann.send("practice", id=behind)).posts[-1]

    await ann.press("Double", board)

    assert (await stage.match(board)).game.cube == Cube(4, Side.BLACK)
    assert "beaver" in board.text


async def test_a_double_under_the_jacoby_rule_is_no_mistake_in_a_file(telegram_stage):
    ann = telegram_stage.player("Ann")
    doubled = GameRecord(read_id(TOO_GOOD.format(flags=1)), (Double(Side.WHITE), Pass(Side.BLACK)))
    content = write_match(MatchRecord("Alder", "Birch", 0, (doubled,))).encode()

    jacoby, plain = [
        (await ann.send("review", file=File("money.mat", each))).post
        for each in (content, content.replace(b'Jacoby "On"', b'Jacoby "Off"'))
    ]

    assert ("Jacoby" in jacoby.text, "Jacoby" in plain.text) == (True, False)
    assert [any("worst" in label for label in each.labels) for each in (jacoby, plain)] == [
        False,
        True,
    ]


@pytest.mark.parametrize("rules", [TAVLA, NACKGAMMON])
async def test_strangers_and_tournaments_play_by_the_rules_that_were_asked_for(
    telegram_stage, rules
):
    stage = telegram_stage
    strangers = await found(stage.player("Eve"), stage.player("Fay"), rules=rules.variant)
    event = await begun(stage, 4, rules=rules.variant)
    (white, black), _ = await event.couples()
    await both_ready(white, black)

    assert rules.variant.title() in event.card.text
    for board in (strangers.board, white.board):
        start = (await stage.match(board)).start
        assert (start.rules, start.position, start.cube_in_play) == (
            rules,
            rules.opening,
            rules.has_cube,
        )
        assert rules.variant.title() in board.text


async def test_a_rematch_of_tavla_opens_with_a_new_throw_and_no_cube(telegram_stage):
    stage, ann = telegram_stage, telegram_stage.player("Ann")
    board = (await ann.send("play", level="easy", rules="tavla")).post
    first = await stage.match(board)
    menu = (await ann.send("resign")).post
    await ann.press(next(label for label in menu.labels if "match" in label), menu)

    await ann.press("Rematch", board)

    again = await stage.match(ann.board)
    assert (again.id != first.id, again.start) == (True, first.start)


@pytest.mark.parametrize("text", ["tavla {id}", "{id} тавла", "GNU Backgammon: {id} (Tavla)"])
async def test_a_variant_counts_on_either_side_of_an_id_and_in_any_language(telegram_stage, text):
    ann = telegram_stage.player("Ann")

    await ann.send("practice", id=text.format(id=TOO_GOOD.format(flags=0)))

    assert (await telegram_stage.match(ann.board)).game.rules == TAVLA
