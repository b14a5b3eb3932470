"""Every result in one table: round by round, or as the grid of an all-play-all."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from bot.documents.printing import Align, Cell, Column, Section, Shade, Sheet
from bot.documents.sheets.marks import FORFEIT_SIGNS
from bot.documents.sheets.standings import Leaderboard
from bot.documents.sheets.subject import Subject
from bot.text.joining import dotted
from bot.views.standings import heading
from engine.crosstable import LOSSES, WINS, Colour, Mark
from engine.decisions import rounds
from engine.tournament.games import Round
from engine.tournament.state import Standing

_SIGNS = FORFEIT_SIGNS | {Mark.PENDING: "…"}


@dataclass(frozen=True, slots=True)
class _Meeting:
    round: int
    opponent: int
    colour: Colour
    mark: Mark


def crosstable(subject: Subject) -> Sheet:
    words, tournament = subject.words, subject.tournament
    played = subject.state.rounds[: rounds.round_at(subject.state, subject.round).number]
    table = subject.tournament.standings(subject.round)
    board, results = Leaderboard(subject, table), _Results(subject, played, table.rows)
    cells: Callable[[Standing], Iterator[str | Cell]]
    if tournament.rules.round_robin:
        headings = [str(line) for line in range(1, len(table.rows) + 1)]
        cells, key = results.by_opponent, words("sheet-key-grid")
    else:
        headings = [words("column-round-number", round=round_.number) for round_ in played]
        cells, key = results.by_round, words("sheet-key-rounds")
    columns = (*board.columns(), *(Column(text, Align.CENTRE) for text in headings))
    rows = tuple((*board.cells(line, row), *cells(row)) for line, row in enumerate(table.rows, 1))
    return Sheet(
        tournament.title,
        dotted(words("sheet-crosstable"), heading(words, tournament, subject.round)),
        (Section("", columns, rows),),
        (key, *board.notes()),
    )


class _Results:
    def __init__(self, subject: Subject, played: Sequence[Round], rows: Sequence[Standing]) -> None:
        state, words = subject.state, subject.words
        self._subject, self._played, self._rows = subject, played, rows
        self._lines = {player: line for line, row in enumerate(rows, 1) for player in row.players}
        self._byes = {(r.number, bye.player): bye.mark for r in played for bye in state.byes(r)}
        self._meetings: defaultdict[int, list[_Meeting]] = defaultdict(list)
        for player, meeting in _meetings(played):
            self._meetings[player].append(meeting)
        self._colours = {colour: words(f"sheet-letter-{colour}") for colour in Colour}
        points = state.settings.scoring.points
        self._scores = {mark: words.points(points(mark)) for mark in Mark} | _SIGNS

    def by_round(self, row: Standing) -> Iterator[str | Cell]:
        player = row.players[0]
        for round_ in self._played:
            games = [each for each in self._meetings[player] if each.round == round_.number]
            if games:
                first = games[0]
                met = f"{self._lines.get(first.opponent, '?')}{self._colours[first.colour]}"
                yield self._cell(met, games)
            else:
                yield self._bye(self._byes.get((round_.number, player)))

    def by_opponent(self, row: Standing) -> Iterator[str | Cell]:
        own = self._meetings[row.players[0]]
        for other in self._rows:
            if other is row:
                yield Cell("", Shade.BLOCKED)
            else:
                yield self._cell("", [each for each in own if each.opponent in other.players])

    def _cell(self, met: str, games: Sequence[_Meeting]) -> str | Cell:
        text = met + "\N{NO-BREAK SPACE}".join(self._scores[game.mark] for game in games)
        lead = sum((game.mark in WINS) - (game.mark in LOSSES) for game in games)
        return Cell(text, Shade.WIN if lead > 0 else Shade.LOSS) if lead else text

    def _bye(self, mark: Mark | None) -> str:
        if mark is None:
            return "·"
        subject, rules = self._subject, self._subject.tournament.rules
        points = rules.bye_points(subject.state, mark)
        if not points or rules.bye_share(subject.state, mark) is not None:
            return subject.words("sheet-bye")
        return subject.words("sheet-bye-points", points=points)


def _meetings(played: Sequence[Round]) -> Iterator[tuple[int, _Meeting]]:
    for game in (game for round_ in played for game in round_.games):
        for seating in game.seatings:
            for player, opponent, colour in (
                (seating.white, seating.black, Colour.WHITE),
                (seating.black, seating.white, Colour.BLACK),
            ):
                mark = game.counted.mark(game.side_of(player)) if game.counted else Mark.PENDING
                yield player, _Meeting(game.round, opponent, colour, mark)
