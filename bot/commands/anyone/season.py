"""/season: a table across tournaments. Anyone may see it, and organisers start and close it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

from pydantic import Field

from bot.chat import command_line
from bot.chat.command_line import Loose
from bot.chat.replies import Button, Reply, Style
from bot.commands.anyone.tables import paged
from bot.commands.common import answers
from bot.commands.common.answers import MOST_CHOICES, Question
from bot.commands.common.call import Call
from bot.commands.common.declaration import Command, Sure, choice_form
from bot.commands.common.file_views import VIEW_WORDS, ViewArguments, as_file, with_other_views
from bot.commands.common.help_entry import HelpEntry, has_past
from bot.commands.common.values import checked_name
from bot.files import records
from bot.model.club import Phase, Role
from bot.model.records import Season
from bot.storage import seasons
from bot.text import names
from bot.views import seasons as views
from bot.views.statements import few
from bot.work import slow
from engine.seasons import SeasonRules, read_scale
from engine.statements import Refusal

_ACTIONS = {
    **dict.fromkeys(("close", "end", "finish", "stop"), "close"),
    **dict.fromkeys(("delete", "remove"), "delete"),
    "reopen": "reopen",
}
_RULE_AT_END = re.compile(r"(?:(.{0,200}) )?(best|scoring) (games|[0-9][0-9,. -]*)", re.IGNORECASE)
_MOST_OTHERS = 3


@dataclass
class NoSeason(Refusal):
    organiser: bool


@dataclass
class SeasonNeedsName(Refusal):
    pass


@dataclass
class UnknownSeason(Refusal):
    name: str
    seasons: tuple[str, ...]


@dataclass
class SeasonIsClosed(Refusal):
    name: str


@dataclass
class SeasonIsOpen(Refusal):
    name: str


@dataclass
class LaterSeasonExists(Refusal):
    name: str
    later: str


class SeasonArguments(ViewArguments, frozen=True):
    positional = ("name",)
    name: str | None = None
    start: str | None = None
    scoring: str | None = None
    best: Annotated[int | None, Field(ge=0, le=999)] = None
    close: bool = False
    reopen: bool = False
    delete: bool = False
    sure: Sure = False

    @classmethod
    def continues(cls, key: str, word: str) -> bool:
        if key == "scoring":
            return word.lower() == "points" or not word[:1].isalpha()
        return key == "start" or (key == "name" and choice_form(word) not in VIEW_WORDS)

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        """`start Autumn 2031 best 3`, `close` or `Spring pdf`."""
        found: dict[str, str] = {}
        key, name = "name", []
        words = [(word.text, "" if word.quoted else choice_form(word.text)) for word in loose.words]
        if words[0][1] in ("start", "new", "open", "begin"):
            key, words = "start", words[1:]
        elif words[0][1] in _ACTIONS:
            found[_ACTIONS[words.pop(0)[1]]] = "yes"
        elif words[0][1] in ("show", "list", "table", "standings"):
            del words[0]
        for text, plain in words:
            if plain in VIEW_WORDS and key == "name":
                found.update([VIEW_WORDS[plain]])
            else:
                name.append(text)
        typed = " ".join(name)
        while not loose.words[-1].quoted and (rule := _RULE_AT_END.fullmatch(typed)):
            typed, found[rule[2].lower()] = rule[1] or "", rule[3]
        if key == "start" and not typed and "start" not in named:
            raise SeasonNeedsName
        return {**found, key: typed.strip()}


async def season(call: Call, arguments: SeasonArguments) -> Reply:
    known = await seasons.newest_first(call.services.store.database, call.club.id)
    new_rules = arguments.scoring is not None or arguments.best is not None
    if not (
        arguments.start or arguments.close or arguments.reopen or arguments.delete or new_rules
    ):
        return await _show(call, arguments, _meant(call, arguments.name, known), known)
    call.caller.require(Role.ORGANISER)
    call.unused("view", "paper")
    if arguments.start:
        call.unused("name", "close", "reopen", "delete")
        return await _start(call, arguments, checked_name(arguments.start), known)
    chosen = _meant(call, arguments.name, known)
    if arguments.delete:
        call.unused("close", "reopen", "scoring", "best")
        return _delete(call, chosen, sure=arguments.sure)
    if arguments.reopen:
        call.unused("close", "scoring", "best")
        return _reopen(call, chosen, known[0])
    if chosen.closed:
        raise SeasonIsClosed(chosen.name)
    if arguments.close:
        call.unused("scoring", "best")
        return await _close(call, chosen)
    return _change_rules(call, arguments, chosen)


def _meant(call: Call, typed: str | None, known: Sequence[Season]) -> Season:
    """Finds the season that is named, or else the latest. Of namesakes, it is the latest too."""
    if not known:
        raise NoSeason(call.caller.is_organiser)
    if not typed:
        return known[0]
    by_id = {each.id: each for each in known}
    if (number := command_line.number_in(typed) or 0) in by_id and typed.startswith("#"):
        return by_id[number]
    found = [by_id[key] for key in names.matches(typed, {s.id: s.name for s in known})]
    if not found:
        raise UnknownSeason(typed[:60], tuple(each.name for each in known[:MOST_CHOICES]))
    choices = {each.name: command_line.ref(each.id) for each in found[:MOST_CHOICES][::-1]}
    if len(choices) > 1:
        raise answers.which(call, call.words("which-season"), "name", choices)
    return found[0]


def _button(
    call: Call, label: str, about: Season, style: Style = Style.NORMAL, **flags: bool
) -> Button:
    values = dict.fromkeys(call.values) | flags | {"name": command_line.ref(about.id)}
    return answers.again(call, label, style, **values)


async def _show(
    call: Call, arguments: SeasonArguments, shown: Season, known: Sequence[Season]
) -> Reply:
    if arguments.view != "pdf" and not call.update.pressed:
        call.unused("paper")
    club, table = call.club, await seasons.table(call.services.store.database, shown)
    # The buttons must stay with this season when another has begun.
    call.values = {**call.values, "name": command_line.ref(shown.id)}
    if arguments.view != "text":
        return await as_file(call, arguments, shown.name, partial(records.season, club, table))
    pages = await slow.offload(call, partial(views.pages, call.words, table, club.zone), long=False)
    earlier = [each for each in known if each.id < shown.id][:_MOST_OTHERS]
    if others := tuple(_button(call, each.name, each) for each in earlier):
        pages = [replace(page, buttons=(others,)) for page in pages]
    return paged(
        call, with_other_views(call, pages, "text") if table.rows else pages, arguments.page
    )


def _rules(arguments: SeasonArguments, current: SeasonRules) -> SeasonRules:
    scale = current.scale if arguments.scoring is None else read_scale(arguments.scoring)
    return SeasonRules(scale, current.best if arguments.best is None else arguments.best or None)


async def _start(
    call: Call, arguments: SeasonArguments, name: str, known: Sequence[Season]
) -> Reply:
    words, rules = call.words, _rules(arguments, SeasonRules())
    closing = []
    if known and not (current := known[0]).closed:
        if names.name_key(current.name) == names.name_key(name):
            if _rules(arguments, current.rules) == current.rules:
                raise SeasonIsOpen(current.name)
            return _change_rules(call, arguments, current)
        closing = [words("season-closed", name=current.name), await _keep_table(call, current)]
    call.write(seasons.create(call.club.id, name, rules, call.now))
    left_out = [each.title for each in await call.tournaments(Phase.RUNNING) if not closing]
    return answers.reply(
        *closing,
        words("season-started", name=name),
        views.rules_line(words, rules),
        words("season-leaves-out", titles=few(words, left_out)) if left_out else "",
    )


def _change_rules(call: Call, arguments: SeasonArguments, current: Season) -> Reply:
    changed = replace(current, rules=_rules(arguments, current.rules))
    call.write(seasons.save_rules(changed))
    told = call.words("season-rules-changed"), views.rules_line(call.words, changed.rules)
    table = _button(call, call.words("button-season-table"), changed)
    return answers.reply(*told, title=changed.name, buttons=[[table]])


async def _keep_table(call: Call, current: Season) -> str:
    """Closes the season, and returns a warning if any of its tournaments is unfinished."""
    database = call.services.store.database
    call.write(*await seasons.close(database, current, call.now))
    running = await seasons.running_titles(database, current)
    return call.words("season-cut-short", titles=few(call.words, running)) if running else ""


async def _close(call: Call, current: Season) -> Reply:
    words, warning = call.words, await _keep_table(call, current)
    table = await seasons.table(call.services.store.database, current)
    final = replace(table, season=replace(current, closed=call.now))
    first, *_ = await slow.offload(
        call, partial(views.pages, words, final, call.club.zone), long=False
    )
    undo = command_line.answering(_button(call, words("button-undo"), current, reopen=True))
    return answers.reply(
        words("season-closed", name=current.name),
        warning,
        *first.blocks,
        title=current.name,
        buttons=[[undo]],
    )


def _reopen(call: Call, chosen: Season, latest: Season) -> Reply:
    if not chosen.closed:
        raise SeasonIsOpen(chosen.name)
    if chosen != latest:
        raise LaterSeasonExists(chosen.name, latest.name)
    call.write(*seasons.reopen(chosen))
    return answers.reply(call.words("season-reopened", name=chosen.name))


def _delete(call: Call, chosen: Season, *, sure: bool) -> Reply:
    words = call.words
    if not sure:
        label = words("button-delete-season")
        yes = _button(call, label, chosen, Style.DANGER, delete=True, sure=True)
        raise Question(words("season-delete-ask", name=chosen.name), [[yes]])
    call.write(seasons.delete(chosen))
    return answers.reply(words("season-deleted", name=chosen.name))


COMMAND = Command(
    "season",
    SeasonArguments,
    Role.ANYONE,
    season,
    public=True,
    help=HelpEntry(relevant=lambda now: now.has_season or (now.organiser and has_past(now))),
)
