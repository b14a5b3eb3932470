"""Dataclasses that never change, for those that are made many times in every command.

`frozen=True` makes an object several times slower to build. These are frozen only for mypy, which
refuses an assignment to a field just the same.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

Kind = TypeVar("Kind")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def immutable(*, slots: bool = True) -> Callable[[type[Kind]], type[Kind]]:
    """A class with a `cached_property` cannot have `slots`."""
    return dataclass(unsafe_hash=True, slots=slots)


def changed(original: Kind, changes: Mapping[str, Any]) -> Kind:
    """A quicker `dataclasses.replace`, for an `immutable` class with no `__post_init__`."""
    kind: type = type(original)
    copy: Kind = kind(*_arguments(kind)(original))
    for name, value in changes.items():
        setattr(copy, name, value)
    return copy


@cache
def _arguments(kind: type) -> Callable[[Any], tuple[Any, ...]]:
    return attrgetter(*(each.name for each in fields(kind) if each.init))
