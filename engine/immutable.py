"""Dataclasses that never change, for those that are made many times in every command.

`frozen=True` makes an object several times slower to build. These are frozen only for mypy, which
refuses an assignment to a field just the same.
"""

import copyreg
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

Kind = TypeVar("Kind")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def immutable(*, slots: bool = True) -> Callable[[type[Kind]], type[Kind]]:
    """A class with a `cached_property` cannot have `slots`."""

    def declare(kind: type[Kind]) -> type[Kind]:
        made = dataclass(unsafe_hash=True, slots=slots)(kind)
        copyreg.pickle(made, _as_call)
        return made

    return declare


def changed(original: Kind, /, **changes: Any) -> Kind:
    """A quicker `dataclasses.replace`, for an `immutable` class with no `__post_init__`."""
    kind, arguments = _as_call(original)
    copy: Kind = kind(*arguments)
    for name, value in changes.items():
        setattr(copy, name, value)
    return copy


def _as_call(original: Any) -> tuple[type, tuple[Any, ...]]:
    """Returns the call that makes an equal object, which is also the quickest form to pickle."""
    kind: type = type(original)
    return kind, _arguments(kind)(original)


@cache
def _arguments(kind: type) -> Callable[[Any], tuple[Any, ...]]:
    names = [each.name for each in fields(kind) if each.init]
    values = attrgetter(*names)
    return values if len(names) > 1 else lambda original: (values(original),)
