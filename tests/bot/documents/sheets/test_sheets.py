import io
import pickle
from dataclasses import replace

import pytest
from pypdf import PdfReader

from benchmarks.samples import CLUB, sample_tournament
from bot.documents.printing import Column, LettersNotPrinted, Section, Sheet, typesetter
from bot.documents.printing.sheets import picture_count
from bot.documents.sheets import KINDS, Band, boards, bracket, crosstable, render
from bot.documents.sheets.excerpt import PicturesStartAtRound, PicturesStopAtRow, excerpt
from bot.documents.sheets.standings import NobodyToPrint
from bot.documents.sheets.subject import Subject
from bot.documents.sheets.timetable import NoDatesToPrint
from bot.text.wording import words_for
from engine.decisions.rounds import NotStarted
from engine.tournament.settings import FormatName, Partners, Settings
from tests.club import NAMES

EVERY_FORMAT = [
    *(Settings(name) for name in FormatName if name is not FormatName.BUGHOUSE),
    Settings(games=2),
    Settings(FormatName.KNOCKOUT, games=2, third_place=True),
    Settings(FormatName.BUGHOUSE),
    Settings(FormatName.BUGHOUSE, partners=Partners.ROTATING),
]


def printed(tournament, kind, club=CLUB, **options):
    [file] = render(tournament, club, kind, picture=False, **options).files
    return " ".join(page.extract_text() for page in PdfReader(io.BytesIO(file.content)).pages)


def subject(tournament):
    return Subject(tournament, CLUB, False, None, None)


async def crosstable_rows(club):
    [section] = crosstable.crosstable(subject(await club.tournament())).sections
    return {row[1]: [getattr(cell, "text", cell) for cell in row[4:]] for row in section.rows}


@pytest.mark.parametrize("settings", EVERY_FORMAT)
def test_every_format_prints_every_player(settings):
    tournament = pickle.loads(pickle.dumps(sample_tournament(NAMES[:8], settings, 2)))
    kinds = ["pairings", "slips", "standings", "crosstable"]
    for kind in kinds + ["bracket"] * (settings.format is FormatName.KNOCKOUT):
        text = printed(tournament, kind, round=1)
        ranks_teams = tournament.rules.by_teams and kind in ("standings", "crosstable")
        names = ["Sample Team 1", "Sample Team 2"] if ranks_teams else NAMES[:8]
        assert [name for name in names if name not in text] == [], kind


@pytest.mark.parametrize("kind", KINDS)
async def test_an_empty_tournament_is_refused_in_words(club, kind):
    await club.open(0)
    expected = {"standings": NobodyToPrint, "timetable": NoDatesToPrint}.get(kind, NotStarted)
    with pytest.raises(expected) as refused:
        printed(await club.tournament(), kind)
    assert words_for("en").statement(pickle.loads(pickle.dumps(refused.value)))


def test_kinds_that_do_not_apply():
    swiss = sample_tournament(NAMES[:4], Settings(), 1)
    with pytest.raises(bracket.NoBracket):
        printed(swiss, "bracket")
    with pytest.raises(boards.SlipsNeedPaper):
        render(swiss, CLUB, "slips", picture=True)


async def test_a_swiss_crosstable_names_opponents_by_their_line(club):
    seats = await club.start(5)
    await club.do("/result 0-1 1")
    rows = await crosstable_rows(club)
    line = {name: number for number, name in enumerate(rows, 1)}
    (loser, winner), (waiting, other) = seats[1], seats[2]
    assert rows[winner] == [f"{line[loser]}b1"]
    assert rows[loser] == [f"{line[winner]}w0"]
    assert rows[waiting] == [f"{line[other]}w…"]
    assert rows["Ece"] == ["bye 1"]


async def test_a_round_robin_crosstable_is_a_grid(club):
    await club.start(2, "format=double-round-robin")
    await club.play_round("1-0")
    await club.do("/pair")
    await club.play_round("-+")
    first, second = (await crosstable_rows(club)).values()
    assert (first, second) == (["", "1\xa0+"], ["0\xa0−", ""])


def test_standings_explain_their_tiebreaks_and_take_a_band():
    tournament = sample_tournament(NAMES[:8], Settings(), 2)
    text = printed(tournament, "standings", band=Band(under=1600))
    assert [name for name in NAMES[:8] if name in text] == NAMES[5:8]
    assert "Under 1600" in text
    assert "BH (Buchholz): " in text


def test_the_timetable_is_in_the_clubs_time():
    tournament = sample_tournament(NAMES[:8], Settings(rounds=3), 0)
    text = printed(tournament, "timetable", replace(CLUB, timezone="Europe/Budapest"))
    assert "Tue 25 Mar 2031, 20:00" in text


def test_missing_letters_become_a_note(monkeypatch):
    monkeypatch.setattr(typesetter, "_has_glyph", {"李": False})
    tournament = sample_tournament(["李", "Győző"], Settings(), 1)
    assert render(tournament, CLUB, "standings", picture=True).notes == (LettersNotPrinted("李"),)


@pytest.mark.parametrize(("columns", "shown"), [(3, 260), (24, 130)])
def test_a_huge_table_keeps_its_top_rows(columns, shown):
    section = Section("", (Column("R"),) * columns, (("12w1",) * columns,) * 500)
    sheet, notes = excerpt(Sheet("", "", (section,)))
    assert (picture_count(sheet), notes) == (10, (PicturesStopAtRow(shown, 500),))


def test_a_huge_bracket_keeps_its_last_rounds():
    cup = sample_tournament([f"S{n}" for n in range(130)], Settings(FormatName.KNOCKOUT), 1)
    tree, notes = excerpt(bracket.bracket(subject(cup)))
    assert (len(tree.stages[0].matches), notes) == (64, (PicturesStartAtRound(2),))
