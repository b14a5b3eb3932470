"""Every command at the stated limits: `python -m benchmarks.limits [--format F] [--command C]`.

docs/performance.md has the method.
"""

import argparse
import asyncio
import shutil
import sqlite3
import sys
import tempfile
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path

from benchmarks import large_club, large_fields
from benchmarks.clubs import ORGANISER, CountingPlatform, Hall, open_hall
from benchmarks.large_club import TITLE, Stage, stage_path
from benchmarks.pauses import TARGET_PAUSE_SECONDS, Pauses, longest_pause
from bot.chat.platform import Attachment
from bot.chat.replies import Button, Reply
from bot.commands.registry import COMMANDS
from bot.runtime import gc_tuning
from bot.storage.store import Changes
from bot.text import markup
from bot.text.wording import words_for
from engine.limits import MAX_PLAYERS, MAX_ROUNDS

TARGET_GROWTH = 15
# Below this, a ratio of two times is mostly noise.
_TOO_QUICK_TO_COMPARE = 0.02
# Other programs can make one try twice as slow, so a miss counts only if it repeats.
_TRIES = 3
# In a line, these stand for the whole field: typed, or as an attached file.
_TYPED, _ATTACHED = "EVERYBODY", " +file"
_AUTOPILOT = '/schedule start="in 1 minute" every=week autopilot=yes'
# They run the pairing system, whose time `benchmarks.format_pairing` judges.
_PAIRING = ("/pair", "/draft", "/why", _AUTOPILOT)
_EXPORTS = ("trf", "json", "pgn", "crosstable csv", "pairings pdf", "ratings", "html", "club")
# The catalogue's examples are tried while a round is being played. These are tried as well.
_MORE_LINES = {
    Stage.EMPTY: (f"/add {_TYPED}", f"/import{_ATTACHED}", f"/members add {_TYPED}"),
    Stage.ENTERED: ("/pair", "/team deal", "/status", "/withdraw Ada"),
    Stage.PLAYING: (
        *("/newlink", "/timezone Europe/Budapest", "/fill Ada", "/start", "/me", "/pairings"),
        *("/standings", "/members export", f'/new Again from="{TITLE}"', "/undo 3", "I won"),
        *("/result 0-1 1 round=1", "/forget Ada", "/delete club", "/settings rated=no"),
        *("/undo the pairing", "/history Ada", "/pairings last round", "/standings previous"),
        *(f"/export {what}" for what in _EXPORTS),
    ),
    Stage.COMPLETE: ("/pair", "/pair preview", "/draft", "/finish", "/playoff 4", _AUTOPILOT),
}

_Measure = Callable[[], Awaitable[tuple[Pauses, bool]]]


def lines_to_try() -> Iterator[tuple[Stage, str]]:
    """Fails if a command of the registry has no line."""
    words, lines = words_for("en"), {stage: list(_MORE_LINES[stage]) for stage in Stage}
    for command in COMMANDS:
        spans = markup.spans(words(f"example-{command.name}")) if command.listed else ()
        lines[Stage.PLAYING] += (span.text for span in spans if isinstance(span, markup.Code))
    tried = {line.split()[0] for each in lines.values() for line in each}
    if missing := [command.name for command in COMMANDS if f"/{command.name}" not in tried]:
        raise LookupError(f"no line to try for {missing}")
    return ((stage, line) for stage in Stage for line in dict.fromkeys(lines[stage]))


async def _carry_out(hall: Hall, line: str, everybody: str, ends: list[bool]) -> None:
    """Sends the line, agrees if asked, and waits for the autopilot and for every delivery."""

    async def read() -> bytes:
        return everybody.encode()

    update = hall.update(1, ORGANISER, line.replace(_TYPED, everybody), live=False)
    if line.endswith(_ATTACHED):
        file = Attachment("entries.txt", len(everybody), read)
        update = replace(update, line=line.removesuffix(_ATTACHED), attachment=file)
    if not line.startswith("/"):
        update = replace(update, chat=replace(update.chat, id=update.sender.id, private=True))
    reply = await hall.app.handle(update)
    if reply and (not reply.ok or update.attachment) and (agreeing := _first_button(reply)):
        reply = await hall.app.handle(replace(update, line=agreeing, pressed=True, attachment=None))
    if reply and any("Something went wrong" in message.text for message in reply.messages):
        raise RuntimeError(f"{line} failed")
    if line == _AUTOPILOT:
        hall.clock.ahead += 120
        await hall.app.tick()
    await hall.app.flush()
    ends.append(bool(reply and reply.ok))


def _first_button(reply: Reply) -> str | None:
    buttons = (button for row in reply.messages[-1].rows(5) for button in row)
    return next((button.line for button in buttons if isinstance(button, Button)), None)


