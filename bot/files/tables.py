"""Standings and games as rows for a spreadsheet. Programs read them, so nothing is translated."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from bot.documents.sheets import Band
from bot.files.spreadsheet import Value
from bot.model.tournament import Tournament
from bot.text.wording import Words
from bot.views.standings import row_rating
from engine.crosstable import Colour
from engine.decisions import rounds
from engine.tournament.games import Game, Result, Round, Seating

Row = Sequence[Value]


def standings(
    tournament: Tournament, words: Words, after_round: int | None, band: Band | None
) -> Iterator[Row]:
    state = tournament.state
    table = tournament.standings(after_round)
    if band:
        table = band.places(words, state, table)
    shown = [index for index, code in enumerate(table.tiebreaks) if code != "PTS"]
    yield "rank", "name", "rating", "points", *(table.tiebreaks[index] for index in shown)
    for row in table.rows:
        name, rating = tournament.row_name(row), row_rating(state, row)
        yield row.rank, name, rating, row.points, *(row.values[index] for index in shown)


def games(tournament: Tournament, only_round: int | None) -> Iterator[Row]:
    state = tournament.state
    yield "round", "board", "white", "black", "white_points", "black_points", "status"
    for round_ in state.rounds if only_round is None else [rounds.round_at(state, only_round)]:
        yield from _round(tournament, round_)


def seating_result(game: Game, seating: Seating) -> Result | None:
    """From the side of the player who has White at this board."""
    result = game.counted
    return result.reversed if result and seating.reversed else result


def _round(tournament: Tournament, round_: Round) -> Iterator[Row]:
    state, name = tournament.state, tournament.name
    for game in round_.games:
        for seating in game.seatings:
            result = seating_result(game, seating)
            points: list[Fraction | None] = [
                state.settings.scoring.points(result.mark(side)) if result else None
                for side in Colour
            ]
            players = name(seating.white), name(seating.black)
            yield round_.number, seating.board, *players, *points, game.status.value
    for bye in state.byes(round_):
        worth = tournament.rules.bye_points(state, bye.mark)
        yield round_.number, None, name(bye.player), None, worth, None, "bye"
