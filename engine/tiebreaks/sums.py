"""The usual tie-breaks as bare sums, for the players who have played every round.

A ranking needs no terms, and making them would take most of its time. A bye, a forfeit or any other
tie-break goes by the rule itself, which is also what explains a value.
"""

from engine.tiebreaks.codes import Code
from engine.tiebreaks.opponents import opponent_scores
from engine.tiebreaks.sheet import Sheet


def plain_sums(sheet: Sheet, code: Code) -> tuple[dict[int, int], int] | None:
    """Returns the sums of those it can count and their unit, or None for another tie-break."""
    rows = sheet.regular_rows
    if code.base == "PTS" and sheet.rounds == sheet.table.rounds:
        return sheet.points, sheet.unit
    if code.base == "WIN":
        return {n: [r.points for r in row].count(sheet.win) for n, row in sheet.rows.items()}, 1
    if code.base == "BH" and not code.fore:
        score, kept = opponent_scores(sheet), slice(code.cut_low, -code.cut_high or None)
        faced = {n: [score[r.opponent or 0] for r in row] for n, row in rows.items()}
        return {n: sum(sorted(scores)[kept]) for n, scores in faced.items()}, sheet.unit
    if code.base == "SB" and not (code.cut_low or code.cut_high):
        score = opponent_scores(sheet)
        sums = {n: sum([score[r.opponent or 0] * r.points for r in row]) for n, row in rows.items()}
        return sums, sheet.unit**2
    return None
