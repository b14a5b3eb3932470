"""Finds every mention of a day, a date or a time of day. `days.py` puts them together."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from bot.planning.hours import read_span
from bot.planning.reading.lexicon import WEEKDAYS
from bot.planning.reading.sentence import (
    CLOCK,
    DURATION,
    MINUTES,
    MONTH,
    PART_OF_DAY,
    TO,
    WEEKDAY,
    Facts,
    Sentence,
    figures,
    minutes_in,
)


class Kind(Enum):
    # These name days.
    WEEKDAY = auto()
    DATE = auto()
    # These say when play starts or ends, or how long it lasts.
    FROM = auto()
    UNTIL = auto()
    ROUND_START = auto()
    PRIZES = auto()
    LENGTH = auto()
    PART = auto()
    # The hours of the day before.
    SAME = auto()


@dataclass(frozen=True, slots=True)
class Mention:
    kind: Kind
    text: str
    # Where it was found, so that it can be named if it cannot be used.
    match: re.Match[str]

    @property
    def names_day(self) -> bool:
        return self.kind in (Kind.WEEKDAY, Kind.DATE)


_NOT_A_TIME = (
    r"(?!(?:- )?(?:player|child|round (?!\d)|min|sec|day|week|section|board|team|game|move|hour"
    r"|%) ?|\+ |- \d+ (?:player|child) (?!\d+ (?:$|, )))"
)
_TIME = rf"(?!2[5-9] |[3-9]\d ){CLOCK}{_NOT_A_TIME}"
_SURE_TIME = (
    r"(?:\d\d?:\d\d (?:[ap]m )?|\d\d?\.[0-5][05] (?!hour )(?:[ap]m )?|\d\d? (?:[ap]m|oclock) )"
)
_DAY_OF_MONTH = r"(?:[12]\d|3[01]|0?[1-9]) "
_YEAR = r"20\d\d "
_SOME_DAYS = rf"{_DAY_OF_MONTH}(?:(?:- |until |and |/ ){_DAY_OF_MONTH})?"


def find_dates(sentence: Sentence, facts: Facts) -> Iterator[Mention]:
    """Takes the dates. The first is kept as text that `read_moment` reads."""
    for match in sentence.find(
        rf"(?P<whole>{_YEAR}- \d\d - \d\d |20\d\d\.\d\d?\.\d\d? |\d\d?\.\d\d?\.(?:20)?\d\d "
        rf"|\d\d? / \d\d? / (?:20)?\d\d )"
        rf"|(?:{_YEAR}(?:, )?)?(?:(?P<days>{_SOME_DAYS})(?P<month>{MONTH})(?!{_DAY_OF_MONTH}"
        rf"(?:$|, |{WEEKDAY}))"
        rf"|(?P<month_>{MONTH})(?:, )?(?P<days_>{_DAY_OF_MONTH}"
        rf"(?:(?:- |until |and ){_DAY_OF_MONTH})?)(?![ap]m |player |child |round ))"
        rf"(?:(?:, )?{_YEAR})?"
        r"|(?P<near>today |tomorrow )"
    ):
        sentence.take(match)
        count, date = 1, (match["whole"] or match["near"] or "").replace(" ", "")
        if not date:
            days = figures(match["days"] or match["days_"])
            month, year = match["month"] or match["month_"], re.search(_YEAR, match[0])
            count = max(1, days[-1] - days[0] + 1)
            date = f"{days[0]} {month.title()}{year[0] if year else ''}".strip()
        facts.values.setdefault("date", date)
        if not match["near"]:
            yield from [Mention(Kind.DATE, date, match)] * count
    for match in sentence.take_all(
        rf"(?:first day |day [1-7] (?={_TIME}{TO}|from )|(?<=, )sec day |last day )"
    ):
        yield Mention(Kind.DATE, match[0], match)


def find_round_times(sentence: Sentence, facts: Facts) -> Iterator[Mention]:
    """Takes an advertisement's `Round 1 10:00` or `rounds at 10, 1 and 4`."""
    for match in sentence.find(
        rf"registration (?:from |at |until |between |start |end |, (?=at ))*{_TIME}"
        rf"(?:(?:{TO}|and ){_TIME})?|{MINUTES}(?:for |until )?registration "
    ):
        sentence.set_aside(match)
    numbers: list[int] = []
    for match in sentence.find(
        rf"(?:round (?P<number>\d\d? )|(?P<number_>\d\d? ), round |(?P<end>first |last )round )"
        rf"(?:start |- |, (?=\d\d?:))*"
        rf"(?(end)(?:until )?)(?P<time>(?:at |(?<=until )){_TIME}|{_SURE_TIME})(?!{TO}\d)"
    ):
        number = int(match["number"] or match["number_"] or 0)
        if number > len(numbers) + 1 and ", " in match[0] and match["number"]:
            continue
        sentence.take(match)
        numbers.append(number)
        is_first = match["end"] == "first " or numbers[-1] == 1
        yield Mention(Kind.FROM if is_first else Kind.ROUND_START, match["time"], match)
    if len(numbers) > 1 and max(numbers) == len(numbers):
        facts.values["rounds"] = len(numbers)
    listed = 0
    more = rf"(?:(?:, and |, |and |- |/ ){_TIME})"
    lists = rf"(?:{WEEKDAY})?(?:at )?{_TIME}{more}*"
    for whole in sentence.find(
        rf"round (?:, )?(?:start )?((?:{WEEKDAY})?(?:at )?{_TIME}{more}{{2,}}|(?:{WEEKDAY})?"
        rf"(?:at {_TIME}|{_SURE_TIME})(?:(?:(?:, |and ){_TIME})+|(?=, {WEEKDAY})))"
        rf"(?:(?:, |and )?(?={WEEKDAY}){lists})*"
    ):
        for match in re.compile(CLOCK).finditer(whole.string, whole.start(1), whole.end()):
            sentence.take(match)
            if re.search(rf"{WEEKDAY}(?:at )?$", whole.string[: match.start()]):
                yield Mention(Kind.FROM, match[0], match)
            listed += 1
            yield Mention(Kind.ROUND_START, match[0], match)
        if not re.search(r"\d (?:- )?$", whole.string[: whole.start()]):
            facts.values.setdefault("rounds", listed)


