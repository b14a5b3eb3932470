"""Invented lists, laid out as pairing programs, results sites, forms and schools lay them out."""

import io
import zipfile
from datetime import date
from pathlib import Path

import pytest

from bot.files.entry_list import Chosen, read_file, read_kept, read_text
from bot.files.entry_list import statements as said
from bot.model.members import Details
from tests.bot.files.test_entry_list import players, refusal, workbook

LISTS = Path(__file__).with_name("lists")
MIA_TOM = [("Mia Arden", 1850), ("Tom Brill", None)]
ARDEN_BRILL = [("Arden Mia", 1850), ("Brill Tom", None)]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("footer-rows.xlsx", [("Arden Mia", 2020), ("Brill Tom", 1971), ("Corry Ula", None)]),
        ("foreign-header.csv", [("Arden, Mia", 1755), ("Brill, Tom", None)]),
        ("rating-column.txt", [("Arden Mia", 2105), ("Brill Tom", 1880)]),
        ("key-value-roster.txt", [("ARDEN, MIA", 1230), ("BRILL, TOM", 980)]),
        ("signup-form.csv", [("Mia Arden", 1240), ("Tom Brill", None)]),
        ("old-excel.xls", [("Mia Arden", 1850), ("Tom Brill", 1610)]),
        ("section-rows.csv", [("Ada", 1850), ("Cleo", 900)]),
        ("school-grade.csv", [("Ada Lovelace", 1850), ("Ben Ali", 1700)]),
        ("fractional-rating.csv", [("Ada", 1850), ("Ben", 1700)]),
        ("name-and-first-name.csv", [("Ada Lovelace", 1850), ("Ben Ali", 1700)]),
        ("name-like-a-heading.csv", [("Ada", 1850), ("Ben", 1700), ("Neve", None), ("Cleo", 1500)]),
        ("empty-slots.txt", [("Ada", 1850), ("Ben Ali", 1700)]),
    ],
)
def test_sample_files(name, expected):
    assert players(read_file(name, (LISTS / name).read_bytes())) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Vorname;Name;DWZ;Verein\nMia;Arden;1850-45;Teich\nTom;Brill;;Teich",
        "Nom;Prénom;Elo;Cat.\nArden;Mia;1850 F;SenF\nBrill;Tom;;SenM",
        "Nombre,Apellidos,ELO FIDE\nMia,Arden,1850\nTom,Brill,0",
        "Nafn,Stig\nMia Arden,1850\nTom Brill,",
        "Mót\nRöð,Keppandi,Stig,Félag\n1,Mia Arden,1850,Tjörn\n2,Tom Brill,0,Tjörn",
        "Name,Rating,Club\nMia Arden,1850,Pond\n\nTom Brill,,",
        "Mia Arden - 1850\nTom Brill - ?",
        "Name,Strength\nMia Arden,1850\nTom Brill,",
        "Name,Rating,Year\nMia Arden,1850,2012\nTom Brill,,2013",
        "Name,Rapid rating,Rating\nMia Arden,1500,1850\nTom Brill,1400,",
        "Name,FIDE,USCF\nMia Arden,900001,1850\nTom Brill,900002,unr.",
        "Name,Ranking,Elo\nMia Arden,1,1850\nTom Brill,2,",
        "Mia Arden,Pond,1850\nTom Brill,Pond,",
        "1,WFM,Mia Arden,900001,ENG,1850\n2,,Tom Brill,900002,ENG,0",
        "Student ID,Student Last Name,Student First Name,Grade,Teacher,Rating\n"
        "5001,Arden,Mia,K,Ms Rook,1850\n5002,Brill,Tom,4,Mr Pawn,",
        "Timestamp,Parent name,Child's first name,Child's last name,Chess rating (if known)\n"
        "1/2/2031 9:00,Al Arden,Mia,Arden,about 1850\n1/2/2031 9:10,Bo Brill,Tom,Brill,no idea",
        "Időbélyeg,Mi a teljes neved?,Mennyi az Élő-pontod?\n"
        "2031.01.02. 9:00,Mia Arden,1850\n2031.01.02. 9:10,Tom Brill,nincs",
        "Name,Rating\nMia Arden,1850\nTom Brill,\nBYE,0\n,\nSee https://example.org\nThe club",
        "Name,Rating\nMia Arden,1850\nTom Brill,\nPlease bring a set and a clock if you can",
        "No  Name         Rating  Club\n--  -----------  ------  ----\n"
        " 1  Mia Arden      1850  Pond\n 2  Tom Brill            Lake",
        "Event: Pond\n\nName: Mia Arden\nRating: 1850\nName: Tom Brill\nClub: Pond",
        "Who is in?\n1. Mia Arden 1850\n2. \u2060Tom Brill\n3.\n4. ___\n5) TBA",
        "Mia Arden 1850\nTom Brill\n\nWaiting list:\nUla Corry 1500",
        "WFM Mia Arden 1850\nTom Brill",
        "Mia Arden 1849.6\nTom Brill",
    ],
)
def test_other_layouts(text):
    assert players(read_text(text)) == MIA_TOM


