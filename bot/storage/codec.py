"""Events as JSON: `[{"type": "PlayerEntered", "v": 1, "data": {...}}]`."""

from collections.abc import Iterable
from functools import cache

from pydantic import TypeAdapter
from pydantic_core import from_json

from engine.tournament.events import EVENTS
from engine.tournament.events.base import Event

# Raised when an event changes shape; `decode` must then still read the earlier ones.
EVENT_VERSION = 1
_BY_NAME = {kind.__name__: kind for kind in EVENTS}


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
    return tuple(_adapter(item["type"]).validate_python(item["data"]) for item in from_json(text))
