"""The chess site as commands and the follower reach it."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.runtime.clock import Clock
from bot.sites.site import ChessSite, SiteAccount, SiteClock, SiteUnavailable
from engine import time_control
from engine.statements import Refusal
from engine.tournament.settings import Settings

# Long enough for a previewed round to be published with the ratings that it showed.
_REMEMBERED_SECONDS = 600


@dataclass
class UnplayableControl(Refusal):
    time: str


def site_clock(time: str | None) -> SiteClock | None:
    """Converts a time control, or returns None unless it is just a time and an increment."""
    control = time_control.parse(time) if time else None
    if control is None or control.delay or len(control.periods) > 1:
        return None
    return SiteClock(60 * control.base_minutes, control.increment)


class SiteClient:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._site: ChessSite | None = None
        self._accounts: dict[str, tuple[float, SiteAccount]] = {}
        # Whether the latest look at the games under way failed.
        self.silent = False

    def connect(self, site: ChessSite) -> None:
        self._site = site

    async def close(self) -> None:
        if self._site:
            await self._site.close()

    @property
    def site(self) -> ChessSite:
        if self._site is None:
            raise SiteUnavailable
        return self._site

    def require_playable(self, settings: Settings) -> None:
        for time in filter(None, (settings.time, settings.early_time) if settings.online else ()):
            clock = site_clock(time)
            if clock is None or (self._site and not self._site.can_play(clock)):
                raise UnplayableControl(time)

    async def look_up(self, names: Iterable[str]) -> dict[str, SiteAccount]:
        """The accounts that exist, by their names in lower case."""
        wanted = sorted({name.lower() for name in names})
        found = {each.name.lower(): each for each in await self.site.accounts(wanted)}
        now = self._clock.monotonic()
        self._accounts = {
            name: kept
            for name, kept in self._accounts.items()
            if now - kept[0] < _REMEMBERED_SECONDS
        } | {name: (now, account) for name, account in found.items()}
        return found

    def remembered(self, name: str) -> SiteAccount | None:
        kept = self._accounts.get(name.lower())
        return kept[1] if kept and self._clock.monotonic() - kept[0] < _REMEMBERED_SECONDS else None
