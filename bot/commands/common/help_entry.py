"""Where /help and the short menus show a command, and when."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from bot.model.club import Club, Phase
from bot.model.tournament import Tournament
from engine.tournament.settings import Settings
from engine.tournament.state import Status, TournamentState


class Topic(StrEnum):
    """The pages of /help. The first three are for everyone."""

    PLAY = "play"
    LOOK_UP = "look-up"
    ACCOUNT = "account"
    PREPARE = "prepare"
    RUN = "run"
    CORRECT = "correct"
    CLUB = "club"


PLAYERS_TOPICS = (Topic.PLAY, Topic.LOOK_UP, Topic.ACCOUNT)


@dataclass(frozen=True, slots=True)
class Situation:
    """Who is reading, and what is going on in their club."""

    club: Club
    running: tuple[Tournament, ...]
    person: int
    organiser: bool
    has_season: bool

    def uses(self, wanted: Callable[[Settings], object]) -> bool:
        return any(wanted(each.state.settings) for each in self.running)

    def entries(self) -> Iterator[tuple[TournamentState, int]]:
        """Yields the running tournaments that the reader has entered, with their number."""
        for each in self.running:
            if player := each.player_of(self.person):
                yield each.state, player


def always(now: Situation) -> bool:
    return True


def never(now: Situation) -> bool:
    return False


def idle(now: Situation) -> bool:
    return not now.running


def running(now: Situation) -> bool:
    return bool(now.running)


def before_play(now: Situation) -> bool:
    return any(not each.state.rounds for each in now.running)


def under_way(now: Situation) -> bool:
    return any(each.state.rounds for each in now.running)


def has_past(now: Situation) -> bool:
    return bool(now.club.in_phase(Phase.FINISHED))


def between_tournaments(now: Situation) -> bool:
    return idle(now) and has_past(now)


def entered(now: Situation) -> bool:
    return any(now.entries())


def may_join(now: Situation) -> bool:
    return any(not each.player_of(now.person) for each in now.running)


def playing(now: Situation) -> bool:
    return any(state.open_games(player) for state, player in now.entries())


def sitting_out(now: Situation) -> bool:
    return any(state.players[own].status is not Status.ACTIVE for state, own in now.entries())


@dataclass(frozen=True, slots=True)
class HelpEntry:
    # None is LOOK_UP for a command that anyone may use, and CLUB for an organiser's.
    topic: Topic | None = None
    # When it is on the first page, which has room for eight.
    first: Callable[[Situation], bool] = never
    # When it is listed at all.
    relevant: Callable[[Situation], bool] = always
    # The menus behind Telegram's / button. Each has room for eight.
    in_players_menu: bool = False
    in_organisers_menu: bool = False
