"""The result desk and replies to a round's post, through the real Discord and Telegram adapters."""

import pytest

from tests.both_platforms import BothPlatforms


async def test_the_desk_is_one_private_message_on_each_platform(tmp_path):
    async with BothPlatforms(tmp_path / "club.db") as club:
        olga, omar = club.olga, club.omar
        await olga.say("/new Schools rounds=3")
        ada = club.on_discord("Ada")
        await ada.say("/register 2000")
        await olga.say("/add " + ", ".join(f"Child {chr(65 + n)} {1500 - n}" for n in range(11)))
        await olga.say("/pair")
        round_post = [post for post in club.discord_posts() if "I won" in post.buttons][-1]

        [desk] = (await olga.say("/desk")).new
        assert desk.ephemeral
        answer = await olga.press("2: 1-0", desk)
        assert not answer.new
        assert "5 games to go" in next(n for n in answer.edited if n.id == desk.id).text

        # The bot may not write first on Telegram, so this desk has to stand in the group.
        await omar.say("/desk")
        [in_group] = [post for post in club.telegram_posts() if "3: ½" in post.buttons]
        ben = club.on_telegram("Ben")
        assert "organiser" in (await ben.press("3: 0-1", in_group)).toast
        answer = await omar.press("3: ½", in_group)
        assert not answer.new
        assert "4 games to go" in answer.text

        await omar.say("/start", private=True)
        await omar.say("/desk")
        private = omar.inbox()[-1]
        assert "4 games to go" in private.text
        assert not (await omar.press("4: 0-1", private)).new

        # A reply to the round's post mentions the bot, which is how Discord lets it read the text.
        channel = club.discord.channel
        replied_to = await club.discord.env.bot.get_channel(channel.id).fetch_message(round_post.id)
        for text in ("who won?", "ok draw maybe later", "I lost"):
            assert (await club.tournament()).state.rounds[0].games[0].result is None
            mention = club.discord.env.bot.user.mention
            await ada.account.actor.send(channel, f"{mention} {text}", reply_to=replied_to)
            await club.settle()
        game = (await club.tournament()).state.rounds[0].games[0]
        lost, won = ("0-1", "1-0") if game.white == 1 else ("1-0", "0-1")
        assert (game.reported_by, game.result) == (1, lost)

        assert "come in meanwhile" in (await olga.press(f"1: {won}")).text
        assert "All results are in" in (await omar.say("5 1, 6 =", private=True)).text
        await omar.press("Pair round 2", omar.inbox()[-1])
        assert (await club.tournament()).state.round_number == 2


@pytest.mark.parametrize("opened", ["on Discord", "in private", "from the group"])
async def test_the_desk_shows_a_players_report_by_itself_and_moves_no_row(club, opened):
    ada, ben = club.on_discord("Ada"), club.on_telegram("Ben")
    await club.olga.say("/new Schools rounds=3")
    await ada.say("/register 2000")
    await ben.say("/register 1900")
    await club.olga.say("/add Cleo 1800, Dev 1700, Ece 1600, Feri 1500")
    await club.olga.say("/pair")
    organiser = club.olga if opened == "on Discord" else club.omar
    await club.omar.say("/start", private=True)
    answer = await organiser.say("/desk", private=opened == "in private")
    [first] = (note for note in answer.new if "1: ½" in note.buttons)

    async def desk():
        await club.wait(seconds=3)
        notes = organiser.sees() + organiser.inbox()
        return next(note for note in notes if (note.where, note.id) == (first.where, first.id))

    await ada.press("Draw")
    shown = await desk()
    assert "2 games to go" in shown.text
    assert [label.removeprefix("✓ ") for label in shown.buttons] == list(first.buttons)
    assert "✓ 1: ½" in shown.buttons

    # The forfeits of one game are not taken from under the organiser's finger.
    await organiser.press("3: …", shown)
    await ben.press("Draw")
    shown = await desk()
    assert "+-" in shown.buttons

    await organiser.press("Back", shown)
    other = club.omar if organiser is club.olga else club.olga
    await other.say("/result 1-0 3")
    shown = await desk()
    assert "All results are in" in shown.text
    assert shown.buttons[-1] == "Pair round 2"

    await other.say("/pair")
    assert "Round 2 of 3\n3 games to go" in (await desk()).text


async def test_a_desk_on_discord_is_left_alone_once_its_interaction_has_expired(club):
    await club.olga.say("/new Schools rounds=3")
    await club.olga.say("/add Cleo 1800, Dev 1700, Ece 1600, Feri 1500")
    await club.olga.say("/pair")
    [desk] = (await club.olga.say("/desk")).new

    await club.wait(minutes=15)
    await club.omar.say("/result 1-0 1")
    await club.wait(seconds=3)
    assert desk in club.olga.sees()

    assert "1 game to go" in (await club.olga.press("↻", desk)).text
