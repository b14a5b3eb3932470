"""Ratings, a profile and a season through both adapters."""

from tests.both_platforms import BothPlatforms


async def test_a_club_remembers_on_both_platforms(tmp_path):
    async with BothPlatforms(tmp_path / "club.db") as club:
        ada, ben, cleo = club.on_discord("Ada"), club.on_telegram("Ben"), club.on_telegram("Cleo")
        await club.olga.say("/season start=Autumn scoring=10,8,6")
        await club.olga.say("/new Pond rounds=1")
        assert "I have none" in (await ada.press("Join")).buttons
        await ada.press("1600")
        for newcomer in ben, cleo:
            await newcomer.press("Join")
        assert sum("New here?" in post.text for post in club.telegram_posts()) == 1
        assert "rating of 1400" in (await ben.press("1400")).toast
        assert "without a rating" in (await cleo.press("I have none")).toast
        await cleo.say("/withdraw")
        await club.olga.say("/pair")
        assert "Ben 1430 (+30)" in (await ben.press("I won")).toast
        await club.omar.say("/finish")

        for member in ada, ben:
            assert "1570 −30" in (await member.say("/ratings")).text
            assert "ratings-standard.png" in (await member.press("Picture")).files
            profile = await member.say("/profile Ben")
            assert "Ada (1600)" in profile.text and "ben-rating.png" in profile.files
            assert "Most improved: Ben (+30)" in (await member.say("/season")).text
            assert "autumn-season.pdf" in (await member.press("PDF")).files
            assert "🏆 Ben" in (await member.say("/tournaments")).text
        assert "Ada has scored 0/1" in (await ada.press("Games against me")).text
        assert await ada.account.suggestions("standings", "tournament", "po") == [("Pond", "#1")]
