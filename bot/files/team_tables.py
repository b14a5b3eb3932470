"""A team event's matches and board prizes as rows for a spreadsheet. Nothing is translated."""

from collections.abc import Iterator

from bot.files.tables import Row
from bot.model.tournament import Tournament
from engine.decisions.rounds import round_at
from engine.decisions.teams import team_format
from engine.formats import team_matches
from engine.formats.board_prizes import board_places
from engine.teams.table import Score


def crosstable(tournament: Tournament, after_round: int | None) -> Iterator[Row]:
    """A row for each team's match or bye."""
    state, name = tournament.state, tournament.team_name
    team_format(state)
    rules = team_matches.team_rules(state)
    yield "round", "team", "opponent", "result", "match_points", "game_points"
    for round_ in state.rounds[: round_at(state, after_round).number]:
        scores = team_matches.scores(state, round_)
        for match in round_.matches:
            for team in match.teams:
                mark, *points = scores[team]
                yield round_.number, name(team), name(match.opponent_of(team)), mark.value, *points
        for bye in round_.team_byes:
            worth = (rules.scoring(score).points(bye.mark) for score in Score)
            yield round_.number, name(bye.team), None, bye.mark.value, *worth


def board_prizes(tournament: Tournament, after_round: int | None) -> Iterator[Row]:
    team_format(tournament.state)
    round_at(tournament.state, after_round)
    yield "board", "rank", "name", "team", "points", "games"
    for each in board_places(tournament.state, after_round):
        names = tournament.name(each.player), tournament.team_name(each.team)
        yield each.board, each.rank, *names, each.points, each.games
