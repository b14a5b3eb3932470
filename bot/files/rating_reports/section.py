"""A tournament with what its rating report needs from outside the log: details and dates."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date, tzinfo

from propcache.api import cached_property

from bot.model.members import NO_DETAILS, PRIVATE_DETAILS, Details
from bot.model.settings import texts_of
from bot.model.tournament import Tournament
from engine.decisions import house_players
from engine.decisions.calendar import round_dates
from engine.formats.team_matches import non_playing_captains
from engine.tournament.events.play import RoundPaired
from engine.tournament.report_settings import read_days

_PARTICLES = (
    "van",
    "von",
    "de",
    "der",
    "den",
    "da",
    "del",
    "della",
    "di",
    "dos",
    "la",
    "le",
    "ten",
)
_SUFFIXES = ("jr", "sr", "ii", "iii", "iv")


@dataclass(frozen=True)
class Section:
    """One tournament of an event. Most events have only one."""

    tournament: Tournament
    # By player. An erased player has none.
    details: Mapping[int, Details]
    zone: tzinfo
    # Whether the club writes a family name first, as Hungarian does.
    family_first: bool = False

    @cached_property
    def texts(self) -> dict[str, str]:
        return texts_of(self.tournament)

    def details_of(self, player: int) -> Details:
        return self.details.get(player, NO_DETAILS)

    @property
    def has_private_details(self) -> bool:
        return any(getattr(each, key) for each in self.details.values() for key in PRIVATE_DETAILS)

    def without_private_details(self) -> "Section":
        blank = dict.fromkeys(PRIVATE_DETAILS)
        return replace(self, details={n: replace(d, **blank) for n, d in self.details.items()})

    def without_unused_house_players(self) -> "Section":
        tournament = self.tournament
        log = replace(tournament.log, state=house_players.out_of_tournament(tournament.state))
        return replace(self, tournament=replace(tournament, log=log))

    @property
    def players(self) -> list[int]:
        """Those whom a federation is to rate."""
        state = self.tournament.state
        captains = non_playing_captains(state)
        captains -= {player for game in state.games() for player in game.players}
        idle = captains | house_players.unused(state)
        return [player for player in state.entrants if player not in idle]

    def formal_name(self, player: int) -> str:
        """Returns "Surname, Given"."""
        details, name = self.details_of(player), self.tournament.names[player]
        family, given = details.family_name, details.given_name
        if family:
            rest = name.replace(family, "", 1).strip(", ") if family in name else ""
            return ", ".join(filter(None, (family, given or rest)))
        if self.is_name_guessed(player):
            return _guessed(name.split(), self.family_first)
        return ", ".join(part.strip() for part in name.split(","))

    def is_name_guessed(self, player: int) -> bool:
        """Whether nothing says which of the name's words is the family name."""
        name = self.tournament.names[player]
        is_plain = " " in name and "," not in name and not any(map(str.isdecimal, name))
        return is_plain and player in self.details and not self.details[player].family_name

    def unrated_cells(self, numbers: Mapping[int, int]) -> frozenset[tuple[int, int]]:
        """The pairing number and crosstable column of each side of a game that is not rated."""
        state = self.tournament.state
        return frozenset(
            (numbers[player], (game.round - 1) * state.settings.games + game.leg)
            for game in state.games()
            if game.id in state.unrated_games
            for player in game.players
        )

    @cached_property
    def round_days(self) -> list[date | None]:
        """Each round's day: as it was set, or else as scheduled, or else when it was paired."""
        tournament = self.tournament
        state, log = tournament.state, tournament.log
        moments = {
            event.round.number: action.at
            for action in log.actions
            if action.number not in log.undone
            for event in action.events
            if isinstance(event, RoundPaired)
        } | round_dates(state)
        days = {number: at.astimezone(self.zone).date() for number, at in moments.items()}
        first, last = self._day_set("start_date"), self._day_set("end_date")
        if first or last:
            # An event that is typed in afterwards was not played on the day of its pairings.
            days = {n: d for n, d in days.items() if (first or d) <= d <= (last or d)}
        given = enumerate(read_days(self.texts.get("round_dates", "")), 1)
        days |= {number: day for number, day in given if day}
        count = state.round_number if state.final else tournament.rules.planned_rounds(state)
        only = first if first == last else None
        return [days.get(n, only if n <= state.round_number else None) for n in range(1, count + 1)]

    @property
    def start(self) -> date | None:
        return self._day_set("start_date") or next(iter(self.round_days), None)

    @property
    def end(self) -> date | None:
        return self._day_set("end_date") or next(reversed(self.round_days), None)

    def _day_set(self, name: str) -> date | None:
        return read_days(self.texts.get(name, ""))[0]


def _guessed(words: list[str], family_first: bool) -> str:
    # French lists put the family name first, in capitals.
    if family_first or (words[0].isupper() and len(words[0]) > 3 and not words[-1].isupper()):
        return f"{words[0]}, {' '.join(words[1:])}"
    start = len(words) - 1
    if start > 1 and words[start].lower().rstrip(".") in _SUFFIXES:
        start -= 1
    while start > 1 and words[start - 1].lower() in _PARTICLES:
        start -= 1
    return f"{' '.join(words[start:])}, {' '.join(words[:start])}"
