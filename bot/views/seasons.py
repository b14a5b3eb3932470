"""A season's table in words."""

from collections.abc import Iterator, Sequence
from datetime import tzinfo

from bot.chat.replies import Message
from bot.model.records import SeasonRow, SeasonTable
from bot.text.wording import Words
from bot.views import leaderboard
from bot.views.statements import few
from engine.seasons import SeasonRules

_MOST_NAMED = 3


def rules_line(words: Words, rules: SeasonRules) -> str:
    scale = ", ".join(map(words.points, rules.scale))
    counted = words("season-by-place", scale=scale) if scale else words("season-by-games")
    return f"{counted} {words('season-best', best=rules.best)}" if rules.best else counted


def status_line(words: Words, table: SeasonTable, zone: tzinfo) -> str:
    season = table.season
    start, count = words.day(season.started, zone), table.tournaments
    if season.closed:
        return words("season-over", start=start, end=words.day(season.closed, zone), count=count)
    return words("season-so-far", start=start, count=count)


def name_of(words: Words, row: SeasonRow) -> str:
    return row.name or words("former-member")


def headings(words: Words) -> tuple[str, ...]:
    return "#", words("column-name"), words("column-points"), words("column-events")


def cells(words: Words, row: SeasonRow) -> tuple[str, ...]:
    return str(row.rank), name_of(words, row), words.points(row.points), str(row.events)


def awards(words: Words, table: SeasonTable) -> Iterator[str]:
    def names(rows: Sequence[SeasonRow]) -> str:
        return few(words, [name_of(words, row) for row in rows], _MOST_NAMED)

    if improved := table.most_improved:
        yield words("season-most-improved", names=names(improved), gain=improved[0].gain)
    if busiest := table.most_games:
        yield words("season-most-games", names=names(busiest), count=busiest[0].games)


def pages(words: Words, table: SeasonTable, zone: tzinfo) -> list[Message]:
    season = table.season
    status, rules = status_line(words, table, zone), rules_line(words, season.rules)
    if not table.rows:
        return [Message((words("season-empty", closed=bool(season.closed)), rules), season.name)]
    below = "\n".join([*awards(words, table), rules])
    rows = [cells(words, row) for row in table.rows]
    return [
        Message((status, page, below), season.name)
        for page in leaderboard.tables(headings(words), rows)
    ]
