"""What discord.py raises, as the kinds of failure that the application knows."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

import discord

from bot.chat.platform import CannotEdit, DeliveryError, Obstacle, Rejected, RetryLater, Unreachable

# Discord's JSON error codes.
_OBSTACLES = {
    10003: Obstacle.PLACE_GONE,  # unknown channel
    10004: Obstacle.REMOVED,  # unknown server
    10013: Obstacle.REMOVED,  # unknown user
    50007: Obstacle.REMOVED,  # closed inbox
    50008: Obstacle.PLACE_GONE,  # not a text channel
    50278: Obstacle.REMOVED,  # no server in common
    160005: Obstacle.PLACE_GONE,  # locked thread
}
_UNEDITABLE = (
    10008,  # unknown message
    50005,  # another author's message
    50083,  # archived thread, which a new message reopens
)
# Whatever the status, these concern one message, and must not hold up the channel's others.
_CONTENT_REFUSED = (
    200000,  # automatic moderation
    240000,  # the filter of harmful links
    400001,  # uploads are limited in this server
)
_PASSING = (
    30046,  # too many edits of old messages
    40003,  # private chats are being opened too fast
)


class Unauthorised(RetryLater):
    """Discord refused the token. The message waits for a new one."""


@contextmanager
def delivery_errors() -> Iterator[None]:
    """Raises only `DeliveryError`, without the original: aiohttp's errors can quote a token."""
    try:
        yield
    except DeliveryError:
        raise
    except discord.RateLimited as limit:
        raise RetryLater("rate limited", limit.retry_after) from None
    except discord.HTTPException as refusal:
        raise _meaning(refusal) from None
    except (ValueError, TypeError) as fault:
        raise Rejected(type(fault).__name__) from None
    except Exception as fault:
        raise RetryLater(type(fault).__name__) from None


def _meaning(refusal: discord.HTTPException) -> DeliveryError:
    status, code = refusal.status, refusal.code
    cause = f"HTTP {status}, code {code}"
    if code in _OBSTACLES:
        return Unreachable(_OBSTACLES[code])
    if code in _UNEDITABLE:
        return CannotEdit(cause)
    if status == HTTPStatus.UNAUTHORIZED:
        return Unauthorised(cause)
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        wait = refusal.response.headers.get("Retry-After", "")
        return RetryLater(cause, float(wait) if wait.isdecimal() else None)
    if status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE or code in _CONTENT_REFUSED:
        return Rejected(cause)
    # With no code, the answer came from a proxy on the way and says nothing of this message.
    if status >= HTTPStatus.INTERNAL_SERVER_ERROR or code in (0, *_PASSING):
        return RetryLater(cause)
    if status == HTTPStatus.FORBIDDEN:
        return Unreachable(Obstacle.NO_PERMISSION)
    return Rejected(f"{cause}: {refusal.text}")
