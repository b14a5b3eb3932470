"""Changing a published round by hand. Boards that are not named stay as they are."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count

from engine.crosstable import Colour, Mark
from engine.decisions.consequences import NeedsConfirming, require_running
from engine.decisions.results import HasResult, games_at, require_not_played
from engine.decisions.roster import NotInThisFormat, SamePlayer, require_active
from engine.decisions.rounds import round_at
from engine.formats import format_of
from engine.formats.colour_history import ColourHistory
from engine.formats.legs import games_of_pairing
from engine.formats.scoresheet import Side
from engine.statements import Refusal
from engine.tournament.events.base import Event
from engine.tournament.events.play import ByeChanged, GameAdded, GameRemoved
from engine.tournament.games import Bye, Game, GameKind, Round
from engine.tournament.state import TournamentState

FULL_POINT_BYES = (Mark.PAIRING_BYE, Mark.FULL_BYE)


@dataclass
class WouldBeRematch(NeedsConfirming):
    player: int
    opponent: int
    round: int


@dataclass
class WouldJoinKeptApart(NeedsConfirming):
    player: int
    opponent: int


@dataclass
class WouldBeSecondBye(NeedsConfirming):
    player: int
    round: int


@dataclass
class NeitherSeated(Refusal):
    player: int
    other: int


@dataclass
class StillSeated(Refusal):
    player: int
    board: int


Table = tuple[int, Side, Side]


def swap_colours(
    state: TournamentState, board: int, round_number: int | None = None
) -> list[Event]:
    """Turns a board round. Whoever won a game there is still its winner."""
    require_running(state)
    pairing = games_at(round_at(state, round_number), board)
    games = [game for game in pairing if game.kind is GameKind.REGULAR]
    turned = (_turned(game, new_id) for new_id, game in enumerate(games, state.last_game + 1))
    return [*map(GameRemoved, games), *map(GameAdded, turned)]


def _turned(game: Game, new_id: int) -> Game:
    return replace(
        game,
        id=new_id,
        white=game.black,
        black=game.white,
        partners=game.partners and (game.partners[1], game.partners[0]),
        by_hand=True,
        result=game.result.reversed if game.result else None,
        counterclaim=game.counterclaim.reversed if game.counterclaim else None,
    )


def swap_players(
    state: TournamentState, player: int, other: int, round_number: int | None = None, *, sure: bool
) -> list[Event]:
    """Swaps two players, so that each takes the other's board or bye."""
    round_ = _editable_round(state, round_number)
    one, two = _side(state, player), _side(state, other)
    if one == two or len(one) != len(two):
        raise SamePlayer(player)
    games = tuple(dict.fromkeys(round_.games_of(player) + round_.games_of(other)))
    if not games:
        raise NeitherSeated(player, other)
    _require_no_result(games)
    swapped = dict(zip(one + two, two + one, strict=True))
    byes: dict[int, Bye | None] = {}
    for incoming, outgoing in swapped.items():
        if not round_.games_of(incoming):
            _require_available(state, round_, incoming)
            old = round_.bye_of(incoming)
            mark = old.mark if old and old.unpaired else Mark.ZERO_BYE
            byes |= {incoming: None, outgoing: Bye(outgoing, mark, unpaired=True)}
    tables = [
        (board, tuple(swapped.get(p, p) for p in white), tuple(swapped.get(p, p) for p in black))
        for board, white, black in (_table(game) for game in games if game.leg == 1)
    ]
    return _checked(state, _reseat(state, round_, games, tables, byes), sure)


def pair_players(
    state: TournamentState, white: int, black: int, round_number: int | None = None, *, sure: bool
) -> list[Event]:
    """Pairs two players who have no game, or whose opponents did not come.

    Those opponents then count as absent.
    """
    round_ = _editable_round(state, round_number)
    one, two = _side(state, white), _side(state, black)
    if one == two:
        raise SamePlayer(white)
    if not len(one) == len(two) == format_of(state).side_size:
        raise NotInThisFormat("pair")
    for player in one + two:
        _require_available(state, round_, player)
    games = tuple(dict.fromkeys(round_.games_of(white) + round_.games_of(black)))
    require_not_played(games)
    byes: dict[int, Bye | None] = {
        player: Bye(player, Mark.ZERO_BYE, unpaired=True)
        for game in games
        for player in game.players
    }
    byes |= dict.fromkeys(one + two)
    after_last = round_.games[-1].seatings[-1].board + 1 if round_.games else 1
    board = min((game.board for game in games), default=after_last)
    return _checked(state, _reseat(state, round_, games, [(board, one, two)], byes), sure)


