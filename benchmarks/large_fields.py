"""Sample tournaments at the stated limits, in every format and system."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count
from math import sqrt
from random import Random

from engine.decisions import rounds
from engine.decisions.consequences import with_consequences
from engine.formats import format_of
from engine.formats.legs import games_of_pairing
from engine.limits import MAX_PLAYERS, MAX_ROUNDS
from engine.teams.berger import berger_round
from engine.tournament.events.base import Event, apply_events
from engine.tournament.events.play import ResultRecorded, RoundPaired
from engine.tournament.events.roster import TeamFormed
from engine.tournament.events.teams import TeamEntered, TeamJoined
from engine.tournament.games import Backing, Result, Round
from engine.tournament.settings import FormatName, Partners, Settings, System
from engine.tournament.state import TournamentState

Outcome = Callable[[Random], Result]

_BOARDS = 4
VARIANTS = {name.value: Settings(format=name) for name in FormatName} | {
    "knockout-byes": Settings(format=FormatName.KNOCKOUT),
    "simple": Settings(system=System.SIMPLE),
    "bughouse": Settings(format=FormatName.BUGHOUSE, partners=Partners.FIXED),
    "bughouse-rotating": Settings(format=FormatName.BUGHOUSE, partners=Partners.ROTATING),
    "bughouse-round-robin": Settings(
        format=FormatName.BUGHOUSE, partners=Partners.FIXED, system=System.ROUND_ROBIN
    ),
}
# Where everybody meets everybody, the limit on rounds is one on players.
_MOST_PLAYERS = {
    "round-robin": MAX_ROUNDS + 1,
    "double-round-robin": MAX_ROUNDS // 2 + 1,
    "bughouse-round-robin": 2 * (MAX_ROUNDS + 1),
    "team-round-robin": _BOARDS * (MAX_ROUNDS + 1),
}


def field_size(variant: str, players: int) -> int:
    """The field that is as far from the variant's limit, in games, as `players` is from 2,000."""
    if most := _MOST_PLAYERS.get(variant):
        return int(most * sqrt(players / MAX_PLAYERS))
    # One more than a power of two gives all but two players a bye.
    return 1 + (1 << players.bit_length() - 1) if variant == "knockout-byes" else players


def rounds_to_set(variant: str, most: int) -> int | None:
    return None if variant in _MOST_PLAYERS or variant.startswith("knockout") else most


def boards_for(players: int, rounds: int) -> int:
    """Teams are made smaller where there would be too few of them for the rounds."""
    return min(_BOARDS, players // (rounds + 1))


def by_lot(luck: Random) -> Result:
    return luck.choice((Result.WHITE_WINS, Result.BLACK_WINS) * 2 + (Result.DRAW,))


def grouping(state: TournamentState) -> Iterator[Event]:
    """Puts the players into the teams or pairs that their format needs."""
    rules, players = format_of(state), list(state.players)
    if rules.by_teams:
        boards = state.settings.boards
        for team in range(1, len(players) // boards + 1):
            yield TeamEntered(team)
            listed = players[(team - 1) * boards : team * boards]
            yield from (TeamJoined(team, player) for player in listed)
    elif rules.has_teams:
        yield from map(TeamFormed, players[::2], players[1::2])


def results(state: TournamentState, luck: Random, outcome: Outcome = by_lot) -> list[Event]:
    """Completes the latest round, deciders included."""
    events: list[Event] = []
    while games := [game for game in state.rounds[-1].games if game.is_open]:
        scored = [ResultRecorded(game.id, outcome(luck), Backing.RULING) for game in games]
        more = with_consequences(state, scored)
        state, events = apply_events(state, more), events + more
    return events


def quick_round(state: TournamentState, luck: Random) -> list[Event]:
    """The next round. A Swiss or a ladder follows a Berger table after its first round, as
    pairing 99 large rounds by the rules would take longer than the benchmark."""
    rules = format_of(state)
    if not state.rounds or rules.has_deciders or rules.round_robin:
        return rounds.pair_next(state)
    number, method = state.round_number + 1, state.rounds[0].method
    if rules.by_teams:
        league = replace(state.settings, format=FormatName.TEAM_ROUND_ROBIN, rounds=None)
        events = rounds.pair_next(replace(state, settings=league))
        return [event for event in events if isinstance(event, RoundPaired)]
    sides = list(rules.sides(state))
    if len(sides[0]) < rules.side_size:
        shuffled = luck.sample(list(state.players), len(state.players))
        sides = list(zip(shuffled[::2], shuffled[1::2], strict=False))
    ids, boards = count(state.last_game + 1), count(1, rules.side_size)
    games = (
        game
        for white, black in berger_round(len(sides), number).pairs
        for game in games_of_pairing(
            state, number, next(boards), sides[white - 1], sides[black - 1], ids
        )
    )
    return [RoundPaired(Round(number, method, tuple(games)))]
