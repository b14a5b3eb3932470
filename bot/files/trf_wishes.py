"""Writes an organiser's wishes for the pairing so that a checker comes to the same boards."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from engine import trf
from engine.crosstable import Mark
from engine.tournament.state import TournamentState


def kept_apart(state: TournamentState, numbers: Mapping[int, int]) -> Iterator[trf.KeptApart]:
    """The clubs and families, as they were held in each round."""
    legs = state.settings.games
    for number, wishes in sorted(state.wishes.items()):
        for group in wishes.apart:
            cards = frozenset(numbers[player] for player in group if player in numbers)
            if len(cards) > 1:
                yield trf.KeptApart(cards, (number - 1) * legs + 1, number * legs)


def can_be_written(state: TournamentState) -> bool:
    """A bye that was passed on can only be written as one that is worth a win."""
    scoring = state.settings.scoring
    return scoring.pairing_bye == scoring.win or not any(w.spared for w in state.wishes.values())


def with_given_byes(state: TournamentState) -> TournamentState:
    """A bye that was passed on becomes one that the organiser gave, since the system did not."""
    for number, wishes in state.wishes.items():
        if wishes.spared and can_be_written(state):
            byes = (
                replace(bye, mark=Mark.FULL_BYE) if bye.mark is Mark.PAIRING_BYE else bye
                for bye in state.rounds[number - 1].byes
            )
            state = state.with_round(number, byes=tuple(byes))
    return state
