import pytest

from bots.core.challenges import offers
from bots.core.play import capacity as room
from tests.fakes.telegram import BOT
from tests.support.pressing import is_board
from tests.support.rivals import DAY, MINUTE, at_once, challenged, club


async def test_nothing_starts_until_the_person_named_accepts(stage):
    ann, bob, cy = club(stage, "Ann", "Bob", "Cy")
    card = (await ann.send("challenge", opponent=bob.person, length=5)).post
    assert "Match to 5 · with the cube · live" in card.text
    assert card.labels == ["Accept", "Decline", "Withdraw"]

    assert "This challenge is for" in (await cy.press("Accept")).toast
    assert "This challenge is for" in (await cy.press("Decline")).toast
    assert "your own challenge" in (await ann.press("Accept")).toast
    assert not is_board(card)

    await bob.press("Accept")
    match = await stage.match(card)
    assert (match.white.name, match.black.name, match.game.score.length) == ("Ann", "Bob", 5)
    assert [post for post in ann.posts if is_board(post)] == [card]


async def test_someone_picked_by_name_is_notified(stage):
    (ann,) = club(stage, "Ann")
    bob = stage.player("Bob", ann.chat)

    assert (await ann.send("challenge", opponent=bob.person)).post.pinged == [bob.person.id]


async def test_a_reply_challenges_the_author_of_the_message(telegram_stage):
    ann, bob, cy = club(telegram_stage, "Ann", "Bob", "Cy")
    remark = ann.world.say(bob.person, bob.chat, "Anyone for a game?")
    card = (await ann.send("challenge", reply_to=remark)).post

    assert (await cy.press("Accept")).toast == "This challenge is for Bob."
    await bob.press("Accept")
    assert is_board(card)


async def test_a_typed_name_is_matched_in_any_letter_case(telegram_stage):
    ann, bob = club(telegram_stage, "Ann", "Bob")
    card = (await ann.send("challenge", text="SLOW @BOB_Plays 3")).post
    assert "Match to 3 · with the cube · slow" in card.text

    await bob.press("Accept")
    assert is_board(card)


async def test_length_and_cube_come_from_the_challengers_settings(telegram_stage):
    ann, bob = club(telegram_stage, "Ann", "Bob")
    await ann.in_private.prefer(cube="off", length=7)

    game = (await (await challenged(ann, bob)).match()).game

    assert (game.cube_in_play, game.score.length) == (False, 7)


async def test_of_two_who_accept_at_once_one_is_seated(stage):
    ann, bob, cy = club(stage, "Ann", "Bob", "Cy")
    card = (await ann.send("challenge")).post
    assert card.labels == ["Accept", "Withdraw"]

    answers = await at_once(stage, (bob, card, "Accept"), (cy, card, "Accept"))

    assert sorted("no longer open" in answer for answer in answers) == [False, True]
    await ann.send("games")
    assert len(ann.posts[-1].labels) == 1


@pytest.mark.parametrize(("pace", "lifetime"), [("live", 15 * MINUTE), ("slow", 3 * DAY)])
async def test_a_challenge_expires(stage, pace, lifetime):
    ann, bob = club(stage, "Ann", "Bob")
    card = (await ann.send("challenge", pace=pace)).post
    accept = card.button("Accept").data

    assert await stage.passes(lifetime - 30) == []
    await stage.passes(60)

    assert (card.text, card.labels) == ("Ann’s challenge has expired.", [])
    assert "no longer open" in (await bob.press_data(accept, card)).toast


async def test_only_the_challenger_withdraws(stage):
    ann, bob = club(stage, "Ann", "Bob")
    card = (await ann.send("challenge")).post
    accept = card.button("Accept").data

    assert "Only Ann" in (await bob.press("Withdraw")).toast
    await ann.press("Withdraw")

    assert (card.text, card.labels) == ("Ann withdrew the challenge.", [])
    assert "no longer open" in (await bob.press_data(accept, card)).toast


async def test_declining_closes_the_card(stage):
    ann, bob = club(stage, "Ann", "Bob")
    card = (await ann.send("challenge", opponent=bob.person)).post

    await bob.press("Decline")

    assert (card.text, card.labels) == ("Bob declined Ann’s challenge.", [])


async def test_challenging_oneself_or_a_bot_offers_something_else(stage):
    (ann,) = club(stage, "Ann")
    robot = stage.world.person("Dice", username="dice_bot", is_bot=True)

    assert (await ann.send("challenge", opponent=ann.person)).post.labels == ["Two on one device"]
    assert (await ann.send("challenge", opponent=robot)).post.labels == ["Play the computer"]
    assert (await ann.in_private.send("challenge")).post.labels == ["Invite a friend"]


async def test_challenging_barpoint_itself_offers_the_computer(telegram_stage):
    (ann,) = club(telegram_stage, "Ann")

    await ann.send("challenge", opponent=BOT)

    assert is_board((await ann.press("Play the computer")).post)


async def test_open_challenges_are_capped_and_can_be_withdrawn_without_their_cards(stage):
    ann, bob = club(stage, "Ann", "Bob")
    cards = [(await ann.send("challenge")).post for _ in range(offers.MAX_OPEN)]
    stage.world.delete(cards[0])

    refusal = (await ann.send("challenge")).post
    assert "You have 5 open challenges, which is the limit." in refusal.text
    await ann.press("Withdraw them all", refusal)

    assert {card.text for card in cards[1:]} == {"Ann withdrew the challenge."}
    assert is_board((await challenged(ann, bob)).board)


async def test_games_are_capped_for_both_players(telegram_stage, monkeypatch):
    monkeypatch.setattr(room, "MAX_GAMES", 1)
    ann, bob, cy = club(telegram_stage, "Ann", "Bob", "Cy")
    older = (await ann.send("challenge")).post
    await challenged(ann, bob)

    assert "which is the limit" in (await ann.send("challenge")).text
    assert "Ann has too many" in (await cy.press("Accept", older)).toast
    card = (await cy.send("challenge")).post
    assert "which is the limit" in (await bob.press("Accept", card)).text
    assert "Accept" in card.labels


async def test_the_rules_are_named_on_the_card_and_bring_their_length(stage):
    ann, bob = club(stage, "Ann", "Bob")
    card = (await ann.send("challenge", rules="tavla")).post
    assert "Tavla · Match to 5 · live" in card.text

    await bob.press("Accept")

    game = (await stage.match(card)).game
    assert (game.rules.variant, game.score.length, game.cube_in_play) == ("tavla", 5, False)


async def test_a_second_name_is_named_as_not_understood(telegram_stage):
    ann, _bob, _cy = club(telegram_stage, "Ann", "Bob", "Cy")

    refusal = await ann.send("challenge", words="@bob_plays @cy_plays")

    assert "I did not understand “@cy_plays”" in refusal.text
