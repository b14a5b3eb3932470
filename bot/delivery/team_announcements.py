"""Tells a captain when a player drops out of a coming round, or is back."""

from functools import partial

from bot.chat.replies import Message
from bot.delivery.mail import Mail
from bot.model.tournament import Tournament
from bot.text.wording import Words
from bot.views import buttons, notices
from engine.decisions.rounds import rounds_left
from engine.tournament.state import Player, Status


def tell_captains(mail: Mail, before: Tournament, after: Tournament) -> None:
    old, state, actor = before.state, after.state, after.log.actions[-1].by
    if old.players is state.players or not after.rules.by_teams:
        return
    # What changes as a round is paired comes too late for its line-up.
    if old.round_number != state.round_number or rounds_left(state) <= 0:
        return
    for team in state.teams.values():
        captain = team.captain
        if captain is None or (person := after.person_of(captain)) in (None, actor):
            continue
        for player in (state.players[each] for each in team.players if each in old.players):
            if change := _change(old.players[player.number], player, state.round_number + 1):
                wording = partial(_message, after, player.number, *change)
                mail.tell_one(after, person, after.name(captain), wording)


def _change(old: Player, new: Player, following: int) -> tuple[int, bool] | None:
    """Returns the first round for which the player's presence changed, and if they are away."""
    if (old.status is Status.ACTIVE) != (new.status is Status.ACTIVE):
        return following, new.status is not Status.ACTIVE
    was, now = ({request.round for request in each.requests} for each in (old, new))
    number = min(was ^ now, default=None)
    return (number, number in now) if number else None


def _message(tournament: Tournament, player: int, number: int, away: bool, words: Words) -> Message:
    # It may end up in the group, so it must not give the line-up away.
    text = words("captain-notice", name=tournament.name(player), round=number, away=away)
    button = buttons.maker(words, tournament)("line-up", "lineup", round=number)
    return notices.notice(tournament, text, rows=[[button]])
