"""Reads a section's name that was typed without `tournament=`, as in `/pair U1600`."""

from bot.chat.command_line import Loose
from bot.model.club import Phase
from bot.model.sections import section_name
from bot.storage.store import Store
from bot.text.names import name_key

_AT_EITHER_END = (
    *("pair", "finish", "status", "standings", "pairings"),
    *("history", "undo", "settings", "delete", "playoff"),
)
# These read free text, in which a section's name may mean something else.
_ALONE = ("schedule", "prizes", "desk")
COMMANDS = (*_AT_EITHER_END, *_ALONE)


async def take_section(
    store: Store, clubs: list[int], command: str, loose: Loose
) -> tuple[str | None, Loose]:
    """Returns the name of a current section that the words hold, and the other words."""
    words = loose.words
    for name in sorted(await _current_names(store, clubs), key=len, reverse=True):
        count = len(name.split())
        for own, rest in (words[:count], words[count:]), (words[-count:], words[:-count]):
            is_named = name_key(" ".join(word.text for word in own)) == name_key(name)
            if is_named and not name.isdecimal() and not (rest and command in _ALONE):
                return name, Loose(rest, " ".join(word.text for word in rest))
    return None, loose


async def _current_names(store: Store, clubs: list[int]) -> set[str]:
    found = set()
    for club in filter(None, [await store.club(number) for number in clubs]):
        current = club.in_phase(Phase.RUNNING) or club.in_phase(Phase.FINISHED)[-1:]
        for event in {club.parents[each] for each in current if each in club.parents}:
            for number in club.sections_of(event):
                if section := await store.tournament(number):
                    found.add(section_name(section))
    return found
