"""Command lines: taking typed ones apart, and writing those that buttons carry."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from bot.chat.replies import Button, Style
from engine.immutable import immutable
from engine.statements import Refusal

# Short forms keep a button within Telegram's 64 bytes.
TOURNAMENT = "t"
SHORT_KEYS = {TOURNAMENT: "tournament"}
_SHORTENED = {full: key for key, full in SHORT_KEYS.items()}
_NEEDS_NO_QUOTES = re.compile(r"[\w#+/.,:=-]+")
# The key that marks a button as the answer to the message that it stands under.
ANSWER = "q"
# The key with which a button in a private chat names its club.
CLUB = "c"

_QUOTED = r'"(?:[^"\\]|\\.)*"|[“„”][^“”"]*[“”"]|«[^»]*»|‘[^’]*’(?!\w)|\'[^\']*\'(?!\w)'
_KEY_OR_QUOTE = frozenset("=:\"'“„”«‘")
_TOKEN = re.compile(
    rf"(?:(?P<key>[^\W\d][\w-]*)=)?(?:(?P<quoted>{_QUOTED})(?=[\s,;]|$)|(?P<bare>\S*))", re.S
)
# `/link code:ABCDE`, copied from Discord to another platform.
_DISCORD_OPTION = re.compile(r"([a-z_]+):\S+\s*\Z")


@dataclass
class UnknownOption(Refusal):
    option: str
    options: tuple[str, ...]


@dataclass
class RepeatedOption(Refusal):
    option: str


@dataclass
class UnclosedQuote(Refusal):
    pass


@immutable()
class Word:
    text: str
    quoted: bool = False


@immutable()
class Loose:
    """The part of a command line that was typed without `key=`."""

    words: tuple[Word, ...]
    # The same, with its line breaks and quotes.
    raw: str

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


def split(line: str) -> tuple[str, str]:
    """The command's name and the rest."""
    name, *rest = line.split(maxsplit=1) or [""]
    return name.lstrip("/").partition("@")[0].replace("İ", "i").lower(), "".join(rest)


def read(
    text: str,
    keys: Collection[str],
    hidden: Collection[str] = (),
    continues: Callable[[str, str], bool] | None = None,
) -> tuple[dict[str, str], Loose]:
    """Parses a command's arguments.

    `continues` says whether a word belongs to the unquoted value of the key before it.
    """
    if _KEY_OR_QUOTE.isdisjoint(text):
        return {}, Loose(tuple(map(Word, text.split())), text.strip())
    open_key = None
    named: dict[str, str] = {}
    words: list[Word] = []
    raw: list[str] = []
    position = 0
    if (first := _DISCORD_OPTION.match(text)) and first[1] in keys:
        text = text.replace(":", "=", 1)
    for token in _TOKEN.finditer(text):
        if not token[0]:
            continue
        value = _unquoted(token["quoted"]) if token["quoted"] else token["bare"]
        if (
            not token["quoted"]
            and value[:1] in ('"', "“", "„")
            and not re.search('["“”]', text[token.start("bare") + 1 :])
        ):
            raise UnclosedQuote
        if token["key"]:
            key = token["key"].replace("İ", "i").lower().replace("-", "_")
            key = SHORT_KEYS.get(key, key)
            if key not in keys and key not in hidden:
                raise UnknownOption(token["key"][:40], tuple(keys))
            if key in named:
                raise RepeatedOption(key)
            named[key] = value
            open_key = None if token["quoted"] else key
        elif open_key and continues and not token["quoted"] and continues(open_key, value):
            named[open_key] = f"{named[open_key]} {value}".strip()
        else:
            open_key = None
            words.append(Word(value, bool(token["quoted"])))
            raw.append(text[position : token.end()])
        position = token.end()
    return named, Loose(tuple(words), "".join(raw).strip())


def _unquoted(quoted: str) -> str:
    inner = quoted[1:-1]
    return re.sub(r'\\(["\\])', r"\1", inner) if quoted[0] == '"' else inner


def write(command: str, values: Mapping[str, object]) -> str:
    given = (
        f"{_SHORTENED.get(key, key)}={_quoted(value)}"
        for key, value in values.items()
        if value is not None
    )
    return " ".join([command, *given])


def _quoted(value: object) -> str:
    text = ("no", "yes")[value] if isinstance(value, bool) else str(value)
    if _NEEDS_NO_QUOTES.fullmatch(text):
        return text
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def button(label: str, command: str, style: Style = Style.NORMAL, /, **values: object) -> Button:
    return Button(label, write(command, values), style)


def answering(button: Button) -> Button:
    """Marks a button so that the reply to a press replaces the message that holds it."""
    mark = f" {ANSWER}=1"
    return Button(button.label, button.line.removesuffix(mark) + mark, button.style)


def ref(number: int) -> str:
    """Returns the `#N` by which a line refers to a player or a tournament."""
    return f"#{number}"


def number_in(reference: str) -> int | None:
    found = re.fullmatch(r"(?:.* )?#([0-9]{1,19})", reference.strip())
    return int(found[1]) if found else None
