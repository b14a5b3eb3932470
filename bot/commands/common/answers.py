"""A command's answers: a reply, a confirmation with Undo, or a question with buttons."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from bot.chat import command_line
from bot.chat.paging import in_rows
from bot.chat.replies import (
    AnyButton,
    Button,
    File,
    Message,
    Prompt,
    Reply,
    Select,
    Style,
    Table,
    TextField,
)
from bot.commands.common.call import Call
from bot.model.tournament import Tournament
from bot.text import markup
from bot.views.statements import word
from engine.statements import Refusal

MOST_CHOICES = 10

Rows = Sequence[Sequence[AnyButton]]


@dataclass
class Question(Refusal):
    """A refusal that is already worded, with buttons that answer it."""

    text: str
    buttons: Rows = ()


def which(
    call: Call, text: str, option: str, choices: Mapping[str, object], per_row: int = 2
) -> Question:
    buttons = [again(call, label, **{option: value}) for label, value in choices.items()]
    return Question(text, in_rows(buttons, per_row))


def as_answers(rows: Rows) -> Rows:
    """Marks the buttons so that a press replaces the question. Links stay as they are."""
    return [
        [command_line.answering(b) if isinstance(b, Button) else b for b in row] for row in rows
    ]


def again(call: Call, label: str, style: Style = Style.NORMAL, /, **changes: object) -> Button:
    """A button that repeats this command with other arguments."""
    pinned = {"tournament": command_line.ref(call.subject.id)} if call.subject else {}
    if not pinned and call.update.chat.private and call.club.id:
        pinned = {command_line.CLUB: str(call.club.id)}
    return command_line.button(label, call.command, style, **{**call.values, **pinned, **changes})


def prompt(call: Call, label: str, *fields: TextField, **changes: object) -> Prompt:
    """Asks for typed text, and then repeats this command with it."""
    unanswered = {field.option: None for field in fields}
    button = again(call, label, Style.NORMAL, **{**changes, **unanswered})
    return Prompt(label, command_line.answering(button).line, fields)


def ask_again(call: Call, refusal: Refusal, prompt: Prompt) -> Reply:
    """Says what was wrong with a typed answer, and lets the caller type another."""
    if not isinstance(refusal, Question):
        refusal = Question(word(call.words, call.subject, refusal))
    rows = as_answers(refusal.buttons)
    if rows:
        field = replace(prompt.fields[0], question=call.words("prompt-or-again"), example="")
        prompt = replace(prompt, label=call.words("button-type-other"), fields=(field,))
    return replace(reply(refusal.text, buttons=rows, prompt=prompt), ok=False)


def reply(
    *blocks: str | Table,
    title: str = "",
    buttons: Rows = (),
    files: Sequence[File] = (),
    select: Select | None = None,
    prompt: Prompt | None = None,
) -> Reply:
    rows = tuple(tuple(row) for row in buttons if row)
    text = tuple(filter(None, blocks))
    return Reply((Message(text, title, rows, tuple(files), select=select, prompt=prompt),))


def done(
    call: Call, tournament: Tournament, *blocks: str, buttons: Rows = (), announced: bool = False
) -> Reply:
    """Says what the latest action did, with a way to take it back.

    `announced` if a post in every chat of the club says the same.
    """
    action = tournament.log.actions[-1]
    redoes = action.reversal is not None and not action.reversal.restores
    undo = command_line.button(
        call.words("button-redo" if redoes else "button-undo"),
        "undo",
        action=action.number,
        tournament=command_line.ref(tournament.id),
    )
    answer = reply(*blocks, buttons=[*buttons, [command_line.answering(undo)]])
    # A toast has no buttons, so an answer that offers more than Undo is not made one.
    toast = "" if any(buttons) and not announced else markup.plain(" ".join(filter(None, blocks)))
    return Reply(answer.messages, toast=toast, announced=announced and not call.update.chat.private)
