"""Finds the player in words that hold more than a name: "me please", "for Ada"."""

import re

from bot.commands.common import answers, lookup
from bot.commands.common.call import Call
from bot.model.tournament import Tournament
from bot.text import names
from bot.text.phrases import asides

_BETWEEN_NAMES = re.compile(r"(?i),? (?:and|&|és|ve) |[,;\n]")
_LONGEST_LIST = 500


def name_in(call: Call, tournament: Tournament, typed: str | None) -> str | None:
    """Returns the part that names a player, or None if the caller is meant."""
    if typed is None:
        return None
    found = [tournament.names[each] for each in names.matches(typed, tournament.names)]
    if asides.is_about_self(typed):
        # In a script, "me" may be short for Mehmet.
        is_name = any(call.at_terminal or names.overlap(typed, name) for name in found)
        return typed if is_name else None
    name = asides.name_in(typed)
    return name if not found and names.matches(name.lstrip("@"), tournament.names) else typed


def in_place_of_number(call: Call, tournament: Tournament, typed: str | None) -> int:
    """Finds the player in `/pairings Ada` or `/postpone me`. It needs no role."""
    name = name_in(call, tournament, typed)
    try:
        return lookup.player(call, tournament, name) if name else lookup.own_entry(call, tournament)
    except lookup.UnknownPlayer as unknown:
        example = call.words(f"example-{call.command}")
        text = call.words("neither-player-nor-number", name=unknown.name, example=example)
        raise answers.Question(text) from None


def several(call: Call, tournament: Tournament, typed: str | None) -> list[int]:
    """Reads `Ada, Ben and Cy`, unless those words fit one player, as "Lovelace, Ada" may."""
    parts = [part.strip() for part in _BETWEEN_NAMES.split(typed or "") if part.strip()]
    named = name_in(call, tournament, typed)
    is_list = len(parts) > 1 and len(typed or "") <= _LONGEST_LIST and named is not None
    if not is_list or names.matches(named or "", tournament.names):
        return [self_or_player(call, tournament, typed)]
    found = []
    for part in parts:
        try:
            found.append(lookup.self_or_player(call, tournament, name_in(call, tournament, part)))
        except answers.Question:
            # Its buttons would act on that one player, and drop the others.
            raise answers.Question(call.words("unclear-among-several", name=part[:60])) from None
        except lookup.UnknownPlayer:
            if call.caller.is_organiser:
                raise
            return [self_or_player(call, tournament, typed)]
    return list(dict.fromkeys(found))


def self_or_player(call: Call, tournament: Tournament, typed: str | None) -> int:
    try:
        return lookup.self_or_player(call, tournament, name_in(call, tournament, typed))
    except lookup.UnknownPlayer as unknown:
        if call.caller.is_organiser or not lookup.entry_in(call, tournament):
            raise
        # A player can mean only themselves, but the other words may have been a condition.
        button = answers.again(call, call.words("button-for-me", command=call.command), player=None)
        text = call.words("unknown-player-or-me", name=unknown.name)
        raise answers.Question(text, [[button]]) from None
