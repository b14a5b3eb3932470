"""One-use codes, which link an account to a person or join a chat to a club."""

import re
import secrets
from dataclasses import dataclass
from datetime import timedelta

from bot.commands.common.call import Call
from bot.storage import tokens
from engine.statements import Refusal

CODE_MINUTES = 15
# No letters that are taken for digits, nor the reverse.
_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"


@dataclass
class BadCode(Refusal):
    minutes: int


@dataclass
class TooManyGuesses(Refusal):
    pass


def normal_form(typed: str) -> str:
    return re.sub(r"[\s-]", "", typed).upper()


def issue(call: Call, person: int | None) -> str:
    code = "".join(secrets.choice(_ALPHABET) for _ in range(10))
    call.write(
        *tokens.issue_code(code, call.club.id, person, call.now + timedelta(minutes=CODE_MINUTES))
    )
    return f"{code[:5]}-{code[5:]}"


async def redeem(call: Call, typed: str, *, personal: bool) -> tuple[int, int | None]:
    """Returns the code's club and person. The code is used up when the command commits."""
    guesses, who = call.services.guesses, (call.update.chat.platform, call.update.sender.id)
    if not guesses.allows(who):
        raise TooManyGuesses
    found = await tokens.look_up_code(call.services.store.database, normal_form(typed), call.now)
    if found is None or (found[1] is not None) != personal:
        guesses.try_acquire(who)
        raise BadCode(CODE_MINUTES)
    call.write(*tokens.spend_code(normal_form(typed), call.now))
    return found
