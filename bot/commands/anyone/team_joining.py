"""The part of /register and /add that puts a player in a team."""

from collections.abc import Sequence

from bot.chat.replies import Button, Reply
from bot.commands.common import answers
from bot.commands.common.call import Call
from bot.commands.common.teams import team_named
from bot.files.entry_list import Entry
from bot.model.tournament import Tournament
from bot.views import teams as views
from engine.decisions import teams
from engine.decisions.roster import EntriesClosed
from engine.tournament.events.base import Event
from engine.tournament.state import TournamentState


def events(
    call: Call, tournament: Tournament, state: TournamentState, player: int, typed: str | None
) -> list[Event]:
    """`state` has the player in it, which the tournament may not have yet."""
    return teams.join(state, team_named(call, tournament, typed, "team"), player) if typed else []


def on_claiming(call: Call, tournament: Tournament, player: int, typed: str | None) -> list[Event]:
    """An entry that an organiser has put in a team stays there, whichever Join was tapped."""
    is_free = tournament.rules.by_teams and not tournament.state.team_of(player)
    return events(call, tournament, tournament.state, player, typed) if is_free else []


def join(call: Call, tournament: Tournament, player: int, typed: str | None) -> Reply:
    """Puts somebody who has entered in the team that they name, or else offers the teams."""
    if tournament.state.entries_closed and not call.caller.is_organiser:
        raise EntriesClosed
    if not typed:
        raise answers.Question(*offer(call, tournament, player))
    after = call.record(tournament, events(call, tournament, tournament.state, player, typed))
    return answers.done(call, after, offer(call, after, player)[0])


def offer(call: Call, tournament: Tournament, player: int) -> tuple[str, list[list[Button]]]:
    """Says which team the player is in, or asks."""
    if team := tournament.state.team_of(player):
        return views.membership(call.words, tournament, team, player), []
    rows = views.join_rows(call.words, tournament)
    return call.words("team-choose" if rows else "team-wait"), rows


def summary(call: Call, tournament: Tournament, added: Sequence[Entry]) -> list[str]:
    """Shows the teams after a list was added to a team event."""
    if not tournament.rules.by_teams:
        return []
    if any(entry.team for entry in added):
        return views.entry_lines(call.words, tournament)
    return [views.teamless_line(call.words, tournament), call.words("team-hint")]
