"""What the bot says about play on the chess site."""

from collections.abc import Iterator

from bot.chat import command_line
from bot.chat.replies import Button, Message, Style
from bot.model.club import Club
from bot.model.game_links import Stage, latest
from bot.model.tournament import Tournament
from bot.sites.accounts import accounts_in
from bot.sites.checks import Verdict, is_settled
from bot.text.wording import Words
from bot.views import buttons, games, site_links
from bot.views.notices import notice
from bot.views.statements import few
from engine.tournament.events.play import RoundPaired
from engine.tournament.events.roster import RatingChanged
from engine.tournament.games import Game, Round


def review(words: Words, tournament: Tournament, game: Game, url: str, verdict: Verdict) -> Message:
    result, choices = verdict.result, []
    blocks = [
        _review_line(words, tournament, game, url),
        *(words("site-doubt", doubt=doubt) for doubt in verdict.doubts),
    ]
    if result:
        outcome = games.outcome(words, tournament, game, result)
        blocks.append(words("site-review-outcome", outcome=outcome))
        label = words("button-site-accept", score=games.score(result))
        ruling = {"outcome": result, "id": game.id, "tournament": command_line.ref(tournament.id)}
        choices.append(command_line.button(label, "result", Style.PRIMARY, **ruling))
    blocks.append(words("site-review-ask", white=tournament.name(game.white)))
    choices.append(replay_button(words, tournament, game))
    return notice(tournament, *blocks, rows=[choices, buttons.ruling(tournament, game)])


def replay_button(words: Words, tournament: Tournament, game: Game) -> Button:
    return buttons.maker(words, tournament)("site-replay", "result", id=game.id, replay=True)


def _review_line(words: Words, tournament: Tournament, game: Game, url: str) -> str:
    return words(
        "site-review",
        place=games.place(words, tournament, game),
        white=tournament.name(game.white),
        black=tournament.name(game.black),
        link=site_links.address(url),
    )


def aborted(words: Words, tournament: Tournament, game: Game) -> Message:
    return notice(tournament, words("site-aborted", place=games.place(words, tournament, game)))


def vanished(words: Words, tournament: Tournament, game: Game) -> Message:
    return notice(tournament, words("site-vanished", place=games.place(words, tournament, game)))


def renewed(words: Words, tournament: Tournament, renewed: list[Game]) -> Message:
    lines = (site_links.own_line(words, tournament, game) for game in renewed)
    return notice(tournament, words("site-renewed"), *lines)


def awaiting_review(tournament: Tournament) -> dict[Game, str]:
    """Returns the games that wait for an organiser, each with its address on the site."""
    return {
        game: link.url
        for game in (tournament.state.games() if tournament.links else ())
        if not is_settled(game) and (link := latest(tournament.links, game.id, Stage.REFERRED))
    }


def status_lines(words: Words, club: Club, tournament: Tournament, silent: bool) -> Iterator[str]:
    state = tournament.state
    if state.final:
        return
    if state.settings.online or (state.settings.seeds_by_site and not state.start):
        accounts = accounts_in(club, tournament)
        if missing := [tournament.name(n) for n in state.active if n not in accounts]:
            yield words("site-accounts-missing", names=few(words, missing, 30))
    yield from site_links.gap_lines(words, tournament, state.open_games())
    if silent and state.settings.online:
        yield words("site-silent")
    for game, url in awaiting_review(tournament).items():
        yield _review_line(words, tournament, game, url)


def account_line(words: Words, club: Club, tournament: Tournament, player: int) -> str:
    if account := accounts_in(club, tournament, [player]).get(player):
        return words("site-account", account=account)
    settings = tournament.state.settings
    return words("site-account-none") if settings.online or settings.seeds_by_site else ""


def round_notes(words: Words, tournament: Tournament, round_: Round) -> Iterator[str]:
    yield from site_links.gap_lines(words, tournament, round_.games)
    if tournament.is_online and round_.open_games:
        yield words("site-join-together")
    if round_.number > 1 or not tournament.state.settings.seeds_by_site:
        return
    for action in tournament.log.live():
        if paired := next((e.round for e in action.events if isinstance(e, RoundPaired)), None):
            rated = {event.player for event in action.events if isinstance(event, RatingChanged)}
            seated = {player for game in paired.games for player in game.players}
            others = sorted((seated | {bye.player for bye in paired.byes}) - rated)
            if not rated:
                yield words("site-ratings-none")
            elif others:
                yield words(
                    "site-ratings-missing", names=few(words, [*map(tournament.name, others)])
                )
            return
