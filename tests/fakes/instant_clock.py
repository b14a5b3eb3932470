"""The base of the adapters' test clocks, in which a sleep is noted and takes no real time."""

from datetime import UTC, datetime

from bot.runtime.clock import Clock


class InstantClock(Clock):
    def __init__(self):
        self.time = datetime(2026, 1, 1, tzinfo=UTC)
        self.sleeps = []

    def now(self):
        return self.time

    def monotonic(self):
        return self.time.timestamp()
