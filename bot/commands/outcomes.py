"""Results as people type them: `win`, `½`, `1-0 3`, `1: 1-0, 2: 0-1`, `1.5-0.5`."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache

from bot.names import fold
from bot.wording import LANGUAGES, words_for
from engine.statements import Refusal
from engine.tournament.games import Result
from engine.tournament.results import Claim, MatchScore

MOST_ENTRIES = 1000


class Answer(StrEnum):
    """About the result that is already there."""

    CONFIRM = "confirm"
    DISPUTE = "dispute"
    CLEAR = "clear"


Outcome = Result | Claim | MatchScore | Answer

_SPELLINGS: dict[Outcome, str] = {
    Result.WHITE_WINS: "1-0 white",
    Result.BLACK_WINS: "0-1 black",
    Result.DRAW: "1/2-1/2 1/2 = =-= 0.5-0.5 0.5 .5-.5",
    Result.WHITE_BY_FORFEIT: "+- +/- +-- 1-0f 1f-0f",
    Result.BLACK_BY_FORFEIT: "-+ -/+ --+ 0-1f 0f-1f",
    Result.DOUBLE_FORFEIT: "-- -/- --- 0-0 0f-0f",
    MatchScore.TWO_NIL: "2-0",
    MatchScore.ONE_AND_A_HALF: "1.5-0.5 11/2-1/2 1.5-.5",
    MatchScore.LEVEL: "1-1",
    MatchScore.A_HALF: "0.5-1.5 1/2-11/2 .5-1.5",
    MatchScore.NIL_TWO: "0-2",
}


@dataclass
class UnreadableOutcome(Refusal):
    text: str


@dataclass(frozen=True, slots=True)
class Typed:
    outcome: Outcome
    board: int | None = None
    round: int | None = None


@cache
def _outcomes() -> dict[str, Outcome]:
    known = {text: outcome for outcome, texts in _SPELLINGS.items() for text in texts.split()}
    named: tuple[Claim | Answer, ...] = (*Claim, *Answer)
    for language in LANGUAGES:
        for outcome in named:
            known |= dict.fromkeys(fold(words_for(language)(f"typed-{outcome}")).split(), outcome)
    return known


def _tokens(text: str) -> list[str]:
    # Phones turn two hyphens into a long dash.
    text = fold(re.sub(r"\b([01]),5([-:][01]),5\b", r"\1.5\2.5", text).replace("½", "1/2"))
    text = re.sub(r"(?<=[0-9])—(?=[0-9])", "-", text).replace("—", "--")
    text = re.sub(r"(?<=[0-9]) ?[-–−] ?(?=[0-9])|[–−]", "-", text)
    text = re.sub(r"(?<![0-9])([012]|[01]\.5):([012]|[01]\.5)(?![-0-9/.])", r"\1-\2", text)
    return [
        token for token in re.split(r"[\s;:]+", text) if token not in ("", "i", "board", "round")
    ]


def read(text: str) -> list[Typed]:
    """Each outcome is followed by its board and round, or else each follows its board."""
    tokens = _tokens(text[: MOST_ENTRIES * 20])
    board_first = bool(tokens) and _number(tokens[0]) is not None
    found: list[Typed] = []
    numbers: list[int] = []
    for token in tokens:
        if token in _outcomes() and len(numbers) == board_first:
            found.append(Typed(_outcomes()[token], *numbers))
            numbers = []
        elif (number := _number(token)) and board_first:
            numbers.append(number)
        elif number and found and found[-1].round is None:
            last = found[-1]
            found[-1] = replace(last, round=number) if last.board else replace(last, board=number)
        else:
            raise UnreadableOutcome(text[:40] if len(tokens) < 4 else token[:40])
    if numbers or not found or len(text) > MOST_ENTRIES * 20:
        raise UnreadableOutcome(text[-40:])
    return found


def _number(token: str) -> int | None:
    found = re.fullmatch(r"[b#]?([0-9]{1,4})[.)]?", token)
    return int(found[1]) if found else None
