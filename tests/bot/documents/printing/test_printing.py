import io
import pickle
import struct
from dataclasses import replace

import pytest
import typst
from pypdf import PdfReader

from bot.documents.printing import (
    Bracket,
    Column,
    LettersNotPrinted,
    Match,
    Section,
    Sheet,
    Stage,
    pdf,
    pictures,
    typesetter,
)
from bot.text import markup
from bot.text.wording import words_for
from tests.bot.documents.printing.samples import (
    KINDS,
    bracket,
    crosstable,
    pairings,
    slips,
    standings,
)


@pytest.fixture(autouse=True)
def no_system_fonts(monkeypatch):
    fonts = typst.Fonts(include_system_fonts=False)
    monkeypatch.setattr(typesetter, "_fonts", lambda: fonts)
    monkeypatch.setattr(typesetter, "_has_glyph", {})


def numbered(count):
    return [f"Sample{number:03}" for number in range(count)]


def pages(document, paper="a4"):
    (file,) = pdf(document, paper, "en").files
    return PdfReader(io.BytesIO(file)).pages


def texts(document):
    return [page.extract_text() for page in pages(document)]


def sizes(document):
    return [struct.unpack_from(">II", file, 16) for file in pictures(document, "en").files]


@pytest.mark.parametrize("kind", KINDS)
def test_every_player_is_printed(kind):
    names = numbered(46)
    printed = "".join(texts(pickle.loads(pickle.dumps(kind(names)))))
    assert [name for name in names if name not in printed] == []


@pytest.mark.parametrize("kind", KINDS)
def test_names_print_as_typed_with_no_font_installed(kind):
    names = ['#panic("x")', "*b* $x$ \\ ]", "Győző Szűcs", "Işıl Çağ", "Ольга Їжак", "@a <b> //"]
    document = kind(names)
    printed = "".join(texts(document))
    assert [name for name in names if name not in printed] == []
    assert pdf(document, "a4", "en").missing == ""


@pytest.mark.parametrize("kind", KINDS)
def test_missing_letters_are_reported(kind):
    document = kind(["李 Győző", "Ada 龍李"])
    assert pdf(document, "a4", "en").missing == pictures(document, "en").missing == "李龍"
    assert "李龍" in words_for("en").statement(LettersNotPrinted("李龍"))


def test_markup_is_printed_as_plain_text():
    sheet = Sheet("Title", "", (), (f"Type {markup.code('/pair')} now",))
    assert "Type /pair now" in texts(sheet)[0]
    assert pdf(sheet, "a4", "en").missing == ""


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_paper_turns_only_for_a_wide_table(paper, size):
    for rounds, expected in ((5, size), (20, size[::-1])):
        (page,) = pages(crosstable(numbered(10), rounds), paper)
        assert (round(page.mediabox.width), round(page.mediabox.height)) == expected


def test_every_page_has_the_header_and_its_number():
    printed = texts(standings(numbered(100)))
    assert len(printed) == 3
    for number, text in enumerate(printed, 1):
        assert "Rating" in text
        assert f"Page {number} of 3" in text
    assert "leaving out the lowest" in printed[-1]


def test_a_table_too_wide_for_any_page_repeats_the_names():
    printed = " ".join(texts(crosstable(numbered(4), 99))).split()
    assert [printed.count(f"R{number}") for number in range(1, 100)] == [1] * 99
    assert printed.count("Sample003") == printed.count("Name") > 1


def test_a_long_list_by_name_has_its_own_page():
    by_board, by_name = texts(pairings(numbered(24)))
    assert "By name" in by_name
    assert "By name" not in by_board


def test_a_long_name_is_printed_whole_on_a_sheet():
    assert texts(standings(["W" * 64, "Ada"]))[0].count("W") == 64


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_ten_slips_a_page(paper):
    printed = pages(slips(numbered(42)), paper)
    assert [page.extract_text().count("Round 3") for page in printed] == [10, 10, 1]


def test_a_big_bracket_is_cut_into_halves_and_the_last_stages():
    top, bottom, last = texts(replace(bracket(numbered(32)), title="Long title " * 20))
    assert ("Sample000" in top, "Sample001" in top, "Sample001" in bottom) == (True, False, True)
    assert "Final" in last
    assert "Third place" in last


def test_a_large_field_makes_several_pictures():
    assert [width for width, _ in sizes(standings(numbered(60)))] == [1080] * 3


@pytest.mark.parametrize(
    "document",
    [
        *(kind(["W" * 64] * 26) for kind in KINDS),
        Sheet("", "", (Section("", (Column("Notes", wraps=True),), (("word " * 200,),) * 20),)),
        Sheet("Nobody yet", "", (Section("", (Column("Name"),), ()),)),
        Bracket("Undecided", "", (Stage("Final", (Match(),)),)),
        slips([]),
    ],
)
def test_pictures_are_within_the_photo_limits(document):
    found = sizes(document)
    assert found
    for size in found:
        assert sum(size) <= 10_000
        assert max(size) <= 20 * min(size)


def test_a_misshapen_document_is_an_error():
    with pytest.raises(ValueError, match="every row"):
        Section("", (Column("Name"),), (("Ada", "1850"),))
    with pytest.raises(ValueError, match="half the matches"):
        Bracket("", "", (Stage("", (Match(),) * 3), Stage("", (Match(),))))
