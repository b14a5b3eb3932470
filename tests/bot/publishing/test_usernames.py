"""A Telegram username is a way to reach somebody, so it is no name for a public page."""

from tests.both_platforms import BothPlatforms


async def test_a_player_added_by_username_gets_their_name_when_they_first_write(tmp_path):
    async with BothPlatforms(tmp_path / "club.db") as club:
        ada, ben = club.on_telegram("Ada"), club.on_telegram("Ben")
        ada.account.username, ben.account.username = "knight_rider", "bishop_pair"
        await club.omar.say("/new Spring")
        await club.omar.say("/add @knight_rider, Ben King @bishop_pair")
        [page] = (await club.omar.say("/export html")).files.values()
        assert b"knight_rider" not in page
        assert "kn…" in page.decode()
        await ada.say("/me")
        await ben.say("/me")
        assert [*(await club.tournament()).names.values()] == ["Ada", "Ben King"]
