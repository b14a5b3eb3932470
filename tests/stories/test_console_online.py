import asyncio
import os
import sys

from bot.runtime.clock import Clock
from tests.fakes.lichess_server import LichessServer


async def test_the_console_plays_online_at_the_configured_address(tmp_path):
    async with LichessServer(Clock()) as lichess:

        async def console(*lines):
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "bot", "console", "--db", tmp_path / "club.db"),
                env={**os.environ, "ROUNDKEEPER_LICHESS__URL": lichess.url},
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.PIPE,
            )
            output, errors = await process.communicate("\n".join(lines).encode())
            assert not errors
            return output.decode()

        lichess.sign_up("AdaPlays")
        lichess.sign_up("BenPlays")
        opened = await console(
            "/new Open online=yes time=5+3",
            "/add Ada, Ben",
            "Ada: /link lichess=AdaPlays",
            "/player Ben lichess=BenPlays",
            "/pair",
        )
        [offer] = lichess.challenges
        assert f"{lichess.url}/{offer}" in opened
        lichess.accept(offer, "draw")
        assert "½-½" in await console("/status", "/pairings")
