"""The panel that a bare /settings shows. Each choice leads to /set."""

from bot.chat import command_line
from bot.chat.paging import in_rows
from bot.chat.replies import SELECT_CHOICES, Button, Reply, Select
from bot.commands.common import answers
from bot.commands.common.call import Call
from bot.model.settings import is_changed
from bot.model.tournament import Tournament
from bot.text.wording import Words
from bot.views import buttons, rules
from bot.views import settings as views
from bot.views.advice import format_advice
from engine.decisions.rules import is_fixed
from engine.tournament.setting_declaration import Setting
from engine.tournament.settings import SETTINGS

# The first page has these, and whatever was changed. The others are a tap further.
_USUAL = ("format", "rounds", "time", "tiebreaks", "late_entry", "byes", "check_in", "online")
_A_LATER_PAGE = 12


def panel(call: Call, tournament: Tournament, page: int = 1) -> Reply:
    words, state = call.words, tournament.state
    applying = [each for each in SETTINGS.values() if each.applies(state.settings)]
    usual = [each for each in applying if each.name in _USUAL or is_changed(tournament, each)]
    others = [each for each in applying if each not in usual]
    pages = [tuple(usual), *in_rows(others, _A_LATER_PAGE)]
    page = min(page, len(pages))
    shown = pages[page - 1]
    free = [each for each in shown if not is_fixed(state, each)]
    choices = [_choice(tournament, views.label(words, each), each.name) for each in free]
    lines = ["\n".join(_line(words, tournament, each) for each in shown)]
    advice, switch = format_advice(words, tournament) if page == 1 else ("", [])
    if page == 1:
        choices.insert(0, _choice(tournament, words("setup-part-name"), "name"))
        if call.at_terminal:
            # There the settings are listed as they are typed.
            listed = "\n".join(views.listing(words, tournament))
            tiebreaks = rules.tiebreak_line(words, tournament)
            lines = [rules.headline(words, tournament), tiebreaks, listed, words("settings-hint")]
        else:
            lines += _without_effect(words, tournament)
    if fixed := [views.label(words, each) for each in shown if each not in free]:
        lines.append(words("panel-fixed", names=fixed))
    turns = [turn(words, tournament, "back", page - 1)] if page > 1 else []
    if page < len(pages):
        turns.append(turn(words, tournament, "more-settings", page + 1))
    button = buttons.maker(words, tournament)
    autopilot = button("autopilot", "schedule", autopilot=not state.autopilot)
    calendar = [button("dates", "schedule"), autopilot] if page == 1 else []
    return answers.reply(
        *lines,
        advice,
        title=tournament.title,
        select=Select(words("panel-change"), tuple(choices[:SELECT_CHOICES])),
        buttons=[calendar, turns, switch],
    )


def _line(words: Words, tournament: Tournament, setting: Setting) -> str:
    if setting.name == "tiebreaks":
        return rules.tiebreak_line(words, tournament)
    return views.labelled_value(words, tournament, setting)


def _without_effect(words: Words, tournament: Tournament) -> list[str]:
    return [
        words("listed-without-effect", setting=views.labelled_value(words, tournament, each))
        for each in SETTINGS.values()
        if views.is_set_in_vain(tournament, each)
    ]


def turn(words: Words, tournament: Tournament, key: str, page: int = 1) -> Button:
    """A button, labelled `button-KEY`, that puts a page of the panel in place of its message."""
    return command_line.answering(buttons.maker(words, tournament)(key, "settings", page=page))


def _choice(tournament: Tournament, label: str, name: str) -> Button:
    pinned = command_line.ref(tournament.id)
    return command_line.answering(command_line.button(label, "set", name=name, tournament=pinned))
