"""Opening a tournament and changing its settings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from engine.decisions import waiting_list
from engine.decisions.consequences import require_running
from engine.formats import format_of
from engine.statements import Refusal
from engine.tournament.events.base import Event
from engine.tournament.events.lifecycle import SettingsChanged, TournamentOpened
from engine.tournament.events.roster import TeamDissolved
from engine.tournament.setting_declaration import Fixed, Setting
from engine.tournament.settings import SETTINGS, TEAM_FORMATS, FormatName, Settings, System
from engine.tournament.state import Player, TournamentState

_AFTER_THE_FINISH = {each.field for each in SETTINGS.values() if each.after_finish}


@dataclass
class FixedAtStart(Refusal):
    setting: str


@dataclass
class RoundsFollowField(Refusal):
    pass


@dataclass
class FewerThanPaired(Refusal):
    paired: int


@dataclass
class SettingsClash(Refusal):
    clash: str


@dataclass
class NothingToChange(Refusal):
    pass


@dataclass
class PlayOffTooEarly(Refusal):
    pass


@dataclass
class NoTiedLeaders(Refusal):
    pass


@dataclass
class PlayOffSize(Refusal):
    most: int


def open_tournament(settings: Settings, seed: int) -> list[Event]:
    check_settings(settings)
    return [TournamentOpened(TournamentState(settings, seed))]


def change_settings(
    state: TournamentState, wanted: Mapping[str, Any], texts: Sequence[str] = ()
) -> list[Event]:
    """`wanted` is by field, and `texts` names the free-text settings that change with it."""
    # A finished tournament can still be taken out of the club ratings, or put back, and be
    # given what its rating report and its school table need.
    if wanted.keys() - _AFTER_THE_FINISH or not (wanted or texts):
        require_running(state)
    changes = {
        name: value for name, value in wanted.items() if getattr(state.settings, name) != value
    }
    if not changes and not texts:
        raise NothingToChange
    settings = replace(state.settings, **changes)
    check_settings(settings)
    events: list[Event] = [SettingsChanged(settings, (*changes, *texts))]
    if "max_players" in changes and settings.max_players is None:
        events += waiting_list.move_up(replace(state, settings=settings), everybody=True)
    if state.start:
        _check_after_start(state, changes)
    elif not format_of(replace(state, settings=settings)).has_teams:
        events += [
            TeamDissolved(number, player.partner)
            for number, player in state.players.items()
            if player.partner and player.partner > number
        ]
    return events


def check_settings(settings: Settings) -> None:
    scoring = settings.scoring
    if not scoring.win > scoring.draw >= scoring.loss or scoring.pairing_bye > scoring.win:
        raise SettingsClash("points")
    if settings.accelerated and (scoring.win != 2 * scoring.draw or scoring.loss):
        raise SettingsClash("acceleration")
    if settings.system is System.ROUND_ROBIN and settings.format is not FormatName.BUGHOUSE:
        raise SettingsClash("system")
    one_game = (FormatName.KEIZER, FormatName.BUGHOUSE, *TEAM_FORMATS)
    if settings.games > 1 and settings.format in one_game:
        raise SettingsClash("games")
    if settings.online and settings.format is FormatName.BUGHOUSE:
        raise SettingsClash("online")


def is_fixed(state: TournamentState, setting: Setting) -> bool:
    """Whether play has gone too far for this setting to change."""
    if not state.start or not setting.field:
        return False
    if setting.fixed is Fixed.AT_LAST_ROUND:
        return state.round_number >= format_of(state).planned_rounds(state)
    value = getattr(state.settings, setting.field)
    return setting.fixed is Fixed.AT_START or value in setting.fixed_values


def _check_after_start(state: TournamentState, changes: Mapping[str, Any]) -> None:
    for setting in SETTINGS.values():
        if setting.field in changes and (
            is_fixed(state, setting) or changes[setting.field] in setting.fixed_values
        ):
            raise FixedAtStart(setting.field)
    if "rounds" in changes:
        if not format_of(state).sets_rounds:
            raise RoundsFollowField
        if (changes["rounds"] or 0) < state.round_number:
            raise FewerThanPaired(state.round_number)


def play_off_field(state: TournamentState, top: int | None) -> tuple[int, ...]:
    """The first `top` of a finished tournament, or its tied leaders, best first."""
    if state.final is None:
        raise PlayOffTooEarly
    if format_of(state).side_size > 1 or format_of(state).by_teams:
        raise SettingsClash("play-off")
    rows = [row for row in state.final.rows if row.players[0] in state.active]
    if top is None:
        rows = [row for row in rows if state.final.are_level(row, rows[0])]
        if len(rows) < 2:
            raise NoTiedLeaders
    elif not 2 <= top <= len(rows):
        raise PlayOffSize(len(rows))
    return tuple(row.players[0] for row in rows[:top])


def open_play_off(
    state: TournamentState, field: Sequence[int], settings: Settings, seed: int
) -> list[Event]:
    """Opens a play-off, in which the players keep their numbers."""
    check_settings(settings)
    players = {number: Player(number, state.players[number].rating) for number in field}
    opening = TournamentState(
        settings, seed, players, given_order=tuple(field), last_player=max(field)
    )
    return [TournamentOpened(opening)]
