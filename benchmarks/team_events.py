"""Invented team events for the benchmarks and tests, played out with our own pairings."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from random import Random

from engine.crosstable import Card, Crosstable, Mark, Scoring
from engine.pairing.acceleration import baku, group_a_size
from engine.teams.table import (
    Board,
    Match,
    TeamRound,
    TeamRules,
    TeamTable,
    alternating_colours,
)
from engine.trf import Player, Report
from engine.trf.teams import Team, TeamReport
from engine.trf.teams.statements import TrfTeamsCannotBePaired

_WON, _LOST = Mark.FORFEIT_WIN, Mark.FORFEIT_LOSS
_FORFEITS = (_WON, _LOST), (_LOST, _WON), (_LOST, _LOST)


@dataclass(frozen=True)
class TeamEvent:
    teams: int
    rounds: int
    seed: int = 0
    rules: TeamRules = field(default_factory=lambda: TeamRules(alternating_colours(4)))
    # The shares of games drawn, of boards and matches forfeited, and of teams that ask for a bye.
    draws: float = 0.3
    forfeits: float = 0.0
    byes: float = 0.0
    accelerated: bool = False
    round_robin: bool = False


def reports(event: TeamEvent) -> Iterator[TeamReport]:
    """The event before each round and after the last. It stops at a round that has no pairing."""
    chance = Random(event.seed)
    report = _entered(event)
    for number in range(1, event.rounds + 1):
        kinds = Mark.ZERO_BYE, Mark.HALF_BYE, Mark.FULL_BYE
        byes = {
            t: chance.choice(kinds)
            for t in range(3, event.teams + 1)
            if chance.random() < event.byes
        }
        before = replace(report, future_byes={number: byes} if byes else {})
        yield before
        try:
            pairing = before.next_pairing()
        except TrfTeamsCannotBePaired:
            return
        matches = tuple(_played(event, report, pair, chance) for pair in pairing.pairs)
        if pairing.bye and not event.round_robin:
            byes = {**byes, pairing.bye: Mark.PAIRING_BYE}
        rounds = (*report.table.rounds, TeamRound(matches, byes))
        report = replace(report, table=replace(report.table, rounds=rounds))
    yield report


def _entered(event: TeamEvent) -> TeamReport:
    size = event.rules.boards + 1
    numbers = range(1, event.teams * size + 1)
    cards = tuple(Card(number, 2000, ()) for number in numbers)
    players = {number: Player(f"Sample {number}") for number in numbers}
    teams = {
        team: Team(f"Team {team}", tuple(numbers[(team - 1) * size : team * size]))
        for team in range(1, event.teams + 1)
    }
    group_a = range(1, group_a_size(event.teams) + 1) if event.accelerated else ()
    return TeamReport(
        Report("Simulated event", Crosstable(cards, Scoring(), event.rounds), players),
        teams,
        TeamTable(event.teams, event.rules, (), event.rounds, event.round_robin),
        virtual_points=baku(group_a, event.rounds, event.rules.match_scoring),
    )


def _played(event: TeamEvent, report: TeamReport, pair: tuple[int, int], chance: Random) -> Match:
    size = event.rules.boards
    if chance.random() < event.forfeits:
        return Match(*pair, (Board(chance.choice(_FORFEITS)),) * size)
    white_wins = 0.5 + 0.4 * (pair[1] - pair[0]) / event.teams
    line_ups = [sorted(chance.sample(report.teams[team].players, size)) for team in pair]
    if chance.random() < 0.1:
        chance.shuffle(line_ups[0])
    boards = []
    for white, black in zip(*line_ups, strict=True):
        marks = (Mark.WIN, Mark.LOSS) if chance.random() < white_wins else (Mark.LOSS, Mark.WIN)
        board = Board((Mark.DRAW,) * 2 if chance.random() < event.draws else marks, (white, black))
        if chance.random() < event.forfeits:
            board = chance.choice(
                [
                    Board(chance.choice(_FORFEITS), (white, black)),
                    Board((_WON, _LOST), (white, None)),
                    Board((_LOST, _WON), (None, black)),
                ]
            )
        boards.append(board)
    return Match(*pair, tuple(boards))
