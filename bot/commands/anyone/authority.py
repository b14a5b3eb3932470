"""Decides whether a result counts as a player's report or as an organiser's ruling."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from bot.commands.anyone.outcomes import Answer, Outcome
from bot.commands.common import lookup
from bot.commands.common.call import Call
from bot.model.club import Role
from bot.model.tournament import Tournament
from engine.decisions import results
from engine.decisions.consequences import WouldTakeBack
from engine.decisions.results import Claim
from engine.immutable import immutable
from engine.statements import Refusal
from engine.tournament.events.base import Event
from engine.tournament.games import Game, Result
from engine.tournament.state import TournamentState


@dataclass
class NotYourGame(Refusal):
    game: Game


@dataclass
class WhoseWin(Refusal):
    pass


@dataclass
class OwnGameNeedsOther(Refusal):
    pass


class Voice(Enum):
    """How a result was given: by a player's button, from one's own side, or as a score."""

    # With a button that is meant for the players, whoever presses it.
    PLAYERS_BUTTON = auto()
    # "I won".
    OWN_SIDE = auto()
    # "1-0".
    NEUTRAL = auto()


@immutable()
class Verdict:
    game: Game
    outcome: Outcome
    # The player from whose side a win or a loss is told.
    side: int | None
    voice: Voice

    def result(self) -> Result | None:
        outcome, game = self.outcome, self.game
        if isinstance(outcome, Result):
            return outcome
        if outcome is Claim.DRAW:
            return Result.DRAW
        if isinstance(outcome, Claim):
            if self.side is None or self.side not in game.players:
                raise WhoseWin
            return results.result_of(outcome, game, self.side)
        if game.result is None:
            raise results.NoResultYet(game)
        return game.result if outcome is Answer.CONFIRM else None


def decide(
    call: Call, tournament: Tournament, state: TournamentState, verdict: Verdict, *, sure: bool
) -> list[Event]:
    game, own = verdict.game, lookup.entry_in(call, tournament)
    is_own_tap = verdict.voice is Voice.PLAYERS_BUTTON and not isinstance(verdict.outcome, Answer)
    led = None if is_own_tap else led_player(state, own, game)
    if led and verdict.side == own:
        # A captain's "won 3" is told from the team's side.
        verdict = replace(verdict, side=led)
    if led and not call.caller.is_organiser:
        # A captain speaks for their player, so the other side can still dispute it.
        return _report(call, state, verdict, led)
    if own is None or own not in game.players:
        if verdict.voice is Voice.PLAYERS_BUTTON or not call.caller.is_organiser:
            call.caller.require_identity()
            raise NotYourGame(game)
        return results.rule(state, game, verdict.result(), sure=sure)
    if not call.caller.is_organiser or verdict.voice is not Voice.NEUTRAL:
        return _report(call, state, verdict, own)
    # An organiser's word on their own game is a report too. It becomes a ruling, made in public,
    # only when a report cannot settle the matter and the club has nobody else to ask.
    nobody_else = not tournament.neutral_organisers(call.club, game)
    wanted = verdict.result()
    if verdict.outcome is not Answer.CLEAR and not (nobody_else and game.disputed_by):
        try:
            return results.report(state, game, own, wanted)
        except (results.NeedsRuling, WouldTakeBack):
            pass
    if not nobody_else:
        raise OwnGameNeedsOther
    return results.rule(state, game, wanted, sure=sure)


def led_player(state: TournamentState, captain: int | None, game: Game) -> int | None:
    """Returns the player of this game whose team has that captain."""
    if (team := state.led_by(captain)) is None:
        return None
    return next((player for player in game.players if player in team.players), None)


async def drop_departed_admins(call: Call) -> None:
    """Rechecks the administrators, because no platform tells the bot when one leaves."""
    for account in call.club.accounts.values():
        if account.admin and not await call.services.still_admin(call.club, account):
            call.save_account(replace(account, admin=False))


def _report(call: Call, state: TournamentState, verdict: Verdict, player: int) -> list[Event]:
    if verdict.outcome is Answer.CLEAR:
        call.caller.require(Role.ORGANISER)
    try:
        return results.report(state, verdict.game, player, verdict.result())
    except WouldTakeBack:
        raise results.NeedsRuling(verdict.game) from None
