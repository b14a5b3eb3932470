"""The posts about what players have reported: fresh claims, and disputes."""

from bot.chat.replies import Message, Style
from bot.model.club import Club, ClubChat
from bot.model.tournament import Tournament
from bot.storage.outbox import Post
from bot.text.wording import Words
from bot.views import buttons, games
from bot.views.mentions import mentions, reached_in
from engine.tournament.events.play import ResultRecorded
from engine.tournament.games import Backing, Game, Result

_MOST_ORGANISERS_CALLED = 5


def opponents_of_reporter(game: Game) -> tuple[int, ...]:
    return game.side(game.side_of(game.reported_by).other) if game.reported_by else ()


def claims_post(club: Club, tournament: Tournament, chat: ClubChat, post: Post) -> list[Message]:
    """One mention for the opponents of all who have lately claimed a result."""
    state, words = tournament.state, club.words
    if post.number != state.round_number or state.final:
        return []
    claimed = {
        event.game
        for action in tournament.log.actions[post.since - 1 :]
        for event in action.events
        if isinstance(event, ResultRecorded)
    }
    lines = [
        f"{mentions(names)}: {games.outcome(words, tournament, game, game.counted)}"
        for game in state.rounds[-1].games
        if game.id in claimed and game.backing is Backing.REPORT and game.counted
        if (names := reached_in(club, tournament, chat, opponents_of_reporter(game)))
    ]
    if not lines:
        return []
    button = buttons.maker(words, tournament)
    row = (
        button("confirm", "result", Style.PRIMARY, outcome="confirm", round=post.number),
        button("dispute", "result", Style.DANGER, outcome="dispute", round=post.number),
    )
    return [Message((words("claims-intro"), *lines), tournament.title, (row,))]


def dispute_post(club: Club, tournament: Tournament, chat: ClubChat, post: Post) -> list[Message]:
    words, game = club.words, tournament.state.game(post.number)
    if game is None:
        return [Message((words("game-gone"),), tournament.title)]
    if not (game.reported_by and game.disputed_by):
        settled = words("dispute-settled", game=games.described(words, tournament, game))
        return [Message((settled,), tournament.title)]
    organisers = tournament.neutral_organisers(club, game) or club.organisers()
    names = {
        account: person.name
        for person in organisers[:_MOST_ORGANISERS_CALLED]
        for account in club.accounts_of(person.id)
        if club.chat_of(account) == chat
    }
    blocks = (
        words("dispute-opened", place=games.place(words, tournament, game)),
        _says(words, tournament, game, game.reported_by, game.result),
        _says(words, tournament, game, game.disputed_by, game.counterclaim),
        mentions(names),
        words("dispute-ask", white=tournament.name(game.white)),
    )
    ruling = tuple(buttons.ruling(tournament, game))
    return [Message(tuple(filter(None, blocks)), tournament.title, (ruling,))]


def _says(
    words: Words, tournament: Tournament, game: Game, player: int, claim: Result | None
) -> str:
    name = tournament.name(player)
    if claim is None:
        return words("dispute-objects", name=name)
    return words("dispute-says", name=name, outcome=games.outcome(words, tournament, game, claim))
