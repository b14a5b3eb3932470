"""Limits how often one account may do a thing."""

from collections.abc import Hashable
from datetime import datetime

_SWEEP_AT = 50_000


class RateLimit:
    """Allows a `burst`, and then one more every `seconds`."""

    def __init__(self, burst: int, seconds: float) -> None:
        self._seconds = seconds
        self._slack = (burst - 1) * seconds
        # When each account's allowance will be whole again.
        self._rested_at: dict[Hashable, float] = {}

    def allows(self, who: Hashable, now: datetime) -> bool:
        return self._rested_at.get(who, 0) - now.timestamp() <= self._slack

    def try_acquire(self, who: Hashable, now: datetime) -> bool:
        """Uses one up, if there is one."""
        if not self.allows(who, now):
            return False
        moment = now.timestamp()
        if len(self._rested_at) >= _SWEEP_AT:
            self._rested_at = {key: at for key, at in self._rested_at.items() if at > moment}
        self._rested_at[who] = max(self._rested_at.get(who, 0), moment) + self._seconds
        return True
