"""What several commands need of a team event: finding a team, and entering players in one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.chat import command_line
from bot.commands.common import answers, lookup
from bot.commands.common.answers import MOST_CHOICES
from bot.commands.common.call import Call
from bot.commands.common.help_entry import Situation
from bot.commands.common.values import checked_name
from bot.files.entry_list import Entry
from bot.model.club import Phase
from bot.model.tournament import Label, LabelKind, Tournament
from bot.text import names
from bot.views.statements import few
from engine.decisions import teams
from engine.statements import Refusal
from engine.tournament.events.base import Event, apply_events
from engine.tournament.state import TournamentState


@dataclass
class UnknownTeam(Refusal):
    name: str
    known: str


@dataclass
class NoTeamsYet(Refusal):
    pass


def has_team_event(now: Situation) -> bool:
    return any(each.rules.by_teams for each in now.running)


async def team_event(call: Call, reference: str | None, *, personal: bool = False) -> Tournament:
    """Like `lookup.tournament`, but the club's other tournaments cannot be meant."""
    running = [] if reference else await call.tournaments(Phase.RUNNING)
    fitting = [each for each in running if each.rules.by_teams]
    own = [each for each in fitting if personal and lookup.entry_in(call, each)]
    if len(meant := own or fitting) == 1:
        reference = command_line.ref(meant[0].id)
    tournament = await lookup.tournament(call, reference, personal=personal)
    teams.team_format(tournament.state)
    return tournament


def called(tournament: Tournament, typed: str | None) -> int | None:
    """Returns the team with this very name, in any case and with or without accents."""
    known = tournament.team_names if typed and tournament.rules.by_teams else {}
    wanted = names.name_key(typed or "")
    return next((team for team, name in known.items() if names.name_key(name) == wanted), None)


def team_named(call: Call, tournament: Tournament, typed: str | None, option: str) -> int:
    """Finds the team that `typed` names. If it is in doubt, buttons fill in `option`."""
    known = tournament.team_names
    if not known:
        raise NoTeamsYet
    if typed and typed.startswith("#") and (number := command_line.number_in(typed)) in known:
        return number or 0
    found = names.matches(typed, known) if typed else list(known)
    if len(found) == 1:
        return found[0]
    if not (found := found or names.nearest(typed or "", known)):
        raise UnknownTeam((typed or "")[:60], few(call.words, list(known.values())))
    choices = {known[team]: command_line.ref(team) for team in found[:MOST_CHOICES]}
    raise answers.which(call, call.words("which-team"), option, choices)


class Enrolment:
    """Gathers the events and labels that make teams and put players in them."""

    def __init__(self, tournament: Tournament, state: TournamentState) -> None:
        self.state = state
        self.events: list[Event] = []
        self.labels: list[Label] = []
        self._numbers = {names.name_key(name): n for n, name in tournament.team_names.items()}
        # Numbers of undone teams stay taken, so that an old button cannot hit a new team.
        given = (each.number for each in tournament.labels.all if each.kind is LabelKind.TEAM_NAME)
        self._last = max(given, default=0)

    def add(self, events: Sequence[Event]) -> None:
        self.events += events
        self.state = apply_events(self.state, events)

    def has(self, name: str) -> bool:
        return names.name_key(name) in self._numbers

    def team(self, name: str) -> int:
        """Returns the team with that name, and makes it if there is none."""
        if not self.has(name):
            self._last = self._numbers[names.name_key(name)] = self._last + 1
            self.add(teams.enter_team(self.state, self._last))
            self.labels.append(Label(LabelKind.TEAM_NAME, self._last, checked_name(name)))
        return self._numbers[names.name_key(name)]

    def put_listed(self, entries: Mapping[int, Entry]) -> None:
        """Puts each player in the team that their entry names, in the order of the list."""
        by_team: dict[int, list[int]] = {}
        for player, entry in entries.items():
            if entry.team:
                by_team.setdefault(self.team(entry.team), []).append(player)
        for team, players in by_team.items():
            self.add(teams.list_players(self.state, team, players))

    def put(self, name: str, players: Sequence[int]) -> None:
        team = self.team(name)
        self.add(teams.list_players(self.state, team, players))
