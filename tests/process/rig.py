"""The real `roundkeeper` in a process of its own, which knows only the loopback platforms."""

import asyncio
import os
import re
import signal
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


class Bot:
    def __init__(self, folder, discord=None, telegram=None):
        self.folder = folder
        self.database = folder / "club.db"
        self.log_file = folder / "log.txt"
        self.process = None
        self.environment = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith("ROUNDKEEPER_") and not name.lower().endswith("_proxy")
        } | {"PYTHONPATH": str(ROOT)}
        lines = ['[database]\npath = "club.db"\n[log]\nlevel = "debug"']
        if discord:
            lines.append(f'[discord]\ntoken = "{discord.token}"\napi_url = "{discord.api_url}"')
            lines.append(f'gateway_url = "{discord.gateway_url}"')
        if telegram:
            lines.append(f'[telegram]\ntoken = "{telegram.token}"\napi_url = "{telegram.url}"')
        (folder / "config.toml").write_text("\n".join(lines))

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        if self.process and self.process.returncode is None:
            await self.stop(signal.SIGKILL)

    @property
    def log(self):
        return self.log_file.read_text("utf-8")

    async def start(self):
        with self.log_file.open("ab") as log:
            self.process = await self._spawn(["run"], stdout=log, stderr=log)

    async def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return await asyncio.wait_for(self.process.wait(), 30)

    async def command(self, *arguments, typed="", **environment):
        """Runs another subcommand to its end. Returns the exit status, output and errors."""
        pipe = asyncio.subprocess.PIPE
        process = await self._spawn(arguments, environment, stdout=pipe, stderr=pipe)
        try:
            output, errors = await asyncio.wait_for(process.communicate(typed.encode()), 90)
        finally:
            if process.returncode is None:
                process.kill()
        return process.returncode, output.decode(), errors.decode()

    async def _spawn(self, arguments, environment=None, **streams):
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "bot", *arguments),
            cwd=self.folder,
            env=self.environment | (environment or {}),
            stdin=asyncio.subprocess.PIPE,
            **streams,
        )


async def join_chats(discord_admin, telegram_admin, group):
    """Makes the Telegram group part of the Discord server's club."""
    [invitation] = await discord_admin.slash("club", invite=True)
    code = re.search(r"join[=:](\S+)", invitation.text)[1]
    await telegram_admin.say(group, f"/club join={code}")
    await group.wait_for("is now part of")
