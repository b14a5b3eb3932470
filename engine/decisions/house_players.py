"""A house player who was never needed is in neither the standings nor a rating report."""

from dataclasses import replace

from engine.tournament.state import Standings, TournamentState


def unused(state: TournamentState) -> frozenset[int]:
    """The house players who have had no game, once play has begun."""
    house = {number for number, player in state.players.items() if player.house}
    if not (house and state.rounds) or state.teams:
        return frozenset()
    return frozenset(house - {player for game in state.games() for player in game.players})


def out_of_standings(state: TournamentState, standings: Standings) -> Standings:
    """Those who stood below them move up."""
    idle = unused(state)
    if not idle:
        return standings
    gone = [row.rank for row in standings.rows if idle.issuperset(row.players)]
    rows = (
        replace(row, rank=row.rank - sum(rank < row.rank for rank in gone))
        for row in standings.rows
        if not idle.issuperset(row.players)
    )
    return replace(standings, rows=tuple(rows))


def out_of_tournament(state: TournamentState) -> TournamentState:
    """The tournament as if they had never entered."""
    idle, start = unused(state), state.start
    if not (idle and start):
        return state
    order = tuple(player for player in start.order if player not in idle)
    last = start.last_accelerated
    if last in idle:
        above = start.order[: start.order.index(last)]
        last = next((player for player in reversed(above) if player not in idle), None)
    return replace(
        state,
        players={number: each for number, each in state.players.items() if number not in idle},
        start=replace(start, order=order, last_accelerated=last),
        rounds=tuple(
            replace(round_, byes=tuple(bye for bye in round_.byes if bye.player not in idle))
            for round_ in state.rounds
        ),
    )
