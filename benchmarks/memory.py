"""The memory of a process and of all that it has started, read from /proc, so on Linux."""

import asyncio
import re
from contextlib import suppress
from pathlib import Path

_SAMPLE_SECONDS = 0.1


def megabytes(process: int, *, highest: bool = False) -> float:
    """The resident size of one process, now or at its highest. Shared pages count in full."""
    field = "VmHWM" if highest else "VmRSS"
    with suppress(OSError):
        if size := re.search(rf"{field}:\s*(\d+)", Path(f"/proc/{process}/status").read_text()):
            return int(size[1]) * 1024 / 10**6
    return 0


def family_of(process: int) -> list[int]:
    family = [process]
    # A thread or a process may end while it is being read.
    with suppress(OSError):
        for thread in Path(f"/proc/{process}/task").iterdir():
            with suppress(OSError):
                for child in (thread / "children").read_text().split():
                    family += family_of(int(child))
    return family


class Peak:
    """The highest sum of resident sizes that `watch` has seen, by process."""

    def __init__(self, process: int) -> None:
        self._process = process
        self._sizes: list[float] = []

    @property
    def total(self) -> float:
        return sum(self._sizes)

    async def watch(self) -> None:
        while True:
            self._sizes = max(self._sizes, [*map(megabytes, family_of(self._process))], key=sum)
            await asyncio.sleep(_SAMPLE_SECONDS)

    def __str__(self) -> str:
        parts = " + ".join(f"{size:.0f}" for size in self._sizes)
        return f"memory at its highest: {self.total:.0f} MB ({parts}, the main process first)"
