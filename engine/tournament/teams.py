"""The teams of a team event, their line-ups and their matches. Bughouse pairs are not these."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from engine.crosstable import Mark

# The players by board. None is a board that is left empty.
LineUp = tuple[int | None, ...]


@dataclass(frozen=True, slots=True)
class Team:
    """`number` is given when the team is made and never changes; it is not the seed."""

    number: int
    # In board order, with the reserves last.
    players: tuple[int, ...] = ()
    named_captain: int | None = None
    withdrawn: bool = False
    # By round, what the captain has chosen.
    line_ups: Mapping[int, LineUp] = field(default_factory=dict)
    # By round, the byes that an organiser has granted.
    byes: Mapping[int, Mark] = field(default_factory=dict)

    @property
    def captain(self) -> int | None:
        """The first player, unless another was named."""
        if self.named_captain in self.players:
            return self.named_captain
        return next(iter(self.players), None)

    def renumbered(self, number: Callable[[int], int]) -> "Team":
        return replace(
            self,
            players=tuple(dict.fromkeys(map(number, self.players))),
            named_captain=self.named_captain and number(self.named_captain),
            line_ups={key: _renumbered(each, number) for key, each in self.line_ups.items()},
        )


@dataclass(frozen=True, slots=True)
class Match:
    """Two teams in one round. Its games are the round's, numbered on from `first_board`."""

    first_board: int
    # The team with White on the first board, and then the other. The line-ups are in this order.
    teams: tuple[int, int]
    line_ups: tuple[LineUp, LineUp]
    # The teams that did not come. This lapses if a game of the match turns out to be played.
    defaulted: tuple[int, ...] = ()

    @property
    def boards(self) -> range:
        return range(self.first_board, self.first_board + len(self.line_ups[0]))

    def line_up(self, team: int) -> LineUp:
        return self.line_ups[self.teams.index(team)]

    def opponent_of(self, team: int) -> int:
        return sum(self.teams) - team

    def team_of(self, player: int) -> int:
        return self.teams[player not in self.line_ups[0]]

    def renumbered(self, number: Callable[[int], int]) -> "Match":
        first, second = (_renumbered(each, number) for each in self.line_ups)
        return replace(self, line_ups=(first, second))


@dataclass(frozen=True, slots=True)
class TeamBye:
    team: int
    mark: Mark


def _renumbered(line_up: LineUp, number: Callable[[int], int]) -> LineUp:
    players = [player and number(player) for player in line_up]
    return tuple(None if each in players[:board] else each for board, each in enumerate(players))
