"""Agreeing a time for a game, asking to postpone it, and who is at fault if it is not played."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from engine.decisions import results
from engine.decisions.consequences import require_running
from engine.statements import Refusal
from engine.tournament.arrangements import Arrangement, pairing_key
from engine.tournament.events.arranging import (
    PostponementAsked,
    PostponementGranted,
    PostponementRefused,
    TimeAgreed,
    TimesOffered,
)
from engine.tournament.events.base import Event
from engine.tournament.games import Game
from engine.tournament.state import TournamentState

MOST_OFFERS = 4
# Two days, less what a clock change or an earlier start may take away.
_DAYS_LONG = timedelta(hours=44)
# An offer made later than this before the deadline puts nobody at fault.
TIME_TO_ANSWER = timedelta(days=1)
_NOTHING = Arrangement()


@dataclass
class TooManyTimes(Refusal):
    most: int


@dataclass
class AlreadyOffered(Refusal):
    other: int


@dataclass
class AlreadyAgreed(Refusal):
    other: int


@dataclass
class TimeNotOnOffer(Refusal):
    pass


@dataclass
class AlreadyAsked(Refusal):
    other: int


@dataclass
class NobodyAsked(Refusal):
    pass


def arrangement(state: TournamentState, game: Game) -> Arrangement:
    return state.arrangements.get(pairing_key(game.round, game.white, game.black), _NOTHING)


def opponent(game: Game, player: int) -> int:
    return game.seating_of(player).opponent_of(player)


def players_choose_time(state: TournamentState, round_number: int) -> bool:
    """Whether the round lasts for days or has no date, so that opponents agree when to play."""
    if state.dates.of(round_number) is None:
        # Checking in means that everyone is in one place.
        return not state.settings.check_in
    return lasts_days(state, round_number)


def lasts_days(state: TournamentState, round_number: int) -> bool:
    before, own, after = (state.dates.of(round_number + step) for step in (-1, 0, 1))
    gaps = [end - start for start, end in ((before, own), (own, after)) if start and end]
    if isinstance(state.autopilot.deadline, timedelta):
        gaps.append(state.autopilot.deadline)
    return bool(gaps) and min(gaps) >= _DAYS_LONG


def can_arrange(state: TournamentState, game: Game) -> bool:
    if game.result or game.partners or state.final:
        return False
    return game.postponed or players_choose_time(state, game.round)


def offer(
    state: TournamentState, game: Game, player: int, times: Sequence[datetime], now: datetime
) -> list[Event]:
    """Offers times. Naming one that the opponent has offered agrees to it."""
    _require_unplayed(state, game)
    wanted = tuple(sorted({time.astimezone(UTC) for time in times}))
    if len(wanted) > MOST_OFFERS:
        raise TooManyTimes(MOST_OFFERS)
    known, other = arrangement(state, game), opponent(game, player)
    if known.offered_by == other and (shared := [t for t in wanted if t in known.offers]):
        return agree(state, game, player, shared[0])
    if wanted == (known.agreed,):
        raise AlreadyAgreed(other)
    if known.offered_by == player and known.offers == wanted:
        raise AlreadyOffered(other)
    return [TimesOffered(game.round, player, other, wanted, now.replace(microsecond=0))]


def agree(state: TournamentState, game: Game, player: int, time: datetime) -> list[Event]:
    _require_unplayed(state, game)
    known, other = arrangement(state, game), opponent(game, player)
    if known.offered_by == player:
        raise AlreadyOffered(other)
    if time not in known.offers:
        raise TimeNotOnOffer
    return [TimeAgreed(game.round, player, other, time)]


def ask_to_postpone(state: TournamentState, game: Game, player: int) -> list[Event]:
    """Asks the opponent. If they have asked for the same, it is granted."""
    _require_unplayed(state, game)
    known, other = arrangement(state, game), opponent(game, player)
    if game.postponed:
        raise results.AlreadyPostponed(game)
    if known.asking and known.asked_by == other:
        return answer_request(state, game, granted=True)
    if known.asking:
        raise AlreadyAsked(other)
    return [PostponementAsked(game.round, player, other)]


def answer_request(
    state: TournamentState, game: Game, *, granted: bool, by_opponent: bool = True
) -> list[Event]:
    _require_unplayed(state, game)
    known = arrangement(state, game)
    if game.postponed:
        raise results.AlreadyPostponed(game)
    if not known.asking or known.asked_by is None:
        raise NobodyAsked
    asker, other = known.asked_by, opponent(game, known.asked_by)
    if not granted:
        return [PostponementRefused(game.round, other, asker, by_opponent)]
    pairing = state.rounds[game.round - 1].games_at(game.board)
    return [PostponementGranted(game.round, asker, other), *results.postpone(state, pairing)]


def at_fault(state: TournamentState, game: Game, deadline: datetime) -> int | None:
    """Returns the player who never answered, although the opponent offered times early enough."""
    known = arrangement(state, game)
    for player, offered in known.first_offers.items():
        other = opponent(game, player)
        if other not in known.heard_from and offered <= deadline - TIME_TO_ANSWER:
            return other
    return None


def _require_unplayed(state: TournamentState, game: Game) -> None:
    require_running(state)
    if game.result:
        raise results.HasResult(game)
