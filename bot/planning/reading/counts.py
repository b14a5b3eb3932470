"""Finds the players, rounds, sections and format."""

import re
from itertools import pairwise
from math import ceil

from bot.planning.reading.lexicon import WEEKDAYS
from bot.planning.reading.sentence import (
    COUNT,
    MONTH,
    NO_UNIT,
    PART_OF_DAY,
    WEEKDAY,
    Facts,
    Sentence,
    figures,
)
from engine.teams.table import MAX_BOARDS

# Of a range the larger end counts, as a plan that holds it holds the smaller one too.
_RANGE = rf"(?:{COUNT}(?:, )?(?:- |until |or |/ )|between {COUNT}and )?{COUNT}(?:\+ )?"
_PEOPLE = r"(?:player|child) "
_UNITS = (
    rf"(?:- )?(?:min|sec|hour|day|week|section|board|team|game|[ap]m|oclock|%) "
    rf"|{MONTH}"
)
# In `players 24 rounds 5` a number belongs to the word before it, although a noun follows.
_OWN_VALUE = rf"{COUNT}(?!{_UNITS}|{_PEOPLE}|round (?!{COUNT}{NO_UNIT})|[-+/] |until )"
_NO_NOUN = rf"(?!{_UNITS}|(?:- )?(?:player|child|round) (?!{_OWN_VALUE})|- \d)"
_FORMAT = r"(?:swiss|blitz|rapid|classical|double) "
_OLDEST_CHILD = 18
_LARGEST_BARE_FIELD = 999
_LIKELY_YEARS = range(2020, 2046)


def set_aside_other_figures(sentence: Sentence, facts: Facts) -> None:
    """Keeps fees, ratings and ages from being taken for something else."""
    for match in sentence.find(
        rf"under (?:- )?\d\d? sec |under (?:- )?{COUNT}(?:(?:- |until ){COUNT}|(?<= \d )and \d )?"
        rf"(?:(?=section )|(?!{_UNITS}|player |round ))|{_RANGE}(?:- )?years-old "
    ):
        if figures(match[0])[-1] <= _OLDEST_CHILD:
            facts.values["children"] = True
            sentence.take(match)
        else:
            sentence.set_aside(match)
    for match in sentence.find(rf"no ({WEEKDAY})({PART_OF_DAY})?"):
        if match[2] and match[1] != "fri ":
            sentence.set_aside(match)
        else:
            sentence.take(match)
            facts.days_off.add(WEEKDAYS.index(match[1].strip()))
    # Of `Saturday or Sunday` only one is played.
    for match in sentence.find(rf"no (?:blitz |rapid |classical )|(?<=\b{WEEKDAY})or {WEEKDAY}"):
        sentence.set_aside(match)
    amount = r"[\d.]+ (?:- [\d.]+ )?"
    for match in sentence.find(
        rf"money {amount}|{amount}(?:money (?!\d)|(?:- )?unit )|label {amount}(?!{_UNITS}|player "
        rf"|child |round |\+ )(?:money |unit )?"
    ):
        sentence.set_aside(match)


def find_kind(sentence: Sentence, facts: Facts) -> None:
    """Takes the format and the words that need no figure."""
    values = facts.values
    sentence.take_all(r"how-many (?:round|game) (?:(?:for|in) )?")
    if sentence.first("child "):
        values["children"] = True
    for name, word in ("online", "online "), ("clear_winner", "winner "), ("odds", "odds "):
        if sentence.take_all(word):
            values[name] = True
    for match in sentence.take_all(
        rf"draw (?:% )?\d\d? (?:% |(?![-+] |{_PEOPLE}(?!{_OWN_VALUE})|round (?!\d)))"
        rf"|\d\d? % (?:draw )?|{COUNT}% draw |% {COUNT}draw "
    ):
        values["draw_rate"] = figures(match[0])[0]
    if sentence.take_all(r"double (?:- )?(?:round )?round-robin |round-robin (?:, )?double "):
        values["format"] = "double-round-robin"
    elif sentence.take_all("quad "):
        values |= {"format": "round-robin", "players": 4}
    formats = {m[0].strip(): m for m in sentence.find("(?:swiss|round-robin|knockout) ")}
    if len(formats) == 1:
        values.setdefault("format", next(iter(formats)))
    if sentence.take_all(
        r"2 game (?:each |/ |every |for each )?round |round (?:each )?2 game |2 game each (?=\? "
        r"|player )"
    ) or sentence.first(r"double "):
        values["games"] = 2


