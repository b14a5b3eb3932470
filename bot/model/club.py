"""A club with its chats and people."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from zoneinfo import ZoneInfo

from propcache.api import cached_property

from bot.text.markup import clean_fields
from bot.text.wording import Words, words_for


class Role(IntEnum):
    ANYONE = 0
    ORGANISER = 1
    OWNER = 2


class Phase(StrEnum):
    RUNNING = "running"
    FINISHED = "finished"
    # Its opening was undone.
    VOID = "void"


@dataclass(frozen=True, slots=True)
class ClubChat:
    platform: str
    id: str
    place: str = ""
    title: str = ""
    home: bool = False
    trouble: str | None = None

    def __post_init__(self) -> None:
        # Version 1.0 stored names as the platforms gave them.
        clean_fields(self, "title")


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    name: str
    rating: int | None = None
    # Their own choice, which comes before what the platform says.
    language: str | None = None
    organiser: bool = False
    site_account: str | None = None
    # Their own choice, which comes before the club's.
    timezone: str | None = None

    def __post_init__(self) -> None:
        clean_fields(self, "name")


@dataclass(frozen=True, slots=True)
class Account:
    platform: str
    user: str
    person: int
    chat: str = ""
    language: str = ""
    admin: bool = False
    direct: bool = False
    username: str = ""
    # Without `direct`, news of their own game is still tried privately, unless they have said no.
    declined: bool = False


# Stands for the club's own page among the ids of tournaments.
CLUB_PAGE = 0


@dataclass(frozen=True, slots=True)
class Publication:
    """The web page of a tournament or of the club."""

    # The secret in its link. None while it is not published; `short_names` is kept even then.
    token: str | None = None
    short_names: bool = False
    # The operator's address for all pages, or empty if none are served.
    web_address: str = ""

    @property
    def url(self) -> str:
        return f"{self.web_address}/{self.token}/" if self.token and self.web_address else ""


_UNPUBLISHED = Publication()


@dataclass(frozen=True)
class Club:
    id: int
    name: str = ""
    language: str = "en"
    timezone: str = "UTC"
    key: str = ""
    chats: tuple[ClubChat, ...] = ()
    people: Mapping[int, Person] = field(default_factory=dict)
    # By platform and user id.
    accounts: Mapping[tuple[str, str], Account] = field(default_factory=dict)
    # By id, oldest first.
    tournaments: Mapping[int, Phase] = field(default_factory=dict)
    # Rises in storage whenever any of the above changes.
    generation: int = field(default=0, compare=False)
    # By a section's id, that of its event.
    parents: Mapping[int, int] = field(default_factory=dict)
    # By tournament, or `CLUB_PAGE`.
    publications: Mapping[int, Publication] = field(default_factory=dict)

    def __post_init__(self) -> None:
        clean_fields(self, "name")

    @property
    def words(self) -> Words:
        return words_for(self.language)

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    @cached_property
    def home(self) -> ClubChat | None:
        return next((chat for chat in self.chats if chat.home), None)

    def publication(self, page: int) -> Publication:
        return self.publications.get(page, _UNPUBLISHED)

    def chat(self, platform: str, chat_id: str) -> ClubChat | None:
        for chat in self.chats:
            if chat.id == chat_id and chat.platform == platform:
                return chat
        return None

    def chat_of(self, account: Account) -> ClubChat | None:
        """Where to mention this account."""
        on_platform = (chat for chat in self.chats if chat.platform == account.platform)
        return self.chat(account.platform, account.chat) or next(on_platform, None)

    def accounts_of(self, person: int | None) -> tuple[Account, ...]:
        return self._accounts_by_person.get(person, ())

    def words_of(self, account: Account) -> Words:
        return words_for(self.people[account.person].language, account.language, self.language)

    def organisers(self) -> list[Person]:
        """Returns the named organisers, and the administrators whom the bot has seen."""
        return [
            person
            for person in self.people.values()
            if person.organiser or any(account.admin for account in self.accounts_of(person.id))
        ]

    def in_phase(self, *phases: Phase) -> list[int]:
        """Returns the tournaments in which games are played: an event's sections, not the event."""
        events = self._sections_by_event
        return [n for n, phase in self.tournaments.items() if phase in phases and n not in events]

    def sections_of(self, event: int) -> list[int]:
        return self._sections_by_event.get(event, [])

    def is_running(self, number: int) -> bool:
        """Returns whether the tournament is running or, of an event, any of its sections."""
        parts = self.sections_of(number) or [number]
        return any(self.tournaments.get(each) is Phase.RUNNING for each in parts)

    @cached_property
    def _sections_by_event(self) -> dict[int, list[int]]:
        grouped: dict[int, list[int]] = {}
        for section, event in self.parents.items():
            if self.tournaments[section] is not Phase.VOID:
                grouped.setdefault(event, []).append(section)
        return grouped

    @cached_property
    def _accounts_by_person(self) -> dict[int | None, tuple[Account, ...]]:
        grouped: dict[int | None, tuple[Account, ...]] = {}
        for account in self.accounts.values():
            grouped[account.person] = (*grouped.get(account.person, ()), account)
        return grouped


# For a stranger in a private chat, who can still ask for help or plan an event.
NO_CLUB = Club(0)
