"""Keeps a repeated tap from recording a game that nobody has had the time to play."""

from datetime import datetime, timedelta

from bot.chat import command_line
from bot.chat.replies import Style
from bot.commands.anyone.authority import Verdict
from bot.commands.common.answers import Question
from bot.commands.common.call import Call
from bot.model.tournament import Tournament
from bot.views import games
from engine.tournament.events.play import GameAdded, GameEvent
from engine.tournament.games import Game

_SHORTEST_GAME = timedelta(minutes=1)


def check(call: Call, tournament: Tournament, verdict: Verdict, *, named: bool) -> None:
    """Asks before a tap records a game that has only just come up. A typed result gets a note.

    `named` is true if the command said which game of the pairing it means.
    """
    game = verdict.game
    if game.leg == 1 or game.result or not (result := verdict.result()):
        return
    since = _came_up_at(tournament, game, named)
    if since is None or call.now - since >= _SHORTEST_GAME:
        return
    words = call.words
    if not call.update.pressed:
        if not named and not call.caller.is_organiser:
            call.notes.append(words("second-report", leg=game.leg))
        return
    earlier = _earlier_games(tournament, game)
    values = {
        "outcome": verdict.outcome,
        "own": call.values.get("own"),
        "tournament": command_line.ref(tournament.id),
    }
    record = words("button-record-game", leg=game.leg)
    row = [command_line.button(record, "result", Style.DANGER, id=game.id, sure=True, **values)]
    if not named and earlier and earlier[-1].backing and _differs(verdict, earlier[-1]):
        meant = words("button-meant-game", leg=earlier[-1].leg)
        row.append(command_line.button(meant, "result", id=earlier[-1].id, **values))
    question = words(
        "second-tap",
        earlier=games.listing(words, tournament, earlier[-1:]),
        leg=game.leg,
        kind=game.kind,
        outcome=games.outcome(words, tournament, game, result),
    )
    raise Question(question, [row])


def _differs(verdict: Verdict, game: Game) -> bool:
    return Verdict(game, verdict.outcome, verdict.side, verdict.voice).result() is not game.result


def _earlier_games(tournament: Tournament, game: Game) -> list[Game]:
    pairing = tournament.state.rounds[game.round - 1].games_at(game.board)
    return [each for each in pairing if each.leg < game.leg]


def _came_up_at(tournament: Tournament, game: Game, named: bool) -> datetime | None:
    """Returns when the game was added or, for a tap that names none, last became the next one.

    That includes a confirmation of the game before it, as a confirming tap can be doubled too.
    """
    earlier = set() if named else {each.id for each in _earlier_games(tournament, game)}
    for action in reversed(tournament.log.live()):
        for event in action.events:
            if isinstance(event, GameAdded) and event.game.id == game.id:
                return action.at
            if isinstance(event, GameEvent) and event.game in earlier:
                return action.at
    return None