def find_counts(sentence: Sentence, facts: Facts) -> None:
    """Takes the numbers that stand beside their nouns."""
    _sections(sentence, facts)
    if teams := sentence.first(rf"({_RANGE})team (?:({COUNT})(?:{_PEOPLE}|board |(?=$|[,*] )))?"):
        sentence.take(teams)
        sentence.take_all("team ")
        facts.values["players"] = figures(teams[1])[-1]
        facts.assumed.append("teams")
        if teams[2] and 0 < int(teams[2]) <= MAX_BOARDS:
            facts.values["boards"] = int(teams[2])
    _rounds_by_day(sentence, facts)
    found: dict[str, list[re.Match[str]]] = {"players": [], "rounds": []}
    for match in sentence.find(
        rf"(?P<players>{_RANGE})(?:- )?(?:{_FORMAT}|online )?(?:{_PEOPLE})+"
        rf"|(?<!\+ )(?P<rounds>{_RANGE})(?:- |x )?(?:(?:{_FORMAT})*(?:- )?(?:round |game )|swiss )"
        rf"(?!daily |/ day |between (?:\d+ min |gap ))"
        rf"|player (?:until |- )?(?P<players_>{_RANGE}){_NO_NOUN}"
        rf"|round (?P<rounds_>{COUNT})(?:{_NO_NOUN}|(?<! [1-3] )(?=day ))"
    ):
        name = (match.lastgroup or "").rstrip("_")
        if _is_no_count(match):
            continue
        sentence.take(match)
        found[name].append(match)
    for name, matches in found.items():
        _settle(sentence, facts, name, matches)
    if times := sentence.first(rf"{COUNT}x (?=\* )|(?<=\* )x {COUNT}"):
        sentence.take(times)
        facts.values.setdefault("rounds", figures(times[0])[0])
    for daily in sentence.take_all(rf"{COUNT}(?:round|game) (?:daily |/ day )"):
        facts.rounds_a_day = figures(daily[0])[0]
    if "games" in facts.values:
        sentence.take_all("double ")


def _rounds_by_day(sentence: Sentence, facts: Facts) -> None:
    """Adds up `3 rounds on Saturday and 2 on Sunday`, and leaves the days."""
    noun, joint = "(?:round |game )", "(?:, |and |\\+ )*"
    day = rf"{WEEKDAY}(?:{PART_OF_DAY})?"
    if whole := sentence.first(
        rf"\d {noun}{day}(?:{joint}\d {noun}?{day})+"
        rf"|(?<![-+] )(?<!until )(?<!at )(?<!from )[1-4] {day}(?:{joint}[1-4] {noun}?{day})+"
        rf"|{day}\d {noun}(?:{joint}{day}\d (?![-+] |until |{_UNITS}){noun}?)+"
    ):
        for count in re.compile(rf"\d {noun}?").finditer(whole.string, *whole.span()):
            sentence.take(count)
        facts.values["rounds"] = sum(figures(whole[0]))


def _is_no_count(match: re.Match[str]) -> bool:
    """Tells a count from the figures in `10-6 kids`, `gap 10 players 30` and `2031 Swiss`."""
    numbers = figures(match[0])
    ends_span = re.search(
        r"(?:^| )\d[\d:.]* (?:[ap]m )?(?:- |until )$", match.string[: match.start()]
    )
    is_span = numbers[0] > numbers[-1] or (ends_span and numbers[0] <= 24)
    before, after = match.string[: match.start()], match.string[match.end() :]
    is_spoken_for = len(numbers) > 1 or ends_span or re.search("(?:gap|lunch|dinner) $", before)
    if match[0].endswith(("player ", "round ")) and is_spoken_for and re.match(_OWN_VALUE, after):
        return True
    return bool(is_span) or (match[0].endswith("swiss ") and numbers[-1] > 15)


