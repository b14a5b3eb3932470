"""Settles the figures of someone who thinks aloud: `17 last year, now 20 plus 4 guests`."""

import re

from bot.planning.reading.sentence import (
    CLOCK,
    COUNT,
    DURATION,
    NO_UNIT,
    TO,
    WEEKDAY,
    Sentence,
    figures,
)

PEOPLE = r"(?:player|child|adult|boy|girl) "
# A number that is no part of a control or of playing hours.
OWN_COUNT = rf"(?<![-+/|] )(?<!until )(?<!at )(?<!from )(?<!under )(?<!delay )(?<!inc ){COUNT}"
FIELD = rf"{OWN_COUNT}(?:(?:- |until |or ){COUNT})?(?:{PEOPLE})+"
_BARE = rf"{OWN_COUNT}{NO_UNIT}"
# What may be said twice, first as it was and then as it is.
_RESTATED = (
    (rf"{FIELD}|{_BARE}", rf"{FIELD}|(?<=now ){_BARE}"),
    (rf"{OWN_COUNT}round ", rf"{OWN_COUNT}round |how-many round "),
    (rf"{COUNT}\+ {COUNT}|{COUNT}min ",) * 2,
    (rf"{CLOCK}{TO}{CLOCK}(?!{PEOPLE})|{COUNT}hour ",) * 2,
    (rf"every {WEEKDAY}(?:evening )?|{WEEKDAY}evening ", rf"(?<=now ){WEEKDAY}"),
)
_MOST_LIKELY_ROUNDS = 11
_DOZEN = ("dozen", "tucat", "duzine")
_REPLACED = rf"(?:{CLOCK}{TO}{CLOCK}|{COUNT}\+ {COUNT}|{DURATION}|{COUNT}(?:{PEOPLE}|round |day )?)"


def apply_corrections(sentence: Sentence) -> None:
    """Leaves out what no longer holds, as in `17 last year, but now 24`."""
    if not sentence.first(FIELD) and sentence.first(rf"[ap]m {TO}"):
        # Beside `7pm to 10pm`, the `15-20` of `we get 15-20` are not hours as well.
        sentence.rewrite(
            rf"(?<!from )(?<!\b{WEEKDAY})1[3-9] - \d\d (?!min |[-+] )", r"\g<0>player "
        )
    if not sentence.first(f"{FIELD}|now "):
        # With no other field, that of `usually 16 to 20` is the one.
        sentence.rewrite(
            rf"(?:player )?earlier ((?:1[2-9]|[2-9]\d) {TO}\d\d )(?=$|, )", r"\1player "
        )
    sentence.disown(rf"instead-of {_REPLACED}|{_REPLACED}instead-of-after ")
    sentence.disown(rf"{COUNT}more (?:round|hour|min|day) ")
    sentence.rewrite(rf"{FIELD}(?:, )?(?:now |or )+{_BARE}(?=$|, |\d|{WEEKDAY})", _revised)
    if sentence.first(FIELD) and sentence.first(r"\d round earlier |earlier \d round "):
        # After `5 rounds last time`, the figure in `could we do 7?` counts rounds too.
        sentence.rewrite(r"(?:(?<=, )|(?<=now ))(?:[3-9]|1[01]) (?=, |$)", r"\g<0>round ")
    for old, new in _RESTATED:
        clause = sentence.first(r"(?:(?!, |now )\S+ )*?earlier (?:(?!, |now )\S+ )*")
        if not clause:
            return
        inside = [m for m in sentence.find(old) if clause.start() <= m.start() < clause.end()]
        others = [m for m in sentence.find(new) if m.start() >= clause.end()]
        if inside and (others or any(m.end() <= clause.start() for m in sentence.find(new))):
            cue = sentence.line.index("earlier ")
            sentence.disown_match(min(inside, key=lambda m: abs(m.start() - cue)))


def _revised(match: re.Match[str]) -> str:
    """Reads `16 players, but maybe 20`. A very different figure is about something else."""
    *_, old, new = figures(match[0])
    if not (old < new < old * 2 or max(old / 4, _MOST_LIKELY_ROUNDS) < new < old):
        return match[0]
    size = max(old, new) if "or " in match[0] else new
    return f"{size} {'child' if 'child' in match[0] else 'player'} "


