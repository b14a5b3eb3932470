"""A table that can be asked for as text, a picture, a PDF or a spreadsheet."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal

from bot.chat import command_line
from bot.chat.replies import Button, Message, Reply
from bot.commands.common import answers
from bot.commands.common.call import Call
from bot.commands.common.declaration import Arguments, PageNumber
from bot.documents.printing import Paper
from bot.documents.sheets import Rendered
from bot.work import slow

View = Literal["text", "picture", "pdf", "csv"]
# By the word that may be typed without a key, its option and value.
VIEW_WORDS = {
    **{word: ("view", word) for word in ("text", "picture", "pdf", "csv")},
    **dict.fromkeys(("png", "image"), ("view", "picture")),
    **{paper: ("paper", paper) for paper in ("a4", "letter")},
}


class ViewArguments(Arguments, frozen=True):
    view: View = "text"
    paper: Paper | None = None
    page: PageNumber = None


def with_other_views(call: Call, messages: Sequence[Message], shown: View) -> list[Message]:
    labels = {
        "text": call.words("button-as-text"),
        "picture": call.words("button-picture"),
        "pdf": "PDF",
        "csv": "CSV",
    }
    row: tuple[Button, ...] = tuple(
        answers.again(call, label, view=view, page=None)
        for view, label in labels.items()
        if view != shown and not call.at_terminal
    )
    if not call.update.chat.whispers:
        # Where everybody sees every answer, a press replaces the message and adds none.
        row = tuple(map(command_line.answering, row))
    return [replace(each, buttons=(*each.buttons, row)) if row else each for each in messages]


async def as_file(
    call: Call, arguments: ViewArguments, title: str, make: Callable[[str, Paper], Rendered]
) -> Reply:
    """`make` is given a suffix and a paper size. It must be picklable."""
    suffix = "png" if arguments.view == "picture" else arguments.view
    job = partial(make, suffix, arguments.paper or "a4")
    made = await slow.offload(call, job, long=suffix != "csv")
    notes = tuple(map(call.words.statement, made.notes))
    message = Message(notes, title, files=made.files)
    return Reply(tuple(with_other_views(call, [message], arguments.view)))
