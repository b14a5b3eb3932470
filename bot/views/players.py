"""One player's tournament so far."""

from collections.abc import Iterator

from bot.model.tournament import Tournament
from bot.text.wording import Words
from bot.views import games
from bot.views.teams import membership
from engine.decisions import roster
from engine.formats.team_matches import non_playing_captain
from engine.tournament.games import Round
from engine.tournament.state import Status


def card(words: Words, tournament: Tournament, player: int) -> Iterator[str]:
    state, entry = tournament.state, tournament.state.players[player]
    team = state.team_of(player) if tournament.rules.by_teams else None
    # A captain who does not play is stored as paused.
    status = Status.ACTIVE if team and player == non_playing_captain(state, team) else entry.status
    yield words("card-entry", title=tournament.title, rating=entry.rating, status=status)
    if entry.status is Status.WAITING:
        yield words("card-waiting", place=state.waiting.index(player) + 1)
    if entry.house:
        yield words("did-house-player-set", player=tournament.name(player), house=True)
    if entry.spared:
        yield words("did-spared-the-bye", player=tournament.name(player), spared=True)
    table = tournament.standings() if state.rounds else None
    if team:
        yield membership(words, tournament, team, player)
    if table and (row := table.of(player)):
        yield words(
            "card-team-place" if team else "card-place",
            rank=row.rank,
            count=len(table.rows),
            points=row.points,
        )
    yield "\n".join(
        line for round_ in state.rounds for line in _round_lines(words, tournament, round_, player)
    )
    for request in sorted(entry.requests, key=lambda request: request.round):
        if request.round > state.round_number:
            worth = games.bye_worth(words, tournament, request.mark)
            yield words("card-bye-ahead", round=request.round, worth=worth)
    rules = tournament.rules
    if (
        rules.free_pairing
        and rules.limits_byes
        and entry.status is Status.ACTIVE
        and not state.final
    ):
        yield words("card-byes-left", count=roster.half_point_byes_left(state, player))


def _round_lines(words: Words, tournament: Tournament, round_: Round, player: int) -> Iterator[str]:
    own = round_.games_of(player)
    for game in own:
        side = game.side_of(player)
        yield words(
            "card-game",
            round=round_.number,
            colour=game.seating_of(player).colour_of(player),
            opponent=tournament.side_name(game.side(side.other)),
            mark=game.counted.mark(side) if game.counted else game.status,
        )
    if not own and round_.matches:
        seated = any(player in each for match in round_.matches for each in match.line_ups)
        yield words("card-no-team-game", round=round_.number, seated=seated)
    elif not own:
        bye = next((bye for bye in tournament.state.byes(round_) if bye.player == player), None)
        worth = games.bye_worth(words, tournament, bye.mark) if bye else None
        yield words("card-no-game", round=round_.number, worth=worth)
