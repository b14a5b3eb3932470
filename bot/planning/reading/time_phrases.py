"""Rewrites dates, times and lengths that would be mistaken for the days or hours of play."""

import re

from bot.planning.reading.sentence import (
    COUNT,
    DURATION,
    MINUTES,
    MONTH,
    NO_UNIT,
    TO,
    WEEKDAY,
    Sentence,
)


def clarify(sentence: Sentence) -> None:
    _other_dates(sentence)
    _clock_times(sentence)
    _lengths(sentence)
    _breaks(sentence)


def _other_dates(sentence: Sentence) -> None:
    """Leaves out the day on which entries close, and the wait in `a rapid in two weeks`."""
    if len(re.findall(rf"\b(?:{WEEKDAY}|{MONTH}|weekend )", sentence.line)) > 1:
        sentence.rewrite(
            r"(?<=registration )(?:end |until )*"
            rf"(?:{WEEKDAY}|{COUNT}{MONTH}|{MONTH}{COUNT})(?=$|, )",
            "? ",
        )
    has_days = sentence.first(rf"sat |sun |weekend |day |[\d:.]+ (?:[ap]m )?{TO}\d")
    if has_days and not sentence.first(r"weekly |every |evening |(?:round|game|end) in "):
        sentence.rewrite(
            r"in ([1-4] )week ",
            lambda m: f"{m[1]}unit " if sentence.typed_at(m.start()) == "in" else m[0],
        )


def _clock_times(sentence: Sentence) -> None:
    """Joins the hour and the minutes of `nine fifteen` and of `10 30 to 16 30`."""
    hour, minutes = r"(?<![-+] )(1?\d) ", r"(15|30|45) "
    sentence.rewrite(rf"{hour}(30|45) {TO}(1?\d|2[0-3]) {minutes}(?=$|, )", r"\1:\2 until \3:\4 ")
    sentence.rewrite(
        rf"{hour}{minutes}(?=until |[ap]m )|(?:(?<=until )|(?<=at )|(?<=from )){hour}{minutes}"
        rf"(?=$|, |{WEEKDAY})",
        lambda m: ":".join(m[0].split()) if sentence.typed_after(m.start())[:1].isalpha() else m[0],
    )
    # Hungarian puts each verb after its hour: `10-kor kezdünk és 5-re végzünk`.
    sentence.rewrite(
        r"(start (?:at \d\d? )?(?:, |and )+)(\d\d? )end (?!at |until |\d)", r"\1until \2"
    )
    # Of `9:30 for a 10:00 start`, the first time is that of arriving.
    sentence.rewrite(r"(?<![-+] )(\d\d?[:.]\d\d )for (\d\d?(?:[:.]\d\d)? )start ", r"from \2")
    # The word passed over is the `around` of `lunch around 1`.
    sentence.rewrite(
        rf"(lunch (?:gap )?)((?:1[1-3]|[12]) ){NO_UNIT}(?=$|, )",
        lambda m: m[0] if sentence.follows_directly(m.start(2)) else f"{m[1]}at {m[2]}",
    )


def _breaks(sentence: Sentence) -> None:
    sentence.rewrite(rf"({MINUTES})(\? )(?=between )", r"\2, \1")
    # Nobody waits an hour after every short game, so such a break is the meal.
    is_fast = sentence.first(r"blitz |rapid |(?<![-+] )[12]?\d \+ \d")
    if is_fast and not sentence.first("lunch |between |each round |every round "):
        sentence.rewrite(r"(?:(?:at )?12:00 )?((?:1|1\.5) hour |(?:45|60) min )gap ", r", \1lunch ")


def _lengths(sentence: Sentence) -> None:
    # A form puts the number last: `days: 2`.
    sentence.rewrite(
        r"(?:^|(?<=, ))day ([2-9] )(?=$|, )",
        lambda m: f"{m[1]}day " if sentence.typed_at(m.start()).startswith("days") else m[0],
    )
    sentence.rewrite(rf"(?<!\d )((?:game|round) )last (?={DURATION})", r"\1lasts ")
    sentence.rewrite(rf"(\d hour {WEEKDAY}(?:, |and )+\d )(?={WEEKDAY})", r"\1hour ")
    # The hour in `£40 an hour` belongs to the price.
    sentence.rewrite(
        r"(money [\d.]+ |[\d.]+ (?:money|unit) )(?:1 |/ |each )hour (?!lunch |gap |each |for )",
        r"\1, ",
    )
    # `2 hours with 10 minute clocks` are two lengths, but `1 hour 45 min each` is one.
    sentence.rewrite(
        rf"hour ({MINUTES})",
        lambda m: m[0] if sentence.follows_directly(m.start(1)) else f"hour , {m[1]}",
    )
    sentence.rewrite(r"1 hour (?:and )?([3-5]\d) min (?=each )", lambda m: f"{60 + int(m[1])} min ")
    # `Finishing two hours earlier` does not say how long the day is.
    for match in sentence.find(rf"(?:start|end) {DURATION}"):
        last_word = match.string.rindex(" ", 0, match.end() - 1) + 1
        if sentence.typed_after(last_word).startswith(("earl", "late", "sooner")):
            sentence.disown_match(match)
            break
    sentence.rewrite(r"(?<!\d )(?<!- )(?:week|weekly) (?:- )?long (?!game |weekend )", ", 7 day ")
