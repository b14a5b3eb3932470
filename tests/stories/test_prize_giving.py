"""A waiting list and a prize list, through both adapters."""

from tests.both_platforms import BothPlatforms


async def test_a_player_moves_up_on_telegram_and_wins_a_prize(tmp_path):
    async with BothPlatforms(tmp_path / "club.db") as club:
        olga, omar, ada = club.olga, club.omar, club.on_telegram("Ada King")
        await olga.say("/new Spring rounds=1")
        await omar.say("/set max_players 2")
        await olga.say("/add Ben Ito 1800, Cleo Fox 1700")
        assert "number 1 on the waiting list" in (await ada.say("/register 1500")).text
        await olga.say("/withdraw Cleo")
        assert "Ada King" in (await ada.say("/status")).text

        await olga.say("/player player=Ada born=2020-05-17")
        saved = await omar.say("/prizes 1st €100, U12 €120")
        assert "U12: €120" in saved.text
        assert "I have sent you their names privately" in saved.text
        assert "no year of birth: Ben Ito" in (await olga.say("/prizes")).text
        for line in "/pair", "/result 1/2 1", "/finish":
            await olga.say(line)
        for posts in club.telegram_posts(), club.discord_posts():
            assert any("U12: Ada King · €120" in note.text for note in posts)
            assert not any("2020" in note.text or "of birth" in note.text for note in posts)
