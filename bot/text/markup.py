"""The few things in a message that are not plain text: commands, mentions, times and links.

They travel inside strings between Unicode noncharacters, which `clean` removes from whatever a
user sends. So a name can never turn into markup, and adapters escape every plain span.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime

_OPEN, _SPLIT, _CLOSE = "\ufdd0", "\ufdd1", "\ufdd2"
_SPAN = re.compile(f"{_OPEN}([cmtl])([^{_SPLIT}]*){_SPLIT}([^{_CLOSE}]*){_CLOSE}")
# Direction overrides would let a name reorder the result printed beside it.
_UNWANTED = re.compile("[\ufdd0-\ufdef\ufffe\uffff\ufeff\u200b\u202a-\u202e\u2066-\u2069]")


@dataclass(frozen=True, slots=True)
class Plain:
    text: str


@dataclass(frozen=True, slots=True)
class Code:
    """Something to type, such as a command."""

    text: str


@dataclass(frozen=True, slots=True)
class Mention:
    """Pings the account on its own platform. Elsewhere it is just `text`."""

    text: str
    platform: str
    user: str


@dataclass(frozen=True, slots=True)
class Moment:
    """A time that a platform may show in each reader's zone. `text` has the club's."""

    text: str
    when: datetime


@dataclass(frozen=True, slots=True)
class Link:
    text: str
    url: str


Span = Plain | Code | Mention | Moment | Link


def code(text: str) -> str:
    return _wrap("c", "", text)


def mention(text: str, platform: str, user: str) -> str:
    return _wrap("m", f"{platform}:{user}", text)


def moment(text: str, when: datetime) -> str:
    return _wrap("t", str(int(when.timestamp())), text)


def link(text: str, url: str) -> str:
    return _wrap("l", url, text)


def _wrap(kind: str, target: str, text: str) -> str:
    return f"{_OPEN}{kind}{target}{_SPLIT}{text}{_CLOSE}"


def spans(text: str) -> Iterator[Span]:
    position = 0
    for found in _SPAN.finditer(text):
        if found.start() > position:
            yield Plain(text[position : found.start()])
        yield _span(*found.groups())
        position = found.end()
    if position < len(text):
        yield Plain(text[position:])


def _span(kind: str, target: str, text: str) -> Span:
    match kind:
        case "c":
            return Code(text)
        case "m":
            platform, _, user = target.partition(":")
            return Mention(text, platform, user)
        case "t":
            return Moment(text, datetime.fromtimestamp(int(target), UTC))
        case _:
            return Link(text, target)


def filter_mentions(text: str, keeps: Callable[[Mention], bool]) -> str:
    """Turns the mentions that are not kept into plain names."""

    def filtered(found: re.Match[str]) -> str:
        span = _span(*found.groups())
        return span.text if isinstance(span, Mention) and not keeps(span) else found[0]

    return _SPAN.sub(filtered, text)


def plain(text: str) -> str:
    """The text as a terminal, a toast or a document shows it."""
    if _OPEN not in text:
        return text
    return "".join(
        f"{span.text} ({span.url})"
        if isinstance(span, Link) and span.text != span.url
        else span.text
        for span in spans(text)
    )


def clean(text: str) -> str:
    """Removes markup markers and control characters, but keeps line breaks and tabs."""
    if text.isprintable():
        return unicodedata.normalize("NFC", text)
    kept = (
        character
        for character in _UNWANTED.sub("", text)
        if character in "\n\t" or unicodedata.category(character) not in ("Cc", "Cs")
    )
    return unicodedata.normalize("NFC", "".join(kept))


def clean_line(text: str) -> str:
    """Cleans a name or a title, which must also stay on one line."""
    return " ".join(clean(text).split())


def clean_fields(record: object, *names: str) -> None:
    """Cleans fields of a frozen dataclass from its `__post_init__`, so no caller can forget to."""
    for name in names:
        text = getattr(record, name)
        if not (text.isascii() and text.isprintable()):
            object.__setattr__(record, name, clean_line(text))


def words(line: str) -> list[str]:
    """The line cut at its spaces, but not inside a span."""
    return re.findall(f"(?:{_OPEN}[^{_CLOSE}]*{_CLOSE}|[^ ])+", line)
