"""Events as JSON: `[{"type": "PlayerEntered", "v": 1, "data": {...}}]`."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from bot.storage.faults import TournamentTooNew
from engine.tournament.events import EVENTS
from engine.tournament.events.base import Event

# Raised when an event changes shape; `decode` must then still read the earlier ones.
EVENT_VERSION = 1
_BY_NAME = {kind.__name__: kind for kind in EVENTS}
# What pydantic calls a field, and a value among fixed choices, that it does not know.
UNKNOWN_FIELD = ("extra_forbidden", "unexpected_keyword_argument")
UNKNOWN_CHOICE = ("enum", "literal_error", "union_tag_invalid")


@cache
def _adapter(name: str) -> TypeAdapter[Event]:
    return TypeAdapter(_BY_NAME[name])


def encode(events: Iterable[Event]) -> str:
    def one(event: Event) -> str:
        name = type(event).__name__
        data = _adapter(name).dump_json(event).decode()
        return f'{{"type":"{name}","v":{EVENT_VERSION},"data":{data}}}'

    return f"[{','.join(map(one, events))}]"


def decode(text: str) -> tuple[Event, ...]:
    """Refuses what only a newer release can have written, rather than read a part of it.

    Damaged text raises ValueError, LookupError or TypeError.
    """
    return tuple(map(_event, from_json(text)))


def _event(item: dict[str, Any]) -> Event:
    name, version, data = item["type"], item["v"], item["data"]
    if not isinstance(name, str) or type(version) is not int or version < 1:
        raise ValueError("an event lacks its name or version")
    if name not in _BY_NAME:
        raise TournamentTooNew(name)
    if version > EVENT_VERSION:
        raise TournamentTooNew(f"{name} v{version}")
    if len(item) > 3:
        raise TournamentTooNew(f"{name}.{min(item.keys() - {'type', 'v', 'data'})}")
    try:
        return _adapter(name).validate_python(data, extra="forbid")
    except ValidationError as error:
        for problem in error.errors():
            if problem["type"] in UNKNOWN_FIELD + UNKNOWN_CHOICE:
                raise TournamentTooNew(".".join(map(str, (name, *problem["loc"])))) from error
        raise
