"""Every file that a tournament can be exported as, for the chat and the command line alike."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from bot.chat.replies import File
from bot.documents import sheets
from bot.documents.printing import Paper
from bot.files import archive, game_calendar, ics, pgn, prizes, tables, team_tables
from bot.files.rating_reports import export as rating_reports
from bot.files.rating_reports.section import Section
from bot.files.spreadsheet import csv_file
from bot.model.club import Club
from bot.model.prizes import Entrants
from bot.model.tournament import Tournament
from engine.decisions.calendar import longest_round, round_dates
from engine.decisions.rounds import round_at
from engine.statements import Refusal, Statement

# For a calendar, when there is no time control to go by.
_USUAL_ROUND = timedelta(hours=3)
_PRINTED = ("pdf", "png")
# These depend on the members' details.
WITH_ENTRANTS = ("prizes", "schools", "json")
# The first is the usual one.
TYPES = {
    **dict.fromkeys(sheets.KINDS, _PRINTED),
    "standings": ("csv", *_PRINTED),
    "crosstable": (*_PRINTED, "csv"),
    "boards": ("csv", *_PRINTED),
    "prizes": ("csv", *_PRINTED),
    "schools": ("csv", *_PRINTED),
    "slips": ("pdf",),
    "games": ("csv",),
    **{what: (what,) for what in ("trf", "json", "pgn", "ics")},
    "uscf": ("zip",),
}


@dataclass
class ExportTypeUnfit(Refusal):
    what: str
    type: str


@dataclass
class ExportOptionUnfit(Refusal):
    option: str


@dataclass
class ExportWithoutDates(Refusal):
    pass


@dataclass(frozen=True)
class LineUpsLeftOut(Statement):
    pass


@dataclass(frozen=True)
class Wanted:
    what: str
    now: datetime
    type: str | None = None
    round: int | None = None
    paper: Paper = "a4"
    band: sheets.Band | None = None
    # For the web page alone.
    short_names: bool = False

    @property
    def suffix(self) -> str:
        return self.type or TYPES[self.what][0]


def types_of(tournament: Tournament, what: str) -> tuple[str, ...]:
    """Only a crosstable of teams is also a spreadsheet."""
    return _PRINTED if what == "crosstable" and not tournament.rules.by_teams else TYPES[what]


def export(
    tournament: Tournament,
    club: Club,
    wanted: Wanted,
    section: Section | None = None,
    field: Entrants | None = None,
) -> sheets.Rendered:
    """Builds the export's files. It blocks, so run it off the event loop.

    A rating report takes the players' details from `section`, and a JSON file from `field`.
    """
    what, suffix = wanted.what, wanted.suffix
    if suffix not in types_of(tournament, what):
        raise ExportTypeUnfit(what, suffix)
    if suffix in _PRINTED:
        return sheets.render(
            tournament,
            club,
            what,
            picture=suffix == "png",
            paper=wanted.paper,
            round=wanted.round,
            band=wanted.band,
        )
    if wanted.band and what != "standings":
        raise sheets.BandOnlyForStandings
    if wanted.round and suffix not in ("csv", "pgn"):
        raise ExportOptionUnfit("round")
    number = wanted.round or (tournament.state.round_number if what == "pgn" else 0)
    stem = sheets.file_stem(tournament, what if suffix == "csv" else "", number) or "tournament"
    if what in rating_reports.KINDS:
        section = section or rating_reports.section_of(tournament, club, {})
        content, notes = rating_reports.report(what, section, wanted.now)
        return sheets.Rendered((File(f"{stem}.{suffix}", content),), tuple(notes))
    if what == "json":
        shown = _without_secret_line_ups(tournament)
        file = File(f"{stem}.json", archive.write(shown or tournament, field).encode())
        return sheets.Rendered((file,), (LineUpsLeftOut(),) * bool(shown))
    content = _WRITERS[what](tournament, club, wanted)
    return sheets.Rendered((File(f"{stem}.{suffix}", content),), ())


def _without_secret_line_ups(tournament: Tournament) -> Tournament | None:
    """A file may be sent to the whole group. Returns None if it would give nothing away."""
    state = tournament.state
    teams = {
        number: replace(
            team, line_ups={n: each for n, each in team.line_ups.items() if n <= state.round_number}
        )
        for number, team in state.teams.items()
    }
    if teams == state.teams:
        return None
    return replace(tournament, log=replace(tournament.log, state=replace(state, teams=teams)))


def export_prizes(
    tournament: Tournament, club: Club, wanted: Wanted, field: Entrants
) -> sheets.Rendered:
    """Like `export`, for the kinds in `WITH_ENTRANTS`."""
    if wanted.what == "json":
        return export(tournament, club, wanted, field=field)
    if wanted.band:
        raise sheets.BandOnlyForStandings
    given = club.words, tournament, field, wanted.suffix, wanted.paper
    if wanted.what == "schools":
        return prizes.schools(*given, wanted.round)
    if wanted.round:
        raise ExportOptionUnfit("round")
    return prizes.prizes(*given)


def _calendar(tournament: Tournament, club: Club, wanted: Wanted) -> bytes:
    dates = round_dates(tournament.state)
    events = game_calendar.agreed_games(club.words, tournament)
    if not (dates or events):
        raise ExportWithoutDates
    for number, start in dates.items():
        length = longest_round(tournament.state, number) or _USUAL_ROUND
        following = dates.get(number + 1, start)
        end = min(start + length, following) if following > start else start + length
        title = club.words("export-round-title", title=tournament.title, round=number)
        events.append(ics.CalendarEvent(number, title, start, end))
    return ics.calendar(game_calendar.calendar_id(tournament), events, wanted.now)


_WRITERS: dict[str, Callable[[Tournament, Club, Wanted], bytes]] = {
    "standings": lambda c, club, wanted: csv_file(
        tables.standings(c, club.words, wanted.round, wanted.band)
    ),
    "games": lambda c, _, wanted: csv_file(tables.games(c, wanted.round)),
    "crosstable": lambda c, _, wanted: csv_file(team_tables.crosstable(c, wanted.round)),
    "boards": lambda c, _, wanted: csv_file(team_tables.board_prizes(c, wanted.round)),
    "pgn": lambda c, club, wanted: pgn.headers(c, club, round_at(c.state, wanted.round)).encode(),
    "ics": _calendar,
}
