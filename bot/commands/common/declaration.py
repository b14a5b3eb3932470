"""How a command is declared. Menus, parsers, help and the reference all come from this."""

import re
from collections.abc import Awaitable, Callable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    ClassVar,
    Generic,
    Literal,
    TypeVar,
    get_args,
    get_origin,
)

from propcache.api import cached_property
from pydantic import BaseModel, Field, ValidationError

from bot.chat.command_line import Loose, Word
from bot.chat.platform import OptionKind
from bot.chat.replies import Reply
from bot.commands.common.help_entry import HelpEntry, Topic
from bot.model.club import Role
from bot.text.folding import fold
from bot.text.phrases.asides import COURTESIES, SHOW
from bot.text.vocabulary import language_named, meanings
from engine.limits import MAX_PLAYERS, MAX_ROUNDS
from engine.statements import Refusal

if TYPE_CHECKING:
    from bot.commands.common.call import Call
    from bot.work.services import Services


class Hint(Enum):
    """Marks a field, as in `Annotated[str | None, Hint.PLAYER]`."""

    # Only buttons fill it in.
    HIDDEN = "hidden"
    # It can be typed, but a platform's form does not offer it.
    TYPED_ONLY = "typed-only"
    SETTING = "setting"
    SETTING_VALUE = "setting-value"
    PLAYER = "player"
    PERSON = "person"
    # Any member, with or without a chat account.
    MEMBER = "member"
    TOURNAMENT = "tournament"


# Options that hold a name, which may have spaces in it.
_NAME_OPTIONS = ("player", "other", "partner", "tournament", "organiser", "dismiss")
_SWITCHES = {"open": ("on", "yes"), "closed": ("off", "no"), "none": ("off", "no")}
_ROUND_IN_WORDS = re.compile(
    r"(?i)(?:rd|rnd|tur)\.? (\d\d?)|round #(\d\d?)"
    r"|(\d\d?)(?:st|nd|rd|th|\.) (?:round|fordul[oó]|tur)"
)

RoundNumber = Annotated[int | None, Field(ge=1, le=MAX_ROUNDS)]
BoardNumber = Annotated[int | None, Field(ge=1, le=MAX_PLAYERS)]
PageNumber = Annotated[int | None, Field(ge=1, le=10_000), Hint.HIDDEN]
PlayerName = Annotated[str | None, Hint.PLAYER]
Sure = Annotated[bool, Hint.HIDDEN]


@dataclass
class BadArgument(Refusal):
    option: str
    value: str
    # number, range, flag, choice or text
    expected: str
    allowed: str = ""


@dataclass
class MissingArgument(Refusal):
    option: str


@dataclass
class TooManyWords(Refusal):
    extra: str


