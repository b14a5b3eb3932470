"""Two players on different platforms arrange and report their game, with taps and plain words."""

from tests.both_platforms import BothPlatforms


async def test_a_game_is_arranged_across_platforms_and_reported_in_words(tmp_path):
    async with BothPlatforms(tmp_path / "club.db") as club:
        await club.olga.say("/new Championship rounds=3 format=swiss")
        ada, ben = club.on_discord("Ada"), club.on_telegram("Ben")
        cleo, dev = club.on_discord("Cleo"), club.on_telegram("Dev")
        for member, rating in (ada, 2000), (cleo, 1900), (ben, 1800), (dev, 1700):
            await member.say(f"/register {rating}")
        await ben.say("/me messages=yes", private=True)
        await club.olga.say("/schedule start=now every=week autopilot=yes")
        await club.wait(minutes=1)
        on_discord, on_telegram = club.discord_posts()[-1], club.telegram_posts()[-1]
        assert "Ada is on Discord" in ben.inbox()[-1].text

        await ben.press("Suggest a time", on_telegram)
        for label in ("Tue 11 Mar", "19:00", "Send"):
            await ben.press(label, ben.inbox()[-1])
        assert "Ben offers to play" in ada.inbox()[-1].text
        await ada.account.user.send_dm("wed 8pm?")
        await club.settle()
        await ben.press("Agree: Wed 12 Mar 20:00")
        assert "Ben has agreed" in ada.inbox()[-1].text
        assert "Wed 12 Mar 20:00" in club.telegram_posts()[-1].text

        bot, channel = club.discord.env.bot.user, club.discord.channel
        for chatter in ("good luck all", "I won", f"{bot.mention} who won?"):
            await cleo.account.actor.send(channel, chatter)
        await dev.say("I hope I win", reply_to=on_telegram.source)
        await dev.say("I won")
        # Members' own messages are listed too, but have no embed and so no text.
        assert [post for post in club.discord_posts() if post.text][-1].id == on_discord.id
        assert club.telegram_posts()[-1].id == on_telegram.id

        # Dev has never opened a private chat, so the offer has to reach him in the group.
        await cleo.say("/when thu 19:00")
        assert "Cleo offers to play" in dev.pings()[-1].text
        await dev.press("Agree: Thu 13 Mar 19:00")

        await ada.account.actor.send(channel, f"{bot.mention} I beat Ben")
        assert "beat Ben" in club.discord_posts()[-1].text
        assert "beat Dev" in (await dev.say("kaybettim", reply_to=on_telegram.source)).text
        assert "already" in (await dev.say("/lost")).text
        tournament = await club.tournament()
        leaders = tournament.standings().rows[:2]
        assert {tournament.name(row.players[0]) for row in leaders} == {"Ada", "Cleo"}
