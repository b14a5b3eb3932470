"""Files in any encoding, in a chat, on the command line and as the config."""

from unicodedata import normalize

import pytest

from bot.cli import main
from bot.config import ConfigUnreadable, load_config
from bot.files.code_pages import likely_code_pages
from bot.files.entry_list import read_file
from engine import trf
from engine.decoding import EncodingDoesNotFit, EncodingUnknown, as_utf8
from tests.engine.trf.test_reader import file

# chardet takes this for Windows-1250.
SPANISH = "René Roy;1900\nJosé Núñez;1850\nIñaki Muñoz;1700\n".encode("cp1252")


def report(name, encoding, *lines):
    return file(*lines).decode().replace("Sample, Ada", name.ljust(11)).encode(encoding)


async def test_a_wrong_guess_is_shown_and_can_be_overridden(club):
    guessed = await club.do("/import", file=("a.csv", SPANISH))
    assert "read it as Windows-1250. If “José Núńez” looks wrong" in guessed.text
    assert "encoding=windows-1252" in guessed.text

    shown = await club.do("/import encoding=windows-1252", file=("a.csv", SPANISH))
    assert "looks wrong" not in shown.text
    await club.press("Olga", "Add all (3)", shown)

    assert (await club.tournament()).names[2] == "José Núñez"


async def test_the_federation_settles_the_code_page(club):
    await club.open(0, "federation=esp")

    assert "2. José Núñez (1850)" in (await club.do("/import", file=("a.csv", SPANISH))).text


def test_so_does_the_clubs_language():
    found = read_file("a.txt", "Doğan".encode("cp1254"), None, likely_code_pages(None, "tr"))
    assert found.entries[0].name == "Doğan"


async def test_a_report_in_a_code_page_says_so(club):
    shown = await club.do("/import", file=("a.trf", report("Erdős, Pál", "cp1250", "032 HUN")))

    assert "read it as Windows-1250. If “Erdős, Pál” looks wrong" in shown.text


@pytest.mark.parametrize("name", ["cp1250", "Windows-1250", "win 1250", "1250", "latin2"])
def test_an_encoding_has_many_names(name):
    assert as_utf8(b"Erd\xf5s", name).decode("utf-8-sig") == "Erdős"


@pytest.mark.parametrize("name", ["klingon", "zlib", "punycode", "unicode_escape", "a\0", ""])
def test_what_is_no_encoding_is_refused(name):
    with pytest.raises(EncodingUnknown):
        as_utf8(b"Ada", name)


def test_an_encoding_that_does_not_fit_names_the_line():
    with pytest.raises(EncodingDoesNotFit) as refused:
        as_utf8(b"Ada\nErd\xf5s", "utf8")
    assert refused.value.line == 2


@pytest.mark.parametrize(
    ("host", "page", "name"),
    [
        ("HUN", "cp1250", "Győző"),
        ("UKR", "cp1251", "Юлія"),
        ("ESP", "cp1252", "Núñez"),
        ("GRE", "cp1253", "Νίκος"),
        ("TUR", "cp1254", "Doğan"),
        ("LTU", "cp1257", "Šarūnas"),
    ],
)
@pytest.mark.parametrize("end", [b"", b"\x1a", b"\0" * 128])
def test_a_report_is_read_in_its_federations_code_page(host, page, name, end):
    assert trf.read(report(name, page, f"032 {host}") + end).players[1].name == name


@pytest.mark.parametrize(
    "data",
    [
        report("Mintaő, Éva", "utf-8", "032 HUN") + "\n022 Győr".encode("cp1250"),
        report("Mintaő, Éva", "cp1250", "032 HUN") + "\n022 Győr".encode(),
        report("Mintaő, Éva", "utf-32", "022 Győr"),
        report("Mintaő, Éva", "utf-16-le", "022 Győr"),
        normalize("NFD", report("Mintaő, Éva", "utf-8").decode()).encode() + "\n022 Győr".encode(),
    ],
    ids=["mostly-utf-8", "mostly-cp1250", "utf-32", "utf-16-le", "accents-apart"],
)
def test_unusually_saved_reports(data):
    read = trf.read(data)

    assert (read.players[1].name, read.city) == ("Mintaő, Éva", "Győr")
    assert read.table == trf.read(file()).table


def test_the_command_line_takes_an_encoding(tmp_path, capsys):
    (tmp_path / "a.trf").write_bytes(report("Erdős", "cp1250"))
    (tmp_path / "a.csv").write_bytes(SPANISH)
    database = ["--db", str(tmp_path / "club.db")]

    assert main(["standings", str(tmp_path / "a.trf"), "--encoding", "cp1250"]) == 0
    assert main(["import", str(tmp_path / "a.csv"), "--encoding", "windows 1252", *database]) == 0

    shown = capsys.readouterr().out
    assert "Erdős" in shown
    assert "José Núñez" in shown


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_a_config_is_read_in_any_unicode(tmp_path, encoding):
    (tmp_path / "c.toml").write_bytes('[database]\r\npath = "Győr.db"\r\n'.encode(encoding))

    assert load_config(tmp_path / "c.toml", None, {}).database.path.name == "Győr.db"


def test_a_configs_code_page_is_not_guessed_as_that_could_open_another_database(tmp_path):
    (tmp_path / "c.toml").write_bytes('[database]\npath = "Győr.db"\n'.encode("cp1250"))

    with pytest.raises(ConfigUnreadable):
        load_config(tmp_path / "c.toml", None, {})
