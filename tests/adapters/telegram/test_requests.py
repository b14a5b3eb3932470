import asyncio
import traceback
from contextlib import asynccontextmanager

import pytest

from adapters.telegram import identify
from bot.chat.platform import RetryLater


@asynccontextmanager
async def answering(raw):
    """Yields the address of a server that answers every request with these bytes."""

    async def answer(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(raw)
        writer.close()

    async with await asyncio.start_server(answer, "127.0.0.1", 0) as server:
        yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"


@pytest.mark.parametrize(
    "raw", [b"", b"no HTTP at all\r\n\r\n", b"HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n{"]
)
async def test_a_broken_answer_is_for_later_and_shows_no_token(telegram, raw):
    async with answering(raw) as url:
        with pytest.raises(RetryLater) as failure:
            await identify(telegram.token, url)

    shown = "".join(traceback.format_exception(failure.value))
    assert telegram.token.partition(":")[2] not in shown


@pytest.mark.parametrize("variable", ["http_proxy", "all_proxy"])
async def test_a_proxy_in_the_environment_is_used(telegram, monkeypatch, variable):
    for name in "no_proxy", "NO_PROXY", "http_proxy", "HTTP_PROXY":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv(variable, telegram.url)

    async with answering(b"") as url:
        identity = await identify(telegram.token, url)

    assert identity.name == f"@{telegram.username}"
