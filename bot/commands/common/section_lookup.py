"""Tells which of an event's sections a command means by the players whom it names."""

from collections.abc import Sequence

from bot.commands.common import mentions
from bot.commands.common.call import Call
from bot.model.tournament import Tournament
from bot.text import names
from engine.tournament.state import Status

# The options that hold a player's name.
_NAMES = ("player", "other")
_PRIZE_WINNERS = ("to", "exclude", "include")

_LONGEST_SENTENCE = 300

Entry = tuple[int, int]


def with_players_named(call: Call, sections: Sequence[Tournament]) -> list[Tournament] | None:
    """Returns the sections of those whom the command names, or None if it names nobody."""
    options = _PRIZE_WINNERS if call.command == "prizes" else _NAMES
    typed = next((str(call.values[key]) for key in options if key in call.values), "")
    sentence = str(call.values.get("outcome") or call.values.get("change", ""))
    if typed.startswith("#") or not (typed or sentence.strip()):
        return None
    known = {(each.id, n): name for each in sections for n, name in each.names.items()}
    found = (
        _mentioned(call, sections, f"{typed} {sentence}")
        or names.matches(typed.lstrip("@"), known)
        or _most_words_shared(typed or sentence, known)
        or (names.nearest(typed, known) if typed else [])
    )
    if not found:
        return [] if typed and options is _NAMES else None
    by_id = {each.id: each for each in sections}
    # Somebody who moved after playing is still listed, as withdrawn, in their old section.
    present = [(s, n) for s, n in found if by_id[s].state.players[n].status is not Status.WITHDRAWN]
    return [by_id[number] for number in dict.fromkeys(s for s, _ in present or found)]


def _mentioned(call: Call, sections: Sequence[Tournament], text: str) -> list[Entry]:
    users = filter(None, (mentions.mentioned(call, w) for w in text[:_LONGEST_SENTENCE].split()))
    people = filter(None, (mentions.known_person(call, user) for user in users))
    return [
        (each.id, player)
        for person in people
        for each in sections
        if (player := each.player_of(person.id))
    ]


def _most_words_shared(text: str, known: dict[Entry, str]) -> list[Entry]:
    words = {word for word in names.name_key(text[:_LONGEST_SENTENCE]).split() if word.isalpha()}
    if not words:
        return []
    shared = {key: words.intersection(names.name_key(name).split()) for key, name in known.items()}
    covered: dict[int, set[str]] = {}
    for (section, _), own in shared.items():
        covered.setdefault(section, set()).update(own)
    most = max(map(len, covered.values()), default=0)
    return [key for key, own in shared.items() if own and len(covered[key[0]]) == most]
