"""Settings one by one: their labels, their values, and the list that /settings shows."""

from collections.abc import Iterator

from bot.chat import command_line
from bot.model.settings import is_changed, typed_value
from bot.model.tournament import Tournament
from bot.text import markup
from bot.text.wording import Words
from engine.tournament.setting_declaration import Setting
from engine.tournament.setting_kinds import Text
from engine.tournament.settings import SETTINGS


def message_key(prefix: str, setting: Setting) -> str:
    return f"{prefix}-{setting.name}".replace("_", "-")


def label(words: Words, setting: Setting) -> str:
    """A few plain words, short enough for a button."""
    return words(message_key("setting", setting))


def value_label(words: Words, setting: Setting, typed: str) -> str:
    """A value in the reader's language where the catalogue has it, and otherwise as typed."""
    if isinstance(setting.kind, Text) and typed != "none":
        return typed
    keys = (f"{message_key('choice', setting)}-{typed}", f"choice-{typed}", f"format-{typed}")
    return next((words(key) for key in keys if words.has(key)), typed)


def labelled_value(words: Words, tournament: Tournament, setting: Setting) -> str:
    """Returns a line such as `Third-place game: yes`."""
    value = value_label(words, setting, typed_value(tournament, setting))
    return f"{label(words, setting)}: {value}"


def is_set_in_vain(tournament: Tournament, setting: Setting) -> bool:
    """Whether somebody changed a setting that has no effect in this format."""
    state = tournament.state
    # Round 1 stores the number of rounds in every format, which is nobody's choice.
    stored = setting.name == "rounds" and state.start is not None
    return is_changed(tournament, setting) and not (stored or setting.applies(state.settings))


def listing(words: Words, tournament: Tournament) -> Iterator[str]:
    """Yields the settings that apply, and any others that were changed, as they are typed."""
    state = tournament.state
    for setting in SETTINGS.values():
        applies, changed = setting.applies(state.settings), is_changed(tournament, setting)
        typed = typed_value(tournament, setting)
        line = markup.code(command_line.write("", {setting.name: typed}).strip())
        if applies and (changed or not setting.quiet):
            yield line
        elif is_set_in_vain(tournament, setting):
            yield words("listed-without-effect", setting=line)
