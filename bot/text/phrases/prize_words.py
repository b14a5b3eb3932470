"""The words of a prize list, in English, Hungarian and Turkish, as tokens."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum, auto
from typing import Any

from bot.text.folding import fold
from engine.prizes.prize_list import Item

# A number below this is an age, and from it on a rating.
_LEAST_RATING = 100


class Kind(Enum):
    # Its value is a range of places.
    PLACES = auto()
    # Its value holds fields of a `Category`.
    CATEGORY = auto()
    # Like a category, but a figure beside it wins, as in "veterans 55+".
    USUAL_AGE = auto()
    MONEY = auto()
    CURRENCY = auto()
    ITEM = auto()
    # A comma or the like, and a slash.
    BREAK = auto()
    SLASH = auto()
    UNKNOWN = auto()


@dataclass(frozen=True, slots=True)
class Token:
    kind: Kind
    text: str
    value: Any = None


_ORDINALS = (
    r"i\.|first|winners?|champions?|elso|gyoztes|bajnok|birinci|sampiyon",
    r"ii\.|second|runners?[ -]up|masodik|ikinci",
    r"iii\.|third|harmadik|ucuncu",
    "fourth|negyedik|dorduncu",
    "fifth|otodik|besinci",
    "sixth|hatodik|altinci",
    "seventh|hetedik|yedinci",
    "eighth|nyolcadik|sekizinci",
    "ninth|kilencedik|dokuzuncu",
    "tenth|tizedik|onuncu",
)
_CURRENCIES = {
    "$": r"(?:us)?\$|usd|dollars?|dolar|bucks",
    "€": "€|eur|euros?|avro",
    "£": "£|gbp|pounds?|quid",
    "₺": "₺|tl|try|lira",
    "₹": r"₹|inr|rs\.?|rupees?",
    "¥": "¥|jpy|yen",
    "₽": "₽|rub",
    "Ft": "ft|huf|forint",
    "kr": "kr|sek|nok|dkk",
    "zł": "zł|zl|pln",
    "Kč": "kc|czk",
    "lei": "lei|ron",
    **{code: code.lower() for code in ("CHF", "CAD", "AUD", "NZD")},
}
_ITEMS = {
    Item.TROPHY: "trophy|trophies|cups?|🏆|kupa|kupak|serleg|trofea",
    Item.MEDAL: "(?:(?:gold|silver|bronze) )?medals?|gold|silver|bronze"
    "|(?:arany|ezust|bronz)?er(?:em|mek)|madalya",
    Item.PLAQUE: "plaques?|shields?|plakett?",
    Item.CERTIFICATE: "certificates?|diplomas?|oklevel|sertifika|(?:basari )?belge(?:si)?",
    Item.VOUCHER: r"(?:gift |book )?(?:vouchers?|cards?|tokens?)|\w*utalvany|hediye ceki",
    Item.BOOK: "(?:chess )?books?|(?:sakk)?konyv|kitap",
    Item.CLOCK: "(?:chess )?clocks?|sakkora|(?:satranc )?saati?",
    Item.SET: "(?:chess ?)?sets?|(?:sakk)?keszlet|satranc takimi",
    Item.ENTRY: "free entry|ingyenes nevezes|ucretsiz katilim",
    Item.CHOCOLATE: "chocolates?|csoki|csokolade|cikolata",
    Item.GIFT: "gifts?|ajandek|targyjutalom|hediye",
}
_GROUPS: dict[str, dict[str, object]] = {
    "girls?|lany(?:ok)?|leany(?:ok)?|kiz(?:lar)?": {"sex": "f", "young": True},
    "wom[ae]n|lady|ladies|females?|noi?|nok|holgy(?:ek)?|kadin(?:lar)?|bayan(?:lar)?": {"sex": "f"},
    "boys?|fiu|fiuk": {"sex": "m", "young": True},
    "m[ae]n|males?|ferfi(?:ak)?|erkek(?:ler)?": {"sex": "m"},
    "un-?rated|ungraded|unr|ertekszam nelkuli?|ertekszamtalan"
    "|(?:rating|reyting|ukd)'?siz|puansiz": {"unrated": True},
    "schools?(?: teams?)?|clubs?|teams?|iskol(?:a|ak)|klub(?:ok)?|csapat(?:ok)?|egyesulet"
    "|okul(?:lar)?|kulup(?:ler)?|takim(?:lar)?": {"school": True},
    "overall|open|main|abszolut|osszetett|genel": {},
    # The classes of US Chess.
    "experts?": {"rating_from": 2000, "rating_under": 2200},
    **{
        f"class {letter}": {"rating_from": least, "rating_under": least + 200}
        for letter, least in zip("abcde", range(1800, 999, -200), strict=True)
    },
}
_USUAL_AGES = {
    "juniors?|youth|ifi|ifjusagi|genc(?:ler)?": {"age_under": 18},
    "seniors?|szenior(?:ok)?": {"age_from": 50},
    "veterans?|vets?|veteranok|veteranlar|emektar(?:lar)?": {"age_from": 60},
}
_FILLERS = (
    "best|top|prizes?|places?|players?|rated|rating|aged?|ages|years?|old|the|an?|and|plus|with"
    r"|for|to|each|gets?|cash|grading|in|of|x"
    r"|legjobb|\w*dij(?:ak|as|a)?|hely(?:ezett|ezes)?|jatekos|es|az"
    r"|kategoria|en iyi|odul(?:u|ler)?|l[iu][kg]u?|sira|oyuncu|sporcu|ve|icin|yas"
)
_END = r"(?:'s?)?(?![^\W\d_])"
_NTH = r"(?:st|nd|rd|th|\.?'?[iu]?nc[iu](?:l[iu]k|ye)?|\.'y?[ea])"
_AGE = r"(?: ?(?:yas|ev(?:es)?|years?|elo|ukd))?"
_FIGURE = r"(\d{1,4})(?!\d)"
_THOUSANDS = (
    r"\d{1,3}(?:[.,' ]\d{3})*[.,' ]000|(?<!\d,)\d{1,3}[.,']\d{3}(?!,\d\d)"
    r"|(?:(?<=[^\s\d,;] )|(?<=[$€£₺]))\d{1,2} \d{3}(?![-+]| (?:alatt|alti))"
)
_MONEY = (
    rf"(?:({_THOUSANDS})(?!\d)|(\d+))((?:\.|(?<!,\d\d)(?<!,\d\d\d),)\d\d?(?!\d|,\d|\. |{_NTH}))?"
    rf"(?: ?(k|e|ezer|bin){_END})?(?:[.,]-)?"
)


def _below(figure: int) -> dict[str, int]:
    return {"age_under" if figure < _LEAST_RATING else "rating_under": figure}


def _from(figure: int) -> dict[str, int]:
    return {"age_from" if figure < _LEAST_RATING else "rating_from": figure}


def _between(found: re.Match[str]) -> dict[str, int] | None:
    """Falling figures, as in 300-200, are amounts."""
    low, high = int(found[1]), int(found[2])
    return _from(low) | _below(high + 1) if low < high else None


def _cents(found: re.Match[str]) -> int:
    whole = re.sub(r"\D", "", found[1] or found[2])[:15]
    amount = Decimal(whole + (found[3] or "").replace(",", "."))
    return int(amount * (100_000 if found[4] else 100))


def _always(value: object) -> Callable[[re.Match[str]], object]:
    return lambda _: value


# The first that matches and gives a value wins. No kind means that the words say nothing.
_RULES: list[tuple[Kind | None, str, Callable[[re.Match[str]], object]]] = [
    (Kind.BREAK, r"[,;|]|\.(?= |$)", _always("")),
    # "U1600/unrated" is one prize, and must not become two.
    (None, "/ ?(?=unr)", _always("")),
    (Kind.SLASH, "/", _always("")),
    (
        Kind.PLACES,
        rf"(\d\d?)(?:{_NTH}|\.)? ?(?:-|to) ?(\d\d?)(?:{_NTH}{_END}|\.(?!\d))|(1)-(\d\d?)(?![\d,])",
        lambda m: range(int(m[1] or m[3]), int(m[2] or m[4]) + 1) or None,
    ),
    (
        Kind.PLACES,
        rf"(?:top|best|ilk|legjobb) ?(\d|10)(?![\d+]|{_NTH}|\.\d)",
        lambda m: range(1, int(m[1]) + 1) or None,
    ),
    (Kind.PLACES, rf"(\d{{1,3}}){_NTH}{_END}", lambda m: range(int(m[1]), int(m[1]) + 1)),
    *(
        (Kind.PLACES, rf"(?:{words})(?:l[iu]k|y?e)?{_END}", _always(range(place, place + 1)))
        for place, words in enumerate(_ORDINALS, 1)
    ),
    (Kind.CATEGORY, rf"(?:u|under|below|<)[ -]?{_FIGURE}(?:'?s\b)?", lambda m: _below(int(m[1]))),
    (Kind.CATEGORY, rf"{_FIGURE}{_AGE} ?(?:alatt\w*|alti\b)", lambda m: _below(int(m[1]))),
    (
        Kind.CATEGORY,
        r"(\d\d?) (?:and|&|or|yas ve) (?:under|younger|alti)(?![ -]?\d\d? \D)",
        lambda m: _below(int(m[1]) + 1),
    ),
    (Kind.CATEGORY, rf"(?:[os]-?|over[ -]?|above |> ?){_FIGURE}s?", lambda m: _from(int(m[1]))),
    (
        Kind.CATEGORY,
        rf"{_FIGURE}(?:\+|{_AGE} ?(?:f[eo]lott\w*|felett\w*|(?:ve )?(?:ustu|uzeri)|and over))",
        lambda m: _from(int(m[1])),
    ),
    (Kind.CATEGORY, r"(0|\d{3,4}) ?(?:-|to) ?(\d{3,4})(?!\d)", _between),
    (Kind.CATEGORY, r"(?:age[sd]? )(\d\d?) ?(?:-|to) ?(\d\d?)(?!\d)", _between),
    (Kind.CATEGORY, r"(\d\d?)-(\d\d?) (?:years?|eves(?:ek)?|yas)\b", _between),
    (Kind.MONEY, _MONEY, _cents),
    *((Kind.ITEM, f"(?:{words}){_END}", _always(item)) for item, words in _ITEMS.items()),
    *((Kind.CATEGORY, f"(?:{words}){_END}", _always(each)) for words, each in _GROUPS.items()),
    *((Kind.USUAL_AGE, f"(?:{words}){_END}", _always(each)) for words, each in _USUAL_AGES.items()),
    *(
        (Kind.CURRENCY, rf"(?:{words})(?:(?<![a-z])|{_END})", _always(sign))
        for sign, words in _CURRENCIES.items()
    ),
    (None, rf"(?:{_FILLERS}){_END}|[-\s:=+&()\"'*•.]", _always("")),
    (Kind.UNKNOWN, r"[^\s,;]+", _always("")),
]


def tokens(typed: str) -> Iterator[Token]:
    text = fold(re.sub("[–—−]", "-", typed.replace("\n", " ; ")))
    position = 0
    while position < len(text):
        for kind, pattern, read in _RULES:
            found = re.compile(pattern).match(text, position)
            if found and (value := read(found)) is not None:
                position = found.end()
                if kind:
                    # A dot or bracket after a figure may make it a place, as in "1. 100".
                    mark = re.match(r"[.)](?!\d)", text[position:]) if kind is Kind.MONEY else None
                    yield Token(kind, found[0] + (mark[0] if mark else ""), value)
                    position += bool(mark)
                break
