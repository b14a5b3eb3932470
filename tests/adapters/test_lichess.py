import asyncio

import pytest

from adapters.lichess import Lichess
from bot.sites.site import Ending, SiteClock, SiteUnavailable
from tests.club import FakeClock
from tests.fakes.lichess_server import LichessServer


@pytest.fixture
async def server():
    async with LichessServer(FakeClock()) as opened:
        yield opened


@pytest.fixture
async def site(server):
    client = Lichess(server.url, server.clock)
    yield client
    await client.close()


async def test_every_form_of_a_games_link(site):
    for text in (
        "https://lichess.org/abCD1234",
        "lichess.org/abCD1234/",
        "http://www.lichess.org/abCD1234/black",
        "https://Lichess.org/abCD1234/white#12",
        "https://lichess.org/abCD1234#0",
        "https://lichess.org/abCD1234wx_Z",
        "https://lichess.org/abCD1234?color=white",
        "<https://lichess.org/abCD1234>",
        "[my game](https://lichess.org/abCD1234).",
        "https://lichess.org/game/export/abCD1234.pgn",
        "https://lichess.org/embed/game/abCD1234?theme=auto",
        site.url("abCD1234"),
    ):
        assert site.game_in(text) == "abCD1234", text


async def test_what_is_not_a_games_link(site):
    for text in (
        "https://lichess.org/abcd123",
        "https://lichess.org/abcd12345",
        "https://lichess.org/study/abcd1234",
        "https://lichess.org/training/abc12",
        "https://lichess.org/abcd1234/../../account",
        "https://notlichess.org/abcd1234",
        "https://lichess.org.example/abcd1234",
        "https://chess.example/lichess.org/abcd1234",
        "lichess.org/abcd1234 lichess.org/wxyz1234",
    ):
        assert site.game_in(text) is None, text


async def test_usernames(site):
    assert site.account_in("https://lichess.org/@/Ada_Plays-1") == "Ada_Plays-1"
    assert [site.account_in(text) for text in ("a", "a,b", "Işık", "x" * 31)] == [None] * 4


async def test_speeds(site):
    clocks = [(120, 1), (180, 0), (300, 4), (480, 0), (900, 10), (1500, 0)]
    speeds = ["bullet", "blitz", "blitz", "rapid", "rapid", "classical"]
    assert [site.speed(SiteClock(*clock)) for clock in clocks] == speeds


async def test_no_winner_is_not_always_a_draw(server, site):
    endings = {
        "created": Ending.NOT_YET,
        "aborted": Ending.ABORTED,
        "timeout": Ending.PLAYED_OUT,
        "insufficientMaterialClaim": Ending.PLAYED_OUT,
        "unknownFinish": Ending.UNCLEAR,
        "resign": Ending.UNCLEAR,
        "somethingNew": Ending.UNCLEAR,
    }
    for status, ending in endings.items():
        assert (await site.game(server.play("a1", "b1", status))).ending is ending


async def test_long_lists_go_in_batches_one_at_a_time(server, site):
    names = [f"user{number}" for number in range(301)]
    for name in names:
        server.sign_up(name)
    ids = [server.play(name, "b1", "draw") for name in names]
    accounts, games = await asyncio.gather(site.accounts(names), site.games(ids))
    assert (len(accounts), len(games), len(server.requests)) == (301, 301, 8)
    assert server.most_at_once == 1


@pytest.mark.parametrize("fault", ["malformed", "endless", "redirect", 404, 500])
async def test_a_bad_reply_is_an_outage(server, site, fault):
    server.faults.append(fault)
    with pytest.raises(SiteUnavailable):
        await site.accounts(["ada"])
    assert server.requests == ["/api/users"]
    assert await site.accounts(["ada"]) == []


async def test_a_429_brings_a_minutes_silence(server, site):
    server.faults.append(429)
    for seconds in 59, 1:
        with pytest.raises(SiteUnavailable):
            await site.game("abcd1234")
        server.clock.advance(seconds=seconds)
    assert len(server.requests) == 1
    assert await site.game("abcd1234") is None
