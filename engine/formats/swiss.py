"""The Swiss: FIDE Dutch or the simple system, and the ways out of a dead end."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import combinations

from engine.crosstable import Crosstable, Mark
from engine.formats.base import Draft, Format
from engine.formats.scoresheet import Scoresheet
from engine.formats.sides import playing_sides
from engine.formats.swiss_field import pairing_table
from engine.formats.swiss_reasons import (
    METHOD_NOTES,
    SwissBothColours,
    SwissOpenGameAsDraw,
    SwissStartingOrder,
    SwissUsualBye,
    SwissUsualOpponent,
    renumbered,
)
from engine.pairing import dutch, reasons, simple
from engine.pairing.acceleration import baku, group_a_size
from engine.pairing.contenders import BYE
from engine.pairing.costs import Costs, pairs_of
from engine.pairing.field import Field, NoLegalPairing, Pairing
from engine.pairing.lookahead import OutOfSteps, look_ahead
from engine.statements import Statement
from engine.tournament.events.base import Event, apply_events
from engine.tournament.events.lifecycle import PlayStarted
from engine.tournament.games import Bye, Method, Round
from engine.tournament.settings import Settings, System
from engine.tournament.state import Start, TournamentState


class Swiss(Format):
    def draws_order(self, state: TournamentState) -> bool:
        settings = state.settings
        by_default = settings.system is System.SIMPLE and settings.first_round is None
        return by_default or super().draws_order(state)

    def start(self, state: TournamentState, by_rating: Sequence[int]) -> list[Event]:
        events = super().start(state, by_rating)
        if not state.settings.accelerated:
            return events
        sides = playing_sides(apply_events(state, events), self)
        last = sides[group_a_size(len(sides)) - 1][0]
        return [
            replace(event, start=replace(event.start, last_accelerated=last))
            if isinstance(event, PlayStarted)
            else event
            for event in events
        ]

    def pair(self, state: TournamentState, present: frozenset[int], *, rematches: bool) -> Draft:
        sheet = self.scoresheet(state)
        field = self._field(state, sheet, present)
        try:
            method, pairing = _by_system(_with_groups(field, state, sheet), state.settings)
        except NoLegalPairing:
            if not rematches:
                raise
            costs = Costs(field)
            pairing = simple.pair_by(costs, rematches=True)
            repeats = costs.total(pairs_of(pairing)).forbidden
            method = Method.REMATCHES if repeats else Method.RELAXED
        if not state.settings.strict and method is not Method.REMATCHES:
            method, pairing = _with_look_ahead(field, method, pairing, _expected(state, sheet))
        resting = sheet.side(pairing.bye) if pairing.bye else ()
        return Draft(
            method,
            tuple((sheet.side(white), sheet.side(black)) for white, black in pairing.pairs),
            tuple(Bye(player, Mark.PAIRING_BYE, unpaired=True) for player in resting),
        )

    def explain(self, before: TournamentState, round_: Round, player: int) -> list[Statement]:
        sheet = self.scoresheet(before)
        pairing = _as_paired(round_, sheet)
        paired = {number for pair in pairs_of(pairing) for number in pair} - {BYE}
        number = sheet.numbers.get(player)
        if number is None or number not in paired or round_.method is Method.IMPORTED:
            return []
        present = frozenset(each for card in paired for each in sheet.side(card))
        waiting = {sheet.numbers[each] for game in before.open_games() for each in game.players}
        field = _with_groups(self._field(before, sheet, present), before, sheet)
        facts = _facts(before, field, pairing, round_.method, number, waiting)
        return [
            renumbered(fact, lambda card: player if card == number else sheet.side(card)[0])
            for fact in facts
        ]

    def field(self, state: TournamentState, present: frozenset[int]) -> Field:
        """What the next round is paired from. Its numbers are those of the scoresheet."""
        return self._field(state, self.scoresheet(state), present)

    def virtual_points(self, state: TournamentState) -> dict[int, tuple[Fraction, ...]]:
        sheet = self.scoresheet(state)
        return self._virtual_points(state, sheet, pairing_table(sheet.table, state.settings.games))

    def _field(self, state: TournamentState, sheet: Scoresheet, present: frozenset[int]) -> Field:
        table, numbers = pairing_table(sheet.table, state.settings.games), sheet.numbers
        apart = (
            frozenset(numbers[player] for player in pair if player in numbers)
            for pair in state.kept_apart
        )
        return Field(
            table,
            frozenset(numbers.values()) - _cards(sheet, present),
            (state.start or Start(())).initial_colour,
            frozenset(pair for pair in apart if len(pair) == 2),
            self._virtual_points(state, sheet, table),
        )

    def _virtual_points(
        self, state: TournamentState, sheet: Scoresheet, table: Crosstable
    ) -> dict[int, tuple[Fraction, ...]]:
        if not state.settings.accelerated:
            return {}
        last = state.start and state.start.last_accelerated
        size = sheet.numbers.get(last or 0) or group_a_size(len(playing_sides(state, self)))
        return baku(range(1, size + 1), table.planned_rounds, table.scoring)


def _with_groups(field: Field, state: TournamentState, sheet: Scoresheet) -> Field:
    """Adds the clubs and families. They hold for this round only, so looking ahead omits them."""
    if not (wishes := state.wishes.get(state.round_number + 1)):
        return field
    groups = ([sheet.numbers[player] for player in group] for group in wishes.apart)
    pairs = (frozenset(pair) for group in groups for pair in combinations(group, 2))
    return replace(field, kept_apart=field.kept_apart.union(pairs))


def _by_system(field: Field, settings: Settings) -> tuple[Method, Pairing]:
    if settings.system is System.SIMPLE:
        costs = Costs(field)
        pairing = simple.pair_by(costs)
        if not costs.total(pairs_of(pairing)).relaxed:
            return Method.SIMPLE, pairing
        if settings.strict:
            raise NoLegalPairing(field.round)
        return Method.RELAXED, pairing
    try:
        return Method.DUTCH, dutch.pair(field)
    except NoLegalPairing:
        if settings.strict:
            raise
        return Method.RELAXED, simple.pair(field)


def _with_look_ahead(
    field: Field, method: Method, pairing: Pairing, later: Sequence[frozenset[int]]
) -> tuple[Method, Pairing]:
    try:
        safe = look_ahead(field, pairing, later)
    except OutOfSteps:
        return (method if method is Method.RELAXED else Method.UNCHECKED), pairing
    return (method if safe == pairing else Method.LOOKAHEAD), safe


def _as_paired(round_: Round, sheet: Scoresheet) -> Pairing:
    numbers = sheet.numbers
    byes = (numbers[bye.player] for bye in round_.byes if bye.mark is Mark.PAIRING_BYE)
    pairs = ((numbers[game.white], numbers[game.black]) for game in round_.games if game.leg == 1)
    return Pairing(tuple(pairs), next(byes, None))


def _facts(
    before: TournamentState,
    field: Field,
    pairing: Pairing,
    method: Method,
    player: int,
    waiting: set[int],
) -> Iterator[Statement]:
    """Returns a pairing's reasons, in pairing numbers. Those `waiting` had an open game."""
    if method in METHOD_NOTES:
        yield METHOD_NOTES[method]
    if field.round == 1 and before.start and not before.given_order:
        yield SwissStartingOrder(before.start.by_lot)
    for number in (player, _partner(pairing, player)):
        if number in waiting:
            yield SwissOpenGameAsDraw(number)
    if method is Method.LOOKAHEAD:
        usual = _partner(_by_system(field, before.settings)[1], player)
        if usual != _partner(pairing, player):
            yield SwissUsualBye(player) if usual == BYE else SwissUsualOpponent(player, usual)
    unchecked_dutch = method is Method.UNCHECKED and before.settings.system is System.DUTCH
    explain = dutch.explain if method is Method.DUTCH or unchecked_dutch else reasons.explain
    yield from explain(field, pairing, player)
    if before.settings.games > 1 and player != pairing.bye:
        yield SwissBothColours()


def _partner(pairing: Pairing, player: int) -> int:
    return next(sum(pair) - player for pair in pairs_of(pairing) if player in pair)


def _expected(state: TournamentState, sheet: Scoresheet) -> list[frozenset[int]]:
    """Who is to be paired in each round after the next, as far as is known today."""
    active, planned = state.active, sheet.table.planned_rounds // state.settings.games
    everyone, away = _cards(sheet, frozenset(active)), defaultdict[int, set[int]](set)
    for player in sheet.numbers.keys() & active:
        for request in state.players[player].requests:
            away[request.round].add(sheet.numbers[player])
    return [everyone - away[number] for number in range(state.round_number + 2, planned + 1)]


def _cards(sheet: Scoresheet, players: frozenset[int]) -> frozenset[int]:
    return frozenset(n for n, side in enumerate(sheet.sides, 1) if players.issuperset(side))
