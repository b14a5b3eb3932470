"""Rewrites roundabout wording as the plain wording that the other modules read.

`18 plus 4 guests` becomes `22 players`, and `Sunday off` becomes `no Sunday`. The words that signal
such wording are the lexicon's cues. None of them is left in the sentence afterwards.
"""

import re

from bot.planning.hours import read_span
from bot.planning.reading import corrections, denials, time_phrases, weeks
from bot.planning.reading.corrections import FIELD, OWN_COUNT, PEOPLE
from bot.planning.reading.lexicon import CUES, WEEKDAYS
from bot.planning.reading.sentence import (
    CLOCK,
    COUNT,
    DURATION,
    MINUTES,
    MONTH,
    NO_UNIT,
    PART_OF_DAY,
    TO,
    WEEKDAY,
    Facts,
    Sentence,
    minutes_in,
)

_WHOLE = ("whole", "full", "entire", "all", "egesz", "butun", "tum")
_LATE = "23:00 "
_LONGEST_GAME = 300
_GAME_LENGTH = (
    rf"(?<!\d )(?:each )?(?:game|round) lasts ({DURATION})"
    rf"|(?<!\d )round ({DURATION})long |(?<!\d )(?:1 )?(hour )(?:- )?long (?:round|game) "
)


def simplify(sentence: Sentence, facts: Facts) -> None:
    _ordinals(sentence)
    denials.apply_denials(sentence)
    time_phrases.clarify(sentence)
    corrections.apply_corrections(sentence)
    corrections.add_up_field(sentence)
    _days(sentence)
    _hours(sentence, facts)
    _evening_start(sentence, facts)
    weeks.clarify(sentence, facts)
    _play(sentence)
    sentence.rewrite("adult ", "player ")
    sentence.rewrite("(?:boy|girl) ", "child ")
    sentence.rewrite(rf"(?:{'|'.join(CUES)}) ", "")


def _ordinals(sentence: Sentence) -> None:
    sentence.rewrite(r"1 nth (?=round |day )", "first ")
    sentence.rewrite(r"[2-7] nth day ", "last day ")
    sentence.rewrite(rf"({COUNT})nth round (?=at |start |\d\d?[:.]|\d\d? [ap]m )", r"round \1")
    sentence.rewrite(rf"first round ([7-9] |1\d )(?={NO_UNIT}(?!{PEOPLE}))", r"first round at \1")
    for match in sentence.find(rf"(?:(?<=lunch )|(?<=lunch gap ))round \d {NO_UNIT}"):
        # The word passed over is the `after` of `lunch after round 3`.
        if not sentence.follows_directly(match.start()):
            sentence.disown_match(match)
    # The last word of `on the first, 10 to 3 on the second` is no length of time.
    sentence.rewrite(r"(first (?:, |and )*\S+ (?:- |until )\d\d? )sec (?=, |$)", r"\1")
    # An ordinal beside a month is a date, and `4th graders` are children. Any other is left out.
    day = rf"{COUNT}(?:nth )?(?:(?:- |until |and |/ ){COUNT}(?:nth )?)?"
    sentence.rewrite(rf"{MONTH}(?:, )?{day}|{day}{MONTH}", lambda m: m[0].replace("nth ", ""))
    sentence.rewrite(rf"{COUNT}nth (?:(?:- |and ){COUNT}nth )?(?:under|child) ", ", child , ")
    sentence.disown(rf"(?:(?<![-+] ){COUNT}(?:- |/ ))?{COUNT}nth ")


