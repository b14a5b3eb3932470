"""Bytes to text. A Windows code page leaves no mark, so the letters themselves must tell."""

import codecs
import re
from contextlib import suppress

from bot.files.entry_list import statements
from bot.files.entry_list.entries import excerpt, tidy
from engine.statements import Statement

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Of two code pages that read equally well, the earlier is taken.
_CODE_PAGES = ("Windows-1252", "Windows-1250", "Windows-1254", "Windows-1251")
# A word's accented letters all come from one language. These read without surprise.
_ALPHABETS = tuple(
    set(letters + letters.upper())
    for letters in (
        "áéíóöőúüű",
        "çğıİöşüâîû",
        "äöüßé",
        "àâçéèêëîïôûüœ",
        "áéíóúñü",
        "áâãàçéêíóôõú",
        "àèéìòù",
        "åäöæøé",
        "áčďéěíňóřšťúůýžäľô",
        "ąćęłńóśźż",
        "čćđšž",
    )
)
_RARE_ALPHABETS = tuple(set(letters + letters.upper()) for letters in ("ăâîşţ", "áðéíóúýþæö"))
# Spellings that mostly come from the wrong code page: Erdõs, Kovaè, Yýlmaz, Hélčne, Novotnı.
_ODD_SPELLING = re.compile(
    "õ(?!e)|û(?![tl])|[aáeiou]è|è[aáeiíou]|^è|ý.|[^aeiou]ý.*ý|iæ|æ$|[^aeiouy]ñ|ø[íá]|[aeiou]ø"
    "|[^aáeiíouyěr]č[^aáeiíouyě]|[^aeiouáí]ř[^aeiouáí]|[knv]ı$|[^aeiou]ń|[^aeiou]ć|^ğ|ĺ"
    "|[ao]đ|a[^aeiou]+ý$"
)
_WORD = re.compile(r"[A-Za-z\x80-\U0010ffff]+")
_PUNCTUATION = str.maketrans(dict.fromkeys("\xa0\xad‘’“”„«»–—…•·°½€№´", " "))
_BINARY = re.compile(
    r"[\x00-\x08\x0e-\x19\x1b]|\A(?:%PDF|\{\\rtf|\s*+<[?!a-zA-Z]|\s*+\[?\s*+\{\s*+\")"
)
_IMPOSSIBLE = 100
_SAMPLE = 200_000


def decode(name: str, data: bytes) -> tuple[str, tuple[Statement, ...]]:
    marked = next((codec for mark, codec in _MARKS if data.startswith(mark)), None)
    codec = marked or _unmarked_codec(data)
    if _BINARY.search(data.decode(codec, "replace")):
        raise statements.EntryFileUnreadable(excerpt(tidy(name)))
    try:
        return data.decode(codec), ()
    except UnicodeDecodeError as error:
        row = data[: error.start].decode(codec, "replace").count("\n") + 1
    if codec == "utf-8":
        with suppress(LookupError):
            return _from_code_page(data)
    raise statements.EntryEncodingUnknown(row)


def _unmarked_codec(data: bytes) -> str:
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) * 20 <= len(data):
        return "utf-8"
    return "utf-16-le" if odd > even else "utf-16-be"


def _from_code_page(data: bytes) -> tuple[str, tuple[Statement, ...]]:
    readings = {
        page: _accented_words(data[:_SAMPLE].decode(page, "replace")) for page in _CODE_PAGES
    }
    surprise = {page: [_surprise(word) for word in words] for page, words in readings.items()}
    possible = [page for page in _CODE_PAGES if _IMPOSSIBLE not in surprise[page]]
    if not possible:
        raise LookupError
    best = min(possible, key=lambda page: sum(surprise[page]))
    words = readings[best]
    # The best example is a word that another code page would spell differently.
    agreed = set(words).intersection(*(readings[page] for page in possible))
    example = next((word for word in words if word not in agreed), words[0] if words else "")
    notes = (statements.EntryCodePageGuessed(best, excerpt(tidy(example))),) if example else ()
    return data.decode(best, "replace"), notes


def _accented_words(text: str) -> list[str]:
    words = _WORD.findall(text.translate(_PUNCTUATION))
    return list(dict.fromkeys(word for word in words if not word.isascii()))


def _surprise(word: str) -> int:
    accented = {letter for letter in word if not letter.isascii()}
    if not word.isalpha() or re.search("[ß-ÿa-z][ÃÅÄ]", word):
        return _IMPOSSIBLE
    if re.search("[Ѐ-ӿ]", word):
        return _IMPOSSIBLE if re.search("[A-Za-z]", word) else int(len(word) < 3)
    odd = 2 * len(_ODD_SPELLING.findall(word.lower()))
    if len(word) > 3 and not re.search("[A-Za-z]", word):
        return _IMPOSSIBLE
    if any(accented <= alphabet for alphabet in _ALPHABETS):
        return odd
    return odd + (1 if any(accented <= alphabet for alphabet in _RARE_ALPHABETS) else 4)