@pytest.mark.parametrize(
    "text",
    [
        "Nr;Name;Titel;Identnr;EloNat;EloInt;Geburt;Fed;Sex;Typ;Gr;KlubNr;Klub;FideIdent;Quelle;Pkt;"
        "Rang;Nachname;Vorname\n1;Arden Mia;WFM;77;0;1850;02.04.1990;ENG;W;;;0;Pond;900001;;0;1;"
        "Arden;Mia\n2;Brill Tom;;0;0;0;;ENG;;;;0;;0;;0;2;Brill;Tom",
        "NAME;COUNTRY;BIRTHDAY;G;TITLE;IDFIDE;ELOFIDE;KFIDE;IDNAT;ELONAT;KNAT;CLUB\n"
        "Arden Mia;ENG;1990-04-02;f;WFM;900001;1850;20;0;0;0;Pond\nBrill Tom;ENG;0;m;;0;0;0;0;0;0;",
        "From a results server,,,,,,,,\nStarting rank,,,,,,,,\n"
        "No.,,Name,FideID,FED,RtgI,sex,Birth date,Club/City\n"
        "1,WFM,Arden Mia,900001,ENG,1850,w,2 April 1990,Pond\n2,,Brill Tom,,ENG,0,,,\n,,,,,,,,\n"
        "Annotation:,,,,,,,,\nTie Break1: Buchholz,,,,,,,,",
    ],
)
def test_a_pairing_programs_list_keeps_every_detail(text):
    found = read_text(text)

    assert players(found) == ARDEN_BRILL
    details = found.entries[0].details
    whole = Details("Mia", "Arden", "1990-04-02", "f", "WFM", "ENG", "900001", club="Pond")
    assert whole.updated(details) == whole
    assert details.given().keys() >= whole.given().keys() - {"given_name", "family_name"}


@pytest.mark.parametrize(
    "rest", ["Homeroom\nAl Group,1101", "Locker\nAl Group,204", "X\nAl Group,2012"]
)
def test_rooms_and_years_are_not_ratings(rest):
    assert players(read_text(f"Name,{rest}\nJo Group,")) == [("Al Group", None), ("Jo Group", None)]


def test_a_us_roster():
    found = read_text('Name,ID#,Rating,Team,Section\n"ARDEN, MIA",12345678,1230P9,PND,K-5')
    [entry] = found.entries
    assert (entry.rating, entry.team, entry.section) == (1230, "PND", "K-5")
    assert entry.member_details == Details("MIA", "ARDEN", us_id="12345678", club="PND")


def test_a_national_rating_stands_in_for_a_missing_one():
    found = read_text("Name;EloNat;EloInt\nMia;1700;1850\nTom;1400;0")
    assert players(found) == [("Mia", 1850), ("Tom", 1400)]
    assert said.EntrySpareRatings(1, "EloNat") in found.notes


