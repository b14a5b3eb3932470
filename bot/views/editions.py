"""Messages about a tournament that follows an earlier one."""

from collections.abc import Iterator

from bot.chat import command_line
from bot.chat.replies import Button, Message
from bot.model.tournament import Tournament
from bot.text.wording import Words
from bot.views import buttons, schedule


def offer(words: Words, finished: Tournament) -> list[Button]:
    """Returns the podium post's button. A play-off has no next time."""
    source = {"from": command_line.ref(finished.id)}
    button = Button(words("button-next-edition"), command_line.write("new", source))
    return [] if finished.state.given_order else [button]


def opened(words: Words, tournament: Tournament, earlier: str) -> Iterator[str]:
    state = tournament.state
    yield words("edition-opened", title=tournament.title, earlier=earlier, count=len(state.active))
    if date := state.dates.of(1):
        yield words("edition-dated", date=schedule.moment(words, state, date))
    if state.autopilot:
        yield words("edition-autopilot")


def entered(words: Words, tournament: Tournament, earlier: str) -> Message:
    text = words("edition-entered", title=tournament.title, earlier=earlier)
    leave = buttons.maker(words, tournament)("leave", "withdraw")
    return Message((text,), buttons=((leave,),))
