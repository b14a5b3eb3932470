"""The clubs, schools and families that a tournament keeps apart, from its members' details."""

from collections.abc import Iterator, Mapping

from bot.model.members import NO_DETAILS, Member
from bot.model.tournament import Tournament
from bot.storage import members
from bot.text.names import name_key
from bot.work.unit_of_work import UnitOfWork
from engine.decisions.wishes import keeps_groups_apart
from engine.tournament.wishes import Apart, Group


async def groups(work: UnitOfWork, tournament: Tournament) -> list[Group]:
    """Returns those who should not meet in the next round."""
    if not keeps_groups_apart(tournament.state):
        return []
    known = await members.in_tournament(work.services.store.database, tournament)
    found: dict[tuple[Apart, str], list[int]] = {}
    for player in tournament.state.active:
        for key in _keys(tournament, known, player, work.club.language):
            found.setdefault(key, []).append(player)
    return [*dict.fromkeys(tuple(group) for group in found.values() if len(group) > 1)]


async def without_club(work: UnitOfWork, tournament: Tournament) -> list[int]:
    """Returns the players whom the setting cannot keep from anybody, for want of a club."""
    state = tournament.state
    if not keeps_groups_apart(state) or state.settings.apart is Apart.FAMILY:
        return []
    known = await members.in_tournament(work.services.store.database, tournament)
    return [each for each in state.active if each in known and not known[each].details.club]


def _keys(
    tournament: Tournament, known: Mapping[int, Member], player: int, language: str
) -> Iterator[tuple[Apart, str]]:
    apart = tournament.state.settings.apart
    details = known[player].details if player in known else NO_DETAILS
    if apart is not Apart.FAMILY and details.club:
        yield Apart.CLUB, name_key(details.club)
    if apart in (Apart.FAMILY, Apart.BOTH) and player in known:
        name = tournament.labels.players[player].text
        if family := details.family_name or _family_name(name, language):
            yield Apart.FAMILY, name_key(family)


def _family_name(name: str, language: str) -> str:
    """It stands before a comma, or first in a Hungarian club, and otherwise last."""
    before, comma, _ = name.partition(",")
    words = name.split()
    return before if comma else words[0 if language == "hu" else -1] if len(words) > 1 else ""
