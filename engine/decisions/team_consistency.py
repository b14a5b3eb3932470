"""What must be true of a tournament's teams and matches, wherever it came from."""

from collections.abc import Iterator

from engine.crosstable import BYES
from engine.formats import format_of
from engine.limits import MAX_ROUNDS, MAX_TEAMS
from engine.tournament.games import Round
from engine.tournament.state import TournamentState

_HIGHEST_TEAM = 1_000_000


def team_conditions(state: TournamentState) -> Iterator[tuple[str, bool]]:
    """Yields each place with whether it is sound. A condition relies on those before it."""
    listed = [player for team in state.teams.values() for player in team.players]
    yield "teams", len(state.teams) <= MAX_TEAMS
    yield "teams.players", _distinct(listed) and state.players.keys() >= set(listed)
    for number, team in state.teams.items():
        yield f"teams.{number}.number", 1 <= team.number == number <= _HIGHEST_TEAM
        yield f"teams.{number}.byes", BYES.issuperset(team.byes.values())
        yield f"teams.{number}", all(1 <= n <= MAX_ROUNDS for n in (*team.byes, *team.line_ups))
        for line_up in team.line_ups.values():
            yield f"teams.{number}.line_ups", _distinct([each for each in line_up if each])
    order = list(state.start.teams if state.start else ())
    by_teams = format_of(state).by_teams
    yield "start.teams", _distinct(order) and state.teams.keys() >= set(order)
    yield "start.teams", len(order) >= 2 if by_teams and state.start else not order
    yield "teams.players", all(state.teams[team].players for team in order)
    for round_ in state.rounds:
        if by_teams or round_.matches or round_.team_byes:
            yield from _round(state, round_, set(order))
    if state.final:
        ranked = sorted(row.team or 0 for row in state.final.rows)
        yield "final.rows.team", ranked == sorted(order) if by_teams else not any(ranked)


def _round(state: TournamentState, round_: Round, placed: set[int]) -> Iterator[tuple[str, bool]]:
    place, boards = f"rounds.{round_.number}.matches", state.settings.boards
    teams = [team for match in round_.matches for team in match.teams]
    teams += [bye.team for bye in round_.team_byes]
    yield place, _distinct(teams) and placed >= set(teams)
    yield place, all(bye.mark in BYES for bye in round_.team_byes)
    seats, players = {}, []
    for index, match in enumerate(round_.matches):
        yield place, match.first_board == index * boards + 1
        yield place, all(len(line_up) == boards for line_up in match.line_ups)
        yield place, set(match.defaulted) <= set(match.teams)
        for board, first, second in zip(match.boards, *match.line_ups, strict=True):
            players += [each for each in (first, second) if each is not None]
            if first and second:
                seats[board] = {first, second}
    yield place, _distinct(players) and state.players.keys() >= set(players)
    yield place, seats == {game.board: set(game.players) for game in round_.games}


def _distinct(numbers: list[int]) -> bool:
    return len(set(numbers)) == len(numbers)
