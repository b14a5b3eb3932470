"""Telegram, through python-telegram-bot's `Bot` and a polling loop of our own."""

from adapters.telegram.adapter import TelegramAdapter
from adapters.telegram.connection import identify

__all__ = ["TelegramAdapter", "identify"]
