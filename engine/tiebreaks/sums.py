"""The usual tie-breaks as bare sums, for the players who have played every round.

A ranking needs no terms, and making them would take most of its time. A bye, a forfeit or any other
tie-break goes by the rule itself, which is also what explains a value.
"""

from operator import mul

from engine.tiebreaks.codes import Code
from engine.tiebreaks.opponents import opponent_scores
from engine.tiebreaks.sheet import Sheet


def plain_sums(sheet: Sheet, code: Code) -> tuple[dict[int, int], int] | None:
    """Returns the sums of those it can count and their unit, or None for another tie-break."""
    if code.base == "PTS" and sheet.rounds == sheet.table.rounds:
        return sheet.points, sheet.unit
    if code.base == "WIN":
        return {n: scored.count(sheet.win) for n, scored in sheet.scored.items()}, 1
    if code.base == "BH" and not code.fore:
        faced, kept = _faced(sheet), slice(code.cut_low, -code.cut_high or None)
        return {n: sum(sorted(scores)[kept]) for n, scores in faced.items()}, sheet.unit
    if code.base == "SB" and not (code.cut_low or code.cut_high):
        faced, scored = _faced(sheet), sheet.scored
        return {n: sum(map(mul, scores, scored[n])) for n, scores in faced.items()}, sheet.unit**2
    return None


def _faced(sheet: Sheet) -> dict[int, list[int]]:
    if not sheet.faced:
        score, rows = opponent_scores(sheet), sheet.regular_rows
        sheet.faced = {n: [score[r.opponent or 0] for r in row] for n, row in rows.items()}
    return sheet.faced
