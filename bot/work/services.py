"""What every piece of work can reach: the settings, the store, the clock and the workers."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.chat.platform import Platform
from bot.config import Config
from bot.model.club import Account, Club
from bot.runtime.clock import Clock
from bot.runtime.rate_limit import RateLimit
from bot.runtime.threads import on_loop
from bot.runtime.workers import Workers
from bot.sites.client import SiteClient
from bot.storage.store import Store


@dataclass
class Services:
    config: Config
    store: Store
    clock: Clock
    workers: Workers
    # Wrong link and club codes, by account.
    guesses: RateLimit
    platforms: Mapping[str, Platform] = field(default_factory=dict)
    site_client: SiteClient = field(init=False)
    # By club and person, the command of their latest change, if no history holds that change.
    outside_history: dict[tuple[int, int], str] = field(init=False, default_factory=dict)

    def __post_init__(self) -> None:
        self.site_client = SiteClient(self.clock)

    async def still_admin(self, club: Club, account: Account) -> bool:
        """Asks the platform whether the person is still an administrator of the home chat.

        If the platform cannot tell, the last known answer is used.
        """
        home = club.home
        if home is None or not account.admin:
            return False
        platform = self.platforms.get(home.platform)
        if platform is None:
            return True
        return await on_loop(platform.is_admin(home.id, account.user)) is not False
