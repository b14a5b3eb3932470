"""What the rules need to know of each player (C.04.3 art. 1), read from the cards."""

from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction
from math import lcm

from engine.crosstable import BARS_THE_BYE, FORFEITS, PLAYED, Card, Colour, Mark
from engine.pairing.field import Field


class Strength(IntEnum):
    """Of a colour preference."""

    NONE = 0
    MILD = 1
    STRONG = 2
    ABSOLUTE = 3


# Looking a member up on its enum is slow enough to show in a round's time.
NONE, MILD, STRONG, ABSOLUTE = Strength
WHITE, BLACK = Colour
PENDING, PAIRING_BYE = Mark.PENDING, Mark.PAIRING_BYE

DOWN, UP = -1, 1
GAMES = PLAYED | {PENDING}
PAIRED = GAMES | FORFEITS | {PAIRING_BYE}


@dataclass(slots=True)
class Player:
    number: int
    # With virtual points, in the unit that makes every score of the event a whole number.
    score: int
    # By number, among those who are in this round's pairing or were in an earlier one.
    position: int
    met: list[int]
    colours: list[Colour]
    colour_difference: int
    preference: Colour | None
    strength: Strength
    # DOWN, UP or 0, in the last round and in the one before.
    floats: tuple[int, int]
    unplayed: int
    may_have_bye: bool
    topscorer: bool


def by_rank(player: Player) -> tuple[int, int]:
    return -player.score, player.number


class Scores:
    """Pairing scores as whole numbers, which are many times quicker than fractions."""

    def __init__(self, field: Field) -> None:
        scoring = field.table.scoring
        earned = {
            card.number: [
                (
                    (cell.points or scoring.draw) if cell.mark is PENDING else cell.points
                ).as_integer_ratio()
                for cell in card.cells
            ]
            for card in field.table.cards
        }
        self.per_point = lcm(
            scoring.win.denominator,
            *{denominator for row in earned.values() for _, denominator in row},
            *{points.denominator for row in field.virtual_points.values() for points in row},
        )
        # For each player: as this round is paired, as the last one was, and the one before.
        self.recent: dict[int, list[int]] = {}
        for number, row in earned.items():
            units = [top * self.per_point // bottom for top, bottom in row]
            self.recent[number] = [sum(units), sum(units[:-1]), sum(units[:-2])]
        played = field.table.rounds
        for number, virtual in field.virtual_points.items():
            for ago in range(3):
                if number in earned and 0 <= played - ago < len(virtual):
                    self.recent[number][ago] += self.units(virtual[played - ago])

    def units(self, points: Fraction) -> int:
        return points.numerator * self.per_point // points.denominator


def read_players(field: Field) -> dict[int, Player]:
    """Everybody, present or not, by pairing number."""
    scores = Scores(field)
    table = field.table
    last_round = field.round == table.planned_rounds
    possible = table.rounds * scores.units(table.scoring.win)
    players = {}
    position = 0
    for card in table.cards:
        marks = {cell.mark for cell in card.cells}
        if card.number not in field.absent or not marks.isdisjoint(PAIRED):
            position += 1
        games = [cell for cell in card.cells if cell.mark in GAMES]
        colours = [cell.colour for cell in games if cell.colour]
        difference = 2 * colours.count(WHITE) - len(colours)
        preference, strength = colour_preference(colours, difference)
        score = scores.recent[card.number][0]
        players[card.number] = Player(
            card.number,
            score,
            position,
            [cell.opponent for cell in games if cell.opponent is not None],
            colours,
            difference,
            preference,
            strength,
            (_float(card, 1, scores, field), _float(card, 2, scores, field)),
            len(card.cells) - len(games),
            marks.isdisjoint(BARS_THE_BYE),
            last_round and 2 * score > possible,
        )
    return players


def colour_preference(colours: list[Colour], difference: int) -> tuple[Colour | None, Strength]:
    if not colours:
        return None, NONE
    evening_out = BLACK if difference > 0 else WHITE
    alternating = BLACK if colours[-1] is WHITE else WHITE
    if abs(difference) > 1:
        return evening_out, ABSOLUTE
    if len(colours) > 1 and colours[-1] is colours[-2]:
        return alternating, ABSOLUTE
    return (evening_out, STRONG) if difference else (alternating, MILD)


def _float(card: Card, ago: int, scores: Scores, field: Field) -> int:
    if len(card.cells) < ago:
        return 0
    cell = card.cells[-ago]
    if cell.mark not in GAMES:
        return DOWN if cell.mark is PAIRING_BYE or cell.points > field.table.scoring.loss else 0
    if cell.opponent not in scores.recent:
        return 0
    lead = scores.recent[card.number][ago] - scores.recent[cell.opponent][ago]
    return DOWN if lead > 0 else UP if lead < 0 else 0
