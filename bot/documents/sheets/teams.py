"""A team event on paper: the round's matches, the crosstable and the board prizes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from bot.documents.printing import Align, Cell, Column, Emphasis, Section, Shade, Sheet
from bot.documents.sheets.marks import FORFEIT_SIGNS, SHADES
from bot.documents.sheets.standings import Leaderboard, NobodyToPrint
from bot.documents.sheets.subject import Subject
from bot.text.joining import dotted
from bot.views import games, team_tables, teams
from bot.views.standings import heading
from engine.crosstable import Colour, Mark
from engine.decisions.rounds import round_at
from engine.decisions.teams import team_format
from engine.formats import team_matches
from engine.formats.board_prizes import board_places
from engine.teams.scores import MatchScore
from engine.tournament.games import Game, Round


def matches(subject: Subject) -> Sheet:
    """Each match, then its boards. A team's players stand under its name, whatever the colour."""
    words, tournament = subject.words, subject.tournament
    round_ = round_at(subject.state, subject.round)
    columns = (
        subject.centred("column-board", Emphasis.STRONG),
        subject.name_column("column-team"),
        subject.centred("column-result"),
        subject.name_column("column-team"),
    )
    time = subject.state.settings.time_of(round_.number) or ""
    return Sheet(
        tournament.title,
        dotted(words("sheet-pairings"), words("sheet-round", round=round_.number), time),
        (Section("", columns, tuple(_match_rows(subject, round_))),),
        (words("sheet-key-matches"), *teams.bye_lines(words, tournament, round_)),
    )


def _match_rows(subject: Subject, round_: Round) -> Iterator[tuple[str | Cell, ...]]:
    words, tournament = subject.words, subject.tournament
    scores = team_matches.scores(subject.state, round_)
    by_board = {game.board: game for game in round_.games}
    for match in round_.matches:
        one, other = map(tournament.team_name, match.teams)
        texts = "", one, teams.match_result(words, match, scores), other
        yield tuple(Cell(text, Shade.BLOCKED) for text in texts)
        for number, board in zip(
            match.boards, team_matches.boards_of(match, by_board), strict=True
        ):
            game = by_board.get(number)
            first, second = (_player(subject, player, game) for player in board.players)
            if game:
                result = games.status_text(words, game, reverse=board.colour is Colour.BLACK)
            else:
                result = "".join("+" if mark is Mark.FORFEIT_WIN else "-" for mark in board.marks)
            yield str(number), first, result, second


def _player(subject: Subject, player: int | None, game: Game | None) -> str:
    """`Ada (1900, w)`"""
    if player is None:
        return "–"
    colour = subject.words(f"sheet-letter-{game.side_of(player)}") if game else ""
    details = ", ".join(filter(None, (subject.rating((player,)), colour)))
    name = subject.tournament.name(player)
    return f"{name} ({details})" if details else name


def crosstable(subject: Subject) -> Sheet:
    words, tournament, state = subject.words, subject.tournament, subject.state
    played = state.rounds[: round_at(state, subject.round).number]
    table = tournament.standings(subject.round)
    board, grid = Leaderboard(subject, table), tournament.rules.round_robin
    lines = {row.team: line for line, row in enumerate(table.rows, 1)}
    # By team and column: the opponent's line in a grid, and otherwise the round.
    results: defaultdict[tuple[int | None, int], list[MatchScore]] = defaultdict(list)
    notes: dict[tuple[int | None, int], str] = {}
    for round_ in played:
        scores = team_matches.scores(state, round_)
        for match in round_.matches:
            for team, colour in zip(match.teams, Colour, strict=True):
                line = lines[match.opponent_of(team)]
                results[team, line if grid else round_.number].append(scores[team])
                notes[team, round_.number] = f"{line}{words(f'sheet-letter-{colour}')}"
        notes |= {(bye.team, round_.number): words("sheet-bye") for bye in round_.team_byes}

    def cell(team: int | None, column: int) -> str | Cell:
        if grid and column == lines[team]:
            return Cell("", Shade.BLOCKED)
        return _cell(subject, "" if grid else notes.get((team, column), "·"), results[team, column])

    numbers = range(1, len(table.rows if grid else played) + 1)
    headings = (str(n) if grid else words("column-round-number", round=n) for n in numbers)
    columns = (*board.columns(), *(Column(text, Align.CENTRE) for text in headings))
    rows = tuple(
        (*board.cells(line, row), *(cell(row.team, column) for column in numbers))
        for line, row in enumerate(table.rows, 1)
    )
    return Sheet(
        tournament.title,
        dotted(words("sheet-crosstable"), heading(words, tournament, subject.round)),
        (Section("", columns, rows),),
        (words("sheet-key-teams", grid=grid), *board.notes()),
    )


def _cell(subject: Subject, before: str, scores: Sequence[MatchScore]) -> str | Cell:
    parts = (
        FORFEIT_SIGNS.get(each.mark)
        or subject.words.points(each.game_points) + "…" * (each.mark is Mark.PENDING)
        for each in scores
    )
    text = "\N{NO-BREAK SPACE}".join(filter(None, (before, *parts)))
    shades = {SHADES[each.mark] for each in scores if each.mark in SHADES}
    return Cell(text, *shades) if len(shades) == 1 else text


def board_prizes(subject: Subject) -> Sheet:
    words, tournament, state = subject.words, subject.tournament, subject.state
    team_format(state)
    round_at(state, subject.round)
    columns = (
        subject.centred("column-board", Emphasis.STRONG),
        Column("#", Align.RIGHT, Emphasis.MUTED),
        subject.name_column(),
        subject.name_column("column-team"),
        subject.centred("column-points", Emphasis.STRONG),
        Column("%", Align.RIGHT),
    )
    rows = tuple(
        (
            str(place.board)
            if place.board <= state.settings.boards
            else words("board-prize-reserves"),
            Cell("1", Shade.WIN) if place.rank == 1 else str(place.rank or "–"),
            tournament.name(place.player),
            tournament.team_name(place.team),
            f"{words.points(place.points)}/{place.games}",
            str(round(place.percentage)),
        )
        for place in board_places(state, subject.round)
    )
    if not rows:
        raise NobodyToPrint
    return Sheet(
        tournament.title,
        dotted(words("button-board-prizes"), heading(words, tournament, subject.round)),
        (Section("", columns, rows),),
        (team_tables.prize_rule(words, tournament, subject.round),),
    )