class Arguments(BaseModel, frozen=True, extra="forbid", defer_build=True):
    # The fields that can be given in order, with no key. The last takes all that is left.
    positional: ClassVar[tuple[str, ...]] = ()
    # The fields whose value may go on without quotes, as in `name=Ada King`.
    phrases: ClassVar[tuple[str, ...]] = ()
    # Words that say nothing after this command, as in `/undo last`.
    fillers: ClassVar[tuple[str, ...]] = tuple(SHOW)

    @classmethod
    def continues(cls, key: str, word: str) -> bool:
        """Whether the word after an unquoted `key=value` is more of that value."""
        return key in cls.phrases or (key in _NAME_OPTIONS and not cls.stands_alone(key, word))

    @classmethod
    def stands_alone(cls, key: str, word: str) -> bool:
        """Whether a word that follows a name such as `player=Mia` may have a meaning of its own."""
        if word.lower() in cls.model_fields or not word[:1].isalpha() or word[-1].isdigit():
            return True
        if not cls.positional and "natural" in vars(cls):
            # The command reads free text, such as a date, which any word may begin.
            return True
        others = (cls.model_fields[name] for name in cls.positional if name != key)
        return any(int not in _alternatives(field.annotation) for field in others)

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        """Sorts what was typed without keys into fields."""
        found, rest = cls.labelled_numbers(loose)
        free = [name for name in cls.positional if name not in named and name not in found]
        if all(cls._takes_number(name) for name in free):
            rest = cls.without_fillers(rest)
        words = [word.text for word in rest]
        if not words:
            return found
        if not free:
            raise TooManyWords(" ".join(words)[:60])
        last = len(free) - 1
        return found | dict(zip(free, [*words[:last], " ".join(words[last:])], strict=False))

    @classmethod
    def player_for_number(cls, loose: Loose) -> dict[str, str]:
        """For a command that takes numbers, reads words that begin with a name as `player`."""
        found, rest = cls.labelled_numbers(loose)
        name = " ".join(word.text for word in cls.without_fillers(rest))
        is_name = name[:1].isalpha() or name.startswith(("@", "<@"))
        return {**found, "player": name} if is_name else {}

    @classmethod
    def labelled_numbers(cls, loose: Loose) -> tuple[dict[str, str], list[Word]]:
        """`round 3` is as good as `round=3`. The other words come second."""
        found: dict[str, str] = {}
        rest: list[Word] = []
        for word in loose.words:
            key = rest[-1].text.lower() if rest and not rest[-1].quoted else ""
            number = cls._round_in(key, word) if "round" not in found else None
            if cls._takes_number(key) and word.text.isdecimal() and key not in found:
                found[key] = word.text
                rest.pop()
            elif number:
                found["round"] = number
                rest.pop()
            elif "round" not in found and (number := cls._short_round(word)):
                found["round"] = number
            else:
                rest.append(word)
        return found, rest

    @classmethod
    def labelled_options(cls, loose: Loose) -> tuple[dict[str, str], list[Word]]:
        """`club Leeds` is as good as `club=Leeds`. The words before the first option come second.

        With a capital, such a word is part of a name.
        """
        found: dict[str, list[str]] = {}
        before: list[Word] = []
        value: list[str] | None = None
        for index, word in enumerate(loose.words, 1):
            key = "" if word.quoted or index == len(loose.words) else word.text.removesuffix(":")
            field = cls.model_fields.get(key)
            if field and Hint.HIDDEN not in field.metadata and key not in found and value != []:
                value = found[key] = []
            elif value is None:
                before.append(word)
            else:
                value.append(word.text)
        return {key: " ".join(words).rstrip(",") for key, words in found.items()}, before

    @classmethod
    def without_fillers(cls, words: list[Word]) -> list[Word]:
        idle = {*COURTESIES, *cls.fillers}
        return [word for word in words if word.quoted or fold(word.text).rstrip("!?.") not in idle]

    @classmethod
    def _takes_number(cls, name: str) -> bool:
        field = cls.model_fields.get(name)
        return field is not None and int in _alternatives(field.annotation)

    @classmethod
    def _round_in(cls, before: str, word: Word) -> str | None:
        found = cls._takes_number("round") and _ROUND_IN_WORDS.fullmatch(f"{before} {word.text}")
        return found[found.lastindex or 0] if found else None

    @classmethod
    def _short_round(cls, word: Word) -> str | None:
        """Reads `r3`, unless that could be a player's name."""
        may_be_round = cls._takes_number("round") and "player" not in cls.model_fields
        found = may_be_round and re.fullmatch(r"(?i)rd?(\d\d?)", word.text)
        return found[1] if found else None


class InTournament(Arguments, frozen=True):
    tournament: Annotated[str | None, Hint.TOURNAMENT] = None


@dataclass(frozen=True, slots=True)
class Parameter:
    name: str
    kind: OptionKind
    required: bool
    choices: tuple[str, ...]
    hint: Hint | None


_LISTED_PLAINLY = HelpEntry()

Args = TypeVar("Args", bound=Arguments)
ClubFinder = Callable[["Services", Mapping[str, object]], Awaitable[int | None]]


