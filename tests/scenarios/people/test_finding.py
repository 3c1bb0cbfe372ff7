"""/find: one queue for everyone who uses the bot."""

import pytest

from bots.core.play.capacity import MAX_GAMES
from engine.position import Side
from engine.scoring import Score
from engine.variants import Variant
from tests.fakes.discord import DiscordWorld
from tests.fakes.telegram import TelegramWorld
from tests.support.pressing import is_board
from tests.support.raw_sql import sql
from tests.support.rivals import DAY, MINUTE, at_once, club, found, invited, waits
from tests.support.stage import match_id

LOOKING = "Looking for an opponent"


def card(player):
    return next(post for post in reversed(player.posts) if not is_board(post))


def boards(player):
    return list(filter(is_board, player.posts))


def is_asked(player):
    return "Ready" in card(player).labels


async def rated(stage, name, rating):
    player = stage.player(name)
    await player.send("help")
    await stage.database.write(
        lambda tx: tx.people.rate(tx.people.find(stage.world.name, player.person.id).id, rating, 9)
    )
    return player


async def test_a_live_game_starts_only_when_both_are_ready(stage):
    ann, bob = stage.player("Ann"), stage.player("Bob")
    waiting = (await ann.send("find", length=3)).post
    assert LOOKING in waiting.text

    await bob.send("find", length=3)
    assert waiting.deleted  # Only a new message notifies.
    assert "Your opponent is Bob, rated 1500" in card(ann).text
    await ann.press("Ready")
    assert ("Waiting for Bob" in card(ann).text, boards(ann), boards(bob)) == (True, [], [])
    await bob.press("Ready")

    match = await stage.match(ann.posts[-1])
    assert match_id(bob.posts[-1]) == match.id
    assert (match.game.score.length, match.tempo, match.white.name) == (3, "live", "Ann")
    assert sql(stage.url, "SELECT * FROM seeks") == []


async def test_a_slow_seek_waits_for_days_survives_a_restart_and_needs_no_ready(stage):
    ann, bob = stage.player("Ann"), stage.player("Bob")
    await ann.send("find", pace="slow")
    await stage.passes(2 * DAY)
    await stage.restart()

    await bob.send("find", pace="slow")

    assert match_id(ann.posts[-1]) == match_id(bob.posts[-1])
    assert "Your opponent is Ann, rated 1500" in card(bob).text


async def test_strangers_on_two_platforms_play_a_rated_match(open_stage):
    telegram, discord = TelegramWorld(), DiscordWorld()
    stage = await open_stage(telegram, discord)
    ann, bob = stage.player("Ann", world=telegram), stage.player("Bob", world=discord)
    rivals = await found(ann, bob, length=2)

    await rivals.ann_wins_a_game(score=Score(2, 1, 1))

    assert "The match goes to Ann" in bob.board.text
    assert (await rivals.match()).ending.ratings[Side.WHITE][1] > 1510


async def test_a_process_that_serves_one_platform_pairs_with_another_that_serves_the_other(
    open_stage,
):
    one, other = await open_stage(TelegramWorld()), await open_stage(DiscordWorld())
    ann, bob = one.player("Ann"), other.player("Bob")
    await ann.send("find")
    await bob.send("find")

    await one.sweep()
    await ann.press("Ready")
    await bob.press("Ready")
    await one.passes(4)

    assert match_id(ann.board) == match_id(bob.board)
    assert ("Your opponent is Bob" in card(ann).text, card(ann).labels) == (True, [])


async def test_other_terms_are_named_and_one_press_takes_them(stage):
    ann, bob, cy = map(stage.player, ("Ann", "Bob", "Cy"))
    await ann.send("find", rules="tavla", pace="fast")
    await cy.send("find", length=5, pace="fast")

    waiting = (await bob.send("find")).post
    number = next(line[0] for line in waiting.text.splitlines() if "Tavla · Match to 5" in line)
    assert not (is_asked(ann) or is_asked(cy))
    assert "Ann" not in waiting.text
    await bob.press(f"Switch to {number}")
    await ann.press("Ready")
    await bob.press("Ready")

    assert (await stage.match(bob.board)).game.rules.variant is Variant.TAVLA
    assert waiting.deleted


async def test_the_cube_is_used_only_if_both_play_with_it(telegram_stage):
    ann, bob = map(telegram_stage.player, ("Ann", "Bob"))
    await bob.prefer(cube="off")

    rivals = await found(ann, bob)

    assert not (await rivals.match()).game.cube_in_play
    assert "no cube" in card(ann).text