def add_up_field(sentence: Sentence) -> None:
    sentence.rewrite(
        r"(?<![-+] )([1-9]) (12) ",
        lambda m: f"{12 * int(m[1])} " if sentence.typed_at(m.start(2)) in _DOZEN else m[0],
    )
    # The figure in `6 school teams` counts the teams.
    sentence.rewrite(
        rf"({OWN_COUNT})(child |adult |\? )(team )",
        lambda m: f"{m[2]}, {m[1]}team " if sentence.follows_directly(m.start(3)) else m[0],
    )
    # The size in `3 sections (Open, Major, Minor) of 25` is that of each.
    if sentence.first(rf"section (?:, |\? |and )+{COUNT}"):
        sentence.rewrite(
            rf", ({COUNT})(?:player )?",
            lambda m: f", {m[1]}player each " if sentence.typed_after(m.start()) == "of" else m[0],
        )
    # These are `three 16-player sections`, a range with `between` last, and two rival fields.
    sentence.rewrite(rf"({OWN_COUNT})({FIELD})section ", r"\1section , \2each ")
    # Turkish puts the size first, and marks it: `16'şar kişilik 3 grup`.
    sentence.rewrite(
        rf"({FIELD})({COUNT})section ",
        lambda m: f"{m[2]}section , {m[1]}each " if _is_size_of_each(sentence, m) else m[0],
    )
    sentence.rewrite(rf"({OWN_COUNT})and ({FIELD})between (?!round |game )", r"\1- \2")
    sentence.rewrite(rf"(?:^|(?<=, ))(\d{{2,3}} )and ({FIELD})", r"\1player , \2")
    sentence.rewrite(rf"half 12 (?={PEOPLE})", "6 ")
    joint = r"(?:, |and |or |earlier |now )"
    first = rf"({OWN_COUNT})(?:{PEOPLE})*"
    # The 4 in `24 players, 4 of them kids` are already counted.
    sentence.rewrite(
        rf"({FIELD})(?:, )?(?:now )?(?:(?:among|including) {COUNT}(?:{PEOPLE})+"
        rf"|{COUNT}among (?:{PEOPLE})*)",
        lambda m: m[1] if figures(m[0])[-1] < figures(m[1])[-1] else m[0],
    )
    sentence.rewrite(rf"({COUNT})among ", r"\1player ")
    # `2 classes of 28` are multiplied.
    sentence.rewrite(
        rf"({OWN_COUNT})class child (?:, )?(?:each )?({COUNT})"
        rf"(?:(?:{PEOPLE})?(?:from |in )?each (?:class child )?|(?<!, )(?:{PEOPLE}|{NO_UNIT}))",
        lambda m: f"{int(m[1]) * int(m[2])} child ",
    )
    sentence.disown(rf"{OWN_COUNT}class ")
    # Unlike `30 players, 8 girls`, these cannot be a part of one another.
    link = r"(?:, |and |\+ )*"
    for one, other in ("adult", "(?:child|boy|girl)"), ("boy", "girl"):
        sentence.rewrite(
            rf"{OWN_COUNT}(?:{one} {link}{COUNT}{other} |{other} {link}{COUNT}{one} )", _added
        )
    sentence.rewrite(
        rf"{first}{joint}+{COUNT}more (?:{PEOPLE}|{NO_UNIT})"
        rf"|{OWN_COUNT}(?:{PEOPLE})+(?:{joint}|\+ )*(?:more {COUNT}|{COUNT}(?:{PEOPLE})?more )"
        rf"(?:{PEOPLE}|{NO_UNIT})|{OWN_COUNT}(?:{PEOPLE})+(?:, )?\+ {COUNT}adult ",
        _added,
    )
    # `18 plus 4 guests` is a field, but `90+30 seniors` is a control.
    has_control = len(re.findall(r"\d \+ \d", sentence.line)) > 1
    sentence.rewrite(
        rf"{OWN_COUNT}(\+ ){COUNT}(?:adult|more) ",
        lambda m: _added(m) if _is_sum(sentence.typed_at(m.start(1)), has_control) else m[0],
    )
    sentence.rewrite(
        rf"{first}{joint}*({COUNT})(?:{PEOPLE})?fewer ",
        lambda m: f"{int(m[1]) - int(m[2])} player " if int(m[1]) > int(m[2]) else m[0],
    )
    sentence.rewrite(
        rf"and-me {COUNT}(?:{PEOPLE}|{NO_UNIT})|{OWN_COUNT}(?:{PEOPLE})?and-me ",
        lambda m: f"{figures(m[0])[0] + 1} player ",
    )


def _is_size_of_each(sentence: Sentence, match: re.Match[str]) -> bool:
    count, noun = (sentence.typed_at(match.start() + at) for at in (0, match[1].index(" ") + 1))
    return count.endswith(("ar", "er")) or noun.endswith(("lik", "luk"))


def _is_sum(typed_plus: str, beside_control: bool) -> bool:
    return typed_plus.isalpha() or (beside_control and typed_plus == "+")


def _added(match: re.Match[str]) -> str:
    are_children = "boy" in match[0] and "adult" not in match[0]
    return f"{sum(figures(match[0]))} {'child' if are_children else 'player'} "
