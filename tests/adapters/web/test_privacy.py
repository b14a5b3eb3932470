"""What a link leads to, and what it never does. Each test reads every page that it can reach."""

import re

from bot.chat.platform import Chat, Sender
from tests.helpers.web_club import words_of

CHILDREN = "Ada Kingfisher 1500, Ben Itoshima 1400, Cleo Ravenscroft 1300, Dev Oyelaran 1200"
SURNAMES = re.compile("kingfisher|itoshima|ravenscroft|oyelaran", re.I)


async def played(club, title, players=CHILDREN, finish=False):
    await club.do(f'/new "{title}" rounds=2')
    await club.do(f"/add {players}")
    await club.do(f'/pair tournament="{title}"')
    # Colours are drawn by lot, so the winners are named.
    for winner in players.split(", ")[:2]:
        await club.do(f'/result {winner.split()[0]} won tournament="{title}"')
    if finish:
        await club.do("/finish")


async def test_a_tournaments_link_leads_nowhere_else(club):
    elsewhere = {"chat": Chat("test", "elsewhere", whispers=True)}
    for line in "/new Rivals", "/add Rita Rival, Rolf Rival", "/publish":
        await club.say(Sender("Rita", "Rita", admin=True), line, **elsewhere)
    await played(club, "Open Evening")
    await club.do("/members Ada born=2011-05-17 sex=f fide_id=12345678")
    url, of_club = await club.publish(), await club.publish("club")
    await club.do('/new "Secret Match"')
    await club.do('/add Ada Kingfisher, Ben Itoshima tournament="Secret Match"')
    await club.do('/pair tournament="Secret Match"')
    await club.do('/result 1-0 1 tournament="Secret Match"')

    own = await club.crawl(url)
    assert len(own) > 12 and all(each.startswith(url) for each in own)
    assert not any(of_club.split("/")[-2] in page or "Test club" in page for page in own.values())
    everything = await club.crawl(of_club)
    assert own.keys() < everything.keys() and any("member-" in each for each in everything)
    for page in everything.values():
        assert not re.search("Secret|Rival|Olga|2011|12345678", words_of(page))
    [(stranger,)] = await club.sql("SELECT id FROM members WHERE name = 'Rolf Rival'")
    assert (await club.get(f"{of_club}member-{stranger}")).status == 404


async def test_shortened_names_are_short_on_every_page_and_in_the_file(club):
    await club.do('/season start="The Dev Oyelaran season"')
    await played(club, "Ben Itoshima's Birthday", finish=True)
    await club.publish()
    await played(club, "Kingfisher, Ada Cup")
    await club.do("/pair")
    of_club = await club.publish("club")
    assert "Ada Kingfisher" in await club.read(of_club)

    assert "Ada K." in await club.read(await club.publish("short"))
    pages = await club.crawl(of_club)
    assert {"why", "member", "projector", "honours", "season"} <= {
        re.split("[/-]", each)[4] for each in pages
    }
    [file] = (await club.do("/export html")).files
    for text in *pages, *pages.values(), file.name, file.content.decode():
        assert not SURNAMES.search(text)

    await club.do("/publish withdraw")
    assert not SURNAMES.search(await club.read(of_club))
    assert "Ada K." in await club.read(await club.publish())
    await club.do('/new Next from="Ada Cup"')
    await club.do("/add Ece Newcomer tournament=Next")
    assert "Ece N." in await club.read(await club.publish("Next"))


async def test_shortening_the_clubs_page_covers_the_pages_that_it_leads_to(club):
    await played(club, "Open Evening")
    await club.publish()
    pages = await club.crawl(await club.publish("club short"))
    assert not any(map(SURNAMES.search, pages.values()))
    assert "whole club" in (await club.do("/publish full")).text


async def test_an_erased_person_is_gone_at_once(club):
    await club.do("/season start=Autumn")
    await played(club, "Open Evening")
    url, of_club = await club.publish(), await club.publish("club")
    before = await club.crawl(of_club)
    asked = await club.attempt("Olga", "/forget Ada Kingfisher")
    await club.press("Olga", next(iter(asked.buttons)), asked)
    after = await club.crawl(of_club)
    assert not any("Kingfisher" in page for page in after.values())
    assert "Former player 1" in await club.read(url)
    gone = before.keys() - after.keys()
    assert len(gone) == 3
    assert {(await club.get(each)).status for each in gone} == {404}


async def test_a_team_that_is_named_after_a_child_does_not_give_them_away(club):
    await club.do("/new League team-swiss boards=2")
    await club.do("/team Ada Kingfisher's team: Ada Kingfisher, Ben Itoshima")
    await club.do("/team Owls: Cleo Ravenscroft, Dev Oyelaran")
    await club.do("/pair")
    url = await club.publish("short")
    assert not any(map(SURNAMES.search, (await club.crawl(url)).values()))
    await club.do("/publish full")
    asked = await club.attempt("Olga", "/forget Ada Kingfisher")
    await club.press("Olga", next(iter(asked.buttons)), asked)
    assert not any("Kingfisher" in page for page in (await club.crawl(url)).values())


async def test_names_stay_text(club):
    names = ["<script>alert(1)</script>", '"><img src=x>', "{{ 7*7 }}", "</template>&amp;"]
    await club.do("/new <b>Open</b>")
    for name in names:
        await club.say(name, "/register")
    await club.do("/pair")
    await club.play_round()
    url = await club.publish()
    [file] = (await club.do("/export html")).files
    pages = await club.crawl(await club.publish("club"))
    for page in *pages.values(), file.content.decode():
        assert not re.search("<script>alert|<img|<b>Open|</template>&", page)
    shown = await club.read(url)
    assert all(name in shown for name in names)


async def test_prizes_show_their_winners_and_nobodys_details(club):
    await played(club, "Juniors")
    for name, born in ("Ada", 2021), ("Ben", 2022), ("Cleo", 2020), ("Dev", 2010):
        await club.do(f'/members {name} born={born}-05-17 club="Dev Oyelaran Academy"')
    await club.do("/prizes 1st 100, U12 trophy, best school cup")
    url = await club.publish("short")
    shown = await club.read(url + "prizes")
    assert re.search(r"Ada K\. (50|100)", shown) and "Dev O. Academy" in shown
    assert not SURNAMES.search(shown) and not re.search("202[012]|05-17", shown)
