"""What ties a tournament's games to games on the site. It is kept beside the log, not in it:
undoing a result must not make the bot forget that it has already recorded that game."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

OFFER_LASTS = timedelta(days=7)


class Stage(StrEnum):
    OFFERED = "offered"
    PLAYING = "playing"
    RECORDED = "recorded"
    # Waiting for an organiser, or ruled on by one.
    REFERRED = "referred"
    # An organiser had it played again.
    SET_ASIDE = "set-aside"
    # Expired or aborted.
    LAPSED = "lapsed"
    # It lapsed after it had begun: the site deletes a game that one side never came to.
    VANISHED = "vanished"
    # The rest are reasons why there is no link.
    UNLINKED = "unlinked"
    CLOSED = "closed"
    REFUSED = "refused"
    UNREACHABLE = "unreachable"


LIVE = (Stage.OFFERED, Stage.PLAYING)
USED = (Stage.RECORDED, Stage.REFERRED, Stage.SET_ASIDE)
GAPS = (Stage.UNLINKED, Stage.CLOSED, Stage.REFUSED, Stage.UNREACHABLE)


@dataclass(frozen=True, slots=True)
class GameLink:
    game: int
    stage: Stage
    # The site's id and address; empty for a gap.
    id: str = ""
    url: str = ""
    # A digest of the accounts and the clock that it was made for; empty if a player sent it in.
    terms: str = ""
    # When an offer expires, or a gap is worth another try.
    until: datetime | None = None
    # The action that recorded its result.
    action: int | None = None


# By the tournament's game id, oldest first.
GameLinks = Mapping[int, tuple[GameLink, ...]]


def with_link(links: GameLinks, link: GameLink) -> GameLinks:
    """Adds a link, replacing its earlier version and any record of a missing link."""
    others = (each for each in links.get(link.game, ()) if each.id not in ("", link.id))
    return {**links, link.game: (*others, link)}


def latest(links: GameLinks, game: int, *stages: Stage) -> GameLink | None:
    return next((each for each in reversed(links.get(game, ())) if each.stage in stages), None)
