"""The input and the output of every Swiss pairing system."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from engine.crosstable import Colour, Crosstable
from engine.statements import Refusal


@dataclass(frozen=True, slots=True)
class Field:
    """Everything that decides the next round. Players are their pairing numbers."""

    table: Crosstable
    absent: frozenset[int] = frozenset()
    initial_colour: Colour = Colour.WHITE
    kept_apart: frozenset[frozenset[int]] = frozenset()
    # Acceleration: a player's virtual points for round 1, 2, ...; none past the end.
    virtual_points: Mapping[int, Sequence[Fraction]] = field(default_factory=dict)

    @property
    def round(self) -> int:
        return self.table.rounds + 1


@dataclass(frozen=True, slots=True)
class Pairing:
    """(White, Black) in board order, and who gets the pairing-allocated bye."""

    pairs: tuple[tuple[int, int], ...]
    bye: int | None = None


@dataclass
class NoLegalPairing(Refusal):
    round: int
