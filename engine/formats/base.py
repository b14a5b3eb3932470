"""The base class of every format. The defaults are those of an individual Swiss."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from engine.crosstable import Colour, Mark
from engine.formats.scoresheet import Scoresheet, Side, scoresheet
from engine.planner.field_size import recommended_rounds
from engine.statements import Statement
from engine.tiebreaks import preset_order, rank
from engine.tournament import teams
from engine.tournament.events.base import Event
from engine.tournament.events.lifecycle import PlayStarted
from engine.tournament.events.roster import PlayerSeeded
from engine.tournament.games import Bye, Method, Round
from engine.tournament.settings import FirstRound, Ranking
from engine.tournament.state import Standing, Standings, Start, TournamentState


@dataclass(frozen=True, slots=True)
class Match:
    """One place in a bracket. A side is None for a bye, or while it is undecided."""

    players: tuple[int | None, int | None]
    scores: tuple[Fraction, Fraction] | None = None
    winner: int | None = None
    bye: bool = False


@dataclass(frozen=True, slots=True)
class Bracket:
    """Every round up to the final, those still to be paired too."""

    rounds: tuple[tuple[Match, ...], ...]
    third_place: Match | None = None


@dataclass(frozen=True, slots=True)
class Draft:
    """A round as a format pairs it. `decisions.rounds` adds board numbers and game ids."""

    method: Method
    # (White, Black) in board order. Sides of two are bughouse pairs, first board first.
    pairs: tuple[tuple[Side, Side], ...]
    byes: tuple[Bye, ...] = ()
    # A team event numbers its own boards, as some of them may be empty.
    boards: tuple[int, ...] = ()
    matches: tuple[teams.Match, ...] = ()
    team_byes: tuple[teams.TeamBye, ...] = ()


class Format(ABC):
    """The rules of one kind of tournament. It holds no state."""

    minimum_players = 2
    # The players on each side of a game.
    side_size = 1
    # Whether a drawn match is settled by the `decider` setting.
    has_deciders = False
    round_robin = False
    # Whether any two players may be put at a board. If not, `/board` only swaps colours, there
    # are no byes to ask for, and the number of rounds follows from the field.
    free_pairing = True
    # Whether the next round can be paired while a game is postponed.
    postpones = True
    # Whether players enter in pairs.
    has_teams = False
    # Whether byes asked for are worth less beyond the allowance and in the last round.
    limits_byes = True
    # Whether it is a fault for two players to meet again.
    avoids_rematches = True
    # Whether teams meet in matches, and the standings rank the teams.
    by_teams = False

    @property
    def sets_rounds(self) -> bool:
        """Whether the organiser chooses the number of rounds."""
        return self.free_pairing

    @property
    def takes_absences(self) -> bool:
        """Whether a player can say beforehand that they will miss a round."""
        return self.free_pairing or self.by_teams

    @property
    def follows_up(self) -> bool:
        """Whether `follow_up` can ever return an event."""
        return type(self).follow_up is not Format.follow_up

    def planned_rounds(self, state: TournamentState) -> int:
        """Before round 1, what it would be with today's field."""
        return state.settings.rounds or recommended_rounds(max(len(state.active), 2))

    def start(self, state: TournamentState, by_rating: Sequence[int]) -> list[Event]:
        """Settles the starting order, given the active players from the highest rated down."""
        lots = self.lots(state, "start")
        order = list(by_rating)
        by_lot = not state.given_order and self.draws_order(state)
        if by_lot:
            lots.shuffle(order)
        start = Start(tuple(order), lots.choice(list(Colour)), by_lot)
        return [PlayStarted(start, self.planned_rounds(state))]

    def draws_order(self, state: TournamentState) -> bool:
        unrated = not any(state.players[player].rating for player in state.active)
        return unrated or state.settings.first_round is FirstRound.RANDOM

    def admit(self, state: TournamentState, player: int) -> list[Event]:
        """Makes room for a player who is not in the starting order, or refuses."""
        rating = state.players[player].rating or 0
        order = state.start.order if state.start and not state.start.by_lot else ()
        lower = (other for other in order if (state.players[other].rating or 0) < rating)
        return [PlayerSeeded(player, next(lower, None))]

    @abstractmethod
    def pair(self, state: TournamentState, present: frozenset[int], *, rematches: bool) -> Draft:
        """Pairs the next round. Absent players already have their byes, or are out.

        `rematches` is the organiser's leave to repeat pairings when nothing else is left.
        Raises `NoLegalPairing` otherwise.
        """

    def follow_up(self, state: TournamentState) -> list[Event]:
        """Returns events that the last change implies, such as a replay or a forfeit.

        It is called again until it returns none.
        """
        return []

    def explain(self, before: TournamentState, round_: Round, player: int) -> list[Statement]:
        """Why the player got this opponent, colour or bye. `round_` is as it was first paired."""
        return []

    def explain_place(self, state: TournamentState, player: int) -> list[Statement]:
        """For a format whose places do not come from points and tie-breaks."""
        return []

    def sides(self, state: TournamentState) -> tuple[Side, ...]:
        """Returns the players or pairs that have a row in the standings, by seed."""
        return tuple(zip(state.entrants))

    def scoresheet(self, state: TournamentState, after_round: int | None = None) -> Scoresheet:
        planned = self.planned_rounds(state)
        return scoresheet(state, self.sides(state), planned, self.round_robin, after_round)

    def full_scoresheet(self, state: TournamentState) -> Scoresheet:
        """Returns the scoresheet with the games that the standings omit, which are still rated."""
        return self.scoresheet(state)

    def virtual_points(self, state: TournamentState) -> dict[int, tuple[Fraction, ...]]:
        """Acceleration for each round, by number on the scoresheet. Empty without it."""
        return {}

    def tiebreaks(self, state: TournamentState) -> tuple[str, ...]:
        chosen = state.settings.tiebreaks
        return preset_order(chosen, self.round_robin) if isinstance(chosen, str) else chosen

    def standings(self, state: TournamentState, after_round: int | None = None) -> Standings:
        sheet, order = self.scoresheet(state, after_round), self.tiebreaks(state)
        if state.settings.ranking is Ranking.PERCENTAGE:
            return _by_percentage(sheet, order, state.settings.min_games)
        rows = [
            Standing(sheet.sides[row.number - 1], row.rank, row.points, row.values)
            for row in rank(sheet.table, order)
        ]
        return Standings(tuple(rows), order)

    def bye_points(self, state: TournamentState, mark: Mark) -> Fraction:
        """What a whole round without a game scores in the crosstable."""
        return state.settings.scoring.points(mark) * state.settings.games

    def bye_share(self, state: TournamentState, mark: Mark) -> Fraction | None:
        """Returns the share of one's own value that a round without a game brings, as in Keizer."""
        return None

    def has_bracket(self, state: TournamentState) -> bool:
        """Whether `bracket` gives one. Building it for a large field is slow."""
        return False

    def bracket(self, state: TournamentState) -> Bracket | None:
        return None

    @staticmethod
    def lots(state: TournamentState, purpose: str) -> Random:
        return Random(f"{state.seed} {purpose}")


def _by_percentage(sheet: Scoresheet, order: Sequence[str], min_games: int | None) -> Standings:
    """The percentage comes first among the values, and points decide before the tie-breaks."""
    percentage = f"PCT/G{min_games}" if min_games else "PCT"
    others = [code for code in order if code not in ("PTS", percentage)]
    rows = (
        Standing(sheet.side(row.number), row.rank, row.points, (row.values[0], *row.values[2:]))
        for row in rank(sheet.table, (percentage, "PTS", *others))
    )
    return Standings(tuple(rows), (percentage, *others))
