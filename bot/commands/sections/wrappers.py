"""Makes commands cover an event in sections, by running them in each section or in the right one.

A wrapper gets the command's own handler as `alone`, and hands over to it if no event is meant.
"""

from dataclasses import replace
from functools import partial
from typing import Any

from bot.commands.common.declaration import Command
from bot.commands.sections import calendar, files, joining, moving, opening, overview, play, prizes

_WRAPPERS: dict[str, Any] = {
    "new": opening.new,
    "settings": opening.change_settings,
    "register": joining.register,
    "player": moving.correct,
    "pair": play.pair,
    "finish": play.finish,
    "schedule": calendar.schedule,
    "export": files.export,
    "prizes": prizes.prizes,
    "status": overview.own_or_each_section,
    "standings": overview.own_or_each_section,
    "pairings": overview.own_or_each_section,
}


def with_sections(command: Command[Any]) -> Command[Any]:
    wrapper = _WRAPPERS.get(command.name)
    return replace(command, handler=partial(wrapper, alone=command.handler)) if wrapper else command
