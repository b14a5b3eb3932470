"""What must hold of a tournament and a database, whatever has been done to them."""

from collections import Counter
from fractions import Fraction

from bot.storage import rating_steps
from bot.storage.results import rebuild
from engine.decisions import results, roster, rounds
from engine.formats import format_of
from engine.pairing.field import NoLegalPairing
from engine.statements import Refusal
from engine.tournament.events.base import apply_events
from engine.tournament.games import GameKind, Result
from engine.tournament.settings import FormatName

DERIVED = ("result_tournaments", "result_entries", "result_games", "rating_steps")


def check_nobody_sits_twice(state):
    for round_ in state.rounds:
        boards = {(player, game.board) for game in round_.games for player in game.players}
        seats = Counter([player for player, _ in boards] + [bye.player for bye in round_.byes])
        assert max(seats.values(), default=1) == 1, round_


def check_points_add_up(state):
    rules, scoring = format_of(state), state.settings.scoring
    rows = rules.standings(state).rows
    assert sorted(player for row in rows for player in row.players) == sorted(state.entrants)
    struck = rules.round_robin and len(state.active) < len(state.entrants)
    if struck or state.settings.format in (FormatName.KEIZER, FormatName.KNOCKOUT):
        return
    for row in rows:
        player, earned = row.players[0], Fraction(0)
        for round_ in state.rounds:
            games = [game for game in round_.games_of(player) if game.kind is GameKind.REGULAR]
            marks = [game.counted.mark(game.side_of(player)) for game in games if game.counted]
            byes = [bye.mark for bye in state.byes(round_) if bye.player in row.players]
            if byes and not games:
                marks = [max(byes, key=scoring.points)] * state.settings.games
            earned += sum(map(scoring.points, marks))
        assert row.points == earned, row


def check_a_way_forward(state):
    """Entering the missing results must lead to another round, or to a winner."""
    if state.final:
        return
    while state.start is None and len(state.active) < 4:
        state = apply_events(state, roster.enter(state, None, by_organiser=True))
    for _ in range(200):
        if not state.open_games():
            break
        game = state.open_games()[0]
        state = apply_events(state, results.rule(state, game, Result.WHITE_WINS, sure=True))
    try:
        try:
            rounds.pair_next(state)
        except NoLegalPairing:
            rounds.pair_next(state, rematches=True)
    except Refusal:
        assert apply_events(state, rounds.finish(state)).final


def derived_rows(connection):
    rating_steps.catch_up_all(connection)
    return [Counter(connection.execute(f"SELECT * FROM {table}")) for table in DERIVED]


def check_derived_rows_equal_a_rebuild(connection):
    connection.execute("BEGIN")
    try:
        kept = derived_rows(connection)
        connection.execute("DELETE FROM rating_steps")
        connection.execute("UPDATE clubs SET ratings_stale_from = x''")
        rebuild(connection)
        assert kept == derived_rows(connection)
    finally:
        connection.execute("ROLLBACK")
