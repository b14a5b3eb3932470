"""Reads a team event. The totals in record 310 are not used: the games decide them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from engine.crosstable import Cell, Colour, Mark
from engine.pairing.acceleration import baku, group_a_size
from engine.statements import Statement
from engine.teams.berger import rounds_in_cycle
from engine.teams.scores import player_crosstable
from engine.teams.table import MAX_BOARDS, TeamRound, TeamTable, alternating_colours
from engine.trf.instructions import MAX_CELLS, Instructions
from engine.trf.player_lines import Entry, PlayerLine
from engine.trf.reader import Records, player_lines, report_of
from engine.trf.refusals import TrfBonusPoints, TrfTooLarge
from engine.trf.report import Report
from engine.trf.teams.matches import RoundReader
from engine.trf.teams.report import Team, TeamReport
from engine.trf.teams.round_records import RoundRecords, naming_teams, read_round_records
from engine.trf.teams.rules import read_rules, stated_board_colours
from engine.trf.teams.statements import (
    TrfEarlyForfeitIgnored,
    TrfEmptyBoardWinAssumed,
    TrfTeamTakenAsAbsent,
)
from engine.trf.teams.team_lines import read_team_lines
from engine.trf.text import lines_of

# In a team file these records name teams, not players.
_ABOUT_TEAMS = ("240", "250", "260", "299")


def read_teams(data: bytes) -> TeamReport:
    """Reads a team report. It raises a `Refusal`, naming the line or round, for a broken one."""
    text = lines_of(data)
    records = Records(text)
    for line in records.all("299"):
        raise TrfBonusPoints(line.number)
    lines = player_lines(records)
    # The players' reader rewrites wins without an opponent as byes, so it gets a copy.
    copies = [line._replace(entries=list(line.entries)) for line in lines]
    event = report_of(Records(line for line in text if line.record not in _ABOUT_TEAMS), copies)
    players = {line.number: number for number, line in enumerate(lines, 1)}
    teams = read_team_lines(records, players)
    numbers = {team.file_number or number: number for number, team in teams.items()}
    stated = read_round_records(records, numbers, players)
    paired = event.table.rounds
    while _settled_without_games(stated[paired + 1], len(teams)):
        paired += 1
    if paired * max(len(lines), len(teams)) > MAX_CELLS:
        raise TrfTooLarge
    line_numbers = {number: line.line for number, line in enumerate(lines, 1)}
    readers = [
        RoundReader(round, _cells(event, lines, round), line_numbers, teams, stated[round])
        for round in range(1, paired + 1)
    ]
    colours = stated_board_colours(records) or alternating_colours(_boards_seen(readers, teams))
    if paired * len(teams) * len(colours) > 2 * MAX_CELLS:
        raise TrfTooLarge
    notes = [*_credit_empty_boards(readers, event, _written_points(records, lines), len(colours))]
    rounds = tuple(reader.round(colours) for reader in readers)
    if not records.all("152", "XXC"):
        event = replace(event, initial_colour=_colour_of_round_one(rounds))
    rules = read_rules(records, event, colours)
    table = TeamTable(len(teams), rules, rounds, _planned(event, teams, paired))
    table = replace(table, round_robin=event.table.round_robin)
    instructions = Instructions(numbers)
    with naming_teams():
        kept_apart = tuple(map(instructions.kept_apart, records.all("260")))
        virtual_points = instructions.virtual_points(records.all("250"))
    if not records.all("250") and event.system.endswith("_BAKU"):
        group_a = range(1, group_a_size(len(teams)) + 1)
        virtual_points = baku(group_a, table.planned_rounds, rules.match_scoring)
    later = {round: said for round, said in sorted(stated.items()) if round > paired}
    notes += [TrfEarlyForfeitIgnored(round) for round, said in later.items() if said.forfeits]
    notes += _unexplained_absences(table, teams)
    ratings = {card.number: card.rating for card in event.table.cards}
    return TeamReport(
        replace(event, table=player_crosstable(table, ratings), virtual_points={}, future_byes={}),
        teams,
        table,
        kept_apart,
        virtual_points,
        {round: byes for round, said in later.items() if (byes := _requested_byes(said))},
        tuple(notes),
    )


def _settled_without_games(stated: RoundRecords, teams: int) -> bool:
    """Whether every match of the round was forfeited, so that no player's line shows it."""
    return bool(stated.forfeits) and 2 * len(stated.forfeits) + len(stated.byes) >= teams - 1


