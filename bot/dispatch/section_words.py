"""Reads a section's name as it is typed in a hurry: `/pair U1600`, or `tournament=Quad 1`."""

import re

from bot.model.club import Phase
from bot.model.sections import section_name
from bot.storage.store import Store

_AT_EITHER_END = (
    *("pair", "finish", "status", "standings", "pairings", "result", "postpone"),
    *("history", "undo", "settings", "delete", "playoff"),
)
# These read free text, in which a section's name may mean something else.
_ALONE = ("schedule", "prizes", "desk")
_OPTION = re.compile(r"(?i)\b(tournament|section)=")


def may_name_section(command: str, text: str) -> bool:
    return bool(text) and (command in (*_AT_EITHER_END, *_ALONE) or bool(_OPTION.search(text)))


async def with_section_marked(store: Store, clubs: list[int], command: str, text: str) -> str:
    """Rewrites a command's arguments so that a current section's name is an option, in quotes."""
    for name in sorted(await _current_names(store, clubs), key=len, reverse=True):
        if name.isdecimal() or not set(name).isdisjoint('"\\'):
            continue
        typed = re.escape(name)
        if found := re.search(rf"(?i)\b(?:tournament|section)=({typed})(?!\S)", text):
            # A single word may begin a longer title, and is left to the parser.
            is_cut = " " in name
            return f'{text[: found.start(1)]}"{name}"{text[found.end() :]}' if is_cut else text
        if _OPTION.search(text) or command not in (*_AT_EITHER_END, *_ALONE):
            continue
        found = re.search(rf"(?i)^{typed}:?(?!\S)", text)
        # After an option, the last words may be part of its value.
        found = found or ("=" not in text and re.search(rf"(?i)(?<!\S){typed}\Z", text)) or None
        rest = (text[: found.start()] + text[found.end() :]).strip() if found else ""
        # In "/result a draw", "a" is not section A.
        in_sentence = len(name) < 3 and command == "result" and any(map(str.isalpha, rest))
        if found and not in_sentence and not (rest and command in _ALONE):
            return f'tournament="{name}" {rest}'
    return text


async def _current_names(store: Store, clubs: list[int]) -> set[str]:
    found = set()
    for club in filter(None, [await store.club(number) for number in clubs]):
        if not club.parents:
            continue
        current = club.in_phase(Phase.RUNNING) or club.in_phase(Phase.FINISHED)[-1:]
        for event in {club.parents[each] for each in current if each in club.parents}:
            for number in club.sections_of(event):
                if section := await store.tournament(number):
                    found.add(section_name(section))
    return found
