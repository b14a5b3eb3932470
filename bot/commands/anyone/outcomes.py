"""Results as people type them: `win`, `½`, `1-0 3`, `1: 1-0, 2: 0-1`, `1.5-0.5`."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache

from bot.text.names import name_key
from bot.text.vocabulary import meanings
from engine.decisions.results import Claim, MatchScore
from engine.immutable import immutable
from engine.statements import Refusal
from engine.tournament.games import Result

MOST_ENTRIES = 1000


class Answer(StrEnum):
    """A response to a result that has already been reported."""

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
    Result.DOUBLE_FORFEIT: "-- -/- --- 0-0f 0f-0f",
    Result.WHITE_HALF: "1/2-0 0.5-0 .5-0 =-0",
    Result.BLACK_HALF: "0-1/2 0-0.5 0-.5 0-=",
    Result.DOUBLE_LOSS: "0-0",
    MatchScore.TWO_NIL: "2-0",
    MatchScore.ONE_AND_A_HALF: "1.5-0.5 11/2-1/2 1.5-.5",
    MatchScore.LEVEL: "1-1",
    MatchScore.A_HALF: "0.5-1.5 1/2-11/2 .5-1.5",
    MatchScore.NIL_TWO: "0-2",
}


@dataclass
class UnreadableOutcome(Refusal):
    text: str


@immutable()
class Typed:
    outcome: Outcome
    board: int | None = None
    round: int | None = None


@cache
def _outcomes() -> dict[str, Outcome]:
    known = {text: outcome for outcome, texts in _SPELLINGS.items() for text in texts.split()}
    named: dict[str, Outcome] = {outcome: outcome for outcome in (*Claim, *Answer)}
    return known | {spelling: named[word] for spelling, word in meanings(*named).items()}


def _tokens(text: str) -> list[str]:
    # Phones turn two hyphens into a long dash.
    text = re.sub(r"\b([01]),5([-:][01]),5\b", r"\1.5\2.5", text)
    text = re.sub(r"\b0,5(?=[-:]0\b)|(?<=\b0[-:])0,5\b(?![-:])", "0.5", text)
    text = name_key(text.replace("½", "1/2"))
    text = re.sub(r"(?<=[0-9])—(?=[0-9])", "-", text).replace("—", "--")
    text = re.sub(r"(?<=[0-9]) ?[-–−] ?(?=[0-9])|[–−]", "-", text)
    text = re.sub(r"(?<![0-9])([012]|[01]\.5):([012]|[01]\.5)(?![-0-9/.])", r"\1-\2", text)
    text = re.sub(r"(?<![^\s;:])([-+=]|1/2|0) ?: ?([-+=]|1/2|0)(?![^\s;])", r"\1-\2", text)
    english = meanings("white", "black", "board", "round")
    text = re.sub("[a-z]+", lambda word: english.get(word[0], word[0]), text)
    # Hungarian and Turkish put the number first: "3. tábla", "3-as tábla", "3. masa".
    text = re.sub(r"(^|; ?)([0-9]+)(?:\.|-[aeo]s)? board\b(?! [0-9]+(?:$|;))", r"\1b\2", text)
    text = re.sub(r"\b(?:on|at) (?=board [0-9])", "", text)
    text = re.sub(r"\b(1-0|0-1|0-0) ?(?:ff?|forfeit)\b", r"\1f", text)
    text = re.sub(r"\b(board|round) (?=[0-9])", lambda label: label[1][0], text)
    text = re.sub(r"\b(white|black) (?:wins|won)\b", r"\1", text)
    return [token for token in re.split(r"[\s;:]+", text) if token not in ("", "i")]


def read(text: str) -> list[Typed]:
    """Each outcome is followed by its board and round, or else each follows its board.

    `round 2` is a round wherever it stands; at the very start, that of the whole list.
    """
    if len(text) > MOST_ENTRIES * 20:
        raise UnreadableOutcome(text[-40:])
    if plain := _outcomes().get(text):
        return [Typed(plain)]
    tokens = _tokens(text)
    every_round = _round(tokens[0]) if tokens else None
    tokens = tokens[1:] if every_round else tokens
    board_first = bool(tokens) and _board(tokens[0]) is not None
    found: list[Typed] = []
    # The board and round that wait for their outcome.
    ahead: list[int] = []
    for token in tokens:
        last = found[-1] if found and not ahead else None
        board, round_number = _board(token), _round(token)
        if token in _outcomes() and bool(ahead) == board_first:
            found.append(Typed(_outcomes()[token], *ahead))
            ahead = []
        elif (board and board_first and not ahead) or (round_number and len(ahead) == 1):
            ahead.append(board or round_number or 0)
        elif last and board and last.board is None:
            found[-1] = replace(last, board=board)
        elif last and last.round is None and (round_number or (board and token.isdecimal())):
            found[-1] = replace(last, round=round_number or board)
        else:
            raise UnreadableOutcome(text[:40] if len(tokens) < 4 else token[:40])
    if ahead or not found:
        raise UnreadableOutcome(text[-40:])
    return [replace(each, round=each.round or every_round) for each in found]


def read_points(text: str) -> list[Typed]:
    """Reads White's points by board, as on slips: `6 1, 7 0, 8 =`. Other text gives nothing."""
    if len(text) > MOST_ENTRIES * 20:
        return []
    text = re.sub(r"(?<=[0-9]) ?=(?=[\s,;]|$)", " =", text)
    text = re.sub(r"(?<=[0-9] )0,5\b(?![-:]| [01=])", "0.5", text)
    tokens = _tokens(text)
    known = _outcomes() | {"1": Result.WHITE_WINS, "0": Result.BLACK_WINS}
    pairs = list(zip(map(_board, tokens[::2]), map(known.get, tokens[1::2]), strict=False))
    found = [Typed(outcome, board) for board, outcome in pairs if board and outcome]
    return found if 2 * len(found) == len(tokens) else []


def begins_with_board(text: str) -> bool:
    """Returns whether the text is a list of results by board, or begins as one and has a slip."""
    first = re.split(r"[;\n]|, ", text.lstrip(": "), maxsplit=1)[0]
    with suppress(UnreadableOutcome):
        return all(each.board for each in read(first))
    return bool(read_points(first))


def is_part(word: str) -> bool:
    """Returns whether the word can be part of a result, with its board and round."""
    labels = ("board", "round", "wins", "won")
    return all(
        token in _outcomes() or token in labels or _board(token) or _round(token)
        for token in _tokens(word)
    )


def _round(token: str) -> int | None:
    found = re.fullmatch(r"r([0-9]{1,2})", token)
    return int(found[1]) if found else None


def _board(token: str) -> int | None:
    found = re.fullmatch(r"[b#]?([0-9]{1,4})[.)]?", token)
    return int(found[1]) if found else None
