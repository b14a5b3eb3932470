"""A tournament's rules in a few lines."""

from collections.abc import Iterator

from bot.model.sections import is_quads
from bot.model.settings import is_changed, typed_value, value_of
from bot.model.tournament import Tournament
from bot.text.joining import dotted
from bot.text.wording import Words
from bot.views.settings import labelled_value, message_key
from bot.views.tiebreak_names import tiebreak_name
from engine.tournament.setting_declaration import Posted, Setting
from engine.tournament.settings import SETTINGS


def headline(words: Words, tournament: Tournament) -> str:
    """`Swiss · 5 rounds · G/30 d5`"""
    state, settings = tournament.state, tournament.state.settings
    known = state.start or (settings.rounds and tournament.rules.sets_rounds)
    rounds = words("round-count", count=tournament.rules.planned_rounds(state))
    parts = [
        words("quads") if is_quads(tournament) else words(f"format-{settings.format}"),
        rounds if known else words("rounds-by-field"),
        words("two-games") if settings.games > 1 else "",
        settings.time,
    ]
    return dotted(*parts)


def tiebreak_line(words: Words, tournament: Tournament) -> str:
    order = tournament.rules.tiebreaks(tournament.state)
    names = ", ".join(tiebreak_name(words, code) for code in order)
    return words("tiebreak-order", order=names) if order else ""


def announced(words: Words, tournament: Tournament) -> Iterator[str]:
    """Yields what players should know before they enter."""
    yield headline(words, tournament)
    yield tiebreak_line(words, tournament)
    for setting in SETTINGS.values():
        if _is_posted(tournament, setting):
            yield _rule(words, tournament, setting)


def changes(words: Words, before: Tournament, after: Tournament) -> list[str]:
    """Returns the lines of the rules that are new, and the settings whose line has gone."""
    old = set(announced(words, before))
    new = [line for line in announced(words, after) if line and line not in old]
    return new + back_to_default(words, before, after)


def back_to_default(words: Words, before: Tournament, after: Tournament) -> list[str]:
    return [
        labelled_value(words, after, setting)
        for setting in SETTINGS.values()
        if _is_posted(before, setting)
        and not _is_posted(after, setting)
        and value_of(before, setting) != value_of(after, setting)
    ]


def _is_posted(tournament: Tournament, setting: Setting) -> bool:
    state = tournament.state
    if setting.posted is Posted.ELSEWHERE or not setting.applies(state.settings):
        return False
    if setting.posted is Posted.IF_CHANGED_BEFORE_START and state.start:
        return False
    return setting.posted is Posted.ALWAYS or is_changed(tournament, setting)


def _rule(words: Words, tournament: Tournament, setting: Setting) -> str:
    """Words `rule-NAME-VALUE` or `rule-NAME`, which may name any setting, or else the label."""
    key = message_key("rule", setting)
    if words.has(for_value := f"{key}-{typed_value(tournament, setting)}"):
        key = for_value
    if not words.has(key):
        return labelled_value(words, tournament, setting)
    details: dict[str, object] = {}
    for each in SETTINGS.values():
        value = value_of(tournament, each)
        details[each.name] = value if type(value) is int else typed_value(tournament, each)
        details |= each.kind.details(value)
    return words(key, **details)
