"""Receipts that can wait, so that those of many chats are stored in one transaction.

A post that is delivered twice is only edited twice. So nothing is lost with its receipt.
"""

import asyncio
from contextlib import suppress

from bot.chat.platform import Address
from bot.runtime.clock import Clock
from bot.storage.database import Database, Sql, StorageFault

_HELD_SECONDS = 1


class HeldReceipts:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        # An address stays here until its receipts are stored.
        self._held: dict[Address, list[Sql]] = {}
        self._saving = asyncio.Lock()
        self._timer: asyncio.Task[None] | None = None

    def __contains__(self, to: Address) -> bool:
        return to in self._held

    def hold(self, to: Address, statements: list[Sql]) -> None:
        """The address must have none here, and no statement may be able to break a constraint."""
        self._held[to] = statements
        self._timer = self._timer or asyncio.create_task(self._save_soon())

    async def save(self) -> None:
        """Stores all that are held. After a `StorageFault` they are still held."""
        async with self._saving:
            if held := dict(self._held):
                statements = [statement for each in held.values() for statement in each]
                await self._database.write(statements, durable=False)
                for to in held:
                    del self._held[to]

    async def try_to_save(self) -> None:
        """A chat's next delivery tries again, and the database has logged the fault."""
        with suppress(StorageFault):
            await self.save()

    async def close(self) -> None:
        if timer := self._timer:
            timer.cancel()
            await asyncio.wait([timer])
        await self.try_to_save()

    async def _save_soon(self) -> None:
        try:
            while self._held:
                await self._clock.sleep(_HELD_SECONDS)
                await self.try_to_save()
        finally:
            self._timer = None
