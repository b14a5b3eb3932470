"""/help, from the declarations: first what the reader needs now, then a page for each job."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Any

from bot.chat import command_line
from bot.chat.paging import in_rows
from bot.chat.replies import Button, Reply
from bot.commands.common import answers
from bot.commands.common.call import Call
from bot.commands.common.declaration import Arguments, Command, Hint
from bot.commands.common.help_entry import PLAYERS_TOPICS, HelpEntry, Situation, Topic
from bot.commands.common.teams import has_team_event
from bot.model.club import Phase, Role
from bot.storage import seasons
from bot.text import markup
from bot.text.folding import fold
from bot.text.wording import Words
from engine.tournament.settings import TEAM_SETTINGS

MOST_AT_FIRST = 8


class HelpArguments(Arguments, frozen=True):
    positional = ("command",)
    command: str | None = None
    topic: Annotated[Topic | None, Hint.HIDDEN] = None


def option_description(words: Words, command: Command[Any], option: str) -> str:
    own = f"option-{command.name}-{option}".replace("_", "-")
    return words(own if words.has(own) else f"option-{option}".replace("_", "-"))


def details(words: Words, command: Command[Any], *, with_teams: bool) -> Iterator[str]:
    yield words(f"command-{command.name}")
    yield words("for-example", example=words(f"example-{command.name}"))
    if words.has(f"help-{command.name}"):
        yield words(f"help-{command.name}")
    for parameter in command.visible:
        if parameter.name in TEAM_SETTINGS and not with_teams:
            continue
        choices = f" ({', '.join(parameter.choices)})" if parameter.choices else ""
        description = option_description(words, command, parameter.name)
        yield f"{markup.code(parameter.name + '=')} {description}{choices}"


def command_for(others: Sequence[Command[Any]]) -> Command[HelpArguments]:
    listed = {command.name: command for command in others if command.listed}

    async def show_help(call: Call, arguments: HelpArguments) -> Reply:
        words, wanted = call.words, command_line.split(arguments.command or "")[0]
        if wanted not in (*listed, "all", "help", ""):
            wanted = _command_in(arguments.command or "", listed) or wanted
        if wanted in listed:
            lines = details(
                words, listed[wanted], with_teams=has_team_event(await _situation(call))
            )
            return answers.reply("\n".join(lines), title=f"/{wanted}")
        if wanted == "all" and call.update.chat.whispers:
            return _everything(words, listed.values())
        now = await _situation(call)
        topics = Topic if now.organiser else PLAYERS_TOPICS
        relevant = [
            command
            for command in listed.values()
            if command.topic in topics
            and call.caller.role >= command.role
            and command.help.relevant(now)
        ]
        if arguments.topic or wanted == "all":
            return _topic_page(call, relevant, arguments.topic or Topic.PLAY)
        unknown = words("help-unknown", name=wanted[:40]) if wanted not in ("", "help") else ""
        return replace(_first_page(call, now, relevant, unknown), ok=not unknown)

    entry = HelpEntry(in_players_menu=True, in_organisers_menu=True)
    return Command("help", HelpArguments, Role.ANYONE, show_help, needs_club=False, help=entry)


def _command_in(text: str, listed: Collection[str]) -> str | None:
    """Finds the command in `results`, or in `how do I report a result`."""
    words = re.findall(r"[a-z]+", fold(text))
    # In a sentence, these are seldom the commands of that name.
    words = [word for word in words if word not in ("me", "when", "why", "here")]
    forms = (form for word in words for form in (word, f"{word}s", word.removesuffix("s")))
    return next((form for form in forms if form in listed), None)


async def _situation(call: Call) -> Situation:
    running = tuple(await call.tournaments(Phase.RUNNING))
    past = await seasons.newest_first(call.services.store.database, call.club.id)
    return Situation(
        call.club, running, call.caller.person.id, call.caller.is_organiser, bool(past)
    )


def _listing(words: Words, commands: Iterable[Command[Any]]) -> str:
    return "\n".join(
        f"{markup.code('/' + each.name)} {words(f'command-{each.name}')}" for each in commands
    )


def _first_page(call: Call, now: Situation, relevant: Sequence[Command[Any]], intro: str) -> Reply:
    words = call.words
    first = [each for each in relevant if each.help.first(now)]
    first.sort(key=lambda each: each.topic in PLAYERS_TOPICS)
    if now.organiser:
        intro, tabs = intro or words("help-organiser-intro"), _tabs(call, relevant, None)
    else:
        intro = intro or words("help-intro" if now.running else "help-idle-intro")
        tabs = [_tab(call, words("button-more"), Topic.PLAY)]
    listing = _listing(words, first[:MOST_AT_FIRST])
    return answers.reply(intro, listing, title="Roundkeeper", buttons=in_rows(tabs, 2))


def _topic_page(call: Call, relevant: Sequence[Command[Any]], topic: Topic) -> Reply:
    words = call.words
    return answers.reply(
        _listing(words, (each for each in relevant if each.topic is topic)),
        words("help-more"),
        title=words(f"button-topic-{topic}"),
        buttons=in_rows(_tabs(call, relevant, topic), 2),
    )


def _tabs(call: Call, relevant: Sequence[Command[Any]], shown: Topic | None) -> list[Button]:
    topics = [each for each in Topic if any(command.topic is each for command in relevant)]
    topics.sort(key=lambda each: each in PLAYERS_TOPICS)
    return [
        _tab(call, call.words(f"button-topic-{each}"), each) for each in topics if each != shown
    ]


def _tab(call: Call, label: str, topic: Topic) -> Button:
    return command_line.answering(answers.again(call, label, command=None, topic=topic))


def _everything(words: Words, commands: Collection[Command[Any]]) -> Reply:
    blocks = (
        f"\n{words(f'button-topic-{topic}')}\n"
        + _listing(words, (each for each in commands if each.topic is topic))
        for topic in Topic
    )
    return answers.reply(words("help-more"), *blocks, title="Roundkeeper")
