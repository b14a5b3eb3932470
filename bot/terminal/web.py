"""Runs the web server beside the chats, if the operator has asked for one."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from bot.app import App
from bot.chat.web import Pages
from bot.publishing.pages import PublishedPages
from bot.runtime.clock import Clock
from bot.runtime.workers import Workers
from engine.statements import Refusal

log = logging.getLogger("roundkeeper")

Server = Callable[[Pages, Clock, str, int], AbstractAsyncContextManager[int]]


@dataclass
class CannotListen(Refusal):
    address: str
    cause: str


@asynccontextmanager
async def serving_pages(app: App, server: Server) -> AsyncIterator[None]:
    services, web = app.services, app.services.config.web
    async with AsyncExitStack() as stack:
        workers = Workers(processes=True)
        stack.callback(workers.close)
        pages = PublishedPages(services.store, services.clock, workers)
        try:
            await stack.enter_async_context(server(pages, services.clock, *web.host_and_port))
        except OSError as error:
            raise CannotListen(web.listen, error.strerror or "?") from error
        log.info("Serving web pages on %s", web.listen)
        yield
