"""A club that plays on a fake Lichess. The `online_club` fixture is one of these."""

from adapters.lichess import Lichess
from bot.config import Config
from tests.club import NAMES, Club

ONLINE = "online=yes time=15+10"


class OnlineClub(Club):
    """Each of NAMES has an account at the fake: Ada is AdaPlays."""

    def __init__(self, path, lichess):
        super().__init__(path, Config(lichess={"url": lichess.url}))
        self.lichess, self.clock = lichess, lichess.clock
        for name in NAMES:
            lichess.sign_up(f"{name}Plays")

    async def __aenter__(self):
        await super().__aenter__()
        self.connect()
        return self

    def connect(self, **options):
        self.app.services.site_client.connect(
            Lichess(self.config.lichess.url, self.clock, **options)
        )

    async def impatient(self):
        await self.app.services.site_client.close()
        self.connect(timeout=0.3)

    async def follow(self, **duration):
        """Lets the follower have a turn, by default after long enough for it to look again."""
        self.clock.advance(**(duration or {"seconds": 15}))
        await self.app.follower.catch_up()
        await self.app.outbox.flush()

    async def link(self, players):
        for name in NAMES[:players]:
            await self.say(name, f"/link lichess={name}Plays")

    async def start_linked(self, players, settings=ONLINE):
        """By board, the accounts of White and Black."""
        await self.link(players)
        boards = await self.start(players, settings)
        await self.follow()
        return {board: (f"{w}Plays", f"{b}Plays") for board, (w, b) in boards.items()}

    def finish(self, account, status="resign", winner="white"):
        return self.lichess.accept(self.lichess.offer_for(account), status, winner)

    def round_post(self):
        posts = self.platform.chats["group"]
        return next(post for post in reversed(posts) if " · " in post.title).text


def owner(account):
    return account.removesuffix("Plays")
