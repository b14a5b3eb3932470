"""Text that is no command, as it is handed to the readers that may understand it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.chat.platform import Update
from bot.work.services import Services


@dataclass(frozen=True, slots=True)
class Heard:
    text: str
    update: Update
    services: Services
    # The chat's club or, in a private chat, all of the sender's. A stranger has none.
    clubs: tuple[int, ...]

    @property
    def in_group(self) -> bool:
        """Whether it is a reply in a group, where only what is plainly for the bot is answered."""
        return self.update.overheard


# Returns the command line that the text stands for, or None to leave it to the next reader.
Reader = Callable[[Heard], Awaitable[str | None]]
