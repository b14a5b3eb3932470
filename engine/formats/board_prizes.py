"""The best players of each board in a team event."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction

from engine.crosstable import Scoring
from engine.tournament.state import TournamentState

_SCORING = Scoring()


@dataclass(frozen=True, slots=True)
class BoardPlace:
    # The player's place in the team's list. All reserves share the number after the last board.
    board: int
    # None for a player with too few games.
    rank: int | None
    player: int
    team: int
    points: Fraction
    games: int

    @property
    def percentage(self) -> Fraction:
        return 100 * self.points / self.games


def least_games(state: TournamentState, after_round: int | None = None) -> int:
    """Half of the rounds so far, rounded up."""
    return (len(state.rounds[:after_round]) + 1) // 2


def board_places(state: TournamentState, after_round: int | None = None) -> list[BoardPlace]:
    """Ranks each board by percentage, and then by games played. Forfeits do not count."""
    scores: defaultdict[int, list[Fraction]] = defaultdict(list)
    for game in (game for round_ in state.rounds[:after_round] for game in round_.games):
        if game.counted and not game.counted.is_forfeit:
            for player in game.players:
                scores[player].append(_SCORING.points(game.counted.mark(game.side_of(player))))
    least = least_games(state, after_round)
    boards = defaultdict(list)
    for team in state.teams.values():
        for place, player in enumerate(team.players, 1):
            if games := len(scores[player]):
                points = sum(scores[player], Fraction(0))
                key = (games < least, -points / games, -games)
                board = min(place, state.settings.boards + 1)
                boards[board].append((key, player, team.number, points, games))
    places = []
    for board, rows in sorted(boards.items()):
        ranks: dict[object, int] = {}
        for line, (key, player, number, points, games) in enumerate(sorted(rows), 1):
            rank = ranks.setdefault(key, line) if not key[0] else None
            places.append(BoardPlace(board, rank, player, number, points, games))
    return places
