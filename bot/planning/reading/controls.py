"""Finds the time control, in figures or in words."""

import re

from bot.planning.reading.sentence import (
    COUNT,
    DURATION,
    HOURS,
    MINUTES,
    NO_UNIT,
    WEEKDAY,
    Facts,
    Sentence,
    figures,
    minutes_in,
)
from engine import time_control

# What a word for a speed is taken to mean.
SPEEDS = {"bullet": "1+0", "blitz": "3+2", "rapid": "15+10", "classical": "90+30"}
_LONGEST = {"bullet": 5, "blitz": 15, "rapid": 60, "classical": 180}

_N = r"\d{1,3} "
_GAME = r"(?:game|sd) (?:in |/ |- )?"
_SECONDS = rf'{_N}(?:- )?(?:sec |" )'
_A_MOVE = r"(?:(?:each |/ |every |for each )?move )?"
_KIND = r"(?:inc|delay) "
_NOT_SECONDS = r"(?!(?:- )?(?:min|hour|') |/ \d\d? (?!- |player |child ))"
_BONUS = (
    rf"(?:(?:each |(?<=min )game |control )*(?:, |and )?(?:\+ )?(?:"
    rf"{_A_MOVE}{_SECONDS}(?:{_KIND})?|{_N}{_KIND}(?!(?:/ )?\d+ (?:$|, |\* ))"
    rf"|{_KIND}(?:/ )?{_N}{_NOT_SECONDS}(?:sec )?|no {_KIND})"
    rf"|(?:each |, (?=\+))?[+|] {_N}{_NOT_SECONDS}){_A_MOVE}(?:{_KIND}(?!\d))?"
    rf"(?:(?:from|start from|start) move 1 )?"
)
_BASE = rf"(?:{DURATION}|{_N})"
_FIRST_PERIOD = (
    rf"(?P<moves>\d\d )(?:/ |move (?:in |/ )?)(?P<length>{_BASE})"
    rf"|(?P<length_first>{_BASE})(?:/ |for (?:first )?|first )?(?P<moves_last>\d\d )"
    r"(?:move |(?<=/ 40 )(?=\+ ))"
)
_PERIODS = (
    rf"(?:{_FIRST_PERIOD})(?P<bonus>{_BONUS})??(?P<middle>(?:, )?\d\d / {_N})?(?:, |and |\+ |\? )*"
    rf"(?P<last>{_GAME}{_BASE}|{DURATION}|(?<=\+ ){_N}(?=\+ ))(?:(?:for |until )?(?:sd |end "
    rf"|game ))*(?P<bonus_last>{_BONUS})?"
)
_ONE_PERIOD = (
    rf"(?<!\+ )(?:{_GAME}(?P<game>{_BASE})(?![ap]m |- \d)|(?P<base>{_BASE})(?={_BONUS}))"
    rf"(?P<bonus>{_BONUS})?(?!\+ \d)"
)
_EARLY = r"(?:first (?P<count>\d )?round |round 1 (?:- |and |until |, 2 and |, )(?P<to>\d ))"
_MOST_HOURS_A_DAY = 16


def find_written_control(sentence: Sentence, facts: Facts) -> None:
    """Takes the controls that their form gives away, such as `90+30` and `game in 60`."""
    # Central Europe writes `2x15 min` for 15 minutes each.
    sentence.take_all(rf"2 x (?={MINUTES})")
    labelled = _take_hours_labels(sentence)
    found: list[tuple[re.Match[str], str]] = []
    for match in sentence.find(_PERIODS):
        sentence.take(match)
        found.append((match, _with_periods(match)))
    singles = _one_period_controls(sentence, labelled, has_other=bool(found))
    for match in singles:
        sentence.take(match)
        found.append(
            (match, f"{minutes_in(match['game'] or match['base'])} {_bonus(match['bonus'])}")
        )
    found.sort(key=lambda each: each[0].start())
    controls = {str(time_control.parse(text)): match for match, text in found}
    if len(controls) == 2 and (early := sentence.first(_EARLY)):
        sentence.take(early)
        sentence.take_all(r"round \d (?:- |and |until )\d |last (?:\d )?round ")
        faster, slower = sorted(controls, key=lambda c: time_control.parse(c).minutes_per_player)
        count = int(early["count"] or early["to"] or 1)
        facts.values |= {"time": slower, "early_time": faster, "early_rounds": count}
    elif len(controls) > 1:
        facts.doubts["time"] = list(controls)
        for match in controls.values():
            sentence.set_aside(match)
    elif controls:
        facts.values["time"] = next(iter(controls))