def remove_board(
    state: TournamentState, board: int, round_number: int | None = None
) -> list[Event]:
    round_ = _editable_round(state, round_number)
    games = games_at(round_, board)
    _require_no_result(games)
    byes = {player: Bye(player, Mark.ZERO_BYE, unpaired=True) for player in games[0].players}
    return _reseat(state, round_, games, [], dict(byes))


def give_bye(
    state: TournamentState, player: int, round_number: int | None = None, *, sure: bool
) -> list[Event]:
    """The pairing bye, for someone whom a change has left without a game."""
    round_ = _editable_round(state, round_number)
    _require_available(state, round_, player)
    if games := round_.games_of(player):
        raise StillSeated(player, games[0].board)
    byes = {each: Bye(each, Mark.PAIRING_BYE, unpaired=True) for each in _side(state, player)}
    return _checked(state, _reseat(state, round_, [], [], dict(byes)), sure)


def waiting_opponent(state: TournamentState, player: int) -> int | None:
    """Whom a latecomer could play in the round under way: the player with the bye."""
    rules = format_of(state)
    if not state.rounds or not rules.free_pairing or rules.side_size > 1:
        return None
    round_ = state.rounds[-1]
    if round_.games_of(player) or round_.bye_of(player) or player not in state.active:
        return None
    if not round_.open_games:
        return None
    for bye in round_.byes:
        if bye.mark is Mark.PAIRING_BYE and bye.player in state.active:
            return None if objection_to(state, round_.number, bye.player, player) else bye.player
    return None


def fair_colours(state: TournamentState, player: int, other: int) -> tuple[int, int]:
    """White and Black for a board that is added by hand."""
    return ColourHistory(state.rounds).seat(player, other)


def _editable_round(state: TournamentState, number: int | None) -> Round:
    require_running(state)
    round_ = round_at(state, number)
    if not format_of(state).free_pairing:
        raise NotInThisFormat("pair")
    return round_


def _require_available(state: TournamentState, round_: Round, player: int) -> None:
    """Somebody who has since left may still have played in an earlier round."""
    seeded = state.start and player in state.start.order
    if round_.number == state.round_number or not seeded:
        require_active(state, player)


def _side(state: TournamentState, player: int) -> Side:
    return next((side for side in format_of(state).sides(state) if player in side), (player,))


def _table(game: Game) -> Table:
    return game.board, game.side(Colour.WHITE), game.side(Colour.BLACK)


def _require_no_result(games: Iterable[Game]) -> None:
    for game in games:
        if game.result:
            raise HasResult(game)


def _reseat(
    state: TournamentState,
    round_: Round,
    old: Sequence[Game],
    tables: Sequence[Table],
    byes: dict[int, Bye | None],
) -> list[Event]:
    # In an earlier round the new game is postponed, so that it holds up no pairing.
    past = round_.number < state.round_number
    ids = count(state.last_game + 1)
    events: list[Event] = [GameRemoved(game) for game in old]
    for board, white, black in tables:
        games = games_of_pairing(state, round_.number, board, white, black, ids)
        events += [GameAdded(replace(game, by_hand=True, postponed=past)) for game in games]
    events += [
        ByeChanged(round_.number, player, bye)
        for player, bye in byes.items()
        if bye != round_.bye_of(player)
    ]
    return events


def _checked(state: TournamentState, events: list[Event], sure: bool) -> list[Event]:
    for event in [] if sure else events:
        match event:
            case GameAdded(game) if objection := objection_to(
                state, game.round, game.white, game.black
            ):
                raise objection
            case ByeChanged(number, player, Bye(mark=Mark.PAIRING_BYE)):
                for round_ in _other_rounds(state, number):
                    if (bye := round_.bye_of(player)) and bye.mark in FULL_POINT_BYES:
                        raise WouldBeSecondBye(player, round_.number)
    return events


def objection_to(
    state: TournamentState, number: int, player: int, opponent: int
) -> NeedsConfirming | None:
    if (min(player, opponent), max(player, opponent)) in state.kept_apart:
        return WouldJoinKeptApart(player, opponent)
    if format_of(state).avoids_rematches:
        for round_ in _other_rounds(state, number):
            for game in round_.games_of(player):
                met = opponent in game.side(game.side_of(player).other)
                if met and not game.is_forfeit:
                    return WouldBeRematch(player, opponent, round_.number)
    return None


def _other_rounds(state: TournamentState, number: int) -> Iterable[Round]:
    return (round_ for round_ in state.rounds if round_.number != number)