def _days(sentence: Sentence) -> None:
    # A day is off only beside another that is not, unlike that of `a one-off Saturday event`.
    if len(re.findall(rf"\b(?:(?:{WEEKDAY}(?:and )?)+|weekend )", sentence.line)) > 1:
        sentence.rewrite(
            rf"({WEEKDAY}(?:{PART_OF_DAY})?)(?:off (?!at |until )|none-after |no (?=$|, ))",
            r"no \1",
        )
        sentence.rewrite(rf"(?:off |no (?:game |round ))(?={WEEKDAY})", "no ")
    if len(re.findall(rf"\b{WEEKDAY}", sentence.line)) == 1:
        # `The Sunday of the weekend` is one day.
        sentence.rewrite(
            r"sun (weekend )", lambda m: m[0] if sentence.follows_directly(m.start(1)) else "sun "
        )
    if sentence.first("weekend "):
        sentence.rewrite(r"no (sat |sun )morning ", r"\1afternoon ")
        sentence.rewrite(r"no (sat |sun )afternoon ", r"\1morning ")
    sentence.rewrite(rf"({WEEKDAY})and half (?:day )?({WEEKDAY})", r"\1all-day , \2half-day ")
    # The word passed over is the `whole` of `the whole Saturday and Sunday morning`.
    sentence.rewrite(
        rf"({WEEKDAY})(?=(?:and |, |\+ ){WEEKDAY}{PART_OF_DAY})",
        lambda m: f"all-day {m[1]}" if sentence.typed_before(m.start()) in _WHOLE else m[0],
    )
    # In `all day Saturday and Sunday morning`, each day keeps its own hours.
    sentence.rewrite(
        rf"all-day {WEEKDAY}(?=(?:and |, |\+ ){WEEKDAY}{PART_OF_DAY})"
        rf"|(?<=evening )(?:and |, |\+ )?all-day {WEEKDAY}(?!(?:and )?{WEEKDAY})",
        lambda m: f", {m[0].split()[-1]} all-day ",
    )
    if not sentence.first(WEEKDAY):
        sentence.rewrite(
            r"(?:(?:1 )?(?:day|daily) and half (?!hour )|(?:1\.5|1:30|1 and half) day )",
            "first day all-day , last day half-day ",
        )
        sentence.rewrite(
            r"([2-6])(?:\.5|:30| and half) day ",
            lambda m: "first day all-day , " * int(m[1]) + "last day half-day ",
        )
    sentence.rewrite(
        rf"between ({WEEKDAY}(?:at )?(?:{PART_OF_DAY}|{CLOCK})?)and (?={WEEKDAY})", r"from \1until "
    )
    # Each day of `until 7 on Saturday and 4 on Sunday` has its own end.
    sentence.rewrite(
        rf"(?<![\dm] )(?:end (?:at |until )?|until )({CLOCK})({WEEKDAY})(?:, |and )+"
        rf"(?:at |until )?({CLOCK})({WEEKDAY})",
        r"\2until \1, \4until \3",
    )
    sentence.rewrite(
        rf"(?:from )?({WEEKDAY})(?:from |at )?({PART_OF_DAY}(?:{CLOCK})?|{CLOCK})"
        rf"(?:{TO}({WEEKDAY})(?:at )?|(?<=\d )({WEEKDAY})until )"
        rf"({PART_OF_DAY}|{CLOCK}(?!{TO}|player |child |\+ ))",
        _from_day_to_day,
    )
    sentence.rewrite(r"how-many (?:day|evening|hour) ", "")
    # Hungarian and Turkish put `a day` before `2 rounds`.
    sentence.rewrite(r"(?<!- \d )(?<!- \d\d )(?<!hour )daily ([1-4] round )(?!daily )", r"\1daily ")
    if sentence.first(r"[2-9] day |weekend "):
        sentence.rewrite(r"(?<![^ ] \d )(?<!^\d )day ([1-4] round )", r"\1daily ")


