"""/publish and /export html, and the pages of each kind of tournament."""

import asyncio
import io
import re

import pytest
from pypdf import PdfReader

from adapters.web import serving
from bot import cli
from bot.chat import command_line
from bot.commands.registry import command_named
from bot.config import Config, Web
from bot.terminal.demo_club import sample_club
from tests.both_platforms import BothPlatforms
from tests.club import Club
from tests.helpers.web_club import PUBLIC, WEB, words_of


async def test_a_link_lasts_until_it_is_renewed_withdrawn_or_deleted(club):
    await club.start(4)
    shown = await club.do("/publish")
    await club.restart()
    first = club.local(shown.text)
    assert await club.publish() == first and "Ada" in await club.read(first)

    asked = await club.press("Olga", "New link", shown, ok=False)
    assert (await club.get(first)).status == 200
    second = club.local((await club.press("Olga", "New link", asked)).text)
    assert [(await club.get(each)).status for each in (first, second)] == [404, 200]
    await club.do("/publish off")
    assert (await club.get(second)).status == 404
    assert "not published" in (await club.refused("Olga", "/publish withdraw")).text

    third = await club.publish()
    assert third != second and (await club.get(third)).status == 200
    asked = await club.attempt("Olga", "/delete Test Open")
    await club.press("Olga", next(iter(asked.buttons)), asked)
    assert (await club.get(third)).status == 404


async def test_the_round_post_has_the_link_on_both_platforms(tmp_path):
    async with BothPlatforms(tmp_path / "club.db", WEB) as club:

        def links():
            posts = club.discord_posts(), club.telegram_posts()
            return [{url for note in each for url in note.links if PUBLIC in url} for each in posts]

        for line in "/new Open", "/add Ada, Ben", "/pair":
            await club.olga.say(line)
        assert links() == [set(), set()]
        for organiser, line in (club.olga, "/publish"), (club.omar, "/publish renew"):
            answer = await organiser.say(line)
            assert [*answer.files] == ["qr-code.png"]
            assert links()[0] & links()[1] & set(answer.links)
        await club.olga.say("/publish link=withdraw")
        assert links()[0] == set()


async def test_printed_sheets_get_the_code_only_while_it_is_published(club):
    async def drawing():
        [file] = (await club.do("/export pairings")).files
        return len(PdfReader(io.BytesIO(file.content)).pages[0].get_contents().get_data())

    await club.start(4)
    without = await drawing()
    await club.publish()
    assert await drawing() > without + 2000
    await club.do("/publish withdraw")
    assert await drawing() == without


async def test_a_link_that_the_platforms_would_refuse_gets_no_button(tmp_path):
    async with Club(tmp_path / "club.db", Config(web=Web(listen="localhost:8080"))) as club:
        await club.start(2)
        assert "only on the bot's own computer" in (await club.do("/publish")).text
        rows = [row for message in club.posts().messages for row in message.buttons]
        assert "Live page" not in [button.label for row in rows for button in row]


async def test_with_no_server_the_page_comes_as_a_file(tmp_path):
    async with Club(tmp_path / "club.db") as club:
        await club.do("/new Juniors")
        await club.do("/add Ada King, Ben Ito")
        await club.do("/pair")
        refusal = await club.refused("Olga", "/publish")
        [file] = (await club.press("Olga", "Send it as a file", refusal)).files
        html = file.content.decode()
        assert file.name == "juniors.html" and "Ada King" in words_of(html)
        targets = set(re.findall(r'(?:href|src)="((?!data:)[^"]*)"', html))
        assert {"#pairings", "#player-1"} < targets
        assert all(f'id="{each[1:]}"' in html for each in targets)
        assert b"King" not in (await club.do("/export html short")).files[0].content
        await club.do("/publish short")
        assert b"King" not in (await club.do("/export html")).files[0].content


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("the club page with short names", {"what": "club", "names": "short"}),
        ("new link", {"link": "renew"}),
        ("Club Championship", {"tournament": "Club Championship"}),
        ("New Year Blitz short names", {"tournament": "New Year Blitz", "names": "short"}),
        ("withdraw Spring", {"tournament": "Spring", "link": "withdraw"}),
        ('"Club"', {"tournament": "Club"}),
    ],
)
def test_words_are_told_from_a_title(typed, meant):
    command = command_named("publish")
    named, loose = command_line.read(typed, command.parameters)
    assert command.arguments.natural(loose, named) == meant


