import io
import random
import re
import zipfile
from itertools import zip_longest

import pytest
from openpyxl import Workbook

from bot.files import incoming, limits
from bot.files.code_pages import CodePageGuessed
from bot.files.entry_list import read_file, read_text
from bot.files.entry_list import statements as said
from bot.text.wording import words_for
from engine.limits import MAX_NAME, MAX_PLAYERS, MAX_RATING, MIN_RATING
from engine.statements import Refusal

CLEAN = [("Ada Lovelace", 1850), ("Ben Sample", 950), ("Cleo Sample", None)]


def players(found):
    assert all(words_for("en").statement(note) for note in found.notes)
    return [(entry.name, entry.rating) for entry in found.entries]


def refusal(read, *arguments):
    with pytest.raises(Refusal) as caught:
        read(*arguments)
    assert words_for("en").statement(caught.value)
    return caught.value


def workbook(*sheets, titles=()):
    book = Workbook()
    book.remove(book.active)
    for rows, title in zip_longest(sheets, titles):
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "form",
    [
        "A 1850\nB 950\nC",
        "1. A (1850)\n2. B (950)\n3. C (unrated)",
        "1 A 1850\n2 B 950\n3 C 0",
        "1. A, 1850\n2. B, 950\n3. C",
        "1\tA 1850\n2\tB 950\n3\tC",
        "- A - 1850\n• B: 950\n* C",
        "1850 A\n950 B\nC",
        "A 1,850\nB 950\nC",
        "A 1850,\nB 950,\nC,",
        "A 1850, B 950; C",
        "A, 1850, B, 950, C",
        "Spring Open 2027\nA 1850\nB 950\nC",
        "Thursday night\n1) A [1850]\n2) B [950]\n3) C",
        "Thursday night\n\nA,1850\nB,950\nC,0",
        "Name Rating\nA 1850?\nB 950P12\nC",
        "```\nA 1850\nB 950\nC\n```",
        "```csv\nA,1850\nB,950\nC,\n```",
        "A,1850\rB,950\rC,",
        "1;A;1850\n2;B;950\n3;C;",
        "name,rating\r\r\nA,1850.0\r\r\nB,9.50E+02\r\r\nC,n/a",
        "sep=;\nElo;Club;Player name\n1.850;x;A\n950,0;y;B\n-;z;C\n;;",
        'Players,,\n,,\n#,Name,Rating (if any)\n1,"A" ,"1,850"\n\n2,B,950\n3,C\n4,,\nTotal,3,',
        "| Name | Rating |\n|:--|--:|\n| A | 1850 |\n| B | 950 |\n| C | |",
        "Name\tFIDE ID\tFIDE rating\nA\t123456\t1850\nB\t\t950\nC\t\t",
        "Sorszám;Név;Élő-pont\n1;A;1850\n2;B;950\n3;C;",
        "SIRA;ADI SOYADI;UKD\n1;A;1850\n2;B;950\n3;C;0",
        "Surname,Name,Rtg\nLovelace,Ada,1850\nSample,Ben,950\nSample,Cleo,",
        "Adı;Soyadı;Reyting\nAda;Lovelace;1850\nBen;Sample;950\nCleo;Sample;",
        "rank,name,rating,points,BH\n1,A,1850,2,3\n2,B,950,1,3\n2,C,,1,3",
    ],
)
def test_every_form_equals_the_clean_list(form):
    for name, _ in CLEAN:
        form = re.sub(rf"\b{name[0]}\b", name, form)
    assert players(read_text(form)) == CLEAN


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ada Lovelace 1850", [("Ada Lovelace", 1850)]),
        ("Lovelace, Ada 1850", [("Lovelace, Ada", 1850)]),
        ("Lovelace, Ada; Sample, Ben 900", [("Lovelace, Ada", None), ("Sample, Ben", 900)]),
        ("Lovelace, Ada 1850\nSample, Ben", [("Lovelace, Ada", 1850), ("Sample, Ben", None)]),
        ('"Lovelace, Ada", Ben', [("Lovelace, Ada", None), ("Ben", None)]),
        ("Ada, Ben", [("Ada", None), ("Ben", None)]),
        ("Ada 1,850\nBen 1,700", [("Ada", 1850), ("Ben", 1700)]),
        ("Player 7, P12, Player 12", [("Player 7", None), ("P12", None), ("Player 12", None)]),
        ("Player 99\nPlayer 100", [("Player 99", None), ("Player 100", None)]),
        ("Player 150 1850\nP1500 (900)", [("Player 150", 1850), ("P1500", 900)]),
        ("Ben\nAdi\nAverage Joe", [("Ben", None), ("Adi", None), ("Average Joe", None)]),
        ("Ada (Riverside) 1850", [("Ada (Riverside)", 1850)]),
        ("Ada\u202e \xa0 L\ufdd0 1850\nAda L 900", [("Ada L", 1850), ("Ada L", 900)]),
        ("Keresztnév;Vezetéknév;Élő\nPál;Példa;1850", [("Példa Pál", 1850)]),
    ],
)
def test_names(text, expected):
    assert players(read_text(text)) == expected


