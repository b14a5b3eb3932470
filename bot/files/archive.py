"""A whole tournament as JSON, and back. docs/files.md describes the format."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Final, Literal

from pydantic import BaseModel, ValidationError

from bot.files.imported import Imported, tidy_name
from bot.model.members import Details
from bot.model.prizes import Entrants, has_school_table, won_by_age_or_sex
from bot.model.settings import texts_of
from bot.model.tournament import LabelKind, Tournament, team_number
from bot.storage.codec import UNKNOWN_CHOICE, UNKNOWN_FIELD
from engine.decisions.consistency import Flaw, Inconsistent, check
from engine.limits import MAX_NAME
from engine.statements import Refusal
from engine.tournament.report_settings import LONGEST_TEXT
from engine.tournament.settings import TEXT_SETTINGS
from engine.tournament.state import TournamentState

KIND: Final = "roundkeeper-tournament"
VERSION: Final = 2
# Players times rounds: what the largest Swiss that the bot allows comes to, with room to spare.
_MOST_CELLS = 250_000
# Read as an exact fraction, 1e999999999 would take hours.
_UNWIELDY = re.compile(r"[\d.]e[-+]?\d|.{200}", re.IGNORECASE | re.DOTALL)


@dataclass
class ArchiveNotJson(Refusal):
    line: int


@dataclass
class ArchiveNotUnicode(Refusal):
    line: int


@dataclass
class ArchiveNotOurs(Refusal):
    pass


@dataclass
class ArchiveTooNew(Refusal):
    version: int


@dataclass
class ArchiveBadValue(Refusal):
    place: str
    # missing, unknown, choice (an unknown value), repeated or unreadable
    fault: str


class _Team(BaseModel, extra="forbid", defer_build=True):
    players: tuple[int, int]
    name: str


class _Archive(BaseModel, extra="forbid", defer_build=True):
    kind: Literal["roundkeeper-tournament"]
    version: Literal[1, 2]
    title: str
    names: dict[int, str]
    teams: tuple[_Team, ...] = ()
    team_names: dict[int, str] = {}
    # The free-text settings, by name.
    texts: dict[str, str] = {}
    # Each player's club or school, if the rules go by it.
    clubs: dict[int, str] = {}
    tournament: TournamentState


def write(tournament: Tournament, field: Entrants | None = None) -> str:
    """With `field`, the file has enough about the players for its prizes to keep their winners."""
    archive = _Archive.model_construct(
        kind=KIND,
        version=VERSION,
        title=tournament.title,
        names=dict(tournament.names),
        teams=tuple(_teams(tournament)),
        team_names=tournament.team_names,
        texts=texts_of(tournament),
        clubs=_clubs(tournament, field) if field else {},
        tournament=_with_prizes_won(tournament, field) if field else tournament.state,
    )
    content = archive.model_dump(mode="json", exclude_defaults=True)
    # Every setting is written, so that the file means the same when a default changes.
    settings = archive.model_dump(mode="json", include={"tournament": {"settings"}})["tournament"]
    content["tournament"] = settings | content["tournament"] | settings
    return json.dumps(content, ensure_ascii=False, indent=1) + "\n"


def _clubs(tournament: Tournament, field: Entrants) -> dict[int, str]:
    if not (has_school_table(tournament) or tournament.state.settings.apart):
        return {}
    return {number: each.school for number, each in field.players.items() if each.school}


def _with_prizes_won(tournament: Tournament, field: Entrants) -> TournamentState:
    """Birth dates and sex stay out of the file, so it names the categories that were won."""
    state = tournament.state
    if not (state.final and state.prizes):
        return state
    won = dict.fromkeys((*state.prizes.won_before_erasure, *won_by_age_or_sex(tournament, field)))
    return replace(state, prizes=replace(state.prizes, won_before_erasure=tuple(won)))


def _teams(tournament: Tournament) -> Iterator[_Team]:
    for number, player in tournament.state.players.items():
        if player.partner and number < player.partner:
            label = tournament.labels.get(LabelKind.TEAM, team_number(number, player.partner))
            if label and label.text:
                yield _Team(players=(number, player.partner), name=label.text)


def read(data: bytes) -> Imported:
    archive = _validated(_parsed(data))
    state = _in_entry_order(archive.tournament)
    if len(state.players) * len(state.rounds) > _MOST_CELLS:
        raise Inconsistent("rounds", Flaw.RANGE)
    check(state)
    if archive.names.keys() != state.players.keys():
        raise Inconsistent("names", Flaw.MISMATCH)
    if archive.team_names.keys() != state.teams.keys():
        raise Inconsistent("team_names", Flaw.MISMATCH)
    team_names = {n: _name(f"team_names.{n}", name) for n, name in archive.team_names.items()}
    for first, second in (team.players for team in archive.teams):
        if first not in state.players or state.players[first].partner != second:
            raise Inconsistent("teams", Flaw.MISMATCH)
    names = {number: _name(f"names.{number}", name) for number, name in archive.names.items()}
    teams = {team_number(*team.players): _name("teams", team.name) for team in archive.teams}
    for unknown in archive.texts.keys() - {each.name for each in TEXT_SETTINGS}:
        raise _bad_value(f"texts.{unknown}", "unknown")
    texts = {
        name: _name(f"texts.{name}", text, LONGEST_TEXT) for name, text in archive.texts.items()
    }
    if not archive.clubs.keys() <= state.players.keys():
        raise Inconsistent("clubs", Flaw.UNKNOWN_PLAYER)
    details = {n: Details(club=_name(f"clubs.{n}", club)) for n, club in archive.clubs.items()}
    title = _name("title", archive.title)
    return Imported(title, state, names, teams, texts=texts, details=details, team_names=team_names)


def _in_entry_order(state: TournamentState) -> TournamentState:
    """Sorts the players by number: JSON keys have no order, but entry order breaks ties."""
    order = dict.fromkeys((*state.given_order, *sorted(state.players)))
    return replace(state, players={n: state.players[n] for n in order if n in state.players})


def _name(place: str, text: str, longest: int = MAX_NAME) -> str:
    if not 0 < len(name := tidy_name(text)) <= longest:
        raise Inconsistent(place, Flaw.RANGE)
    return name


def _parsed(data: bytes) -> dict[str, Any]:
    try:
        content = json.loads(data, object_pairs_hook=_without_repeats, parse_float=_number)
        if not isinstance(content, dict) or content.get("kind") != KIND:
            raise ArchiveNotOurs
        _refuse_unwieldy("tournament", content.get("tournament"))
    except json.JSONDecodeError as error:
        raise ArchiveNotJson(error.lineno) from None
    except UnicodeDecodeError as error:
        raise ArchiveNotUnicode(data[: error.start].count(b"\n") + 1) from None
    except (RecursionError, ValueError):
        raise ArchiveNotOurs from None
    if isinstance(version := content.get("version"), int) and VERSION < version < 1000:
        raise ArchiveTooNew(version)
    return content


def _number(text: str) -> float:
    """Some programs write 12 as 12.0."""
    return int(value) if (value := float(text)).is_integer() else value


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members: dict[str, Any] = {}
    for key, value in pairs:
        if key in members:
            raise _bad_value(key, "repeated")
        members[key] = value
    return members


def _refuse_unwieldy(key: str, value: object) -> None:
    if isinstance(value, Mapping):
        for name, member in value.items():
            _refuse_unwieldy(name, member)
    elif isinstance(value, list):
        for member in value:
            _refuse_unwieldy(key, member)
    elif isinstance(value, str) and _UNWIELDY.search(value[:200]):
        raise _bad_value(key, "unreadable")


def _validated(content: dict[str, Any]) -> _Archive:
    try:
        # Validation is strict, or `true` would pass for player 1.
        return _Archive.model_validate_json(json.dumps(content), strict=True)
    except ValidationError as error:
        problem = error.errors(include_input=False)[0]
        fault = "missing" if problem["type"].startswith("missing") else "unreadable"
        if problem["type"] in UNKNOWN_FIELD:
            fault = "unknown"
        elif problem["type"] in UNKNOWN_CHOICE and problem["loc"] != ("version",):
            fault = "choice"
        raise _bad_value(".".join(map(str, problem["loc"])) or "tournament", fault) from None
    except (ArithmeticError, TypeError):
        # Pydantic lets these through from a fraction such as 1/0.
        raise _bad_value("tournament", "unreadable") from None


def _bad_value(place: str, fault: str) -> ArchiveBadValue:
    return ArchiveBadValue(tidy_name(place[:100]), fault)
