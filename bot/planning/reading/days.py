"""Puts the days and hours that a question mentions together into a calendar."""

from dataclasses import dataclass, field, replace
from itertools import groupby

from bot.planning.hours import MOST_DAYS, SHAPE_NAMES, read_clock, read_span, write_days
from bot.planning.reading.lexicon import WEEKDAYS
from bot.planning.reading.mentions import Kind, Mention, find_days, find_times
from bot.planning.reading.sentence import COUNT, PART_OF_DAY, TO, WEEKDAY, Facts, Sentence
from engine import time_control
from engine.planner.timetable import DAY, HOUR, USUAL_DAYS, Day, Meal, Shape

_MONDAY, _FRIDAY, _SATURDAY, _SUNDAY = 0, 4, 5, 6
_PARTS = {
    "morning": Day(9 * HOUR, 13 * HOUR),
    "afternoon": Day(14 * HOUR, 18 * HOUR),
    "half-day": Day(10 * HOUR, 14 * HOUR),
    "evening": USUAL_DAYS[Shape.EVENING][0],
    "all-day": USUAL_DAYS[Shape.DAY][0],
}
# More evenings than this are taken to be a week apart.
_MOST_EVENINGS_RUNNING = 3
# Assumed for several days a week, which then have room for a whole tournament.
_USUAL_WEEKS = 4
_LONGEST_PAUSE = 3 * HOUR


@dataclass
class _Group:
    """Days that share their hours."""

    weekdays: list[int | None] = field(default_factory=list)
    times: list[Mention] = field(default_factory=list)

    def texts(self, *kinds: Kind) -> list[str]:
        return [each.text for each in self.times if each.kind in kinds]


@dataclass(frozen=True, slots=True)
class Extent:
    """How long the whole event is said to be."""

    shape: Shape | None = None
    days: int = 0
    weekends: int = 1


def find_extent(sentence: Sentence, facts: Facts) -> Extent:
    """Takes `weekend`, `3 days` and `7 weeks`."""
    shape, days, weekends = None, 0, 1
    few = r"(?<![-+/] )(?<!until )(?<!at )"
    _take_field_before_shape(sentence, facts)
    # So few Saturdays hold several rounds each, unlike the evenings of a championship.
    for match in sentence.take_all(rf"{few}([23]) every (?=sat |sun )"):
        weekends = int(match[1])
    # Once the field is known, the figure in `4 Tuesday nights` can only count them.
    nights = (
        r"|(?<= [2-9] )(?=(?:mon|tue|wed|thu|fri) evening )" if "players" in facts.values else ""
    )
    for match in sentence.find(
        rf"{few}({COUNT})(?:- )?(?:week |weekly (?=$|[,*] )|(?=every {WEEKDAY}){nights})"
    ):
        sentence.take(match)
        shape, facts.values["weeks"] = Shape.WEEKLY, int(match[1])
    if sentence.take_all(rf"weekly |every (?={WEEKDAY}|{PART_OF_DAY})") or (
        not shape and sentence.first(r"^(?:[\d*]\S* )*week (?:[\d*]\S* )*$")
    ):
        shape = Shape.WEEKLY
    for match in sentence.find(rf"{few}(\d\d?) (?:- |x )?(?:(day |all-day )|(?=evening ))"):
        count = int(match[1])
        is_time = not match[2] and ("morning" in sentence.line or count > 9)
        if count and count <= MOST_DAYS and not is_time:
            sentence.take(match)
            if match[2] or (count <= _MOST_EVENINGS_RUNNING and not shape):
                days = count
            else:
                shape, facts.values["weeks"] = Shape.WEEKLY, count
    for match in sentence.take_all(
        rf"{few}(?<!start )([2-9]) (?:x )?(?=\d\d? (?:- )?hour day |half-day |half day "
        rf"|(?<=[2-5] )(?<!morning \d )(?:morning|afternoon) (?!{TO}))"
    ):
        days = int(match[1])
    if sentence.take_all("both-days "):
        days = days or 2
    if sentence.take_all(r"long-weekend |long (?:- )?weekend "):
        shape = Shape.LONG_WEEKEND
    for match in sentence.take_all(rf"(?:{few}([2-4]) )?weekend "):
        shape, weekends = shape or Shape.WEEKEND, int(match[1] or weekends)
    if not (shape or days) and sentence.first(r"(?<!half )(?<!half - )(?:day|daily) "):
        shape = Shape.DAY
    return Extent(shape, days, weekends)


