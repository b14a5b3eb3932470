"""Holds the planner's sole-winner estimate against full tournaments paired by the Dutch engine.

python -m benchmarks.sole_winner [--tournaments N] [PLAYERS:ROUNDS:DRAW_PERCENT ...]
"""

import argparse
import sys
from dataclasses import replace
from math import sqrt
from random import Random
from time import process_time

from engine.crosstable import Card, Cell, Colour, Crosstable, Mark, Scoring
from engine.pairing import dutch
from engine.pairing.field import Field, NoLegalPairing
from engine.planner.sole_winner import field_ratings, swiss_chances

CASES = (
    "8:3:20",
    "11:5:20",
    "16:5:40",
    "20:4:20",
    "24:5:20",
    "24:5:5",
    "40:7:20",
    "64:7:30",
    "200:9:20",
)
TOLERANCE = 0.05
AVERAGE_RATING = 1600
SCORING = Scoring()


def play_round(table: Crosstable, ratings: list[float], draws: float, luck: Random) -> Crosstable:
    pairing = dutch.pair(Field(table))
    cells = {}
    if pairing.bye is not None:
        cells[pairing.bye] = Cell(Mark.PAIRING_BYE, SCORING.pairing_bye)
    for white, black in pairing.pairs:
        expected = 1 / (1 + 10 ** ((ratings[black - 1] - ratings[white - 1]) / 400))
        if luck.random() < draws:
            first, second = Mark.DRAW, Mark.DRAW
        elif luck.random() < expected:
            first, second = Mark.WIN, Mark.LOSS
        else:
            first, second = Mark.LOSS, Mark.WIN
        cells[white] = Cell(first, SCORING.points(first), black, Colour.WHITE)
        cells[black] = Cell(second, SCORING.points(second), white, Colour.BLACK)
    cards = (replace(card, cells=(*card.cells, cells[card.number])) for card in table.cards)
    return replace(table, cards=tuple(cards))


def has_sole_winner(players: int, rounds: int, draw_percent: int, luck: Random) -> bool | None:
    """None if the field ran out of legal pairings."""
    ratings = field_ratings(players)
    cards = (Card(n, round(AVERAGE_RATING + rating), ()) for n, rating in enumerate(ratings, 1))
    table = Crosstable(tuple(cards), SCORING, rounds)
    try:
        for _ in range(rounds):
            table = play_round(table, ratings, draw_percent / 100, luck)
    except NoLegalPairing:
        return None
    points = [card.points for card in table.cards]
    return points.count(max(points)) == 1


def compare(case: str, tournaments: int) -> bool:
    players, rounds, draw_percent = map(int, case.split(":"))
    started = process_time()
    estimate = swiss_chances(players, rounds, draw_percent)[rounds]
    seconds = process_time() - started
    luck = Random(case)
    outcomes = [has_sole_winner(players, rounds, draw_percent, luck) for _ in range(tournaments)]
    finished = len(outcomes) - outcomes.count(None)
    observed = outcomes.count(True) / finished
    error = sqrt(observed * (1 - observed) / finished)
    print(
        f"{players:4} players, {rounds} rounds, {draw_percent:2}% draws: "
        f"estimate {estimate:.1%} in {seconds:.2f} s, "
        f"Dutch {observed:.1%} ± {error:.1%} of {finished}, "
        f"difference {100 * (estimate - observed):+.1f} points",
        flush=True,
    )
    return abs(estimate - observed) <= TOLERANCE


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=CASES)
    parser.add_argument("--tournaments", type=int, default=1000)
    options = parser.parse_args()
    misses = [case for case in options.cases if not compare(case, options.tournaments)]
    if misses:
        print(f"Further than {TOLERANCE:.0%} from the engine: {', '.join(misses)}", file=sys.stderr)
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
