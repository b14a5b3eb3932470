"""Rereads a typed name that holds more than a name: `/register me`, `/add Ada and Ben`.

The console takes such words as they stand, because scripts may rely on that. So do a platform's
form, quotes and `name=`.
"""

import re
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from typing import Any

from bot.chat import command_line
from bot.chat.replies import Reply
from bot.commands.common.call import Call
from bot.commands.common.declaration import Command
from bot.commands.organisers import new_words
from bot.model.club import Phase
from bot.storage import results
from bot.text import markup, names
from bot.text.phrases import asides
from engine.tournament.settings import TEAM_FORMATS, TEAM_SETTINGS

Changes = Mapping[str, str | None]

_RATING_AND_MORE = re.compile(r"(?i),? ?\(?\b(\d{3,4}) ?(?:elo|fide|uscf|ecf|rated|please|pls)\)?$")
_AND = re.compile(r" (?:and|és|ve) (?=[^\W\d])")
_NAME_AND_RATING = r"[^\W\d][^\d,;]* \d{3,4}"
_COPY = re.compile(r"(?i)(?:(?P<name>.+?),? )??(?:from|like|same as|copy of) (?P<source>.+)")
_LATEST = re.compile(r"(?i)(?:the )?(?:last|previous)(?: one| time| tournament)?")


async def _register(call: Call, typed: str) -> Changes:
    if call.at_terminal:
        return {}
    rating = None if "rating" in call.values else _RATING_AND_MORE.search(typed)
    name = asides.own_name_in(typed[: rating.start()] if rating else typed)
    return {"name": name or None, **({"rating": rating[1]} if rating else {})}


async def _add(call: Call, typed: str) -> Changes:
    if call.at_terminal or "\n" in typed:
        return {}
    if re.fullmatch(rf"{_NAME_AND_RATING}(?: {_NAME_AND_RATING})+", typed):
        typed = re.sub(r"(?<=\d) (?:and )?", ", ", typed)
    before, comma, last = typed.rpartition(",")
    # Lines keep two names apart, as "Ada, Ben" could be a surname and a given name.
    return {"names": before + comma + _AND.sub(", " if comma else "\n", last)}


async def _player(call: Call, typed: str) -> Changes:
    # A smaller number may be part of a name, such as Player 101.
    found = re.fullmatch(r"(.+) ([4-9]\d\d|[12]\d{3})", typed)
    is_rating = not call.at_terminal and call.values.keys() <= {"player", "tournament"}
    return {"player": found[1], "rating": found[2]} if found and is_rating else {}


async def _new(call: Call, typed: str) -> Changes:
    copy = None if "from" in call.values else _COPY.fullmatch(typed)
    source = copy and await _earlier(call, copy["source"])
    if copy and source:
        wanted = {"name": copy["name"], "from": command_line.ref(source)}
        if not call.at_terminal:
            return wanted
        line = markup.code(f"/{command_line.write('new', wanted)}")
        call.notes.append(call.words("new-could-copy", command=line))
    return {} if call.at_terminal else new_words.sort_loosely(typed, call.values)


async def _earlier(call: Call, typed: str) -> int | None:
    """Finds the tournament that `last`, or a whole title, stands for."""
    if _LATEST.fullmatch(typed):
        known = call.club.in_phase(Phase.FINISHED) or call.club.in_phase(Phase.RUNNING)
        return call.club.parents.get(known[-1], known[-1]) if known else None
    titles = await results.titles(call.services.store.database, call.club.id)
    key = names.name_key(typed)
    return max((each for each in titles if names.name_key(titles[each]) == key), default=None)


def _team_in_title(call: Call, command: Command[Any]) -> Changes:
    """In a script, `/new Spring Team Swiss` has always opened a Swiss for single players."""
    if call.values.get("format") not in TEAM_FORMATS or call.values.keys() & TEAM_SETTINGS:
        return {}
    _, rest = command_line.split(markup.clean(call.update.line))
    named, loose = command_line.read(rest, command.parameters, (), command.arguments.continues)
    if not loose.words or loose.words[0].quoted or named.keys() & {"name", "format"}:
        return {}
    as_teams, single = new_words.sort(loose, named), new_words.sort(loose, named, teams=False)
    if single.get("format") in TEAM_FORMATS:
        return {}
    line = markup.code(f"/{command_line.write('new', call.values)}")
    call.notes.append(call.words("new-could-be-teams", command=line))
    return {**dict.fromkeys(as_teams), **single}


_REREAD: dict[str, tuple[str, Callable[[Call, str], Awaitable[Changes]]]] = {
    "register": ("name", _register),
    "add": ("names", _add),
    "player": ("player", _player),
    "new": ("name", _new),
}
_LONGEST_LINE = 500


def with_rewording(command: Command[Any]) -> Command[Any]:
    if command.name not in _REREAD:
        return command
    option, reread = _REREAD[command.name]

    async def handler(call: Call, arguments: Any) -> Reply:
        update, typed = call.update, getattr(arguments, option)
        is_literal = update.pressed or option in update.options or len(update.line) > _LONGEST_LINE
        is_script = command.name == "new" and call.at_terminal and not update.pressed
        changes = {**_team_in_title(call, command)} if is_script else {}
        if typed and not is_literal and not re.search(rf'(?i)["“„«]|\b{option}=', update.line):
            changes |= await reread(call, typed)
        if changes:
            values = {**call.values, **changes}
            call.values = {key: value for key, value in values.items() if value is not None}
            arguments = command.validate(call.values)
        return await command.handler(call, arguments)

    return replace(command, handler=handler)
