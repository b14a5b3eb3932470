"""What a report file says about a tournament."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from engine.crosstable import BYES, Card, Cell, Colour, Crosstable, Mark
from engine.pairing.field import Field
from engine.trf.refusals import TrfAllRoundsPaired, TrfRoundInPlay

MAX_ROUNDS = 999
ABSENCES = BYES - {Mark.PAIRING_BYE}


class National(NamedTuple):
    """A player in their federation's own rating list."""

    federation: str
    sex: str
    title: str
    name: str
    rating: str
    origin: str
    id: str
    birth: str


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    title: str = ""
    place: int | None = None
    sex: str = ""
    federation: str = ""
    fide_id: str = ""
    birth: str = ""
    # Set by the reader, whose pairing numbers always run 1, 2, 3 even if the file's do not.
    file_number: int | None = field(default=None, compare=False)
    # "Surname, Given", if that is not `name`. It is written in place of the name.
    formal_name: str = field(default="", compare=False)
    # The points that the file states. Those of the table are counted from the results.
    points: Fraction | None = field(default=None, compare=False)
    national: National | None = None


@dataclass(frozen=True, slots=True)
class KeptApart:
    """No two of these players may meet in these rounds."""

    players: frozenset[int]
    first_round: int = 1
    last_round: int = MAX_ROUNDS


@dataclass(frozen=True, slots=True)
class Report:
    """`table` holds the rounds that were paired; byes entered for later ones are kept apart."""

    name: str
    table: Crosstable
    players: Mapping[int, Player]
    system: str = ""
    # The file's own codes, unchecked, without a leading PTS unless that is the only one.
    tiebreaks: tuple[str, ...] = ()
    # Record 222, in seconds (`5400+30`), and record 122, which is free text.
    time_control: str = ""
    time_control_text: str = ""
    start_date: date | None = None
    end_date: date | None = None
    round_dates: tuple[date | None, ...] = ()
    city: str = ""
    federation: str = ""
    arbiter: str = ""
    initial_colour: Colour = Colour.WHITE
    kept_apart: tuple[KeptApart, ...] = ()
    virtual_points: Mapping[int, Sequence[Fraction]] = field(default_factory=dict)
    # By round, then by player.
    future_byes: Mapping[int, Mapping[int, Mark]] = field(default_factory=dict)
    # The file does not say how many rounds are planned; the table counts those that it holds.
    open_ended: bool = False
    deputies: tuple[str, ...] = ()
    # Record 013 in an individual event: the players of each club or school.
    clubs: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    # The player and round of each result that counts but is not rated: W, D or L.
    unrated: frozenset[tuple[int, int]] = frozenset()
    # Record 172: the federation of the national records, and how its ratings are used.
    national_system: str = ""
    # Record 092, which is free text. Without it the writer words the kind itself.
    kind_text: str = field(default="", compare=False)

    def file_number(self, number: int) -> int:
        return self.players[number].file_number or number

    def next_field(self) -> Field:
        table = self.table
        if table.rounds >= table.planned_rounds and not self.open_ended:
            raise TrfAllRoundsPaired(table.planned_rounds)
        if table.rounds and any(card.cells[-1].mark is Mark.PENDING for card in table.cards):
            raise TrfRoundInPlay(table.rounds)
        return self.field_before(table.rounds + 1)

    def field_before(self, round: int) -> Field:
        """The field as it stood when `round` was to be paired."""
        table = self.table
        if round > table.rounds:
            absent = frozenset(self.future_byes.get(round, ()))
        else:
            absent = frozenset(c.number for c in table.cards if c.cells[round - 1].mark in ABSENCES)
        planned = table.planned_rounds
        if self.open_ended and round > table.rounds:
            # A last round has rules of its own, and nothing says that this is one.
            planned = max(planned, round + 1)
        cards = tuple(
            Card(card.number, card.rating, tuple(map(self._for_pairing, card.cells[: round - 1])))
            for card in table.cards
        )
        kept_apart = frozenset(
            frozenset(pair)
            for group in self.kept_apart
            if group.first_round <= round <= group.last_round
            for pair in combinations(group.players, 2)
        )
        before = replace(table, cards=cards, planned_rounds=planned)
        return Field(before, absent, self.initial_colour, kept_apart, self.virtual_points)

    def _for_pairing(self, cell: Cell) -> Cell:
        """A postponed game counts as a draw until it is played."""
        if cell.mark is Mark.PENDING:
            return replace(cell, mark=Mark.DRAW, points=self.table.scoring.draw)
        return cell
