"""/help, from the declarations."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from bot.chat import command_line
from bot.chat.replies import Reply
from bot.commands.common import answers
from bot.commands.common.call import Call
from bot.commands.common.declaration import Arguments, Command
from bot.model.club import Role
from bot.text import markup
from bot.text.wording import Words


class HelpArguments(Arguments, frozen=True):
    positional = ("command",)
    command: str | None = None


def option_description(words: Words, command: Command[Any], option: str) -> str:
    own = f"option-{command.name}-{option}".replace("_", "-")
    return words(own if words.has(own) else f"option-{option}".replace("_", "-"))


def details(words: Words, command: Command[Any]) -> Iterator[str]:
    yield words(f"command-{command.name}")
    yield words("for-example", example=words(f"example-{command.name}"))
    if words.has(f"help-{command.name}"):
        yield words(f"help-{command.name}")
    for parameter in command.visible:
        choices = f" ({', '.join(parameter.choices)})" if parameter.choices else ""
        description = option_description(words, command, parameter.name)
        yield f"{markup.code(parameter.name + '=')} {description}{choices}"


def command_for(others: Sequence[Command[Any]]) -> Command[HelpArguments]:
    listed = {command.name: command for command in others if command.listed}

    def listing(words: Words, *, organisers: bool) -> str:
        return "\n".join(
            f"{markup.code('/' + name)} {words(f'command-{name}')}"
            for name, command in listed.items()
            if (command.role > Role.ANYONE) == organisers
        )

    async def show_help(call: Call, arguments: HelpArguments) -> Reply:
        words, wanted = call.words, command_line.split(arguments.command or "")[0]
        if wanted in listed:
            return answers.reply("\n".join(details(words, listed[wanted])), title=f"/{wanted}")
        unknown = words("help-unknown", name=wanted[:40]) if wanted not in ("", "help") else ""
        reply = answers.reply(
            unknown or words("help-intro"),
            "\n" + listing(words, organisers=False),
            "\n" + words("help-organisers"),
            listing(words, organisers=True),
            "\n" + words("help-more"),
            title="Roundkeeper",
        )
        return replace(reply, ok=not unknown)

    return Command("help", HelpArguments, Role.ANYONE, show_help, needs_club=False)
