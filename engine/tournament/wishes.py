"""How an organiser's wishes shaped one round: groups kept apart, and a bye passed on."""

from dataclasses import dataclass
from enum import StrEnum

Group = tuple[int, ...]


class Apart(StrEnum):
    """Who is kept apart. A member has one detail for their club or school."""

    CLUB = "club"
    SCHOOL = "school"
    FAMILY = "family"
    BOTH = "both"


@dataclass(frozen=True, slots=True)
class Wishes:
    # No two of a group were to meet. Those who had to be let off are not in it.
    apart: tuple[Group, ...] = ()
    # The boards at which two of a club or family met all the same.
    not_apart: tuple[tuple[int, int], ...] = ()
    # The player who was due the bye, which went to somebody else.
    spared: int | None = None
