"""Writes a team event as TRF-2026, with the older record 013 for programs that know no other."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from engine.crosstable import FORFEITS, Colour, Mark
from engine.teams.scores import Scorer, crosstable, player_crosstable, totals
from engine.teams.table import Match, Score, TeamTable
from engine.trf.report import ABSENCES
from engine.trf.teams.report import TeamReport
from engine.trf.teams.round_records import FORFEIT_SIGNS
from engine.trf.teams.rules import system_of
from engine.trf.teams.team_lines import TRUE_TEAM_NAME
from engine.trf.text import printable
from engine.trf.writer import (
    acceleration_lines,
    bye_lines,
    fitted,
    kept_apart_lines,
    points_text,
    write,
)

_NAME_WIDTH = 32
_SIGNS = {mark: sign for sign, mark in FORFEIT_SIGNS.items()}


def write_teams(report: TeamReport) -> str:
    """The file's text, with CRLF line ends. Save it as UTF-8."""
    report = _with_forfeits_seated(report)
    table = report.table
    ratings = {card.number: card.rating for card in report.event.table.cards}
    players = replace(
        report.event,
        table=player_crosstable(table, ratings),
        system=system_of(table, accelerated=bool(report.virtual_points)),
        initial_colour=table.rules.initial_colour,
        kept_apart=(),
        virtual_points={},
        future_byes={},
    )
    past_byes = {
        number: {team: mark for team, mark in round.byes.items() if mark in ABSENCES}
        for number, round in enumerate(table.rounds, 1)
    }
    # Records 240, 250 and 260 name teams just as they name players.
    teams = replace(
        report.event,
        table=crosstable(table, table.rules.primary),
        kept_apart=report.kept_apart,
        virtual_points=report.virtual_points,
        future_byes={**report.future_byes, **past_byes},
    )
    lines = [
        *_rules(table),
        *_teams(report),
        *bye_lines(teams),
        *acceleration_lines(teams, of_teams=True),
        *kept_apart_lines(teams),
        *_pairing_byes(table),
        *_matches(report),
    ]
    return write(players) + "".join(f"{line}\r\n" for line in lines)


def _with_forfeits_seated(report: TeamReport) -> TeamReport:
    """Names players for the empty boards of a gameless match, as far as FIDE's checker needs.

    It counts a forfeited match only by the winners' `+` results, and sees any other match only
    if two players are listed as opponents.
    """
    scorer = Scorer(report.table.rules)

    def seated(match: Match) -> Match:
        white, black = (outcome.mark for outcome in scorer.sides(match))
        if Mark.FORFEIT_WIN in (white, black):
            whole = tuple(board._replace(marks=(white, black)) for board in match.boards)
            return _filled(report, match._replace(boards=whole), int(black is Mark.FORFEIT_WIN))
        if white in FORFEITS or any(all(board.players) for board in match.boards):
            return match
        return _filled(report, _filled(report, match, 0), 1)

    rounds = (replace(r, matches=tuple(map(seated, r.matches))) for r in report.table.rounds)
    return replace(report, table=replace(report.table, rounds=tuple(rounds)))


def _filled(report: TeamReport, match: Match, side: int) -> Match:
    """The match with one side's empty boards taken by its first players who have none."""
    present = {board.players[side] for board in match.boards}
    free = (player for player in report.teams[match[:2][side]].players if player not in present)
    boards = []
    for board in match.boards:
        players = list(board.players)
        players[side] = players[side] or next(free, None)
        boards.append(board._replace(players=(players[0], players[1])))
    return match._replace(boards=tuple(boards))


def _rules(table: TeamTable) -> Iterator[str]:
    scoring = table.rules.match_scoring
    values = {"TW": scoring.win, "TD": scoring.draw, "TL": scoring.loss}
    yield f"082 {table.teams}"
    yield "352 " + "".join("W" if c is Colour.WHITE else "B" for c in table.rules.board_colours)
    yield "362 " + "   ".join(key + points_text(value) for key, value in values.items())


def _teams(report: TeamReport) -> Iterator[str]:
    points = totals(report.table)
    teams = sorted(report.teams.items())
    for number, team in teams:
        scores = "".join(f" {float(points[score][number]):6.1f}" for score in Score)
        yield (
            f"310 {number:3} {fitted(team.name, _NAME_WIDTH)} {fitted(team.short_name, 5)}"
            f" {fitted(team.strength, 6).strip():>6}{scores} {team.place or '':3} "
            + _listed(team.players)
        )
    for _, team in teams:
        yield f"013 {fitted(team.name, _NAME_WIDTH)}{_listed(team.players)[1:]}"
    for number, team in teams:
        name, written = printable(team.name), fitted(team.name, _NAME_WIDTH)
        if name != written.rstrip():
            yield f"{TRUE_TEAM_NAME}{number:3} {written} {name}"


def _listed(players: Iterable[int | None]) -> str:
    return "".join(f" {player or '0000':>4}" for player in players)


def _pairing_byes(table: TeamTable) -> Iterator[str]:
    """Written even before the first bye, as FIDE's checker would otherwise pay it as a win."""
    worth = (points_text(table.rules.scoring(score).pairing_bye) for score in Score)
    teams = (
        next((team for team, mark in round.byes.items() if mark is Mark.PAIRING_BYE), 0)
        for round in table.rounds
    )
    yield " ".join(["320", *worth, *(f"{team:03}" for team in teams)])


def _matches(report: TeamReport) -> Iterator[str]:
    """Each forfeited match, and each line-up that does not follow from the team's list."""
    scorer = Scorer(report.table.rules)
    for number, round in enumerate(report.table.rounds, 1):
        for match in round.matches:
            teams = match.white, match.black
            marks = [outcome.mark for outcome in scorer.sides(match)]
            if marks[0] in FORFEITS:
                signs = _SIGNS[marks[0]] + _SIGNS[marks[1]]
                yield f"330 {signs} {number:3} {match.white:3} {match.black:3}"
            for side, team in enumerate(teams):
                line_up = [board.players[side] for board in match.boards]
                usual = [player for player in report.teams[team].players if player in line_up]
                if line_up != usual and (usual or marks[0] not in FORFEITS):
                    yield f"300 {number:3} {team:3} {teams[1 - side]:3}{_listed(line_up)}"
