"""Commands that waited for a stopped bot. Whoever typed one may have given up, or repeated it."""

from datetime import timedelta
from typing import Any

from bot.chat.paging import shorten
from bot.chat.replies import Style
from bot.commands.common import answers
from bot.commands.common.answers import Question
from bot.commands.common.call import Call
from bot.commands.common.declaration import Command
from bot.model.club import Role
from bot.text import markup

OLD_AFTER = timedelta(minutes=2)
# No platform keeps a command nearly this long, so such an age shows only that a clock is wrong.
_IMPOSSIBLE_AGE = timedelta(days=30)


def ask_if_old(call: Call, command: Command[Any]) -> None:
    """Raises a question in place of the changes that an old command has gathered."""
    update, asks = call.update, command.asks_when_old
    if not (command.role >= Role.ORGANISER if asks is None else asks):
        return
    if update.sent is None or not OLD_AFTER < call.now - update.sent < _IMPOSSIBLE_AGE:
        return
    typed = markup.code(shorten(markup.clean_line(update.line), 60))
    when = call.words.moment(update.sent, call.club.zone)
    if update.attachment:
        raise Question(call.words("old-command-with-file", command=typed, when=when))
    pinned: dict[str, object] = {}
    for tournament in call.changes.tournaments.values():
        # An undo that was typed three times must still take back only one action.
        if (reversal := tournament.log.actions[-1].reversal) and "action" not in call.values:
            pinned["action"] = reversal.action
    confirm = answers.again(call, call.words("button-do-it-now"), Style.PRIMARY, **pinned)
    raise Question(call.words("old-command", command=typed, when=when), [[confirm]])
