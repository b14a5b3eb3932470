"""A message that is worded later, in the language of each reader."""

from collections.abc import Callable

from bot.chat.replies import Message
from bot.text.wording import Words

Wording = Callable[[Words], Message]
