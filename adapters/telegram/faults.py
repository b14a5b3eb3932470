"""What Telegram's errors mean to the application, and how long to wait after one."""

import logging
import re
import warnings
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import TypeVar

from telegram import error
from telegram.warnings import PTBDeprecationWarning

from bot.chat.platform import (
    CannotEdit,
    ChatMoved,
    DeliveryError,
    Obstacle,
    Rejected,
    RetryLater,
    Unreachable,
)
from bot.runtime.clock import Clock

LONGEST_PAUSE = 60.0
RETRIES = 7

T = TypeVar("T")

_TOKEN_IN_URL = re.compile(r"(?<=bot)\d+(?::|%3A)[\w-]+")
# Telegram tells its refusals apart by their descriptions alone.
_OBSTACLES = (
    (Obstacle.PLACE_GONE, re.compile("thread not found|topic_(closed|deleted|id_invalid)")),
    (
        Obstacle.NO_PERMISSION,
        re.compile(
            "not enough rights|no rights|no write access|administrator rights"
            r"|chat_(\w+_forbidden|restricted|admin_required)|user_banned_in_channel"
        ),
    ),
    (
        Obstacle.REMOVED,
        re.compile(
            "chat not found|user not found|can't access the chat|deactivated"
            "|peer_id_invalid|channel_private"
        ),
    ),
)
_UNEDITABLE = re.compile("to edit|can't be edited|message_id_invalid|edit_time_expired")


class TokenRefused(RetryLater):
    """Telegram refused the token. Messages wait for a new one and are not thrown away."""


class SecondPoller(RetryLater):
    pass


class Unchanged(Rejected):
    """An edit to what the message already says."""


@contextmanager
def delivery_errors() -> Iterator[None]:
    """Turns the library's errors into `DeliveryError`s."""
    try:
        yield
    except error.TelegramError as failure:
        # The original may quote an address, and every address holds the token.
        raise _meaning(failure) from None
    except (LookupError, TypeError, AttributeError) as failure:
        # The library could not read the answer. The request may have worked, so it is not repeated.
        raise Rejected(_redact(f"unreadable answer: {failure!r}")) from None


def _meaning(failure: error.TelegramError) -> DeliveryError:
    cause = _redact(failure.message)[:300]
    match failure:
        case error.RetryAfter():
            return RetryLater(cause, _seconds(failure))
        case error.ChatMigrated():
            return ChatMoved(str(failure.new_chat_id))
        case error.InvalidToken() | error.EndPointNotFound():
            return TokenRefused(cause)
        case error.Conflict():
            return SecondPoller(cause)
        case error.Forbidden():
            return Unreachable(_obstacle(cause) or Obstacle.REMOVED)
        case error.BadRequest():
            return _refusal(cause)
        case _ if "too large" in cause.lower():  # 413 has no class of its own
            return Rejected(cause)
        case _:
            return RetryLater(cause)


def _refusal(cause: str) -> DeliveryError:
    if "not modified" in cause.lower():
        return Unchanged(cause)
    if _UNEDITABLE.search(cause.lower()):
        return CannotEdit(cause)
    obstacle = _obstacle(cause)
    return Unreachable(obstacle) if obstacle else Rejected(cause)


def _obstacle(cause: str) -> Obstacle | None:
    return next((kind for kind, pattern in _OBSTACLES if pattern.search(cause.lower())), None)


def _seconds(failure: error.RetryAfter) -> float:
    wait = failure.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


def pause_after(failure: DeliveryError, earlier_failures: int) -> float:
    """The wait that Telegram asks for, else 1, 2, 4... seconds."""
    if isinstance(failure, RetryLater) and failure.seconds:
        return failure.seconds
    return min(2.0 ** min(earlier_failures, 10), LONGEST_PAUSE)


async def with_retries(call: Callable[[], Awaitable[T]], clock: Clock) -> T:
    """Retries a request that is not in the outbox, since nothing else would try it again."""
    failures = 0
    while True:
        try:
            with delivery_errors():
                return await call()
        except RetryLater as failure:
            if failures == RETRIES or isinstance(failure, TokenRefused):
                raise
            await clock.sleep(pause_after(failure, failures))
            failures += 1


def _redact(text: str) -> str:
    return _TOKEN_IN_URL.sub("<token>", text)


def _redact_record(record: logging.LogRecord) -> bool:
    record.msg, record.args = _redact(record.getMessage()), None
    return True


def configure_library_logs() -> None:
    """Keeps the token, and a line for every request, out of the log."""
    logging.getLogger("httpx").setLevel(logging.WARNING)
    for name in ("httpx", "telegram.Bot", "telegram.request.BaseRequest"):
        logging.getLogger(name).addFilter(_redact_record)
    # Raised on every 429, though `_seconds` takes both types.
    warnings.filterwarnings("ignore", ".*`retry_after`", PTBDeprecationWarning)
