"""Standings as a table that fits a phone, and the podium."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import repeat
from operator import add
from typing import TypeVar

from bot.chat.paging import in_rows, pages
from bot.chat.replies import TOAST_CHARACTERS, Message, Table
from bot.model.tournament import Tournament
from bot.text.joining import dotted
from bot.text.markup import plain
from bot.text.wording import Words
from bot.views.bracket import bracket_blocks
from bot.views.short_names import look_alike, name_column, shorten, widest_of
from bot.views.statements import few
from bot.views.tiebreak_names import tiebreak_name
from engine.formats.scoresheet import side_rating
from engine.tiebreaks.working import half_up
from engine.tournament.state import Standing, Standings, Status, TournamentState

Value = TypeVar("Value")

WIDTH = 34
ROWS_A_PAGE = 40
_LEAST_NAME_WIDTH = 15
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def value_text(words: Words, value: Fraction | None) -> str:
    return "–" if value is None else words.decimal(value)


def has_left(tournament: Tournament, row: Standing) -> bool:
    if row.team:
        return tournament.state.teams[row.team].withdrawn
    players = tournament.state.players
    return any(players[player].status is not Status.ACTIVE for player in row.players)


def row_rating(state: TournamentState, row: Standing) -> int | None:
    """A pair has its players' average, and a team that of its players before the reserves."""
    return side_rating(state, row.players[: state.settings.boards] if row.team else row.players)


def table(
    words: Words, tournament: Tournament, standings: Standings, rows: Sequence[Standing]
) -> tuple[Table, str]:
    """The rows with as many tie-breaks as fit, and a key to the columns."""
    state = tournament.state
    ranks, columns = _first_columns(words, tournament, standings, rows)
    all_there = len(state.active) == len(state.players) and not state.teams
    marks = [""] * len(rows) if all_there else ["*" * has_left(tournament, row) for row in rows]
    names = [words("column-name"), *map(add, marks, map(tournament.row_name, rows))]
    rank_width = max(map(len, ranks))
    room = WIDTH - rank_width - 2 - max(map(len, columns[0]))
    least_width = _LEAST_NAME_WIDTH * max([len(r.players) for r in rows if not r.team], default=1)
    widest = widest_of(names)
    scored_teams = tournament.rules.by_teams and state.rounds
    key = [words("team-points-key", primary=state.settings.primary)] if scored_teams else []
    for index, code in enumerate(standings.tiebreaks[:3] if tournament.state.rounds else ()):
        column = [code, *_written(partial(value_text, words), [row.values[index] for row in rows])]
        needed = max(map(len, column)) + 1
        # The places make no sense without the percentage that decides them.
        essential = index == 0 and standings.by_percentage
        cramped = room - needed < min(least_width, widest)
        cut = widest > room - needed
        if not essential and cut and (cramped or look_alike(names, room - needed)):
            break
        room -= needed
        columns.append(column)
        key.append(f"{code}: {tiebreak_name(words, code)}")
    name_width = min(room, widest)
    names = name_column(names, name_width)
    lines = map(" ".join, zip(_aligned(ranks), names, *map(_aligned, columns), strict=True))
    if any(marks):
        key.append(words("key-left"))
    return Table(tuple(lines)), " · ".join(key)


def _written(write: Callable[[Value], str], values: list[Value]) -> Iterator[str]:
    """A column holds the same few fractions many times, and they are slow to write and to hash."""
    keys = [*map(id, values)]
    texts = {key: write(value) for key, value in dict(zip(keys, values, strict=True)).items()}
    return map(texts.__getitem__, keys)


def _aligned(column: list[str]) -> Iterator[str]:
    return map(str.rjust, column, repeat(max(map(len, column))))


