"""The views of one tournament, or of one section of an event."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime

from propcache.api import cached_property

from bot.documents.printing import Sheet
from bot.documents.sheets import boards, bracket, document_of
from bot.documents.sheets.subject import Subject
from bot.documents.web import prizes, tables, teams
from bot.documents.web.page import Block, Cell, Link, Menu, Table, Text, Tree, View, ZoneNote
from bot.documents.web.players import Players
from bot.model.club import Club
from bot.model.sections import section_name
from bot.model.tournament import Tournament
from bot.text.joining import dotted
from bot.views.bracket import stage_name
from bot.views.schedule import with_control
from bot.views.standings import heading, podium
from engine.decisions.calendar import round_dates
from engine.formats.board_prizes import board_places
from engine.formats.team_matches import non_playing_captains

TABS = (
    "pairings",
    "names",
    "bracket",
    "standings",
    "crosstable",
    "timetable",
    "teams",
    "fixtures",
    "boards",
    "prizes",
)


def progress(club: Club, tournament: Tournament) -> str:
    """`Round 3 · 4 of 9 results are in`, or how it began or ended."""
    words, state = club.words, tournament.state
    if state.final:
        return next(iter(podium(words, tournament, state.final)), words("web-finished"))
    if not state.rounds:
        return words("web-entries", count=len({*state.entrants} - non_playing_captains(state)))
    return f"{_stage(club, tournament, state.round_number)} · {_results_in(club, tournament, -1)}"


def _stage(club: Club, tournament: Tournament, number: int) -> str:
    tree = tournament.rules.bracket(tournament.state)
    return stage_name(club.words, tree, number) if tree else club.words("sheet-round", round=number)


def _results_in(club: Club, tournament: Tournament, index: int) -> str:
    played = tournament.state.rounds[index].games
    done = sum(not game.is_open for game in played)
    if done == len(played):
        return club.words("web-all-results")
    return club.words("web-results-in", done=done, games=len(played))


class TournamentViews:
    def __init__(
        self, club: Club, tournament: Tournament, for_prizes: prizes.PrizeSource | None
    ) -> None:
        self._for_prizes = for_prizes
        self.club, self.tournament = club, tournament
        self._words, self._state = club.words, tournament.state
        self.section = section_name(tournament) if tournament.parent else ""
        self.prefix = f"{tournament.id}-" if tournament.parent else ""
        self.players = Players(club.words, tournament, self.prefix, self.section)

    @cached_property
    def tabs(self) -> dict[str, tuple[str, Callable[[], View]]]:
        """By name, the label of each view that has something to show, and what makes it."""
        words, state = self._words, self._state
        playing, tree = bool(state.rounds), self.tournament.rules.bracket(state)
        table = "web-standings" if playing else "web-players"
        offered = {
            "pairings": (playing, "sheet-pairings", self.pairings),
            "names": (playing, "sheet-by-name", self.by_name),
            "bracket": (playing and tree, "web-bracket", self._bracket),
            "standings": (True, table, self.standings),
            "crosstable": (playing, "sheet-crosstable", self._crosstable),
            "fixtures": (teams.has_fixtures(self.tournament), "fixtures", self._fixtures),
            "teams": (state.teams, "web-teams", self._teams),
            "boards": (
                state.teams and board_places(state),
                "button-board-prizes",
                self._board_prizes,
            ),
            "prizes": (self._for_prizes, "web-prizes", self._prizes),
            "timetable": (self._dates, "sheet-timetable", self._timetable),
        }
        return {name: (words(key), make) for name, (has, key, make) in offered.items() if has}

    @property
    def first(self) -> str:
        """The view that a reader most likely came for."""
        return "pairings" if self._state.rounds and not self._state.final else "standings"

    def menu(self, current: str) -> Menu:
        links = (
            Link(label, self.prefix + name, name == current)
            for name, (label, _) in self.tabs.items()
        )
        return Menu(self.section or self._words("web-menu"), tuple(links), main=True)

    def find(self, name: str, *numbers: int) -> View | None:
        rounds = range(1, self._state.round_number + 1)
        match name, numbers:
            case _, () if name in self.tabs:
                return self.tabs[name][1]()
            case "pairings", (number,) if number in rounds:
                return self.pairings(number)
            case "standings", (number,) if number in rounds:
                return self.standings(number)
            case "player", (player,) if player in self.players.pages:
                return self.players.card(player)
            case "why", (player, number) if player in self.players.pages and number in rounds:
                return self.players.why(player, number)
        return None

    def pairings(self, number: int | None = None) -> View:
        shown = number or self._state.round_number
        sheet = self._sheet("pairings", number)
        table = tables.table(replace(sheet.sections[0], heading=""), self.players.targets)
        if self._state.teams:
            table = teams.with_matches_marked(self._words, table)
        date = self._dates.get(shown)
        about = (
            self._words.moment(date, self.club.zone) if date else "",
            _results_in(self.club, self.tournament, shown - 1),
        )
        return View(
            self._name("pairings", number),
            _stage(self.club, self.tournament, shown),
            (table, *tables.notes(sheet), *self._rounds("pairings", shown)),
            dotted(*about),
            searchable=True,
        )

    def by_name(self) -> View:
        section = replace(boards.pairings(self._subject()).sections[-1], heading="")
        table = tables.table(section, self.players.targets)
        looks = {self._words(f"column-{colour}"): colour for colour in ("white", "black")}
        rows = tuple(
            (
                name,
                board if board.text else Cell("–"),
                replace(colour, look=looks.get(colour.text, "")),
                *rest,
            )
            for name, board, colour, *rest in table.rows
        )
        stage = _stage(self.club, self.tournament, self._state.round_number)
        title = f"{stage} · {self._words('sheet-by-name')}"
        return View(self._name("names"), title, (replace(table, rows=rows),), searchable=True)

    def standings(self, number: int | None = None) -> View:
        words, state, name = self._words, self._state, self._name("standings", number)
        title = heading(words, self.tournament, number)
        if not self.tournament.standings(number).rows:
            return View(name, title, (Text((words("web-nobody-yet"),)),))
        blocks = self._blocks(self._sheet("standings", number))
        about = progress(self.club, self.tournament) if state.final and not number else ""
        if state.rounds and not about:
            title, about = words("web-standings"), title
        rounds = self._rounds("standings", number or state.round_number)
        return View(name, title, (*blocks, *rounds), about, searchable=True)

    def _crosstable(self) -> View:
        blocks = self._blocks(self._sheet("crosstable"))
        about = heading(self._words, self.tournament, None)
        title = self._words("sheet-crosstable")
        return View(self._name("crosstable"), title, blocks, about, searchable=True)

    def _bracket(self) -> View:
        tree = Tree(bracket.bracket(self._subject()), self.players.targets)
        return View(self._name("bracket"), self._words("web-bracket"), (tree,))

    def _fixtures(self) -> View:
        blocks = teams.fixtures(self._words, self.tournament)
        key = Text((self._words("fixtures-key"),), muted=True)
        return View(self._name("fixtures"), self._words("fixtures"), (*blocks, key))

    def _teams(self) -> View:
        rosters = teams.rosters(self._words, self.tournament, self.players.pages)
        return View(self._name("teams"), self._words("web-teams"), tuple(rosters))

    def _board_prizes(self) -> View:
        sheet = self._sheet("boards")
        table = tables.table(sheet.sections[0], self.players.targets)
        blocks: tuple[Block, ...] = (*teams.by_board(self._words, table), *tables.notes(sheet))
        return View(self._name("boards"), self._words("button-board-prizes"), blocks)

    def _prizes(self) -> View:
        assert self._for_prizes
        blocks = prizes.blocks(self._words, self.tournament, self._for_prizes, self.players.targets)
        return View(self._name("prizes"), self._words("web-prizes"), tuple(blocks))

    def _timetable(self) -> View:
        sheet = self._sheet("timetable")
        rows = tuple(
            (
                Cell(str(number)),
                Cell(with_control(self._words.moment(start, self.club.zone), self._state, number)),
            )
            for number, start in sorted(self._dates.items())
        )
        blocks: tuple[Block, ...] = (
            Table("", sheet.sections[0].columns, rows),
            *map(ZoneNote, sheet.footnotes),
        )
        return View(self._name("timetable"), self._words("sheet-timetable"), blocks)

    @cached_property
    def _dates(self) -> dict[int, datetime]:
        return round_dates(self._state)

    def _sheet(self, kind: str, number: int | None = None) -> Sheet:
        sheet = document_of(self._subject(number), kind)
        assert isinstance(sheet, Sheet)
        return sheet

    def _subject(self, number: int | None = None) -> Subject:
        return Subject(self.tournament, self.club, False, number, None)

    def _blocks(self, sheet: Sheet) -> tuple[Block, ...]:
        return tuple(tables.blocks(sheet, self.players.targets))

    def _name(self, view: str, number: int | None = None) -> str:
        return f"{self.prefix}{view}-{number}" if number else f"{self.prefix}{view}"

    def _rounds(self, view: str, shown: int) -> Iterator[Menu]:
        """The latest round's link has no number, so that it moves on with the tournament."""
        last = self._state.round_number
        links = tuple(
            Link(str(n), self._name(view, n if n < last else None), n == shown)
            for n in range(1, last + 1)
        )
        if last > 1:
            yield Menu(self._words("column-round"), links)
