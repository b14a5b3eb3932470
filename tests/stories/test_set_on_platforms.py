"""/set through both adapters."""

from tests.both_platforms import BothPlatforms


async def test_set_with_suggestions_on_discord_and_buttons_on_telegram(tmp_path):
    async with BothPlatforms(tmp_path / "club.db") as club:
        await club.olga.say("/new Pond")
        suggestions = club.olga.account.suggestions
        assert await suggestions("set", "name", "late") == [
            ("Late entry (late_entry)", "late_entry")
        ]
        assert await suggestions("set", "value", "lot", name="first_round") == [
            ("by lot", "random")
        ]
        assert "City: New York" in (await club.olga.say("/set city New York")).text

        await club.omar.say("/set third place")
        assert "no effect in this format" in (await club.omar.press("yes")).text
        assert (await club.tournament()).state.settings.third_place
        assert "no effect" in (await club.omar.say("/new Cup knockout byes=1")).text