async def test_the_nearer_rating_is_chosen(telegram_stage):
    stage = telegram_stage
    low, high, middle = [await rated(stage, "Ann", rating) for rating in (1400, 1700, 1590)]

    for player in (low, high, middle):
        await player.send("find")

    assert list(map(is_asked, (low, high, middle))) == [False, True, True]


async def test_distant_ratings_meet_after_half_a_minute(telegram_stage):
    players = [await rated(telegram_stage, "Ann", rating) for rating in (1200, 1900)]
    for player in players:
        await player.send("find")
    assert not any(map(is_asked, players))

    await telegram_stage.passes(31)

    assert all(map(is_asked, players))


async def test_a_seeker_can_play_the_computer_meanwhile_and_cancel(stage):
    ann, bob = stage.player("Ann"), stage.player("Bob")
    waiting = (await ann.send("find")).post
    await ann.press("Play the computer")
    assert is_board(ann.posts[-1])

    await ann.press("Cancel", waiting)
    await bob.send("find")
    assert ("stopped looking" in waiting.text, is_asked(bob)) == (True, False)

    await ann.press("Look again", waiting)
    assert is_asked(bob)


async def test_nobody_is_paired_with_themselves_or_with_a_seek_that_expired(stage):
    ann, bob = stage.player("Ann"), stage.player("Bob")
    await ann.send("find")
    await ann.send("find")
    assert [LOOKING in post.text for post in ann.posts] == [True]

    await stage.passes(15 * MINUTE)
    await bob.send("find")

    assert "Nobody came" in card(ann).text
    assert LOOKING in card(bob).text


async def test_whoever_does_not_press_ready_leaves_the_queue_and_the_other_stays(stage):
    ann, bob, cy = map(stage.player, ("Ann", "Bob", "Cy"))
    for player in (ann, bob, cy):
        await player.send("find")
    late = card(ann).button("Ready").data
    await bob.press("Ready")

    await stage.passes(121)

    assert "did not answer in time" in card(ann).text
    assert "Your opponent is Cy" in card(bob).text
    assert "out of date" in (await ann.press_data(late, card(ann))).toast


async def test_ready_for_one_opponent_is_not_ready_for_the_next(telegram_stage):
    ann, bob, cy = map(telegram_stage.player, ("Ann", "Bob", "Cy"))
    for player in (ann, bob, cy):
        await player.send("find")
    for_bob = card(ann).button("Ready").data
    await bob.press("Cancel")
    await cy.press("Ready")

    await ann.press_data(for_bob, card(ann))

    assert boards(cy) == []


async def test_the_time_to_press_ready_stands_still_while_the_bot_is_down(stage):
    ann, bob = stage.player("Ann"), stage.player("Bob")
    await ann.send("find")
    await bob.send("find")
    await ann.press("Ready")

    await stage.restart(down_for=10 * MINUTE)
    await bob.press("Ready")

    assert match_id(ann.board) == match_id(bob.board)


async def test_both_pressing_ready_twice_at_once_starts_one_match(stage):
    ann, bob = stage.player("Ann"), stage.player("Bob")
    await ann.send("find")
    await bob.send("find")

    await at_once(stage, *[(player, card(player), "Ready") for player in (ann, bob) * 2])

    assert len(sql(stage.url, "SELECT id FROM matches")) == 1


async def test_strangers_see_no_surname_handle_or_id_anywhere(stage):
    ann = stage.player("Ann Smithson", username="ann_plays")
    bob = stage.player("bobbyplays", username="bobbyplays")
    seen = []
    stage.world.observers.append(
        lambda post: seen.append((post.chat, repr(vars(post) | {"chat": 0})))
    )
    rivals = await found(ann, bob)
    await rivals.ann_wins_a_game()
    for player in (ann, bob):
        for name in ("stats", "export", "dice"):
            await player.send(name)
    for player in (ann, bob):
        await player.press("Rematch")
    await bob.send("games")

    to_ann, to_bob = (" ".join(said for chat, said in seen if chat is p.chat) for p in (ann, bob))
    assert ("Ann" in to_bob, "Your opponent is B." in to_ann) == (True, True)
    assert [word for word in ("Smithson", "ann_plays", ann.person.id) if word in to_bob] == []
    assert [word for word in ("bobbyplays", bob.person.id) if word in to_ann] == []


@pytest.mark.parametrize("moment", ["before the game", "after it"])
async def test_not_this_person_again_holds_for_good(stage, moment):
    ann, bob, cy = map(stage.player, ("Ann", "Bob", "Cy"))
    if moment == "after it":
        await (await found(ann, bob)).ann_wins_a_game()
        await ann.press("💬")
    else:
        await ann.send("find")
        await bob.send("find")
    await ann.press("Not this person again")
    assert "never pair" in (await ann.press("Never again")).toast
    await bob.send("forget")
    await bob.press("Delete my data")
    await stage.passes(100 * DAY)

    for player in (ann, bob, ann):
        await player.send("find")
    await stage.passes(MINUTE)
    assert not (is_asked(ann) or is_asked(bob))

    await cy.send("find")
    assert is_asked(cy)


