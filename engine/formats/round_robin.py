"""All play all, once or several times, by Berger tables."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import count

from engine.crosstable import PLAYED, Card, Cell, Colour, Mark
from engine.formats.base import Draft, Format
from engine.formats.legs import games_of_pairing
from engine.formats.scoresheet import Scoresheet, Side, scoresheet
from engine.formats.sides import playing_sides
from engine.pairing.berger import Fixtures, berger_table
from engine.pairing.field import NoLegalPairing
from engine.statements import Refusal, Statement
from engine.teams.berger import rounds_in_cycle
from engine.tournament.events.base import Event
from engine.tournament.events.play import ByeChanged, GameAdded, ResultRecorded
from engine.tournament.events.roster import PlayerSeeded
from engine.tournament.games import Backing, Bye, Game, Method, Round
from engine.tournament.settings import FirstRound
from engine.tournament.state import Standings, Status, TournamentState


@dataclass
class NoEmptySlot(Refusal):
    size: int


@dataclass(frozen=True)
class BergerNumber(Statement):
    player: int
    number: int
    by_lot: bool


@dataclass(frozen=True)
class BergerGame(Statement):
    player: int
    opponent: int
    opponent_number: int
    round: int
    colour: Colour


@dataclass(frozen=True)
class BergerRest(Statement):
    player: int
    round: int


@dataclass(frozen=True)
class StruckOut(Statement):
    player: int
    completed: int
    scheduled: int


@dataclass(frozen=True)
class OpponentStruckOut(Statement):
    player: int
    opponent: int


class RoundRobin(Format):
    free_pairing = False
    round_robin = True

    def __init__(self, cycles: int) -> None:
        self.cycles = cycles
        self.avoids_rematches = cycles == 1

    def planned_rounds(self, state: TournamentState) -> int:
        return self.cycle_length(state) * self._cycles(state)

    def _cycles(self, state: TournamentState) -> int:
        """The format's own number, unless the rounds asked for make up more whole cycles."""
        cycles, rest = divmod(state.settings.rounds or 0, self.cycle_length(state))
        return self.cycles if rest else max(cycles, self.cycles)

    def cycle_length(self, state: TournamentState) -> int:
        return rounds_in_cycle(max(len(playing_sides(state, self)), 2))

    def draws_order(self, state: TournamentState) -> bool:
        return state.settings.first_round is not FirstRound.RATING or super().draws_order(state)

    def pair(self, state: TournamentState, present: frozenset[int], *, rematches: bool) -> Draft:
        """Pairs by the table. Absent players keep their board, and get a bye for `follow_up`."""
        sides = playing_sides(state, self)
        pairs: list[tuple[Side, Side]] = []
        byes = []
        for white, black in self._fixtures(state, sides, state.round_number + 1):
            if max(white, black) <= len(sides):
                pairs.append((sides[white - 1], sides[black - 1]))
                away = (side for side in pairs[-1] if not present.issuperset(side))
                byes += [Bye(player, Mark.ZERO_BYE) for side in away for player in side]
            elif present.issuperset(resting := sides[min(white, black) - 1]):
                byes += [Bye(player, Mark.ZERO_BYE, unpaired=True) for player in resting]
        return Draft(Method.BERGER, tuple(pairs), tuple(byes))

    def follow_up(self, state: TournamentState) -> list[Event]:
        """Forfeits the games of those who were away when the round was paired.

        It takes back the byes that marked them, so it acts once and leaves corrections alone.
        """
        if not state.rounds:
            return []
        round_ = state.rounds[-1]
        away = {bye.player for bye in round_.byes if round_.games_of(bye.player)}
        return [
            *(ByeChanged(round_.number, player, None) for player in sorted(away)),
            *(event for game in round_.games for event in _forfeit(game, away)),
        ]

    def admit(self, state: TournamentState, player: int) -> list[Event]:
        return self.admit_side(state, (player,))

    def admit_side(self, state: TournamentState, side: Side) -> list[Event]:
        """Gives latecomers the empty slot, and with it a game against all who have rested."""
        sides = playing_sides(state, self)
        if len(sides) % 2 == 0:
            raise NoEmptySlot(len(sides))
        events: list[Event] = [PlayerSeeded(player, None) for player in side]
        sides, ids = (*sides, side), count(state.last_game + 1)
        for round_ in state.rounds:
            # The last number is always on the first board of the table.
            white, black = (sides[n - 1] for n in self._fixtures(state, sides, round_.number)[0])
            events += _missed_pairing(state, round_, white, black, ids)
        return events

    def explain(self, before: TournamentState, round_: Round, player: int) -> list[Statement]:
        sides = playing_sides(before, self)
        numbers = {each: number for number, side in enumerate(sides, 1) for each in side}
        if before.start is None or player not in numbers or round_.method is not Method.BERGER:
            return []
        number = BergerNumber(player, numbers[player], before.start.by_lot)
        if not (games := round_.games_of(player)):
            return [number, BergerRest(player, round_.number)]
        seating = games[0].seating_of(player)
        colour, opponent = seating.colour_of(player), seating.opponent_of(player)
        return [number, BergerGame(player, opponent, numbers[opponent], round_.number, colour)]

    def explain_place(self, state: TournamentState, player: int) -> list[Statement]:
        sheet = self.full_scoresheet(state)
        struck = self._struck(state, sheet)
        if (number := sheet.numbers.get(player)) in struck:
            completed = _completed(sheet.table.cards[number - 1])
            return [StruckOut(player, completed, self._scheduled(state))]
        return [OpponentStruckOut(player, sheet.side(other)[0]) for other in sorted(struck)]

    def full_scoresheet(self, state: TournamentState) -> Scoresheet:
        """Returns the scoresheet with the games that the 50% rule strikes from the standings."""
        return scoresheet(state, self.sides(state), self.planned_rounds(state), round_robin=True)

    def scoresheet(self, state: TournamentState, after_round: int | None = None) -> Scoresheet:
        """Returns the scoresheet without any game of a player who withdrew before half-way."""
        sheet = super().scoresheet(state, after_round)
        struck = self._struck(state, self.full_scoresheet(state))
        blank = Cell(Mark.ZERO_BYE, Fraction(0))
        cards = (
            replace(
                card,
                cells=tuple(
                    blank if struck & {card.number, cell.opponent} else cell for cell in card.cells
                ),
            )
            for card in sheet.table.cards
        )
        return replace(sheet, table=replace(sheet.table, cards=tuple(cards))) if struck else sheet

    def standings(self, state: TournamentState, after_round: int | None = None) -> Standings:
        """Those struck out come last, below anyone who stayed and scored nothing."""
        standings, sheet = super().standings(state, after_round), self.full_scoresheet(state)
        struck = {sheet.side(number) for number in self._struck(state, sheet)}
        stayed = [row for row in standings.rows if row.players not in struck]
        rows = (
            *(replace(row, rank=1 + sum(r.rank < row.rank for r in stayed)) for row in stayed),
            *(replace(r, rank=len(stayed) + 1) for r in standings.rows if r.players in struck),
        )
        return replace(standings, rows=rows)

    def _fixtures(
        self, state: TournamentState, sides: tuple[Side, ...], round_number: int
    ) -> Fixtures:
        table = berger_table(len(sides), self._cycles(state))
        if round_number > len(table):
            raise NoLegalPairing(round_number)
        return table[round_number - 1]

    def _scheduled(self, state: TournamentState) -> int:
        return (len(playing_sides(state, self)) - 1) * self._cycles(state) * state.settings.games

    def _struck(self, state: TournamentState, sheet: Scoresheet) -> set[int]:
        """The 50% rule (FIDE C.05): the cards of those who left with under half of their games."""
        scheduled = self._scheduled(state)
        return {
            card.number
            for card, side in zip(sheet.table.cards, sheet.sides, strict=True)
            if any(state.players[player].status is Status.WITHDRAWN for player in side)
            and 2 * _completed(card) < scheduled
        }


def _completed(card: Card) -> int:
    """The games that the player turned up for."""
    return sum(cell.mark in PLAYED or cell.mark is Mark.FORFEIT_WIN for cell in card.cells)


def _missed_pairing(
    state: TournamentState, round_: Round, white: Side, black: Side, ids: Iterator[int]
) -> Iterator[Event]:
    past = round_.number < state.round_number
    # A paused player may be back in time for a postponed game.
    gone = (Status.WITHDRAWN,) if past else (Status.WITHDRAWN, Status.PAUSED)
    away = {player for player in white + black if state.players[player].status in gone}
    board = max((seat.board for game in round_.games for seat in game.seatings), default=0) + 1
    for player in filter(round_.bye_of, white + black):
        yield ByeChanged(round_.number, player, None)
    for game in games_of_pairing(state, round_.number, board, white, black, ids):
        yield GameAdded(replace(game, postponed=past))
        yield from _forfeit(game, away)


def _forfeit(game: Game, away: set[int]) -> list[Event]:
    forfeit = game.forfeited_by(away)
    return [ResultRecorded(game.id, forfeit, Backing.RULING)] if forfeit else []
