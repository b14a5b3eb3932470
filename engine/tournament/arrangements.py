"""What two opponents have said to each other about when to play."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime


def pairing_key(round_number: int, player: int, other: int) -> str:
    """Names a pairing by its players, so that an agreed time survives a swap of colours."""
    return f"{round_number} {min(player, other)} {max(player, other)}"


@dataclass(frozen=True, slots=True)
class Arrangement:
    # The latest offer, until it is accepted. An agreed time stands until another is agreed.
    offers: tuple[datetime, ...] = ()
    offered_by: int | None = None
    agreed: datetime | None = None
    # By player, when they first offered times.
    first_offers: Mapping[int, datetime] = field(default_factory=dict)
    # The players who have offered, agreed, asked or answered anything.
    heard_from: frozenset[int] = frozenset()
    # Who asked to postpone the game, and whether that still waits for an answer.
    asked_by: int | None = None
    asking: bool = False
