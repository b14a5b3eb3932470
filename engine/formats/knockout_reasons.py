"""Why a knockout player has this opponent, or this place."""

from dataclasses import dataclass

from engine.formats.colour_history import ColourHistory
from engine.formats.knockout_tree import Ending, Tie, build_tree, seeds_of
from engine.planner.field_size import covers, knockout_byes
from engine.statements import Statement
from engine.tournament.games import Round
from engine.tournament.state import Status, TournamentState


@dataclass(frozen=True)
class KnockoutSeeded(Statement):
    player: int
    seed: int
    count: int
    basis: str


@dataclass(frozen=True)
class KnockoutOpener(Statement):
    opponent: int
    seed: int
    lines: int


@dataclass(frozen=True)
class KnockoutBye(Statement):
    player: int
    byes: int


@dataclass(frozen=True)
class KnockoutNeighbour(Statement):
    player: int
    opponent: int
    seed: int


@dataclass(frozen=True)
class KnockoutUnopposed(Statement):
    player: int


@dataclass(frozen=True)
class KnockoutThirdPlaceMatch(Statement):
    player: int
    opponent: int


@dataclass(frozen=True)
class KnockoutNotDrawn(Statement):
    player: int


@dataclass(frozen=True)
class KnockoutStillIn(Statement):
    player: int


@dataclass(frozen=True)
class KnockoutLeft(Statement):
    player: int
    round: int


@dataclass(frozen=True)
class KnockoutLost(Statement):
    player: int
    opponent: int
    round: int
    ending: Ending


@dataclass(frozen=True)
class KnockoutWon(Statement):
    player: int


@dataclass(frozen=True)
class KnockoutThirdPlace(Statement):
    player: int
    won: bool


@dataclass(frozen=True)
class KnockoutPlaces(Statement):
    pass


def for_pairing(before: TournamentState, round_: Round, player: int) -> list[Statement]:
    tree, seeds = build_tree(before), seeds_of(before)
    tie = next((tie for tie in tree.of_round(round_.number) if player in tie.seated), None)
    if tie is None:
        return [_how_far_they_got(before, tree.furthest.get(player), player)]
    reasons: list[Statement] = [
        KnockoutSeeded(player, seeds.index(player) + 1, len(seeds), _basis(before))
    ]
    if len(tie.seated) == 1:
        first = round_.number == 1
        bye = KnockoutBye(player, knockout_byes(len(seeds))) if first else KnockoutUnopposed(player)
        return [*reasons, bye]
    opponent = _opponent(tie, player)
    seed = seeds.index(opponent) + 1
    if tie is tree.third_place:
        reasons.append(KnockoutThirdPlaceMatch(player, opponent))
    elif round_.number == 1:
        reasons.append(KnockoutOpener(opponent, seed, covers(len(tree.rounds))))
    else:
        reasons.append(KnockoutNeighbour(player, opponent, seed))
    history = ColourHistory(before.rounds)
    return [*reasons, *(history.explain(game, player) for game in round_.games_of(player)[:1])]


def for_place(state: TournamentState, player: int) -> list[Statement]:
    tree = build_tree(state)
    reasons = [_how_far_they_got(state, tree.furthest.get(player), player)]
    third = tree.third_place
    if third and player in third.seated and not third.is_open:
        reasons.append(KnockoutThirdPlace(player, won=third.winner == player))
    return [*reasons, KnockoutPlaces()]


def _how_far_they_got(state: TournamentState, tie: Tie | None, player: int) -> Statement:
    if tie is None:
        return KnockoutNotDrawn(player)
    if tie.ending is None or tie.is_open:
        is_active = state.players[player].status is Status.ACTIVE
        return KnockoutStillIn(player) if is_active else KnockoutLeft(player, tie.round)
    if tie.winner == player:
        return KnockoutWon(player)
    return KnockoutLost(player, _opponent(tie, player), tie.round, tie.ending)


def _opponent(tie: Tie, player: int) -> int:
    return next(other for other in tie.seated if other != player)


def _basis(state: TournamentState) -> str:
    if state.given_order:
        return "places"
    return "lot" if state.start and state.start.by_lot else "rating"
