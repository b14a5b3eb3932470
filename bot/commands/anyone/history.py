"""/history: who did what in a tournament, and when."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated

from bot.chat import command_line
from bot.chat.command_line import Loose
from bot.chat.replies import Reply
from bot.commands.common import answers, lookup, named_player
from bot.commands.common.answers import Question
from bot.commands.common.call import Call
from bot.commands.common.declaration import Command, Hint, InTournament, PageNumber
from bot.commands.common.help_entry import HelpEntry, Topic
from bot.model.club import Role
from bot.model.tournament import Tournament
from bot.text.phrases.asides import SHOW
from bot.views import history

_ACTIONS_A_PAGE = 12


class HistoryArguments(InTournament, frozen=True):
    positional = ("page",)
    fillers = (*SHOW, "all", "page", "of", "for")
    page: PageNumber = None
    # The name in `/history Ada`, which only leads to buttons.
    player: Annotated[str | None, Hint.HIDDEN] = None

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        return cls.player_for_number(loose) or super().natural(loose, named)


def _which_history(call: Call, tournament: Tournament, typed: str) -> Question:
    words = call.words
    name = tournament.name(named_player.in_place_of_number(call, tournament, typed))
    profile = command_line.button(words("button-games-of", name=name), "profile", member=name)
    whole = answers.again(call, words("button-whole-history"), player=None)
    return Question(words("history-is-of-tournament"), [[profile], [whole]])


async def show_history(call: Call, arguments: HistoryArguments) -> Reply:
    tournament = await lookup.tournament(call, arguments.tournament)
    if arguments.player:
        raise _which_history(call, tournament, arguments.player)
    words, log = call.words, tournament.log
    size = log.head if call.at_terminal else _ACTIONS_A_PAGE
    last_page = -(-log.head // size)
    page = min(arguments.page or 1, last_page)
    end = log.head - (page - 1) * size
    shown = [
        words(
            "history-line",
            action=action.number,
            who=history.actor_name(words, call.club, action),
            when=words.moment(action.at, call.club.zone, brief=True),
            what=history.summary(words, tournament, action),
            undone=action.number in log.undone,
        )
        for action in log.actions[max(0, end - size) : end]
    ]
    turns = [
        answers.again(call, words(key), page=to)
        for key, to in (("button-older", page + 1), ("button-newer", page - 1))
        if 1 <= to <= last_page
    ]
    reply = answers.reply(
        "\n".join(shown), words("history-hint"), title=tournament.title, buttons=[turns]
    )
    return replace(reply, replaces=arguments.page is not None and call.update.pressed)


COMMAND = Command(
    "history", HistoryArguments, Role.ANYONE, show_history, help=HelpEntry(Topic.CORRECT)
)
