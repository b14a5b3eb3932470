"""/prizes: who wins what. An organiser also sets the list with it."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Annotated

from bot.chat import command_line
from bot.chat.command_line import Loose
from bot.chat.paging import pages
from bot.chat.replies import Message, Reply, TextField
from bot.commands.anyone.tables import paged
from bot.commands.common import answers, entrants, file_views, lookup
from bot.commands.common.call import Call
from bot.commands.common.declaration import Command, Hint, InTournament, choice_form
from bot.commands.common.help_entry import HelpEntry, Topic
from bot.commands.common.prize_changes import ChangeArguments, changed_list, clears_the_list
from bot.files import prizes as prize_files
from bot.model.club import Role
from bot.model.tournament import Tournament
from bot.text.phrases.prizes import read_prizes
from bot.views import prizes as prize_views
from bot.work import slow
from engine.decisions.rules import NothingToChange
from engine.statements import Refusal
from engine.tournament.events.prizes import PrizesSet

_SHARING = re.compile(r"[\s,;(]*\b(hort|equal)(?:ly| shares?| system)?\)?\s*\Z", re.I)
_VERB = re.compile(r"(add|remove|exclude|include)\s+(.+)", re.I | re.S)
_RULING = re.compile(r"(?:give\s+)?([^,;\n]+?)\s+(?:goes\s+)?to\s+([^\d\s].*)", re.I)


class PrizeArguments(ChangeArguments, file_views.ViewArguments, InTournament, frozen=True):
    positional = ("list",)
    phrases = ("list", "add", "remove", "give", "to", "exclude", "include")
    # Set on the button that makes the same change in every section of an event.
    each: Annotated[bool, Hint.HIDDEN] = False

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        """`pdf`, `add U10 medal`, `U12 to Ada`, or else the list itself."""
        views = [file_views.VIEW_WORDS.get(choice_form(word.text)) for word in loose.words]
        if all(views):
            return dict(filter(None, views))
        text, found = loose.raw, {}
        if sharing := _SHARING.search(text):
            text, found = text[: sharing.start()], {"sharing": sharing[1]}
        if verb := _VERB.fullmatch(text):
            return found | {verb[1].lower(): verb[2].strip('"')}
        if (ruling := _RULING.fullmatch(loose.text)) and not _is_list(text):
            return {"give": ruling[1], "to": ruling[2]}
        return found | ({"give" if "to" in named else "list": text} if text else {})


def _is_list(text: str) -> bool:
    try:
        read_prizes(text)
    except Refusal:
        return False
    return True


async def prizes(call: Call, arguments: PrizeArguments) -> Reply:
    if arguments.changes_something:
        call.caller.require(Role.ORGANISER)
        return await _change(call, await lookup.tournament(call, arguments.tournament), arguments)
    tournament = await lookup.tournament(call, arguments.tournament)
    if not tournament.state.prizes:
        return none_yet(call, arguments)
    if arguments.view != "text":
        make = partial(
            prize_files.prizes, call.words, tournament, await entrants.load(call, tournament)
        )
        return await file_views.as_file(call, arguments, tournament.title, make)
    call.unused("paper")
    messages = pages(await prize_message(call, tournament))
    return paged(call, file_views.with_other_views(call, messages, "text"), arguments.page)


async def with_name_sorted(call: Call, arguments: PrizeArguments) -> PrizeArguments:
    """In `/prizes Spring Open` the words are no list, and name the tournament to show."""
    if not arguments.list or arguments.tournament or clears_the_list(arguments.list):
        return arguments
    if _is_list(arguments.list):
        return arguments
    try:
        named = await lookup.tournament_or_event(call, arguments.list)
    except lookup.UnknownTournament:
        return arguments
    pinned = {"list": None, "tournament": command_line.ref(named.id)}
    call.values = {**call.values, **pinned}
    return arguments.model_copy(update=pinned)


def none_yet(call: Call, arguments: PrizeArguments) -> Reply:
    words = call.words
    if not call.caller.is_organiser or arguments.view != "text":
        raise prize_files.NoPrizes(call.caller.is_organiser)
    text = words.statement(prize_files.NoPrizes())
    if call.at_terminal:
        return answers.reply(text)
    field = TextField("list", words("prizes-question"), words("prizes-sample"))
    return answers.reply(text, prompt=answers.prompt(call, words("button-set-prizes"), field))


async def prize_message(call: Call, tournament: Tournament) -> Message:
    field = await entrants.load(call, tournament)
    message = await slow.ranked_view(
        call, tournament, partial(prize_views.message, call.words, field)
    )
    categories = tournament.state.prizes.categories
    missing = entrants.missing_details(call, tournament, field, *categories, shared=False)
    return replace(message, blocks=tuple(filter(None, (*message.blocks, missing))))


async def _change(call: Call, tournament: Tournament, arguments: PrizeArguments) -> Reply:
    call.unused("view", "paper")
    wanted = changed_list(call, tournament, arguments)
    if wanted == tournament.state.prizes:
        raise NothingToChange
    after = call.record(tournament, [PrizesSet(wanted)])
    if not wanted:
        return answers.done(call, after, call.words("prizes-none-now"))
    blocks = (each for each in (await prize_message(call, after)).blocks if isinstance(each, str))
    done = answers.done(call, after, call.words("prizes-saved", title=after.title), *blocks)
    # The list as it was understood would not fit in a toast.
    return replace(done, toast="")


COMMAND = Command(
    "prizes",
    PrizeArguments,
    Role.ANYONE,
    prizes,
    help=HelpEntry(
        Topic.LOOK_UP,
        relevant=lambda now: now.organiser or any(each.state.prizes for each in now.running),
    ),
)
