"""Recognises what a player asks of the bot in private, other than a result or a time."""

import re
from enum import StrEnum

from bot.text.folding import fold

_LONGEST_TEXT = 120


class Errand(StrEnum):
    """Each but `COURTESY` is the command that does it."""

    BYE = "bye"
    WITHDRAW = "withdraw"
    UNDO = "undo"
    REGISTER = "register"
    ME = "me"
    STANDINGS = "standings"
    PAIRINGS = "pairings"
    STATUS = "status"
    HELP = "help"
    COURTESY = "courtesy"


# These change nothing, so a wrong guess costs nothing. The others are only offered as a button.
LOOK_UPS = frozenset({Errand.ME, Errand.STANDINGS, Errand.PAIRINGS, Errand.STATUS, Errand.HELP})

# The first that is found in the text counts.
_PATTERNS = {
    Errand.BYE: (
        r"\b(?:cant|cannot|can not|wont|unable to) (?:be able to )?(?:come|make|play|attend|be)\b"
        r"|\b(?:im|i am|ill be|i will be) (?:away|ill|sick|on holiday|on vacation|out of town)\b"
        r"|\b(?:skip|miss)\b.*\b(?:round|week)\b|\b(?:a|half point) bye\b"
        r"|\bnem (?:tudok (?:el)?(?:jonni|menni|jatszani)|leszek|megyek|jovok)\b|\bkihagy"
        r"|\b(?:gel|katil|oyna)y?[ae]m(?:ay|ey|iy)\w+|\byokum\b"
    ),
    Errand.WITHDRAW: (
        r"\b(?:quit|withdraw|drop(?:ping)? out|pull out|(?:leave|resign from) the tournament)\b"
        r"|\b(?:visszalep|kiszall|kilep)|\b(?:cekil|ayril)(?:mek|mak|[iu]yorum)"
    ),
    Errand.UNDO: (
        r"\b(?:wrong (?:button|result)|by (?:mistake|accident)|accidentally|misclick\w*|oops)\b"
        r"|\b(?:rossz(?:at| gomb\w*)|veletlenul|elrontottam|visszavon\w*|yanlis\w*|geri al)\b"
    ),
    Errand.REGISTER: (
        r"\b(?:join|sign (?:me )?up|count me in|register|enter me)\b|\b(?:be)?nevez(?:n|ek|es)"
        r"|\bjelentkez|\bkatil(?:mak|abilir|iyorum)|\bkayit\b"
    ),
    Errand.ME: (
        r"\bwho(?:m|s)? (?:do|am|will|is)? ?(?:i|my)\b|\bwhere (?:do|am) i\b|\bam i (?:white|black)"
        r"|\bmy (?:next )?(?:score|points|opponent|colou?r|board|pairing|place|rank)$"
        r"|^my (?:next )?game$|\b(?:what|which) (?:colou?r|board)\b|\bhow many points\b"
        r"|\bkivel (?:jatsz|vagyok)|\bki (?:az|lesz az) ellenfel|\bhany pontom|\bhanyadik\b"
        r"|\bmilyen szin|\bkim(?:in)?le oyn|\brakibim kim|\bkac puanim|\bkacinci"
        r"|\bhangi (?:renk|masa)"
    ),
    Errand.STANDINGS: (
        r"\b(?:standings|leaderboard|rankings?)\b|\bthe table$|^table$"
        r"|\bwho(?:s| is) (?:leading|winning|first|top|in the lead)\b"
        r"|\b(?:allas|allast|tabella|tabellat|ki vezet|puan durumu|siralama|lider kim)\b"
    ),
    Errand.PAIRINGS: r"\bpairings?\b|\bwho plays who|\bparositas|\bsorsolas|\besles(?:me|tirme)",
    Errand.STATUS: (
        r"\bhow many (?:rounds|games) (?:are )?(?:left|remain|to go)|\b(?:what|which) round is it"
        r"|\bhany fordulo van (?:meg|hatra)|\bkac tur kaldi"
    ),
    Errand.HELP: (
        r"\bhow (?:does (?:this|it) work|do i (?:use|report))|\bwhat can you do\b|\bneed help\b"
        r"|\b(?:segitseg|sugo|yardim)\b|\bhogy(?:an)? mukod|\bnasil (?:calis|kullan)"
    ),
    Errand.COURTESY: (
        r"^(?:(?:hi|hey|hello|good (?:morning|evening)|thanks|thank you|thx|cheers|ok|okay|great"
        r"|szia|hali|jo napot|koszi|koszonom|szepen|oke|rendben|merhaba|selam|tesekkurler"
        r"|tesekkur ederim|sag ?ol|tamam|bot|a lot|very much) ?)+$"
    ),
}


_JOIN_WITH_RATING = re.compile(
    r"(?:(?:i want to|id like to|please) )?(?:join|sign ?(?:me )?up|count me in|enter me|nevezek"
    r"|jelentkezem|katiliyorum) (?:(?:me|please|with|my|rating|rated|is|elo|im) )*(\d{3,4})"
    r"(?: (?:elo|fide|please))*"
)


def rating_to_join_with(text: str) -> str | None:
    """Reads "join 2105" and "sign me up, my rating is 1500"."""
    found = len(text) <= _LONGEST_TEXT and _JOIN_WITH_RATING.fullmatch(_words(text))
    return found[1] if found else None


def errand(text: str) -> Errand | None:
    if len(text) > _LONGEST_TEXT:
        return None
    words = _words(text)
    return next((each for each, pattern in _PATTERNS.items() if re.search(pattern, words)), None)


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", fold(text).replace("'", "")))
