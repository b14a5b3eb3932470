import re

from bot.commands.menu import menu
from tests.club import ORGANISER, private_chat


def listed(shown):
    return re.findall(r"(?m)^/(\w+) [A-Z]", shown.text)


async def everything_for(club, who):
    """The commands on all the pages that buttons lead to."""
    pages, seen = [await club.say(who, "/help")], set()
    for page in pages:
        for label in page.buttons.keys() - seen:
            seen.add(label)
            pages.append(await club.press(who, label, page))
    assert all(len(page.text.splitlines()) <= 15 for page in pages)
    return {name for page in pages for name in listed(page)}


async def test_the_first_page_follows_the_reader_and_the_tournament(club):
    assert listed(await club.do("/help"))[:2] == ["setup", "new"]
    assert listed(await club.say("Zed", "/help", chat=private_chat("Zed"))) == ["rounds"]
    await club.start(4)
    assert listed(await club.say("Lale", "/help"))[0] == "register"
    playing = listed(await club.say("Ada", "/help"))
    assert playing == ["result", "when", "me", "pairings", "standings", "bye"]
    organising = listed(await club.do("/help"))
    assert "pair" in organising and len(organising) <= 8


async def test_one_swiss_meets_nothing_else_and_a_player_no_organisers_command(club):
    await club.start(4)
    players, organisers = await everything_for(club, "Ada"), await everything_for(club, ORGANISER)
    assert {"withdraw", "forget"} <= players and not {"pair", "new", "delete"} & players
    assert {"pair", "board", "delete"} <= organisers
    assert not {"partner", "season", "team", "lineup"} & (players | organisers)
    assert "partner" in listed(await club.say("Ada", "/help all"))
    await club.do("/new Bugs format=bughouse")
    assert "partner" in listed(await club.say("Ada", "/help"))


def test_the_short_menus_hold_at_most_eight():
    assert 0 < sum(entry.in_players_menu for entry in menu()) <= 8
    assert 0 < sum(entry.in_organisers_menu for entry in menu()) <= 8
