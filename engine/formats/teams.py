"""The team Swiss and the team round robin. `engine.teams` has the rules that they pair by."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import count
from typing import Any

from engine.crosstable import Colour, Mark
from engine.formats.base import Draft, Format
from engine.formats.team_matches import available, line_up, seats, strength, team_rounds, team_rules
from engine.pairing.field import NoLegalPairing, Pairing
from engine.planner.field_size import recommended_rounds
from engine.statements import Refusal, Statement
from engine.teams import swiss
from engine.teams.berger import berger_round, rounds_in_cycle
from engine.teams.swiss.explanation import explain
from engine.teams.table import TeamField, TeamTable
from engine.teams.tiebreaks import default_order, rank_teams
from engine.teams.tiebreaks.values import TooFewRoundsForSssc
from engine.tournament.events.base import Event
from engine.tournament.events.lifecycle import PlayStarted
from engine.tournament.events.play import GameAdded
from engine.tournament.events.teams import MatchChanged, TeamSeeded
from engine.tournament.games import Game, Method, Round
from engine.tournament.settings import FirstRound
from engine.tournament.state import Standing, Standings, Start, TournamentState
from engine.tournament.teams import Match, TeamBye


@dataclass
class NeedsTwoTeams(Refusal):
    present: int


@dataclass
class NoLegalMatches(Refusal):
    round: int


@dataclass(frozen=True)
class TeamBergerNumber(Statement):
    team: int
    number: int
    by_lot: bool


class TeamFormat(Format):
    by_teams = True
    free_pairing = False
    limits_byes = False
    # Teams are counted instead.
    minimum_players = 0
    method: Method

    def order(self, state: TournamentState) -> tuple[int, ...]:
        """Returns the teams by pairing number or, before round 1, from the strongest down."""
        if state.start:
            return state.start.teams
        ready = [team for team in state.teams.values() if team.players and not team.withdrawn]
        ready.sort(key=lambda team: team.number)
        if not state.given_order:
            ready.sort(key=lambda team: -(strength(state, team) or 0))
        return tuple(team.number for team in ready)

    def table(self, state: TournamentState, after_round: int | None = None) -> TeamTable:
        order = self.order(state)
        rounds = tuple(team_rounds(state, order, after_round))
        planned = self.planned_rounds(state)
        return TeamTable(len(order), team_rules(state), rounds, planned, self.round_robin)

    def start(self, state: TournamentState, by_rating: Sequence[int]) -> list[Event]:
        lots, order = self.lots(state, "start"), list(self.order(state))
        if len(order) < 2:
            raise NeedsTwoTeams(len(order))
        by_lot = not state.given_order and self.draws_order(state)
        if by_lot:
            lots.shuffle(order)
        start = Start(tuple(by_rating), lots.choice(list(Colour)), by_lot, teams=tuple(order))
        return [PlayStarted(start, self.planned_rounds(state))]

    def pair(self, state: TournamentState, present: frozenset[int], *, rematches: bool) -> Draft:
        order = self.order(state)
        pairing, byes = self._pairing(state)
        matches = tuple(
            new_match(state, state.round_number + 1, index, order[white - 1], order[black - 1])
            for index, (white, black) in enumerate(pairing.pairs)
        )
        seated = [seat for match in matches for seat in seats(state, match)]
        return Draft(
            self.method,
            tuple(((white,), (black,)) for _, white, black in seated),
            boards=tuple(board for board, _, _ in seated),
            matches=matches,
            team_byes=byes,
        )

    @abstractmethod
    def _pairing(self, state: TournamentState) -> tuple[Pairing, tuple[TeamBye, ...]]:
        """Returns the next round's matches, in pairing numbers, and its byes."""

    @abstractmethod
    def explain_match(self, before: TournamentState, team: int) -> list[Statement]:
        """Why the team got its opponent or its bye in the round that was paired next."""

    def fixtures(self, state: TournamentState, number: int) -> list[tuple[int, int]]:
        """Returns a round's matches if they are settled in advance, White's team first."""
        return []

    def has_room(self, state: TournamentState) -> bool:
        """Whether one more team can be given a place."""
        return True

    def follow_up(self, state: TournamentState) -> list[Event]:
        """Gives a late team its place as soon as it has a player."""
        if not state.start or not self.has_room(state):
            return []
        placed = set(state.start.teams)
        for team in state.teams.values():
            if team.number not in placed and team.players and not team.withdrawn:
                return [TeamSeeded(team.number), *self._missed_matches(state, team.number)]
        return []

    def _missed_matches(self, state: TournamentState, team: int) -> Iterator[Event]:
        return iter(())

    def tiebreaks(self, state: TournamentState) -> tuple[str, ...]:
        chosen = state.settings.team_tiebreaks
        order = default_order(self.round_robin) if chosen is None else chosen
        secondary = f"{state.settings.primary.other}TS"
        return tuple(secondary if code == "MPVGP" else code for code in order)

    def standings(self, state: TournamentState, after_round: int | None = None) -> Standings:
        order, codes = self.order(state), self.tiebreaks(state)
        if not order:
            return Standings((), codes)
        table = self.table(state, after_round)
        try:
            ranked = rank_teams(table, codes)
        except TooFewRoundsForSssc:
            # SSSC divides by a number that is zero in a short event.
            codes = tuple(code for code in codes if not code.startswith("SSSC"))
            ranked = rank_teams(table, codes)
        teams = (state.teams[order[row.number - 1]] for row in ranked)
        rows = (
            Standing(team.players, row.rank, row.points, row.values, team.number)
            for team, row in zip(teams, ranked, strict=True)
        )
        return Standings(tuple(rows), codes)

    def bye_points(self, state: TournamentState, mark: Mark) -> Fraction:
        """A player who is away scores nothing."""
        return Fraction(0)


