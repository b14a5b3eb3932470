"""A rating list, what a result did to the ratings, and the question that a newcomer is asked."""

from collections.abc import Sequence

from bot.chat import command_line
from bot.chat.replies import Button, Message
from bot.model.club import Club, ClubChat
from bot.model.records import RECENT_DAYS, ListedRating, RatingChange
from bot.model.tournament import Tournament
from bot.storage.outbox import Post
from bot.text.wording import Words
from bot.views import leaderboard
from bot.views.leaderboard import signed
from bot.views.statements import few
from engine.ratings import Speed

_MOST_CHANGES = 6
_OFFERED_RATINGS = ((800, 1000, 1200, 1400), (1600, 1800, 2000, 2200))


def list_title(words: Words, speed: Speed) -> str:
    return words("ratings-title", speed=words("speed-name", speed=speed))


def headings(words: Words) -> tuple[str, ...]:
    return "#", words("column-name"), words("column-club-rating"), "±", words("column-games")


def cells(row: ListedRating) -> tuple[str, ...]:
    change = signed(row.change) if row.change else ""
    return str(row.rank), row.name, str(row.rating), change, str(row.games)


def key(words: Words) -> str:
    return words("ratings-key", days=RECENT_DAYS)


def pages(words: Words, speed: Speed, rows: Sequence[ListedRating]) -> list[Message]:
    return [
        Message((table, key(words)), list_title(words, speed))
        for table in leaderboard.tables(headings(words), [*map(cells, rows)])
    ]


def rating_set(words: Words, name: str, rating: int, speed: Speed) -> str:
    return words("rating-set", name=name, rating=rating, speed=words("speed-name", speed=speed))


def echo_line(words: Words, changes: Sequence[RatingChange]) -> str:
    """One short line: `Club rating: Ada 1512 (+12), Ben 1488 (−12)`."""
    shown = [
        f"{each.name} {signed(each.change)}"
        if each.rating is None or len(changes) > 2
        else f"{each.name} {each.rating} ({signed(each.change)})"
        for each in changes
    ]
    listed = ", ".join(shown) if len(shown) <= _MOST_CHANGES else few(words, shown, _MOST_CHANGES)
    return words("rating-changes", changes=listed) if shown else ""


def question_buttons(words: Words, tournament: Tournament) -> list[list[Button]]:
    def button(label: str, rating: int) -> Button:
        reference = command_line.ref(tournament.id)
        return command_line.button(
            label, "register", rating=rating, asked=True, tournament=reference
        )

    rows = [[button(str(rating), rating) for rating in row] for row in _OFFERED_RATINGS]
    return [*rows, [button(words("button-no-rating"), 0)]]


def question_post(club: Club, tournament: Tournament, chat: ClubChat, post: Post) -> list[Message]:
    rows = tuple(map(tuple, question_buttons(club.words, tournament)))
    return [Message((club.words("rating-question-post"),), tournament.title, rows)]