def _take_hours_labels(sentence: Sentence) -> set[int]:
    """Takes the word in `hours 8+6`, and returns where its figures begin."""
    labelled = set()
    for label in sentence.find(r"hour (?=\d+ \+ )"):
        # The word is no label if it ends a length, as in `3 hours 12+3`.
        ends_length = re.search(
            r"(?<![+/|] )(?<!delay )\b(?:[1-9]|1[0-1]|half) $", label.string[: label.start()]
        )
        if sentence.typed_at(label.start()) == "hours" and not ends_length:
            sentence.take(label)
            labelled.add(label.end())
    return labelled


def _one_period_controls(
    sentence: Sentence, labelled: set[int], *, has_other: bool
) -> list[re.Match[str]]:
    singles: list[re.Match[str]] = []
    for match in sentence.find(_ONE_PERIOD):
        overlaps = singles and match.start() < singles[-1].end()
        is_hours = match.start() in labelled and _may_be_hours(match)
        if not (overlaps or is_hours or _is_something_else(match)):
            singles.append(match)
    has_other = (
        has_other
        or len(singles) > 1
        or bool(sentence.first(f"(?:{'|'.join(SPEEDS)}|min) (?!gap |between |lunch )"))
    )
    # Beside another control `8+8` is two days, and beside a sure one so is `8+6`.
    singles = [m for m in singles if not (has_other and re.fullmatch(r"([6-9]) \+ \1 ", m[0]))]
    return [match for match in singles if not _may_be_hours(match)] or singles


def _is_something_else(match: re.Match[str]) -> bool:
    """Tells `5 games in 3 hours` and `games, 20 players` from `game in 60`."""
    after_figure = bool(re.search(r"\d (?:- )?(?:min )?$", match.string[: match.start()]))
    length = match["game"] or ""
    if match["bonus"] or "/" in match[0]:
        return False
    # In `5 min games 6 rounds` the control stands before the word.
    if match.string.endswith("min ", 0, match.start()) or (
        after_figure and match[0].startswith("game in ")
    ):
        return True
    if "hour" in length:
        return after_figure or minutes_in(length) > 120
    return bool(re.match(r"player |child |round (?!\d)", match.string[match.end() :]))


def _may_be_hours(match: re.Match[str]) -> bool:
    """`8+8` is two days beside a control. Known controls such as `10+5` never are."""
    plain = re.fullmatch(r"(\d+) \+ (\d+) ", match[0])
    if not plain or match[0] in ("3 + 2 ", "5 + 3 ", "10 + 5 ", "15 + 10 ", "15 + 5 ", "12 + 3 "):
        return False
    return all(0 < int(hours) <= _MOST_HOURS_A_DAY for hours in plain.groups())


def _with_periods(match: re.Match[str]) -> str:
    moves = int(match["moves"] or match["moves_last"])
    first = minutes_in(match["length"] or match["length_first"])
    last = minutes_in(re.sub(_GAME, "", match["last"]))
    bonus = _bonus(match["bonus_last"] or match["bonus"])
    return f"{moves}/{first} {match['middle'] or ''} SD/{last} {bonus}"


