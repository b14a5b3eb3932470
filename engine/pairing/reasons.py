"""Why a round that was chosen by `Cost` gave a player their opponent, colour or bye."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from engine.crosstable import Colour
from engine.pairing.contenders import BYE, Claim, Contender, clash
from engine.pairing.costs import Costs, pairs_of
from engine.pairing.field import Field, Pairing
from engine.statements import Statement


@dataclass(frozen=True)
class SwissOpening(Statement):
    player: int
    opponent: int
    seed: int
    opponent_seed: int


@dataclass(frozen=True)
class SwissVirtualPoints(Statement):
    player: int
    points: Fraction


@dataclass(frozen=True)
class SwissLevelScores(Statement):
    player: int
    opponent: int
    points: Fraction


@dataclass(frozen=True)
class SwissUnevenScores(Statement):
    player: int
    opponent: int
    points: Fraction
    opponent_points: Fraction


@dataclass(frozen=True)
class SwissNobodyNearer(Statement):
    player: int


@dataclass(frozen=True)
class SwissNearerRuledOut(Statement):
    player: int
    players: tuple[int, ...]
    # met, apart or colour
    reason: str


@dataclass(frozen=True)
class SwissNearerElsewhere(Statement):
    player: int
    count: int


@dataclass(frozen=True)
class SwissMetAgain(Statement):
    player: int
    opponent: int
    round: int


@dataclass(frozen=True)
class SwissApartOverruled(Statement):
    player: int
    opponent: int


@dataclass(frozen=True)
class SwissColourDue(Statement):
    player: int
    colour: Colour
    # alternation, balance or limit
    claim: str


@dataclass(frozen=True)
class SwissColourYielded(Statement):
    player: int
    opponent: int
    # The colour that both were due.
    colour: Colour
    by_place: bool


@dataclass(frozen=True)
class SwissColourPastLimit(Statement):
    player: int
    colour: Colour


@dataclass(frozen=True)
class SwissColourLeftOver(Statement):
    player: int
    opponent: int
    colour: Colour


@dataclass(frozen=True)
class SwissColourByLot(Statement):
    player: int
    colour: Colour


@dataclass(frozen=True)
class SwissBye(Statement):
    player: int
    points: Fraction
    count: int


@dataclass(frozen=True)
class SwissByeSkipped(Statement):
    players: tuple[int, ...]


@dataclass(frozen=True)
class SwissByeOthersNeeded(Statement):
    count: int


@dataclass(frozen=True)
class SwissByeRepeated(Statement):
    player: int


def explain(field: Field, pairing: Pairing, player: int) -> list[Statement]:
    """Explains one player's board or bye. The statements hold pairing numbers."""
    costs = Costs(field)
    own = costs.players[player]
    if player == pairing.bye:
        return [*_virtual_points(field, own), *_bye(costs, own)]
    white, black = next(pair for pair in pairs_of(pairing) if player in pair)
    opponent = costs.players[black if player == white else white]
    return [
        *_virtual_points(field, own, opponent),
        *_opponent(costs, own, opponent),
        *_colour(own, opponent, Colour.WHITE if player == white else Colour.BLACK),
    ]


def _virtual_points(field: Field, *players: Contender) -> Iterator[Statement]:
    for player in players:
        if extra := player.score - field.table.cards[player.number - 1].points:
            yield SwissVirtualPoints(player.number, extra)


def _opponent(costs: Costs, own: Contender, opponent: Contender) -> Iterator[Statement]:
    pair = own.number, opponent.number
    places_apart = abs(costs.ranking.index(own.number) - costs.ranking.index(opponent.number))
    if own.score != opponent.score:
        yield SwissUnevenScores(*pair, own.score, opponent.score)
        yield from _nearer(costs, own, abs(own.score - opponent.score))
    elif costs.field.round == 1 and places_apart == len(costs.ranking) // 2:
        yield SwissOpening(*pair, *pair)
    else:
        yield SwissLevelScores(*pair, own.score)
    if opponent.number in own.met:
        yield SwissMetAgain(*pair, own.met[opponent.number][-1])
    if costs.of(*pair).kept_apart:
        yield SwissApartOverruled(*pair)


def _nearer(costs: Costs, own: Contender, gap: Fraction) -> Iterator[Statement]:
    """What stood between the player and each of those whose score was nearer."""
    obstacles: dict[str | None, list[int]] = {}
    for number in costs.ranking:
        if number != own.number and abs(costs.players[number].score - own.score) < gap:
            obstacles.setdefault(_obstacle(costs, own, number), []).append(number)
    if not obstacles:
        yield SwissNobodyNearer(own.number)
    for reason, players in obstacles.items():
        if reason:
            yield SwissNearerRuledOut(own.number, tuple(players), reason)
    if None in obstacles:
        yield SwissNearerElsewhere(own.number, len(obstacles[None]))


def _obstacle(costs: Costs, own: Contender, other: int) -> str | None:
    cost = costs.of(own.number, other)
    if cost.earlier_games:
        return "met"
    if cost.kept_apart:
        return "apart"
    return "colour" if cost.colour_limit else None


def _colour(own: Contender, opponent: Contender, colour: Colour) -> Iterator[Statement]:
    if own.due is colour:
        yield SwissColourDue(own.number, colour, own.claim.name.lower())
    elif own.due:
        by_place = own.urgency == opponent.urgency
        yield SwissColourYielded(own.number, opponent.number, own.due, by_place)
        if clash(own, opponent) is Claim.LIMIT:
            yield SwissColourPastLimit(own.number, colour)
    elif opponent.due:
        yield SwissColourLeftOver(own.number, opponent.number, colour)
    else:
        yield SwissColourByLot(own.number, colour)


def _bye(costs: Costs, own: Contender) -> Iterator[Statement]:
    yield SwissBye(own.number, own.score, len(costs.ranking))
    below = (costs.players[n] for n in costs.ranking[costs.ranking.index(own.number) + 1 :])
    barred = {each.number: BYE in each.met or each.won_by_forfeit for each in below}
    if skipped := tuple(number for number in barred if barred[number]):
        yield SwissByeSkipped(skipped)
    if others := len(barred) - len(skipped):
        yield SwissByeOthersNeeded(others)
    if BYE in own.met or own.won_by_forfeit:
        yield SwissByeRepeated(own.number)