async def call_off(rivals):
    await rivals.bob.send("resign")
    await rivals.bob.press("Call it off")


async def time_out(rivals):
    await rivals.arrange(side=Side.BLACK)
    await waits(rivals.stage, 5 * MINUTE)
    await rivals.ann.press("Claim")


async def stall(rivals):
    await rivals.arrange(side=Side.BLACK)
    await waits(rivals.stage, 5 * MINUTE)
    await rivals.bob.press("8/5", rivals.bob.board)
    await rivals.ann.press("Claim")


async def vanish(rivals):
    await rivals.bob.send("forget")
    await rivals.bob.press("Delete my data")


@pytest.mark.parametrize("walk_out", [call_off, time_out, stall, vanish])
async def test_someone_who_keeps_abandoning_games_waits_longer_for_a_week(telegram_stage, walk_out):
    stage = telegram_stage
    ann, bob = stage.player("Ann"), stage.player("Bob")
    for _ in range(2):
        await walk_out(await found(ann, bob))

    assert "abandoned" not in (await ann.send("find")).text
    assert "begins in 5 minutes" in (await bob.send("find")).text
    await stage.passes(4 * MINUTE)
    assert not is_asked(ann)
    await stage.passes(MINUTE)
    assert is_asked(ann)

    await stage.passes(7 * DAY)
    assert "abandoned" not in (await bob.send("find")).text


async def test_not_this_person_again_does_nothing_until_it_is_confirmed(stage):
    ann, bob = stage.player("Ann"), stage.player("Bob")
    await ann.send("find")
    await bob.send("find")

    assert "cannot be undone" in (await ann.press("Not this person again")).text
    await ann.press("Back")

    assert (is_asked(ann), is_asked(bob)) == (True, True)
    assert sql(stage.url, "SELECT * FROM avoidances") == []


@pytest.mark.parametrize("forgets", [False, True])
async def test_someone_who_backs_out_twice_cannot_ring_a_seeker_again(telegram_stage, forgets):
    ann, bob, cy = map(telegram_stage.player, ("Ann", "Bob", "Cy"))
    await ann.send("find")
    for _ in range(2):
        await bob.send("find")
        assert is_asked(ann)
        if forgets:
            await bob.send("forget")
        await bob.press("Delete my data" if forgets else "Cancel")

    await bob.send("find")
    await telegram_stage.passes(MINUTE)
    assert not is_asked(ann)

    await cy.send("find")
    assert is_asked(ann)


async def test_deleting_ones_data_frees_the_partner(stage):
    ann, bob = stage.player("Ann"), stage.player("Bob")
    await ann.send("find")
    await bob.send("find")

    await bob.send("forget")
    await bob.press("Delete my data")

    assert LOOKING in card(ann).text
    assert "Bob" not in card(ann).text
    assert len(sql(stage.url, "SELECT * FROM seeks")) == 1


async def test_a_seeker_who_has_since_started_too_many_games_is_passed_over(telegram_stage):
    ann, bob = map(telegram_stage.player, ("Ann", "Bob"))
    waiting = (await ann.send("find", pace="slow")).post
    for _ in range(MAX_GAMES):
        await invited(ann, telegram_stage.player("Cy"))

    await bob.send("find", pace="slow")

    assert "too many unfinished games" in waiting.text
    assert LOOKING in card(bob).text


async def test_a_telegram_group_is_given_a_link_that_keeps_the_terms(telegram_stage):
    (ann,) = club(telegram_stage, "Ann")
    link = (await ann.send("find", length=7, rules="nackgammon")).post.buttons[0].url

    waiting = (await ann.in_private.send("start", payload=link.partition("start=")[2])).post

    assert "Nackgammon · Match to 7 · live" in waiting.text


async def test_a_seek_from_a_discord_server_goes_on_in_private_if_it_can(discord_stage):
    ann, bob, cy = club(discord_stage, "Ann", "Bob", "Cy")
    ann.world.shut_out(bob.in_private.chat)

    await ann.send("find", pace="slow")
    await bob.send("find", pace="slow")
    assert "cannot write to you" in bob.posts[-1].text
    assert LOOKING in card(ann.in_private).text
    await cy.send("find", pace="slow")

    assert match_id(ann.in_private.board) == match_id(cy.in_private.board)
    assert all(post.only_for for post in ann.chat.posts)
