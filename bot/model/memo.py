"""Values that are worked out once and then kept, as many commands ask for the same."""

from collections.abc import Callable
from typing import Any, TypeVar

Value = TypeVar("Value")


class Memo:
    __slots__ = ("_kept",)

    def __init__(self) -> None:
        self._kept: dict[str, tuple[object, Any]] = {}

    def value(self, name: str, basis: object, work_out: Callable[[], Value]) -> Value:
        """Keeps the latest value of each name, until its `basis` changes."""
        kept = self._kept.get(name)
        if kept is None or kept[0] != basis:
            kept = self._kept[name] = basis, work_out()
        value: Value = kept[1]
        return value

    def __reduce__(self) -> tuple[type["Memo"], tuple[()]]:
        """A worker process gets an empty one."""
        return Memo, ()
