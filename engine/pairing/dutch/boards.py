"""From who meets whom to colours and board order (C.04.2 art. 3.6), for any Swiss system."""

from collections.abc import Iterable

from engine.crosstable import Colour
from engine.pairing.dutch.colours import colour_of
from engine.pairing.dutch.players import WHITE, Player, by_rank, read_players
from engine.pairing.field import Field, Pairing


def seat(field: Field, pairs: Iterable[tuple[int, int]], bye: int | None = None) -> Pairing:
    """Gives pairs that were chosen some other way their colours and boards."""
    players = read_players(field)
    ranked = [_ranked(players[one], players[other]) for one, other in pairs]
    return Pairing(boards(ranked, field.initial_colour), bye)


def allocate_colours(field: Field, one: int, other: int) -> tuple[int, int]:
    """(White, Black). It reads every card, so prefer `seat` for a whole round."""
    return seat(field, [(one, other)]).pairs[0]


def board_order(field: Field, pairs: Iterable[tuple[int, int]]) -> tuple[tuple[int, int], ...]:
    """Sorts pairs and leaves their colours alone."""
    players = read_players(field)
    return tuple(sorted(pairs, key=lambda pair: _board(_ranked(*(players[n] for n in pair)))))


def boards(pairs: list[tuple[Player, Player]], initial: Colour) -> tuple[tuple[int, int], ...]:
    """(White, Black) in board order, from pairs that have the higher-ranked player first."""
    return tuple(
        (higher.number, lower.number)
        if colour_of(higher, lower, initial)[0] is WHITE
        else (lower.number, higher.number)
        for higher, lower in sorted(pairs, key=_board)
    )


def _ranked(one: Player, other: Player) -> tuple[Player, Player]:
    return (one, other) if by_rank(one) < by_rank(other) else (other, one)


def _board(pair: tuple[Player, Player]) -> tuple[int, int, int]:
    higher, lower = pair
    return -higher.score, -higher.score - lower.score, higher.number
