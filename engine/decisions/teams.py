"""Making teams, choosing line-ups, and what an organiser rules on a whole match."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count, cycle

from engine.crosstable import Mark
from engine.decisions import roster
from engine.decisions.consequences import NeedsConfirming, require_running
from engine.decisions.results import require_not_played
from engine.decisions.roster import BeyondLastRound, RoundAlreadyPaired
from engine.decisions.rules import NothingToChange
from engine.formats import format_of, team_matches
from engine.formats.teams import TeamFormat, new_game
from engine.limits import MAX_ROUNDS, MAX_TEAMS
from engine.statements import Refusal
from engine.tournament.events import teams as events
from engine.tournament.events.base import Event, apply_events
from engine.tournament.events.play import GamePostponed, GameRemoved, ResultRecorded
from engine.tournament.games import Backing, Round
from engine.tournament.state import Status, TournamentState
from engine.tournament.teams import LineUp, Match


@dataclass
class NotATeamEvent(Refusal):
    pass


@dataclass
class NoRoomForTeam(Refusal):
    pass


@dataclass
class TooManyTeams(Refusal):
    limit: int


@dataclass
class NoTeamByes(Refusal):
    pass


@dataclass
class TooFewToDeal(Refusal):
    free: int
    teams: int


@dataclass
class TooManyForBoards(Refusal):
    boards: int


@dataclass
class PlayerTeamRefusal(Refusal):
    player: int
    team: int


class AlreadyInTeam(PlayerTeamRefusal):
    pass


class NotInTeam(PlayerTeamRefusal):
    pass


class HasPlayedForTeam(PlayerTeamRefusal):
    pass


class LastOfTeam(PlayerTeamRefusal):
    pass


@dataclass
class ListedTwice(Refusal):
    player: int


@dataclass
class NotAvailable(Refusal):
    player: int
    round: int


@dataclass
class OutOfBoardOrder(NeedsConfirming):
    # In the right order.
    players: tuple[int, ...]


@dataclass
class TeamHasNoMatch(Refusal):
    team: int
    round: int


def team_format(state: TournamentState) -> TeamFormat:
    rules = format_of(state)
    if not isinstance(rules, TeamFormat):
        raise NotATeamEvent
    return rules


def enter_team(state: TournamentState, team: int) -> list[Event]:
    """`team` must be a number that no team has had, even one whose entry was undone."""
    if len(state.teams) >= MAX_TEAMS:
        raise TooManyTeams(MAX_TEAMS)
    _require_place(state, team)
    return [events.TeamEntered(team)]


def _require_place(state: TournamentState, team: int) -> None:
    require_running(state)
    if not team_format(state).has_room(state) and not _is_placed(state, team):
        raise NoRoomForTeam


def _is_placed(state: TournamentState, team: int) -> bool:
    return bool(state.start and team in state.start.teams)


def list_players(state: TournamentState, team: int, players: Sequence[int]) -> list[Event]:
    """Adds players as reserves. A list with any of the team's own sets the board order."""
    _require_place(state, team)
    _require_once(players)
    own = state.teams[team].players
    for other in state.teams.values():
        if other.number != team and (taken := set(other.players).intersection(players)):
            raise AlreadyInTeam(min(taken), other.number)
    new = [player for player in players if player not in own]
    made: list[Event] = [events.TeamJoined(team, player) for player in new]
    order = tuple(dict.fromkeys((*players, *own)))
    if len(new) == len(players):
        order = (*own, *new)
    if captain := team_matches.non_playing_captain(state, state.teams[team]):
        order = (*(player for player in order if player != captain), captain)
    if order != (*own, *new):
        made.append(events.TeamReordered(team, order))
    return made


def join(state: TournamentState, team: int, player: int) -> list[Event]:
    """Puts a player last in a team. Before round 1 they may come from another."""
    old = state.team_of(player)
    if old and (old.number == team or state.start):
        raise AlreadyInTeam(player, old.number)
    leaving = leave(state, old.number, player) if old else []
    return [*leaving, *list_players(apply_events(state, leaving), team, [player])]


def leave(state: TournamentState, team: int, player: int) -> list[Event]:
    _require_member(state, team, player)
    matches = (match for round_ in state.rounds for match in round_.matches)
    if any(player in line_up for match in matches for line_up in match.line_ups):
        raise HasPlayedForTeam(player, team)
    if _is_placed(state, team) and len(state.teams[team].players) == 1:
        raise LastOfTeam(player, team)
    return [events.TeamLeft(team, player)]


def name_captain(
    state: TournamentState, team: int, player: int, *, plays: bool = True
) -> list[Event]:
    """One who is in no team joins this one. A former captain who did not play leaves it."""
    require_running(state)
    made: list[Event] = []
    former = team_matches.non_playing_captain(state, state.teams[team])
    if player not in state.teams[team].players:
        made += list_players(state, team, [player])
    if former not in (None, player):
        with suppress(HasPlayedForTeam):
            made += leave(apply_events(state, made), team, former or 0)
    if not plays:
        made += roster.change_status(state, player, Status.PAUSED, by_organiser=True)
    return [*made, events.CaptainNamed(team, player)]


def without_team(state: TournamentState) -> list[int]:
    taken = {player for team in state.teams.values() for player in team.players}
    return [player for player in state.active if player not in taken]


