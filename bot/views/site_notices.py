"""What the bot says about play on the chess site."""

from collections.abc import Iterator

from bot import lines
from bot.club import Club
from bot.competition import Competition
from bot.online.accounts import accounts_in
from bot.online.checks import Verdict, is_settled
from bot.online.links import Stage, latest
from bot.replies import Button, Message, Style
from bot.views import buttons, games, site_links
from bot.views.notices import notice
from bot.views.statements import few
from bot.wording import Words
from engine.tournament.events.play import RoundPaired
from engine.tournament.events.roster import RatingChanged
from engine.tournament.games import Game, Round


def review(
    words: Words, competition: Competition, game: Game, url: str, verdict: Verdict
) -> Message:
    result, choices = verdict.result, []
    blocks = [
        _review_line(words, competition, game, url),
        *(words("site-doubt", doubt=doubt) for doubt in verdict.doubts),
    ]
    if result:
        outcome = games.outcome(words, competition, game, result)
        blocks.append(words("site-review-outcome", outcome=outcome))
        label = words("button-site-accept", score=games.score(result))
        ruling = {"outcome": result, "id": game.id, "tournament": lines.ref(competition.id)}
        choices.append(lines.button(label, "result", Style.PRIMARY, **ruling))
    blocks.append(words("site-review-ask", white=competition.name(game.white)))
    choices.append(replay_button(words, competition, game))
    return notice(competition, *blocks, rows=[choices, buttons.ruling(competition, game)])


def replay_button(words: Words, competition: Competition, game: Game) -> Button:
    return buttons.maker(words, competition)("site-replay", "result", id=game.id, replay=True)


def _review_line(words: Words, competition: Competition, game: Game, url: str) -> str:
    return words(
        "site-review",
        place=games.place(words, competition, game),
        white=competition.name(game.white),
        black=competition.name(game.black),
        link=site_links.address(url),
    )


def aborted(words: Words, competition: Competition, game: Game) -> Message:
    return notice(competition, words("site-aborted", place=games.place(words, competition, game)))


def awaiting_review(competition: Competition) -> dict[Game, str]:
    """Each with its address on the site."""
    return {
        game: link.url
        for game in (competition.state.games() if competition.links else ())
        if not is_settled(game) and (link := latest(competition.links, game.id, Stage.REFERRED))
    }


def status_lines(words: Words, club: Club, competition: Competition, silent: bool) -> Iterator[str]:
    state = competition.state
    if state.final:
        return
    if state.settings.online or (state.settings.site_ratings and not state.start):
        accounts = accounts_in(club, competition)
        if missing := [competition.name(n) for n in state.active if n not in accounts]:
            yield words("site-accounts-missing", names=few(words, missing, 30))
    yield from site_links.gap_lines(words, competition, state.open_games())
    if silent and state.settings.online:
        yield words("site-silent")
    for game, url in awaiting_review(competition).items():
        yield _review_line(words, competition, game, url)


def account_line(words: Words, club: Club, competition: Competition, player: int) -> str:
    if account := accounts_in(club, competition).get(player):
        return words("site-account", account=account)
    settings = competition.state.settings
    return words("site-account-none") if settings.online or settings.site_ratings else ""


def round_notes(words: Words, competition: Competition, round_: Round) -> Iterator[str]:
    yield from site_links.gap_lines(words, competition, round_.games)
    if round_.number > 1 or not competition.state.settings.site_ratings:
        return
    for action in competition.log.live():
        if paired := next((e.round for e in action.events if isinstance(e, RoundPaired)), None):
            rated = {event.player for event in action.events if isinstance(event, RatingChanged)}
            seated = {player for game in paired.games for player in game.players}
            others = sorted((seated | {bye.player for bye in paired.byes}) - rated)
            if not rated:
                yield words("site-ratings-none")
            elif others:
                yield words(
                    "site-ratings-missing", names=few(words, [*map(competition.name, others)])
                )
            return
