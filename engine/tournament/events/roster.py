"""Events about who plays."""

from dataclasses import dataclass, replace
from enum import StrEnum

from engine.tournament.events.base import RESULTS, ROSTER, ROUNDS, Event, entries
from engine.tournament.games import Game, Round
from engine.tournament.state import ByeRequest, Player, Status, TournamentState


@dataclass(frozen=True, slots=True)
class PlayerEvent(Event):
    player: int

    def provides(self) -> set[str]:
        return {ROSTER, f"{type(self).__name__} {self.player}"}

    def needs(self) -> set[str]:
        return Event.needs(self) | entries([self.player])


@dataclass(frozen=True, slots=True)
class PlayerEntered(PlayerEvent):
    rating: int | None
    credited: tuple[int, ...] = ()

    def apply(self, state: TournamentState) -> TournamentState:
        player = Player(self.player, self.rating, credited=self.credited)
        players = {**state.players, self.player: player}
        return replace(state, players=players, last_player=max(state.last_player, self.player))

    def provides(self) -> set[str]:
        return {ROSTER, *entries([self.player])}

    def highest_numbers(self) -> tuple[int, int]:
        return self.player, 0


@dataclass(frozen=True, slots=True)
class PlayerSeeded(PlayerEvent):
    """A latecomer takes the place above `before` in the starting order, or the last."""

    before: int | None

    def apply(self, state: TournamentState) -> TournamentState:
        if state.start is None:
            return state
        order = [player for player in state.start.order if player != self.player]
        order.insert(order.index(self.before) if self.before in order else len(order), self.player)
        return replace(state, start=replace(state.start, order=tuple(order)))

    def provides(self) -> set[str]:
        return {ROSTER, "starting order", *entries([self.player])}

    def needs(self) -> set[str]:
        return {ROUNDS, *entries([self.player, self.before or self.player])}


@dataclass(frozen=True, slots=True)
class PlayerRelabelled(PlayerEvent):
    """A new name, owner or team name. Those are kept outside the log, to be erasable."""

    def apply(self, state: TournamentState) -> TournamentState:
        return state

    def provides(self) -> set[str]:
        return {f"label {self.player}"}


@dataclass(frozen=True, slots=True)
class RatingChanged(PlayerEvent):
    rating: int | None

    def apply(self, state: TournamentState) -> TournamentState:
        return state.with_player(self.player, rating=self.rating, replaced_rating=None)


@dataclass(frozen=True, slots=True)
class ClubRatingUsed(PlayerEvent):
    """Seeds a player by their club rating.

    The entered one is kept, or a club rating would live on here after its games were deleted.
    """

    rating: int

    def apply(self, state: TournamentState) -> TournamentState:
        entered = state.players[self.player].entered_rating or 0
        return state.with_player(self.player, rating=self.rating, replaced_rating=entered)

    def needs(self) -> set[str]:
        return PlayerEvent.needs(self) | {f"RatingChanged {self.player}"}


class Cause(StrEnum):
    ASKED = "asked"
    FORFEITS = "forfeits"
    NO_CHECK_IN = "no-check-in"
    NO_PARTNER = "no-partner"
    PLACE_FREE = "place-free"


@dataclass(frozen=True, slots=True)
class StatusChanged(PlayerEvent):
    status: Status
    cause: Cause = Cause.ASKED

    def apply(self, state: TournamentState) -> TournamentState:
        return state.with_player(self.player, status=self.status)


@dataclass(frozen=True, slots=True)
class AttendanceChanged(PlayerEvent):
    """A bye is asked for; or, with no request, the player is coming."""

    round: int
    request: ByeRequest | None

    def apply(self, state: TournamentState) -> TournamentState:
        player = state.players[self.player]
        others = tuple(each for each in player.requests if each.round != self.round)
        if self.request:
            return state.with_player(self.player, requests=(*others, self.request))
        coming = self.round if self.round == state.round_number + 1 else player.coming
        return state.with_player(self.player, requests=others, coming=coming)

    def provides(self) -> set[str]:
        return {f"attendance {self.round}", f"attendance {self.round} {self.player}"}

    def needs(self) -> set[str]:
        return {f"attendance {self.round} {self.player}", *entries([self.player])}