def _take_field_before_shape(sentence: Sentence, facts: Facts) -> None:
    """`8 evening` is eight players on one evening, unlike `8 evenings` and `2 day`."""
    for match in sentence.find(rf"(?<![-+/\d] )(?<!until )({COUNT})(?=day |evening |week)"):
        noun, count = sentence.typed_at(match.end()), int(match[1])
        is_field = noun in SHAPE_NAMES and count > {"day": 3, "week": 15}.get(noun, 1)
        if is_field and "players" not in facts.values and not sentence.first(rf"{WEEKDAY}|until "):
            sentence.take(match)
            facts.values["players"] = count


def find_calendar(sentence: Sentence, facts: Facts, extent: Extent, found: list[Mention]) -> None:
    """Takes the remaining days and times, and records the calendar as `shape` or `hours`."""
    mentions = sorted(
        [*found, *find_times(sentence), *find_days(sentence)], key=lambda m: m.match.start()
    )
    if any(each.kind is Kind.WEEKDAY for each in mentions):
        mentions = [each for each in mentions if each.kind is not Kind.DATE]
    lengths = [each for each in mentions if each.kind is Kind.LENGTH]
    if any(int(each.text) >= 2 * HOUR for each in lengths):
        # Beside a real session, a few minutes are not another day.
        for each in lengths:
            if int(each.text) < HOUR and "+" not in each.match[0]:
                sentence.set_aside(each.match)
                mentions.remove(each)
    groups = _without(facts.days_off, _with_unnamed_days(_groups(mentions), extent))
    if extent.shape is Shape.WEEKLY:
        facts.values["shape"] = Shape.WEEKLY.value
    if facts.rounds_a_day:
        count = max(1, sum(len(group.weekdays) for group in groups)) * extent.weekends
        if isinstance(weeks := facts.values.get("weeks"), int):
            count = weeks
        facts.values.setdefault("rounds", facts.rounds_a_day * count)
    if usual := _usual_shape(groups, extent):
        facts.values["shape"] = usual.value
        return
    days: list[Day] = []
    for group in groups:
        own = _days_of(group, extent, facts, sum(len(each.weekdays) for each in groups))
        if all(0 < day.minutes <= DAY for day in own) and 0 < len(own) <= MOST_DAYS - len(days):
            days += own
            for each in _contradicted(group, own):
                sentence.set_aside(each.match)
        else:
            for each in group.times:
                sentence.set_aside(each.match)
    if not days:
        return
    if len(days) == 1 and extent.days > 1:
        days = [replace(days[0], weekday=None)] * extent.days
    if extent.shape is Shape.WEEKLY and len(days) > 1:
        days = _week_after_week(days, facts)
    days = (days * extent.weekends)[:MOST_DAYS]
    facts.values["hours"] = write_days(days)
    if pause := next((day.meals[0] for day in days if day.meals), None):
        facts.values.setdefault("meals", write_days([Day(pause.start, pause.end)]))


