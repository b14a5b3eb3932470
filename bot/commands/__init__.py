"""Every command, in the order in which menus and help list them."""

from dataclasses import dataclass
from typing import Any

from bot import names
from bot.commands import (
    accounts,
    attendance,
    boards,
    club,
    entries,
    erasure,
    exporting,
    help,
    importing,
    pairing,
    plan,
    player,
    result,
    schedule,
    settings,
    status,
    tables,
    undo,
)
from bot.commands.declaration import Command
from engine.statements import Refusal

_OF_THE_CLUB: tuple[Command[Any], ...] = (
    *entries.COMMANDS,
    *result.COMMANDS,
    *status.COMMANDS,
    *tables.COMMANDS,
    *attendance.COMMANDS,
    *plan.COMMANDS,
    *undo.COMMANDS,
    *settings.COMMANDS,
    *pairing.COMMANDS,
    *schedule.COMMANDS,
    *boards.COMMANDS,
    *player.COMMANDS,
    *exporting.COMMANDS,
    *importing.COMMANDS,
    *accounts.COMMANDS,
    *club.COMMANDS,
    *erasure.COMMANDS,
)
COMMANDS = (*_OF_THE_CLUB, help.command_for(_OF_THE_CLUB))
_BY_NAME = {command.name: command for command in COMMANDS}


@dataclass
class UnknownCommand(Refusal):
    name: str
    nearest: str | None


def command_named(name: str) -> Command[Any]:
    if name not in _BY_NAME:
        listed = {command.name: command.name for command in COMMANDS if command.listed}
        raise UnknownCommand(name[:40], next(iter(names.nearest(name, listed)), None))
    return _BY_NAME[name]
