"""`/new from=` and the podium's button."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from bot.model.settings import texts_of
from bot.work.next_edition import next_title
from engine.decisions.rhythm import next_edition_dates
from engine.tournament.schedule import Dates
from engine.tournament.settings import Settings
from engine.tournament.state import TournamentState
from tests.club import ORGANISER

TITLES = {
    "Blitz": "Blitz 2",
    "Week 09": "Week 10",
    "2031 Cup": "2032 Cup",
    "L 2030/31": "L 2031/32",
}


@pytest.mark.parametrize("title", TITLES)
def test_the_next_title(title):
    assert next_title(title) == TITLES[title]


@pytest.mark.parametrize("every", [timedelta(weeks=1), timedelta(minutes=30)])
def test_the_weekday_and_the_local_hour_stay_across_a_clock_change(every):
    dates = Dates("Europe/London", {1: datetime(2031, 3, 11, 19, tzinfo=UTC)}, every)
    earlier = TournamentState(Settings(rounds=3), dates=dates)
    following = next_edition_dates(earlier, datetime(2031, 4, 2, tzinfo=UTC))
    assert following == replace(dates, anchors={1: datetime(2031, 4, 8, 18, tzinfo=UTC)})


async def test_the_next_edition_has_the_rules_the_rhythm_and_those_who_stayed(club):
    await club.open(4, "rounds=1 time=5+3 points=3-1-0 city=Leeds")
    await club.do("/add Paper Pat")
    await club.do('/schedule start="2031-03-11 19:00" every=week autopilot=yes')
    await club.do("/player Ada apart=Ben")
    await club.say("Dev", "/withdraw")
    await club.do("/pair")
    await club.play_round()
    await club.do("/finish")
    earlier, seen = await club.tournament(), len(club.posts().messages)

    await club.press("Ada", "Open the next one", ok=False)
    await club.press(ORGANISER, "Open the next one")
    assert "Test Open 2" in (await club.press(ORGANISER, "Open the next one", ok=False)).text

    await club.restart()
    new = await club.tournament()
    assert [*new.names.values()] == ["Ada", "Ben", "Cleo", "Paper Pat"]
    assert [new.member_of(n) for n in new.names] == [earlier.member_of(n) for n in new.names]
    for part in "settings", "autopilot", "kept_apart":
        assert getattr(new.state, part) == getattr(earlier.state, part)
    assert texts_of(new) == {"city": "Leeds"}
    assert new.state.dates.of(1) == datetime(2031, 3, 18, 19, tzinfo=UTC)
    assert sorted(club.posts(since=seen).pings) == ["Ada", "Ben", "Cleo"]
    await club.press("Ben", "Not this time")
    assert len((await club.state()).active) == 3

    await club.do("/new Summer from=Test Open 2 rounds=2 city=York")
    third = await club.tournament()
    assert (third.state.settings.rounds, third.state.settings.time) == (2, new.state.settings.time)
    assert (texts_of(third), len(third.names)) == ({"city": "York"}, 3)
    [file] = (await club.do("/export json t=Summer")).files
    assert "Already members" in (await club.do("/import", file=(file.name, file.content))).text


@pytest.mark.parametrize(("asked", "kept"), [("", None), ("rounds=3", 3)])
async def test_dates_and_a_count_that_the_field_gave_stay_behind(club, asked, kept):
    await club.start(2, f"round-robin {asked} start_date=2031-03-10 federation=ENG")
    await club.do("/new Next from=Test Open")
    new = await club.tournament()
    assert (new.state.settings.rounds, texts_of(new)) == (kept, {"federation": "ENG"})
    assert "end_date=YYYY-MM-DD" in (await club.refused(ORGANISER, "/set end_date 1/3 t=Next")).text
