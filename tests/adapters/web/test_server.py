"""The server over real sockets: methods, headers, caching and limits."""

import asyncio
import socket
from collections import Counter

import pytest

from adapters.web import server, serving
from bot.config import BadConfigValue, Web, load_config
from bot.terminal.web import CannotListen, serving_pages
from tests.club import Club


async def test_only_reading_a_published_page_is_answered(club):
    await club.start(4)
    url = await club.publish()
    root = f"http://127.0.0.1:{club.port}/"
    page, head = await club.get(url), await club.get(url, "HEAD")
    assert (head.status, head.html, head.headers["ETag"]) == (200, "", page.headers["ETag"])
    assert (await club.get(url, **{"Accept-Encoding": "identity"})).html == page.html
    assert (await club.get(url[:-1])).headers["Location"] == url.removeprefix(root)
    answers = [page]
    for method in "POST", "PUT", "DELETE", "PATCH", "OPTIONS":
        answers.append(await club.get(url, method))
        assert (answers[-1].status, answers[-1].headers["Allow"]) == (405, "GET, HEAD")
    unknown = [root + each for each in ("", "1/", "0" * 24 + "/", "%ff/", "robots.txt")]
    unknown += [url + each for each in ("player-5", "player-0", "pairings-2", "why-1-9", "a/b")]
    unknown += [url + each for each in ("ratings", "member-1", "2-standings", "x" * 500, "ő")]
    missing = [await club.get(each) for each in unknown]
    assert {(each.status, each.html) for each in missing} == {(404, missing[0].html)}
    assert "Ez az oldal" in (await club.get(root, **{"Accept-Language": "de, hu;q=0.8"})).html
    for answer in *answers, *missing:
        assert answer.headers["Content-Security-Policy"].startswith("default-src 'none'")
        assert "unsafe" not in answer.headers["Content-Security-Policy"]
        assert "noindex" in answer.headers["X-Robots-Tag"]
        assert answer.headers["Referrer-Policy"] == "no-referrer"


async def test_a_page_is_drawn_once_a_change_however_many_read_it(club):
    await club.start(4)
    url = await club.publish()
    answers = await asyncio.gather(*(club.get(url) for _ in range(30)))
    known = {"If-None-Match": answers[0].headers["ETag"]}
    drawn = club.workers.jobs
    await club.do("/standings")
    assert (await club.get(url, **known)).status == 304
    assert club.workers.jobs == drawn == 1

    await club.do("/result 1-0 1")
    assert "1 of 2 results are in" in (await club.get(url, **known)).html
    assert club.workers.jobs == 2
    await club.do("/undo")
    assert (await club.get(url, **known)).status == 304
    await club.do("/undo")
    assert "Players" in await club.read(url + "pairings")


async def test_a_change_by_another_process_is_shown(club):
    await club.start(4)
    url = await club.publish()
    await club.read(url)
    async with Club(club.path) as other:
        other.platform.chats = club.platform.chats
        await other.do("/result 1-0 1", id=None)
    club.clock.advance(seconds=1)
    assert "1 of 2 results are in" in await club.read(url)


async def test_a_flood_is_refused_until_it_ebbs(club, monkeypatch):
    monkeypatch.setattr(server, "_BURST", 20)
    monkeypatch.setattr(server, "_REST_AFTER_REFUSAL_SECONDS", 0)
    await club.restart()
    await club.start(4)
    url = await club.publish()
    answers = await asyncio.gather(*(club.get(url) for _ in range(40)))
    counts = Counter(each.status for each in answers)
    assert counts.keys() == {200, 429} and counts[200] <= 20
    assert all(each.headers["Retry-After"] for each in answers if each.status == 429)
    await club.do("/result 1-0 1")
    assert (await club.get(url)).status == 200


async def test_connections_past_the_limit_are_closed_and_nonsense_is_not_logged(club, monkeypatch):
    monkeypatch.setattr(server, "_MOST_CONNECTIONS", 1)
    reader, writer = await asyncio.open_connection("127.0.0.1", club.port)
    writer.write(b"HEAD / HTTP/1.1\r\nHost: x\r\n\r\n")
    assert b"404" in await reader.readuntil(b"\r\n\r\n")
    refused, other = await asyncio.open_connection("127.0.0.1", club.port)
    assert await refused.read() == b""
    writer.write(b"\x16\x03 not HTTP\r\n\r\n")
    assert b"400" in await reader.read()
    writer.close()
    other.close()


async def test_a_port_in_use_is_a_clear_refusal(club):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        web = Web(listen=f"127.0.0.1:{taken.getsockname()[1]}")
        club.app.services.config = club.config.model_copy(update={"web": web})
        with pytest.raises(CannotListen, match="in use"):
            async with serving_pages(club.app, serving):
                pass


@pytest.mark.parametrize(
    ("listen", "url", "address"),
    [
        ("", "https://chess.example.org", ""),
        ("127.0.0.1:8080", "", "http://127.0.0.1:8080"),
        (8080, "", "http://127.0.0.1:8080"),
        ("[::1]:81", "", "http://[::1]:81"),
        ("0.0.0.0:80", "https://example.org/chess/", "https://example.org/chess"),
    ],
)
def test_links_begin_with_the_operators_address(listen, url, address):
    assert Web(listen=listen, url=url).address == address


@pytest.mark.parametrize(
    ("key", "value"),
    [("LISTEN", "localhost"), ("LISTEN", "http://a:80"), ("LISTEN", ":99999"), ("URL", "a.org")],
)
def test_a_bad_address_is_refused_at_the_start(key, value, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(BadConfigValue, match=f"web.{key.lower()}"):
        load_config(environment={f"ROUNDKEEPER_WEB__{key}": value})
