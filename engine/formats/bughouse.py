"""Bughouse: fixed pairs that meet in a Swiss or a round robin, or rotating partners."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from engine.formats.base import Draft, Format
from engine.formats.rotation import Rotation
from engine.formats.round_robin import NoEmptySlot, RoundRobin
from engine.formats.scoresheet import Side, side_rating
from engine.formats.sides import playing_sides
from engine.formats.swiss import Swiss
from engine.planner.field_size import recommended_rounds
from engine.statements import Refusal, Statement
from engine.tournament.events.base import Event, apply_events
from engine.tournament.events.roster import (
    Cause,
    PlayerSeeded,
    StatusChanged,
    TeamDissolved,
    TeamFormed,
)
from engine.tournament.games import Round
from engine.tournament.settings import Partners, Settings, System
from engine.tournament.state import Standing, Standings, Status, TournamentState


@dataclass
class TooFewTeams(Refusal):
    count: int


@dataclass(frozen=True)
class BughouseTeam(Statement):
    players: tuple[int, ...]


@dataclass(frozen=True)
class BughouseIncomplete(Statement):
    players: tuple[int, ...]


@dataclass(frozen=True)
class BughouseWaiting(Statement):
    player: int


def bughouse(settings: Settings) -> Format:
    if settings.partners is Partners.ROTATING:
        return Rotation()
    return PairsRoundRobin(cycles=1) if settings.system is System.ROUND_ROBIN else PairsSwiss()


class FixedPairs(Format):
    """Makes a pair the entrant of another format.

    Once play has started, a solo player in the starting order is one who waits for a partner.
    That sets them apart from those who were paused for not turning up.
    """

    minimum_players = 4
    side_size = 2
    has_teams = True

    def sides(self, state: TournamentState) -> tuple[Side, ...]:
        sides = dict.fromkeys(_side(state, player) for player in state.entrants)
        teams = [side for side in sides if len(side) == 2 or state.start is None]
        seeded = set(state.start.order if state.start else ())
        return tuple(sorted(teams, key=lambda team: not seeded.issuperset(team)))

    def planned_rounds(self, state: TournamentState) -> int:
        return super().planned_rounds(_with_teams(state))

    def start(self, state: TournamentState, by_rating: Sequence[int]) -> list[Event]:
        events, left_over = _match_solos(state, by_rating)
        state = apply_events(state, events)
        teams = dict.fromkeys(_side(state, player) for player in by_rating)
        complete = _require_two(list(teams), frozenset(state.active))
        complete.sort(key=lambda team: -_mean_rating(state, team))
        events += super().start(state, [player for team in complete for player in team])
        return [*events, *(PlayerSeeded(player, None) for player in left_over)]

    def admit(self, state: TournamentState, player: int) -> list[Event]:
        side = _side(state, player)
        if not set(side) <= set(state.active):
            return []
        return self.seat(state, side)

    def seat(self, state: TournamentState, side: Side) -> list[Event]:
        """Puts a late pair, or a solo player, into the starting order."""
        team = (*side, *_waiting(state))[:2]
        order = state.start.order if state.start and not state.start.by_lot else ()
        rating = _mean_rating(state, team)
        seeded = (each for each in order if len(team) == 2 and state.players[each].partner)
        lower = (each for each in seeded if _mean_rating(state, _side(state, each)) < rating)
        before = next(lower, None)
        return [PlayerSeeded(player, before) for player in side]

    def team_up(self, state: TournamentState, team: Side) -> list[Event]:
        """Makes a pair of two who are waiting, if the schedule has room."""
        paused = (player for player in team if player not in state.active)
        return [*(StatusChanged(player, Status.ACTIVE) for player in paused), TeamFormed(*team)]

    def follow_up(self, state: TournamentState) -> list[Event]:
        waiting = _waiting(state)
        if len(waiting) > 1 and (events := self.team_up(state, tuple(sorted(waiting[:2])))):
            return events
        alone = [_left_out(player) for player in waiting if player in state.active]
        return alone or list(_released(state)) or super().follow_up(state)

    def explain(self, before: TournamentState, round_: Round, player: int) -> list[Statement]:
        side = _side(before, player)
        if len(side) == 1:
            return [BughouseWaiting(player)] if player in _waiting(before) else []
        byes = [round_.bye_of(each) for each in side]
        if not round_.games_of(player) and not all(bye and bye.unpaired for bye in byes):
            return [BughouseIncomplete(side)]
        return [BughouseTeam(side), *super().explain(before, round_, player)]

    def explain_place(self, state: TournamentState, player: int) -> list[Statement]:
        if player in _waiting(state):
            return [BughouseWaiting(player)]
        return super().explain_place(state, player)

    def standings(self, state: TournamentState, after_round: int | None = None) -> Standings:
        table = super().standings(state, after_round)
        listed = {player for row in table.rows for player in row.players}
        solos = (
            Standing((player,), len(table.rows) + 1, Fraction(0), (None,) * len(table.tiebreaks))
            for player in state.entrants
            if player not in listed
        )
        return replace(table, rows=(*table.rows, *solos))


class PairsSwiss(FixedPairs, Swiss):
    def planned_rounds(self, state: TournamentState) -> int:
        teams = len(playing_sides(_with_teams(state), self))
        return state.settings.rounds or recommended_rounds(max(teams, 2))

    def pair(self, state: TournamentState, present: frozenset[int], *, rematches: bool) -> Draft:
        _require_two(self.sides(state), present)
        return super().pair(state, present, rematches=rematches)


class PairsRoundRobin(FixedPairs, RoundRobin):
    def seat(self, state: TournamentState, side: Side) -> list[Event]:
        if not self._has_room(state):
            raise NoEmptySlot(len(playing_sides(state, self)))
        return self.admit_side(state, side) if len(side) == 2 else [PlayerSeeded(side[0], None)]

    def team_up(self, state: TournamentState, team: Side) -> list[Event]:
        if not self._has_room(state):
            return []
        events = super().team_up(state, team)
        # The pair is left out, as `admit_side` adds it, but both of its players are active again.
        missed = self.admit_side(apply_events(state, events[:-1]), team)
        return events + [event for event in missed if not isinstance(event, PlayerSeeded)]

    def _has_room(self, state: TournamentState) -> bool:
        return len(playing_sides(state, self)) % 2 == 1


def _side(state: TournamentState, player: int) -> Side:
    partner = state.players[player].partner
    return tuple(sorted((player, partner))) if partner else (player,)


def _mean_rating(state: TournamentState, side: Side) -> int:
    return side_rating(state, side) or 0


def _waiting(state: TournamentState) -> list[int]:
    players = (state.players[number] for number in (state.start.order if state.start else ()))
    return [p.number for p in players if not p.partner and p.status is not Status.WITHDRAWN]


def _released(state: TournamentState) -> Iterator[Event]:
    """Someone whose partner withdrew before their pair ever had a place waits for another."""
    if state.start is None:
        return
    for player in sorted(set(state.active).difference(state.start.order)):
        partner = state.players[player].partner
        if partner and state.players[partner].status is Status.WITHDRAWN:
            yield TeamDissolved(player, partner)
            yield PlayerSeeded(player, None)


def _left_out(player: int) -> Event:
    return StatusChanged(player, Status.PAUSED, Cause.NO_PARTNER)


def _match_solos(state: TournamentState, by_rating: Sequence[int]) -> tuple[list[Event], list[int]]:
    """Teams the strongest solo player with the weakest, and so on inwards.

    Of an odd number, the last to enter waits.
    """
    solos = [player for player in by_rating if not state.players[player].partner]
    left_over = [max(solos)] if len(solos) % 2 else []
    solos = [player for player in solos if player not in left_over]
    teams = (TeamFormed(solos[index], solos[-1 - index]) for index in range(len(solos) // 2))
    return [*teams, *map(_left_out, left_over)], left_over


def _with_teams(state: TournamentState) -> TournamentState:
    """Before round 1, the field with as many pairs as it will have."""
    return state if state.start else apply_events(state, _match_solos(state, state.active)[0])


def _require_two(sides: Sequence[Side], present: frozenset[int]) -> list[Side]:
    complete = [side for side in sides if present.issuperset(side)]
    if len(complete) < 2:
        raise TooFewTeams(len(complete))
    return complete
