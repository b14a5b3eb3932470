"""Ranks the teams."""

from collections.abc import Sequence

from engine.teams.table import TeamTable
from engine.teams.tiebreaks.codes import PLACE_BASES, parse_team_code
from engine.teams.tiebreaks.places import separate
from engine.teams.tiebreaks.values import TeamSheets, Values
from engine.tiebreaks.ranking import Ranked, places_of, ranked_rows, split_by_values


def rank_teams(table: TeamTable, order: Sequence[str]) -> tuple[Ranked, ...]:
    """Ranks the teams, best first. The primary score comes first unless the order places PTS.

    `points` is the primary score. Teams still level share a rank, in number order.
    """
    sheets = TeamSheets(table)
    groups = [list(range(1, table.teams + 1))]
    columns: list[Values] = []
    for text in order if "PTS" in order else ("PTS", *order):
        team_code = parse_team_code(text)
        base = team_code.code.base
        if base in (*PLACE_BASES, "BC"):
            split = [separate(sheets, team_code, g) if len(g) > 1 else [g] for g in groups]
            groups = [part for parts in split for part in parts]
            columns.append(sheets.values(team_code) if base == "BC" else places_of(split))
        else:
            columns.append(sheets.values(team_code))
            groups = split_by_values(groups, columns[-1], team_code.code)
    return ranked_rows(groups, sheets.totals[sheets.primary], columns[len(columns) - len(order) :])