def _first_columns(
    words: Words, tournament: Tournament, standings: Standings, rows: Sequence[Standing]
) -> tuple[list[str], list[list[str]]]:
    """Places and points; before round 1, when all are level, a count and the ratings."""
    state = tournament.state
    if state.rounds or not rows:
        points = [words("column-points"), *_written(words.points, [row.points for row in rows])]
        return ["#", *[str(row.rank) for row in rows]], [points]
    first = standings.rows.index(rows[0]) + 1
    ratings = (str(row_rating(state, row) or "–") for row in rows)
    return ["#", *map(str, range(first, first + len(rows)))], [[words("column-rating"), *ratings]]


def podium(words: Words, tournament: Tournament, standings: Standings) -> list[str]:
    leaders = standings.leaders
    winners = [tournament.row_name(row) for row in leaders]
    lines = [words("winner", names=few(words, winners), count=len(winners))] if winners else []
    runners_up = [row for row in standings.rows if row.rank > 1]
    if (
        len(leaders) == 1
        and runners_up
        and standings.are_level(runners_up[0], leaders[0])
        and standings.tiebreaks
    ):
        lines.append(words("winner-on-tiebreak"))
    scored = not tournament.rules.has_bracket(tournament.state)
    played = {player for game in tournament.state.games() for player in game.players}
    medallists = (
        row for row in standings.rows if row.rank in _MEDALS and played.intersection(row.players)
    )
    for row in list(medallists)[:8]:
        points = f" · {words.points(row.points)}" if scored else ""
        if standings.by_percentage:
            share = row.values[0]
            points = (
                "" if share is None else f" · {words('podium-percentage', percent=half_up(share))}"
            )
        lines.append(f"{_MEDALS[row.rank]} {tournament.row_name(row)}{points}")
    return lines


def moves(words: Words, tournament: Tournament, before: Standings, after: Standings) -> str:
    """Says which players changed place."""
    earlier = {row.players: row.rank for row in before.rows}
    moved = [
        f"{tournament.row_name(row)} {earlier[row.players]}→{row.rank}"
        for row in after.rows
        if earlier.get(row.players, row.rank) != row.rank
    ]
    return words("places-moved", moves=few(words, moved)) if moved else words("places-unchanged")


def standings_toast(
    words: Words, tournament: Tournament, standings: Standings, own: int | None
) -> str:
    """The player's own place and as many leaders as a toast has room for."""

    def line(row: Standing) -> str:
        name = shorten(tournament.row_name(row), _LEAST_NAME_WIDTH)
        return f"{row.rank}. {name} · {words.points(row.points)}"

    hint = plain(words("standings-glance"))
    shown = {n: line(row) for n, row in enumerate(standings.rows) if own in row.players}
    for place, row in enumerate(standings.rows):
        if len("\n".join([*(shown | {place: line(row)}).values(), hint])) > TOAST_CHARACTERS:
            break
        shown[place] = line(row)
    return "\n".join([*(shown[place] for place in sorted(shown)), hint])


def heading(words: Words, tournament: Tournament, after_round: int | None) -> str:
    state = tournament.state
    number = after_round or state.round_number
    if state.final and number == state.round_number:
        return words("standings-final")
    if not number:
        return words("standings-entries")
    playing = state.rounds[number - 1].open_games
    return words("standings-during" if playing else "standings-after", round=number)


def messages(
    words: Words,
    tournament: Tournament,
    standings: Standings,
    after_round: int | None,
    band: str = "",
) -> list[Message]:
    """Returns a message for each page. `band` names the ratings that `standings` covers."""
    state = tournament.state
    title = dotted(tournament.title, heading(words, tournament, after_round), band)
    bracket = tournament.rules.bracket(state)
    if bracket and state.rounds and after_round is None and not band:
        return pages(Message(tuple(bracket_blocks(words, tournament, bracket)), title))
    if not standings.rows:
        return [Message((words("entrants", count=0, names=""),), title)]
    number = after_round or state.round_number
    still_open = len(state.rounds[number - 1].open_games) if state.rounds else 0
    note = [words("standings-open-games", count=still_open)] if still_open else []
    return [
        Message((*table(words, tournament, standings, rows), *note), title)
        for rows in in_rows(standings.rows, ROWS_A_PAGE)
    ]
