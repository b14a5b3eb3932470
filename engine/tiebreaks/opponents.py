"""Tie-breaks from the opponents' scores (C.07 articles 8 and 9), with unplayed rounds (16)."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from engine.crosstable import BYES, PLAYED, Mark
from engine.tiebreaks.codes import Code
from engine.tiebreaks.own_record import is_voluntary
from engine.tiebreaks.sheet import Round, Sheet
from engine.tiebreaks.working import Term, Working, mean, total


def buchholz(sheet: Sheet, code: Code, player: int) -> Working:
    """BH, 8.1."""
    return total([term for term, _ in _opponents(sheet, code, player)], code, sheet.unit)


def average_buchholz(sheet: Sheet, code: Code, player: int) -> Working:
    """AOB, 8.2."""
    values = sheet.workings(buchholz, replace(code, base="BH"))
    terms = [
        Term(game.number, opponent, values[opponent].value or 0)
        for opponent, game in sheet.games(player, with_forfeits=False)
    ]
    return mean(terms, code, whole=False)


def fore_buchholz(sheet: Sheet, code: Code, player: int) -> Working:
    """FB, 8.3."""
    return buchholz(sheet.before_last_round, code, player)


def sonneborn_berger(sheet: Sheet, code: Code, player: int) -> Working:
    """SB, 9.1."""
    terms = [
        Term(term.round, term.opponent, term.amount * scored, term.significance, term.voluntary)
        for term, scored in _opponents(sheet, code, player)
    ]
    return total(terms, code, sheet.unit**2)


def koya(sheet: Sheet, code: Code, player: int) -> Working:
    """KS, 9.2."""
    games = sheet.most_games if sheet.table.round_robin else sheet.rounds
    twice_the_line = sheet.win * games + code.limit * sheet.unit
    terms = [
        Term(game.number, opponent, game.points)
        for opponent, game in sheet.games(player, with_forfeits=True)
        if 2 * sheet.points[opponent] >= twice_the_line
    ]
    return total(terms, code, sheet.unit)


def buchholz_without_byes(sheet: Sheet, code: Code, player: int) -> Working:
    """BHNB, a club rule: no bye adds anything, be it the player's own or an opponent's."""
    scores = sheet.scores(_score_without_byes)
    terms = [
        Term(round.number, round.opponent, scores[round.opponent] if round.opponent else 0)
        for round in sheet.rows[player]
        if round.opponent or not sheet.table.round_robin
    ]
    return total(terms, code, sheet.unit)


def _score_without_byes(sheet: Sheet, player: int) -> int:
    return sum(round.points for round in sheet.rows[player] if round.mark not in BYES)


def _opponents(sheet: Sheet, code: Code, player: int) -> list[tuple[Term, int]]:
    """For each round, the score of the opponent or dummy and the points scored against them."""
    if code.fore:
        sheet = sheet.before_last_round
    key = player, code.forfeits_played
    if key not in sheet.opponents:
        sheet.opponents[key] = list(_opponent_terms(sheet, code, player))
    return sheet.opponents[key]


def opponent_scores(sheet: Sheet) -> dict[int, int]:
    """What each player is worth to their opponents."""
    nothing_unplayed = len(sheet.regular_rows) == len(sheet.rows)
    return sheet.points if sheet.table.round_robin or nothing_unplayed else sheet.scores(_adjusted)


def _opponent_terms(sheet: Sheet, code: Code, player: int) -> Iterator[tuple[Term, int]]:
    adjusted = opponent_scores(sheet)
    if sheet.table.round_robin:
        for opponent, game in sheet.games(player, with_forfeits=True):
            score = adjusted[opponent]
            yield Term(game.number, opponent, score, score), game.points
        return
    for round in sheet.rows[player]:
        if round.opponent and (round.mark in PLAYED or code.forfeits_played):
            score = adjusted[round.opponent]
            yield Term(round.number, round.opponent, score, score), round.points
        else:
            # 16.4: a dummy with the player's own score, up to a cap.
            cap = adjusted[round.opponent] if round.opponent else sheet.draw * sheet.rounds
            score = min(sheet.points[player], cap)
            yield Term(round.number, None, score, score, is_voluntary(round)), round.points


def _adjusted(sheet: Sheet, player: int) -> int:
    """16.3: to others, a requested bye that the player never came back from is a draw."""
    row = sheet.rows[player]
    if row and row[-1].mark in PLAYED:
        return sheet.points[player]
    cells = sheet.cells[player][: sheet.rounds]
    awaited = max((n for n, cell in enumerate(cells, 1) if cell.mark is Mark.PENDING), default=0)

    def is_away(round: Round) -> bool:
        return round.number > awaited and is_voluntary(round)

    away = takewhile(is_away, reversed(row))
    return sheet.points[player] + sum(sheet.draw - r.points for r in away if r.mark in BYES)
