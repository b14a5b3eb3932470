"""A whole round: the bye, then one bracket after another from the top score down."""

from collections.abc import Iterator
from itertools import pairwise

from engine.pairing.field import NoLegalPairing, Pairing
from engine.pairing.masks import members
from engine.teams.swiss.bracket import Bracket
from engine.teams.swiss.colours import allocate
from engine.teams.swiss.entrants import Entrant, entrants, scorer_for
from engine.teams.swiss.pool import Pool
from engine.teams.swiss.upfloaters import upfloaters
from engine.teams.table import TeamField


def pair(field: TeamField) -> Pairing:
    """The next round's matches in table order, the White team first. Raises `NoLegalPairing`."""
    pool = Pool(entrants(field, scorer_for(field)))
    bye = choose_bye(pool, field.round)
    pairs = sorted((p for bracket in brackets(pool, bye) for p in bracket.pairs()), key=_table)
    coloured = (allocate(*pair, field.table.rules) for pair in pairs)
    matches = tuple((white.number, black.number) for white, black, _ in coloured)
    return Pairing(matches, bye.number if bye else None)


def bye_order(team: Entrant) -> tuple[int, int, int]:
    """The lowest score comes first, then the most matches played, then the largest number."""
    return team.score, -len(team.colours), -team.number


def choose_bye(pool: Pool, round: int) -> Entrant | None:
    """None in an even field. It raises `NoLegalPairing` unless the other teams can be paired."""
    if len(pool.teams) % 2:
        for index, team in sorted(enumerate(pool.teams), key=lambda item: bye_order(item[1])):
            if team.may_have_bye and pool.pairable(pool.everyone ^ 1 << index):
                return team
    elif pool.pairable(pool.everyone):
        return None
    raise NoLegalPairing(round)


def brackets(pool: Pool, bye: Entrant | None) -> Iterator[Bracket]:
    # A score stays in this list when the bye or an earlier bracket has taken all its teams.
    groups: dict[int, int] = {}
    for index, team in enumerate(pool.teams):
        groups[team.score] = groups.get(team.score, 0) | 1 << index
    unpaired = pool.everyone ^ (1 << pool.teams.index(bye) if bye else 0)
    for group, next_group in pairwise([*groups.values(), 0]):
        if residents := group & unpaired:
            unpaired ^= residents
            joining = upfloaters(pool, residents, unpaired, next_group & unpaired)
            unpaired ^= joining
            teams = [pool.teams[index] for index in members(residents | joining)]
            yield Bracket(teams[0].score, sorted(teams, key=lambda team: team.number))


def _table(pair: tuple[Entrant, Entrant]) -> tuple[int, int, int]:
    top, other = pair
    return -max(top.score, other.score), -top.score - other.score, top.number
