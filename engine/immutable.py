"""Dataclasses that never change, for those that are made many times in every command.

`frozen=True` makes an object several times slower to build. These are frozen only for mypy, which
refuses an assignment to a field just the same.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

Kind = TypeVar("Kind")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def immutable(*, slots: bool = True) -> Callable[[type[Kind]], type[Kind]]:
    """A class with a `cached_property` cannot have `slots`."""
    return dataclass(unsafe_hash=True, slots=slots)
