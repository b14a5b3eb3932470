"""Rows that are not people: titles, totals, footers, empty places and the heads of sections."""

import re

from bot.files.entry_list.spellings import without_remark
from bot.text.folding import fold

_TITLE = re.compile(
    r"\b(?:tournament|championships?|entries|entry list|entrants|participants|players|standings"
    r"|(?:open|cup|blitz|rapid|swiss) 20\d\d|\w*bajnoksag\w*|\w*verseny|nevezes\w*|resztvevok"
    r"|turnuva\w*|sampiyona\w*|listesi)\b"
)
_REMARK = re.compile(
    r"# |//|```|[-=_:|+ ]{3,}$|page \d+ (?:of|/)|\d+ (?:players|rows|entries)|(?:source|note):"
    r"|(?:(?:grand |sub)?total|average|osszesen|atlag|toplam|ortalama)"
    r"(?: players| entries| rating| elo)?"
    r"(?::| \d|$)|(?:exported|generated|printed|updated|last updated?)[: ]"
    r"|(?:number|no\.) of (?:players|entries|entrants)|.*(?:https?://| www\.|results.server)"
)
_EMPTY_PLACE = re.compile(
    r"#?\d{1,4} ?[.):-][ _.…?-]*|\d{1,2}|[-*–—•·_…?]+"
    r"|(?:\d{1,4} ?[.):-]? )?\(?(?:bye|tb[acd]|empty|vacant|spielfrei|eronyero)\)?(?: 0)?"
)
_GONE = (
    "withdr[ae]wn?|withdrawals|cancell?ed|refunded|not (?:coming|playing|attending)"
    "|visszalepett|lemondta|iptal|cekildi|abgemeldet"
)
_WAITING = re.compile(
    r"(?:wait(?:ing)?[ -]?list(?:ed)?|waiting|reserves|reserve list|standby|varolista|tartalekok"
    r"|warteliste|yedek(?:ler| liste\w*)|bekleme listesi|liste d'attente|lista de espera"
    rf"|{_GONE})(?: \(?\d+\)?)?"
)
_SECTION_WORD = r"(?:section|division|group|csoport|szekcio|kategori(?:a|si)?|grubu|gruppe|grupo)"
_SECTION = re.compile(
    rf"(?:\S+ ){{1,3}}(?!group){_SECTION_WORD}|(?:[a-z]|open|\w*\d+) group"
    rf"|{_SECTION_WORD}:?(?: \S+){{1,3}}|open(?: [a-d])?|reserve"
    r"|(?:girls |boys )?(?:u|under|over|sub)[ -]?\d{1,4}(?:'?s)?(?: girls| boys| open)?|k-\d\d?"
    r"|premier|novices?|juniors|major|minor|intermediate|challengers|beginners|girls|boys"
    r"|(?:years?|grades?) \d\d?(?: ?[-/&] ?\d\d?)?"
)
_TEAM = re.compile(r"(?i)(?:team|csapat|takım) ?: ?(.+)")
_DECORATION = "*_=#-–—[]: "
_LONGEST_HEAD = 60


def is_title(text: str) -> bool:
    return text.endswith(":") or bool(_TITLE.search(fold(text)))


def is_remark(text: str) -> bool:
    """A total, a comment, a ruled line or a link."""
    return bool(_REMARK.match(fold(text)))


def is_empty_place(text: str) -> bool:
    """A numbered line that nobody has filled in, or a pairing program's bye."""
    return bool(_EMPTY_PLACE.fullmatch(fold(text)))


def lists_withdrawals(heading: str) -> bool:
    return bool(re.search(_GONE, fold(heading)))


def begins_waiting_list(text: str) -> bool:
    """Whether the people below this row are not entered."""
    return len(text) < _LONGEST_HEAD and bool(_WAITING.fullmatch(fold(text).strip(_DECORATION)))


def section_named(text: str) -> str | None:
    """The section that begins at a row such as `U1200 Section`, `== Open ==` or `Girls:`."""
    name = re.sub(r" ?\((?:\d\d?|\d+ \w+)\)$", "", text[:_LONGEST_HEAD].strip(_DECORATION))
    if len(text) >= _LONGEST_HEAD or not name or begins_waiting_list(text):
        return None
    is_usual = _SECTION.fullmatch(fold(without_remark(name)))
    if is_usual or (text.endswith(":") and not _TITLE.search(fold(name))):
        return section_name(name)
    return None


def section_name(text: str) -> str:
    return re.sub(r"(?i)^section: ?|^section (?=\S\S)|(?<=\S\S) section$", "", text)


def team_named(text: str) -> str | None:
    found = _TEAM.fullmatch(text) if len(text) < _LONGEST_HEAD else None
    return found[1] if found else None
