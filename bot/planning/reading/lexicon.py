"""What a typed word means, by the lists in `planner-words.ftl`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache

from babel.dates import get_month_names

from bot.text.folding import fold
from bot.text.wording import DEFAULT_LANGUAGE, LANGUAGES, words_for

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
FILLER = ""
PIECE = re.compile(r"\d{1,3}(?:,000)+|\d+(?::\d\d(?!\d)|\.\d+|,5(?![\d+|]))*|[^\W\d_]+|[^\s_]")

# These say how other words are meant, and only `paraphrases.py` sees them.
CUES = (
    *("earlier", "now", "instead-of", "instead-of-after", "among", "more", "fewer", "and-me"),
    *("class", "off", "late", "seldom", "monthly", "lasts", "which", "nth", "over"),
    *("taking-part", "twice-weekly"),
)
_MEANINGS = (
    *WEEKDAYS,
    *CUES,
    *("adult", "boy", "girl", "month", "next-day", "no-lunch", "no-gap", "double-round-robin"),
    *("player", "child", "team", "board", "section", "round", "game", "move", "min", "sec", "hour"),
    *("one-hour", "two-hours", "half", "half-to", "inc", "delay", "sd", "plus", "each", "control"),
    *("bullet", "blitz", "rapid", "classical", "day", "daily", "both-days", "all-day", "half-day"),
    *("morning", "afternoon", "evening", "weekend", "long-weekend", "week", "weekly", "every"),
    *("today", "tomorrow", "am", "pm", "oclock", "noon", "midnight"),
    *("from", "until", "until-after"),
    *("between", "at", "start", "end", "first", "last", "lunch", "dinner", "gap", "prize"),
    *("registration", "no", "none-after", "long", "short", "swiss", "round-robin", "quad"),
    *("knockout", "double", "online", "winner", "odds", "draw", "how-many", "and", "or", "for"),
    *("in", "under", "unit", "label", "including", "same", "years-old"),
    *("quarter-hour", "three-quarter-hour", "quarter-past", "quarter-to", "quarter-into"),
    *("from-noon", "small-talk", "long-period"),
)
_TELLING_ENDINGS = ("from", "until", "at", "in", "player")
# The endings of `Tuesdays`, `salıları` and `keddenként`.
_EVERY = "s$|l[ae]ri$|nkent$"
_LONGEST_PHRASE = 5
# Shorter words of another language than the question's are too likely to mean something else.
_SHORTEST_BORROWED = 5
# English words for these are used in every language.
_INTERNATIONAL = ("online", "bullet", "blitz", "rapid", "swiss", "knockout")
_SHORTEST_MISTYPED, _LIKENESS = 4, 0.8


@dataclass(frozen=True, slots=True)
class Found:
    """The meanings of one or more pieces of text. A number word has its figure as its meaning."""

    meanings: tuple[str, ...]
    length: int = 1
    # What its ending says, if anything.
    ending: str = ""


@dataclass(frozen=True)
class Lexicon:
    # By the pieces of a word or phrase, joined with spaces.
    words: dict[str, str]
    numbers: dict[str, str]
    endings: re.Pattern[str]
    telling: dict[str, str]

    def find(self, pieces: Sequence[str]) -> Found | None:
        """Reads the longest phrase with which the pieces begin."""
        for length in range(min(_LONGEST_PHRASE, len(pieces)), 0, -1):
            found = self._inflected(" ".join(pieces[:length]), length)
            if found and not self._splits_school_year(found, pieces):
                return found
            if length == 2 and (found := self._mistyped_phrase(*pieces[:2])):
                return found
        return self._compound(pieces[0])

    def mistyped(self, piece: str) -> Found | None:
        if len(piece) < _SHORTEST_MISTYPED:
            return None
        known = self.numbers | self.words
        alike = (
            word
            for word, meaning in known.items()
            if word[0] == piece[0] and len(word) > _SHORTEST_MISTYPED and meaning not in MONTHS
            if abs(len(word) - len(piece)) <= 1 + len(piece) // 8
        )
        close = get_close_matches(piece, list(alike), 1, _LIKENESS)
        close = close or [
            word for word in known if word[0] == piece[0] and sorted(word) == sorted(piece)
        ]
        if close:
            return Found((known[close[0]],))
        # A verb has more forms than a list can hold, so its stem is enough.
        stems = (piece[:cut] for cut in range(_SHORTEST_BORROWED, len(piece)))
        return Found((FILLER,)) if any(self.words.get(stem) == FILLER for stem in stems) else None

    def ending(self, text: str) -> str | None:
        """Returns what the ending says, which may be nothing, or None if the text is no ending."""
        if not self.endings.fullmatch(text):
            return None
        return next((says for end, says in self.telling.items() if text.endswith(end)), "")

    def _splits_school_year(self, found: Found, pieces: Sequence[str]) -> bool:
        """`For a year 5 class` names no period."""
        if found.meanings != ("long-period",) or found.length == len(pieces):
            return False
        last, following = pieces[found.length - 1], pieces[found.length]
        return self.words.get(last) == "under" and self.numbers.get(following, following).isdigit()

    def _mistyped_phrase(self, first: str, second: str) -> Found | None:
        if (
            first not in self.words
            or len(second) < _SHORTEST_MISTYPED
            or self._inflected(second, 1)
        ):
            return None
        seconds = [word[len(first) + 1 :] for word in self.words if word.startswith(f"{first} ")]
        close = get_close_matches(second, seconds, 1, _LIKENESS)
        return Found((self.words[f"{first} {close[0]}"],), 2) if close else None

    def _inflected(self, text: str, length: int) -> Found | None:
        if text in self.words:
            return Found((self.words[text],), length)
        if text in self.numbers:
            return Found((self.numbers[text],), length)
        for cut in range(len(text) - 1, 1, -1):
            meaning = self.words.get(text[:cut])
            # The short words that only join others take no endings.
            is_stem = meaning is not None and (cut > 3 or meaning in _SHORT_STEMS)
            if is_stem and (ending := self.ending(text[cut:])) is not None:
                plural = meaning in (*WEEKDAYS, "evening") and re.search(_EVERY, text[cut:])
                return Found((*["every"] * bool(plural), meaning or FILLER), length, ending)
        return None

    def _compound(self, text: str) -> Found | None:
        """Reads a word that begins with a number, as `huszonnégy`, `kétnapos` and `onda` do."""
        for cut in range(len(text) - 1, 1, -1):
            if number := self.numbers.get(text[:cut]):
                rest = text[cut:]
                if rest in self.numbers:
                    return Found((number, self.numbers[rest]))
                if (ending := self.ending(rest)) is not None:
                    return Found((number,), 1, ending)
                found = len(rest) > 2 and (self._inflected(rest, 1) or self._compound(rest))
                if found and FILLER not in found.meanings:
                    return Found((number, *found.meanings), 1, found.ending)
        if text.startswith(self._halves) and (found := self._inflected(text[3:], 1)):
            return Found(("half", *found.meanings))
        return None

    @property
    def _halves(self) -> tuple[str, ...]:
        return tuple(word for word, meaning in self.words.items() if meaning == "half-to")


_SHORT_STEMS = frozenset(
    {
        "player",
        "round",
        "game",
        "min",
        "sec",
        "hour",
        "day",
        "week",
        "gap",
        "noon",
        "evening",
        "unit",
        "child",
        "boy",
        "girl",
        "end",
    }
)


def _entries(language: str, key: str) -> list[str]:
    entries = fold(words_for(language)(key)).split(", ")
    return [entry for entry in entries if entry != "-"]


@cache
def _own(language: str) -> Lexicon:
    words = dict.fromkeys(fold(words_for(language)("plan-fillers")).split(), FILLER)
    for names in (
        get_month_names("wide", locale=language),
        get_month_names("abbreviated", locale=language),
    ):
        for number, name in names.items():
            words.setdefault(fold(name).rstrip("."), MONTHS[number - 1])
    for meaning in _MEANINGS:
        for entry in _entries(language, f"plan-word-{meaning}"):
            for spelling in entry, entry.replace(" ", "-"):
                words[" ".join(PIECE.findall(spelling))] = meaning
    numbers = dict(entry.split() for entry in _entries(language, "plan-numbers"))
    telling = {
        ending: says
        for says in _TELLING_ENDINGS
        for ending in _entries(language, f"plan-endings-{says}")
    }
    endings = "|".join({*telling, *_entries(language, "plan-endings")})
    most = 1 if language == DEFAULT_LANGUAGE else 3
    return Lexicon(words, numbers, re.compile(f"(?:{endings}){{1,{most}}}"), telling)


@cache
def _mixed(language: str) -> Lexicon:
    """Returns the language's words, with English and the longer words of the others behind them."""
    own, words = _own(language), {"sept": "sep"}
    for other in LANGUAGES:
        words |= {
            word: meaning
            for word, meaning in _own(other).words.items()
            if len(word) >= _SHORTEST_BORROWED and meaning != FILLER
        }
    words |= _own(DEFAULT_LANGUAGE).words
    words = {word: meaning for word, meaning in words.items() if word not in own.numbers}
    return Lexicon(words | own.words, own.numbers, own.endings, own.telling)


def lexicon_for(pieces: Sequence[str]) -> Lexicon:
    """Returns the lexicon of the language that explains the most letters."""

    english = _own(DEFAULT_LANGUAGE).words

    def explained(language: str) -> tuple[int, bool]:
        own = _own(language)
        known = (
            len(piece)
            for index, piece in enumerate(pieces)
            if piece.isalpha() and english.get(piece) not in _INTERNATIONAL
            if (piece in own.telling or own.find(pieces[index : index + 2]))
        )
        return sum(known), language == DEFAULT_LANGUAGE

    return _mixed(max(LANGUAGES, key=explained))
