"""Updates that their platform has been told to forget, though their commands are not yet stored."""

from collections.abc import Mapping

from bot.storage.database import Database, Sql, StorageFault


class StoredInbox:
    def __init__(self, database: Database, platform: str) -> None:
        self._database = database
        self._platform = platform

    async def keep(self, updates: Mapping[int, str]) -> bool:
        sql = "INSERT OR REPLACE INTO inbox (platform, id, content) VALUES (?, ?, ?)"
        return await self._stored([(sql, (self._platform, *row)) for row in updates.items()])

    async def kept(self) -> dict[int, str]:
        sql = "SELECT id, content FROM inbox WHERE platform = ? ORDER BY id"
        return {row[0]: row[1] for row in await self._database.read(sql, self._platform)}

    async def drop(self, number: int) -> bool:
        sql = "DELETE FROM inbox WHERE platform = ? AND id = ?"
        return await self._stored([(sql, (self._platform, number))], durable=False)

    async def _stored(self, statements: list[Sql], *, durable: bool = True) -> bool:
        try:
            await self._database.write(statements, durable=durable)
        except StorageFault:
            return False
        return True
