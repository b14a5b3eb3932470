"""What a club remembers, to print: a rating list, a season's table and a member's graph."""

from collections.abc import Sequence

from bot.documents.printing import Align, Column, Emphasis, Graph, Section, Sheet
from bot.documents.sheets.standings import highlighted_rows
from bot.model.club import Club
from bot.model.records import ListedRating, RatingRecord, SeasonTable
from bot.text.wording import Words
from bot.views import ratings, seasons
from bot.views.leaderboard import signed
from engine.ratings import Speed


def rating_list(club: Club, speed: Speed, rows: Sequence[ListedRating]) -> Sheet:
    words = club.words
    section = _section(ratings.headings(words), [*map(ratings.cells, rows)], leaders=0)
    return Sheet(ratings.list_title(words, speed), club.name, (section,), (ratings.key(words),))


def season_table(club: Club, table: SeasonTable) -> Sheet:
    words = club.words
    headings = (*seasons.headings(words), words("column-games"), words("column-rating-change"))
    rows = [(*seasons.cells(words, row), str(row.games), signed(row.gain)) for row in table.rows]
    return Sheet(
        table.season.name,
        seasons.status_line(words, table, club.zone),
        (_section(headings, rows, highlighted_rows(table.rows)),),
        (*seasons.awards(words, table), seasons.rules_line(words, table.season.rules)),
    )


def rating_graph(words: Words, club: Club, name: str, record: RatingRecord) -> Graph:
    """The rounds are evenly spaced, since a whole tournament may be played in one evening."""
    first, last = (words.day(record.history[end][0], club.zone) for end in (0, -1))
    speed = words("speed-name", speed=record.speed)
    return Graph(
        name,
        words("profile-rating", speed=speed, rating=record.rating, count=record.games),
        tuple(rating for _, rating in record.history),
        first,
        last if last != first else "",
    )


def _section(headings: Sequence[str], rows: Sequence[tuple[str, ...]], leaders: int) -> Section:
    rank, name, main, *others = headings
    columns = (
        Column(rank, Align.RIGHT, Emphasis.MUTED),
        Column(name, wraps=True),
        Column(main, Align.RIGHT, Emphasis.STRONG),
        *(Column(heading, Align.RIGHT) for heading in others),
    )
    return Section("", columns, tuple(rows), leaders)
