"""What an imported TRF said that a tournament has no use for, kept to be written back."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from typing import Annotated

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from bot.model.settings import national_record_name, text_of
from bot.model.tournament import Tournament
from engine import trf
from engine.limits import MAX_ROUNDS
from engine.statements import Statement
from engine.tournament.events.lifecycle import TournamentOpened
from engine.tournament.state import TournamentState
from engine.trf.report import National
from engine.trf.teams.report import TeamReport

# It is stored like a free-text setting that nobody can set.
_TEXT_NAME = "original_trf"

_Number = Annotated[int, Field(ge=1, le=9999)]
_Hundredths = Annotated[int, Field(ge=0, le=9999)]


@dataclass(frozen=True)
class ReportKeepsRanks(Statement):
    pass


class _Team(BaseModel, defer_build=True):
    short_name: str = ""
    strength: str = ""
    place: _Number | None = None
    virtual_points: Annotated[tuple[_Hundredths, ...], Field(max_length=MAX_ROUNDS)] = ()


class Original(BaseModel, defer_build=True):
    """Players and teams are by number, which is the file's as well as the tournament's."""

    players: Annotated[int, Field(ge=0, le=9999)] = 0
    kind: str = ""
    time_text: str = ""
    national_system: str = ""
    # Whether a year of birth alone was written as 1990/00/00.
    pads_years: bool = False
    places: dict[_Number, _Number] = {}
    teams: dict[_Number, _Team] = {}
    # Teams that could not meet, with the first and the last round.
    kept_apart: tuple[tuple[frozenset[_Number], _Number, _Number], ...] = ()


def texts(event: trf.Report, by_teams: TeamReport | None = None) -> dict[str, str]:
    """Returns the texts to store with the imported tournament."""
    original = Original(
        players=len(event.players),
        kind=event.kind_text,
        time_text=event.time_control_text,
        national_system=event.national_system,
        pads_years=any(each.birth.endswith("/00/00") for each in event.players.values()),
        places={number: each.place for number, each in event.players.items() if each.place},
    )
    if by_teams:
        # The rounds to come are paired without acceleration and with nobody kept apart.
        paired = len(by_teams.table.rounds)
        for number, team in by_teams.teams.items():
            bonuses = by_teams.virtual_points.get(number, ())[:paired]
            original.teams[number] = _Team(
                short_name=team.short_name,
                strength=team.strength,
                place=team.place,
                virtual_points=tuple(int(bonus * 100) for bonus in bonuses),
            )
        original.kept_apart = tuple(
            (group.players, group.first_round, min(group.last_round, paired))
            for group in by_teams.kept_apart
            if group.first_round <= min(group.last_round, paired)
        )
    stored = {_TEXT_NAME: json.dumps(original.model_dump(mode="json", exclude_defaults=True))}
    for number, player in event.players.items():
        if own := player.national:
            # Sex and birth date belong to the member, so this notes only that they were given.
            marked = own._replace(sex=own.sex and "?", birth=own.birth and "?")
            stored[national_record_name(number)] = json.dumps(marked)
    return stored


def of(tournament: Tournament) -> Original | None:
    """Returns as much as still holds, or None if the tournament did not come from a TRF."""
    try:
        original = Original.model_validate_json(text_of(tournament, _TEXT_NAME) or "")
    except ValidationError:
        return None
    opening = next(iter(tournament.log.live_events()), None)
    if not isinstance(opening, TournamentOpened):
        return None
    then, now = opening.state, tournament.state
    if then.settings.time != now.settings.time:
        original.time_text = ""
    if not then.rounds or _basis_of_ranks(then) != _basis_of_ranks(now):
        original.kind, original.places = "", {}
        for team in original.teams.values():
            team.place = None
    return original


def _basis_of_ranks(state: TournamentState) -> object:
    return (
        replace(state.settings, rounds=None, time=None),
        {number: player.credited for number, player in state.players.items()},
        state.teams.keys(),
        [(game.players, game.counted) for game in state.games()],
        [(each.byes, each.matches, each.team_byes) for each in state.rounds],
    )


def notes(tournament: Tournament) -> list[Statement]:
    """Tells the organiser if the file's ranks are not those of the standings."""
    original, rows = of(tournament), tournament.standings().rows
    if original is None:
        return []
    places = {n: team.place for n, team in original.teams.items()} or original.places
    differ = any((places.get(row.team or row.players[0]) or row.rank) != row.rank for row in rows)
    return [ReportKeepsRanks()] if differ else []


def restored(
    report: trf.Report, tournament: Tournament, original: Original, numbers: Mapping[int, int]
) -> trf.Report:
    """`numbers` has each player's number in the report."""
    players = dict(report.players)
    for player, number in numbers.items():
        own = players[number]
        birth = f"{own.birth}/00/00" if original.pads_years and len(own.birth) == 4 else own.birth
        place, national = original.places.get(player, own.place), _national(tournament, player)
        if national:
            national = national._replace(
                sex=national.sex and own.sex, birth=national.birth and birth
            )
        players[number] = replace(own, place=place, birth=birth, national=national)
    return replace(
        report,
        players=players,
        kind_text=original.kind,
        national_system=original.national_system,
        time_control_text=original.time_text or report.time_control_text,
    )


def _national(tournament: Tournament, player: int) -> National | None:
    if text := text_of(tournament, national_record_name(player)):
        with suppress(ValidationError):
            return _national_reader().validate_json(text)
    return None


@cache
def _national_reader() -> TypeAdapter[National]:
    return TypeAdapter(National)


def restored_teams(
    report: TeamReport, original: Original, numbers: Mapping[int, int]
) -> TeamReport:
    """`numbers` has each team's number in the report."""
    teams, virtual_points = dict(report.teams), {}
    for team, number in numbers.items():
        kept = original.teams.get(team, _Team())
        teams[number] = replace(
            teams[number],
            short_name=kept.short_name,
            strength=kept.strength,
            place=kept.place or teams[number].place,
        )
        if any(kept.virtual_points):
            virtual_points[number] = tuple(Fraction(each, 100) for each in kept.virtual_points)
    kept_apart = tuple(
        trf.KeptApart(frozenset(numbers[team] for team in group), first, last)
        for group, first, last in original.kept_apart
        if group <= numbers.keys()
    )
    return replace(report, teams=teams, virtual_points=virtual_points, kept_apart=kept_apart)