def _sections(sentence: Sentence, facts: Facts) -> None:
    if match := sentence.first(
        rf"(?P<sections>(?P<count>{COUNT})(?:\? |child )?section )"
        rf"(?:(?:, each |each |, (?:in )?(?:each |every )?section )?(?P<size>{_RANGE})"
        rf"(?:{_PEOPLE}|(?=$|[,*] |each |round-robin |swiss |{WEEKDAY})))?"
    ):
        facts.values["sections"] = int(match["count"])
        # `3 sections 60 players` gives the total, unlike `3 sections of 20 players`.
        is_total = re.fullmatch(_RANGE + _PEOPLE, match[0].removeprefix(match["sections"])) and (
            sentence.follows_directly(match.start("size"))
        )
        sentence.take(match, "sections" if is_total else 0)
        if match["size"] and not is_total:
            facts.values["players"] = figures(match["size"])[-1]
    if match := sentence.first(
        rf"({_RANGE})(?:{_PEOPLE})?(?:in )?(?:(?:each|/) section |(?<=in )each )"
        rf"|section ({_RANGE}){_NO_NOUN}"
        rf"(?:{_PEOPLE})?"
    ):
        sentence.take(match)
        facts.values["players"] = figures(match[0])[-1]
    if "players" in facts.values or "sections" not in facts.values:
        return
    if match := sentence.first(rf"({_RANGE}){_PEOPLE}each "):
        sentence.take(match)
        facts.values["players"] = figures(match[0])[-1]
    else:
        facts.assumed.append("even-sections")


def _settle(sentence: Sentence, facts: Facts, name: str, matches: list[re.Match[str]]) -> None:
    """Records one value, or the doubt between several."""
    by_value = {figures(match[0])[-1]: match for match in matches}
    if _are_parts(name, matches):
        by_value = {sum(figures(match[0])[-1] for match in matches): matches[0]}
    if len({*by_value, *filter(None, [facts.values.get(name)])}) > 1:
        for match in matches:
            sentence.set_aside(match)
        if name not in facts.values:
            # `10 boys, 8 girls` may be two parts of one field.
            is_people = all(match[0].endswith(("player ", "child ")) for match in matches)
            facts.doubts[name] = list(map(str, [*by_value, *[sum(by_value)] * is_people]))
    elif by_value:
        facts.values[name] = next(iter(by_value))


def _are_parts(name: str, matches: list[re.Match[str]]) -> bool:
    """Tells `20 kids and 10 adults` and `3 rounds Saturday, 2 rounds Sunday` from rival counts."""
    if len(matches) < 2:
        return False
    line = matches[-1].string
    between = [line[one.end() : other.start()] for one, other in pairwise(matches)]
    if name == "players":
        return all(text in ("and ", "+ ") for text in between)
    day_after = all(re.match(WEEKDAY, line[match.end() :]) for match in matches)
    day_before = all(re.search(f"{WEEKDAY}$", line[: match.start()]) for match in matches)
    return day_after or day_before


def find_bare_field(sentence: Sentence, facts: Facts) -> None:
    """Takes the one number that is left as the field, whatever noun follows it."""
    values = facts.values
    if "players" not in values and "players" not in facts.doubts:
        if boards := sentence.first(rf"{COUNT}board "):
            sentence.take(boards)
            values["players"] = 2 * figures(boards[0])[0]
        else:
            bare = []
            for match in sentence.find(
                rf"(?<![+/] )(?<!^- )(?<!at )({_RANGE})(?!{_UNITS}|/ |move )(?:\? (?:player )?"
                rf"|registration )?"
            ):
                size = figures(match[0])[-1]
                alone = "? " not in sentence.line and size not in _LIKELY_YEARS
                if size > 1 and (size <= _LARGEST_BARE_FIELD or alone):
                    sentence.take(match)
                    bare.append(match)
            _settle(sentence, facts, "players", bare)
    players, sections = values.get("players"), values.get("sections")
    if "even-sections" in facts.assumed and isinstance(players, int) and isinstance(sections, int):
        values["players"] = ceil(players / max(1, sections))
