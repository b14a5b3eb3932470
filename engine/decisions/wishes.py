"""An organiser's wishes for the pairing: a house player, no bye for some, groups kept apart.

Each only changes what the format is asked to pair, so the boards are still the system's own.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from engine.crosstable import BARS_THE_BYE, Mark
from engine.decisions.consequences import require_running
from engine.decisions.roster import change_status
from engine.formats import format_of
from engine.formats.base import Draft
from engine.pairing.field import NoLegalPairing
from engine.statements import Refusal, Statement
from engine.tournament.events.base import Event
from engine.tournament.events.entries import HousePlayerSet, SparedTheBye, WishesApplied
from engine.tournament.games import Bye, Method, Round
from engine.tournament.settings import FormatName
from engine.tournament.state import Status, TournamentState
from engine.tournament.wishes import Group, Wishes

# Each try pairs the whole round again.
_MOST_TRIES = 12
_RELAXED_METHODS = (Method.RELAXED, Method.REMATCHES)


@dataclass
class NoByesInThisFormat(Refusal):
    pass


@dataclass(frozen=True)
class HousePlayerPlayed(Statement):
    player: int


@dataclass(frozen=True)
class HousePlayerRested(Statement):
    player: int
    round: int


@dataclass(frozen=True)
class ByePassedOn(Statement):
    player: int
    other: int


@dataclass(frozen=True)
class ByeNotPassedOn(Statement):
    player: int
    strict: bool


@dataclass(frozen=True)
class GroupKeptApart(Statement):
    player: int
    players: tuple[int, ...]
    by: str


@dataclass(frozen=True)
class GroupNotKeptApart(Statement):
    player: int
    opponent: int
    by: str


def set_house_player(state: TournamentState, player: int, *, house: bool) -> list[Event]:
    _require_byes(state)
    # A house player takes no place, so has nothing to wait for.
    waits = house and player in state.waiting
    let_in = change_status(state, player, Status.ACTIVE, by_organiser=True) if waits else []
    return [HousePlayerSet(player, house), *let_in]


def spare_the_bye(state: TournamentState, player: int, *, spared: bool) -> list[Event]:
    _require_byes(state)
    return [SparedTheBye(player, spared)]


def _has_byes(state: TournamentState) -> bool:
    return state.settings.format in (FormatName.SWISS, FormatName.KEIZER)


def _require_byes(state: TournamentState) -> None:
    require_running(state)
    if not _has_byes(state):
        raise NoByesInThisFormat


def keeps_groups_apart(state: TournamentState) -> bool:
    """Whether clubs or families are to be kept apart in the next round."""
    settings = state.settings
    early = settings.apart_rounds is None or state.round_number < settings.apart_rounds
    return bool(settings.apart) and settings.format is FormatName.SWISS and early


def resting_house_players(state: TournamentState, present: frozenset[int]) -> frozenset[int]:
    """House players rest, except that the one with the fewest games evens out an odd field."""
    house = [each for each in present if state.players[each].house and _has_byes(state)]
    house.sort(key=lambda each: (sum(each in game.players for game in state.games()), each))
    return frozenset(house[(len(present) - len(house)) % 2 :])


def pair(
    state: TournamentState, present: frozenset[int], groups: Sequence[Group], *, rematches: bool
) -> tuple[Draft, list[Event]]:
    """Pairs the next round. The events say which wishes shaped it."""
    playing = present - resting_house_players(state, present)
    groups = groups if keeps_groups_apart(state) else ()
    try:
        draft, wishes = _sparing(state, playing, groups, rematches)
    except NoLegalPairing:
        # A house player who has met everybody is no help, but a bye may be.
        regulars = frozenset(each for each in playing if not state.players[each].house)
        if regulars == playing or len(regulars) < format_of(state).minimum_players:
            raise
        draft, wishes = _sparing(state, regulars, groups, rematches)
    return draft, [] if wishes == Wishes() else [WishesApplied(state.round_number + 1, wishes)]


def _sparing(
    state: TournamentState, present: frozenset[int], groups: Sequence[Group], rematches: bool
) -> tuple[Draft, Wishes]:
    usual = _keeping_apart(state, present, groups, rematches)
    due = next((bye for bye in usual[0].byes if bye.mark is Mark.PAIRING_BYE), None)
    if not due or not state.players[due.player].spared or _is_strict(state):
        return usual
    for other in _next_in_line(state, present)[:_MOST_TRIES]:
        with suppress(NoLegalPairing):
            draft, wishes = _keeping_apart(state, present - {other}, groups, rematches=False)
            if not draft.byes and (
                draft.method not in _RELAXED_METHODS or usual[0].method in _RELAXED_METHODS
            ):
                bye = Bye(other, Mark.PAIRING_BYE, unpaired=True)
                return replace(draft, byes=(bye,)), replace(wishes, spared=due.player)
    return usual


def _is_strict(state: TournamentState) -> bool:
    return state.settings.strict and state.settings.format is FormatName.SWISS


def _next_in_line(state: TournamentState, present: frozenset[int]) -> list[int]:
    """Returns the players who may have the bye, from the lowest score up."""
    rules = format_of(state)
    sheet = rules.scoresheet(state)
    had = {
        player: sum(cell.mark in BARS_THE_BYE for cell in sheet.table.cards[number - 1].cells)
        for player, number in sheet.numbers.items()
    }
    willing = (
        each
        for each in reversed(_from_the_top(state, present))
        if not state.players[each].spared and not (had[each] and rules.avoids_rematches)
    )
    return sorted(willing, key=had.__getitem__)


def _from_the_top(state: TournamentState, present: frozenset[int]) -> list[int]:
    sheet = format_of(state).scoresheet(state)
    cards = sorted(sheet.table.cards, key=lambda card: -card.points)
    return [player for card in cards if (player := sheet.side(card.number)[0]) in present]


def _keeping_apart(
    state: TournamentState, present: frozenset[int], groups: Sequence[Group], rematches: bool
) -> tuple[Draft, Wishes]:
    held = _separable_groups(state, present, groups) if groups else ()
    draft = format_of(state).pair(_with_groups_apart(state, held), present, rematches=rematches)
    sets = [set(group) for group in groups]
    boards = ((white[0], black[0]) for white, black in draft.pairs)
    met = tuple(board for board in boards if any(each.issuperset(board) for each in sets))
    return draft, Wishes(held, met)


def _separable_groups(
    state: TournamentState, present: frozenset[int], groups: Sequence[Group]
) -> tuple[Group, ...]:
    """Returns the groups that can be kept apart without relaxing a pairing rule.

    Players are taken out of their groups, the largest group's leaders first, until that is so.
    """
    by_the_book = replace(state, settings=replace(state.settings, strict=True))
    place = {player: index for index, player in enumerate(_from_the_top(state, present))}
    here = (sorted(present.intersection(group), key=place.__getitem__) for group in groups)
    # Keeping nearly everybody apart would set the leaders against the tail in every round.
    whole = [group for group in here if len(group) > 1 and 3 * len(group) <= 2 * len(present)]
    most = (len(present) + 1) // 2
    let_off = [max(0, len(group) - most) for group in whole]

    def held() -> tuple[Group, ...]:
        kept = (sorted(group[count:]) for group, count in zip(whole, let_off, strict=True))
        return tuple(tuple(group) for group in kept if len(group) > 1)

    def pairs() -> bool:
        with suppress(NoLegalPairing):
            format_of(state).pair(_with_groups_apart(by_the_book, held()), present, rematches=False)
            return True
        return False

    steps: list[int] = []
    while held() and not pairs():
        for _ in range(1 + len(steps) // _MOST_TRIES):
            steps.append(max(range(len(whole)), key=lambda n: len(whole[n]) - let_off[n]))
            let_off[steps[-1]] += 1
    # The last step made the difference, so some of those before it may have been needless.
    for index in steps[:-1][-_MOST_TRIES:]:
        let_off[index] -= 1
        let_off[index] += not pairs()
    return held()


def _with_groups_apart(state: TournamentState, groups: tuple[Group, ...]) -> TournamentState:
    return WishesApplied(state.round_number + 1, Wishes(groups)).apply(state) if groups else state


def rested(before: TournamentState, player: int) -> bool:
    """Whether somebody without a game in the next round was there as a house player."""
    return player in before.active and before.players[player].house


def explain(before: TournamentState, round_: Round, player: int) -> Iterator[Statement]:
    """The wishes that touched this player, and then the format's own reasons."""
    wishes, by = before.wishes.get(round_.number, Wishes()), before.settings.apart or ""
    games, bye = round_.games_of(player), round_.bye_of(player)
    for each in games[0].players if games and _has_byes(before) else ():
        if before.players[each].house:
            yield HousePlayerPlayed(each)
    if bye and before.players[player].spared and _has_byes(before):
        yield ByeNotPassedOn(player, _is_strict(before))
    if wishes.spared:
        taker = next(each for each in round_.byes if each.mark is Mark.PAIRING_BYE)
        if player in (wishes.spared, taker.player):
            yield ByePassedOn(wishes.spared, taker.player)
        round_ = replace(round_, byes=tuple(each for each in round_.byes if each is not taker))
        if player == taker.player:
            return
    if met := next((board for board in wishes.not_apart if player in board), None):
        yield GroupNotKeptApart(player, sum(met) - player, by)
    elif mates := {each for group in wishes.apart if player in group for each in group}:
        yield GroupKeptApart(player, tuple(sorted(mates - {player})), by)
    yield from format_of(before).explain(before, round_, player)
