"""Who may play in which section. A section's name says it: "U1600", "Girls U12", "1800+"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from engine.limits import MAX_RATING, MIN_RATING
from engine.statements import Refusal

QUADS = "quads"
QUAD_ROUNDS = 3
MAX_SECTIONS = 20
MAX_SECTION_NAME = 24
MAX_QUAD_PLAYERS = 200

_NO_LIMIT = MAX_RATING + 1
_UNDER = re.compile(
    r"(?:\b[gbw]?u|\bunder|\bbelow|\bsub|<)[ -]?(\d{1,4})s?\b"
    r"|\b(\d{1,4}) (?:alatt|alt[ıi]|yaş(?! (?:ve )?üstü))"
)
_AT_MOST = re.compile(r"\b(\d{1,4}) ?(?:and|&|or) ?(?:under|below|younger)\b(?![ -]?\d)")
_OVER = re.compile(
    r"(?:\bo|\bover|>)[ -]?(\d{2,4})\b"
    r"|\b(\d{2,4}) ?(?:\+(?!\d)|fel[ée]tt|(?:yaş )?(?:ve )?üstü|(?:and|&) (?:over|above|up))"
)
_RANGE = re.compile(r"\b(\d{3,4}|0) ?[-–] ?(\d{3,4})\b")
_UNRATED = re.compile(r"unr(ated)?|értékszám nélküli(ek)?|reytingsiz(ler)?")
_WOMEN = re.compile(r"\b(girls?|wom[ae]n|ladies|female|l[eá]+ny|nő[ik]|kız|kadın|[gw]u?\d)")


@dataclass
class UnreadableSections(Refusal):
    # few, many, long or repeated
    fault: str
    name: str = ""
    limit: int = 0


@dataclass
class TooManyForQuads(Refusal):
    limit: int


@dataclass(frozen=True, slots=True)
class Entrant:
    rating: int | None = None
    # On 1 January of the event's year.
    age: int | None = None
    female: bool | None = None


@dataclass(frozen=True, slots=True)
class Limits:
    under_rating: int = _NO_LIMIT
    least_rating: int = 0
    under_age: int = _NO_LIMIT
    least_age: int = 0
    women: bool = False

    @property
    def by_age(self) -> bool:
        return self.under_age < _NO_LIMIT or self.least_age > 0

    def allows(self, entrant: Entrant) -> bool:
        """Returns whether nothing that is known of them rules it out. Anyone may play up."""
        # As in FIDE's senior events, it is enough to reach the least age during the year.
        of_age = entrant.age is None or self.least_age - 1 <= entrant.age < self.under_age
        excluded = self.women and entrant.female is False
        return of_age and not excluded and (entrant.rating or 0) < self.under_rating

    def doubts(self, entrant: Entrant) -> tuple[bool, ...]:
        """Returns the reasons not to put them here unasked, the weightiest first."""
        return (
            self.women and not entrant.female,
            self.by_age and entrant.age is None,
            (entrant.rating or 0) < self.least_rating,
        )


@lru_cache(maxsize=256)
def limits_of(name: str) -> Limits:
    """Reads a section's name. A number under 100 is an age, and any other a rating."""
    text = name.lower()
    found: dict[str, int] = {}
    for pattern, bound in (_UNDER, "under"), (_AT_MOST, "under"), (_OVER, "least"):
        for match in pattern.finditer(text):
            number = int(match[1] or match[2]) + (pattern is _AT_MOST)
            found[f"{bound}_{'age' if number < MIN_RATING else 'rating'}"] = number
    if span := _RANGE.search(text):
        found |= {"least_rating": int(span[1]), "under_rating": int(span[2]) + 1}
    if _UNRATED.fullmatch(text):
        found["under_rating"] = MIN_RATING
    return Limits(women=bool(_WOMEN.search(text)), **found)


def lowest_fitting(sections: Sequence[Limits], entrant: Entrant) -> list[int]:
    """Returns the index of the section for this entrant: none, one, or several that are alike.

    An age limit goes before a rating limit. Somebody of unknown age goes where age does not
    matter or, failing that, among the oldest.
    """

    def order(limits: Limits) -> tuple[object, ...]:
        age = limits.under_age if entrant.age is not None else -limits.under_age
        floor = limits.least_rating
        return (
            limits.doubts(entrant),
            age,
            -limits.least_age,
            not limits.women,
            limits.under_rating,
            floor if (entrant.rating or 0) < floor else -floor,
        )

    allowed = {index: order(each) for index, each in enumerate(sections) if each.allows(entrant)}
    best = min(allowed.values(), default=None)
    return [index for index, own in allowed.items() if own == best]


def read_names(typed: str) -> list[str]:
    """Splits a list of sections at its commas. Without any, "Open U1600 U1200" is three."""
    parts = re.split(r"[,;\n|·]", typed)
    if len(parts) == 1:
        parts = re.split(r"/| and | & ", typed)
    if len(parts) == 1 and all(limits_of(word) != Limits() for word in typed.split()[1:]):
        parts = typed.split()
    names = [name for part in parts if (name := " ".join(part.split()).removeprefix("and "))]
    if len(names) < 2:
        raise UnreadableSections("few")
    check_names(names)
    return names


def check_names(names: Sequence[str]) -> None:
    if len(names) > MAX_SECTIONS:
        raise UnreadableSections("many", limit=MAX_SECTIONS)
    folded = [name.casefold() for name in names]
    for index, name in enumerate(names):
        if len(name) > MAX_SECTION_NAME:
            raise UnreadableSections("long", name[:60], MAX_SECTION_NAME)
        if folded[index] in folded[:index]:
            raise UnreadableSections("repeated", name)


def quads(by_rating: Sequence[int]) -> list[Sequence[int]]:
    """Cuts a field into fours from the top. Those left over join the last, making five to seven."""
    if len(by_rating) > MAX_QUAD_PLAYERS:
        raise TooManyForQuads(MAX_QUAD_PLAYERS)
    last = 4 * max(0, len(by_rating) // 4 - 1)
    return [*(by_rating[start : start + 4] for start in range(0, last, 4)), by_rating[last:]]
