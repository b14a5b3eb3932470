"""Recognises the short things that players say while they arrange a game."""

import re
from enum import StrEnum

from bot.text.folding import fold

_LONGEST_TEXT = 200


class Wish(StrEnum):
    YES = "yes"
    NO = "no"
    POSTPONE = "postpone"
    SUGGEST = "suggest"
    # To see how things stand.
    SHOW = "show"


_POLITE = re.compile(r"\b(?:please|pls|thanks|hi|hey|sorry|szia|koszi|kerlek|lutfen|selam)\b")
_WHOLE = {
    Wish.YES: (
        r"(?:(?:yes|yeah|yep|ok|okay|sure|fine|deal|great|perfect|(?:i )?agreed?|(?:i )?accept"
        r"|sounds good|(?:that )?works(?: for me)?|thats fine|igen|jo|oke|rendben|megfelel|nekem jo"
        r"|elfogadom|evet|tamam|olur|(?:bana )?uyar|uygun|kabul(?: ediyorum)?|anlastik) ?)+"
    ),
    Wish.NO: r"no|nope|i cant|cant|(?:that )?doesnt work(?: for me)?|nem|nem jo|hayir|olmaz|uymaz",
    Wish.POSTPONE: (
        r"(?:(?:can|could) (?:we|i) |lets |i (?:need|want|have|would like) to |id like to "
        r"|ask to )?postpone(?: it| (?:the|my|our) game)?"
        r"|(?:el)?halaszt(?:as|ast kerek|hatjuk|anam)"
        r"(?: a (?:partit|jatszmat))?|halasszuk(?: el)?(?: a (?:partit|jatszmat))?"
        r"|(?:oyunu |maci )?ertele(?:me|me istiyorum|yelim(?: mi)?|yebilir miyiz|mek istiyorum)?"
    ),
    Wish.SUGGEST: (
        r"(?:suggest|offer|propose) (?:a |another |other )?times?|(?:another|other) times?"
        r"|(?:can we )?reschedule|idopontot ajanlok|idopont|masik idopont|zaman oner|baska zaman"
    ),
}
_ORDINALS = {
    0: "first|1st|elso|ilki?|birinci(?:si)?",
    1: "second|2nd|masodik|ikinci(?:si)?",
    2: "third|3rd|harmadik|ucuncu(?:su)?",
    -1: "last|latter|utolso|utobbi|sonuncu(?:su)?",
}
_ASSENT = "(?:yes|ok|works|for me|(?:is )?(?:good|fine)|legyen|nekem|jo|bana|olur|uyar|uygun|olsun)"
_ABOUT_ARRANGING = re.compile(
    r"^(?:when|what time)\b.*\b(?:play|playing|game)\b|postpon|reschedul|\bmikor\b.*\b(?:jat|parti)"
    r"|halas[sz]|\bne zaman\b.*\b(?:oyn|oyun|mac)|\b(?:oyun|mac)\w* ne zaman|ertele|^when$"
)
_ZONE = re.compile(
    r"(?:(?:set |change )?(?:my )?time ?zone(?: is| to)?|(?:az )?idozona(?:m)?|saat dilimi(?:m)?)"
    r"(?::? (?P<named>.+))?"
    r"|(?:i am|im|i live) in (?P<city>.+)|(?P<inflected>\w+) (?:elek|lakom|yasiyorum|oturuyorum)"
)


def wish(text: str) -> Wish | None:
    folded = fold(text[:_LONGEST_TEXT]).replace("'", "")
    words = " ".join(re.findall(r"\w+", _POLITE.sub("", folded)))
    if text.strip() in ("👍", "✅", "👌"):
        return Wish.YES
    for each, pattern in _WHOLE.items():
        if re.fullmatch(pattern, words) and not (each is Wish.YES and "?" in text):
            return each
    return Wish.SHOW if _ABOUT_ARRANGING.search(words) else None


def offer_chosen(text: str) -> int | None:
    """Returns the index of the time that "the second one" or "az első jó" picks."""
    words = " ".join(re.findall(r"\w+", _POLITE.sub("", fold(text[:_LONGEST_TEXT]))))
    for index, ordinal in _ORDINALS.items():
        chosen = rf"(?:the |az? )?(?:{ordinal})(?: one| option| time)?"
        if re.fullmatch(rf"(?:{_ASSENT} )*{chosen}(?: {_ASSENT})*", words) and "?" not in text:
            return index
    return None


def zone_named(text: str) -> tuple[str, bool] | None:
    """Returns the place in "my time zone is Istanbul", and whether a zone is certainly meant."""
    found = _ZONE.fullmatch(fold(text[:_LONGEST_TEXT]).replace("'", "").strip(" .!?"))
    if found is None:
        return None
    city = found["city"] or found["inflected"]
    return found["named"] or city or "", not city