def _bonus(text: str | None) -> str:
    seconds = figures(text or "")
    return f"{'d' if 'delay' in (text or '') else '+'}{seconds[0]}" if seconds else ""


def find_control_in_words(sentence: Sentence, facts: Facts) -> None:
    """Takes `15 minutes each` or `rapid`, once the breaks have taken their minutes."""
    speed = "|".join(SPEEDS)
    has_days = sentence.first(
        rf"{COUNT}(?:- )?(?:day|evening) |both-days |weekend |{WEEKDAY}(?:\S+ )?{WEEKDAY}"
    )
    each = (
        rf"{MINUTES}|(?:1|half|1\.5|2(?!.*evening)(?<!evening 2)) hour " if has_days else DURATION
    )
    # In `blitz, 90 minutes` the minutes are those of the whole event.
    longest = max((_LONGEST[m[0].strip()] for m in sentence.find(f"(?:{speed}) ")), default=180)
    for pattern in (
        rf"({each})(?:each (?!day |evening |(?<=hour each ){MINUTES}(?!gap |lunch |between ))"
        rf"|/ player |for each )|({DURATION})(?:game|control"
        rf"|{speed}) ",
        rf"(?:control|each|move in|{speed}) (?:at )?({MINUTES}|[12] hour )|control ({_N}){NO_UNIT}"
        r"(?!player |child )",
        rf"(?<!in )(?<!until )({MINUTES})(?!daily |in )",
    ):
        for match in sentence.find(pattern):
            minutes = minutes_in(match[match.lastindex or 1])
            is_session = minutes > longest or re.fullmatch(
                rf"{HOURS}(?:{speed}) |[3-9] hour control ", match[0]
            )
            if _is_settled(facts) or is_session:
                continue
            sentence.take(match, match.lastindex or 1)
            bonus = sentence.first(
                rf"{_A_MOVE}{_SECONDS}(?:{_KIND})?{_A_MOVE}|{_KIND}{_N}(?:sec )?"
            )
            if bonus:
                sentence.take(bonus)
            facts.values["time"] = str(
                time_control.parse(f"{minutes} {_bonus(bonus and bonus[0])}")
            )
    slashed = r"(?<!/ )(?:3|5|10|15|20|25|30|45|60|75|90) / (?:0|2|3|5|10|15|30) (?!/ )"
    if not _is_settled(facts) and (pair := sentence.first(rf"(?<!sat )(?<!sun ){slashed}")):
        sentence.take(pair)
        facts.values["time"] = str(time_control.parse(pair[0].replace("/", "+")))
    spaced = rf"(?:control|{speed}) (?:, )?{slashed.replace(' / ', ' ')}(?=$|[,*] )"
    if "players" in facts.values:
        # These pairs are neither a second field nor playing hours, as `10 5` might be.
        spaced += (
            r"|(?<![-+/\d] )(?<!until )(?:(?:3|5|10|15|30) 0|3 2|5 3|[12]5 (?:5|10)|20 10|45 15"
            r"|[69]0 30) (?![-+/] |until |[ap]m |hour |min |day |round )"
        )
    if not _is_settled(facts) and (pair := sentence.first(spaced)):
        sentence.take(pair)
        facts.values["time"] = str(time_control.parse("{}+{}".format(*figures(pair[0]))))
    sentence.take_all(rf"no {_KIND}|{_KIND}none-after ")
    named = {match[0].strip(): match for match in sentence.find(f"(?:{speed}) ")}
    if len(named) > 1 and not _is_settled(facts):
        facts.doubts["time"] = [str(time_control.parse(SPEEDS[name])) for name in named]
        for match in named.values():
            sentence.set_aside(match)
    elif named and not _is_settled(facts):
        [name] = named
        facts.values["time"] = str(time_control.parse(SPEEDS[name]))
        facts.assumed.append(name)


def _is_settled(facts: Facts) -> bool:
    return "time" in facts.values or "time" in facts.doubts