def _cells(event: Report, lines: Sequence[PlayerLine], round: int) -> dict[int, Cell]:
    cells = {}
    for card, line in zip(event.table.cards, lines, strict=True):
        entry = (line.entries[round - 1 : round] or [None])[0] or Entry(Mark.ZERO_BYE)
        unopposed = Cell(entry.mark, event.table.scoring.points(entry.mark))
        cells[card.number] = card.cells[round - 1] if entry.opponent else unopposed
    return cells


def _boards_seen(readers: Sequence[RoundReader], teams: Mapping[int, Team]) -> int:
    """The size of the largest match or, before round 1, of the smallest team."""
    sizes = (len(reader.seats(*pair)) for reader in readers for pair in reader.pairs)
    boards = max(sizes, default=0) or min(len(team.players) for team in teams.values())
    return min(max(boards, 1), MAX_BOARDS)


def _written_points(records: Records, lines: Sequence[PlayerLine]) -> dict[int, Fraction]:
    """The points column, for the players who have a number in it."""
    columns = {line.number: line.columns(81, 84) for line in records.all("001")}
    return {
        number: Fraction(columns[line.line])
        for number, line in enumerate(lines, 1)
        if re.fullmatch(r"[0-9]+\.[0-9]", columns[line.line])
    }


def _credit_empty_boards(
    readers: Sequence[RoundReader], event: Report, written: Mapping[int, Fraction], boards: int
) -> Iterator[Statement]:
    """Swiss-Manager shows a win against an empty board only in the winner's points column."""
    win = event.table.scoring.win
    spare = {n: points - event.table.cards[n - 1].points for n, points in written.items()}
    for reader in readers:
        for pair in reader.pairs:
            if {pair, pair[::-1]} & reader.stated.forfeits.keys():
                continue
            empty = boards - len(reader.seats(*pair))
            for player in (p for team in pair if empty for p in reader.idle_players(team)):
                if empty > 0 and win and spare.get(player, 0) >= win:
                    empty -= 1
                    spare[player] -= win
                    reader.cells[player] = Cell(Mark.FORFEIT_WIN, win)
                    yield TrfEmptyBoardWinAssumed(reader.number, event.players[player].name)


def _colour_of_round_one(rounds: Sequence[TeamRound]) -> Colour:
    """The first team in the pairing had the initial colour, the second the other, and so on."""
    for round in rounds[:1]:
        for match in round.matches[:1]:
            top = min(match.white, match.black)
            after_bye = any(n < top and m is Mark.PAIRING_BYE for n, m in round.byes.items())
            return Colour.WHITE if (top == match.white) != after_bye else Colour.BLACK
    return Colour.WHITE


def _planned(event: Report, teams: Mapping[int, Team], paired: int) -> int:
    planned = event.table.planned_rounds
    if event.open_ended and event.table.round_robin:
        planned = rounds_in_cycle(len(teams)) * (2 if "DOUBLE" in event.system else 1)
    return max(planned, paired)


def _requested_byes(stated: RoundRecords) -> dict[int, Mark]:
    return {team: mark for team, mark in stated.byes.items() if mark is not Mark.PAIRING_BYE}


def _unexplained_absences(table: TeamTable, teams: Mapping[int, Team]) -> Iterator[Statement]:
    """A lone team that sat out a Swiss round may have had a bye which the file does not show."""
    for number, round in enumerate(() if table.round_robin else table.rounds, 1):
        playing = {team for match in round.matches for team in (match.white, match.black)}
        idle = teams.keys() - playing - round.byes.keys()
        if len(idle) == 1 and Mark.PAIRING_BYE not in round.byes.values():
            yield TrfTeamTakenAsAbsent(number, teams[idle.pop()].name)