def _hours(sentence: Sentence, facts: Facts) -> None:
    # Whatever takes the minutes in `including 30 min for cake` is a break.
    sentence.rewrite(rf"including ({MINUTES})(?=(?:for )?\? )", r", \1lunch ")
    # One long break within the hours is a meal, and no gap after each round.
    sentence.rewrite(r"including (?:, )?([3-6]\d (?:- )?min )gap (?!between )", r", \1lunch ")
    if not sentence.first(rf"{WEEKDAY}|day |weekend |{DURATION}(?<!min )|{CLOCK}{TO}"):
        sentence.rewrite(r"(?<!\d )lunch hour (?=, |$)", "from 12:00 , 1 hour ")
    # In `2 hours including breaks`, the hours are not those of the breaks.
    sentence.rewrite("including ", ", ")
    sentence.rewrite(rf"(?:until end |(?<=\b{WEEKDAY})off )at ", "until ")
    if sentence.first(FIELD) and sentence.first(r"until \d"):
        # `It's 11 now` gives the start.
        sentence.rewrite(
            r"(?<=, )((?:\d|1[0-2]|\d\d?[:.]\d\d) (?:[ap]m )?)now (?=, |$)", r"from \1"
        )
    if sentence.rewrite(rf"{TO}late ", f"until {_LATE}"):
        facts.assumed.append("hours")
    sentence.rewrite(rf"(?<![-+] )({CLOCK})start (?:, )?({CLOCK})end ", r"from \1until \2")
    sentence.rewrite(rf"({CLOCK})hour start (?!at |\d)", r"at \1start ")
    # Hungarian has one word for hours and o'clock.
    sentence.rewrite(
        r"((?:until|end) (?:1[3-9]|2[0-3]) |(?<![\dm] )start (?:[7-9]|1\d) )hour ", r"\1oclock "
    )
    # Hungarian and Turkish put `between` after the two times.
    sentence.rewrite(
        r"(\d\d?[:.]\d\d )(?:- |and )?(\d\d?[:.]\d\d )between (?!round |game |each )",
        r"\1- \2, ",
    )
    if sentence.first(FIELD):
        sentence.rewrite(
            rf"(?:(?<!\d )hour )?(?<![-+] )({CLOCK})(?:- |and )({CLOCK})(?:hour )?between "
            rf"(?!{PEOPLE}|(?:round|game) (?!between ))",
            lambda m: f", from {m[1]}until {m[2]}, " if read_span(m[1], m[2]) else m[0],
        )
    # The days share `12 hours over two days`.
    sentence.rewrite(
        r"(\d\d?) hour over (?=([2-9]) (?:day|evening) |weekend )",
        lambda m: f"{int(m[1]) / int(m[2] or 2):.2f} hour , ",
    )


def _evening_start(sentence: Sentence, facts: Facts) -> None:
    """Takes `from eight` for the evening, where nothing speaks of a day and play is short."""
    if sentence.first(rf"{PART_OF_DAY}|sat |sun |day |all-day |weekend |child |lunch |am "):
        return
    is_short = sentence.first(r"blitz |bullet |(?<![-+] )[1-7] \+ \d |[1-4] hour ")
    found = sentence.first(
        rf"from ([78] )(?:({TO}(?:9|10|11)(?::\d\d)? )|(?!{TO}\d|[ap]m |{PEOPLE}|[-+] )(?={NO_UNIT}"
        r"|until ))"
    )
    # Hours in figures, such as `from 8 to 11`, are taken as they stand.
    if found and (sentence.typed_at(found.start(1)).isalpha() if found[2] else is_short):
        sentence.rewrite(re.escape(found[0]), f"from {found[1]}pm {found[2] or ''}")
        facts.assumed.append("hours")


def _from_day_to_day(match: re.Match[str]) -> str:
    """Names each day of `Friday 6 pm to Sunday 5 pm`."""
    first, last = (WEEKDAYS.index(day.strip()) for day in (match[1], match[3] or match[4]))
    between = [WEEKDAYS[(first + ahead) % 7] for ahead in range(1, (last - first) % 7)]
    start = re.sub(r"(?=\d)", "from ", match[2], count=1)
    end = {"afternoon ": "all-day ", "evening ": "all-day ", "morning ": "morning "}.get(
        match[5], f"until {match[5]}"
    )
    whole_days = "".join(f"{day} all-day , " for day in between)
    return f"{match[1]}{start}, {whole_days}{WEEKDAYS[last]} {end}"


