"""Finds meals, the gap between rounds and the prize-giving."""

import re

from bot.planning.hours import DINNER, clock, read_clock, read_span
from bot.planning.reading.sentence import CLOCK, DURATION, TO, WEEKDAY, Facts, Sentence, minutes_in
from engine.planner.timetable import HOUR

_USUAL_MEAL = {"long ": 60, "short ": 30, None: 45}
_USUAL_PRIZE_GIVING = 15
_LONGEST_MEAL, _LONGEST_GAP = 4 * HOUR, 4 * HOUR
_BETWEEN = r"(?:between (?:each )?(?:round |game )?|round between |each round (?=gap ))"
_GAP = rf"(?:gap (?:{_BETWEEN})?|{_BETWEEN}(?:gap )?)"
_LABELS = r"(?:gap|between|lunch|dinner|prize|each|game) "
# A figure after a label is its value, unless it begins something else.
_BARE = (
    r"(?![1-4] day )\d{1,3} "
    r"(?![-+/] |until |and \d|[ap]m |oclock |hour |min |player |child |round )"
)
_FREE = rf"(?!(?:for )?{_LABELS}(?!(?:gap |round |at |for )*\d))"


def find_breaks(sentence: Sentence, facts: Facts) -> None:
    """Takes the breaks. Meals are written as `with_meals` reads them."""
    meals = []
    if sentence.take_all(r"no lunch (?:gap )?|lunch (?:gap )?none-after "):
        meals.append("none")
    if sentence.take_all(r"no gap |gap none-after "):
        facts.values["gap"] = 0
    for name in "lunch", "dinner":
        while meal := _meal(sentence, name):
            meals.append(meal)
    if meals:
        facts.values["meals"] = ", ".join(
            meals[1:] if len(meals) > 1 and "none" in meals else meals
        )
    if (
        prizes := _length(sentence, "(?:(?:at )?end (?:for )?)?prize (?:end )?", HOUR * 2)
    ) is not None:
        facts.values["prizegiving"] = prizes
    for match in sentence.find(rf"gap (?:from |between )?({CLOCK})(?:{TO}|and )({CLOCK})"):
        if "meals" not in facts.values and (span := _meal_span(match, "lunch")):
            sentence.take(match)
            facts.values["meals"] = span
    # Beside a control, the minutes in `10 min gap 24` can only be the gap.
    if "time" in facts.values and (
        short := sentence.first(r"((?:\d|1\d|20) )min gap (?=\d+ (?!min ))")
    ):
        sentence.take(short)
        facts.values["gap"] = int(short[1])
    for label in rf"(?:gap )?{_BETWEEN}(?:gap )?", _GAP:
        gap = _length(sentence, label, _LONGEST_GAP)
        # A break besides the one between rounds is a meal.
        if gap and "gap" in facts.values and "meals" not in facts.values:
            facts.values["meals"] = f"lunch {gap}"
        elif gap is not None:
            facts.values.setdefault("gap", gap)


def find_bare_prize_giving(sentence: Sentence, facts: Facts) -> None:
    if sentence.take_all(r"prize (?!#|money )") and "prizegiving" not in facts.values:
        facts.values["prizegiving"] = _USUAL_PRIZE_GIVING