@dataclass(frozen=True, slots=True)
class BoardFixed(PlayerEvent):
    board: int | None

    def apply(self, state: TournamentState) -> TournamentState:
        return state.with_player(self.player, fixed_board=self.board)


@dataclass(frozen=True, slots=True)
class PairEvent(PlayerEvent):
    other: int

    def provides(self) -> set[str]:
        return {ROSTER, f"ties {self.player}", f"ties {self.other}"}

    def needs(self) -> set[str]:
        return Event.needs(self) | entries([self.player, self.other])


@dataclass(frozen=True, slots=True)
class KeptApart(PairEvent):
    apart: bool

    def apply(self, state: TournamentState) -> TournamentState:
        pair = {(min(self.player, self.other), max(self.player, self.other))}
        pairs = state.kept_apart | pair if self.apart else state.kept_apart - pair
        return replace(state, kept_apart=pairs)


@dataclass(frozen=True, slots=True)
class PartnerInvited(PairEvent):
    def apply(self, state: TournamentState) -> TournamentState:
        return state.with_player(self.player, invited=self.other)


@dataclass(frozen=True, slots=True)
class TeamFormed(PairEvent):
    def apply(self, state: TournamentState) -> TournamentState:
        state = state.with_player(self.player, partner=self.other, invited=None)
        return state.with_player(self.other, partner=self.player, invited=None)


@dataclass(frozen=True, slots=True)
class TeamDissolved(PairEvent):
    def apply(self, state: TournamentState) -> TournamentState:
        return state.with_player(self.player, partner=None).with_player(self.other, partner=None)


@dataclass(frozen=True, slots=True)
class PlayersMerged(PairEvent):
    """`other` was a second entry of `player`, who takes over its games."""

    def apply(self, state: TournamentState) -> TournamentState:
        kept, dropped = state.players[self.player], state.players[self.other]
        players = {
            number: replace(player, invited=None) if player.invited == self.other else player
            for number, player in state.players.items()
            if number != self.other
        }
        players[self.player] = replace(players[self.player], rating=kept.rating or dropped.rating)
        start = state.start and replace(state.start, order=self._order(state.start.order))
        apart = (sorted(map(self._number, pair)) for pair in state.kept_apart)
        return replace(
            state,
            players=players,
            start=start,
            given_order=self._order(state.given_order),
            kept_apart=frozenset((low, high) for low, high in apart if low != high),
            rounds=tuple(map(self._round, state.rounds)),
            prizes=state.prizes.renumbered(self._number),
            teams={n: team.renumbered(self._number) for n, team in state.teams.items()},
        )

    def _number(self, player: int) -> int:
        return self.player if player == self.other else player

    def _order(self, order: tuple[int, ...]) -> tuple[int, ...]:
        if self.player in order:
            return tuple(player for player in order if player != self.other)
        return tuple(map(self._number, order))

    def _round(self, round_: Round) -> Round:
        games = tuple(map(self._game, round_.games))
        seated = {player for game in games for player in game.players}
        byes = []
        for bye in sorted(round_.byes, key=lambda bye: bye.player == self.other):
            if (player := self._number(bye.player)) not in seated:
                seated.add(player)
                byes.append(replace(bye, player=player))
        matches = tuple(match.renumbered(self._number) for match in round_.matches)
        return replace(round_, games=games, byes=tuple(byes), matches=matches)

    def _game(self, game: Game) -> Game:
        number = self._number
        return replace(
            game,
            white=number(game.white),
            black=number(game.black),
            partners=game.partners and (number(game.partners[0]), number(game.partners[1])),
            reported_by=game.reported_by and number(game.reported_by),
            disputed_by=game.disputed_by and number(game.disputed_by),
        )

    def provides(self) -> set[str]:
        return {ROSTER, *entries([self.player, self.other])}

    def needs(self) -> set[str]:
        return {ROSTER, RESULTS, ROUNDS, *entries([self.player, self.other])}
