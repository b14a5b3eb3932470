"""Whether a game on the site is the game that was paired, and what it is worth."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from bot.model.game_links import Stage, latest
from bot.model.tournament import Tournament
from bot.sites.client import site_clock
from bot.sites.site import Ending, SiteGame
from engine.crosstable import Colour
from engine.tournament.events.play import GameAdded, RoundPaired
from engine.tournament.games import Backing, Game, GameKind, Result
from engine.tournament.state import TournamentState


class Doubt(StrEnum):
    COLOURS = "colours"
    CLOCK = "clock"
    VARIANT = "variant"
    CHEAT = "cheat"
    NO_START = "no-start"
    UNCLEAR = "unclear"
    ACCOUNTS = "accounts"
    CONTRADICTS = "contradicts"
    LATER_GAMES = "later-games"


_ODD_ENDINGS = {
    Ending.CHEAT: Doubt.CHEAT,
    Ending.NO_START: Doubt.NO_START,
    Ending.UNCLEAR: Doubt.UNCLEAR,
}
_WON_BY = {Colour.WHITE: Result.WHITE_WINS, Colour.BLACK: Result.BLACK_WINS}


@dataclass(frozen=True, slots=True)
class Verdict:
    # From the side of the player who was paired with White.
    result: Result | None
    doubts: tuple[Doubt, ...]


def seats(game: Game, accounts: Mapping[int, str]) -> tuple[str, str]:
    """White's account and Black's, as a `SiteGame` has them; empty if unknown."""
    return accounts.get(game.white, "").lower(), accounts.get(game.black, "").lower()


def is_settled(game: Game) -> bool:
    """Returns whether the result is final, so that a game on the site may not change it."""
    return game.backing in (Backing.RULING, Backing.SITE)


def paired_at(tournament: Tournament, game: Game) -> datetime:
    for action in tournament.log.actions:
        for event in action.events:
            if isinstance(event, RoundPaired) and any(g.id == game.id for g in event.round.games):
                return action.at
            if isinstance(event, GameAdded) and event.game.id == game.id:
                return action.at
    # It came with an imported tournament.
    return tournament.log.actions[0].at


def judge(
    state: TournamentState, game: Game, accounts: Mapping[int, str], played: SiteGame
) -> Verdict:
    """Checks a finished site game against the pairing. The game must not be an aborted one."""
    paired = seats(game, accounts)
    swapped = paired == (played.black, played.white)
    result = None
    if played.winner:
        result = _WON_BY[played.winner.other if swapped else played.winner]
    elif played.ending is Ending.PLAYED_OUT:
        result = Result.DRAW
    # Deciders are commonly played faster, and Armageddon at odds.
    time = state.settings.time_of(game.round) if game.kind is GameKind.REGULAR else None
    # The game itself outweighs one player's claim, unless a later round was paired on that.
    mere_claim = game.backing is Backing.REPORT and game.round == state.round_number
    found = {
        Doubt.ACCOUNTS: not swapped and paired != (played.white, played.black),
        Doubt.COLOURS: swapped,
        Doubt.CLOCK: time and (played.clock is None or played.clock != site_clock(time)),
        Doubt.VARIANT: not played.standard,
        Doubt.CONTRADICTS: result and game.counted not in (None, result) and not mere_claim,
    }
    doubts = [doubt for doubt, holds in found.items() if holds]
    if played.ending in _ODD_ENDINGS:
        doubts.append(_ODD_ENDINGS[played.ending])
    return Verdict(result, tuple(doubts))


def is_under_way(tournament: Tournament, game: Game, site_silent: bool) -> bool:
    """Whether the two have met on the site, or may have for all that the bot can see."""
    unseen = (Stage.OFFERED,) if site_silent else ()
    return latest(tournament.links, game.id, Stage.PLAYING, Stage.REFERRED, *unseen) is not None
