"""The commands as platforms list them, and the values that they suggest while one is typed."""

from functools import cache
from itertools import islice
from typing import Any

from bot.chat import command_line
from bot.chat.platform import MenuEntry, Option, OptionKind, Suggestion, Update
from bot.commands.anyone.help import option_description
from bot.commands.anyone.near_misses import MEANT
from bot.commands.common.declaration import Command, Hint
from bot.commands.organisers import set_one
from bot.commands.registry import COMMANDS, command_named
from bot.model.club import Phase, Role
from bot.storage import clubs, members, results
from bot.storage.store import Store
from bot.text import names
from bot.text.markup import plain
from bot.text.wording import LANGUAGES, words_for

_MOST_SUGGESTIONS = 25


@cache
def menu() -> tuple[MenuEntry, ...]:
    return tuple(_entry(command) for command in COMMANDS if command.listed)


def _entry(command: Command[Any]) -> MenuEntry:
    def described(option: str) -> dict[str, str]:
        return {
            code: plain(option_description(words_for(code), command, option)) for code in LANGUAGES
        }

    options = [
        Option(
            each.name, described(each.name), each.kind, each.required, each.choices, bool(each.hint)
        )
        for each in command.in_form
    ]
    if command.takes_file:
        options.insert(0, Option("file", described("file"), OptionKind.FILE))
    descriptions = {code: plain(words_for(code)(f"command-{command.name}")) for code in LANGUAGES}
    aliases = tuple(name for name, line in MEANT.items() if line.split()[0] == command.name)
    return MenuEntry(
        command.name,
        descriptions,
        tuple(options),
        command.role > Role.ANYONE,
        aliases,
        command.help.in_players_menu,
        command.help.in_organisers_menu,
    )


def as_options(line: str) -> tuple[str, dict[str, str | bool]]:
    """A typed line for a platform on which every value needs the name of its option."""
    name, rest = command_line.split(line)
    command = command_named(name)
    keys = [each.name for each in command.visible]
    named, loose = command_line.read(rest, keys, continues=command.arguments.continues)
    natural = command.arguments.natural(loose, named) if loose.words else {}
    flags = {each.name for each in command.visible if each.kind is OptionKind.FLAG}
    values = {key: value for key, value in natural.items() if value} | named
    in_order = (key for key in command.parameters if key in values)
    return name, {key: values[key] == "yes" if key in flags else values[key] for key in in_order}


async def suggestions(store: Store, update: Update, option: str, typed: str) -> list[Suggestion]:
    parameter = command_named(command_line.split(update.line)[0]).parameters.get(option)
    chat = update.chat
    if chat.private:
        own = await clubs.of_account(store.database, chat.platform, update.sender.id)
        club_id = own[0] if len(own) == 1 else None
    else:
        club_id = await clubs.of_chat(store.database, chat.platform, chat.id)
    club = await store.club(club_id or 0)
    words = words_for(update.sender.language, club.language if club else None)
    if parameter and parameter.hint is Hint.SETTING:
        return set_one.suggested_names(words, typed)[:_MOST_SUGGESTIONS]
    if parameter and parameter.hint is Hint.SETTING_VALUE:
        name = str(update.options.get("name", ""))
        return set_one.suggested_values(words, name, typed)[:_MOST_SUGGESTIONS]
    if club is None or parameter is None:
        return []
    if parameter.hint is Hint.MEMBER:
        fitting = (await members.containing(store.database, club.id, typed))[:_MOST_SUGGESTIONS]
        return [Suggestion(each.name, command_line.ref(each.id)) for each in fitting]
    running = club.in_phase(Phase.RUNNING)
    newest_first = [*running[::-1], *club.in_phase(Phase.FINISHED)[::-1]]
    # By value, the label.
    choices: dict[str, str] = {}
    if parameter.hint is Hint.PERSON:
        choices = {command_line.ref(person.id): person.name for person in club.people.values()}
    elif parameter.hint is Hint.TOURNAMENT:
        titles = await results.titles(store.database, club.id)
        listed = (each for number in newest_first for each in (club.parents.get(number), number))
        choices = {command_line.ref(each): titles[each] for each in listed if each in titles}
    elif parameter.hint is Hint.PLAYER:
        named = command_line.number_in(str(update.options.get("tournament", "")))
        for number in [named] if named in newest_first else running or newest_first[:1]:
            if tournament := await store.tournament(number):
                # By name, as a number would mean somebody else in another tournament.
                choices |= {name: name for name in map(tournament.name, tournament.alphabetical())}
    wanted = names.name_key(typed)
    found = (
        Suggestion(label, value)
        for value, label in choices.items()
        if wanted in names.name_key(label)
    )
    return list(islice(found, _MOST_SUGGESTIONS))
