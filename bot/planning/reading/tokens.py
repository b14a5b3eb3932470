"""Turns a question into tokens of one small vocabulary, in English word order."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.planning.reading.lexicon import FILLER, MONTHS, PIECE, WEEKDAYS, Lexicon, lexicon_for
from bot.text.folding import fold

UNKNOWN = "?"
_SIGNS = {
    **dict.fromkeys(",;.!?()[]•·", ","),
    **dict.fromkeys("-–—−", "-"),
    **dict.fromkeys("$€£₺", "money"),
    **dict.fromkeys("'′´‘", "'"),
    **dict.fromkeys('"”“', '"'),
    **dict.fromkeys("x×", "x"),
    **{sign: sign for sign in "+/|%"},
}
_ORDINAL = re.compile(r"(?i)(\d)(?:(?<=1)st|(?<=2)nd|(?<=3)rd|th|-?j?[áé]n)\b")
_GREETING = re.compile(r"(?i)^(?:morning|afternoon|evening)(?:!| (?:all|folks)[!,.])")
_INTO_DECADE = {"low": 3, "early": 3, "mid": 5, "high": 9, "upper": 9, "late": 9}
_DECADES = ("twenties", "thirties", "forties", "fifties", "sixties")
_PART_OF_DECADE = re.compile(
    rf"(?i)(?<!their )(?<!aged )\b(?P<part>{'|'.join(_INTO_DECADE)})[ -]?"
    rf"(?P<tens>[2-9]0['’]?s|{'|'.join(_DECADES)})\b"
)
_SPELT_OUT = {
    "one-hour": ("1", "hour"),
    "two-hours": ("2", "hour"),
    "quarter-hour": ("15", "min"),
    "three-quarter-hour": ("45", "min"),
    "noon": ("12:00",),
    "from-noon": ("from", "12:00"),
    "small-talk": (),
    "midnight": ("24:00",),
    "plus": ("+",),
    "double-round-robin": ("double", "round-robin"),
    "no-gap": (",", "no", "gap", ","),
    "class": ("class", "child"),
    "no-lunch": ("no", "lunch"),
    "next-day": ("last", "day"),
    "until-after": ("<until",),
}
_COUNTED = frozenset(
    {"hour", "day", "round", "min", "sec", "half", "and", "pm", "<until", "<from", "<at", "<in"}
    | {"more", "fewer", "month"}
)
_NOUNS = ("round", "player", "child", "team", "board", "section", "min", "hour", "day", "week")
# The minutes that each adds to the hour after it.
_FRACTIONS = {
    "half": 30,
    "half-to": -30,
    "quarter-past": 15,
    "quarter-to": -15,
    "quarter-into": -45,
}
_PARTS_OF_DAY = ("morning", "afternoon", "evening")


@dataclass(frozen=True, slots=True)
class Token:
    text: str
    # The index of the typed word that it comes from.
    word: int
    in_letters: bool = False
    # How many typed words are named if it is left out.
    word_count: int = 1

    @property
    def is_figure(self) -> bool:
        return self.text[:1].isdigit()


def tokenise(text: str) -> tuple[list[Token], list[str]]:
    """Returns the tokens, and the typed words that they point to."""
    # Before a verb of starting or ending, `10 kor` is ten o'clock and not ten rounds (`kör`).
    text = re.sub(r"(?<=\d) kor(?= (?:kezd|indul|v[eé]g|z[aá]r))", "-kor", text)
    # In `players=40 rounds=6` each figure belongs to the word before it.
    text = re.sub(r"(=\S*\d)(?= +\w+=)", r"\1,", text)
    text = re.sub(r"(?<!\S)(\d),(\d{3})(?= [^\W\d])", r"\1\2", text)
    text = re.sub(r"(?<=\d)~(?=\d)", "-", text)
    text = _GREETING.sub("", text)
    text = _PART_OF_DECADE.sub(_as_count, text)
    typed = re.sub(r"[ \t]*\n\s*", " ; ", text).split()
    if typed.count("|") > 1:
        typed = ["," if word == "|" else word for word in typed]
    for index, word in enumerate(typed):
        # Beside `10-6`, a dash by itself parts two facts and makes no range.
        beside = " ".join(typed[max(0, index - 1) : index + 2])
        if word in ("-", "–", "—") and re.search(r"\d(?:[ap]m)?[-–+]\d", beside):
            typed[index] = ","
    pieces = [
        (piece, index) for index, word in enumerate(typed) for piece in PIECE.findall(_tidied(word))
    ]
    tokens = list(_looked_up(pieces, lexicon_for([piece for piece, _ in pieces])))
    tokens = _in_english_order(_with_halves(_with_numbers_joined(tokens)))
    return _with_hours_before_label(_without_clock_words(tokens), typed), typed


def _as_count(found: re.Match[str]) -> str:
    """Writes `mid 20s` as `25 players`."""
    tens = fold(found["tens"])
    decade = int(tens[:2]) if tens[0].isdigit() else 20 + 10 * _DECADES.index(tens)
    return f"{decade + _INTO_DECADE[fold(found['part'])]} players"


def _tidied(word: str) -> str:
    # An ordinal is marked first: without accents, the date `12-én` and the count `12-en` are alike.
    word = _ORDINAL.sub(r"\1 nth ", word)
    folded = fold(word.replace("½", ".5")).replace("''", '"')
    return re.sub(r"(?<=[a-z])'s?(?![a-z])", "", folded)


def _looked_up(pieces: list[tuple[str, int]], lexicon: Lexicon) -> Iterator[Token]:
    meanings: tuple[str, ...]
    texts, index = [piece for piece, _ in pieces], 0
    while index < len(pieces):
        piece, word = pieces[index]
        own = [text for text, of in pieces[index : index + 3] if of == word]
        found = lexicon.find(texts[index : index + 5])
        if piece[0].isdigit() and not found:
            figure = piece.replace(",000", "000").replace(",", ".")
            meanings, length, ending = (figure,), 1, ""
        elif found := found or (piece.isalpha() and lexicon.mistyped(piece)) or None:
            meanings, length, ending = found.meanings, found.length, found.ending
            if re.fullmatch(r"i \d+", " ".join(own[:2])):
                meanings = ("inc",)
            if length == 1 and piece in lexicon.numbers and _is_count(texts, index, lexicon):
                meanings = (lexicon.numbers[piece],)
        else:
            sign = _SIGNS.get(piece, UNKNOWN if piece.isalnum() else FILLER)
            meanings, length, ending = (sign,), 1, ""
        if length == 1 and piece.isalnum() | piece[0].isdigit():
            says, taken = _attached_ending(own, lexicon)
            ending, length = says or ending, length + taken
        if meanings == ("long-period",):
            # `Until Easter` gives no count of dates, so the reader is told that it was left out.
            yield Token(UNKNOWN, word, word_count=pieces[index + length - 1][1] - word + 1)
            meanings, ending = (FILLER,), ""
        for meaning in meanings:
            for text in _SPELT_OUT.get(meaning, (meaning,) if meaning else ()):
                yield Token(text, word, piece.isalpha())
        if ending == "player" and meanings[-1][:1].isdigit():
            yield Token("player", word)
        elif ending and ending != "player" and meanings != (FILLER,):
            yield Token(f"<{ending}", word)
        index += length


def _is_count(texts: list[str], index: int, lexicon: Lexicon) -> bool:
    """Tells the two senses of a word such as `hét`, which means both seven and week."""
    following = lexicon.find(texts[index + 1 : index + 2]) if texts[index + 1 :] else None
    counts = following and following.meanings[0] in _NOUNS
    return bool(counts) and not (index and texts[index - 1].isdigit())


def _attached_ending(pieces: list[str], lexicon: Lexicon) -> tuple[str, int]:
    """Returns what the ending of `10-től` or `14th` says, and how many pieces it takes."""
    match pieces:
        case [_, "-" | "'", letters] if (says := lexicon.ending(letters)) is not None:
            return says, 2
        case [_, "'", "s" | "m" | "d" | "t" | "re" | "ve" | "ll"] if pieces[0].isalpha():
            return "", 2
        case [figure, letters, *_] if figure[0].isdigit() and (letters[1:] or letters in "ae"):
            if (says := lexicon.ending(letters)) is not None and letters != "am":
                return says, 1
    return "", 0


def _with_numbers_joined(tokens: list[Token]) -> list[Token]:
    """Adds up `forty-two` and `two dozen`, and drops a `one` that is only an article."""
    joined: list[Token] = []
    for token in tokens:
        start = len(joined) - 1
        if (
            joined
            and joined[-1].text in ("-", "and")
            and (joined[-1].word == token.word or _value(joined[start - 1]) >= 100)
        ):
            start -= 1
        before, value = _value(joined[start]) if start >= 0 else 0, _value(token)
        if before and value in (12, 100, 1000) and before < 10 and start == len(joined) - 1:
            joined[start:] = [replace(token, text=str(before * value))]
        elif (
            before
            and value
            and before % 10 == 0
            and value < (10 if before % 100 else 100)
            and (before > 10 or start == len(joined) - 1)
        ):
            joined[start:] = [replace(token, text=str(before + value))]
        else:
            joined.append(token)
    texts = ["", *(token.text for token in joined), ""]
    words = [*(token.word for token in joined[1:]), 0]
    return [
        token
        for token, before, after, word in zip(joined, texts, texts[2:], words, strict=False)
        if _value(token) != 1
        # The `on` of `one on Friday` has been passed over.
        or (after in WEEKDAYS and word > token.word + 1)
        or after in _COUNTED
        or before in ("until", "at", "from", "-", "quarter-past", "quarter-to")
        or (before in ("round", "day") and after in ("at", "start", "-"))
    ]


def _value(token: Token) -> int:
    return int(token.text) if token.in_letters and token.text.isdecimal() else 0


def _with_halves(tokens: list[Token]) -> list[Token]:
    """Writes `half past 9`, `fél 10` and `9 buçuk` as 9:30."""
    result: list[Token] = []
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        before = result[-1].text if result else ""
        after = following.text if following else ""
        if before in _FRACTIONS and _is_hour(token.text) and after not in ("player", "round"):
            hour, minute = divmod(60 * int(token.text) + _FRACTIONS[before], 60)
            result[-1] = replace(token, text=f"{hour or 12}:{minute}")
        elif token.text == "half" and _is_hour(before) and after != "hour":
            result[-1] = replace(token, text=f"{before}:30")
        else:
            result.append(token)
    return [replace(each, text="half") if each.text == "half-to" else each for each in result]


def _is_hour(text: str) -> bool:
    return text.isdecimal() and 1 <= int(text) <= 12


def _in_english_order(tokens: list[Token]) -> list[Token]:
    """Moves `from`, `until` and `at` in front of the hour or the day that they follow."""
    result: list[Token] = []
    for token in tokens:
        if not token.text.startswith("<"):
            result.append(token)
            continue
        says, place = token.text[1:], len(result) - 1
        is_suffix = bool(result) and result[-1].word == token.word
        after_hour = place > 0 and result[place].text == "hour" and result[place - 1].is_figure
        if after_hour and is_suffix and says != "in":
            result[place] = replace(result[place], text="oclock")
            place -= 1
        if place >= 0 and result[place].is_figure:
            if place and result[place - 1].text in MONTHS:
                continue
            result.insert(place, replace(token, text="at" if says == "in" else says))
        elif place >= 0 and result[place].text in WEEKDAYS and says in ("from", "until"):
            result.insert(place, replace(token, text=says))
        elif (
            place > 0
            and result[place].text in _PARTS_OF_DAY
            and result[place - 1].text in WEEKDAYS
            and says in ("from", "until")
        ):
            result.insert(place - 1, replace(token, text=says))
    return result


def _without_clock_words(tokens: list[Token]) -> list[Token]:
    """Drops the `saat` of `25+10 saat 10'da`, which announces a time of day and is no length."""
    texts = [token.text for token in tokens]
    return [
        token
        for index, token in enumerate(tokens)
        if token.text != "hour"
        or not re.search(r"\+ \d+$", " ".join(texts[max(0, index - 2) : index]))
        or not re.match(
            r"(?:at|from) \d|\d+[:.]\d\d|\d+ (?:-|and) ", " ".join(texts[index + 1 : index + 4])
        )
    ]


def _with_hours_before_label(tokens: list[Token], typed: list[str]) -> list[Token]:
    """Writes `hours 8` as `8 hours`, unless the word ends a length, as in `3 hours 8 players`."""
    result, texts = list(tokens), [token.text for token in tokens]
    for index, token in reversed(list(enumerate(tokens))):
        if typed[token.word].lower().rstrip(":") != "hours":
            continue
        before, after = " ".join(texts[:index]), " ".join([*texts[index + 1 : index + 3], ""])
        ends_length = re.search(
            r"(?<![+|] )(?<!delay )(?<!gap )(?<![^ ])(?:\d(?:[.:]\d+)?|1[0-6]|half)$", before
        )
        if not ends_length and re.match(r"(?:\d(?:\.5)?|1[0-6]) (?![-+|/] |until |[ap]m )", after):
            result[index : index + 2] = tokens[index + 1], token, replace(token, text=",")
    return result
