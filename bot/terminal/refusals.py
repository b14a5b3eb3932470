"""Refusals as a terminal or a log shows them."""

from dataclasses import dataclass

from engine.statements import Refusal, Statement


@dataclass
class NoRoomForOutput(Refusal):
    pass


def worded(statement: Statement) -> str:
    # Loading the catalogue takes longer than some subcommands do when all goes well.
    from bot.text.markup import plain
    from bot.text.wording import words_for

    return plain(words_for().statement(statement))
