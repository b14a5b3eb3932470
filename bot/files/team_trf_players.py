"""Placeholders in a team TRF, for teams that have fewer players than there are boards.

FIDE's checker cannot read a match without games, or a board that is empty on both sides, unless
the teams list enough players.
"""

from collections.abc import Mapping
from dataclasses import replace

from engine import trf
from engine.crosstable import FORFEITS, Card
from engine.teams.table import Match, TeamTable
from engine.trf.teams.report import TeamReport

PLACEHOLDER = "(empty board)"


def with_players(table: TeamTable, numbers: Mapping[int, int]) -> TeamTable:
    """Gives the players these numbers. One who has none leaves an empty board."""

    def match(old: Match) -> Match:
        boards = []
        for board in old.boards:
            first, second = (numbers.get(player or 0) for player in board.players)
            boards.append(board._replace(players=(first, second)))
        return old._replace(boards=tuple(boards))

    played = (replace(each, matches=tuple(map(match, each.matches))) for each in table.rounds)
    return replace(table, rounds=tuple(played))


def with_placeholders(report: TeamReport) -> TeamReport:
    """They take the last numbers, so that nobody else's changes."""
    teams, players = dict(report.teams), dict(report.event.players)
    boards = report.table.rules.boards
    for match in (match for round_ in report.table.rounds for match in round_.matches):
        is_played = any(board.marks[0] not in FORFEITS for board in match.boards)
        if is_played and all(any(board.players) for board in match.boards):
            continue
        for team in match.white, match.black:
            added = range(len(players) + 1, len(players) + 1 + boards - len(teams[team].players))
            players |= {number: trf.Player(PLACEHOLDER, place=number) for number in added}
            teams[team] = replace(teams[team], players=(*teams[team].players, *added))
    table = report.event.table
    cards = (Card(number, None, ()) for number in range(len(table.cards) + 1, len(players) + 1))
    table = replace(table, cards=(*table.cards, *cards))
    return replace(report, event=replace(report.event, players=players, table=table), teams=teams)


def without_placeholders(report: TeamReport) -> TeamReport:
    players = dict(report.event.players)
    while players and players[len(players)].name == PLACEHOLDER:
        del players[len(players)]
    table = replace(report.event.table, cards=report.event.table.cards[: len(players)])
    return replace(
        report,
        event=replace(report.event, players=players, table=table),
        teams={
            number: replace(team, players=tuple(p for p in team.players if p in players))
            for number, team in report.teams.items()
        },
        table=with_players(report.table, {number: number for number in players}),
    )
