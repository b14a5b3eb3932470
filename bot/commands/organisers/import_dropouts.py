"""Players of an imported tournament who stopped coming. A TRF does not say who has withdrawn."""

from collections.abc import Sequence

from bot.chat import command_line
from bot.chat.replies import Button, Reply
from bot.commands.common import answers
from bot.commands.common.call import Call
from bot.model.tournament import Tournament
from bot.views.statements import few
from engine.decisions import roster
from engine.decisions.rules import NothingToChange
from engine.tournament.events.base import Event, apply_events
from engine.tournament.state import Status


def offer(call: Call, tournament: Tournament, players: Sequence[int]) -> tuple[str, list[Button]]:
    if not players:
        return "", []
    words = call.words
    button = command_line.button(
        words("button-withdraw-dropouts", count=len(players)),
        "import",
        withdraw=",".join(map(str, players)),
        since=tournament.state.round_number,
        tournament=command_line.ref(tournament.id),
    )
    return words("import-dropouts", names=few(words, [*map(tournament.name, players)])), [button]


def withdraw(call: Call, tournament: Tournament, numbers: str, since: int | None) -> Reply:
    """Spares whoever has played since the offer was made, after round `since`."""
    state, listed = tournament.state, set(numbers.split(","))
    back = {p for round_ in state.rounds[since or 0 :] for g in round_.games for p in g.players}
    players = [player for player in state.active if str(player) in listed and player not in back]
    if not players:
        raise NothingToChange
    events: list[Event] = []
    for player in players:
        events += (step := roster.change_status(state, player, Status.WITHDRAWN))
        state = apply_events(state, step)
    after = call.record(tournament, events)
    names = few(call.words, [*map(after.name, players)])
    return answers.done(call, after, call.words("import-dropouts-withdrawn", names=names))