class TeamSwiss(TeamFormat):
    method = Method.TEAM_SWISS

    @property
    def sets_rounds(self) -> bool:
        return True

    def planned_rounds(self, state: TournamentState) -> int:
        teams = max(len(self.order(state)), 2)
        return state.settings.rounds or min(recommended_rounds(teams), rounds_in_cycle(teams))

    def _field(self, state: TournamentState) -> TeamField:
        following = state.round_number + 1
        teams = (state.teams[team] for team in self.order(state))
        absent = (
            number
            for number, team in enumerate(teams, 1)
            if following in team.byes or not available(state, team, following)
        )
        return TeamField(self.table(state), frozenset(absent))

    def _pairing(self, state: TournamentState) -> tuple[Pairing, tuple[TeamBye, ...]]:
        order, field = self.order(state), self._field(state)
        if (present := len(order) - len(field.absent)) < 2:
            raise NeedsTwoTeams(present)
        try:
            pairing = swiss.pair(field)
        except NoLegalPairing:
            raise NoLegalMatches(field.round) from None
        byes = [TeamBye(order[pairing.bye - 1], Mark.PAIRING_BYE)] if pairing.bye else []
        for team in (state.teams[order[number - 1]] for number in sorted(field.absent)):
            if not team.withdrawn:
                byes.append(TeamBye(team.number, team.byes.get(field.round, Mark.ZERO_BYE)))
        return pairing, tuple(byes)

    def explain_match(self, before: TournamentState, team: int) -> list[Statement]:
        order = self.order(before)
        reasons: Sequence[Any] = explain(self._field(before), order.index(team) + 1)
        return [
            replace(
                reason,
                **{
                    name: order[getattr(reason, name) - 1]
                    for name in ("team", "other_team")
                    if hasattr(reason, name)
                },
            )
            for reason in reasons
        ]


class TeamRoundRobin(TeamFormat):
    """A team that cannot field anybody keeps its match, and loses it by forfeit."""

    method = Method.BERGER
    round_robin = True

    def planned_rounds(self, state: TournamentState) -> int:
        """The `cycles`, unless the rounds asked for make up more whole cycles."""
        length, settings = self.cycle_length(state), state.settings
        cycles, rest = divmod(settings.rounds or 0, length)
        return length * (settings.cycles if rest else max(cycles, settings.cycles))

    def cycle_length(self, state: TournamentState) -> int:
        return rounds_in_cycle(max(len(self.order(state)), 2))

    def order(self, state: TournamentState) -> tuple[int, ...]:
        """In a single match, the team that was entered first has White on the first board."""
        order = super().order(state)
        return tuple(sorted(order)) if len(order) == 2 and not state.start else order

    def draws_order(self, state: TournamentState) -> bool:
        if state.settings.first_round is None:
            return len(self.order(state)) > 2
        return state.settings.first_round is FirstRound.RANDOM

    def fixtures(self, state: TournamentState, number: int) -> list[tuple[int, int]]:
        order = self.order(state)
        is_match = len(order) == len(state.teams) == 2 and not self.draws_order(state)
        if not (state.start or is_match) or number > self.planned_rounds(state):
            return []
        pairs = berger_round(len(order), number).pairs
        return [(order[white - 1], order[black - 1]) for white, black in pairs]

    def has_room(self, state: TournamentState) -> bool:
        return not state.start or len(state.start.teams) % 2 == 1

    def _pairing(self, state: TournamentState) -> tuple[Pairing, tuple[TeamBye, ...]]:
        return berger_round(len(self.order(state)), state.round_number + 1), ()

    def _missed_matches(self, state: TournamentState, team: int) -> Iterator[Event]:
        """The late team takes the empty slot, and so meets each team that has rested."""
        order, ids = (*self.order(state), team), count(state.last_game + 1)
        for round_ in state.rounds:
            # The last number is always in the first match of the table.
            white, black = (order[n - 1] for n in berger_round(len(order), round_.number).pairs[0])
            match = new_match(state, round_.number, len(round_.matches), white, black)
            yield MatchChanged(round_.number, match)
            yield from (new_game(state, round_, next(ids), seat) for seat in seats(state, match))

    def explain_match(self, before: TournamentState, team: int) -> list[Statement]:
        by_lot = bool(before.start and before.start.by_lot)
        return [TeamBergerNumber(team, self.order(before).index(team) + 1, by_lot)]


def new_match(
    state: TournamentState, round_number: int, index: int, white: int, black: int
) -> Match:
    first, second = (line_up(state, state.teams[team], round_number) for team in (white, black))
    absent = tuple(team for team, own in ((white, first), (black, second)) if not any(own))
    return Match(index * state.settings.boards + 1, (white, black), (first, second), absent)


def new_game(
    state: TournamentState, round_: Round, game_id: int, seat: tuple[int, int, int]
) -> GameAdded:
    """In an earlier round the game is postponed, so that it holds up no pairing."""
    past = round_.number < state.round_number
    return GameAdded(Game(game_id, round_.number, *seat, postponed=past))
