"""Writing down what became of a game on the site."""

from dataclasses import replace
from functools import partial

from bot.competition import Competition
from bot.online import checks
from bot.online.accounts import accounts_in
from bot.online.checks import Doubt, Verdict
from bot.online.links import GameLink, Stage, with_link
from bot.online.site import SiteGame
from bot.storage import online as stored
from bot.storage.outbox import Post
from bot.views import site_notices
from bot.views.posts import PostKind
from bot.work import Work
from engine.tournament import results
from engine.tournament.consequences import WouldTakeBack
from engine.tournament.games import Backing, Game


def keep(work: Work, competition: Competition, *links: GameLink) -> Competition:
    """Stores the links, and brings the posts that show them up to date."""
    for link in links:
        work.changes.statements += stored.save(competition.id, link)
        competition = replace(competition, links=with_link(competition.links, link))
    work.changes.rewritten.add(competition.id)
    games = (competition.state.game(link.game) for link in links)
    for number in sorted({game.round for game in games if game}):
        work.mail.post(competition, Post(PostKind.ROUND, number))
    return competition


def conclude(
    work: Work, competition: Competition, game: Game, link: GameLink, played: SiteGame
) -> tuple[Competition, Verdict]:
    """Records a finished game's result; or, if there is any doubt, asks the organisers."""
    state = competition.state
    verdict = checks.judge(state, game, accounts_in(work.club, competition), played)
    if not verdict.doubts:
        try:
            events = results.rule(state, game, verdict.result, backing=Backing.SITE)
        except WouldTakeBack:
            verdict = replace(verdict, doubts=(Doubt.LATER_GAMES,))
        else:
            recorded = replace(link, stage=Stage.RECORDED, action=competition.log.head + 1)
            return work.record(keep(work, competition, recorded), events), verdict
    competition = keep(work, competition, replace(link, stage=Stage.REFERRED))
    wording = partial(
        site_notices.review, competition=competition, game=game, url=link.url, verdict=verdict
    )
    work.mail.tell_organisers(competition, wording)
    return competition, verdict
