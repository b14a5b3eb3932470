"""All that the bot needs of a chess site. An adapter fills it in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from typing import Protocol

from engine.crosstable import Colour as Colour  # Adapters take it from here.
from engine.statements import Refusal


@dataclass
class SiteUnavailable(Refusal):
    """The site is down, slow, rate-limiting or answering wrongly. A later try may work."""


class ChallengeRefused(Exception):
    """The site answered, and will not set up this game."""


@dataclass(frozen=True, slots=True)
class SiteClock:
    seconds: int
    increment: int


@dataclass(frozen=True, slots=True)
class SiteRating:
    value: int
    provisional: bool


@dataclass(frozen=True, slots=True)
class SiteAccount:
    # As its owner spells it. Accounts are the same whatever their letter case.
    name: str
    closed: bool
    # By `ChessSite.speed`, for the speeds at which they have played.
    ratings: Mapping[str, SiteRating]


@dataclass(frozen=True, slots=True)
class FidePlayer:
    # "Surname, Given".
    name: str
    federation: str | None
    title: str | None
    sex: str | None
    year: int | None
    # By speed: standard, rapid and blitz.
    ratings: Mapping[str, int | None]


class Ending(Enum):
    NOT_YET = auto()
    ABORTED = auto()
    # With no winner, a draw.
    PLAYED_OUT = auto()
    CHEAT = auto()
    NO_START = auto()
    UNCLEAR = auto()


@dataclass(frozen=True, slots=True)
class SiteGame:
    id: str
    # In lower case; "?" for a guest or a computer.
    white: str
    black: str
    began: datetime
    clock: SiteClock | None
    # Ordinary chess from the starting position.
    standard: bool
    ending: Ending
    winner: Colour | None


@dataclass(frozen=True, slots=True)
class Terms:
    """A game to be set up."""

    white: str
    black: str
    clock: SiteClock | None


class ChessSite(Protocol):
    """The coroutines raise `SiteUnavailable`, and never take more than seconds a request."""

    def account_in(self, text: str) -> str | None:
        """The username in what somebody typed, if it can be one."""

    def game_in(self, text: str) -> str | None:
        """The id of the one game that the text links to."""

    def url(self, game_id: str) -> str: ...

    def can_play(self, clock: SiteClock) -> bool: ...

    def speed(self, clock: SiteClock | None) -> str:
        """Which of an account's ratings goes with this clock."""

    async def accounts(self, names: Sequence[str]) -> list[SiteAccount]:
        """Returns those of the named accounts that exist."""

    async def fide_player(self, fide_id: str) -> FidePlayer | None:
        """Looks the id up in the site's copy of FIDE's list."""

    async def challenge(self, terms: Terms, title: str, expires: datetime) -> str:
        """Sets up a game and returns its id. It may raise `ChallengeRefused`."""

    async def game(self, game_id: str) -> SiteGame | None: ...

    async def games(self, ids: Sequence[str]) -> list[SiteGame]:
        """Returns those of the games that have begun."""

    async def close(self) -> None: ...
