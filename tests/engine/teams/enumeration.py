"""C.04.6 by brute force: every set of upfloaters and every pairing, compared as the rules say."""

from itertools import combinations


def pairings(teams):
    if not teams:
        yield []
        return
    top, *rest = sorted(teams, key=lambda team: team.number)
    for other in rest:
        if other.number not in top.barred:
            for pairs in pairings([team for team in rest if team is not other]):
                yield [(top, other), *pairs]


def pairable(teams):
    return next(pairings(teams), None) is not None


def without(teams, gone):
    return [team for team in teams if team not in gone]


def best_pairs(teams, bye):
    """The pairs of numbers. `teams` is in order of score and number, and includes the bye."""
    left, found = without(teams, [bye]), set()
    while left:
        residents = [team for team in left if team.score == left[0].score]
        next_score = next((team.score for team in teams if team.score < left[0].score), None)
        joining = best_upfloaters(residents, without(left, residents), next_score)
        best = min(pairings(residents + joining), key=lambda pairs: faults(pairs, joining))
        found |= {frozenset((top.number, other.number)) for top, other in best}
        left = without(left, residents + joining)
    return found


def best_upfloaters(residents, lower, next_score):
    def criteria(chosen):
        rest = without(lower, chosen)
        group = [team for team in rest if team.score == next_score]
        c6 = any(legal_sets(group, without(rest, group), len(group) % 2))
        c5 = [-team.score for team in reversed(chosen)]
        return c5, not c6, sum(t.floater for t in chosen), [t.number for t in chosen]

    for size in range(len(lower) + 1):
        if sets := [list(chosen) for (chosen,) in legal_sets(residents, lower, size)]:
            return min(sets, key=criteria)
    raise AssertionError("the teams cannot be paired")


def legal_sets(residents, lower, size):
    for chosen in combinations(lower, size):
        if pairable([*residents, *chosen]) and pairable(without(lower, chosen)):
            yield (chosen,)


def faults(pairs, upfloaters):
    clashes = [(a, b) for a, b in pairs if a.preference and a.preference is b.preference]
    facing = [b for pair in pairs for a, b in (pair, pair[::-1]) if a in upfloaters]
    return (
        len(clashes),
        sum(a.strong and b.strong for a, b in clashes),
        sum(team.floater for team in facing),
        [top.number for top, _ in pairs] + [other.number for _, other in pairs],
    )
