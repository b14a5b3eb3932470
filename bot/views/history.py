"""What an action did, in a line."""

from collections import Counter
from dataclasses import is_dataclass

from bot.model.club import Club
from bot.model.tournament import Tournament
from bot.text.wording import Words, details_of, key_of
from bot.views import games
from bot.views.statements import option_name
from engine.log import Action
from engine.tournament.events import lifecycle, play, roster, teams
from engine.tournament.events.base import Event
from engine.tournament.events.entries import WishesApplied
from engine.tournament.games import Game

_SPELT_OUT = 3
# These events are left out, because they add nothing to the event beside them.
_SILENT = (
    lifecycle.PlayStarted,
    roster.PlayerSeeded,
    roster.ClubRatingUsed,
    WishesApplied,
    teams.TeamSeeded,
)


def actor_name(words: Words, club: Club, action: Action) -> str:
    if action.by is None:
        return words("actor-bot")
    person = club.people.get(action.by)
    return person.name if person else words("actor-forgotten" if action.by else "actor-anonymous")


def summary(words: Words, tournament: Tournament, action: Action) -> str:
    if action.reversal:
        target = tournament.log.action(action.reversal.action)
        what = summary(words, tournament, target)
        return words(
            "did-redo" if action.reversal.restores else "did-undo", action=target.number, what=what
        )
    events = [event for event in action.events if not isinstance(event, _SILENT)]
    counts = Counter(map(type, events))
    parts = [
        words("did-many", what=_event(words, tournament, action, event), count=count - 1)
        if (count := counts[type(event)]) > _SPELT_OUT
        else _event(words, tournament, action, event)
        for index, event in enumerate(events)
        if counts[type(event)] <= _SPELT_OUT
        or index == 0
        or type(events[index - 1]) is not type(event)
    ]
    return " ".join(list(dict.fromkeys(parts))[: 2 * _SPELT_OUT])


def _event(words: Words, tournament: Tournament, action: Action, event: Event) -> str:
    if isinstance(event, roster.PlayerRelabelled) and (
        names := tournament.labels.renamed(event.player, action.number)
    ):
        return words("did-player-renamed", before=names[0], after=names[1])
    if isinstance(event, roster.StatusChanged) and event.cause is roster.Cause.PLACE_FREE:
        return words("did-moved-up", player=tournament.name(event.player))
    details = details_of(event)
    for name in ("player", "other", "by"):
        if isinstance(number := details.get(name), int):
            details[name] = tournament.name(number)
    match event:
        case teams.TeamEvent(team=team):
            details["team"] = tournament.team_name(team)
        case play.RoundPaired(round=round_):
            details["round"] = round_.number
        case play.BoardEvent(game=game):
            details |= _about(words, tournament, game)
        case play.GameEvent(game=game_id):
            details |= _about(words, tournament, game := _ever_paired(tournament, game_id))
            if isinstance(event, play.ResultRecorded) and event.result:
                details["outcome"] = games.outcome(words, tournament, game, event.result)
            else:
                details["outcome"] = words("outcome-cleared")
        case play.ByeChanged(bye=bye) | roster.AttendanceChanged(request=bye):
            details["worth"] = games.bye_worth(words, tournament, bye.mark) if bye else None
        case lifecycle.SettingsChanged(changed=changed):
            details["changed"] = ", ".join(map(option_name, changed))
    simple = {name: value for name, value in details.items() if not is_dataclass(value)}
    return words(f"did-{key_of(type(event))}", **simple)


def _about(words: Words, tournament: Tournament, game: Game) -> dict[str, object]:
    return {
        "place": games.place(words, tournament, game),
        "white": tournament.name(game.white),
        "black": tournament.name(game.black),
    }


def _ever_paired(tournament: Tournament, game_id: int) -> Game:
    """Finds a game even if it was taken back, as the history still mentions it."""
    if game := tournament.state.game(game_id):
        return game
    for action in tournament.log.actions:
        for event in action.events:
            candidates: tuple[Game, ...] = ()
            if isinstance(event, play.RoundPaired):
                candidates = event.round.games
            elif isinstance(event, play.BoardEvent):
                candidates = (event.game,)
            elif isinstance(event, lifecycle.TournamentOpened):
                candidates = tuple(event.state.games())
            for game in candidates:
                if game.id == game_id:
                    return game
    raise LookupError(game_id)
