"""Links to games on the chess site, and why some are missing."""

from collections.abc import Iterator, Sequence

from bot.model.game_links import GAPS, LIVE, GameLink, Stage, latest
from bot.model.tournament import Tournament
from bot.text import markup
from bot.text.wording import Words
from engine.tournament.games import Backing, Game

# What a link adds to a board's line, whatever its label.
LINK_ROOM = 60


def address(url: str) -> str:
    return markup.link(url, url)


def shown(tournament: Tournament, game: Game) -> GameLink | None:
    """Returns the link to show: the game behind the result, or else where to play.

    If there is nowhere to play, the link holds the reason.
    """
    links = tournament.links
    if game.backing is Backing.SITE:
        recorded = (
            link
            for link in reversed(links.get(game.id, ()))
            if link.stage is Stage.RECORDED and link.action not in tournament.log.undone
        )
        return next(recorded, None)
    referred = latest(links, game.id, Stage.REFERRED)
    if referred or game.result or not tournament.state.settings.online:
        return referred
    return latest(links, game.id, Stage.PLAYING) or latest(links, game.id, *LIVE, *GAPS)


def beside(words: Words, tournament: Tournament, games: Sequence[Game], results: str) -> str:
    """A board's results, followed by the links of its games."""
    parts = [results] if results else []
    for game in games:
        if (link := shown(tournament, game)) and link.url:
            play = "site-play-leg" if len(games) > 1 else "site-play"
            key = {Stage.OFFERED: play, Stage.PLAYING: "site-watch"}.get(link.stage, "site-view")
            parts.append(markup.link(words(key, leg=game.leg), link.url))
    return " · ".join(parts)


def own_line(words: Words, tournament: Tournament, game: Game) -> str:
    link = shown(tournament, game)
    if link and link.stage in LIVE:
        advice = f"\n{words('site-join-together')}" if link.stage is Stage.OFFERED else ""
        return words("site-own-link", link=address(link.url)) + advice
    return words("site-own-gap", gap=link.stage) if link and link.stage in GAPS else ""


def gap_lines(words: Words, tournament: Tournament, games: Sequence[Game]) -> Iterator[str]:
    boards: dict[Stage, dict[str, None]] = {}
    for game in games if tournament.links else ():
        if (link := shown(tournament, game)) and link.stage in GAPS:
            boards.setdefault(link.stage, {})[str(game.board)] = None
    for gap, numbers in boards.items():
        yield words("site-gap", gap=gap, boards=", ".join(numbers))