def _play(sentence: Sentence) -> None:
    sentence.rewrite(r"(\d )- (round |game )- (?=daily )", r"\1\2")
    sentence.rewrite(rf"(?:^|(?<=, ))round - (?={COUNT}(?:$|, ))", "round ")
    # The pairs of bughouse are planned as teams.
    sentence.rewrite(
        rf"({OWN_COUNT})(\? )",
        lambda m: f"{m[1]}team " if sentence.typed_at(m.start(2)) == "pairs" else m[0],
    )
    # The plural tells `5 games of 90+30` from `5 game 90+30`, which is a field and a control.
    sentence.rewrite(
        rf"({OWN_COUNT})(game )(?=\d+ \+ )",
        lambda m: f"{m[1]}round " if sentence.typed_at(m.start(2)) == "games" else m[0],
    )
    sentence.rewrite(
        r"morning (\d) (?:round )?(?:, |and )*afternoon (\d) round ",
        lambda m: f"{int(m[1]) + int(m[2])} round , day , ",
    )
    # The rounds of `4 before lunch and 3 after` are added up.
    sentence.rewrite(
        r"(\d) (?:round|game) (?:(until lunch )|(?:in )?morning )(?:, |and |\+ )+(\d) "
        r"(?:round |game )?(?:(?:in )?afternoon |(?=$|, ))",
        lambda m: f"{int(m[1]) + int(m[3])} round , day , {'lunch , ' if m[2] else ''}",
    )
    sentence.rewrite(r"(?:each|every) (?:\? |round )(?:for )?2 game ", ", double , ")
    sentence.rewrite(r"2 game (?:, )?(?=double )|(?<=double )(?:, )?2 game ", ", ")
    # The increment in `90 minutes for the game, with 30 seconds a move` belongs to the base.
    sentence.rewrite(
        rf"({DURATION})for (?:each )?(?:game|move) (?=(?:, |and )?(?:\d+ (?:- )?sec |\+ |inc ))",
        r"\1",
    )
    if sentence.first(FIELD):
        # The figures in `10 between rounds` and `15 each` are minutes.
        sentence.rewrite(rf"{OWN_COUNT}(?=between (?:round|game) (?!\d+ min ))", r"\g<0>min ")
        if not sentence.first(r"section |team |class |board |\d+ \+ \d"):
            sentence.rewrite(
                r"(?<=, )((?:[35]|1[05]|2[05]|30|45|60|90) )(?=each (?:, |$))", r"\1min "
            )
    sentence.rewrite(r"(\d\d )/ (?=delay )", r"\1")
    # `1:30+30` is 90+30.
    sentence.rewrite(
        r"(?<!- )(?<!until )([12])(?::| hour )([0-5]\d) (?=\+ \d\d (?!min ))",
        lambda m: f"{60 * int(m[1]) + int(m[2])} ",
    )
    # The hours in `3 hours, what clock?` are not the control.
    sentence.rewrite(r"which (?:which )?control (?!\d)|control which ", ", ")
    # `5 and 3` is a control, unlike `between 10 and 5`.
    sentence.rewrite(
        r"(?<!between )(?<!from )(?:\d\d? and \d\d? (?=blitz |rapid |inc )"
        rf"|(?:3 and 2|5 and 3|10 and 5|[12]5 and 10|[69]0 and 30) {NO_UNIT}(?!between ))",
        lambda m: m[0].replace("and", "+"),
    )
    if sentence.first(r"\d+ \+ \d|delay "):
        sentence.disown(_GAME_LENGTH)
    sentence.rewrite(_GAME_LENGTH, _as_control)


def _as_control(match: re.Match[str]) -> str:
    """A game that takes 40 minutes gives each player 20."""
    minutes = minutes_in(match[match.lastindex or 0])
    return f"{minutes // 2} min each " if 2 <= minutes <= _LONGEST_GAME else match[0]
