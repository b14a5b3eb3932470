"""What only a team event shows on the web: its matches and its teams."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from bot.documents.printing import Align, Column, Emphasis, Shade
from bot.documents.web.page import MATCH, Cell, Table
from bot.model.tournament import Tournament
from bot.text.names import name_key
from bot.text.wording import Words
from engine.crosstable import Colour


def with_matches_marked(words: Words, table: Table) -> Table:
    """Sets off each match's heading, and shows the colours that the sheet gives as letters."""
    colours = {words(f"sheet-letter-{colour}"): colour for colour in Colour}

    def marked(cell: Cell) -> Cell:
        if cell.look == Shade.BLOCKED:
            return replace(cell, look=MATCH)
        return replace(cell, look=colours.get(cell.detail.rpartition(" ")[2], ""))

    return replace(table, rows=tuple(tuple(map(marked, row)) for row in table.rows))


def rosters(words: Words, tournament: Tournament, pages: Mapping[int, str]) -> Iterator[Table]:
    """Each team's players in board order. Line-ups are secret until their round is paired."""
    state = tournament.state
    columns = (
        Column("#", Align.RIGHT, Emphasis.MUTED),
        Column(words("column-name"), wraps=True),
        Column(words("column-rating"), Align.RIGHT, Emphasis.MUTED),
    )
    for team, name in sorted(tournament.team_names.items(), key=lambda each: name_key(each[1])):
        rows = tuple(
            (
                Cell(str(place)),
                Cell(tournament.name(player), pages.get(player, "")),
                Cell(str(state.players[player].rating or "")),
            )
            for place, player in enumerate(state.teams[team].players, 1)
        )
        if rows:
            yield Table(name, columns, rows)
