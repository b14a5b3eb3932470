"""/export: the tournament as a file."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Literal

from bot.call import Call
from bot.club import Role
from bot.commands.declaration import Command, InTournament, RoundNumber, choice_form
from bot.commands.tables import BandEdge
from bot.competition import Competition
from bot.files import outgoing
from bot.lines import Loose
from bot.paging import in_rows
from bot.printing import Paper
from bot.replies import FILES_A_MESSAGE, Message, Reply
from bot.sheets.band import Band, take_band

if TYPE_CHECKING:
    What = str | None
else:
    What = Literal[tuple(outgoing.TYPES)] | None

_KEYS = {"csv": "type", "pdf": "type", "png": "type", "a4": "paper", "letter": "paper"}


class ExportArguments(InTournament, frozen=True):
    positional = ("what", "type", "round")
    what: What = None
    type: Literal["csv", "pdf", "png"] | None = None
    round: RoundNumber = None
    paper: Paper | None = None
    under: BandEdge = None
    over: BandEdge = None

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        """In any order. What is left after the kind of file is a tournament's name."""
        found: dict[str, str] = {}
        name: list[str] = []
        for word in loose.words:
            key = "round" if word.text.isdecimal() else _KEYS.get(choice_form(word.text), "what")
            band, rest = take_band(word.text)
            if band and not (rest.strip() or name or word.quoted):
                found |= band
            elif name or word.quoted or key in found or key in named:
                name.append(word.text)
            else:
                found[key] = word.text
        return {**found, "tournament": " ".join(name)}


async def export(call: Call, arguments: ExportArguments) -> Reply:
    competition, words = await call.competition(arguments.tournament), call.words
    what = arguments.what or ("standings" if arguments.type else None)
    if what is None:
        choices = {words("button-export", what=each): each for each in _available(competition)}
        buttons = [call.again(label, what=each) for label, each in choices.items()]
        return call.reply(words("export-which"), buttons=in_rows(buttons, 3))
    band = Band.of(arguments.under, arguments.over)
    wanted = outgoing.Wanted(
        what, call.now, arguments.type, arguments.round, arguments.paper or "a4", band
    )
    made = await call.offload(partial(outgoing.export, competition, call.club, wanted), long=True)
    others = [
        call.again(words("button-export-type", type=each), what=what, type=each)
        for each in outgoing.TYPES[what]
        if each != wanted.suffix
    ]
    first, *more = in_rows(made.files, FILES_A_MESSAGE)
    reply = call.reply(
        words("exported", title=competition.title),
        *map(words.statement, made.notes),
        buttons=[others],
        files=first,
    )
    return replace(reply, messages=(*reply.messages, *(Message((), files=f) for f in more)))


def _available(competition: Competition) -> list[str]:
    state = competition.state
    conditions = {
        **dict.fromkeys(("pairings", "slips", "crosstable", "games", "pgn"), bool(state.rounds)),
        "bracket": competition.rules.bracket(state) is not None,
        "ics": bool(state.dates),
        "timetable": bool(state.dates),
        "trf": competition.rules.side_size == 1,
    }
    return [what for what in outgoing.TYPES if conditions.get(what, True)]


COMMANDS = (Command("export", ExportArguments, Role.ORGANISER, export),)
