"""The Keizer system, for clubs where people come and go from week to week."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from engine.crosstable import Mark
from engine.formats.base import Draft, Format
from engine.formats.bye_turns import byes_had
from engine.formats.colour_history import ColourHistory
from engine.formats.keizer_ladder import Ladder, earnings, ladder, own_shares
from engine.formats.keizer_pairing import Obstacles, pair_down
from engine.formats.places import shared_places
from engine.statements import Statement
from engine.tournament.games import Bye, Method, Round
from engine.tournament.state import Standings, TournamentState

# Club nights from September to May, less holidays.
SEASON_ROUNDS = 30


@dataclass(frozen=True)
class KeizerPaired(Statement):
    player: int
    place: int
    opponent: int
    opponent_place: int
    count: int


@dataclass(frozen=True)
class KeizerMetRecently(Statement):
    player: int
    other: int
    round: int


@dataclass(frozen=True)
class KeizerKeptApart(Statement):
    player: int
    other: int


@dataclass(frozen=True)
class KeizerOthersNeeded(Statement):
    players: tuple[int, ...]


@dataclass(frozen=True)
class KeizerEarlyRematch(Statement):
    round: int


@dataclass(frozen=True)
class KeizerBye(Statement):
    player: int
    byes: int


@dataclass(frozen=True)
class KeizerNoOpponent(Statement):
    player: int


@dataclass(frozen=True)
class KeizerOwnValue(Statement):
    player: int
    value: int


@dataclass(frozen=True)
class KeizerGameScored(Statement):
    round: int
    mark: Mark
    opponent: int
    value: int
    points: Fraction


@dataclass(frozen=True)
class KeizerAbsenceScored(Statement):
    round: int
    mark: Mark
    share: str
    points: Fraction


@dataclass(frozen=True)
class KeizerTotal(Statement):
    points: Fraction


class Keizer(Format):
    avoids_rematches = False
    limits_byes = False

    def planned_rounds(self, state: TournamentState) -> int:
        return state.settings.rounds or SEASON_ROUNDS

    def pair(self, state: TournamentState, present: frozenset[int], *, rematches: bool) -> Draft:
        ranking = [player for player in self._ladder(state).ranking if player in present]
        history = ColourHistory(state.rounds)
        seats = [history.seat(lower, higher) for higher, lower in pair_down(state, ranking)]
        seated = {player for pair in seats for player in pair}
        byes = (
            Bye(each, Mark.PAIRING_BYE, unpaired=True) for each in ranking if each not in seated
        )
        pairs = tuple(((white,), (black,)) for white, black in seats)
        return Draft(Method.KEIZER, pairs, tuple(byes))

    def tiebreaks(self, state: TournamentState) -> tuple[str, ...]:
        return ()

    def bye_share(self, state: TournamentState, mark: Mark) -> Fraction | None:
        return own_shares(state.settings.shares)[mark]

    def standings(self, state: TournamentState, after_round: int | None = None) -> Standings:
        current = self._ladder(state, after_round)
        scores = {player: current.scores[player] for player in current.ranking}
        return shared_places(scores, scores)

    def explain(self, before: TournamentState, round_: Round, player: int) -> list[Statement]:
        present = {each for game in round_.games for each in game.players}
        present |= {bye.player for bye in round_.byes if bye.mark is Mark.PAIRING_BYE}
        ranking = [each for each in self._ladder(before).ranking if each in present]
        if player not in ranking:
            return []
        if games := round_.games_of(player):
            colour = ColourHistory(before.rounds).explain(games[0], player)
            return [*_why_opponent(before, round_, ranking, player, colour.opponent), colour]
        byes = byes_had(before)
        in_turn = len(ranking) == 2 * len({game.board for game in round_.games}) + 1
        if in_turn and byes[player] == min(byes[each] for each in ranking):
            return [KeizerBye(player, byes[player])]
        return [KeizerNoOpponent(player)]

    def explain_place(self, state: TournamentState, player: int) -> list[Statement]:
        sheet = self.scoresheet(state)
        current = ladder(sheet, state.settings)
        if player not in current.scores:
            return []
        lines: list[Statement] = [KeizerOwnValue(player, current.values[player])]
        for each in earnings(sheet, player, state.settings):
            value = current.values[each.source]
            points = each.share * value
            if each.source != player:
                lines.append(KeizerGameScored(each.round, each.mark, each.source, value, points))
            else:
                lines.append(KeizerAbsenceScored(each.round, each.mark, str(each.share), points))
        return [*lines, KeizerTotal(current.scores[player])]

    def _ladder(self, state: TournamentState, after_round: int | None = None) -> Ladder:
        return ladder(self.scoresheet(state, after_round), state.settings)


def _why_opponent(
    before: TournamentState, round_: Round, ranking: Sequence[int], player: int, opponent: int
) -> Iterator[Statement]:
    place, opponent_place = ranking.index(player), ranking.index(opponent)
    yield KeizerPaired(player, place + 1, opponent, opponent_place + 1, len(ranking))
    obstacles = Obstacles(before)
    upper, lower = sorted((place, opponent_place))
    above = set(ranking[:upper])
    taken = {each for game in round_.games if above & set(game.players) for each in game.players}
    needed = []
    for other in ranking[upper + 1 : lower]:
        if other in taken or round_.bye_of(other):
            continue
        if obstacles.kept_apart(ranking[upper], other):
            yield KeizerKeptApart(ranking[upper], other)
        elif met_in := obstacles.met_in(ranking[upper], other):
            yield KeizerMetRecently(ranking[upper], other, met_in)
        else:
            needed.append(other)
    if needed:
        yield KeizerOthersNeeded(tuple(needed))
    if met_in := obstacles.met_in(player, opponent):
        yield KeizerEarlyRematch(met_in)