def test_what_was_judged_or_left_out_is_said():
    found = read_text("Spring\nName,Elo,Club,Paid\nAda,1850,x\nAda,900,y")
    assert set(found.notes) == {
        said.EntryRatingColumn("Elo"),
        said.EntryColumnsKept(("Club",)),
        said.EntryColumnsIgnored(("Paid",)),
        said.EntryRowsSkipped(1, 1, "Spring"),
        said.EntryNamesRepeated(("Ada",)),
    }
    assert said.EntryRatingColumnMissing() in read_text("Name,Age\nAda,18").notes
    assert read_text("Lovelace, Ada 1850").notes == (said.EntryCommaInName("Lovelace, Ada"),)


@pytest.mark.parametrize(
    ("text", "kind", "row"),
    [
        ("Ada 1850\n\nBen 18500", said.EntryRatingInvalid, 3),
        ("Ada (50)", said.EntryRatingInvalid, 1),
        ("Ada 1850\nBen 18S0", said.EntryLineUnclear, 2),
        ("Ada 1850 Ben 1700", said.EntryLineUnclear, 1),
        ("Ada 1850, Ben 1700\nCleo", said.EntryLineUnclear, 1),
        ("name,rating\nAda,18.5", said.EntryRatingInvalid, 2),
        ("name,rating\nAda,1850\nBen;1700", said.EntryLineUnclear, 3),
        ("name,rating\n,1850", said.EntryNameMissing, 2),
        ("rating,name\n1850,Lovelace, Ada", said.EntryRowTooWide, 2),
        ('name,rating\n"Ada,1850\nBen,900', said.EntryQuoteUnclosed, 2),
        ("name,rating,rating\nAda,1850,900", said.EntryColumnRepeated, 1),
        ("Ada,Riverside,1850\nBen,Hillside,900", said.EntryColumnsUnclear, 1),
        ("Ada,1990,1850\nBen,1985,900", said.EntryColumnsUnclear, 1),
        ("name,rating\nJosÃ©,1850", said.EntryNameDamaged, 2),
        ("Ada\n" + "x" * 65, said.EntryNameTooLong, 2),
        ("Ada\n" + "x" * 100_000, said.EntryRowTooLong, 2),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_refusal_names_the_row_and_the_cause(text, kind, row):
    refused = refusal(read_text, text)
    assert (type(refused), refused.row) == (kind, row)


@pytest.mark.parametrize("text", ["", " \n\n", "name,rating\n", ";"])
def test_no_players(text):
    assert refusal(read_text, text) == said.EntryListEmpty()


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_unicode_files(codec):
    found = read_file("a.csv", "név;élő\r\nGyőző Işık Пример;1850\r\n".encode(codec))
    assert (players(found), found.notes) == ([("Győző Işık Пример", 1850)], ())


@pytest.mark.parametrize(
    ("page", "name"),
    [
        (page, name)
        for page, names in {
            1250: "Erdős Pál,Szűcs Éva,Győző,Dvořák Jiří,Kovač,Łukasz Wałęsa,Petrović,Novotný",
            1252: "José Núñez,Hélène,Jörg Müller,Simões,Søren,François,O’Neil,Åsa,Niccolò",
            1254: "Işık,Yılmaz,Çağla Şahin,İpek,Doğan,Ayşe,Yazıcı,Barış,Aslı",
            1251: "Иван Пример,Ольга,Юлія Їжак",
        }.items()
        for name in names.split(",")
    ],
)
def test_a_name_in_a_code_page_is_read_rightly_or_shown_and_corrected(page, name):
    data = f"name;rating\n{name};1850".encode(f"cp{page}")

    guessed = read_file("a.csv", data)
    named = incoming.read("a.csv", data, 0, f"windows-{page}")

    assert [note.example for note in guessed.notes] == [guessed.entries[0].name]
    assert (players(named), named.notes) == ([(name, 1850)], ())
    if name not in ("Győző", "José Núñez", "Hélène", "Çağla Şahin", "Doğan", "Ayşe"):
        assert players(guessed) == [(name, 1850)]


def test_a_guessed_code_page_is_said():
    found = read_file("a.txt", "Pál\nGyőző".encode("cp1250"))
    assert found.notes == (CodePageGuessed("Windows-1250", "Győző", "windows-1252"),)


def test_mixed_encodings_are_refused():
    data = "José\n".encode() + "René".encode("cp1252")
    assert refusal(read_file, "a.txt", data) == said.EntryEncodingUnknown(2)


@pytest.mark.parametrize(
    "data", [b"%PDF-1.7\n", b"\xd0\xcf\x11\xe0\x00\x01", b"PK\x03\x04x", b"<html>", b'{"a": 1}']
)
def test_other_kinds_of_file(data):
    assert refusal(read_file, "list", data) == said.EntryFileUnreadable("list")


def test_workbooks():
    titled = [["Spring"], [], [None, "Rating", "Name"], *([None, r, n] for n, r in CLEAN)]
    assert players(read_file("a.xlsx", workbook(CLEAN))) == CLEAN
    assert players(read_file("a.xlsx", workbook([["1. Ada (1850)"]]))) == [("Ada", 1850)]
    found = read_file("a.xlsx", workbook([["Read me first"]], titled))
    assert players(found) == CLEAN
    assert found.notes[0] == said.EntrySheetChosen("Sheet1")


def test_a_formula_with_no_result_is_not_read_as_unrated():
    data = workbook([["Name", "Rating"], ["Ada", "=1800+50"]])
    assert refusal(read_file, "a.xlsx", data) == said.EntryFormulaUnsaved(2)


def test_limits():
    assert len(read_text("Ada 1850\n" * MAX_PLAYERS).entries) == MAX_PLAYERS
    for count in (MAX_PLAYERS + 1, 100_000):
        assert refusal(read_text, "Ada 1850\n" * count) == said.EntryListTooLong(MAX_PLAYERS)
    assert refusal(read_file, "a", b"a" * (limits.FILE_BYTES + 1)) == limits.FileOverLimit(5)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(limits.UNPACKED_BYTES + 1))
    assert refusal(read_file, "a.xlsx", file.getvalue()) == limits.UnpackedFileOverLimit(20)


@pytest.mark.parametrize("corner", ["XFD1048576", "CZ500000", "J900000"])
def test_a_stray_cell_far_down_a_workbook_does_not_take_the_memory(corner):
    book, file = Workbook(), io.BytesIO()
    book.active["A1"] = book.active[corner] = "Ada"
    book.save(file)
    assert refusal(read_file, "a.xlsx", file.getvalue()) == said.EntryWorkbookTooFull()


def test_a_file_of_nothing_but_line_breaks():
    assert refusal(read_file, "a", b"\n" * 1_000_000) == said.EntryListEmpty()


@pytest.mark.usefixtures("memory_cap")
def test_damaged_files_are_read_within_the_limits_or_refused():
    chance = random.Random(7)
    texts = [
        'name,rating\n"L, Ada",1850\nGyőző,0',
        "1. Ada (1850)\n2. Ben",
        "Ada 900, B; C",
        "A;900\nB;",
        "Name = A\nRating = 900\n\nName = B",
        "Name   Elo  DOB\nAda    900  2/4/2012",
    ]
    seeds = [text.encode(codec) for text in texts for codec in ("utf-8", "cp1250", "utf-16")]
    seeds.append(workbook(CLEAN))
    pieces = [
        b"",
        b"name",
        b"1850",
        b"total",
        *(bytes([b]) for b in b'",;|\t\r\n ().-#0\0\xf5\xff'),
    ]
    read = 0
    for _ in range(1500):
        data = bytearray(chance.choice(seeds))
        for _ in range(chance.randint(1, 6)):
            at = chance.randint(0, len(data))
            data[at : at + chance.choice((0, 1, 1, 8))] = chance.choice(pieces)
        try:
            found = players(read_file("a", bytes(data)))
        except Refusal as refused:
            assert words_for("en").statement(refused)
            continue
        read += 1
        for name, rating in found:
            assert 0 < len(name) <= MAX_NAME
            assert rating is None or MIN_RATING <= rating <= MAX_RATING
    assert 150 < read < 1350