def find_times(sentence: Sentence) -> Iterator[Mention]:
    """Takes the playing hours, as times of day or as lengths."""
    for match in sentence.find(
        r"(?<!\d )(?<!\+ )\d\d?(?:\.\d+)? (?:hour )?(?:\+ \d\d?(?:\.\d+)? (?:hour )?)+|\d\d?"
        r"(?:\.\d+)? (?:\+ \d\d?(?:\.\d+)? )+(?:hour )?"
    ):
        sentence.take(match)
        for hours in re.findall(r"[\d.]+", match[0]):
            yield Mention(Kind.LENGTH, str(round(60 * float(hours))), match)
    # Of `3-4 hours` the shorter counts, as only that is sure.
    for match in sentence.take_all(r"(?<!from )[1-8] (?:- |until |or )[2-9] hour (?!between )"):
        yield Mention(Kind.LENGTH, str(60 * figures(match[0])[0]), match)
    clock = rf"(?:\d\d? hour \d\d |{CLOCK}(?:hour )?|\d{{3,4}} )"
    for match in sentence.find(
        rf"(?:from |between (?=\S+ (?:[ap]m )?and ))?(?P<start>{clock})(?:in {PART_OF_DAY})?"
        rf"(?P<to>(?:{PART_OF_DAY})?(?:hour )?{TO}(?:{PART_OF_DAY})?|and (?:{PART_OF_DAY})?"
        rf"|(?<=\d )(?:{PART_OF_DAY})?)(?P<end>{clock})(?!min |sec |week |\+ )"
    ):
        if _is_span(match):
            sentence.take(match)
            yield Mention(Kind.FROM, match["start"], match)
            yield Mention(Kind.UNTIL, match["end"], match)
    for match in sentence.take_all(
        rf"(?:start (?:at |from |{PART_OF_DAY}|hour )*|from )(?P<FROM>{_TIME})(?:start (?!at |\d))?"
        rf"|(?:(?:end |until )(?:at |until |{PART_OF_DAY}|hour )*)(?P<UNTIL>{_TIME})"
        rf"(?!(?<=\d )start (?!at |from |\d))"
        rf"(?:end (?!at |\d))?"
        rf"|prize (?:at |from |until )(?P<PRIZES>{_TIME})|prize (?P<PRIZES_>{_SURE_TIME})"
        rf"|(?P<FROM_>at {CLOCK}|{_SURE_TIME})start |(?P<UNTIL_>at {CLOCK}|{_SURE_TIME})end "
        rf"|(?:at )?(?P<PRIZES__>{_SURE_TIME})prize "
        rf"|(?P<FROM__>(?<=at ){_TIME}|{_SURE_TIME})"
    ):
        name = match.lastgroup or ""
        yield Mention(Kind[name.rstrip("_")], match[name], match)
    for match in sentence.take_all(DURATION):
        yield Mention(Kind.LENGTH, str(minutes_in(match[0])), match)


def _is_span(match: re.Match[str]) -> bool:
    before, after = match.string[: match.start()], match.string[match.end() :]
    start, end = match["start"], match["end"]
    if not re.search("- |until ", match["to"]):
        # Without a dash it takes `between` or `from`, or two times that cannot be anything else.
        framed = match[0].startswith(("between", "from")) or after.startswith("between")
        both_sure = all(re.fullmatch(_SURE_TIME, each) for each in (start, end))
        by_parts = re.search(f"{PART_OF_DAY}$", before) and re.search(PART_OF_DAY, match["to"])
        if not (framed or both_sure or by_parts):
            return False
    # `1000-1800` may be a range of ratings.
    if re.fullmatch(r"\d{3,4} ", start) and not (
        start[0] == "0"
        or re.search(f"{WEEKDAY}$", before)
        or any(each.endswith(("15 ", "30 ", "45 ")) for each in (start, end))
    ):
        return False
    return read_span(start, end) is not None


def find_days(sentence: Sentence) -> Iterator[Mention]:
    for match in sentence.take_all(
        rf"(from )?({WEEKDAY})(?:({PART_OF_DAY})?(?(1)(?:{TO})?|{TO})({WEEKDAY}))?"
    ):
        first = WEEKDAYS.index(match[2].strip())
        count = (WEEKDAYS.index(match[4].strip()) - first) % 7 + 1 if match[4] else 1
        for ahead in range(count):
            yield Mention(Kind.WEEKDAY, WEEKDAYS[(first + ahead) % 7], match)
            if match[3] and not ahead:
                yield Mention(Kind.PART, match[3].strip(), match)
    for match in sentence.take_all(rf"{PART_OF_DAY}|all-day |half-day |half (?:- )?day "):
        yield Mention(Kind.PART, "half-day" if "half" in match[0] else match[0].strip(), match)
    for match in sentence.take_all("same "):
        yield Mention(Kind.SAME, "same", match)
