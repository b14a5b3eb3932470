"""Bughouse with a new partner every round. Each player keeps their own score."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from engine.crosstable import Colour, Mark
from engine.formats.base import Draft, Format
from engine.formats.bye_turns import byes_had, next_to_rest
from engine.formats.colour_history import ColourHistory
from engine.formats.scoresheet import Side
from engine.pairing.cheapest_pairs import cheapest_pairs_in_pieces
from engine.planner.field_size import recommended_rounds
from engine.statements import Statement
from engine.tournament.games import Bye, Method, Round
from engine.tournament.state import TournamentState

# Enough for everyone in a four to partner everyone else.
FEWEST_ROUNDS = 3
# The presets weigh the opponent across the board, who is only one of a result's three causes.
TIEBREAKS = ("WON", "PS")
# How many places away a partner or an opposing team is looked for, before any are used up.
_REACH = 8
# Places within a four, by how well they balance it: 1+4 v 2+3, then 1+3 v 2+4, then 1+2 v 3+4.
_IMBALANCE = {(0, 3): 0, (1, 2): 0, (0, 2): 1, (1, 3): 1, (0, 1): 2, (2, 3): 2}


@dataclass(frozen=True)
class RotationMatch(Statement):
    player: int
    other: int
    places: tuple[int, ...]
    opposing_places: tuple[int, ...]
    count: int


@dataclass(frozen=True)
class RotationPartner(Statement):
    player: int
    other: int
    times: int


@dataclass(frozen=True)
class RotationSitOut(Statement):
    player: int
    count: int
    resting: int
    times: int


class Rotation(Format):
    minimum_players = 4
    side_size = 2
    avoids_rematches = False

    def planned_rounds(self, state: TournamentState) -> int:
        advised = recommended_rounds(max(len(state.active), self.minimum_players))
        return state.settings.rounds or max(advised, FEWEST_ROUNDS)

    def tiebreaks(self, state: TournamentState) -> tuple[str, ...]:
        chosen = state.settings.tiebreaks
        return TIEBREAKS if isinstance(chosen, str) else chosen

    def pair(self, state: TournamentState, present: frozenset[int], *, rematches: bool) -> Draft:
        ranking = self._ranking(state, present)
        resting = next_to_rest(state, ranking, 4)
        playing = [player for player in ranking if player not in resting]
        history = ColourHistory(state.rounds)
        matches = _matches(state, _teams(state, playing))
        return Draft(
            Method.ROTATION,
            tuple(_with_colours(history, *match) for match in matches),
            tuple(Bye(player, Mark.PAIRING_BYE, unpaired=True) for player in resting),
        )

    def explain(self, before: TournamentState, round_: Round, player: int) -> list[Statement]:
        playing = frozenset(each for game in round_.games for each in game.players)
        resting = [bye.player for bye in round_.byes if bye.unpaired]
        if player in resting:
            count = len(playing) + len(resting)
            return [RotationSitOut(player, count, len(resting), byes_had(before)[player])]
        if player not in playing:
            return []
        ranking, game = self._ranking(before, playing), round_.games_of(player)[0]
        own, opposing = game.side(game.side_of(player)), game.side(game.side_of(player).other)
        partner = next(each for each in own if each != player)
        places = (
            tuple(ranking.index(each) + 1 for each in side)
            for side in ((player, partner), opposing)
        )
        return [
            RotationMatch(player, partner, next(places), next(places), len(ranking)),
            RotationPartner(player, partner, _partnerships(before)[frozenset(own)]),
        ]

    def _ranking(self, state: TournamentState, present: frozenset[int]) -> list[int]:
        return [row.players[0] for row in self.standings(state).rows if row.players[0] in present]


def _partnerships(state: TournamentState) -> Counter[frozenset[int]]:
    return Counter(frozenset(game.side(colour)) for game in state.games() for colour in Colour)


def _teams(state: TournamentState, ranking: Sequence[int]) -> list[Side]:
    """New partners come before balanced fours. The strongest teams are listed first."""
    together, size = _partnerships(state), len(ranking)
    repeat = size * (size + 4)

    def cost(upper: int, lower: int) -> int:
        same_four = upper // 4 == lower // 4
        imbalance = _IMBALANCE[upper % 4, lower % 4] if same_four else 4 + lower - upper
        repeats = together[frozenset((ranking[upper], ranking[lower]))]
        return repeats**2 * repeat + imbalance

    reach = _REACH + 2 * state.round_number
    places = sorted(cheapest_pairs_in_pieces(size, cost, reach, repeat), key=sum)
    return [(ranking[upper], ranking[lower]) for upper, lower in places]


def _matches(state: TournamentState, teams: Sequence[Side]) -> list[tuple[Side, Side]]:
    """Neighbours meet, unless that would set players who are kept apart against each other."""

    def cost(upper: int, lower: int) -> int:
        facing = ((one, two) for one in teams[upper] for two in teams[lower])
        clashes = sum((min(pair), max(pair)) in state.kept_apart for pair in facing)
        return clashes * len(teams) ** 3 + (lower - upper) ** 2

    places = cheapest_pairs_in_pieces(len(teams), cost, _REACH, len(teams) ** 3)
    return [(teams[upper], teams[lower]) for upper, lower in places]


def _with_colours(history: ColourHistory, one: Side, two: Side) -> tuple[Side, Side]:
    """The higher players share the first board. A side's second player has the other colour."""
    lead_one, lead_two = (
        history.balance[side[0]] - history.balance[side[1]] for side in (one, two)
    )
    return (two, one) if lead_one > lead_two else (one, two)
