"""One player's tournament so far."""

from collections.abc import Iterator

from bot.competition import Competition
from bot.views import games
from bot.wording import Words
from engine.tournament import roster
from engine.tournament.games import Round
from engine.tournament.state import Status


def card(words: Words, competition: Competition, player: int) -> Iterator[str]:
    state, entry = competition.state, competition.state.players[player]
    yield words("card-entry", title=competition.title, rating=entry.rating, status=entry.status)
    table = competition.standings() if state.rounds else None
    if table and (row := table.of(player)):
        yield words("card-place", rank=row.rank, count=len(table.rows), points=row.points)
    yield "\n".join(
        line for round_ in state.rounds for line in _round_lines(words, competition, round_, player)
    )
    for request in sorted(entry.requests, key=lambda request: request.round):
        if request.round > state.round_number:
            worth = games.bye_worth(words, competition, request.mark)
            yield words("card-bye-ahead", round=request.round, worth=worth)
    rules = competition.rules
    if (
        rules.free_pairing
        and rules.limits_byes
        and entry.status is Status.ACTIVE
        and not state.final
    ):
        yield words("card-byes-left", count=roster.half_point_byes_left(state, player))


def _round_lines(
    words: Words, competition: Competition, round_: Round, player: int
) -> Iterator[str]:
    own = round_.games_of(player)
    for game in own:
        side = game.side_of(player)
        yield words(
            "card-game",
            round=round_.number,
            colour=game.seating_of(player).colour_of(player),
            opponent=competition.side_name(game.side(side.other)),
            mark=game.counted.mark(side) if game.counted else game.status,
        )
    if not own:
        bye = next((bye for bye in competition.state.byes(round_) if bye.player == player), None)
        worth = games.bye_worth(words, competition, bye.mark) if bye else None
        yield words("card-no-game", round=round_.number, worth=worth)
