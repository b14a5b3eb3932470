"""Who is meant by the names in a list after /team."""

from collections.abc import Sequence

from bot.commands.common import mention_lists
from bot.commands.common.call import Call
from bot.files import entry_list
from bot.files.entry_list import Entry
from bot.model.club import Person
from bot.model.tournament import Tournament
from bot.text import names
from engine.decisions import teams
from engine.statements import Statement

Listed = list[tuple[Entry, Person | None]]


def read(call: Call, text: str | None) -> tuple[Listed, list[Statement]]:
    if not text:
        return [], []
    if mention_lists.has_mentions(call, text):
        return mention_lists.read_list(call, text)
    found = entry_list.read_text(text)
    return [(entry, None) for entry in found.entries], list(found.notes)


def entry_of(
    tournament: Tournament, team: int | None, entry: Entry, person: Person | None
) -> int | None:
    """Finds the player if they have entered. Part of a name never means another team's player."""
    if person and (own := tournament.player_of(person.id)):
        return own
    state = tournament.state
    elsewhere = {p for each in state.teams.values() if each.number != team for p in each.players}
    same = sorted(tournament.called(entry.name), key=lambda player: player in elsewhere)
    if same and not person:
        namesake = same[0] in elsewhere and entry.rating not in (
            None,
            state.players[same[0]].rating,
        )
        return None if namesake else same[0]
    if entry.rating or person:
        return None
    wanted = set(names.name_key(entry.name).split())
    found = [
        player
        for player, name in tournament.names.items()
        if player not in elsewhere and wanted <= set(names.name_key(name).split())
    ]
    return found[0] if len(found) == 1 else None


def outsider(
    call: Call, tournament: Tournament, captain: str | None, listed: Listed, own: Sequence[int]
) -> Listed:
    """Returns the captain's entry if they are neither in this list nor among the players."""
    if not captain or names.matches(captain, dict(enumerate(entry.name for entry, _ in listed))):
        return []
    found = read(call, captain)[0][:1]
    if found and (person := found[0][1]):
        has_entry = tournament.player_of(person.id) or any(person == each for _, each in listed)
        return [] if has_entry or tournament.called(found[0][0].name) else found
    state = tournament.state
    # A slip is likely only of a name that could be meant, which no other team's player can.
    near = {p: tournament.names[p] for p in (*teams.without_team(state), *own)}
    is_known = names.matches(captain.lstrip("@"), tournament.names) or names.nearest(captain, near)
    return [] if is_known or captain.startswith("#") else found


def is_doubtful(name: str, listed: Listed) -> bool:
    """Whether the team's name and the first player's may have been parted in the wrong place."""
    if not listed:
        return False
    sizes = [len(entry.name.split()) for entry, _ in listed]
    is_lengthened = " " in name and len(name.split()[-1]) > 3
    return is_lengthened or sizes[0] > max(sizes[1:], default=2 if listed[0][0].rating else 0)
