"""Opens and closes the connection to the Bot API."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from httpx import InvalidURL
from telegram import Bot

from adapters.telegram.faults import TokenRefused, configure_library_logs, delivery_errors
from adapters.telegram.requests import Requests
from bot.chat.platform import BadToken, DeliveryError, Identity, RetryLater, UnusableProxy

TELEGRAM_API = "https://api.telegram.org"
TOKEN_REFUSED = "Telegram refuses the token. Send /token to @BotFather to get the current one."


def api_root(api_url: str | None) -> str:
    return (api_url or TELEGRAM_API).rstrip("/")


@asynccontextmanager
async def open_bot(token: str, api_url: str | None) -> AsyncIterator[Bot]:
    """Creates a client, making no request. `Bot.initialize` is avoided: it quotes the token."""
    if not re.fullmatch(r"\d+:[\w-]+", token, re.ASCII):
        raise BadToken(
            "This is not a Telegram token. Copy the whole of it from @BotFather: "
            "digits, a colon, then about 35 letters and digits."
        )
    configure_library_logs()
    root = api_root(api_url)
    try:
        request = Requests()
    except (RuntimeError, ValueError, InvalidURL):
        # The environment names a proxy that httpx cannot use. Its address may hold a password.
        raise UnusableProxy from None
    async with request:
        yield Bot(token, f"{root}/bot", f"{root}/file/bot", request, request)


async def identify(token: str, api_url: str | None = None) -> Identity:
    """Raises `BadToken`, or `RetryLater` if Telegram cannot be asked."""
    async with open_bot(token, api_url) as bot:
        try:
            with delivery_errors():
                await bot.get_me()
        except TokenRefused:
            raise BadToken(TOKEN_REFUSED) from None
        except DeliveryError as failure:
            raise RetryLater(str(failure)) from None
        return Identity(bot.name, f"{bot.link}?startgroup")
