"""Turns a file's bytes into text. Entry lists, TRF files and the config are all read here."""

import codecs
import re
from collections.abc import Sequence
from dataclasses import dataclass

from engine.statements import Refusal

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Python's other codecs, such as punycode and zlib, are not ways of saving text.
_TEXT_CODEC = re.compile(r"utf-(8|16|32)|cp\d|iso8859|koi8|mac-|ascii|gb|big5|euc|shift_jis")


@dataclass
class EncodingUnknown(Refusal):
    encoding: str


@dataclass
class EncodingDoesNotFit(Refusal):
    encoding: str
    line: int


def detect_encoding(data: bytes, code_pages: Sequence[str] = ()) -> str:
    """The name of the likeliest codec: a kind of Unicode, or one of `code_pages`.

    It is UTF-8 for bytes that look like none of them, so decoding may still fail.
    """
    # Loading chardet takes longer than pairing a round, and most files are plain ASCII.
    if data.isascii() and b"\0" not in data:
        return "utf-8"
    import chardet

    found = chardet.detect(
        data,
        include_encodings=[*_UNICODE, *code_pages],
        no_match_encoding="utf-8",
        max_bytes=len(data),
        compat_names=False,
    )
    return found["encoding"] or "utf-8"


def as_utf8(data: bytes, encoding: str) -> bytes:
    """Converts from the encoding that a user has named.

    The result begins with a byte order mark, which leaves `detect_encoding` nothing to guess.
    """
    try:
        codec = codecs.lookup(re.sub(r"(?i)^(windows|win|cp)[-_ ]?", "cp", encoding.strip())).name
    except (LookupError, ValueError):
        codec = ""
    if not _TEXT_CODEC.match(codec):
        raise EncodingUnknown(encoding[:30])
    try:
        return data.decode(codec).removeprefix("\ufeff").encode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise EncodingDoesNotFit(codec, line_of(error)) from None


def line_of(error: UnicodeDecodeError) -> int:
    """The line, counted from 1, that could not be decoded."""
    return error.object[: error.start].decode(error.encoding, "replace").count("\n") + 1
