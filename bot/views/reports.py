"""The posts about what players have reported: fresh claims, and disputes."""

from bot.club import Club, ClubChat
from bot.competition import Competition
from bot.delivery.mail import mentions, reached_in
from bot.replies import Message, Style
from bot.storage.outbox import Post
from bot.views import buttons, games
from bot.wording import Words
from engine.tournament.events.play import ResultRecorded
from engine.tournament.games import Backing, Game, Result

_MOST_ORGANISERS_CALLED = 5


def opponents_of_reporter(game: Game) -> tuple[int, ...]:
    return game.side(game.side_of(game.reported_by).other) if game.reported_by else ()


def claims_post(club: Club, competition: Competition, chat: ClubChat, post: Post) -> list[Message]:
    """One mention for the opponents of all who have lately claimed a result."""
    state, words = competition.state, club.words
    if post.number != state.round_number or state.final:
        return []
    claimed = {
        event.game
        for action in competition.log.actions[post.since - 1 :]
        for event in action.events
        if isinstance(event, ResultRecorded)
    }
    lines = [
        f"{mentions(names)}: {games.outcome(words, competition, game, game.counted)}"
        for game in state.rounds[-1].games
        if game.id in claimed and game.backing is Backing.REPORT and game.counted
        if (names := reached_in(club, competition, chat, opponents_of_reporter(game)))
    ]
    if not lines:
        return []
    button = buttons.maker(words, competition)
    row = (
        button("confirm", "result", Style.PRIMARY, outcome="confirm", round=post.number),
        button("dispute", "result", Style.DANGER, outcome="dispute", round=post.number),
    )
    return [Message((words("claims-intro"), *lines), competition.title, (row,))]


def dispute_post(club: Club, competition: Competition, chat: ClubChat, post: Post) -> list[Message]:
    words, game = club.words, competition.state.game(post.number)
    if game is None:
        return [Message((words("game-gone"),), competition.title)]
    if not (game.reported_by and game.disputed_by):
        settled = words("dispute-settled", game=games.described(words, competition, game))
        return [Message((settled,), competition.title)]
    organisers = competition.neutral_organisers(club, game) or club.organisers()
    names = {
        account: person.name
        for person in organisers[:_MOST_ORGANISERS_CALLED]
        for account in club.accounts_of(person.id)
        if club.chat_of(account) == chat
    }
    blocks = (
        words("dispute-opened", place=games.place(words, competition, game)),
        _says(words, competition, game, game.reported_by, game.result),
        _says(words, competition, game, game.disputed_by, game.counterclaim),
        mentions(names),
        words("dispute-ask", white=competition.name(game.white)),
    )
    ruling = tuple(buttons.ruling(competition, game))
    return [Message(tuple(filter(None, blocks)), competition.title, (ruling,))]


def _says(
    words: Words, competition: Competition, game: Game, player: int, claim: Result | None
) -> str:
    name = competition.name(player)
    if claim is None:
        return words("dispute-objects", name=name)
    return words("dispute-says", name=name, outcome=games.outcome(words, competition, game, claim))
