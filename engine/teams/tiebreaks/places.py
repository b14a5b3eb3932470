"""The team tie-breaks that split a tied group: by board results, or by direct encounter."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate, groupby

from engine.teams.scores import board_points
from engine.teams.table import Match, Score, TeamRound
from engine.teams.tiebreaks.codes import ENCOUNTERS, TeamCode
from engine.teams.tiebreaks.values import TeamSheets, board_count
from engine.tiebreaks import encounter
from engine.tiebreaks.codes import Code

Groups = list[list[int]]

# C.07 article 12, from a team's points by board. Lower keys come first.
_BOARD_KEYS: dict[str, Callable[[Sequence[Fraction]], list[Fraction]]] = {
    "BC": lambda points: [board_count(points)],
    "TBR": lambda points: [-scored for scored in points],
    "BBE": lambda points: [-scored for scored in accumulate(points[:-1])][::-1],
}


def separate(sheets: TeamSheets, team_code: TeamCode, tied: list[int]) -> Groups:
    """The tied teams in groups, best first."""
    code = team_code.code
    if code.base == "DE":
        return encounter.separate(sheets.sheet(team_code.score or sheets.primary), code, tied)
    if code.base == "BC" and len({sheets.totals[Score.GAME_POINTS][team] for team in tied}) > 1:
        # Fewer points make a lower count, so it compares only teams with the same game points.
        return [tied]
    if code.base in _BOARD_KEYS:
        return _by_boards(sheets.board_points, [code.base], tied)
    groups = []
    for group in _extended_encounter(sheets, code, tied):
        if len(group) == 2 and ENCOUNTERS[code.base]:
            groups += _by_boards(_mutual_points(sheets, code, group), ENCOUNTERS[code.base], group)
        else:
            groups.append(group)
    return groups


def _by_boards(
    points: Mapping[int, Sequence[Fraction]], bases: Sequence[str], tied: list[int]
) -> Groups:
    keys = {team: [_BOARD_KEYS[base](points[team]) for base in bases] for team in tied}
    return [list(level) for _, level in groupby(sorted(tied, key=keys.__getitem__), keys.get)]


def _extended_encounter(sheets: TeamSheets, code: Code, tied: list[int]) -> Groups:
    """EDE, 13.3: direct encounter in each score by turns, until neither splits a group."""
    groups = [tied]
    while True:
        before = len(groups)
        for score in sheets.primary, sheets.primary.other:
            sheet = sheets.sheet(score)
            groups = [part for group in groups for part in encounter.separate(sheet, code, group)]
        if len(groups) == before:
            return groups


def _mutual_points(sheets: TeamSheets, code: Code, two: list[int]) -> dict[int, list[Fraction]]:
    """Points by board, in the matches that direct encounter counts between these two teams."""
    table = sheets.table
    terms = encounter.encounters(sheets.sheet(sheets.primary), code, two[0], two)
    matches = tuple(
        Match(two.index(match.white) + 1, two.index(match.black) + 1, match.boards)
        for term in terms
        for match in table.rounds[term.round - 1].matches
        if match.white in two
    )
    points = board_points(replace(table, teams=2, rounds=(TeamRound(matches),)))
    return dict(zip(two, points.values(), strict=True))
