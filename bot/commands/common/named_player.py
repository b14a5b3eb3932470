"""Finds the player in words that hold more than a name: "me please", "for Ada"."""

from bot.commands.common import answers, lookup
from bot.commands.common.call import Call
from bot.model.tournament import Tournament
from bot.text import names
from bot.text.phrases import asides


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
