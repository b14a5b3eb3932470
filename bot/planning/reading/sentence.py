"""A question's tokens as one line of text, from which facts are taken by patterns."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import accumulate

from bot.planning.reading.lexicon import MONTHS, WEEKDAYS
from bot.planning.reading.tokens import UNKNOWN, Token, tokenise
from bot.text.folding import fold

# Every token is followed by one space, and so is every part of a pattern.
COUNT = r"\d{1,9} "
WEEKDAY = rf"(?:{'|'.join(WEEKDAYS)}) "
MONTH = rf"(?:{'|'.join(MONTHS)}) "
PART_OF_DAY = r"(?:morning|afternoon|evening) "
CLOCK = r"(?:\d\d?(?:[:.]\d\d)? (?:oclock )?(?:[ap]m )?|\d{3,4} [ap]m )"
TO = r"(?:- |until ){1,2}"
HOURS = (
    r"(?:\d\d? (?:and )?(?:half |1 / 2 )hour |half (?:- )?hour |\d:[0-5]\d hour "
    r"|\d\d?(?:\.\d\d?)? (?:- )?hour (?:(?:and )?half |(?:and )?[0-5]?\d min (?!gap |between "
    r"|each |game |lunch |\+ )"
    r"|(?<=\d hour )(?:15|30|45) (?=, |$|\* |lunch |in (?!\d)))?)"
)
MINUTES = r"\d{1,3} (?:- )?(?:min |' )"
DURATION = rf"(?:{HOURS}|{MINUTES})"
# After a figure: nothing follows that would make it more than a bare number.
NO_UNIT = (
    r"(?!(?:- )?(?:min|sec|hour|day|week|month|round|game|section|class|board|team|[ap]m|oclock"
    rf"|%|unit|money|years-old|nth) |[-+/|] |until |{MONTH})"
)

_TAKEN, _SET_ASIDE = "*", "#"
# Left over, these change the plan if they are meant, so the reader is told of them.
_WORTH_NAMING = frozenset(
    {UNKNOWN, "team", "double", "section", "unit", "label", "registration", "money", "inc", "delay"}
    | {_SET_ASIDE}
    | {*MONTHS} - {"may"}
)


@dataclass
class Facts:
    """What has been found so far."""

    # Values for `PlanRequest`.
    values: dict[str, object] = field(default_factory=dict)
    # By field, the readings between which the asker must choose.
    doubts: dict[str, list[str]] = field(default_factory=dict)
    assumed: list[str] = field(default_factory=list)
    rounds_a_day: int = 0
    # The weekdays on which there is no play.
    days_off: set[int] = field(default_factory=set)


class Sentence:
    def __init__(self, text: str) -> None:
        tokens, self._typed = tokenise(text)
        self._hold(tokens)
        self._named: set[int] = set()

    def rewrite(self, pattern: str, wording: str | Callable[[re.Match[str]], str]) -> bool:
        """Replaces each match, and returns whether there was one. Nothing may be taken yet."""
        matches = list(re.finditer(rf"(?<![^ ])(?:{pattern})", self.line))
        tokens = list(self._tokens)
        for match in reversed(matches):
            span = self._span(match)
            old = self._tokens[span]
            same = {token.text: token for token in reversed(old)}
            source = next((token for token in old if token.is_figure), old[-1])
            text = wording(match) if callable(wording) else match.expand(wording)
            tokens[span] = [same.get(each) or replace(source, text=each) for each in text.split()]
        if matches:
            self._hold(tokens)
        return bool(matches)

    def disown(self, pattern: str) -> None:
        """Removes each match, and has its figures named as left out. Nothing may be taken yet."""
        while match := self.first(pattern):
            self.disown_match(match)

    def disown_match(self, match: re.Match[str]) -> None:
        tokens, span = list(self._tokens), self._span(match)
        tokens[span] = [replace(each, text=_SET_ASIDE) for each in tokens[span] if each.is_figure]
        self._hold(tokens)

    def find(self, pattern: str) -> Iterator[re.Match[str]]:
        """Yields the matches from left to right, in what has not been taken meanwhile."""
        compiled, position = re.compile(rf"(?<![^ ])(?:{pattern})"), 0
        while found := compiled.search(self.line, position):
            line = self.line
            yield found
            position = found.start() + 1 if self.line is line else found.end()

    def first(self, pattern: str) -> re.Match[str] | None:
        return next(self.find(pattern), None)

    def take(self, found: re.Match[str], group: int | str = 0) -> None:
        self._blank(*found.span(group), _TAKEN)

    def take_all(self, pattern: str) -> list[re.Match[str]]:
        matches = []
        for found in self.find(pattern):
            self.take(found)
            matches.append(found)
        return matches

    def set_aside(self, found: re.Match[str]) -> None:
        """Keeps the match from being read as anything else, and has it named as left out."""
        places = range(*found.span())
        self._named |= {index for index, start in enumerate(self._starts) if start in places}
        self._blank(*found.span(), _SET_ASIDE)

    def typed_at(self, position: int) -> str:
        """Returns the typed word of the token at this place in the line."""
        return fold(self._typed[self._tokens[self._starts.index(position)].word]).strip(",;.?!")

    def typed_after(self, position: int) -> str:
        """Returns the typed word after that of the token at this place, even one passed over."""
        index = self._tokens[self._starts.index(position)].word + 1
        return fold("".join(self._typed[index : index + 1]))

    def typed_before(self, position: int) -> str:
        """Returns the typed word before that of the token at this place, even one passed over."""
        index = self._tokens[self._starts.index(position)].word
        return fold(self._typed[index - 1]) if index else ""

    def follows_directly(self, position: int) -> bool:
        """Returns whether no typed word was passed over before the token at this place."""
        return self.words_before(position) <= 0

    def words_before(self, position: int) -> int:
        """Returns how many typed words were passed over before the token at this place."""
        index = self._starts.index(position)
        return self._tokens[index].word - self._tokens[index - 1].word - 1

    def left_out(self) -> list[str]:
        """Returns the typed words that hold a figure or a meaning that no rule has used."""
        words = (
            " ".join(self._typed[token.word :][: token.word_count]).strip(",;.!?:()[]*\"'")
            for index, (token, start) in enumerate(zip(self._tokens, self._starts, strict=False))
            if (index in self._named and token.text not in (",", "-", "at", "from", "until", "and"))
            or (self.line[start] != _TAKEN and (token.is_figure or token.text in _WORTH_NAMING))
        )
        return list(dict.fromkeys(filter(None, words)))

    def _hold(self, tokens: list[Token]) -> None:
        self._tokens = tokens
        self.line = "".join(f"{token.text} " for token in tokens)
        self._starts = [0, *accumulate(len(token.text) + 1 for token in tokens)]

    def _span(self, match: re.Match[str]) -> slice:
        return slice(*map(self._starts.index, match.span()))

    def _blank(self, start: int, end: int, mark: str) -> None:
        # The line keeps its length, so that a place in it always means the same token.
        if end > start:
            blank = f"{mark} ".ljust(end - start - 1, mark)[: end - start - 1]
            self.line = f"{self.line[:start]}{blank} {self.line[end:]}"


def minutes_in(duration: str) -> int:
    """Reads a match of `DURATION`, or a bare number of minutes."""
    hours, has_hours, rest = duration.replace("1 / 2", "half").partition("hour")
    if not has_hours:
        return figures(duration)[0]
    if ":" in hours:
        return 60 * figures(hours)[0] + figures(hours)[1]
    whole = re.search(r"[\d.]+", hours)
    half = 30 if "half" in hours + rest else 0
    return round(60 * float(whole[0] if whole else not half)) + half + sum(figures(rest))


def figures(text: str) -> list[int]:
    return [int(each) for each in re.findall(r"\d+", text)]
