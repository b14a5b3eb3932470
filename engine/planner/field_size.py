"""What the number of players alone says about rounds and format."""

from dataclasses import dataclass

from engine.statements import Refusal

ROUND_ROBIN = "round-robin"
SWISS = "swiss"
MOST_PLAYERS = 1_000_000
ALWAYS_ROUND_ROBIN = 6
LARGEST_ROUND_ROBIN = 10


@dataclass
class FieldSizeOutOfRange(Refusal):
    count: int
    most: int = MOST_PLAYERS


def check_field_size(players: int) -> None:
    if not 2 <= players <= MOST_PLAYERS:
        raise FieldSizeOutOfRange(players)


def minimum_rounds(players: int) -> int:
    """ceil(log2 N): enough to leave at most one perfect score (US Chess rule 27)."""
    return max(1, (players - 1).bit_length())


def covers(rounds: int) -> int:
    """The largest field in which that many rounds leave at most one perfect score."""
    return 1 << rounds


def perfect_scores(players: int, rounds: int) -> int:
    """The most players who can have won every game: ceil(N / 2^rounds)."""
    return -(-players // covers(rounds))


def practical_maximum(players: int) -> int:
    """A rule of thumb: beyond it a Swiss pairs players whose scores are far apart."""
    return players // 2


def hard_maximum(players: int) -> int:
    """The rounds of a round robin: one more would need a rematch."""
    return players if players % 2 else players - 1


def recommended_rounds(players: int, *, clear_winner: bool = False) -> int:
    """The minimum, made odd for the sake of colours if the field can bear it.

    `clear_winner` asks for at least one round more than the minimum.
    """
    minimum = minimum_rounds(players)
    odd = minimum | 1
    rounds = odd if odd <= practical_maximum(players) else minimum
    if clear_winner:
        return max(rounds, min(minimum + 1, hard_maximum(players)))
    return rounds


def advised_format(players: int, rounds_available: int | None = None) -> str:
    """From 7 to 10 players a round robin is advised only if the calendar is known to allow it."""
    if players <= ALWAYS_ROUND_ROBIN:
        return ROUND_ROBIN
    has_room = rounds_available is not None and rounds_available >= hard_maximum(players)
    return ROUND_ROBIN if players <= LARGEST_ROUND_ROBIN and has_room else SWISS


def knockout_byes(players: int) -> int:
    return covers(minimum_rounds(players)) - players
