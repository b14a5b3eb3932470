"""Writes commands.md from the command declarations and the English catalogue."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bot.chat.platform import OptionKind
from bot.commands.anyone.help import option_description
from bot.commands.common.declaration import Command, Parameter
from bot.commands.registry import COMMANDS
from bot.model.club import Role
from bot.text import markup
from bot.text.wording import words_for
from bot.views.settings import message_key
from engine.tournament.setting_declaration import Fixed
from engine.tournament.settings import SETTINGS, FormatName, Settings

PAGE = Path(__file__).with_name("commands.md")

INTRODUCTION = """\
# Commands

<!-- Made by make_reference.py from the declarations. `make docs` makes it again. -->

On Discord these are slash commands with options. On Telegram and in the console, arguments go in
the order shown or as `key=value`, in any letter case, with quotes where a value has spaces. Where
a club runs several tournaments, a command about one also takes `tournament=NAME`.
"""


def _markdown(text: str) -> str:
    spans = markup.spans(text)
    return "".join(f"`{s.text}`" if isinstance(s, markup.Code) else s.text for s in spans)


def _values(parameter: Parameter) -> str:
    if parameter.kind is OptionKind.FLAG:
        return "`yes`, `no`"
    return ", ".join(f"`{choice}`" for choice in parameter.choices) or parameter.kind


def _section(command: Command[Any]) -> Iterator[str]:
    words = words_for("en")
    options = [each for each in command.in_form if each.name != "tournament"]
    usage = [
        each.name.upper() if each.required else f"[{each.name}]"
        for each in options
        if each.name in command.arguments.positional
    ]
    yield f"### {' '.join(['/' + command.name, *usage])}\n"
    yield f"{words(f'command-{command.name}')}: {_markdown(words(f'example-{command.name}'))}\n"
    if words.has(f"help-{command.name}"):
        yield _markdown(words(f"help-{command.name}")) + "\n"
    if options:
        yield "| Option | Values | Meaning |\n|---|---|---|"
        for each in options:
            meaning = _markdown(option_description(words, command, each.name))
            yield f"| `{each.name}` | {_values(each)} | {meaning} |"
        yield ""


def _settings() -> Iterator[str]:
    words = words_for("en")
    fixed = {Fixed.NEVER: "", Fixed.AT_START: "round 1", Fixed.AT_LAST_ROUND: "the last round"}
    yield "## Settings\n"
    yield "`/set` takes each of these, and so do `/new` and `/settings` when typed as text.\n"
    yield "| Setting | Meaning | Default | Such as | Formats | Fixed from |\n" + "|---" * 6 + "|"
    for name, setting in SETTINGS.items():
        formats = [each.value for each in FormatName if setting.applies(Settings(each))]
        cells = (
            f"`{name}`",
            _markdown(words(message_key("option", setting))),
            f"`{setting.kind.write(setting.default)}`",
            ", ".join(f"`{value}`" for value in setting.kind.examples) or "text",
            "all" if len(formats) == len(FormatName) else ", ".join(formats),
            fixed[setting.fixed],
        )
        yield f"| {' | '.join(cells)} |"
    yield ""


def reference() -> str:
    parts = [INTRODUCTION]
    for heading, organisers in ("For everyone", False), ("For organisers", True):
        parts.append(f"## {heading}\n")
        for command in COMMANDS:
            if command.listed and (command.role > Role.ANYONE) == organisers:
                parts += _section(command)
    return "\n".join([*parts, *_settings()])


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")
