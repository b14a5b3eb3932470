"""The settings as options of a command, made from their declarations."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field, create_model

from bot.commands.common.declaration import Arguments, Hint
from engine.tournament.setting_kinds import Choice, Flag, Kind, Number
from engine.tournament.settings import SETTINGS, Settings

# Discord allows a command 25 options, and these fill the form of /settings. No other joins them.
_IN_FORMS = (
    *("format", "rounds", "time", "tiebreaks", "system", "first_round", "games", "points"),
    *("bye_points", "byes", "late_entry", "catch_up", "check_in", "strict", "acceleration"),
    *("online", "ratings", "third_place", "decider", "partners", "top_value", "shares"),
    "rematch_after",
)
# The settings whose value may have spaces in it.
PHRASES = tuple(
    name for name, each in SETTINGS.items() if not isinstance(each.kind, Choice | Number)
)


class _WithSettings(Arguments, frozen=True):
    def given(self) -> dict[str, str | None]:
        """Returns the settings that were given, by name, in the words that their kinds read."""
        values = self.model_dump(include=set(SETTINGS), exclude_none=True)
        return {
            name: ("no", "yes")[value] if isinstance(value, bool) else str(value)
            for name, value in values.items()
        }


def _annotation(kind: Kind) -> Any:
    if isinstance(kind, Flag):
        return bool | None
    if isinstance(kind, Choice):
        return Literal[kind.examples] | None
    if isinstance(kind, Number):
        return Annotated[int | None, Field(ge=kind.least, le=kind.most)]
    return str | None


def _model(*, hidden: bool) -> type[_WithSettings]:
    fields: dict[str, Any] = {}
    for name in dict.fromkeys([*_IN_FORMS, *SETTINGS]):
        hint = Hint.HIDDEN if hidden else None if name in _IN_FORMS else Hint.TYPED_ONLY
        fields[name] = (Annotated[_annotation(SETTINGS[name].kind), hint], None)
    return create_model("RuleArguments", __base__=_WithSettings, **fields)


if TYPE_CHECKING:
    RuleArguments = _WithSettings
    HiddenRuleArguments = _WithSettings
else:
    RuleArguments = _model(hidden=False)
    HiddenRuleArguments = _model(hidden=True)


def read_settings(
    given: Mapping[str, str | None], current: Settings
) -> tuple[dict[str, Any], dict[str, str | None]]:
    """Returns the values by field of `Settings`, and the free texts by name. None unsets one."""
    wanted: dict[str, Any] = {}
    texts: dict[str, str | None] = {}
    # In the order of declaration, as `bye_points` builds on `points`.
    for name, setting in SETTINGS.items():
        if name in given:
            before = wanted.get(setting.field, getattr(current, setting.field, None))
            typed = given[name]
            value = None if typed is None else setting.kind.read(name, typed, before)
            (wanted if setting.field else texts)[setting.key] = value
    return wanted, texts
