"""A player's details in a list's cells, where they are written in more ways than in a command."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta

from bot.text.details import BadDetail, read_detail
from bot.text.folding import fold

# As French, Spanish and Russian lists write them.
_OTHER_TITLES = {"MI": "IM", "MF": "FM", "GMI": "GM", "ГМ": "GM", "ММ": "IM", "МФ": "FM"}
_MALE = "m|male|man|boy|b|h|e|erkek|ferfi|fiu|mannlich|homme|masculino?|hombre|м|муж"
_FEMALE = "f|w|female|woman|girl|g|k|kadin|kiz|nő|lany|weiblich|femme|fem[ei]nino?|mujer|ж|жен"
_AGE_GROUP = re.compile(r"(?:[gbw]?u|under)[ -]?(\d\d?)(?:'?s| ?[a-z]| girls| boys)?|(\d\d?) yas")
_SHORT_YEAR = re.compile(r"((?:[0-2]?\d|3[01])[-/. ](?:\d\d?|[^\W\d]{3,9})[-/. ])(\d\d)")
_DAY_AND_MONTH = re.compile(r"(\d\d?)([-/. ]+)(\d\d?)[-/. ]+(\d{4})")


def detail_in(key: str, text: str) -> str | None:
    if key == "title":
        text = _OTHER_TITLES.get(text, text)
    elif key.endswith("_id"):
        text = re.sub(r"[.,]0+$", "", text)
    with suppress(BadDetail):
        return read_detail(key, text)
    return None


def sex_in(text: str) -> str | None:
    # Without its accent, the Hungarian for a woman is the English "no".
    word = "nő" if text.lower() == "nő" else fold(text[:20]).rstrip(".")
    return "m" if re.fullmatch(_MALE, word) else "f" if re.fullmatch(_FEMALE, word) else None


def oldest_in_group(text: str) -> int | None:
    """The greatest age in a group such as "U12", "Under 12s", "U12w" or the Turkish "12 Yaş"."""
    found = _AGE_GROUP.fullmatch(fold(text[:30]))
    return int(found[1] or found[2]) - 1 if found else None


def with_century(text: str) -> str:
    """Reads a year of two digits, at the end of a date, as spreadsheets do: 29 is 2029."""
    found = _SHORT_YEAR.fullmatch(text)
    return f"{found[1]}{20 if int(found[2]) < 30 else 19}{found[2]}" if found else text


def is_day_first(column: Iterable[str]) -> bool | None:
    """Whether a column's dates put the day before the month, or None if nothing shows it."""
    dates = [found for cell in column if (found := _DAY_AND_MONTH.match(with_century(cell)))]
    day_first = any(int(found[1]) > 12 for found in dates)
    month_first = any(int(found[3]) > 12 for found in dates)
    return day_first if day_first != month_first else None


def born_in(text: str, day_first: bool | None) -> tuple[str | None, bool]:
    """The date, and whether it was cut to its year because day and month are not certain."""
    text = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", re.sub(r"[ T]\d\d?:\d\d.*", "", text))
    if re.fullmatch(r"[1-5][0-9]{4}", text):
        # A spreadsheet's date that has lost its format is a count of days.
        text = str(date(1899, 12, 30) + timedelta(int(text)))
    if (parts := _DAY_AND_MONTH.fullmatch(text)) and day_first is not None:
        day, month = (parts[1], parts[3]) if day_first else (parts[3], parts[1])
        text = f"{parts[4]}-{month}-{day}"
    if born := detail_in("born", text):
        return born, False
    year = re.search(r"\b\d{4}\b", text)
    born = detail_in("born", year[0]) if year else None
    return born, born is not None
