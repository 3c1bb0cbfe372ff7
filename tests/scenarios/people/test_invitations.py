import pytest

from engine.position import Side
from tests.fakes.discord import DiscordWorld
from tests.fakes.telegram import TelegramWorld
from tests.support.pressing import is_board, moves
from tests.support.rivals import DAY, club, code_in, finish_turn, in_private, invited


async def test_a_telegram_user_plays_a_whole_match_with_a_discord_user(open_stage):
    telegram, discord = TelegramWorld(), DiscordWorld()
    stage = await open_stage(telegram, discord)
    ann, bob = stage.player("Ann", world=telegram), stage.player("Bob", world=discord)
    await ann.prefer(confirm="off", cube="off")
    await bob.prefer(confirm="off")
    rivals = await invited(ann, bob, length=2)

    await rivals.play_out()

    winner, loser = (ann, bob) if (await rivals.match()).winner is Side.WHITE else (bob, ann)
    assert "The match is yours" in winner.board.text
    assert f"The match goes to {winner.person.name}" in loser.board.text
    assert (await rivals.tally(winner)).matches == (1, 0)
    assert (await rivals.tally(loser)).matches == (0, 1)

    for player in (ann, bob):
        await player.press("Rematch")
    assert [sum(map(is_board, player.posts)) for player in (ann, bob)] == [2, 2]


async def test_each_friend_sees_only_their_own_buttons(stage):
    ann, bob, _board = rivals = await in_private(stage)
    assert (await rivals.match()).tempo == "slow"
    assert "Waiting for Ann" in bob.board.text
    assert moves(bob.board) == []

    await finish_turn(ann)

    assert "Your turn" in bob.board.text
    assert "Roll" not in ann.board.labels


async def test_a_code_works_once_and_not_for_its_maker(stage):
    ann, bob, cy = map(stage.player, ("Ann", "Bob", "Cy"))
    card = (await ann.send("invite")).post
    code = code_in(card)

    assert "your own invitation" in (await ann.send("join", code=code)).text
    await bob.send("join", code=f"/join {code.lower()}")

    assert is_board(bob.posts[-1])
    assert (card.text, card.labels) == ("Bob accepted your invitation.", [])
    assert "no longer open" in (await cy.send("join", code=code)).text


async def test_a_code_that_is_wrong_withdrawn_or_expired_starts_nothing(stage):
    ann, bob = stage.player("Ann"), stage.player("Bob")
    withdrawn = code_in((await ann.send("invite")).post)
    await ann.press("Withdraw")
    expired = code_in((await ann.send("invite")).post)
    await stage.passes(3 * DAY + 1)

    for code in (withdrawn, expired, "A" * 12):
        assert "no longer open" in (await bob.send("join", code=code)).text
    assert "12 letters and digits" in (await bob.send("join", code="hello")).text


async def test_the_link_joins_the_game(telegram_stage):
    ann, bob = telegram_stage.player("Ann"), telegram_stage.player("Bob")
    card = (await ann.send("invite")).post

    await bob.send("start", payload=card.text.partition("?start=")[2].split()[0])

    assert is_board(bob.posts[-1])


async def test_a_group_never_sees_a_code(stage):
    ann, bob = club(stage, "Ann", "Bob")

    await ann.send("invite")

    assert [post for post in bob.posts if "/join" in post.text] == []


async def test_someone_with_closed_dms_plays_an_invitation_in_a_server(discord_stage):
    ann, (bob, cy) = discord_stage.player("Ann"), club(discord_stage, "Bob", "Cy")
    bob.world.shut_out(bob.in_private.chat)
    rivals = await invited(ann, bob)
    await bob.press("Show the board here")
    await rivals.arrange(side=Side.BLACK)

    await finish_turn(bob)

    assert "Your turn" in ann.board.text
    assert cy.posts == []


async def test_games_lists_those_waiting_on_me_first_and_fetches_one(stage):
    ann, bob, cy = map(stage.player, ("Ann", "Bob", "Cy"))
    assert "no unfinished games" in (await ann.send("games")).text
    mine = await (await invited(ann, bob)).arrange()
    await (await invited(ann, cy)).arrange(side=Side.BLACK)

    listing = (await ann.send("games")).post
    assert listing.text.splitlines()[1:] == [
        "1. Bob · your turn · 72 hours left",
        "2. Cy · their turn · 72 hours left",
    ]

    await ann.press("1. Bob", listing)
    assert (await stage.match(ann.board)).id == mine.id
    assert mine.board.deleted


async def test_on_one_device_one_person_plays_both_sides_unrated(stage):
    ann = stage.player("Ann")
    board = (await ann.send("hotseat", length=3)).post
    first = (await stage.match(board)).game.on_roll

    await finish_turn(ann)
    assert f"{first.other.name.title()}’s turn" in board.text

    await ann.send("resign")
    await ann.press(f"Resign for {first.other.name.title()}")
    await ann.press(f"{first.other.name.title()}: Resign the whole match")
    match = await stage.match(board)
    assert (match.winner, match.ending.ratings, match.white.rating) == (first, {}, None)


async def test_the_rules_come_from_the_inviters_settings_unless_named(stage):
    ann = stage.player("Ann")
    await ann.prefer(rules="nackgammon")

    rivals = await invited(ann, stage.player("Bob"))

    assert (await rivals.match()).game.rules.variant == "nackgammon"
    assert "Nackgammon" not in (await ann.send("invite", rules="standard")).text


@pytest.mark.parametrize("language", ["en", "fa"])
async def test_a_whole_invitation_can_be_pasted_whatever_else_looks_like_a_code(stage, language):
    ann, bob = stage.player("BETHANNE2345", language=language), stage.player("Bob")
    card = (await ann.send("invite")).post

    await bob.send("join", code=card.text)

    assert is_board(bob.posts[-1])


async def test_an_invitation_offers_the_chat_picker_where_there_is_one(stage):
    card = (await stage.player("Ann").send("invite", length=5, rules="tavla")).post

    queries = [button.share for button in card.buttons if button.share]
    assert queries == (["5 slow tavla"] if stage.world.name == "telegram" else [])
