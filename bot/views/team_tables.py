"""A team event's fixtures, crosstable and board prizes as chat text."""

from collections.abc import Iterator
from itertools import count, groupby

from bot.chat.paging import pages
from bot.chat.replies import Message
from bot.model.tournament import Tournament
from bot.text.joining import dotted
from bot.text.wording import Words
from bot.views import schedule, teams
from engine.decisions.calendar import round_dates
from engine.decisions.rounds import round_at
from engine.formats import team_matches
from engine.formats.board_prizes import board_places, least_games

_BEST = 5


def _board_name(words: Words, tournament: Tournament, board: int) -> str:
    reserve = board > tournament.state.settings.boards
    return words("board-prize-reserves") if reserve else words("board-prize-board", board=board)


def prize_rule(words: Words, tournament: Tournament, after_round: int | None) -> str:
    return words("board-prize-rule", count=least_games(tournament.state, after_round))


def board_prizes(words: Words, after_round: int | None, tournament: Tournament) -> list[Message]:
    round_at(tournament.state, after_round)
    ranked = [place for place in board_places(tournament.state, after_round) if place.rank]
    blocks = []
    for board, places in groupby(ranked, lambda place: place.board):
        lines = (
            f"{each.rank}. {tournament.name(each.player)} ({tournament.team_name(each.team)})"
            f" · {words.points(each.points)}/{each.games}"
            for each in places
            if (each.rank or 0) <= _BEST
        )
        blocks.append("\n".join([_board_name(words, tournament, board), *lines]))
    title = f"{tournament.title} · {words('button-board-prizes')}"
    return pages(Message((*blocks, prize_rule(words, tournament, after_round)), title))


def fixtures(words: Words, tournament: Tournament, first: int) -> list[Message]:
    """Lists a league's matches from a coming round on. It is empty if they are not settled."""
    state, blocks = tournament.state, []
    dates = round_dates(state)
    for number in count(first):
        if not (lines := teams.fixture_lines(tournament, number)):
            break
        date = schedule.moment(words, state, dates[number]) if number in dates else ""
        heading = dotted(words("sheet-round", round=number), date)
        blocks.append("\n".join([heading, *lines, ""]))
    title = f"{tournament.title} · {words('fixtures')}"
    return pages(Message((*blocks, words("fixtures-key")), title)) if blocks else []


def crosstable(words: Words, after_round: int | None, tournament: Tournament) -> list[Message]:
    """A grid does not fit a phone, so each team's matches are listed under it."""
    state = tournament.state
    played = state.rounds[: round_at(state, after_round).number]
    scores = [team_matches.scores(state, round_) for round_ in played]
    matches = [{team: m for m in round_.matches for team in m.teams} for round_ in played]

    def lines(team: int) -> Iterator[str]:
        for round_, by_team, score in zip(played, matches, scores, strict=True):
            label = words("column-round-number", round=round_.number)
            if match := by_team.get(team):
                result = teams.score_text(words, match, score, team) or "…"
                yield f"{label} {result} {tournament.team_name(match.opponent_of(team))}"
            elif any(bye.team == team for bye in round_.team_byes):
                yield f"{label} {words('sheet-bye')}"

    blocks = (
        "\n".join(
            [
                f"{row.rank}. {tournament.row_name(row)} · {words.points(row.points)}",
                *lines(row.team or 0),
            ]
        )
        for row in tournament.standings(after_round).rows
    )
    return pages(Message(tuple(blocks), f"{tournament.title} · {words('sheet-crosstable')}"))
