"""The settings that only a federation's rating report uses. They are stored as free text."""

import re
from dataclasses import dataclass
from datetime import date
from typing import Any

from engine.limits import MAX_ROUNDS
from engine.statements import Refusal
from engine.tournament.setting_declaration import Posted, Setting
from engine.tournament.setting_kinds import Kind, SettingTooLong, Text

LONGEST_TEXT = len("YYYY-MM-DD, ") * 2 * MAX_ROUNDS
LONGEST_NAMES = 300
_NOTHING = ("", "none", "-")


@dataclass
class BadReportSetting(Refusal):
    option: str
    example: str


@dataclass
class BadReportDays(Refusal):
    option: str
    several: bool


class Code(Text):
    """An id or a code of one fixed shape."""

    def __init__(self, pattern: str, example: str) -> None:
        self.pattern, self.example = pattern, example

    def read(self, option: str, typed: str, current: Any) -> str | None:
        if typed.strip().lower() in _NOTHING:
            return None
        code = typed.replace(" ", "").upper()
        if not re.fullmatch(self.pattern, code, re.ASCII):
            raise BadReportSetting(option, self.example)
        return code


class Names(Text):
    """Several people, between semicolons."""

    def read(self, option: str, typed: str, current: Any) -> str | None:
        if len(typed) > LONGEST_NAMES:
            raise SettingTooLong(option, LONGEST_NAMES)
        return None if typed.strip().lower() in _NOTHING else " ".join(typed.split())


class Days(Text):
    """Dates with the year first, between commas. A question mark stands for an unknown one."""

    def __init__(self, most: int) -> None:
        self.most = most

    def read(self, option: str, typed: str, current: Any) -> str | None:
        if typed.strip().lower() in _NOTHING:
            return None
        parts = re.findall(r"[^,; ]+", re.sub(r"\. (?=\d\d?\b)", ".", typed))
        days = [_day(part) for part in parts]
        is_unread = any(day is None and part != "?" for day, part in zip(days, parts, strict=True))
        if is_unread or not any(days) or len(days) > self.most:
            raise BadReportDays(option, self.most > 1)
        return write_days(days)


def _day(text: str) -> date | None:
    found = re.fullmatch(r"((?:19|2\d)\d\d)[-/.](\d\d?)[-/.](\d\d?)\.?", text.strip())
    try:
        return date(*map(int, found.groups())) if found else None
    except ValueError:
        return None


def read_days(text: str) -> list[date | None]:
    return [_day(part) for part in text.split(",")]


def write_days(days: list[date | None]) -> str:
    return ", ".join(str(day or "?") for day in days)


def _for_reports(kind: Kind, name: str) -> Setting:
    return Setting(kind, name, posted=Posted.ELSEWHERE, quiet=True, affects_pairing=False)


US_ID = "[0-9]{8}"
# A tournament that copies another's settings must leave these out.
DATE_SETTINGS = (
    _for_reports(Days(1), "start_date"),
    _for_reports(Days(1), "end_date"),
    _for_reports(Days(2 * MAX_ROUNDS), "round_dates"),
)
REPORT_SETTINGS = (
    _for_reports(Code("[A-Z]{3}", "ENG"), "federation"),
    _for_reports(Names(), "deputies"),
    *DATE_SETTINGS,
    _for_reports(Code("YES|NO", "yes"), "report_clubs"),
    _for_reports(Code("A[0-9]{7}", "A1234567"), "us_affiliate"),
    _for_reports(Code(US_ID, "12345678"), "us_director"),
    _for_reports(Code(US_ID, "12345678"), "us_assistant"),
    _for_reports(Code("[A-Z]{2}", "MA"), "us_state"),
    _for_reports(Code("[0-9]{5}(-[0-9]{4})?", "02139"), "us_zip"),
)
