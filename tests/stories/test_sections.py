"""An open in two sections, played from Discord and Telegram."""

from tests.both_platforms import BothPlatforms


async def test_two_sections_share_their_posts_and_nobody_is_asked_which(tmp_path):
    async with BothPlatforms(tmp_path / "club.db") as club:
        ada, ben = club.on_discord("Ada"), club.on_discord("Ben")
        cleo, dev = club.on_telegram("Cleo"), club.on_telegram("Dev")
        await club.omar.say("/new Spring Open sections=Open, U1600 rounds=1")
        await ada.say("/register 2105")
        await ben.say("/register 1500")
        await cleo.say("/register 1400")
        await dev.say("/register 1300")
        assert "Spring Open · Open" in (await dev.press("Open")).toast
        await club.olga.say("/pair")

        for posts in club.discord_posts(), club.telegram_posts():
            [post] = [each for each in posts if "Round 1 of 1" in each.text]
            assert all(name in post.text for name in ("Ada", "Ben", "Cleo", "Dev"))
        assert "beat Ada" in (await dev.press("I won")).toast
        assert "beat Cleo" in (await ben.press("I won")).text
        assert "Ada" not in (await cleo.say("/standings")).text
        await club.olga.press("Finish")
        for posts in club.discord_posts(), club.telegram_posts():
            assert "winner is Dev" in posts[-1].text
            assert "winner is Ben" in posts[-1].text


async def follow(member, answer):
    """Opens the private chat behind the last link of an answer."""
    link = [each for each in answer.links if "start=" in each][-1]
    return await member.say(f"/start {link.partition('start=')[2]}", private=True)


async def test_a_newcomer_who_joins_in_private_can_answer_the_question_of_age(tmp_path):
    async with BothPlatforms(tmp_path / "club.db") as club:
        ada = club.on_telegram("Ada")
        asked = await follow(ada, await club.omar.say("/new Juniors sections=Open, U12"))
        assert "Which age group" in asked.text

        assert "Ada is in Juniors · U12" in (await ada.press(asked.buttons[0])).text
        assert "Juniors · U12" in (await ada.say("/me", private=True)).text


async def test_the_whole_fide_report_is_one_tap_from_the_group_and_only_for_organisers(tmp_path):
    async with BothPlatforms(tmp_path / "club.db") as club:
        omar, ada = club.omar, club.on_telegram("Ada")
        await omar.say("/new Cup sections=Open, U1600 rounds=1")
        await omar.say("/add Ada 2000, Ben 1900, Cleo 1500, Dev 1400")
        await omar.say("/player Cleo born=2015-06-07", private=True)
        await omar.say("/pair")

        in_group = await omar.say("/export trf")
        assert in_group.text.count("No city") == 1
        assert b"2015" not in in_group.files["cup-u1600.trf"]
        assert b"2015/06/07" in (await follow(omar, in_group)).files["cup-u1600.trf"]
        assert not (await follow(ada, in_group)).files
