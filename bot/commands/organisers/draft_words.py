"""Changes to a draft as they are typed: `swap Ada Ben`, `colours 3`, `move Ada to board 1`."""

import re
from dataclasses import dataclass, replace

from bot.chat import command_line
from bot.commands.anyone import plain_words
from bot.commands.common import lookup
from bot.commands.common.call import Call
from bot.commands.common.heard import Heard
from bot.commands.organisers.drafts import with_edit
from bot.storage import drafts
from bot.text import names
from bot.text.folding import fold
from bot.text.vocabulary import meanings
from bot.work.drafts import Draft
from engine.decisions import results
from engine.decisions.drafts import Edit, EditKind
from engine.limits import MAX_PLAYERS
from engine.statements import Refusal

_LONGEST = 200
_BETWEEN_NAMES = re.compile(r"\s*[,;&]\s*|\s+(?:and|with|for|és|ve|ile|[-–])\s+", re.I)
_BOARD = r"(?:(?:on|to|at)\s+)?(?:(?:board|tábla|masa)[\s=]*)?([0-9]{1,4})"


@dataclass
class UnreadableChange(Refusal):
    text: str


def _verb(word: str) -> str | None:
    known = meanings("draft-swap", "draft-colours", "draft-move", "draft-reset")
    return known.get(fold(word), "").removeprefix("draft-") or None


def is_change(text: str) -> bool:
    return bool(text.split()) and _verb(text.split()[0]) is not None


def changed(
    call: Call, draft: Draft, text: str, player: str | None = None, other: str | None = None
) -> Draft:
    """Makes the change. `player` and `other` are the answers to a question about a name."""
    first, _, rest = " ".join(text.split()).partition(" ")
    verb, tournament = _verb(first), draft.tournament
    if verb == "swap" and is_change(rest):
        return changed(call, draft, rest, player, other)
    if verb == "reset" and not rest:
        return replace(draft, edits=())
    if verb in (None, "reset") or not rest or len(text) > _LONGEST:
        raise UnreadableChange(text[:60])

    def seated(typed: str) -> int:
        if board := re.fullmatch(_BOARD, typed, re.I):
            return results.games_at(draft.tried(call).state.rounds[-1], int(board[1]))[0].white
        return lookup.player(call, tournament, player or typed.strip('"'))

    if verb == "colours" or (verb == "swap" and re.fullmatch(_BOARD, rest, re.I)):
        return with_edit(call, draft, Edit(EditKind.COLOURS, seated(rest)))
    two_boards = rf"(?:boards?\s+)?([0-9]{{1,4}})(?:,|\s+and|\s+with)?\s+{_BOARD}"
    if found := re.fullmatch(two_boards if verb == "swap" else rf"(.+?),?\s+{_BOARD}", rest, re.I):
        if not 1 <= int(found[2]) <= MAX_PLAYERS:
            raise UnreadableChange(text[:60])
        return with_edit(call, draft, Edit(EditKind.MOVE, seated(found[1]), int(found[2])))
    if verb != "swap" or not (two := _two_names(rest, draft)):
        raise UnreadableChange(text[:60])
    one = lookup.player(call, tournament, player or two[0])
    edit = Edit(EditKind.SWAP, one, lookup.player(call, tournament, other or two[1], "other"))
    return with_edit(call, draft, edit)


def _two_names(text: str, draft: Draft) -> list[str] | None:
    """Splits at a comma or a joining word, or else where both halves name players."""
    if len(parts := _BETWEEN_NAMES.split(text)) == 2:
        return [part.strip('"') for part in parts]
    words = text.replace('"', "").split()
    if len(words) > 8:
        return None
    splits = [[" ".join(words[:at]), " ".join(words[at:])] for at in range(1, len(words))]

    def doubt(split: list[str]) -> int:
        return sum(
            len(names.matches(each, draft.tournament.names)) or MAX_PLAYERS for each in split
        )

    return min(splits, key=doubt, default=None)


async def read_change(heard: Heard) -> str | None:
    """Reads an organiser's plain "swap Ada Ben" while a draft is open."""
    if heard.in_group or not is_change(heard.text):
        return None
    drafted = [
        tournament
        for club, tournament, _ in await plain_words.entries(heard)
        if plain_words.organises(heard, club)
        and await drafts.load(heard.services.store.database, tournament)
    ]
    reference = command_line.ref(drafted[0].id) if len(drafted) == 1 else None
    line = command_line.write("pair", {"change": heard.text, "tournament": reference})
    return line if drafted else None
