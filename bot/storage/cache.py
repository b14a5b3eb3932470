"""Keeps the most recently used clubs or tournaments in memory, by id."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

Cached = TypeVar("Cached")
_CACHE_SIZE = 2000


class Cache(Generic[Cached]):
    def __init__(
        self,
        load: Callable[[int], Awaitable[Cached | None]],
        on_removal: Callable[[Cached], None] = lambda _: None,
    ) -> None:
        self._load, self._on_removal = load, on_removal
        self._values: OrderedDict[int, Cached] = OrderedDict()
        # Loads under way. A write takes its key out, as what they read may be from before it.
        self._loading: dict[int, object] = {}
        # A large tournament takes seconds to load, so all who want it wait for one load.
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def at_hand(self, key: int) -> Cached | None:
        if (value := self._values.get(key)) is not None:
            self._values.move_to_end(key)
        return value

    async def get(self, key: int) -> Cached | None:
        if (value := self.at_hand(key)) is not None:
            return value
        turn = self._turns.setdefault(key, asyncio.Lock())
        async with turn:
            return await self._get(key)

    async def _get(self, key: int) -> Cached | None:
        while key not in self._values:
            ticket = self._loading.setdefault(key, object())
            value = await self._load(key)
            if self._loading.get(key) is ticket:
                self.put(key, value)
                return value
        return self.at_hand(key)

    def put(self, key: int, value: Cached | None) -> None:
        self._loading.pop(key, None)
        if value is None:
            self._remove(key)
            return
        self._values[key] = value
        self._values.move_to_end(key)
        if len(self._values) > _CACHE_SIZE:
            self._remove(next(iter(self._values)))

    def drop(self, is_unwanted: Callable[[Cached], bool]) -> None:
        for key in [key for key, value in self._values.items() if is_unwanted(value)]:
            self._remove(key)

    def clear(self) -> None:
        self.drop(lambda _: True)
        self._loading.clear()

    def _remove(self, key: int) -> None:
        if (value := self._values.pop(key, None)) is not None:
            self._on_removal(value)