@pytest.mark.parametrize(
    ("settings", "language"),
    [
        ("format=round-robin games=2", "hu"),
        ("format=knockout", "tr"),
        ("format=keizer rounds=3", "en"),
        ("format=bughouse partners=rotating rounds=2", "en"),
    ],
)
async def test_every_page_of_every_format_is_drawn(club, settings, language):
    await club.do(f"/new Open {settings}")
    url = await club.publish()
    assert "Nobody has entered" in await club.read(url)
    await club.do("/add Ada, Ben, Cleo, Dev, Ece")
    assert len(await club.crawl(url)) == 8
    await club.do("/pair")
    await club.play_round()
    await club.do(f"/club language={language}")
    pages = await club.crawl(url)
    assert len(pages) >= 16
    assert all(f'<html lang="{language}">' in page for page in pages.values())


async def test_one_link_covers_an_events_sections(club):
    await club.do('/new Juniors sections="Open, U1600"')
    await club.do("/add Ada King 1900, Ben Ito 1800, Cleo Ray 1300, Dev Shah 1200")
    await club.do("/pair")
    url = await club.publish("short")
    assert await club.publish("tournament=U1600") == url
    assert re.search(r"Ada K\. Open Board 1 .* Cleo R\. U1600 Board 1", await club.read(url))
    pages = await club.crawl(await club.publish("club"))
    assert {url + "2-standings", url + "3-pairings"} < pages.keys()
    [file] = (await club.do("/export html")).files
    assert "U1600 · Round 1" in words_of(file.content.decode())
    assert not any(
        re.search("King|Shah", page) for page in [*pages.values(), file.content.decode()]
    )
    rows = [row for message in club.posts().messages for row in message.buttons]
    assert [button.label for row in rows for button in row].count("Live page") == 1


async def test_the_sample_club_has_a_past_and_a_round_in_play(club, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    before = set(tmp_path.iterdir())
    async with sample_club(cli._console_adapter, serving, 0) as url, club.http.get(url) as answer:
        shown = words_of(await answer.text())
    assert "Round 4 · 4 of 7 results are in" in shown and "Winter Cup" in shown
    assert set(tmp_path.iterdir()) == before


def test_the_command_line_exports_the_page(tmp_path, capsysbinary, monkeypatch):
    async def fill():
        async with Club(tmp_path / "roundkeeper.db") as club:
            await club.do("/new Juniors")
            await club.do("/add Ada King, Ben Ito")

    asyncio.run(fill())
    monkeypatch.chdir(tmp_path)
    for flags, name in ([], "Ada King"), (["--short-names"], "Ada K."):
        assert cli.main(["export", "html", *flags]) == 0
        assert name in words_of(capsysbinary.readouterr().out.decode())


async def test_a_team_event_shows_its_matches_but_no_coming_line_up(club):
    await club.do("/new League format=team-round-robin boards=2")
    await club.do("/team Herons Ada King 1900, Ben Ito 1500, Gus Reserve 1400")
    await club.do("/team Otters Cleo Ray 1800, Dev Shah 1600")
    await club.do('/team "Ece Kaya\'s Owls" Ece Kaya, Feri Nagy')
    url = await club.publish("short")
    before = await club.crawl(url)
    await club.do("/lineup Ada King, Gus Reserve team=Herons")
    assert await club.crawl(url) == before

    await club.do("/pair")
    await club.play_round()
    pages = await club.crawl(await club.publish("club"))
    assert re.search(r"Herons # Name Rating 1 Ada K\. captain 1900", words_of(pages[url + "teams"]))
    assert "Otters" in words_of(pages[url]) and 'href="player-4"' in pages[url]
    assert not any(re.search("King|Kaya|Shah", page) for page in pages.values())
