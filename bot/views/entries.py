"""What is said of the waiting list, and of players who could not be kept apart."""

from collections.abc import Iterator

from bot.chat.replies import Message
from bot.model.tournament import Tournament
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


def newly_waiting(words: Words, before: Tournament, after: Tournament) -> str:
    names = [after.name(each) for each in after.state.waiting if each not in before.state.players]
    return words("waitlisted-many", count=len(names), names=few(words, names, 30)) if names else ""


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
