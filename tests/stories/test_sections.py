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
