"""What people type in private, with or without a slash, is answered; a group is left in peace."""

import pytest

from bots.core.features import FEATURES
from engine.levels import Level
from engine.position import OPENING, Side, Step
from engine.variants import Variant
from tests.support.games import set_up


async def say(player, text):
    return await player.stage.react(
        player.world, player.world.say(player.person, player.chat, text)
    )


@pytest.mark.parametrize(
    ("texts", "label"),
    [
        (("hello", "Hi there!", "Привет", "merhaba", "سلام", "¡Hola!", "olá"), "Learn"),
        (("resign", "I give up", "сдаюсь", "pes", "تسلیم", "me rindo", "desisto"), "Keep playing"),
        (("play", "играть", "oyna", "بازی", "jugar", "jogar", "hard", "play to 5"), "New game"),
        (("what a roll", "👍", "I never resign"), "My games"),
    ],
)
async def test_a_plain_word_does_the_obvious_thing_or_offers_it(telegram_stage, texts, label):
    ann = telegram_stage.player("Ann")
    await set_up(ann, OPENING, (3, 1))

    for text in texts:
        assert label in (await say(ann, text)).post.labels, text


async def test_help_in_any_language_is_the_help_page(telegram_stage):
    ann = telegram_stage.player("Ann")
    page = (await ann.send("help")).text

    for text in ("help", "Помощь", "YARDIM", "کمک", "ayuda", "ajuda?"):
        assert (await say(ann, text)).text == page, text


@pytest.mark.parametrize("text", ["Long nardy", "а длинные нарды есть?", "/play long nardy"])
async def test_long_nardy_is_plainly_not_offered(telegram_stage, text):
    assert "not offered" in (await say(telegram_stage.player("Ann"), text)).text


@pytest.mark.parametrize(
    "text",
    [
        "hard 5pt",
        "to 5 hard",
        "difícil a 5",
        "dificil 5 pontos",
        "сложный до 5",
        "ZOR 5'e",
        "سخت تا ۵",
    ],
)
async def test_a_level_and_a_length_are_read_as_people_write_them(telegram_stage, text):
    ann = telegram_stage.player("Ann")

    await ann.send("play", arguments=text)

    match = await telegram_stage.match(ann.board)
    assert (match.level, match.game.score.length) == (Level.HARD, 5)


async def test_new_game_keeps_the_rules_that_were_asked_for(stage):
    ann = stage.player("Ann")
    await ann.send("play")
    await ann.send("play", rules="tavla")

    await ann.press("New game")

    game = (await stage.match(ann.board)).game
    assert (game.rules.variant, game.score.length) == (Variant.TAVLA, 5)


async def test_a_whole_invitation_pasted_joins_it(telegram_stage):
    ann, bob = telegram_stage.player("Ann"), telegram_stage.player("Bob")
    invitation = (await ann.send("invite", length=5)).post.text

    await say(bob, invitation)

    assert (await telegram_stage.match(bob.board)).white.name == "Ann"


async def test_play_with_a_name_offers_the_challenge(telegram_stage):
    group = telegram_stage.world.group()
    ann = telegram_stage.player("Ann", group)
    bob = telegram_stage.player("Bob", group, username="bob_b")

    assert "@bob_b" in (await ann.send("play", opponent=bob.person, length=5)).text
    card = (await ann.press("Challenge them")).post

    assert "challenges @bob_b" in card.text
    assert "Match to 5" in card.text


async def test_an_edited_message_is_read_anew_unless_the_first_took_effect(telegram_stage):
    stage, ann = telegram_stage, telegram_stage.player("Ann")
    board = await set_up(ann, OPENING, (3, 1))
    typo = (await say(ann, "8/55")).event

    await stage.react(ann.world, ann.world.edit(typo, "8/5"))
    too_late = await stage.react(ann.world, ann.world.edit(typo, "6/5"))

    assert (await stage.match(board)).draft.steps == (Step(8, 5),)
    assert too_late.text == ""


