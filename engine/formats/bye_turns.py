"""Taking turns to sit out, for the formats that allow a second bye."""

from collections import Counter
from collections.abc import Sequence

from engine.crosstable import Mark
from engine.tournament.state import TournamentState


def byes_had(state: TournamentState) -> Counter[int]:
    byes = (bye for round_ in state.rounds for bye in round_.byes)
    return Counter(bye.player for bye in byes if bye.mark is Mark.PAIRING_BYE)


def next_to_rest(state: TournamentState, ranking: Sequence[int], group: int) -> list[int]:
    """Who is left over when groups are made: the lowest of those with the fewest byes."""
    byes = byes_had(state)
    places = sorted(range(len(ranking)), key=lambda place: (byes[ranking[place]], -place))
    return [ranking[place] for place in places[: len(ranking) % group]]
