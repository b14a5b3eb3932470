"""Puts the ways of saying how often an event meets, and for how long, into plain forms."""

import re
from math import ceil

from bot.planning.hours import MOST_DAYS
from bot.planning.reading.corrections import FIELD, OWN_COUNT
from bot.planning.reading.sentence import PART_OF_DAY, WEEKDAY, Facts, Sentence

_WEEKS_IN_MONTH = 4
_MOST_EVENINGS_READ_ALONE = 9
# The days that are assumed where a question says only how many there are in a week.
_USUAL_WEEKDAYS = {2: "tue thu", 3: "mon wed fri", 4: "mon tue wed thu", 5: "mon tue wed thu fri"}


def clarify(sentence: Sentence, facts: Facts) -> None:
    sentence.rewrite(r"how-many week ", "weekly ")
    _frequencies(sentence)
    _several_days_a_week(sentence, facts)
    for match in sentence.find(rf"every {WEEKDAY}"):
        # The word passed over is the `other` of `every other Tuesday`.
        if sentence.typed_after(match.start()) == "other":
            facts.values["weeks_apart"] = 2
    # A month is planned as four weeks, which keeps the day of the week.
    apart = _WEEKS_IN_MONTH if sentence.rewrite("monthly ", "seldom ") else 2
    sentence.rewrite(rf"({WEEKDAY})and \1", r"2 every \1")
    # `Our monthly rapid` and `blitz every Tuesday` are whole events, unlike `a round a month`.
    if not sentence.first(
        r"\d+ (?:- )?(?:week|month|every) |(?:round|game) (?:every|weekly|seldom) "
    ):
        sentence.rewrite(r"weekly (?=blitz |bullet )", "")
        if sentence.first(r"blitz |bullet |(?<![-+] )[1-5] \+ \d "):
            sentence.rewrite(rf"every (?={WEEKDAY}|evening )", "")
        if sentence.first(
            rf"in seldom |blitz |rapid |{WEEKDAY}|{PART_OF_DAY}|day |weekend |hour |\d+ - \d"
        ):
            sentence.rewrite("seldom ", "")
    sentence.rewrite(r"1 (?:round|game) (?=every |weekly |seldom )", "")
    if sentence.first(r"\d+ (?:- )?(?:week|every|evening) "):
        sentence.rewrite(r"1 (?:round|game) (?:each |/ )?(?=evening )", ", ")
    is_seldom = sentence.rewrite(r"(?:round |game )?seldom ", ", weekly , ")
    if sentence.first(rf"weekly |every (?:{WEEKDAY}|evening )|{WEEKDAY}(?:every|evening) "):
        sentence.rewrite(r"(\d|1[0-2]) month ", lambda m: f"{_WEEKS_IN_MONTH * int(m[1])} week ")
    if is_seldom or "weeks_apart" in facts.values:
        facts.values["weeks_apart"] = apart
        sentence.rewrite(r"(\d\d?) (?:- )?week ", lambda m: f"{ceil(int(m[1]) / apart)} week ")
    sentence.rewrite("month ", "unit ")
    if sentence.first(FIELD) and not sentence.first(r"morning |\d+ (?:- )?week "):
        # The plural tells `10 evenings` from `10 in the evening`.
        sentence.rewrite(
            rf"{OWN_COUNT}evening ",
            lambda m: f"{m[0].split()[0]} week " if _are_many_evenings(sentence, m) else m[0],
        )
    # Such a count, in letters, is of dates. Beside a second day it is of rounds.
    if sentence.first(FIELD) and len(re.findall(rf"\b{WEEKDAY}", sentence.line)) == 1:
        sentence.rewrite(
            rf"(?<![-+] )(?<!until )(?<!at )(?<!from )([2-9] )({WEEKDAY})",
            lambda m: f"{m[1]}every {m[2]}" if sentence.typed_at(m.start()).isalpha() else m[0],
        )
    if sentence.first(r"\d+ (?:- )?week |\d+ every "):
        # `2 games a night` is multiplied by the weeks, as `2 rounds a day` is by the days.
        sentence.rewrite(
            r"([2-4] (?:round|game) )(?:weekly |(?:each |/ |every )?evening )", r"\1daily "
        )


def _frequencies(sentence: Sentence) -> None:
    # `For a month` is a length, unlike `for our monthly rapid`.
    for pattern, wording in ("for (monthly )", "for 1 month "), ("daily for (weekly )", "7 day "):
        if (match := sentence.first(pattern)) and sentence.typed_at(match.start(1)) == "a":
            sentence.rewrite(pattern, wording)
    sentence.rewrite("double daily ", "2 round daily ")
    if (match := sentence.first(rf"({OWN_COUNT})(weekly |seldom |monthly )round ")) and (
        sentence.typed_at(match.end(2)) == "rounds"
    ):
        sentence.rewrite(re.escape(match[0]), f"{match[1]}round , round {match[2]}")
    for match in sentence.find(r"(?<![-+] )2 (monthly )"):
        if sentence.typed_after(match.start()) == "times":
            sentence.rewrite(match[0], "double monthly ")
            break
    # Twice a month is planned as every other week.
    sentence.rewrite(
        rf"(?:double |(?<![-+] )2 (?:x |evening |(every {WEEKDAY})))monthly ", r"\1round seldom "
    )


def _are_many_evenings(sentence: Sentence, match: re.Match[str]) -> bool:
    noun = sentence.typed_at(match.end() - len("evening "))
    return int(match[0].split()[0]) > _MOST_EVENINGS_READ_ALONE and noun.endswith("s")


def _several_days_a_week(sentence: Sentence, facts: Facts) -> None:
    """Names the days of `twice a week`. If they cannot all be listed, the count is left out."""
    sentence.rewrite("twice-weekly ", "2 x weekly ")
    pattern = r"(?<![-+] )(?<!until )([2-5]) (x |evening |day )?(?:weekly |/ week )"
    match = sentence.first(pattern)
    # The word passed over is the `times` of `3 times a week`, unlike in `3 weekly rounds`.
    if not match or (not match[2] and sentence.follows_directly(match.end(1) + 1)):
        return
    count, named = int(match[1]), set(re.findall(rf"\b{WEEKDAY}", sentence.line))
    span = sentence.first(r"([1-9]\d?) (?:- )?(week|month) ")
    weeks = int(span[1]) * (1 if span[2] == "week" else _WEEKS_IN_MONTH) if span else 0
    if len(named) == count:
        wording = ", weekly , "
    elif not named and count * weeks <= MOST_DAYS:
        wording = f", weekly {_USUAL_WEEKDAYS[count]} "
        facts.assumed.append("days")
    else:
        wording = ", ? weekly "
    sentence.rewrite(re.escape(match[0]), wording)