async def test_no_command_drops_an_argument_that_it_does_not_understand(telegram_stage):
    ann = telegram_stage.player("Ann")
    await set_up(ann, OPENING, (3, 1))
    in_group = ann.at(telegram_stage.world.group(admins=[ann.person]))
    # A link's payload is not typed, and the others say what they could not read in their own way.
    names = FEATURES.commands.keys() - {"start", "move", "join", "analyze", "practice", "quiz"}

    silent = [
        name
        for name in sorted(names)
        if "xyzzy" not in (await ann.send(name, arguments="xyzzy")).text
        and "xyzzy" not in (await in_group.send(name, arguments="xyzzy")).text
    ]

    assert silent == []


@pytest.mark.parametrize(
    ("texts", "shown"),
    [
        (("what are the rules?", "rules please", "какие правила?", "kurallar neler"), "1/9"),
        (("hi, what are the rules of tavla", "what is tavla?"), "Tavla · 7/9"),
        (("teach me", "how do you play backgammon", "how do I play?", "как играть в нарды"), "🎓"),
        (("tavla nasıl oynanır?", "¿cómo se juega?", "como se joga", "چطور بازی کنم؟"), "🎓"),
        (("what is a blot", "in backgammon, what's a blot?", "что такое блоты"), "A blot is"),
        (
            ("¿qué es una ficha suelta?", "o que é peça solta", "گشاد یعنی چی", "açık ne"),
            "A blot is",
        ),
        (("/help ply", "/rules ply", "help ply", "what does 2-ply mean"), "A ply is"),
        (("what is the take point", "/help take point"), "The take point"),
        (("I want to play", "can we play a game?"), "pick a level"),
        (("/ayarlar", "/настройки", "ajustes"), "Keyboard"),
        (("nardy", "нарды", "tavli", "/play tavli"), "Which would you like?"),
    ],
)
async def test_a_question_leads_to_its_answer(telegram_stage, texts, shown):
    ann = telegram_stage.player("Ann")

    for text in texts:
        assert shown in (await say(ann, text)).text, text


@pytest.mark.parametrize("text", ["flurble", "/flurble", "/play flurble"])
async def test_a_newcomer_who_is_not_understood_is_offered_the_course_and_a_game(
    telegram_stage, text
):
    ann = telegram_stage.player("Ann")
    assert (await say(ann, text)).post.labels == ["Learn", "Play an easy game"]

    await ann.press("Play an easy game")

    match = await telegram_stage.match(ann.board)
    assert (match.level, match.game.cube_in_play) == (Level.EASY, False)


@pytest.mark.parametrize(
    ("text", "variant", "length"),
    [
        ("/play first to 3", Variant.STANDARD, 3),
        ("/play first to three", Variant.STANDARD, 3),
        ("до пяти", Variant.STANDARD, 5),
        ("/play best of 5", Variant.STANDARD, 3),
        ("/play a race to 7 against the computer", Variant.STANDARD, 7),
        ("first to 3", Variant.STANDARD, 3),
        ("/play portes", Variant.TAVLA, 5),
        ("короткие", Variant.STANDARD, 0),
        ("/play короткие нарды до 3 побед", Variant.STANDARD, 3),
    ],
)
async def test_a_game_is_asked_for_in_ones_own_words(telegram_stage, text, variant, length):
    ann = telegram_stage.player("Ann")

    await say(ann, text)

    game = (await telegram_stage.match(ann.board)).game
    assert (game.rules.variant, game.score.length) == (variant, length)


async def test_the_name_of_a_button_does_what_the_button_does(telegram_stage):
    ann = telegram_stage.player("Ann")
    board = await set_up(ann, OPENING, command="hotseat", rolls={Side.WHITE: (3, 1)})
    assert "cannot be done" in (await say(ann, "done")).text

    for text in ("Double!", "принимаю", "roll", "24/20", "geri al", "8/5 6/5", "done"):
        await say(ann, text)

    match = await telegram_stage.match(board)
    assert (match.game.cube.value, match.log[-1].steps) == (2, (Step(8, 5), Step(6, 5)))
