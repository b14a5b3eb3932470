"""Direct encounter (C.07 article 6)."""

from collections.abc import Container
from fractions import Fraction
from itertools import accumulate, groupby

from engine.tiebreaks.codes import Code
from engine.tiebreaks.sheet import Sheet
from engine.tiebreaks.working import Term


def separate(sheet: Sheet, code: Code, tied: list[int]) -> list[list[int]]:
    """Groups the tied players, best first, as far as their games together separate them."""
    settled = []
    waiting = [tied]
    while waiting:
        group = waiting.pop()
        parts = _split(sheet, code, group) if len(group) > 1 else [group]
        if len(parts) == 1:
            settled.append(group)
        else:
            waiting += reversed(parts)
    return settled


def encounters(sheet: Sheet, code: Code, player: int, tied: Container[int]) -> list[Term]:
    """Two players who met more than once get the average of their games."""
    games = sheet.games(player, with_forfeits=code.forfeits_played or sheet.table.round_robin)
    games = [(opponent, game) for opponent, game in games if opponent in tied]
    met = [opponent for opponent, _ in games]
    return [
        Term(game.number, opponent, _share(game.points, met.count(opponent)))
        for opponent, game in games
    ]


def _share(points: int, meetings: int) -> int | Fraction:
    return Fraction(points, meetings) if points % meetings else points // meetings


def _split(sheet: Sheet, code: Code, group: list[int]) -> list[list[int]]:
    members = set(group)
    # In a Swiss, most players who are still tied have not met.
    if members.isdisjoint([game.opponent for player in group for game in sheet.rows[player]]):
        return [group]
    scores, unmet = {}, {}
    for player in group:
        terms = encounters(sheet, code, player, members)
        scores[player] = sum(term.amount for term in terms)
        unmet[player] = len(group) - 1 - len({term.opponent for term in terms})
    ordered = sorted(group, key=lambda player: -scores[player])
    # Part-way through a round robin, FIDE's checker too goes by the games played so far.
    if sheet.table.round_robin or not any(unmet.values()):
        return [list(level) for _, level in groupby(ordered, scores.get)]
    # 6.3: a player is placed only if nobody below could catch up by winning the missing games.
    reach = (scores[player] + unmet[player] * sheet.win for player in reversed(ordered))
    best_from = list(accumulate(reach, max))[::-1]
    placed = 0
    while placed + 1 < len(ordered) and scores[ordered[placed]] > best_from[placed + 1]:
        placed += 1
    return [*([player] for player in ordered[:placed]), ordered[placed:]]