@pytest.mark.parametrize(
    ("dates", "expected"),
    [
        (("02/04/2012", "25/12/2011"), ("2012-04-02", "2011-12-25")),
        (("02/04/2012", "12/25/2011"), ("2012-02-04", "2011-12-25")),
        (("02/04/2012", "2011"), ("2012", "2011")),
        (("20120402", "2011/00/00"), ("2012-04-02", "2011")),
        (("41001", "2011"), ("2012-04-02", "2011")),
        (("2012. 04. 02.", "soon"), ("2012-04-02", None)),
    ],
)
def test_a_column_of_birth_dates_is_read_one_way(dates, expected):
    found = read_text("Name,Date of birth\nMia,{}\nTom,{}".format(*dates))
    assert tuple(entry.details.born for entry in found.entries) == expected
    assert (said.EntryBirthYearsOnly("Date of birth") in found.notes) == (expected[0] == "2012")
    assert (said.EntryCellsUnread("Date of birth", 1, 3) in found.notes) == (None in expected)


@pytest.mark.parametrize(
    "text",
    [
        "Name,Rating,Section\nMia,1850,Open\nTom,900,U1200",
        "Open Section\nName,Rating\nMia,1850\n\nU1200 Section\nName,Rating\nTom,900",
        "Open:\n1. Mia 1850\nU1200 (1 player)\n1. Tom 900",
        "== Open ==\nMia,1850\n== U1200 ==\nTom,900",
    ],
)
def test_sections(text):
    found = [(e.name, e.rating, e.section) for e in read_text(text).entries]
    assert found == [("Mia", 1850, "Open"), ("Tom", 900, "U1200")]


def test_a_sheet_for_each_section():
    born = date(2012, 4, 2)
    sheets = [[["Name", "DOB"], [name, born]] for name in ("Mia", "Tom")]
    found = read_file("a.xlsx", workbook(*sheets, titles=("Open", "U1200"))).entries
    assert [(e.name, e.section) for e in found] == [("Mia", "Open"), ("Tom", "U1200")]
    assert found[0].details.born == "2012-04-02"


def test_those_on_a_waiting_list_are_named_and_not_entered():
    found = read_text("Name,Rating\nMia,1850\nWaiting list:,\nTom,900")
    assert [entry.name for entry in found.waiting] == ["Tom"]
    assert said.EntryWaitingList(1, ("Tom",)) in found.notes
    gone = read_text("Name,Rating\nMia,1850\nWithdrawn:,\nTom,900")
    assert said.EntryWaiting("Withdrawn", 1, ("Tom",)) in gone.notes
    assert [entry.name for entry in gone.with_waiting_list] == ["Mia"]


@pytest.mark.parametrize(
    "text", ["900001\n900002", "FIDE ID\n900001", "12345678, 12345679", "FIDE ID,Elo\n900001,1850"]
)
def test_ids_without_names(text):
    assert refusal(read_text, text) == said.EntryOnlyIds()


def test_columns_in_doubt_are_offered_without_years_of_birth():
    choices = read_text("Mia,Arden,2012,1850,f\nTom,Brill,2011,900,m", Chosen()).choices

    assert choices.doubt == "name"
    assert [option.value for option in choices.names] == ["1", "2", "1+2"]
    assert [option.examples for option in choices.ratings] == [(), ("1850", "900")]
    assert read_kept(choices.table, Chosen("a+b")).choices.doubt == "rating"
    found = read_kept(choices.table, Chosen("1+2", "4"))
    assert players(found) == [("Mia Arden", 1850), ("Tom Brill", 900)]
    assert refusal(read_kept, choices.table, Chosen("9")) == said.EntryColumnUnknown("9", 5)


def test_an_open_document_spreadsheet():
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = (("Name", "Rating"), ("Mia Arden", "1850"), ("Tom Brill", "0"))
    body = "".join(
        f"<table:table-row>{''.join(map(cell.format, r))}</table:table-row>" for r in rows
    )
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", f'<table:table table:name="List">{body}</table:table>')
    assert players(read_file("a.ods", file.getvalue())) == MIA_TOM
