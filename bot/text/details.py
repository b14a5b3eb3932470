"""Reads a member's personal details as people type them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from bot.text.dates import month_names
from bot.text.folding import fold
from bot.text.names import TITLES
from bot.text.vocabulary import meanings
from engine.limits import MAX_NAME
from engine.statements import Refusal

# Older rating lists and TRF files leave out the M.
_SHORT_TITLES = {"G": "GM", "M": "IM", "I": "IM", "F": "FM", "C": "CM"}
_YEARS = range(1900, 2100)
_FIDE_PROFILE = re.compile(
    r"(?i)(?:https?://)?(?:www\.)?"
    r"(?:ratings\.fide\.com/(?:profile/|card\.phtml\?event=)|lichess\.org/fide/)"
    r"([0-9]+)(?:[/?#]\S*)?"
)


@dataclass
class BadDetail(Refusal):
    """It leaves out what was typed, which may be a date of birth in a group."""

    option: str


def read_detail(key: str, text: str) -> str:
    """Returns the stored form of a field of `Details`, or raises `BadDetail`."""
    tidy = " ".join(text.split())
    value = _READERS.get(key, str)(tidy) if len(tidy) <= MAX_NAME else None
    if not value:
        raise BadDetail(key)
    return value


def _born(text: str) -> str | None:
    """Takes a year, or a date that can be read in one way only. With dots, the day leads."""
    parts = re.findall(r"[0-9]+|[a-z]+", re.sub(r"(?<=[0-9])(st|nd|rd|th)\b", "", fold(text)))
    years = [part for part in parts if part.isdecimal() and int(part) in _YEARS]
    if len(years) != 1:
        return None
    [year] = years
    rest = [part for part in parts if part not in (year, "of")]
    if not "".join(rest).strip("0"):
        return str(int(year))
    named = [month_names()[part] for part in rest if part in month_names()]
    numbers = [int(part) for part in rest if part.isdecimal() and len(part) < 3]
    if len(rest) != 2 or len(named + numbers) != 2 or not numbers:
        return None
    if named or parts[0] == year:
        month, day = named + numbers
    elif "." in text:
        day, month = numbers
    elif max(numbers) > 12 or numbers[0] == numbers[1]:
        month, day = sorted(numbers)
    else:
        return None
    try:
        return date(int(year), month, day).isoformat()
    except ValueError:
        return None


def _sex(text: str) -> str | None:
    return meanings("male", "female").get(fold(text), "")[:1]


def _title(text: str) -> str | None:
    code = text.upper().replace(".", "")
    women = "W" if code.startswith("W") else ""
    short = _SHORT_TITLES.get(code.removeprefix(women))
    title = women + short if short else code
    return title if title in TITLES else None


def _federation(text: str) -> str | None:
    return text.upper() if re.fullmatch("[A-Za-z]{3}", text) else None


def _id(digits: range) -> Callable[[str], str | None]:
    def read(text: str) -> str | None:
        number = text.replace(" ", "").lstrip("0")
        return number if re.fullmatch("[0-9]+", number) and len(number) in digits else None

    return read


def _fide_id(text: str) -> str | None:
    profile = _FIDE_PROFILE.fullmatch(text.strip("<>"))
    return _id(range(1, 12))(profile[1] if profile else text)


_READERS: dict[str, Callable[[str], str | None]] = {
    "born": _born,
    "sex": _sex,
    "title": _title,
    "federation": _federation,
    "fide_id": _fide_id,
    "us_id": _id(range(8, 9)),
}
