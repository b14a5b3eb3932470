"""Changes by hand to a round that is paired but not yet published."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from itertools import count

from engine.crosstable import Colour, Mark
from engine.decisions import boards
from engine.decisions.consequences import with_consequences
from engine.decisions.results import own_games
from engine.formats import format_of
from engine.statements import Refusal, Statement
from engine.tournament.events.base import Event, apply_events
from engine.tournament.events.play import ByeChanged, GameAdded, GameRemoved
from engine.tournament.games import Game, GameKind, Method, Round
from engine.tournament.state import TournamentState


class EditKind(StrEnum):
    SWAP = "swap"
    COLOURS = "colours"
    MOVE = "move"


@dataclass(frozen=True, slots=True)
class Edit:
    kind: EditKind
    player: int
    # The other player of a swap, or the board to move to.
    target: int = 0


@dataclass
class BoardsSetByFormat(Refusal):
    pass


@dataclass
class CannotSitThere(Refusal):
    board: int


@dataclass(frozen=True)
class DraftRematch(Statement):
    player: int
    opponent: int
    round: int


@dataclass(frozen=True)
class DraftKeptApart(Statement):
    player: int
    opponent: int


@dataclass(frozen=True)
class DraftSecondBye(Statement):
    player: int


@dataclass(frozen=True)
class DraftWasAway(Statement):
    player: int


@dataclass(frozen=True)
class DraftUnequalScores(Statement):
    player: int
    opponent: int


@dataclass(frozen=True)
class DraftTooMuchColour(Statement):
    player: int
    colour: Colour
    in_a_row: bool


@dataclass(frozen=True)
class DraftOffFixedBoard(Statement):
    player: int
    board: int


def edited(drafted: TournamentState, edits: Sequence[Edit]) -> list[Event]:
    """Returns the events that make the changes in the latest round.

    Only the boards that end up different are touched, so a change and its reversal leave no trace.
    """
    if not can_edit(drafted):
        raise BoardsSetByFormat
    state = drafted
    for edit in edits:
        state = apply_events(state, with_consequences(state, _events(state, edit)))
    old, new = drafted.rounds[-1], state.rounds[-1]
    seats = {(game.players, game.leg): game for game in old.games}
    ids = count(drafted.last_game + 1)
    kept, added = set(), []
    for game in new.games:
        was = seats.get((game.players, game.leg))
        if was and was.board == game.board:
            kept.add(was.id)
        else:
            added.append(GameAdded(replace(game, id=next(ids), by_hand=was is None)))
    players = sorted({bye.player for bye in set(old.byes) ^ set(new.byes)})
    byes = [ByeChanged(old.number, player, new.bye_of(player)) for player in players]
    return [*(GameRemoved(game) for game in old.games if game.id not in kept), *added, *byes]


def _events(state: TournamentState, edit: Edit) -> list[Event]:
    if edit.kind is EditKind.SWAP:
        return boards.swap_players(state, edit.player, edit.target, sure=True)
    board = own_games(state, edit.player, state.round_number)[0].board
    if edit.kind is EditKind.COLOURS:
        return boards.swap_colours(state, board)
    return _exchange_boards(state, board, edit.target)


def can_edit(state: TournamentState) -> bool:
    """In a team match the line-ups decide who sits where."""
    return not format_of(state).by_teams


def can_move(state: TournamentState) -> bool:
    """In a bracket the board says who plays for what."""
    return format_of(state).bracket(state) is None


def _exchange_boards(state: TournamentState, board: int, target: int) -> list[Event]:
    if not can_move(state):
        raise BoardsSetByFormat
    round_ = state.rounds[-1]
    moved, there = round_.games_at(board), round_.games_at(target)
    if moved[0].partners and not there:
        raise CannotSitThere(target)
    target = there[0].board if there else target
    games = () if target == board else (*moved, *there)
    added = (replace(game, board=target if game in moved else board) for game in games)
    return [*map(GameRemoved, games), *map(GameAdded, added)]


def warnings(state: TournamentState, by_the_rules: Round) -> Iterator[Statement]:
    """Yields what the edited latest round does that the pairing rules would have avoided."""
    round_, rules = state.rounds[-1], format_of(state)
    by_score = by_the_rules.method is Method.DUTCH
    points = rules.scoresheet(state, round_.number - 1).points if by_score else {}

    def gap(game: Game) -> Fraction:
        return abs(points.get(game.white, Fraction(0)) - points.get(game.black, Fraction(0)))

    untouched = set(by_the_rules.games)
    for game in round_.games:
        if game.leg > 1 or game in untouched:
            continue
        before = [each for player in game.players for each in by_the_rules.games_of(player)]
        if not any(set(each.players) == set(game.players) for each in before):
            match boards.objection_to(state, round_.number, game.white, game.black):
                case boards.WouldBeRematch(player, opponent, number):
                    yield DraftRematch(player, opponent, number)
                case boards.WouldJoinKeptApart(player, opponent):
                    yield DraftKeptApart(player, opponent)
            if gap(game) > max(map(gap, before), default=0):
                yield DraftUnequalScores(game.white, game.black)
        for player in game.players:
            entry = state.players[player]
            if rules.free_pairing and entry.request(round_.number):
                yield DraftWasAway(player)
            if entry.fixed_board not in (None, game.board) and any(
                each.board == entry.fixed_board for each in by_the_rules.games_of(player)
            ):
                yield DraftOffFixedBoard(player, entry.fixed_board or 0)
            if game.by_hand and state.settings.games == 1 and not rules.bracket(state):
                yield from _colour_warning(state, player)
    for bye in set(round_.byes) - set(by_the_rules.byes):
        earlier = (each.bye_of(bye.player) for each in state.rounds[:-1])
        if bye.mark is Mark.PAIRING_BYE and any(
            each and each.mark in boards.FULL_POINT_BYES for each in earlier
        ):
            yield DraftSecondBye(bye.player)


def _colour_warning(state: TournamentState, player: int) -> Iterator[Statement]:
    """FIDE C.04.1: no colour three times in a row, or three times more than the other."""
    colours = [
        game.seating_of(player).colour_of(player)
        for round_ in state.rounds
        for game in round_.games_of(player)
        if game.kind is GameKind.REGULAR and not game.is_forfeit
    ]
    if not colours:
        return
    last = colours[-1]
    if colours[-3:] == [last] * 3:
        yield DraftTooMuchColour(player, last, in_a_row=True)
    elif colours.count(last) - colours.count(last.other) > 2:
        yield DraftTooMuchColour(player, last, in_a_row=False)
