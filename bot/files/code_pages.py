"""Tells the reader when a file's code page was guessed, as a guess from few names can be wrong."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.federations import code_page_of
from engine.statements import Statement

# What Windows uses for Western, Central European, Turkish and Cyrillic text.
CODE_PAGES = ("cp1252", "cp1250", "cp1254", "cp1251")
_BY_LANGUAGE = {"hu": ("cp1250",), "tr": ("cp1254",)}


@dataclass(frozen=True)
class CodePageGuessed(Statement):
    code_page: str
    example: str
    # Another code page, to show how one is named.
    other: str


def likely_code_pages(federation: str | None, language: str) -> tuple[str, ...]:
    """A few names do not tell Spanish from Polish, but where the club is does."""
    return (code_page_of(federation),) if federation else _BY_LANGUAGE.get(language, CODE_PAGES)


def guess_notes(encoding: str, names: Iterable[str]) -> tuple[Statement, ...]:
    """Nothing for Unicode, or if every name reads the same in any code page."""
    accented = [name for name in names if not name.isascii()]
    if not encoding.startswith("cp") or not accented:
        return ()

    def readings(name: str) -> int:
        saved = name.encode(encoding, "replace")
        return len({saved.decode(page, "replace") for page in CODE_PAGES})

    # The name with the most readings is the likeliest to show a wrong guess.
    example = max(accented, key=readings)
    other = next(page for page in CODE_PAGES if page != encoding)
    return (CodePageGuessed(_windows_name(encoding), example, _windows_name(other).lower()),)


def _windows_name(code_page: str) -> str:
    return code_page.replace("cp", "Windows-")
