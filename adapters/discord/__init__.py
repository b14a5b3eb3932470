"""Discord, through discord.py."""

from adapters.discord.adapter import DiscordAdapter
from adapters.discord.login import identify

__all__ = ["DiscordAdapter", "identify"]
