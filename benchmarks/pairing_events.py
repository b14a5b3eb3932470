"""Simulated Swiss events, for timing the Dutch engine and comparing it with others."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from random import Random

from engine.crosstable import Card, Cell, Colour, Crosstable, Mark, Scoring
from engine.pairing import dutch
from engine.pairing.acceleration import baku, group_a_size
from engine.pairing.field import Field, NoLegalPairing, Pairing

Outcome = tuple[Mark, Mark]

WHITE_WINS, DRAWN, BLACK_WINS = (Mark.WIN, Mark.LOSS), (Mark.DRAW, Mark.DRAW), (Mark.LOSS, Mark.WIN)
FORFEITS = (
    (Mark.FORFEIT_WIN, Mark.FORFEIT_LOSS),
    (Mark.FORFEIT_LOSS, Mark.FORFEIT_WIN),
    (Mark.FORFEIT_LOSS, Mark.FORFEIT_LOSS),
)


def by_rating(chance: Random, lead: int) -> Outcome:
    if chance.random() < 0.25:
        return DRAWN
    return WHITE_WINS if chance.random() < 1 / (1 + 10 ** (-lead / 400)) else BLACK_WINS


@dataclass(frozen=True)
class Event:
    """The shares are chances: for each game, each player's round, or each player."""

    players: int
    rounds: int
    seed: int = 0
    outcome: Callable[[Random, int], Outcome] = by_rating
    forfeits: float = 0
    byes: float = 0
    part_timers: float = 0
    kept_apart: int = 0
    accelerated: bool = False
    scoring: Scoring = field(default_factory=Scoring)


def varied_event(seed: int, most_players: int) -> Event:
    """A club event with a random mix of everything that bears on pairing."""
    chance = Random(seed)
    players = chance.randint(4, most_players)
    usual = Scoring()
    three_one_nil = Scoring(3 * usual.win, usual.win, usual.loss, 3 * usual.win)
    scoring = chance.choice([usual, usual, three_one_nil, Scoring(pairing_bye=usual.draw)])
    return Event(
        players,
        min(players - 1, chance.randint(4, 12)),
        seed,
        forfeits=chance.choice([0, 0.05, 0.3]),
        byes=chance.choice([0, 0.05, 0.2]),
        part_timers=chance.choice([0, 0.2]),
        kept_apart=chance.choice([0, 0, players // 2]),
        accelerated=scoring != three_one_nil and chance.random() < 0.3,
        scoring=scoring,
    )


def fields(event: Event) -> Iterator[Field]:
    """The field before each round, up to the first that has no legal pairing."""
    chance = Random(event.seed)
    numbers = range(1, event.players + 1)
    cards = tuple(Card(n, 2600 - 1200 * n // event.players, ()) for n in numbers)
    group_a = numbers[: group_a_size(event.players)]
    current = Field(
        Crosstable(cards, event.scoring, event.rounds),
        initial_colour=chance.choice(list(Colour)),
        kept_apart=frozenset(frozenset(chance.sample(numbers, 2)) for _ in range(event.kept_apart)),
        virtual_points=baku(group_a, event.rounds, event.scoring) if event.accelerated else {},
    )
    stays = {
        number: sorted(chance.choices(range(event.rounds + 1), k=2))
        for number in numbers
        if chance.random() < event.part_timers
    }
    for played in range(event.rounds):
        away = {
            number: chance.choice([Mark.HALF_BYE, Mark.HALF_BYE, Mark.ZERO_BYE, Mark.FULL_BYE])
            for number in numbers
            if chance.random() < event.byes
        }
        away |= {
            n: Mark.ZERO_BYE for n, (start, end) in stays.items() if not start <= played <= end
        }
        current = replace(current, absent=frozenset(away))
        yield current
        try:
            pairing = dutch.pair(current)
        except NoLegalPairing:
            return
        current = replace(current, table=_play(event, current.table, pairing, away, chance))


def _play(
    event: Event, table: Crosstable, pairing: Pairing, away: dict[int, Mark], chance: Random
) -> Crosstable:
    points = table.scoring.points
    byes = away | ({pairing.bye: Mark.PAIRING_BYE} if pairing.bye else {})
    cells = {number: Cell(mark, points(mark)) for number, mark in byes.items()}
    for white, black in pairing.pairs:
        lead = (table.cards[white - 1].rating or 0) - (table.cards[black - 1].rating or 0)
        forfeited = chance.random() < event.forfeits
        marks = chance.choice(FORFEITS) if forfeited else event.outcome(chance, lead)
        cells[white] = Cell(marks[0], points(marks[0]), black, Colour.WHITE)
        cells[black] = Cell(marks[1], points(marks[1]), white, Colour.BLACK)
    cards = tuple(replace(card, cells=(*card.cells, cells[card.number])) for card in table.cards)
    return replace(table, cards=cards)
