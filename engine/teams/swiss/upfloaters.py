"""Which teams from lower scores join the top scoregroup to make a bracket (C3 to C7)."""

from collections.abc import Iterable, Iterator
from itertools import combinations, groupby, product

from engine.pairing.dutch.matching import Matching
from engine.pairing.masks import mask_of, members
from engine.teams.swiss.pool import Pool

# Past this many sets, the matching is quicker than trying more. It gives the same answer.
_SETS_TRIED = 20


def upfloaters(pool: Pool, residents: int, lower: int, next_group: int) -> int:
    """The best set. The pool is in order of score and number, and these teams are pairable.

    `next_group` is what is left of the scoregroup just below the residents.
    """
    odd = residents.bit_count() % 2
    if not odd and pool.pairable(residents) and pool.pairable(lower):
        return 0
    if chosen := _by_trying(pool, residents, lower, next_group, size=1 if odd else 2):
        return chosen
    matching = _cheapest(pool, residents, lower, next_group)
    further_down = lower ^ next_group
    if sum(further_down >> matching.mates[team] & 1 for team in members(next_group)) > 1:
        # C6 is pass or fail. Every set fails it, so it prefers none.
        matching = _cheapest(pool, residents, lower, 0)
    return _first_set(pool, matching, residents, lower)


def _by_trying(pool: Pool, residents: int, lower: int, next_group: int, size: int) -> int:
    """The short way for most brackets: the best set of this size, or 0 if it is not soon found."""
    tried = 0
    for sets in _sets_by_score(pool, lower, size):
        first_legal = 0
        for teams in sorted(sets, key=lambda teams: sum([pool.teams[t].floater for t in teams])):
            tried += 1
            if tried > _SETS_TRIED:
                return 0
            chosen = mask_of(teams)
            rest = lower ^ chosen
            if pool.pairable(residents | chosen) and pool.pairable(rest):
                if _passes_c6(pool, next_group & rest, rest):
                    return chosen
                first_legal = first_legal or chosen
        if first_legal:
            return first_legal
    return 0


def _sets_by_score(pool: Pool, lower: int, size: int) -> Iterator[Iterable[tuple[int, ...]]]:
    """Sets of one or two teams, in batches that are level on C5, the best batch first."""
    higher: list[list[int]] = []
    for _, level in groupby(members(lower), lambda team: pool.teams[team].score):
        group = list(level)
        if size == 2:
            yield from (product(above, group) for above in higher)
        yield combinations(group, size)
        higher.append(group)


def _passes_c6(pool: Pool, group: int, unpaired: int) -> bool:
    """Whether the group makes a bracket with the fewest upfloaters possible, the rest pairable."""
    rest = unpaired ^ group
    joiners = (1 << team for team in members(rest)) if group.bit_count() % 2 else [0]
    return any(pool.pairable(group | bit) and pool.pairable(rest ^ bit) for bit in joiners)


def _cheapest(pool: Pool, residents: int, lower: int, next_group: int) -> Matching:
    """Pairs everyone left, so that C3 holds. Whoever meets a resident is an upfloater."""
    teams = pool.teams
    # Each criterion outweighs all that the later ones can add up to.
    base = len(teams) + 1
    scores = sorted({teams[team].score for team in members(lower)}, reverse=True)
    c4: int = base ** (len(scores) + 2)
    c6 = base
    c5: dict[int, int] = {score: base ** (depth + 2) for depth, score in enumerate(scores)}

    def cost(one: int, other: int) -> int:
        higher, below = sorted((one, other))
        if residents >> below & 1:
            return 0
        if residents >> higher & 1:
            return c4 + c5[teams[below].score] + teams[below].floater
        return c6 if next_group >> higher & 1 and not next_group >> below & 1 else 0

    return pool.cheapest(residents | lower, lambda t: (teams[t].score, teams[t].floater), cost)


def _first_set(pool: Pool, matching: Matching, residents: int, lower: int) -> int:
    """Each team in turn floats up if it does so in any of the best sets still open."""
    mates = mask_of(matching.mates[team] for team in members(residents)) & lower
    # The best sets all have the same scores.
    scores = [pool.teams[team].score for team in members(mates)]
    chosen = 0
    for team in members(lower):
        score = pool.teams[team].score
        if score in scores and residents >> matching.prefer_first(team) & 1:
            matching.confine(team, residents)
            scores.remove(score)
            chosen |= 1 << team
    return chosen
