"""Every command, in the order in which menus and help list them."""

from dataclasses import dataclass
from typing import Any

from bot.commands.anyone import (
    accounts,
    attendance,
    entries,
    erasure,
    help,
    history,
    line_up,
    new_link,
    own_zone,
    plan,
    prizes,
    profile,
    ratings,
    result,
    season,
    status,
    tables,
    tournaments,
    undo,
    when,
)
from bot.commands.common.declaration import Command
from bot.commands.organisers import (
    boards,
    club,
    desk,
    drafts,
    exporting,
    importing,
    members,
    pairing,
    player,
    publish,
    schedule,
    set_one,
    settings,
    setup,
    team,
)
from bot.commands.rewording import with_rewording
from bot.commands.sections.wrappers import with_sections
from bot.text import names
from engine.statements import Refusal

_OF_THE_CLUB: tuple[Command[Any], ...] = (
    *entries.COMMANDS,
    *result.COMMANDS,
    new_link.COMMAND,
    *when.COMMANDS,
    *own_zone.COMMANDS,
    *status.COMMANDS,
    *tables.COMMANDS,
    *attendance.COMMANDS,
    line_up.COMMAND,
    prizes.COMMAND,
    ratings.COMMAND,
    profile.COMMAND,
    season.COMMAND,
    tournaments.COMMAND,
    *plan.COMMANDS,
    undo.COMMAND,
    history.COMMAND,
    setup.COMMAND,
    *settings.COMMANDS,
    set_one.COMMAND,
    team.COMMAND,
    *pairing.COMMANDS,
    drafts.COMMAND,
    desk.COMMAND,
    *schedule.COMMANDS,
    *boards.COMMANDS,
    *player.COMMANDS,
    members.COMMAND,
    publish.COMMAND,
    *exporting.COMMANDS,
    *importing.COMMANDS,
    *accounts.COMMANDS,
    *club.COMMANDS,
    *erasure.COMMANDS,
)
COMMANDS = (
    *(with_rewording(with_sections(command)) for command in _OF_THE_CLUB),
    help.command_for(_OF_THE_CLUB),
)
_BY_NAME = {command.name: command for command in COMMANDS}
# By command, the words that people try for its job. It is only suggested, as it may read the rest
# of the line in another way.
_TRIED_FOR = {
    "me": "who opponent game mygame language lang",
    "status": "next info round",
    "standings": "players list entries scores points",
    "withdraw": "leave quit remove kick drop unregister",
    "bye": "away absent skip",
    "result": "forfeit",
    "new": "create open",
    "pair": "nextround begin",
    "finish": "end close stop",
    "player": "rename edit",
    "board": "swap switch",
    "settings": "rules config options",
    "schedule": "dates calendar",
    "export": "crosstable pgn trf csv pdf print",
}
_SUGGESTED = {word: name for name, words in _TRIED_FOR.items() for word in words.split()}
# Below this, `/next` would pass for a slip of `/export`.
_LIKENESS = 0.65


@dataclass
class UnknownCommand(Refusal):
    name: str
    nearest: str | None


def command_named(name: str) -> Command[Any]:
    if name not in _BY_NAME:
        listed = {command.name: command.name for command in COMMANDS if command.listed}
        nearest = next(iter(names.nearest(name, listed, _LIKENESS)), None)
        raise UnknownCommand(name[:40], _SUGGESTED.get(name, nearest))
    return _BY_NAME[name]
