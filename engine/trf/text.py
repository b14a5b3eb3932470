"""From a file's bytes to numbered lines, and from a line's columns to values."""

import codecs
import re
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from engine.decoding import detect_encoding
from engine.federations import code_page_of
from engine.trf.refusals import Part, TrfBadValue, TrfTooLarge
from engine.trf.report import MAX_ROUNDS

MAX_BYTES = 4_000_000
MAX_LINES = 100_000

# A terminal's colour codes take no column, and would hide the record that a line begins with.
_COLOUR_CODE = re.compile(rb"\x1b\[[0-9;]*m")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")


class Line(NamedTuple):
    number: int
    text: str

    @property
    def record(self) -> str:
        return self.text[:3].upper()

    @property
    def value(self) -> str:
        return self.text[3:].strip()

    def columns(self, first: int, last: int | None = None) -> str:
        """Counted from 1 and inclusive, as FIDE's layout does."""
        return self.text[first - 1 : last].strip()

    def bad(self, part: Part, text: str) -> TrfBadValue:
        return TrfBadValue(self.number, part, printable(text)[:20])

    def whole(self, text: str, part: Part) -> int:
        if not (text.isascii() and text.isdigit() and len(text) <= 4):
            raise self.bad(part, text)
        return int(text)

    def round(self, text: str) -> int:
        """A round, or a number of them; 0 if blank."""
        rounds = self.whole(text or "0", Part.ROUNDS)
        if rounds > MAX_ROUNDS:
            raise self.bad(Part.ROUNDS, text)
        return rounds

    def points(self, text: str) -> Fraction:
        if not re.fullmatch(r"[0-9]{1,2}([.,][0-9]{0,2})?|[.,][0-9]{1,2}", text):
            raise self.bad(Part.POINTS, text)
        return Fraction(text.replace(",", "."))


def printable(text: str) -> str:
    if not text.isprintable():
        text = "".join(letter if letter.isprintable() else " " for letter in text)
    return text.strip()


def lines_of(data: bytes) -> list[Line]:
    if len(data) > MAX_BYTES:
        raise TrfTooLarge
    encoding = encoding_of(data)
    if encoding.startswith(("utf-16", "utf-32")):
        data = data.decode(encoding, "replace").encode()
    data = data.replace(codecs.BOM_UTF8, b"").rstrip(b"\x1a\0")
    raw_lines = _COLOUR_CODE.sub(b"", data).replace(b"\r\r\n", b"\n").splitlines()
    if len(raw_lines) > MAX_LINES:
        raise TrfTooLarge
    page = _code_page(data)
    return [Line(number, _decoded(raw, page)) for number, raw in enumerate(raw_lines, 1)]


def encoding_of(data: bytes) -> str:
    """A kind of Unicode, or else the code page of the federation in record 032."""
    # Padding at the end would pass for UTF-16. The cut leaves the last character of UTF-32 whole.
    end = len(data.rstrip(b"\x1a\0"))
    return detect_encoding(data[: end + -end % 4], [_code_page(data)])


def _code_page(data: bytes) -> str:
    record = re.search(rb"(?<![^\r\n])032.(...)", data)
    return code_page_of(record[1].decode("latin-1") if record else "")


def _decoded(raw: bytes, code_page: str) -> str:
    # A report that two programs have written to can mix UTF-8 lines with others.
    try:
        text = raw.decode()
    except UnicodeDecodeError:
        text = raw.decode(code_page, "replace")
    return text.replace("\N{NO-BREAK SPACE}", " ").rstrip("\0 ").strip()


def date_of(text: str, *, short_year_first: bool = False) -> date | None:
    """Year first or day first, or with an English month; None for anything else."""
    numbers = re.findall("[0-9]+", text[:40])
    month = next((n for n, name in enumerate(_MONTHS, 1) if name in text.lower()), None)
    if month and len(numbers) >= 2:
        numbers.insert(1, str(month))
    if len(numbers) < 3:
        return None
    first, middle, last = map(int, numbers[:3])
    if len(numbers[0]) == 4:
        year, day = first, last
    elif len(numbers[2]) == 4:
        year, day = last, first
    elif short_year_first:
        year, day = 2000 + first, last
    else:
        return None
    try:
        return date(year, middle, day)
    except (ValueError, OverflowError):
        return None
