"""Writing down what became of a game on the site."""

from dataclasses import replace
from functools import partial

from bot.model.game_links import GameLink, Stage, with_link
from bot.model.tournament import Tournament
from bot.sites import checks
from bot.sites.accounts import accounts_in
from bot.sites.checks import Doubt, Verdict
from bot.sites.site import SiteGame
from bot.storage import game_links as stored
from bot.storage.outbox import Post
from bot.views import site_notices
from bot.views.posts import PostKind
from bot.work.unit_of_work import UnitOfWork
from engine.decisions import results
from engine.decisions.consequences import WouldTakeBack
from engine.tournament.games import Backing, Game


def keep(work: UnitOfWork, tournament: Tournament, *links: GameLink) -> Tournament:
    """Stores the links, and brings the posts that show them up to date."""
    for link in links:
        work.changes.statements += stored.save(tournament.id, link)
        tournament = replace(tournament, links=with_link(tournament.links, link))
    work.changes.rewritten.add(tournament.id)
    games = (tournament.state.game(link.game) for link in links)
    for number in sorted({game.round for game in games if game}):
        work.mail.post(tournament, Post(PostKind.ROUND, number))
    return tournament


def record_or_review(
    work: UnitOfWork, tournament: Tournament, game: Game, link: GameLink, played: SiteGame
) -> tuple[Tournament, Verdict]:
    """Records a finished game's result; or, if there is any doubt, asks the organisers."""
    state = tournament.state
    verdict = checks.judge(state, game, accounts_in(work.club, tournament), played)
    if not verdict.doubts:
        try:
            events = results.rule(state, game, verdict.result, backing=Backing.SITE)
        except WouldTakeBack:
            verdict = replace(verdict, doubts=(Doubt.LATER_GAMES,))
        else:
            recorded = replace(link, stage=Stage.RECORDED, action=tournament.log.head + 1)
            return work.record(keep(work, tournament, recorded), events), verdict
    tournament = keep(work, tournament, replace(link, stage=Stage.REFERRED))
    wording = partial(
        site_notices.review, tournament=tournament, game=game, url=link.url, verdict=verdict
    )
    work.mail.tell_organisers(tournament, wording)
    return tournament, verdict