def deal(state: TournamentState, teams: Sequence[int]) -> list[Event]:
    """Deals the players without a team by rating, forwards and then backwards."""
    free = sorted(without_team(state), key=lambda player: -(state.players[player].rating or 0))
    if len(free) < len(teams):
        raise TooFewToDeal(len(free), len(teams))
    if state.start and team_format(state).round_robin:
        raise NoRoomForTeam
    turns = cycle([*teams, *reversed(teams)])
    return [events.TeamJoined(team, player) for player, team in zip(free, turns, strict=False)]


def change_status(state: TournamentState, team: int, *, withdrawn: bool) -> list[Event]:
    require_running(state)
    if state.teams[team].withdrawn == withdrawn:
        raise NothingToChange
    if not withdrawn:
        _require_place(state, team)
    return [events.TeamStatusChanged(team, withdrawn)]


def grant_bye(
    state: TournamentState, team: int, round_number: int, mark: Mark | None
) -> list[Event]:
    """With no mark, it cancels the bye."""
    require_coming_round(state, round_number)
    if team_format(state).round_robin:
        raise NoTeamByes
    if state.teams[team].byes.get(round_number) is mark:
        raise NothingToChange
    return [events.TeamByeChanged(team, round_number, mark)]


def choose_line_up(
    state: TournamentState, team: int, round_number: int, line_up: LineUp | None, *, sure: bool
) -> list[Event]:
    """None goes back to the first available players. `sure` allows any board order."""
    require_coming_round(state, round_number)
    if line_up is not None:
        _check_line_up(state, team, line_up, sure)
        free = team_matches.available(state, state.teams[team], round_number)
        if away := next((player for player in line_up if player and player not in free), None):
            raise NotAvailable(away, round_number)
    return [events.LineUpChosen(team, round_number, line_up)]


def replace_line_up(
    state: TournamentState, team: int, round_: Round, line_up: LineUp, *, sure: bool
) -> list[Event]:
    """Changes a published line-up. A board that changes must not have been played."""
    require_running(state)
    match = match_of(round_, team)
    _check_line_up(state, team, line_up, sure)
    for player in filter(None, line_up):
        # In a file, a player can have stood in for another team.
        busy = round_.games_of(player) and player not in match.line_up(team)
        if busy or (state.start and player not in state.start.order):
            raise NotAvailable(player, round_.number)
    line_up = team_matches.padded(line_up, state.settings.boards)
    if line_up == match.line_up(team):
        raise NothingToChange
    first, second = (line_up if each == team else match.line_up(each) for each in match.teams)
    changed = Match(match.first_board, match.teams, (first, second))
    pairs = zip(match.boards, line_up, match.line_up(team), strict=True)
    boards = {board for board, new, old in pairs if new != old}
    gone = [game for game in round_.games if game.board in boards]
    require_not_played(gone)
    ids = count(state.last_game + 1)
    seats = (seat for seat in team_matches.seats(state, changed) if seat[0] in boards)
    added = (new_game(state, round_, next(ids), seat) for seat in seats)
    return [events.MatchChanged(round_.number, changed), *map(GameRemoved, gone), *added]


def forfeit_match(state: TournamentState, team: int, round_: Round) -> list[Event]:
    """The team loses every board. If the other team has forfeited already, both do."""
    require_running(state)
    match = match_of(round_, team)
    games = team_matches.games_of(round_, match)
    require_not_played(games)
    earlier = match.defaulted if all(game.result for game in games) else ()
    if team in earlier:
        raise NothingToChange
    match = replace(match, defaulted=(*earlier, team))
    away = {player for each in match.defaulted for player in match.line_up(each) if player}
    rulings = (ResultRecorded(game.id, game.forfeited_by(away), Backing.RULING) for game in games)
    return [events.MatchChanged(round_.number, match), *rulings]


def postpone_match(state: TournamentState, team: int, round_: Round) -> list[Event]:
    require_running(state)
    games = team_matches.games_of(round_, match_of(round_, team))
    waiting = [game for game in games if game.result is None and not game.postponed]
    if not waiting:
        raise NothingToChange
    return [GamePostponed(game.id) for game in waiting]


def match_of(round_: Round, team: int) -> Match:
    if match := round_.match_of(team):
        return match
    raise TeamHasNoMatch(team, round_.number)


def require_coming_round(state: TournamentState, number: int) -> None:
    require_running(state)
    if number <= state.round_number:
        raise RoundAlreadyPaired(number)
    if number > (last := (state.start and format_of(state).planned_rounds(state)) or MAX_ROUNDS):
        raise BeyondLastRound(number, last)


def _check_line_up(state: TournamentState, team: int, line_up: LineUp, sure: bool) -> None:
    players, own = [player for player in line_up if player], state.teams[team]
    _require_once(players)
    for player in players:
        _require_member(state, team, player)
    if len(line_up) > state.settings.boards:
        raise TooManyForBoards(state.settings.boards)
    if state.settings.fixed_order and not sure and not team_matches.in_board_order(own, players):
        raise OutOfBoardOrder(tuple(player for player in own.players if player in players))


def _require_member(state: TournamentState, team: int, player: int) -> None:
    require_running(state)
    if player not in state.teams[team].players:
        raise NotInTeam(player, team)


def _require_once(players: Sequence[int]) -> None:
    seen = set()
    for player in players:
        if player in seen:
            raise ListedTwice(player)
        seen.add(player)
