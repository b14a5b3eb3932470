"""Confirms a result in words, with what followed from it."""

from collections.abc import Iterator, Sequence

from bot.model.tournament import Tournament
from bot.text.wording import Words
from bot.views import games, standings, teams
from engine.tournament.events.play import GameAdded, GameRemoved, ResultConfirmed
from engine.tournament.events.roster import StatusChanged
from engine.tournament.games import Backing, Game


def results(
    words: Words, before: Tournament, after: Tournament, touched: Sequence[int]
) -> Iterator[str]:
    events = after.log.actions[-1].events
    confirmed = {event.game for event in events if isinstance(event, ResultConfirmed)}
    corrected = False
    for game_id in touched:
        was, game = before.state.game(game_id), after.state.game(game_id)
        if was and game:
            yield _one(words, after, game, confirmed=game_id in confirmed, alone=len(touched) == 1)
            changed = was.counted is not None and was.counted is not game.counted
            corrected |= changed and game.backing in (Backing.RULING, None)
    for event in events:
        if isinstance(event, GameRemoved):
            yield words("game-taken-back", game=games.label(words, after, event.game))
        elif isinstance(event, GameAdded):
            yield games.decider_due(words, after, event.game)
        elif isinstance(event, StatusChanged):
            yield words(
                "did-status-changed",
                player=after.name(event.player),
                status=event.status,
                cause=event.cause,
            )
    yield from teams.matches_of(words, after, touched)
    if corrected:
        yield standings.moves(words, after, before.standings(), after.standings())
    latest = after.state.rounds[-1]
    if not latest.open_games and before.state.rounds[-1].open_games:
        yield words("round-now-complete", round=latest.number)


def _one(words: Words, tournament: Tournament, game: Game, *, confirmed: bool, alone: bool) -> str:
    if game.disputed_by:
        return words("result-disputed", place=games.place(words, tournament, game))
    if (
        game.result is None
        or not alone
        or game.round < tournament.state.round_number
        or game.leg > 1
        or game.backing is Backing.RULING
    ):
        text = games.described(words, tournament, game)
    else:
        text = games.outcome(words, tournament, game, game.result)
    return words("result-confirmed", outcome=text) if confirmed else text
