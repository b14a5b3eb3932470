"""Runs a command's own handler in the sections of an event."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any

from bot.chat import command_line
from bot.chat.replies import Reply
from bot.commands.common.answers import Question
from bot.commands.common.call import Call
from bot.commands.common.declaration import InTournament
from bot.commands.common.section_replies import Answer
from bot.model.tournament import Tournament
from bot.text.wording import Words
from bot.views.statements import word
from engine.statements import Refusal

Handler = Callable[[Call, Any], Awaitable[Reply]]


async def in_section(
    call: Call, alone: Handler, arguments: InTournament, section: Tournament, **changes: object
) -> Reply:
    pinned = {"tournament": command_line.ref(section.id), **changes}
    return await alone(call, arguments.model_copy(update=pinned))


@dataclass
class Outcomes:
    answered: list[Answer]
    refused: list[tuple[Tournament, Refusal]]

    def reasons(self, words: Words) -> list[tuple[Tournament, str]]:
        """Says why each section refused."""
        return [
            (section, why.text if isinstance(why, Question) else word(words, section, why))
            for section, why in self.refused
        ]


async def in_each(
    call: Call,
    alone: Handler,
    arguments: InTournament,
    sections: Sequence[Tournament],
    **changes: object,
) -> Outcomes:
    """One section's refusal leaves the others alone, unless it came after a change was made."""
    outcomes, subject = Outcomes([], []), call.subject
    for section in sections:
        unchanged = len(call.changes.statements)
        try:
            reply = await in_section(call, alone, arguments, section, **changes)
            outcomes.answered.append((section, reply))
        except Refusal as refusal:
            if len(call.changes.statements) > unchanged:
                raise
            outcomes.refused.append((section, refusal))
    call.subject = subject
    return outcomes
