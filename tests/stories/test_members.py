"""A paper record, its take-over and the next edition, through both adapters."""

from tests.both_platforms import BothPlatforms


async def test_a_paper_member_joins_on_telegram_and_is_entered_next_time(tmp_path):
    async with BothPlatforms(tmp_path / "club.db") as club:
        olga, omar, ada = club.olga, club.omar, club.on_telegram("Ada King")
        await olga.say("/new Spring rounds=1")
        await olga.say("/add Ada King 1900, Ben Ito 1800")
        assert "1990-05-17" in (await olga.say("/members member=Ada born=1990-05-17")).text
        assert "Born: hidden" in (await omar.say("/members Ada")).text
        assert "private chat" in (await omar.say("/export club")).text
        assert [*(await omar.say("/export club", private=True)).files] == ["club.json"]
        [(label, _)] = await olga.account.suggestions("members", "member", "ito")
        assert label == "Ben Ito"

        await ada.say("/register")
        await ada.press("I am Ada King")
        assert "1990" not in (await ada.say("/me details", private=True)).text
        assert "now belongs" in (await omar.press("Yes, this is Ada King")).text
        assert "1990-05-17" in (await ada.say("/me details", private=True)).text

        for line in "/pair", "/result 1-0 1", "/finish":
            await olga.say(line)
        await olga.press("Open the next one")
        await ada.press("Not this time")
        following = await club.tournament()
        assert [following.name(player) for player in following.state.active] == ["Ben Ito"]
        assert not any("1990" in note.text for note in club.telegram_posts() + club.discord_posts())
