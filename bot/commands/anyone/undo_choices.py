"""Offers the actions that words such as `the pairing` or `Ada's result` after /undo may mean."""

import re

from bot.commands.common.answers import Question
from bot.commands.common.call import Call
from bot.model.tournament import Tournament
from bot.text.names import name_key
from bot.views import buttons, history
from engine.tournament.events.play import ResultRecorded, RoundPaired

_MOST_SEARCHED, _MOST_OFFERED = 100, 3
_LONGEST_TEXT = 100
# The first that is found counts, as a result may be named by its round.
_KINDS = {
    r"result|score|game|board|eredmeny|sonuc": ResultRecorded,
    r"pair|round|parosit|fordulo|eslestir|\btur": RoundPaired,
}


def question(call: Call, tournament: Tournament, typed: str) -> Question | None:
    """The latest come first, after those whose line in the history has more of the words."""
    words, wanted = call.words, name_key(typed[:_LONGEST_TEXT])
    own = [a for a in tournament.log.live() if call.caller.is_organiser or a.by == call.actor]
    kind = next((kind for pattern, kind in _KINDS.items() if re.search(pattern, wanted)), object)
    of_kind = [action for action in own if any(isinstance(each, kind) for each in action.events)]
    latest = (of_kind or own)[: -_MOST_SEARCHED - 1 : -1]
    lines = {action.number: history.summary(words, tournament, action) for action in latest}
    if not lines:
        return None
    asked = _words(wanted)
    offered = sorted(lines, key=lambda n: len(asked - _words(name_key(lines[n]))))[:_MOST_OFFERED]
    button = buttons.maker(words, tournament)
    return Question(
        "\n".join([words("undo-which"), *(f"{number}. {lines[number]}" for number in offered)]),
        [[button("undo-action", "undo", action=number)] for number in offered],
    )


def _words(text: str) -> set[str]:
    """A number stays with its label, so that `board 1` is not found in `round 1, board 2`."""
    return set(re.findall(r"\w+(?: [0-9]+)?", text))