@dataclass(frozen=True)
class Command(Generic[Args]):
    name: str
    arguments: type[Args]
    role: Role
    handler: Callable[["Call", Args], Awaitable[Reply]]
    # Its answer is for the whole chat, in the club's language.
    public: bool = False
    # False for what only buttons and links use.
    listed: bool = True
    takes_file: bool = False
    # It also serves a stranger in a private chat.
    needs_club: bool = True
    # In a private chat, the club that its arguments point to.
    finds_club: ClubFinder | None = None
    # If it waited for a stopped bot, it asks before changing anything. None: if it needs a role.
    asks_when_old: bool | None = None
    help: HelpEntry = _LISTED_PLAINLY

    @cached_property
    def topic(self) -> Topic:
        return self.help.topic or (Topic.CLUB if self.role > Role.ANYONE else Topic.LOOK_UP)

    @cached_property
    def parameters(self) -> dict[str, Parameter]:
        fields = self.arguments.model_fields
        first = self.arguments.positional
        order = sorted(
            fields,
            key=lambda name: (
                name == "tournament",
                first.index(name) if name in first else len(first),
            ),
        )
        return {name: self._parameter(name) for name in order}

    @cached_property
    def visible(self) -> list[Parameter]:
        return [each for each in self.parameters.values() if each.hint is not Hint.HIDDEN]

    @property
    def in_form(self) -> list[Parameter]:
        return [each for each in self.visible if each.hint is not Hint.TYPED_ONLY]

    def validate(self, values: Mapping[str, object]) -> Args:
        return self._validate(values) if values else self._defaults

    @cached_property
    def _defaults(self) -> Args:
        return self._validate({})

    def _validate(self, values: Mapping[str, object]) -> Args:
        try:
            return self.arguments.model_validate({k: self._tidy(k, v) for k, v in values.items()})
        except ValidationError as error:
            problem = error.errors()[0]
            name = str(problem["loc"][0])
            if problem["type"] == "missing":
                raise MissingArgument(name) from None
            raise self._complaint(name, str(values[name])[:60]) from None

    def _tidy(self, name: str, value: object) -> object:
        parameter = self.parameters.get(name)
        if name == "language" and isinstance(value, str):
            value = language_named(value) or value
        if parameter and parameter.choices and isinstance(value, str):
            return _choice_meant(choice_form(value), parameter.choices)
        if parameter and parameter.kind is OptionKind.FLAG and isinstance(value, str):
            return meanings("yes", "no").get(fold(value), value)
        return value

    def _parameter(self, name: str) -> Parameter:
        field = self.arguments.model_fields[name]
        types = list(_alternatives(field.annotation))
        kind = (
            OptionKind.FLAG
            if bool in types
            else OptionKind.NUMBER
            if int in types
            else OptionKind.TEXT
        )
        choices = tuple(choice for each in types for choice in _choices(each))
        hint = next((mark for mark in field.metadata if isinstance(mark, Hint)), None)
        return Parameter(name, kind, field.is_required(), choices, hint)

    def _complaint(self, name: str, value: str) -> Refusal:
        parameter = self.parameters.get(name)
        if parameter is None:
            return TooManyWords(f"{name}={value}")
        if parameter.choices:
            return BadArgument(name, value, "choice", ", ".join(parameter.choices))
        marks = self.arguments.model_fields[name].metadata
        limits = [
            getattr(mark, end) for end in ("ge", "le") for mark in marks if hasattr(mark, end)
        ]
        if limits:
            return BadArgument(name, value, "range", "–".join(map(str, limits)))
        return BadArgument(name, value, parameter.kind)


def choice_form(typed: str) -> str:
    return "-".join(typed.replace("İ", "i").lower().replace("_", " ").split())


def _choice_meant(typed: str, choices: tuple[str, ...]) -> str:
    """Takes `off` for `closed`, and the clear beginning of a word, such as `percent`."""
    if typed in choices:
        return typed
    meant = [
        choice
        for choice in choices
        if typed in _SWITCHES.get(choice, ()) or (len(typed) >= 5 and choice.startswith(typed))
    ]
    return meant[0] if len(meant) == 1 and "-" not in meant[0] else typed


def _alternatives(annotation: Any) -> Iterator[Any]:
    if get_origin(annotation) in (None, Literal):
        yield annotation
    else:
        for each in get_args(annotation):
            yield from _alternatives(each)


def _choices(annotation: Any) -> tuple[str, ...]:
    if get_origin(annotation) is Literal:
        return get_args(annotation)
    if isinstance(annotation, type) and issubclass(annotation, Enum):
        return tuple(member.value for member in annotation)
    return ()
