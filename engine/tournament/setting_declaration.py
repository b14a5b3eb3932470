"""What the declaration of a setting says. The declarations themselves are in `settings.py`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields, replace
from enum import Enum, auto
from typing import Any, get_type_hints

from engine.tournament.setting_kinds import Kind


class Fixed(Enum):
    """From when a setting cannot change, as rounds already paired would be read differently."""

    NEVER = auto()
    AT_START = auto()
    AT_LAST_ROUND = auto()


class Posted(Enum):
    """When a setting that applies has a line in the rules post."""

    IF_CHANGED = auto()
    IF_CHANGED_BEFORE_START = auto()
    ALWAYS = auto()
    # The headline or another setting's line tells of it.
    ELSEWHERE = auto()


@dataclass(frozen=True)
class Setting:
    kind: Kind
    # As it is typed. It is the field's name unless it is given.
    name: str = ""
    # Whether it has any effect, given all the `Settings`.
    applies: Callable[[Any], bool] = lambda _: True
    fixed: Fixed = Fixed.NEVER
    # Values that can be neither chosen nor given up once round 1 is paired.
    fixed_values: tuple[object, ...] = ()
    posted: Posted = Posted.IF_CHANGED
    # If so, /settings lists it only when it differs from the default.
    quiet: bool = False
    # If not, a change can still be undone after a later round was paired.
    affects_pairing: bool = True
    # If so, it can be changed in a finished tournament, as free text always can.
    after_finish: bool = False
    # These two come from the field. A free-text setting has no field.
    field: str = ""
    default: Any = None

    @property
    def key(self) -> str:
        """The name under which a change is stored."""
        return self.field or self.name

    @property
    def suggested(self) -> tuple[str, ...]:
        """Values to offer, as they are typed."""
        unset = [self.kind.write(None)] if self.default is None else []
        return tuple(dict.fromkeys([*self.kind.examples, *unset]))


def declared_on(settings: Any) -> Iterator[Setting]:
    """Yields the declarations on a dataclass's fields, with this instance's values as defaults."""
    hints = get_type_hints(type(settings), include_extras=True)
    for each in fields(settings):
        for setting in hints[each.name].__metadata__:
            default = getattr(settings, each.name)
            yield replace(setting, name=setting.name or each.name, field=each.name, default=default)
