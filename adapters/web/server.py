"""Answers GET and HEAD with the pages that `bot.chat.web.Pages` gives, and refuses a flood."""

import asyncio
import gzip
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from http import HTTPStatus

from aiohttp import web
from aiohttp.http import HttpProcessingError

from bot.chat.web import Busy, Pages, WebPage
from bot.runtime.clock import Clock
from bot.runtime.rate_limit import RateLimit

log = logging.getLogger(__name__)

# 500 readers ask about 170 times a second. Behind a proxy they all have one address, so one
# address may take most of the allowance, but not all of it.
_REQUESTS_A_SECOND, _FROM_ONE_ADDRESS, _BURST = 400, 300, 600
_REST_AFTER_REFUSAL_SECONDS = 0.25
# A process may usually open 1,024 files, and the database and the chats need some of them.
_MOST_CONNECTIONS, _MOST_KEPT_OPEN = 800, 600
_IDLE_SECONDS = 10
_MOST_HEADER_CHARACTERS = 100


class _HangUp(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


class _Site:
    def __init__(self, pages: Pages, clock: Clock) -> None:
        self._pages = pages
        self._of_all = RateLimit(clock, 2 * _BURST, 1 / _REQUESTS_A_SECOND)
        self._by_address = RateLimit(clock, _BURST, 1 / _FROM_ONE_ADDRESS)
        self._headers = {
            "Content-Security-Policy": f"{pages.content_policy}; frame-ancestors 'none'",
            "X-Robots-Tag": "noindex, nofollow",
            "Referrer-Policy": "no-referrer",
            "X-Content-Type-Options": "nosniff",
            "Cache-Control": "private, no-cache",
            "Vary": "Accept-Encoding",
            "Server": "Roundkeeper",
        }
        # No access log is kept, since every address holds a link's secret.
        self.server = web.Server(
            self._answer, access_log=None, logger=log, keepalive_timeout=_IDLE_SECONDS
        )
        self._connections = 0

    def connect(self) -> asyncio.BaseProtocol:
        self._connections = len(self.server.connections)
        return _HangUp() if self._connections >= _MOST_CONNECTIONS else self.server()

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        if not (self._by_address.try_acquire(request.remote) and self._of_all.try_acquire(None)):
            return await self._refuse(request)
        if request.method not in ("GET", "HEAD"):
            return self._plain(HTTPStatus.METHOD_NOT_ALLOWED, {"Allow": "GET, HEAD"})
        token, slash, name = request.rel_url.raw_path.removeprefix("/").partition("/")
        try:
            page = await self._pages.get(token, name)
        except Busy:
            return await self._refuse(request)
        except Exception:
            log.exception("A page could not be drawn")
            return self._plain(HTTPStatus.INTERNAL_SERVER_ERROR, {})
        if page is None:
            asked = request.headers.get("Accept-Language", "")[:_MOST_HEADER_CHARACTERS]
            missing = self._pages.not_found([each.strip() for each in asked.split(",")])
            return await self._page(request, missing, HTTPStatus.NOT_FOUND)
        if not slash:
            # The links between pages are relative, so the address must end in a slash.
            return self._plain(HTTPStatus.FOUND, {"Location": f"{token}/"})
        unchanged = any(tag.value == page.version for tag in request.if_none_match or ())
        response = await self._page(
            request, page, HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK
        )
        response.headers["ETag"] = f'W/"{page.version}"'
        if self._connections >= _MOST_KEPT_OPEN:
            response.force_close()
        return response

    async def _page(
        self, request: web.BaseRequest, page: WebPage, status: HTTPStatus
    ) -> web.Response:
        if status is HTTPStatus.NOT_MODIFIED:
            return web.Response(status=status, headers=self._headers)
        headers = {**self._headers, "Content-Type": "text/html; charset=utf-8"}
        if "gzip" not in request.headers.get("Accept-Encoding", ""):
            body = await asyncio.to_thread(gzip.decompress, page.gzipped_html)
            return web.Response(body=body, status=status, headers=headers)
        headers["Content-Encoding"] = "gzip"
        return web.Response(body=page.gzipped_html, status=status, headers=headers)

    def _plain(self, status: HTTPStatus, headers: dict[str, str]) -> web.Response:
        return web.Response(text=status.phrase, status=status, headers=self._headers | headers)

    async def _refuse(self, request: web.BaseRequest) -> web.StreamResponse:
        """Refuses at once, and then lets the connection wait, so that a flood slows itself."""
        response = self._plain(HTTPStatus.TOO_MANY_REQUESTS, {"Retry-After": "3"})
        with suppress(ConnectionError):
            await response.prepare(request)
            await response.write_eof()
            await asyncio.sleep(_REST_AFTER_REFUSAL_SECONDS)
        return response


def _is_our_fault(record: logging.LogRecord) -> bool:
    """A request that is not HTTP is the sender's fault, and would fill the log."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))


log.addFilter(_is_our_fault)


@asynccontextmanager
async def serving(pages: Pages, clock: Clock, host: str, port: int) -> AsyncIterator[int]:
    """Serves until the block ends, and yields the port. Raises `OSError` if it cannot listen."""
    site = _Site(pages, clock)
    listener = await asyncio.get_running_loop().create_server(site.connect, host, port)
    try:
        yield listener.sockets[0].getsockname()[1]
    finally:
        listener.close()
        site.server.pre_shutdown()
        await site.server.shutdown(timeout=1)