class _FewMentions(CountingPlatform):
    """Needs follow-up messages for a long list of mentions, as Telegram does."""

    mentions_notified = 5


class _Trial:
    """Tries lines on one stage, and brings the stage back after each."""

    def __init__(self, hall: Hall, stage: Path, size: int) -> None:
        self._hall, self._stage = hall, stage
        self._store = hall.app.services.store
        self._everybody = "\n".join(large_club.entry_list(size))

    async def prepare(self) -> None:
        await self._hall.app.attach(_FewMentions())
        self._tournament = await self._hall.tournament(1)
        # A process reads each catalogue and starts each worker once, whatever its clubs' size.
        for line in "/help", "/rounds 24 G/30 d5 weekend", "/export pairings pdf":
            await _carry_out(self._hall, line, "", [])

    async def measure(self, line: str, *, cold: bool) -> tuple[Pauses, bool]:
        self._store.drop_caches()
        # The first write after the stage was brought back is slow for that reason alone.
        await self._store.commit(Changes([("SELECT 1", ())], {} if cold else {1: self._tournament}))
        if not cold:
            await self._store.club(1)
        written = await self._store.database.run(lambda writer: writer.total_changes)
        ends: list[bool] = []
        pauses = await longest_pause(_carry_out(self._hall, line, self._everybody, ends))
        self._hall.clock.ahead = 0
        if await self._store.database.run(lambda writer: writer.total_changes) != written:
            await self._store.database.run(self._restore)
        return pauses, ends[0]

    def _restore(self, writer: sqlite3.Connection) -> None:
        with closing(sqlite3.connect(self._stage)) as stage:
            stage.backup(writer)


async def _trials(
    options: argparse.Namespace, variant: str, players: int
) -> AsyncGenerator[tuple[tuple[Stage, str, str], _Measure], None]:
    """Each case, with a function that measures it."""
    size = large_fields.field_size(variant, players)
    folder = options.folder / f"{variant}-{size}-{options.rounds}"
    if not stage_path(folder, Stage.COMPLETE).exists():
        await large_club.build(folder, variant, size, options.rounds)
    for stage in Stage:
        wanted = tuple(f"/{name}" for name in options.command or ()) or ""
        lines = [line for at, line in lines_to_try() if at is stage and line.startswith(wanted)]
        if not lines:
            continue
        with tempfile.TemporaryDirectory(dir=options.folder) as scratch:
            path = shutil.copyfile(stage_path(folder, stage), Path(scratch) / "club.db")
            async with open_hall(path) as hall:
                trial = _Trial(hall, stage_path(folder, stage), size)
                await trial.prepare()
                for line, cache in product(lines, options.cache or ("warm", "cold")):
                    yield (stage, line, cache), partial(trial.measure, line, cold=cache == "cold")


async def _judge(options: argparse.Namespace, variant: str) -> bool:
    small = _trials(options, variant, options.players // 10)
    print(
        f"{variant + ', in ms':<58}", *(f"{h:>6}" for h in (*Pauses._fields[:3], "CPU", "growth"))
    )
    met = True
    async for (stage, line, cache), measure in _trials(options, variant, options.players):
        measure_small = (await anext(small))[1]
        for _ in range(_TRIES):
            # A machine's speed drifts, so the two sizes are measured one after the other.
            tenth = (await measure_small())[0]
            pauses, accepted = await measure()
            growth = pauses.processor / max(tenth.processor, _TOO_QUICK_TO_COMPARE)
            misses = ["HOLDS"] * (max(pauses.own, pauses.held) >= TARGET_PAUSE_SECONDS)
            misses += ["GROWS"] * (growth > TARGET_GROWTH and not line.startswith(_PAIRING))
            if not misses:
                break
        met &= not misses
        label = f"{stage} {cache} {line[:32]}{'' if accepted else ' (refused)'}"
        times = (f"{1000 * each:>6.0f}" for each in pauses)
        print(f"{label:<58}", *times, f"{growth:>6.1f}", *misses, flush=True)
    await small.aclose()
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--format", action="append", choices=large_fields.VARIANTS)
    parser.add_argument("--command", action="append", help="how the line begins, without its /")
    parser.add_argument("--cache", action="append", choices=("warm", "cold"))
    parser.add_argument("--players", type=int, default=MAX_PLAYERS)
    parser.add_argument("--rounds", type=int, default=MAX_ROUNDS)
    parser.add_argument("--folder", type=Path, help="keeps the built clubs for the next run")
    options = parser.parse_args()
    gc_tuning.tune_interpreter()
    with tempfile.TemporaryDirectory() as temporary:
        options.folder = options.folder or Path(temporary)
        variants = options.format or large_fields.VARIANTS
        verdicts = [asyncio.run(_judge(options, variant)) for variant in variants]
    met = all(verdicts)
    print("targets met" if met else "targets MISSED")
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
