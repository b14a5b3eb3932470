"""What the words in and around a list mean, in English, Hungarian and Turkish."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from bot.text.folding import fold

# Each pattern matches a whole heading, folded and without spaces. The surest comes first.
_OWNER = "(?:(?:player|participant|entrant|member|your|jatekos|versenyzo|oyuncu|sporcu)s?)?"
_NAME = (
    "fullname|teljesnev|adi?(?:niz)?(?:ve)?soyadi?(?:niz)?|soyadi?adi?|isimsoyisim"
    "|(?:last|sur)(?:name)?first(?:name)?|first(?:name)?(?:and)?(?:last|sur)name",
    "names?|neve?|nevek|adi?|isim|ismi",
    "players?|participants?|entrants?|members?|(?:jatekos|versenyzo)[ok]*|resztvevok?|nevezok?"
    "|oyuncu(?:lar)?|sporcu(?:lar)?|katilimci(?:lar)?",
    "username|nickname|handle",
)
_FIRST = ("first(?:name)?|givennames?|forenames?|keresztnev|utonev", _NAME[1])
_LAST = ("last(?:name)?|surname|familyname|vezeteknev|csaladi?nev|soyadi?|soyisim",)
_RATING_WORDS = "ratings?|rtg[ni]?|[in]rtg|elo|elopont(?:szam)?|ertekszam|reyting|ukd|dwz|grade"
_RATING = (_RATING_WORDS, "fide|uscf|ecf|kuvvetderecesi")
_RATING_WITHIN = re.compile(rf"\b(?:{_RATING_WORDS})\b|rating$")
_NOT_RATING = re.compile(r"\b(?:id|no|change|diff|perf\w*|date|type|opp\w*|average|avg)\b")
_TITLE = re.compile(
    r"\b(?:tournament|championships?|entries|entry list|entrants|participants|players|standings"
    r"|(?:open|cup|blitz|rapid|swiss) 20\d\d|\w*bajnoksag\w*|\w*verseny|nevezes\w*|resztvevok"
    r"|turnuva\w*|sampiyona\w*|listesi)\b"
)
_REMARK = re.compile(
    r"# |//|```|[-=_:| ]{3,}$|page \d+ of|\d+ (?:players|rows)|(?:source|note):"
    r"|(?:(?:grand )?total|average|osszesen|atlag|toplam|ortalama)(?::| \d|$)"
    r"|(?:exported|generated|printed|updated)[: ]"
)


@dataclass(frozen=True, slots=True)
class Columns:
    """The columns whose cells make up the name, in order, and the rating's."""

    name: tuple[int, ...]
    rating: int | None


def is_title(text: str) -> bool:
    return text.endswith(":") or bool(_TITLE.search(fold(text)))


def is_remark(text: str) -> bool:
    """A total, a comment or a ruled line."""
    return bool(_REMARK.match(fold(text)))


def columns_of(cells: Sequence[str]) -> Columns | None:
    """What a row says about the columns, if it is a header."""
    headings = [_words(cell) for cell in cells]
    name = _name_columns(headings)
    rating = _rating_column(headings)
    # "Adi" is a first name as well as the Turkish heading typed without its dotless ı.
    if not name or (rating is None and [cells[column] for column in name] == ["Adi"]):
        return None
    return Columns(name, rating)


@lru_cache(maxsize=1024)
def _words(cell: str) -> str:
    # A remark in brackets is not part of the heading: "Rating (if any)".
    return " ".join(re.findall(r"[^\W_]+", fold(cell).partition("(")[0]))


def _name_columns(headings: Sequence[str]) -> tuple[int, ...]:
    whole, first, last = (_find(headings, kind) for kind in (_NAME, _FIRST, _LAST))
    if (
        whole is not None
        and (whole != first or last is None)
        and _find(headings, _NAME[:2]) == whole
    ):
        return (whole,)
    if first is not None and last is not None:
        is_hungarian = headings[last].endswith("nev")
        return (last, first) if is_hungarian else (first, last)
    return tuple(column for column in (whole, first, last) if column is not None)[:1]


def _rating_column(headings: Sequence[str]) -> int | None:
    named = (
        column
        for column, heading in enumerate(headings)
        if _RATING_WITHIN.search(heading) and not _NOT_RATING.search(heading)
    )
    found = (_find(headings, _RATING[:1]), next(named, None), _find(headings, _RATING[1:]))
    return next((column for column in found if column is not None), None)


def _find(headings: Sequence[str], patterns: Sequence[str]) -> int | None:
    for pattern in patterns:
        compiled = re.compile(f"{_OWNER}(?:{pattern})")
        for column, heading in enumerate(headings):
            if compiled.fullmatch(heading.replace(" ", "")):
                return column
    return None
