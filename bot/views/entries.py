"""What is said of the waiting list, and of players who could not be kept apart."""

from collections.abc import Iterator

from bot.chat.replies import Message
from bot.model.tournament import Tournament
from bot.text.names import with_rating
from bot.text.wording import Words
from bot.views import buttons
from bot.views.statements import few
from engine.tournament.games import Round
from engine.tournament.state import Status


def waiting_line(words: Words, tournament: Tournament, most: int = 16) -> str:
    names = [tournament.name(player) for player in tournament.state.waiting]
    return words("waiting-list", count=len(names), names=few(words, names, most)) if names else ""


def waitlisted(words: Words, tournament: Tournament, player: int) -> str:
    """Says where the player stands on the waiting list, if they are on it."""
    state = tournament.state
    if state.players[player].status is not Status.WAITING:
        return ""
    return words("waitlisted", name=tournament.name(player), place=state.waiting.index(player) + 1)


def added(words: Words, tournament: Tournament, since: int) -> Iterator[str]:
    """Names the players numbered above `since`: those who are in, and those who must wait."""
    state, names = tournament.state, tournament.names
    if entered := [
        with_rating(names[n], state.players[n].rating) for n in state.active if n > since
    ]:
        yield words("added", names=few(words, entered, 30), count=len(state.active))
    if waiting := [tournament.name(number) for number in state.waiting if number > since]:
        yield words("waitlisted-many", count=len(waiting), names=few(words, waiting, 30))


def moved_up(before: Tournament, after: Tournament) -> list[int]:
    players = after.state.players
    waited = (each for each in before.state.waiting if each in players)
    return [each for each in waited if players[each].status is Status.ACTIVE]


def place_came_free(words: Words, tournament: Tournament) -> Message:
    leave = buttons.maker(words, tournament)("give-up-place", "withdraw")
    return Message((words("place-came-free"),), tournament.title, ((leave,),))


def round_notes(words: Words, tournament: Tournament, round_: Round) -> Iterator[str]:
    """Names the boards at which two of a club or family meet, if they still stand."""
    wishes = tournament.state.wishes.get(round_.number)
    met = {frozenset(board) for board in wishes.not_apart} if wishes else set()
    boards = [
        f"{tournament.name(game.white)} – {tournament.name(game.black)}"
        for game in (round_.games if met else ())
        if game.leg == 1 and frozenset(game.players) in met
    ]
    if boards:
        yield words("round-not-apart", boards=few(words, boards, 6))
