"""Groups that became supergroups, which changes their id."""

import logging
from dataclasses import replace

from adapters.telegram.incoming import PLATFORM
from bot.chat.platform import Chat, Core

log = logging.getLogger(__name__)


class Moves:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._new_ids: dict[str, str] = {}

    async def record(self, old_id: str, new_id: str) -> None:
        if old_id in self._new_ids:
            return
        try:
            await self._core.chat_moved(PLATFORM, old_id, new_id)
        except Exception:
            # The next message sent to the old chat reports the move again.
            log.exception("The move of Telegram chat %s to %s was not stored", old_id, new_id)
        else:
            self._new_ids[old_id] = new_id

    def current(self, chat: Chat) -> Chat:
        new_id = self._new_ids.get(chat.id)
        return replace(chat, id=new_id) if new_id else chat
