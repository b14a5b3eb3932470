"""Games with an agreed time, as events for a calendar file."""

from datetime import timedelta

from bot.files.ics import CalendarEvent
from bot.model.tournament import Tournament
from bot.text.wording import Words
from bot.views import games
from engine.decisions.arranging import arrangement
from engine.decisions.calendar import longest_round

_USUAL_GAME = timedelta(hours=2)


def calendar_id(tournament: Tournament) -> str:
    return f"{tournament.log.actions[0].at:%Y%m%dT%H%M%S}-{tournament.id}"


def agreed_games(
    words: Words, tournament: Tournament, player: int | None = None
) -> list[CalendarEvent]:
    """Returns an event for each pairing with an agreed time, or only for that player's."""
    state = tournament.state
    return [
        CalendarEvent(
            game.round,
            f"{tournament.title} · {games.label(words, tournament, game)}",
            start,
            start + (longest_round(state, game.round) or _USUAL_GAME),
            game.board,
        )
        for game in (state.games() if state.arrangements else ())
        if game.leg == 1 and player in (None, *game.players)
        if (start := arrangement(state, game).agreed)
    ]
