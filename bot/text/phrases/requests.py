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
_ABOUT_ARRANGING = re.compile(
    r"^(?:when|what time)\b.*\b(?:play|playing|game)\b|postpon|reschedul|\bmikor\b.*\b(?:jat|parti)"
    r"|halas[sz]|\bne zaman\b.*\b(?:oyn|oyun|mac)|\b(?:oyun|mac)\w* ne zaman|ertele|^when$"
)
_ZONE = re.compile(
    r"(?:(?:set |change )?(?:my )?time ?zone(?: is| to)?|(?:az )?idozona(?:m)?|saat dilimi(?:m)?)"
    r"(?::? (?P<named>.+))?|(?:i am|im|i live) in (?P<city>.+)"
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


def zone_named(text: str) -> tuple[str, bool] | None:
    """Returns the place in "my time zone is Istanbul", and whether a zone is certainly meant."""
    found = _ZONE.fullmatch(fold(text[:_LONGEST_TEXT]).replace("'", "").strip(" .!?"))
    return found and (found["named"] or found["city"] or "", not found["city"])
