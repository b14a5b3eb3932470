"""/set: any one setting, by its name."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Annotated

from bot.chat import command_line
from bot.chat.command_line import Loose
from bot.chat.paging import in_rows
from bot.chat.platform import Suggestion
from bot.chat.replies import Reply, Select, TextField
from bot.commands.common import answers, lookup
from bot.commands.common.answers import Question
from bot.commands.common.call import Call
from bot.commands.common.declaration import Command, Hint, InTournament, MissingArgument
from bot.commands.common.help_entry import HelpEntry, Topic
from bot.commands.organisers import settings, settings_panel
from bot.commands.organisers.rule_arguments import HiddenRuleArguments
from bot.commands.sections import opening
from bot.model.club import Role
from bot.model.settings import typed_value
from bot.model.tournament import Tournament
from bot.text import names
from bot.text.wording import LANGUAGES, Words, words_for
from bot.views import settings as views
from engine.tournament.setting_declaration import Setting
from engine.tournament.setting_kinds import Choice, Flag
from engine.tournament.settings import SETTINGS, TEAM_SETTINGS

# The title is no setting, but /settings changes it too.
_TITLE = "name"
_MOST_WORDS_IN_NAME = 5
# More values than this go into a select.
_MOST_BUTTONS = 4


class SetArguments(HiddenRuleArguments, InTournament, frozen=True):
    """The hidden fields let `/set rounds=5` mean what it does after /settings."""

    positional = ("name", "value")
    phrases = ("name", "value", *settings.SettingsArguments.phrases[1:])
    name: Annotated[str | None, Hint.SETTING] = None
    value: Annotated[str | None, Hint.SETTING_VALUE] = None

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        """Reads `rounds 5`, `third place yes`, `rounds to 5` and `rounds = 5`."""
        if "name" in named:
            return {"value": loose.text}
        words = [word.text for word in loose.words]
        if len(words) == 2 and words[0].isdecimal():
            words.reverse()
        elif words and words[0].isdecimal() and (length := _name_length(words[1:])):
            # Of `3 points for a win` only the setting is sure, so its values are offered.
            return {"name": " ".join(words[1 : 1 + length])}
        length = _name_length(words) or 1
        rest = words[length:]
        if len(rest) > 1 and rest[0].lower() in ("to", "=", ":"):
            del rest[0]
        return {"name": " ".join(words[:length]), "value": " ".join(rest)}


def _name_length(words: list[str]) -> int:
    """Returns how many of the first words name a setting."""
    lengths = range(min(len(words), _MOST_WORDS_IN_NAME), 0, -1)
    return next((n for n in lengths if _spelling(" ".join(words[:n])) in _spellings()), 0)


def _spelling(typed: str) -> str:
    return re.sub(r"[\W_]", "", names.name_key(typed))


@cache
def _spellings() -> dict[str, str]:
    """Maps each setting's name, and its label in every language, to the name."""
    labels = {
        _spelling(views.label(words_for(language), setting)): name
        for language in LANGUAGES
        for name, setting in SETTINGS.items()
    }
    return labels | {_spelling(name): name for name in SETTINGS} | {_TITLE: _TITLE, "title": _TITLE}


async def set_one(call: Call, arguments: SetArguments) -> Reply:
    tournament = await lookup.tournament_or_event(call, arguments.tournament)
    given = arguments.given()
    if arguments.name is None:
        if arguments.value:
            raise MissingArgument("name")
        return await opening.change(call, tournament, given)
    name = _spellings().get(_spelling(arguments.name))
    if name is None:
        raise _unknown(call, tournament, arguments.name)
    if name == _TITLE:
        if arguments.value is None:
            field = TextField("value", call.words("setup-ask-name"))
            return answers.reply(prompt=answers.prompt(call, call.words("setup-part-name"), field))
        return await opening.change(call, tournament, given, arguments.value)
    setting = SETTINGS[name]
    if arguments.value is not None:
        return await opening.change(call, tournament, given | _checked(setting, arguments.value))
    if given:
        raise MissingArgument("value")
    return _offer_values(call, tournament, setting)


def _offer_values(call: Call, tournament: Tournament, setting: Setting) -> Reply:
    words, name = call.words, setting.name
    if not setting.applies(tournament.state.settings):
        call.no_effect(name, because="format")
    # Where "none" is all there is to tap, and is the value already, only typing is left.
    only_typed = setting.suggested == (typed_value(tournament, setting),)
    choices = tuple(
        command_line.answering(
            answers.again(call, views.value_label(words, setting, typed), name=name, value=typed)
        )
        for typed in (() if only_typed else setting.suggested)
    )
    label, many = views.label(words, setting), len(choices) > _MOST_BUTTONS
    back = [settings_panel.turn(words, tournament, "back")] if choices else []
    typing = answers.prompt(
        call,
        words("button-type-other") if choices else label,
        TextField("value", words("panel-type-value" if choices else "panel-type-new")),
        name=name,
    )
    return answers.reply(
        views.labelled_value(words, tournament, setting),
        words(views.message_key("option", setting)),
        title=tournament.title,
        select=Select(label, choices) if many else None,
        buttons=[*([] if many else in_rows(choices, 2)), back],
        prompt=None if isinstance(setting.kind, Choice | Flag) else typing,
    )


def _checked(setting: Setting, typed: str) -> dict[str, str | None]:
    if setting.default is None and typed.lower() == setting.kind.write(None):
        return {setting.name: None}
    if isinstance(setting.kind, Choice):
        labels = {
            _spelling(views.value_label(words_for(language), setting, choice)): choice
            for language in LANGUAGES
            for choice in setting.kind.values
        }
        typed = labels.get(_spelling(typed), typed)
    return COMMAND.validate({setting.name: typed}).given()


def _unknown(call: Call, tournament: Tournament, typed: str) -> Question:
    spellings, wanted = _spellings(), _spelling(typed)
    close = names.nearest(wanted, {each: each for each in spellings})
    close += [each for each in spellings if len(wanted) > 2 and wanted in each]
    near = list(dict.fromkeys(spellings[each] for each in close))[:3]
    if not (near or call.at_terminal):
        choose = settings_panel.turn(call.words, tournament, "settings")
        return Question(call.words("no-such-setting-choose", name=typed[:40]), [[choose]])
    if not near:
        usual = [name for name in SETTINGS if name not in TEAM_SETTINGS]
        return Question(call.words("no-such-setting", name=typed[:40], names=usual))
    text = call.words("nearest-setting", name=typed[:40], nearest=", ".join(near))
    return answers.which(call, text, "name", {name: name for name in near})


def suggested_names(words: Words, typed: str) -> list[Suggestion]:
    offered = {name: s for name, s in SETTINGS.items() if typed or name not in TEAM_SETTINGS}
    found = (Suggestion(f"{views.label(words, s)} ({name})", name) for name, s in offered.items())
    return [each for each in found if _spelling(typed) in _spelling(each.label)]


def suggested_values(words: Words, name: str, typed: str) -> list[Suggestion]:
    setting = SETTINGS.get(_spellings().get(_spelling(name), ""))
    if setting is None:
        return []
    found = [
        Suggestion(label, value)
        for value in setting.suggested
        if _spelling(typed)
        in _spelling(value + (label := views.value_label(words, setting, value)))
    ]
    # Enter takes the first suggestion, which must not turn a typed 1 into 10.
    if typed and not isinstance(setting.kind, Choice):
        return [Suggestion(typed, typed), *(each for each in found if each.value != typed)]
    return found


COMMAND = Command("set", SetArguments, Role.ORGANISER, set_one, help=HelpEntry(Topic.PREPARE))
