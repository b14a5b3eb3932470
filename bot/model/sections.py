"""An event in sections: a parent tournament without players, and a tournament for each section."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass

from bot.chat.paging import shorten
from bot.model.club import Club, Phase
from bot.model.settings import value_of
from bot.model.tournament import Tournament
from bot.text import names
from engine.limits import MAX_NAME
from engine.sections import QUADS
from engine.tournament.settings import SETTINGS

# It stands between the event's title and the section's name, and no section's name holds it.
_JOINT = " · "


def section_title(event_title: str, name: str) -> str:
    return shorten(event_title, MAX_NAME - len(_JOINT + name)) + _JOINT + name


def name_in(title: str) -> str:
    """Returns the section's own name, given its whole title."""
    return title.rpartition(_JOINT)[2]


def event_title_in(title: str) -> str:
    return title.rpartition(_JOINT)[0]


def section_name(section: Tournament) -> str:
    return name_in(section.title)


def is_quads(tournament: Tournament) -> bool:
    """Until round 1 is paired, such an event holds its players itself and has no sections."""
    return bool(value_of(tournament, SETTINGS["sections"]) == QUADS)


def matching_titles(typed: str, titles: Mapping[int, str], parents: Mapping[int, int]) -> list[int]:
    """Finds tournaments by title, and sections by their own name too. Oldest first.

    Words that fit an event's title fit those of all its sections, and then the event is meant.
    """
    wanted = names.name_key(typed)
    own = {n: name_in(title) if n in parents else title for n, title in titles.items()}
    if exact := [number for number, name in own.items() if names.name_key(name) == wanted]:
        return exact
    found = names.matches(typed, titles)
    events = set(found)
    return [number for number in found if parents.get(number) not in events]


@dataclass(frozen=True)
class ParentEvent:
    # It holds the title, the shared settings, the calendar and the posts.
    parent: Tournament
    sections: tuple[Tournament, ...]

    @property
    def title(self) -> str:
        return self.parent.title

    @property
    def running(self) -> tuple[Tournament, ...]:
        return tuple(each for each in self.sections if each.phase is Phase.RUNNING)

    @property
    def longest(self) -> Tournament:
        """Returns the section whose calendar stands for the event's: it has most left to play."""

        def to_play(each: Tournament) -> tuple[bool, int]:
            state = each.state
            left = each.rules.planned_rounds(state) - state.round_number
            return each.phase is Phase.RUNNING and len(state.active) > 1, left

        return max(self.running or self.sections, key=to_play)

    @property
    def has_started(self) -> bool:
        return any(each.state.rounds for each in self.sections)


async def load_event(
    club: Club, parent: int, load: Callable[[int], Awaitable[Tournament | None]]
) -> ParentEvent | None:
    """Loads an event with its sections, or returns None if that tournament has none."""
    sections = [each for number in club.sections_of(parent) if (each := await load(number))]
    found = await load(parent) if sections else None
    return ParentEvent(found, tuple(sections)) if found else None