def _week_after_week(days: list[Day], facts: Facts) -> list[Day]:
    """Lists every day of `Tuesdays and Thursdays for 4 weeks`. Too many are left to be refused."""
    weeks = facts.values.get("weeks")
    if isinstance(weeks, int):
        count = max(weeks, 1)
    else:
        count = min(_USUAL_WEEKS, MOST_DAYS // len(days))
        facts.assumed.append("days")
    if len(days) * count > MOST_DAYS:
        return days
    del facts.values["shape"]
    facts.values.pop("weeks", None)
    return days * count


def _contradicted(group: _Group, days: list[Day]) -> list[Mention]:
    """Returns the lengths that the times of day have outweighed."""
    if not (group.texts(Kind.FROM) and group.texts(Kind.UNTIL)):
        return []
    lengths = {day.minutes for day in days}
    return [m for m in group.times if m.kind is Kind.LENGTH and int(m.text) not in lengths]


def _groups(mentions: list[Mention]) -> list[_Group]:
    """Pairs each run of days with the times after it or, as in `10-6 on Saturday`, before it."""
    repeats = any(each.kind is Kind.SAME for each in mentions)
    mentions = [each for each in mentions if each.kind is not Kind.SAME]
    runs = [list(run) for _, run in groupby(mentions, lambda each: each.names_day)]
    groups = [_Group()]
    times_lead = len(runs) > 1 and not runs[0][0].names_day and runs[-1][0].names_day
    for run in runs:
        if run[0].names_day != times_lead and groups[-1].weekdays:
            groups.append(_Group())
        if run[0].names_day:
            named = [WEEKDAYS.index(m.text) if m.kind is Kind.WEEKDAY else None for m in run]
            if not times_lead and named[-1] is not None and named[-1] in named[:-1]:
                # The hours in `Friday to Sunday, Friday from 7` are those of one day.
                groups[-1].weekdays += dict.fromkeys(named[:-1])
                groups.append(_Group())
                named = named[-1:]
            groups[-1].weekdays += named if None in named else dict.fromkeys(named)
        else:
            groups[-1].times += run
    if repeats and len(groups) > 1 and not groups[-1].times:
        groups[-1].times = list(groups[-2].times)
    # A day may be named twice, as in `Saturday and Sunday: Saturday 10-6, Sunday 10-4`.
    for index, group in enumerate(groups):
        for later in groups[index + 1 :]:
            twice = {day for day in group.weekdays if day is not None and day in later.weekdays}
            if len(group.weekdays) == len(later.weekdays) == len(twice):
                group.times, later.weekdays, later.times = group.times + later.times, [], []
            elif later.times:
                if twice and {each.kind for each in later.times} == {Kind.UNTIL}:
                    later.times += [each for each in group.times if each.kind is Kind.FROM]
                group.weekdays = [day for day in group.weekdays if day not in twice]
            else:
                later.weekdays = [day for day in later.weekdays if day not in twice]
    groups = [group for group in groups if group.weekdays or (group.times and len(groups) == 1)]
    # A day that has been given hours of its own keeps its place among the others.
    order = [WEEKDAYS.index(each.text) for each in mentions if each.kind is Kind.WEEKDAY]
    return sorted(groups, key=lambda g: order.index(g.weekdays[0] or 0)) if order else groups


def _with_unnamed_days(groups: list[_Group], extent: Extent) -> list[_Group]:
    """Adds the days that `weekend` or `2 days` implies."""
    named = [day for group in groups for day in group.weekdays]
    implied: list[int | None] = [None] * extent.days
    if extent.shape in (Shape.WEEKEND, Shape.LONG_WEEKEND) and extent.days != 1:
        shape = Shape.LONG_WEEKEND if extent.days == 3 else extent.shape
        implied = [day.weekday for day in USUAL_DAYS[shape]]
    if not any(day is not None for day in named):
        if len(groups) <= 1 and len(implied) >= max(1, len(named)):
            return [_Group(implied, groups[0].times if groups else [])]
        return groups
    # `Saturday this weekend` is one day, but `the weekend, Sunday until 4` is two.
    if named == [_SATURDAY] and extent.shape is Shape.WEEKEND and not extent.days:
        return groups
    # A long weekend that ends on Monday has no Friday, unless that is named.
    if extent.shape is Shape.LONG_WEEKEND and _MONDAY in named:
        implied = [_SATURDAY, _SUNDAY]
    missing = [_Group([day]) for day in implied if day is not None and day not in named]
    return (
        sorted(groups + missing, key=lambda g: ((g.weekdays[0] or 0) - 3) % 7)
        if missing
        else groups
    )


def _without(days_off: set[int], groups: list[_Group]) -> list[_Group]:
    kept = [
        replace(group, weekdays=[day for day in group.weekdays if day not in days_off])
        for group in groups
    ]
    return [new for new, old in zip(kept, groups, strict=True) if new.weekdays or not old.weekdays]


def _usual_shape(groups: list[_Group], extent: Extent) -> Shape | None:
    weekdays = [day for group in groups for day in group.weekdays]
    times = {each.text for group in groups for each in group.times}
    if not weekdays and times <= {"evening"} and (times or extent.shape):
        return extent.shape if extent.shape is Shape.WEEKLY or not times else Shape.EVENING
    if times - {"all-day"} or extent.weekends > 1 or extent.shape is Shape.WEEKLY:
        return None
    if weekdays == [None] or (times and not weekdays):
        return Shape.DAY
    usual = (Shape.WEEKEND, Shape.LONG_WEEKEND) if not times else (Shape.WEEKEND,)
    return next((s for s in usual if weekdays == [day.weekday for day in USUAL_DAYS[s]]), None)


def _days_of(group: _Group, extent: Extent, facts: Facts, day_count: int) -> list[Day]:
    weekdays = group.weekdays or [None]
    starts, ends, lengths = (group.texts(kind) for kind in (Kind.FROM, Kind.UNTIL, Kind.LENGTH))
    if len(starts) == len(ends) > 1:
        spans = [read_span(*pair) for pair in zip(starts, ends, strict=True)]
        spans = list(dict.fromkeys(spans)) if len(group.weekdays) == 1 else spans
        several = _joined([Day(*span) for span in spans if span])
    elif len(lengths) > 1 and not (starts or ends):
        usual = [_usual(group, day, extent, day_count) for day in weekdays * len(lengths)]
        several = [_lasting(day, int(length)) for day, length in zip(usual, lengths, strict=False)]
        facts.assumed.append("length")
    else:
        return [
            replace(_one_day(group, _usual(group, day, extent, day_count), facts), weekday=day)
            for day in weekdays
        ]
    if len(several) == 1:
        several *= len(weekdays)
    named = weekdays if len(weekdays) == len(several) else [None] * len(several)
    return [replace(day, weekday=weekday) for day, weekday in zip(several, named, strict=True)]


def _joined(spans: list[Day]) -> list[Day]:
    """Makes one day, with a break, of `10-1 and 2-6`."""
    if len(spans) == 2 and 0 < spans[1].opens - spans[0].closes <= _LONGEST_PAUSE:
        pause = Meal(spans[0].closes, spans[1].opens - spans[0].closes)
        return [Day(spans[0].opens, spans[1].closes, meals=(pause,))]
    return spans


def _usual(group: _Group, weekday: int | None, extent: Extent, day_count: int) -> Day:
    """Returns the hours that such a day has where the question does not give them."""
    if weekday == _FRIDAY and day_count > 1 and set(group.texts(Kind.PART)) <= {"evening"}:
        return USUAL_DAYS[Shape.LONG_WEEKEND][0]
    if parts := [_PARTS[part] for part in group.texts(Kind.PART)]:
        return Day(min(each.opens for each in parts), max(each.closes for each in parts))
    if extent.shape is Shape.LONG_WEEKEND and weekday in (_FRIDAY, _SATURDAY, _SUNDAY):
        return USUAL_DAYS[Shape.LONG_WEEKEND][weekday - _FRIDAY]
    working_day = weekday is not None and weekday < _SATURDAY
    after_work = (
        working_day
        and (day_count == 1 or weekday == _FRIDAY or extent.shape is Shape.WEEKLY)
        and extent.shape is not Shape.DAY
        and extent.days != 1
    )
    if after_work or (extent.shape is Shape.WEEKLY and weekday is None):
        return _PARTS["evening"]
    return _PARTS["all-day"]


def _lasting(day: Day, minutes: int) -> Day:
    opens = max(0, min(day.opens, DAY - minutes))
    return Day(opens, opens + minutes)


def _one_day(group: _Group, usual: Day, facts: Facts) -> Day:
    starts, ends = group.texts(Kind.FROM, Kind.ROUND_START), group.texts(Kind.UNTIL)
    lengths, prizes = group.texts(Kind.LENGTH), group.texts(Kind.PRIZES)
    parts = set(group.texts(Kind.PART))
    earliest = 12 * HOUR if parts and parts <= {"evening", "afternoon"} else 7 * HOUR
    if usual == _PARTS["evening"] and not parts:
        earliest = 9 * HOUR if not ends or (read_clock(ends[0], 0) or 0) > 8 * HOUR else earliest
    if starts and ends and not read_span(starts[0], ends[-1], earliest):
        earliest = 7 * HOUR
    if len(group.texts(Kind.FROM)) > 1 and not ends:
        ends = starts[-1:]
    if len(starts) == 1 and group.texts(Kind.ROUND_START):
        starts = []
    last = (ends or prizes or group.texts(Kind.ROUND_START))[-1:]
    opens = read_clock(starts[0], earliest) if starts else usual.opens
    if opens is None:
        return Day(0, 0)
    if last:
        span = read_span(starts[0], last[0], earliest) if starts else None
        closes = span[1] if span else read_clock(last[0], min(opens + 1, 13 * HOUR)) or 0
        if ends and prizes and (ceremony := read_clock(prizes[-1], opens)) and ceremony < closes:
            facts.values["prizegiving"] = closes - ceremony
        if not (ends or prizes):
            time = facts.values.get("time")
            closes += time_control.parse(str(time)).longest_game_minutes if time else HOUR
        if starts:
            return Day(*span[:1] if span else (opens,), closes)
        facts.assumed.append("hours")
        return Day(
            closes - int(lengths[0])
            if lengths
            else opens
            if opens < closes
            else _PARTS["all-day"].opens,
            closes,
        )
    if lengths:
        facts.assumed += [] if starts else ["length"]
        return Day(opens, opens + int(lengths[0])) if starts else _lasting(usual, int(lengths[0]))
    facts.assumed.append("hours")
    if opens + HOUR >= usual.closes or (starts and opens >= 17 * HOUR):
        return Day(opens, min(opens + _PARTS["evening"].minutes, DAY))
    return Day(opens, usual.closes)
