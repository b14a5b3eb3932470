"""A tournament's numbered actions, the state that they add up to, and undo."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from engine.formats import format_of
from engine.immutable import immutable
from engine.statements import Refusal
from engine.tournament.events.base import BROAD, Event, apply_events
from engine.tournament.events.lifecycle import TournamentOpened
from engine.tournament.events.play import RoundPaired
from engine.tournament.games import Round
from engine.tournament.state import TournamentState

OPENING = 1


@dataclass(frozen=True, slots=True)
class Reversal:
    """Takes an action out of the tournament, or `restores` it."""

    action: int
    restores: bool


@immutable()
class Action:
    """What one command did: some events, or a reversal."""

    number: int
    at: datetime
    # The application's number for the person; None for the bot itself.
    by: int | None
    events: tuple[Event, ...] = ()
    reversal: Reversal | None = None
    # The actions that one command took in the sections of an event share a number. Others have 0.
    batch: int = 0

    def provides(self) -> set[str]:
        return set().union(*(event.provides() for event in self.events))

    def needs(self) -> set[str]:
        return {"opening"}.union(*(event.needs() for event in self.events))


@dataclass
class NoSuchAction(Refusal):
    action: int
    actions: int


@dataclass
class AlreadyReversed(Refusal):
    action: int
    restored: bool


@dataclass
class LaterActionsDepend(Refusal):
    action: int
    # Latest first, which is the order to undo them in.
    later: tuple[int, ...]


@dataclass
class CannotRedo(Refusal):
    action: int


@immutable()
class Log:
    actions: tuple[Action, ...]
    undone: frozenset[int]
    state: TournamentState
    # The numbers of the actions that open the tournament or pair a round, and are not undone.
    pairings: tuple[int, ...]
    # By round, what `as_paired` has found. A web page explains one round to every player.
    _paired: dict[int, tuple[TournamentState, Round]] = field(
        default_factory=dict, init=False, compare=False, repr=False
    )

    @classmethod
    def replay(cls, actions: Iterable[Action]) -> "Log":
        actions = tuple(actions)
        undone = _undone(actions)
        live = (event for each in actions if each.number not in undone for event in each.events)
        state = apply_events(TournamentState(), live)
        # Numbers of undone actions stay taken: a stale button must not hit a new game.
        numbers = [event.highest_numbers() for each in actions for event in each.events]
        players, games = zip((0, 0), *numbers, strict=True)
        state = replace(state, last_player=max(players), last_game=max(games))
        return cls(actions, undone, state, _pairings(actions, undone))

    @property
    def head(self) -> int:
        return len(self.actions)

    @property
    def is_void(self) -> bool:
        return OPENING in self.undone or self.state.removed

    def append(self, action: Action) -> "Log":
        if action.reversal:
            return Log.replay((*self.actions, action))
        state = apply_events(self.state, action.events)
        pairings = self.pairings + _pairings([action], self.undone)
        return Log((*self.actions, action), self.undone, state, pairings)

    def without_history(self) -> "Log":
        """Keeps only the state, which is much quicker to hand to another process."""
        return replace(self, actions=(), pairings=())

    def live(self) -> list[Action]:
        return [each for each in self.actions if each.events and each.number not in self.undone]

    def live_events(self) -> list[Event]:
        return [event for each in self.live() for event in each.events]

    def action(self, number: int) -> Action:
        if not 1 <= number <= self.head:
            raise NoSuchAction(number, self.head)
        return self.actions[number - 1]

    def latest_by(self, person: int) -> Action | None:
        return next((each for each in reversed(self.live()) if each.by == person), None)

    def as_paired(self, round_number: int) -> tuple[TournamentState, Round] | None:
        """The state from which a round was paired, and the round as it came out."""
        if found := self._paired.get(round_number):
            return found
        events = self.live_events()
        for count, event in enumerate(events):
            if isinstance(event, RoundPaired) and event.round.number == round_number:
                state = apply_events(TournamentState(), events[:count])
                return self._paired.setdefault(round_number, (state, event.round))
        return None

    def reversal_of(self, number: int) -> Reversal:
        """Decides to undo an action; or, if that action is itself an undo, to redo."""
        named = self.action(number).reversal
        reversal = Reversal(named.action, not named.restores) if named else Reversal(number, False)
        if (reversal.action in self.undone) != reversal.restores:
            raise AlreadyReversed(reversal.action, reversal.restores)
        target = self.action(reversal.action)
        later = [each for each in reversed(self.live()) if each.number > target.number]
        if reversal.restores:
            if self._changed_since_undo(target) or self._needs_follow_up(reversal):
                raise CannotRedo(target.number)
            return reversal
        topics = target.provides()
        dependent = [each for each in later if topics & each.needs()]
        if not dependent and later and self._needs_follow_up(reversal):
            dependent = later
        if dependent:
            raise LaterActionsDepend(target.number, tuple(each.number for each in dependent))
        return reversal

    def _changed_since_undo(self, target: Action) -> bool:
        """Returns whether anything that an undone action depends on has changed since the undo."""
        undo = max(a.number for a in self.actions if a.reversal == Reversal(target.number, False))
        changed = (_undone(self.actions[:undo]) ^ self.undone) | set(range(undo + 1, self.head + 1))
        provides, needs = target.provides(), target.needs()
        for other in map(self.action, changed):
            if other.reversal or (other.number > target.number and other.number in self.undone):
                continue
            if provides & other.needs() or other.provides() & (needs | (provides - BROAD)):
                return True
        return False

    def _needs_follow_up(self, reversal: Reversal) -> bool:
        """Returns whether the format would have to add or remove games, as in a bracket."""
        trial = Action(self.head + 1, self.actions[-1].at, None, reversal=reversal)
        state = self.append(trial).state
        return state.final is None and bool(format_of(state).follow_up(state))


def _pairings(actions: Sequence[Action], undone: frozenset[int]) -> tuple[int, ...]:
    found = (
        action.number
        for action in actions
        for event in action.events
        if type(event) in (RoundPaired, TournamentOpened) and action.number not in undone
    )
    return tuple(dict.fromkeys(found))


def _undone(actions: Sequence[Action]) -> frozenset[int]:
    latest = {each.reversal.action: each.reversal for each in actions if each.reversal}
    return frozenset(number for number, reversal in latest.items() if not reversal.restores)
