"""Writes commands.md from the command declarations and the English catalogue."""

from collections import Counter
from collections.abc import Collection, Iterator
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
from engine.tournament.setting_kinds import Choice, Flag
from engine.tournament.settings import SETTINGS, FormatName, Settings

PAGE = Path(__file__).with_name("commands.md")
WORDS = words_for("en")
LISTED = [command for command in COMMANDS if command.listed]

INTRODUCTION = """\
# Commands

<!-- Made by make_reference.py from the declarations. `make docs` makes it again. -->

On Discord these are slash commands with options. On Telegram and in the console, arguments go in
the order shown or as `key=value`, in any letter case, with quotes where a value has spaces. Where
a club runs several tournaments, a command about one also takes `tournament=NAME`. Options named
after "Also" are [shared options](#shared-options) or [settings](#settings).
"""

SETTINGS_INTRODUCTION = """\
## Settings

`/set` takes each of these, and so do `/new` and `/settings` when typed as text. Each is shown with
its default. † is fixed once round 1 is paired, and ‡ once the last round is.
"""


def _markdown(text: str) -> str:
    spans = markup.spans(text)
    return "".join(f"`{s.text}`" if isinstance(s, markup.Code) else s.text for s in spans)


def _options(command: Command[Any]) -> list[Parameter]:
    return [each for each in command.in_form if each.name != "tournament"]


def _meaning(command: Command[Any], option: Parameter) -> str:
    return _markdown(option_description(WORDS, command, option.name))


def _option_line(command: Command[Any], option: Parameter) -> str:
    values = "|".join(("yes", "no") if option.kind is OptionKind.FLAG else option.choices)
    return f"- `{option.name}{'=' if values else ''}{values}`: {_meaning(command, option)}"


def _setting_meaning(name: str) -> str:
    return _markdown(WORDS(message_key("option", SETTINGS[name])))


def _is_setting(command: Command[Any], option: Parameter) -> bool:
    return option.name in SETTINGS and _meaning(command, option) == _setting_meaning(option.name)


def _shared_lines() -> list[str]:
    """The options that several commands describe alike. One name has at most one of them."""
    uses = Counter(
        (option.name, _option_line(command, option))
        for command in LISTED
        for option in _options(command)
        if not _is_setting(command, option)
    )
    by_name: dict[str, str] = {}
    for (name, line), count in uses.most_common():
        if count > 1 and name not in SETTINGS:
            by_name.setdefault(name, line)
    return sorted(by_name.values())


def _section(command: Command[Any], shared: Collection[str]) -> Iterator[str]:
    usage = [
        each.name.upper() if each.required else f"[{each.name}]"
        for each in _options(command)
        if each.name in command.arguments.positional
    ]
    yield f"### {' '.join(['/' + command.name, *usage])}\n"
    yield f"{WORDS(f'command-{command.name}')}: {_markdown(WORDS(f'example-{command.name}'))}\n"
    if WORDS.has(f"help-{command.name}"):
        yield _markdown(WORDS(f"help-{command.name}")) + "\n"
    lines, named = [], []
    for option in _options(command):
        line = _option_line(command, option)
        if line in shared or _is_setting(command, option):
            named.append(f"`{option.name}`")
        else:
            lines.append(line)
    if named:
        lines.append(f"- Also {', '.join(named)}")
    if lines:
        yield "\n".join(lines) + "\n"


def _setting_line(name: str) -> str:
    setting = SETTINGS[name]
    mark = {Fixed.NEVER: "", Fixed.AT_START: "†", Fixed.AT_LAST_ROUND: "‡"}[setting.fixed]
    default = setting.kind.write(setting.default)
    others = [f"`{value}`" for value in setting.kind.examples if value != default]
    # The examples of a choice are all its values. Those of other kinds are only suggestions.
    is_list = isinstance(setting.kind, Choice) and not isinstance(setting.kind, Flag)
    choices = f" (or {', '.join(others)})" if is_list else ""
    return f"- `{name}={default}`{mark}{choices}: {_setting_meaning(name)}"


def _settings() -> Iterator[str]:
    groups: dict[str, list[str]] = {"Every format": []}
    for name, setting in SETTINGS.items():
        formats = [each.value for each in FormatName if setting.applies(Settings(each))]
        if len(formats) == len(FormatName):
            heading = "Every format"
        elif formats:
            heading = f"For {', '.join(formats)}"
        else:
            heading = "With another setting"
        groups.setdefault(heading, []).append(_setting_line(name))
    yield SETTINGS_INTRODUCTION
    for heading, lines in groups.items():
        yield f"### {heading}\n\n" + "\n".join(lines) + "\n"


def reference() -> str:
    parts, shared = [INTRODUCTION], _shared_lines()
    for heading, organisers in ("For everyone", False), ("For organisers", True):
        parts.append(f"## {heading}\n")
        for command in LISTED:
            if (command.role > Role.ANYONE) == organisers:
                parts += _section(command, shared)
    return "\n".join([*parts, "## Shared options\n", *shared, "", *_settings()])


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")
