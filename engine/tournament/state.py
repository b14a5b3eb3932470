"""A tournament at one moment. It is never changed; an event makes a new one."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction
from typing import Any

from engine.crosstable import Colour, Mark
from engine.immutable import changed, immutable
from engine.prizes.prize_list import PrizeList
from engine.tournament.arrangements import Arrangement
from engine.tournament.games import Bye, Game, Round, games_of
from engine.tournament.schedule import Autopilot, Dates
from engine.tournament.settings import Settings
from engine.tournament.teams import Team
from engine.tournament.wishes import Wishes


class Status(StrEnum):
    ACTIVE = "active"
    PAUSED = "paused"
    WAITING = "waiting"
    WITHDRAWN = "withdrawn"


@dataclass(frozen=True, slots=True)
class ByeRequest:
    round: int
    mark: Mark
    # An organiser's grant is outside the allowance.
    granted: bool = False


@immutable()
class Player:
    """An entry. `number` is given in order of entry and never changes; it is not the seed."""

    number: int
    rating: int | None = None
    status: Status = Status.ACTIVE
    requests: tuple[ByeRequest, ...] = ()
    # Rounds missed before a late entry that are worth half a point.
    credited: tuple[int, ...] = ()
    # The latest round for which they checked in or said that they are coming.
    coming: int = 0
    fixed_board: int | None = None
    partner: int | None = None
    invited: int | None = None
    # While `rating` is their club rating, the one that was entered, or 0 for none.
    replaced_rating: int | None = None
    # Orders the waiting list.
    queued: int = 0
    # They play only to make the number of players even.
    house: bool = False
    # The bye goes to somebody else if it can.
    spared: bool = False

    @property
    def entered_rating(self) -> int | None:
        """The rating that was given for them, even if they were seeded by their club rating."""
        return self.rating if self.replaced_rating is None else self.replaced_rating or None

    def request(self, round_number: int) -> ByeRequest | None:
        for each in self.requests:
            if each.round == round_number:
                return each
        return None


@dataclass(frozen=True, slots=True)
class Start:
    """What was settled when round 1 was paired."""

    # Players from the top seed down, or by their numbers in a Berger table.
    order: tuple[int, ...]
    initial_colour: Colour = Colour.WHITE
    by_lot: bool = False
    # Baku acceleration: the last player of group A.
    last_accelerated: int | None = None
    # In a team event, the teams by their pairing numbers.
    teams: tuple[int, ...] = ()


@immutable()
class Standing:
    # One player, a bughouse pair, or the players of `team`.
    players: tuple[int, ...]
    rank: int
    points: Fraction
    values: tuple[Fraction | None, ...] = ()
    team: int | None = None


@immutable()
class Standings:
    rows: tuple[Standing, ...]
    # The codes of `Standing.values`.
    tiebreaks: tuple[str, ...] = ()

    def of(self, player: int) -> Standing | None:
        return next((row for row in self.rows if player in row.players), None)

    @property
    def by_percentage(self) -> bool:
        """Whether the first value is a percentage that comes before the points."""
        return bool(self.tiebreaks) and self.tiebreaks[0].startswith("PCT")

    def are_level(self, one: Standing, other: Standing) -> bool:
        """Whether only tie-breaks can separate these two."""
        same_percentage = not self.by_percentage or one.values[0] == other.values[0]
        return same_percentage and one.points == other.points

    @property
    def leaders(self) -> tuple[Standing, ...]:
        return tuple(row for row in self.rows if row.rank == 1)


@immutable()
class TournamentState:
    settings: Settings = field(default_factory=Settings)
    # Seeds every lot, so that a preview shows what will be published and undo redraws nothing.
    seed: int = 0
    players: Mapping[int, Player] = field(default_factory=dict)
    # Each pair with the lower number first.
    kept_apart: frozenset[tuple[int, int]] = frozenset()
    # A play-off is seeded by the places of the event before it.
    given_order: tuple[int, ...] = ()
    start: Start | None = None
    rounds: tuple[Round, ...] = ()
    final: Standings | None = None
    # The highest numbers ever given out, in actions since undone too.
    last_player: int = 0
    last_game: int = 0
    dates: Dates = field(default_factory=Dates)
    autopilot: Autopilot = field(default_factory=Autopilot)
    # By `pairing_key`.
    arrangements: Mapping[str, Arrangement] = field(default_factory=dict)
    # The ids of games that count but that a federation does not rate, as a TRF can mark them.
    unrated_games: frozenset[int] = frozenset()
    prizes: PrizeList = field(default_factory=PrizeList)
    # By round.
    wishes: Mapping[int, Wishes] = field(default_factory=dict)
    # It was a section, and its event no longer has it.
    removed: bool = False
    teams: Mapping[int, Team] = field(default_factory=dict)

    @property
    def entries_closed(self) -> bool:
        """Returns whether only an organiser may add players. A play-off closes before round 1."""
        too_late = not self.settings.late_entry and bool(self.start or self.given_order)
        return too_late or not self.settings.entries_open

    @property
    def waiting(self) -> tuple[int, ...]:
        """The waiting list, from the player who is next to get a place."""
        waiting = Status.WAITING
        found = [player for player in self.players.values() if player.status is waiting]
        return tuple(player.number for player in sorted(found, key=lambda player: player.queued))

    @property
    def round_number(self) -> int:
        return len(self.rounds)

    @property
    def active(self) -> tuple[int, ...]:
        active = Status.ACTIVE
        return tuple([n for n, player in self.players.items() if player.status is active])

    @property
    def entrants(self) -> tuple[int, ...]:
        """Everyone in the standings, by seed: not those who wait, or left without playing."""
        seeded = self.start.order if self.start else ()
        known = set(seeded)
        if known.issuperset(self.players):
            return seeded
        others = [
            player
            for player in self.players.values()
            if player.number not in known and player.status in (Status.ACTIVE, Status.PAUSED)
        ]
        others.sort(key=lambda player: -(player.rating or 0))
        return (*seeded, *(player.number for player in others))

    def games(self) -> Iterator[Game]:
        for round_ in self.rounds:
            yield from round_.games

    def open_games(self, player: int | None = None) -> tuple[Game, ...]:
        games = [game for round_ in self.rounds for game in round_.open_games]
        return tuple(games if player is None else games_of(games, player))

    def game(self, game_id: int) -> Game | None:
        for round_ in reversed(self.rounds):
            for game in round_.games:
                if game.id == game_id:
                    return game
        return None

    def byes(self, round_: Round) -> tuple[Bye, ...]:
        """The round's own byes, and the catch-up points of those who entered after it."""
        credits = (
            Bye(number, Mark.HALF_BYE)
            for number, player in self.players.items()
            if round_.number in player.credited
            and not round_.games_of(number)
            and not round_.bye_of(number)
        )
        return (*round_.byes, *credits)

    def byes_by_round(self) -> list[tuple[Bye, ...]]:
        """Every round's `byes`, with one walk through the players rather than one a round."""
        credited = {number for player in self.players.values() for number in player.credited}
        return [self.byes(each) if each.number in credited else each.byes for each in self.rounds]

    def with_player(self, number: int, **changes: Any) -> "TournamentState":
        player = replace(self.players[number], **changes)
        return replace(self, players={**self.players, number: player})

    def team_of(self, player: int) -> Team | None:
        return next((team for team in self.teams.values() if player in team.players), None)

    def led_by(self, player: int | None) -> Team | None:
        """The team whose captain this is."""
        team = self.team_of(player) if player else None
        return team if team and team.captain == player else None

    def with_team(self, number: int, **changes: Any) -> "TournamentState":
        return replace(self, teams={**self.teams, number: replace(self.teams[number], **changes)})

    def with_round(self, number: int, **changes: Any) -> "TournamentState":
        new = changed(self.rounds[number - 1], **changes)
        return changed(self, rounds=(*self.rounds[: number - 1], new, *self.rounds[number:]))

    def with_game(self, game_id: int, **changes: Any) -> "TournamentState":
        game = self.game(game_id)
        if game is None:
            return self
        new = changed(game, **changes)
        games = self.rounds[game.round - 1].games
        return self.with_round(game.round, games=tuple(new if g is game else g for g in games))
