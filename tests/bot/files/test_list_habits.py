"""What organisers and entrants write in a list beside names and ratings."""

import pytest

from bot.files.entry_list import Chosen, read_text
from bot.files.entry_list import statements as said
from tests.bot.commands.sections.events import players as entered
from tests.bot.files.test_entry_list import players

ADA_BEN = [("Ada King", 1850), ("Ben Ott", None)]


def sections(text):
    return [(each.name, each.section) for each in read_text(text).with_waiting_list]


@pytest.mark.parametrize(
    "text",
    [
        "Blitz on Saturday, sign up!\n1. Ada King 1850 ✅\n2. Ben Ott ✅\n3.",
        "Ada King (1850) paid\nBen Ott (paid)",
        "Ada King ~1850\nBen Ott - new",
        "Ada King <ada@example.org> 1850\nBen Ott ben@example.org",
        "Ada King - 1850 - Pond\nBen Ott - ? - Pond",
        "1 Ada King ENG 1850\n2 Ben Ott WLS",
        "Name,Rating\nAda King,1850 (est)\nBen Ott,TBC\nNumber of players,2\nAverage rating,1850",
        "Name,Rating,Status\nAda King,1850,Paid\nCy Fox,900,Cancelled\nBen Ott,,Confirmed",
        "Ada King 1850\nCy Fox 900 withdrawn\nBen Ott",
    ],
)
def test_what_stands_beside_a_player_is_no_part_of_them(text):
    assert players(read_text(text, Chosen())) == ADA_BEN


def test_words_that_were_left_out_are_named():
    assert read_text("Ada 1850\nBen 1700 and Cy").notes == (said.EntryAsides(1, 2, "and Cy"),)
    assert players(read_text("Major (1850)\nTOM COL\nAda")) == [
        ("Major", 1850),
        ("TOM COL", None),
        ("Ada", None),
    ]


def test_a_short_name_is_not_taken_for_the_mark_of_an_estimate():
    assert players(read_text("B 1900, C 1500, Est 900")) == [("B", 1900), ("C", 1500), ("Est", 900)]


def test_a_status_can_put_somebody_on_the_waiting_list():
    found = read_text("Name,Notes\nAda,Waiting list\nBen,bye in round 1")
    assert [(each.name, each.waiting) for each in found.with_waiting_list] == [
        ("Ben", False),
        ("Ada", True),
    ]


def test_a_form_sent_twice_is_one_player_but_namesakes_are_two():
    found = read_text(
        "Name,Born,Rating\nAda,2015-03-04,900\nBen,2015,800\nAda,2015-03-04,950\nBen,2015,700"
    )
    assert players(found) == [("Ada", 950), ("Ben", 800), ("Ben", 700)]
    assert said.EntrySentTwice(("Ada",)) in found.notes


def test_years_of_two_digits():
    found = read_text("Name,DOB\nAda,14/03/17\nBen,02/07/15\nCy,5-Jun-66")
    assert [each.details.born for each in found.entries] == [
        "2017-03-14",
        "2015-07-02",
        "1966-06-05",
    ]
    assert said.EntryShortYears("DOB") in found.notes


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        ("OPEN\nAda\nMAJOR (U1800)\nBen\nCy", "OPEN", "MAJOR (U1800)"),
        ("Name,Rating\nUnder 10s,\nAda,800\nUnder 12s,\nBen,900\nCy,", "Under 10s", "Under 12s"),
        ("Name,Section\nAda,Open\nBen,Under 10\nCy,U10", "Open", "Under 10"),
        ("Name,Section\nAda,U8\nBen,Open (playing up)\nCy,Open", "U8", "Open"),
        ("Name,Section\nAda,Open (am)\nBen,Open (pm)\nCy,Open (pm)", "Open (am)", "Open (pm)"),
        ("Name,Ticket type\nAda,Open Section\nBen,U1200\nCy,U1200", "Open", "U1200"),
        ("Name,Section\nAda,Open - $30\nBen,U12 (£15)\nCy,U12", "Open", "U12"),
        ("Open,,,U1600\nName,Elo,,Name,Elo\nAda,1900,,Ben,1500\n,,,Cy,1400", "Open", "U1600"),
    ],
)
def test_ways_to_give_sections(text, first, second):
    assert sections(text) == [("Ada", first), ("Ben", second), ("Cy", second)]


@pytest.mark.parametrize(
    ("text", "section"),
    [
        ("Open\nAda\nU1600\nBen\nWaiting list\nCy", None),
        ("Open\nAda\nU1600\nBen\nWaiting list\nOpen\nCy", "Open"),
        ("Open\nAda\nWaiting list\nDi\nU1600\nBen\nWaiting list\nCy", "U1600"),
    ],
)
def test_a_waiting_list_at_the_end_is_not_taken_for_the_last_sections(text, section):
    last = read_text(text).waiting[-1]
    assert (last.name, last.section, last.waiting) == ("Cy", section, True)


async def add_list(club, text, label="Add all (3)", line="/import"):
    preview = await club.do(line, file=("list.csv", text.encode()))
    return await club.attempt("Olga", preview.buttons[label], pressed=True)


@pytest.mark.parametrize(
    "text", ["Name,Age\nAda,9\nBen,11\nCy,14", "Name,Age group\nAda,U10\nBen,U12\nCy,U16"]
)
async def test_an_age_chooses_the_section(club, text):
    await club.do("/new Juniors sections=Open, U12, U10")
    await add_list(club, text)
    assert await entered(club) == {"Open": ["Cy"], "U12": ["Ben"], "U10": ["Ada"]}


async def test_a_list_without_sections_goes_to_the_one_that_is_tapped_or_typed(club):
    await club.do("/new Day sections=Morning, Afternoon")
    await club.press("Olga", "Afternoon", await add_list(club, "Ada\nBen\nCy"))
    await add_list(club, "Di\nEd\nFay", line="/import section=Morning")
    assert await entered(club) == {
        "Morning": ["Di", "Ed", "Fay"],
        "Afternoon": ["Ada", "Ben", "Cy"],
    }


async def test_a_list_with_sections_can_be_one_tournament(club):
    await add_list(club, "Name,Category\nAda,A\nBen,B\nCy,B", "Add without sections")
    assert len((await club.state()).active) == 3
    assert (await club.tournament()).parent is None
