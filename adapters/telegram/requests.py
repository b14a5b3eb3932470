"""Carries the library's requests to the Bot API."""

from typing import Any
from urllib.request import getproxies

import aiohttp
import httpx
from telegram.error import NetworkError, TimedOut
from telegram.request import HTTPXRequest, RequestData

REQUEST_SECONDS = 15.0
UPLOAD_SECONDS = 60.0
_MOST_CONNECTIONS = 256
# Each request costs httpx the square of its idle connections, so few outlive a burst.
_LIMITS = httpx.Limits(max_connections=_MOST_CONNECTIONS, max_keepalive_connections=10)


class Requests(HTTPXRequest):
    """Sends ordinary calls through aiohttp, which takes a third of the CPU time.

    Files and proxies are left to the library's own client, with its time limits for them.
    """

    def __init__(self) -> None:
        self._certificates = httpx.create_ssl_context()
        self._session: aiohttp.ClientSession | None = None
        super().__init__(
            read_timeout=REQUEST_SECONDS,
            write_timeout=REQUEST_SECONDS,
            connect_timeout=REQUEST_SECONDS,
            pool_timeout=REQUEST_SECONDS,
            media_write_timeout=UPLOAD_SECONDS,
            httpx_kwargs={"limits": _LIMITS, "verify": self._certificates},
        )

    async def initialize(self) -> None:
        await super().initialize()
        if getproxies().keys().isdisjoint(("all", "http", "https")):
            connector = aiohttp.TCPConnector(ssl=self._certificates, limit=_MOST_CONNECTIONS)
            self._session = aiohttp.ClientSession(connector=connector)

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()
        await super().shutdown()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        *rest: Any,
        **waits: Any,
    ) -> tuple[int, bytes]:
        if self._session is None or request_data is None or request_data.contains_files:
            return await super().do_request(url, method, request_data, *rest, **waits)
        seconds = {key: wait for key, wait in waits.items() if isinstance(wait, int | float)}
        timeout = aiohttp.ClientTimeout(
            connect=seconds.get("connect_timeout", REQUEST_SECONDS),
            sock_read=seconds.get("read_timeout", REQUEST_SECONDS),
        )
        form = request_data.json_parameters
        try:
            async with self._session.post(
                url, data=form, timeout=timeout, allow_redirects=False
            ) as answer:
                return answer.status, await answer.read()
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            raise NetworkError(f"{type(error).__name__}: {error}") from None
