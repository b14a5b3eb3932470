"""What only a team event shows on the web: its matches, teams and board prizes."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import groupby

from bot.documents.printing import Align, Column, Emphasis, Shade
from bot.documents.web.page import MATCH, Cell, Table
from bot.model.tournament import Tournament
from bot.text.names import name_key
from bot.text.wording import Words
from bot.views.teams import match_result
from engine.crosstable import Colour
from engine.formats import team_matches
from engine.formats.teams import TeamFormat
from engine.tournament.teams import Team


def with_matches_marked(words: Words, table: Table) -> Table:
    """Sets off each match's heading, and shows the colours that the sheet gives as letters."""
    colours = {words(f"sheet-letter-{colour}"): colour for colour in Colour}

    def marked(cell: Cell) -> Cell:
        if cell.look == Shade.BLOCKED:
            return replace(cell, look=MATCH)
        return replace(cell, look=colours.get(cell.detail.rpartition(" ")[2], ""))

    return replace(table, rows=tuple(tuple(map(marked, row)) for row in table.rows))


def has_fixtures(tournament: Tournament) -> bool:
    """A single match needs no list."""
    state, rules = tournament.state, tournament.rules
    is_league = rules.by_teams and rules.round_robin and bool(state.start)
    return is_league and rules.planned_rounds(state) > 1


def fixtures(words: Words, tournament: Tournament) -> Iterator[Table]:
    """Every round of a league, with the scores of those that have been paired."""
    state, rules, name = tournament.state, tournament.rules, tournament.team_name
    assert isinstance(rules, TeamFormat)
    team = Column(words("column-team"), wraps=True)
    columns = team, Column(words("column-result"), Align.CENTRE, Emphasis.STRONG), team
    for number in range(
        1, (state.round_number if state.final else rules.planned_rounds(state)) + 1
    ):
        if number <= state.round_number:
            round_ = state.rounds[number - 1]
            scores = team_matches.scores(state, round_)
            results = {match.teams: match_result(words, match, scores) for match in round_.matches}
        else:
            results = dict.fromkeys(rules.fixtures(state, number), "")
        rows = ((Cell(name(a)), Cell(result), Cell(name(b))) for (a, b), result in results.items())
        yield Table(words("sheet-round", round=number), columns, tuple(rows))


def by_board(words: Words, table: Table) -> Iterator[Table]:
    """Splits the sheet of board prizes, which is too wide for a phone, into a table a board."""
    _, rank, name, _, *figures = table.columns
    for board, own in groupby(table.rows, lambda row: row[0].text):
        rows = tuple(
            (Cell(place.text), replace(player, detail=team.text), *rest)
            for _, place, player, team, *rest in own
        )
        heading = words("board-prize-board", board=int(board)) if board.isdecimal() else board
        yield Table(heading, (rank, name, *figures), rows, sum(r[0].text == "1" for r in rows))


def rosters(words: Words, tournament: Tournament, pages: Mapping[int, str]) -> Iterator[Table]:
    """Each team's players in board order. Line-ups are secret until their round is paired."""
    state = tournament.state
    columns = (
        Column("#", Align.RIGHT, Emphasis.MUTED),
        Column(words("column-name"), wraps=True),
        Column(words("column-rating"), Align.RIGHT, Emphasis.MUTED),
    )

    def role(team: Team, place: int) -> str:
        if team.players[place - 1] == team.captain:
            return words("web-captain")
        return words("web-reserve") if place > state.settings.boards else ""

    for team, name in sorted(tournament.team_names.items(), key=lambda each: name_key(each[1])):
        own = state.teams[team]
        rows = tuple(
            (
                Cell(str(place)),
                Cell(tournament.name(player), pages.get(player, ""), role(own, place)),
                Cell(str(state.players[player].rating or "")),
            )
            for place, player in enumerate(own.players, 1)
        )
        if rows:
            heading = words("team-withdrawn-mark", name=name) if own.withdrawn else name
            yield Table(heading, columns, rows)
