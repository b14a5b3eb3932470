"""PGN headers for a round's games, for the moves to be typed in under."""

from collections.abc import Iterator

from bot.files.tables import seating_result
from bot.files.trf_export import in_seconds
from bot.model.club import Club
from bot.model.tournament import Tournament
from engine.decisions.calendar import round_dates
from engine.tournament.games import Game, GameKind, Result, Round, Seating

_SCORES = {
    Result.WHITE_WINS: "1-0",
    Result.WHITE_BY_FORFEIT: "1-0",
    Result.DRAW: "1/2-1/2",
    Result.BLACK_WINS: "0-1",
    Result.BLACK_BY_FORFEIT: "0-1",
}


def headers(tournament: Tournament, club: Club, round_: Round) -> str:
    start = round_dates(tournament.state).get(round_.number)
    event = {
        "Event": tournament.title,
        "Site": club.name or "?",
        "Date": f"{start.astimezone(club.zone):%Y.%m.%d}" if start else "????.??.??",
    }
    games = (
        event | dict(_tags(tournament, game, seating))
        for game in round_.games
        for seating in game.seatings
    )
    return "".join(
        "".join(f'[{name} "{_escaped(value)}"]\n' for name, value in tags.items())
        + f"\n{tags['Result']}\n\n"
        for tags in games
    )


def _tags(tournament: Tournament, game: Game, seating: Seating) -> Iterator[tuple[str, str]]:
    state, result = tournament.state, seating_result(game, seating)
    players = {"White": seating.white, "Black": seating.black}
    several = game.leg > 1 or state.settings.games > 1
    yield "Round", f"{game.round}.{game.leg}" if several else str(game.round)
    for colour, player in players.items():
        yield colour, tournament.name(player)
    yield "Result", _SCORES.get(result, "*") if result else "*"
    yield "Board", str(seating.board)
    for colour, player in players.items():
        if rating := state.players[player].entered_rating:
            yield f"{colour}Elo", str(rating)
    time = state.settings.time_of(game.round) if game.kind is GameKind.REGULAR else None
    if seconds := in_seconds(time):
        yield "TimeControl", seconds
    if result and result.is_forfeit:
        yield "Termination", "abandoned"
    if result and result.is_penalty:
        # PGN's own Result tag has no way to write these.
        yield "Termination", "rules infraction"
        yield "ArbiterResult", result.value
    if game.partners:
        yield "Variant", "Bughouse"


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace('"', '\\"')