def _meal(sentence: Sentence, name: str) -> str | None:
    label = rf"{name} (?:gap )?"
    # In `45 min lunch gap 10` the gap is the one between rounds.
    if sentence.first(
        rf"(?:[2-9]\d min |hour ){name} gap (?:[1-9]|1\d|20) (?![-+] |player |child )"
    ):
        label = f"{name} "
    for pattern in (
        rf"(?P<day>{WEEKDAY})?(?P<meal>{label}(?:from |between |at )?({CLOCK})(?:{TO}|and )"
        rf"({CLOCK})(?:hour )?(?:between )?)",
        rf"(?P<day>)(?P<meal>(?:from )?({CLOCK})(?:{TO}|and )({CLOCK})(?:between )?"
        rf"(?:for )?{label})(?!{_BARE}|{DURATION})",
    ):
        for match in sentence.find(pattern):
            if span := _meal_span(match, name):
                # A day that is named only here is also the day of play.
                day = match["day"] if match["day"] and match.string.count(match["day"]) > 1 else ""
                sentence.take(match, 0 if day else "meal")
                return f"{day}{span}"
    when = rf"(?:at {CLOCK}|\d\d?:\d\d (?:[ap]m )?|\d\d? [ap]m )(?!{TO}|hour )"
    for match in sentence.find(
        rf"(?:(?P<before>{DURATION})(?:for )?)?{label}(?P<at>{when})"
        rf"(?:(?:for )?(?P<after>{DURATION}){_FREE})?"
        rf"|{label}(?P<length>{DURATION})(?P<from>at {CLOCK})|(?P<first>at {CLOCK})"
        rf"(?P<then>{DURATION}){label}"
    ):
        length = match["before"] or match["after"] or match["length"] or match["then"]
        start = read_clock(match["at"] or match["from"] or match["first"], 11 * HOUR)
        if start is not None and (not length or 5 <= minutes_in(length) <= _LONGEST_MEAL):
            sentence.take(match)
            minutes = minutes_in(length) if length else _USUAL_MEAL[None]
            return f"{name} {clock(start)}-{clock(start + minutes)}"
    day = sentence.first(rf"({WEEKDAY}){label}\d")
    only_on = day[1] if day and len(re.findall(day[1], sentence.line)) > 1 else ""
    if (found := _length(sentence, label, _LONGEST_MEAL)) is not None:
        if day and only_on:
            sentence.take(day, 1)
        return f"{only_on}{name} {found}" if found else "none"
    if bare := sentence.first(
        rf"(?P<hour>(?:(?<!\d )|(?<=- \d ))hour (?:long |for )?)?(?P<size>long |short )?{label}"
    ):
        sentence.take(bare)
        return f"{name} {HOUR if bare['hour'] else _USUAL_MEAL[bare['size']]}"
    return None


def _meal_span(match: re.Match[str], name: str) -> str | None:
    start, end = match.groups()[-2:]
    span = read_span(start, end, DINNER - 4 * HOUR if name == "dinner" else 7 * HOUR)
    if span is None or not 5 <= span[1] - span[0] <= _LONGEST_MEAL - HOUR:
        return None
    before = match.string[: match.start()]
    # In `45 min lunch 7-10` the times are those of play.
    if span[1] - span[0] > 2 * HOUR and re.search(r"(?:min|hour) (?:for )?$", before):
        return None
    return f"{name} {clock(span[0])}-{clock(span[1])}"


def _length(sentence: Sentence, label: str, longest: int) -> int | None:
    """Takes the minutes that stand after the label or, failing that, before it."""
    after = rf"{label}(?:for |in |- )?({DURATION}){_FREE}"
    before = rf"(?:\d\d? - (?=\d\d? min ))?({DURATION})(?:long |(?:gap )?for |until )?{label}"
    bare = rf"{label}({_BARE})"
    # In `5 min gap 10` the gap is 10, but in `45 min lunch 24` the lunch is 45.
    patterns = (after, bare, before) if label == _GAP else (after, before, bare)
    candidates = (match for pattern in patterns for match in sentence.find(pattern))
    usable = [match for match in candidates if minutes_in(match[1]) <= longest]
    # In `4 hours with breaks`, the hours are those of the day.
    if "between" not in sentence.line:
        usable = [m for m in usable if m.start(1) > m.start() or minutes_in(m[1]) <= 2 * HOUR]
    # `lunch 3 hours` is more likely the length of the day than of the lunch, if there is a choice.
    # In `5 min lunch 45` the five minutes are the control.
    usable.sort(
        key=lambda match: label.startswith(("lunch", "dinner")) and minutes_in(match[1]) < 20
    )
    chosen = next(
        (m for m in usable if minutes_in(m[1]) <= 2 * HOUR), usable[0] if usable else None
    )
    if chosen:
        sentence.take(chosen)
    return minutes_in(chosen[1]) if chosen else None
