"""`roundkeeper demo`: sample players go through a tournament with the real commands."""

import asyncio
from collections.abc import Callable
from random import Random
from typing import Protocol

from bot.app import App, open_app
from bot.chat.platform import Platform
from bot.config import Config, Storage
from bot.runtime.clock import Clock
from bot.storage.database import IN_MEMORY
from engine.decisions.rounds import rounds_left

SAMPLE_PLAYERS = {
    "Ada Sample": 1980,
    "Ben Sample": 1875,
    "Cleo Sample": 1790,
    "Dev Sample": 1720,
    "Ece Sample": 1655,
    "Feri Sample": 1540,
    "Gus Sample": 1410,
}


class Console(Platform, Protocol):
    saves_files: bool

    async def enter(self, line: str) -> tuple[bool, str]: ...


def demo(connect: Callable[[App], Console]) -> int:
    asyncio.run(_play(connect))
    return 0


async def _play(connect: Callable[[App], Console]) -> None:
    async with open_app(Config(database=Storage(path=IN_MEMORY)), Clock()) as app:
        console = connect(app)
        await app.attach(console)

        async def say(line: str) -> None:
            print(f"> {line}\n{(await console.enter(line))[1]}\n")

        await say(f"/rounds {len(SAMPLE_PLAYERS)} G/15 +5 evening")
        await say('/new "Sample Open" time=15+5')
        for name, rating in SAMPLE_PLAYERS.items():
            await say(f"{name}: /register {rating}")
        luck = Random(1)
        while (tournament := await app.services.store.tournament(1)) and rounds_left(
            tournament.state
        ):
            await say("/pair")
            paired = await app.services.store.tournament(1) or tournament
            for game in paired.state.open_games():
                label = luck.choice(["I won", "I won", "Draw", "I lost"])
                await say(f"{paired.name(game.white)}: [{label}]")
            await say("/standings")
        await say("Cleo Sample: /why")
        await say("/finish")
