"""/export: the tournament as a file."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import model_validator

from bot.chat.command_line import Loose, Word
from bot.chat.paging import in_rows
from bot.chat.replies import FILES_A_MESSAGE, Message, Reply, StartButton
from bot.commands.anyone import ratings, season
from bot.commands.anyone.tables import BandEdge
from bot.commands.common import answers, entrants, lookup
from bot.commands.common.call import Call
from bot.commands.common.declaration import Command, Hint, InTournament, RoundNumber, choice_form
from bot.commands.common.help_entry import HelpEntry, Topic
from bot.commands.organisers.club_transfer import export_club
from bot.commands.organisers.export_page import export_page
from bot.documents.printing import Paper
from bot.files import outgoing
from bot.files.rating_reports import export as rating_reports
from bot.files.rating_reports.section import Section
from bot.model.club import Role
from bot.model.prizes import has_school_table
from bot.model.settings import texts_of
from bot.model.tournament import Tournament
from bot.storage import members
from bot.views.rating_band import Band, take_band
from bot.work import slow

# These are no tournament's. Each has a command that makes its files, and an option for a name.
_OF_THE_CLUB: dict[str, tuple[Command[Any], str]] = {
    "ratings": (ratings.COMMAND, "speed"),
    "season": (season.COMMAND, "name"),
}

if TYPE_CHECKING:
    What = str | None
else:
    _FOR_EVERY_CLUB = [what for what in outgoing.TYPES if what != "boards"]
    What = Literal[(*_FOR_EVERY_CLUB, "html", *_OF_THE_CLUB, "club")] | None

# In the link to a private chat, it stands before the number of a tournament.
REPORT_WISH = "trf"

_KEYS = {
    **dict.fromkeys(("csv", "pdf", "png"), "type"),
    **dict.fromkeys(("a4", "letter"), "paper"),
}
_OTHER_WORDS = {
    **dict.fromkeys(("excel", "xlsx", "spreadsheet"), "csv"),
    **dict.fromkeys(("picture", "image"), "png"),
    "fide": "trf",
    "results": "games",
    "calendar": "ics",
}


def _with_plain_kinds(words: Sequence[Word]) -> Iterator[Word]:
    """Drops the `as` and `round` of `pairings round 1 as pdf`, and reads `excel` as `csv`."""
    for index, word in enumerate(words):
        following = words[index + 1].text if words[index + 1 :] else ""
        is_label = word.text == "round" and following.isdecimal()
        is_link = (
            word.text in ("as", "in", "to") and _OTHER_WORDS.get(following, following) in _KEYS
        )
        if word.quoted or not (is_label or is_link):
            yield word if word.quoted else Word(_OTHER_WORDS.get(word.text, word.text))


class ExportArguments(InTournament, frozen=True):
    positional = ("what", "type", "round")
    what: What = None
    type: Literal["csv", "pdf", "png"] | None = None
    round: RoundNumber = None
    paper: Paper | None = None
    under: BandEdge = None
    over: BandEdge = None
    names: Literal["short"] | None = None
    # A team event's board prizes. It is no choice of `what`, which every club sees in its form.
    boards: Annotated[bool, Hint.HIDDEN] = False

    @model_validator(mode="before")
    @classmethod
    def _takes_boards(cls, values: dict[str, Any]) -> dict[str, Any]:
        return (
            {**values, "what": None, "boards": True} if values.get("what") == "boards" else values
        )

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        """In any order. What is left after the kind of file is a tournament's name."""
        found: dict[str, str] = {}
        name: list[str] = []
        for word in _with_plain_kinds(loose.words):
            key = "round" if word.text.isdecimal() else _KEYS.get(choice_form(word.text), "what")
            if (found.get("what", "").lower(), word.text.lower()) == ("html", "short"):
                key = "names"
            band, rest = take_band(word.text)
            if band and not (rest.strip() or name or word.quoted):
                found |= band
            elif name or word.quoted or key in found or key in named:
                name.append(word.text)
            else:
                found[key] = word.text
        return {**found, "tournament": " ".join(name)}


async def export(call: Call, arguments: ExportArguments) -> Reply:
    if arguments.what == "html":
        return await export_page(call, arguments.tournament, short_names=bool(arguments.names))
    call.unused("names")
    if arguments.what in _OF_THE_CLUB:
        return await _of_the_club(call, arguments, *_OF_THE_CLUB[arguments.what])
    if arguments.what == "club":
        call.unused(
            *(option for option in ExportArguments.model_fields if option not in ("what", "names"))
        )
        return await export_club(call)
    tournament, words = await lookup.tournament(call, arguments.tournament), call.words
    what = (
        "boards"
        if arguments.boards
        else arguments.what or ("standings" if arguments.type else None)
    )
    if what is None:
        choices = {_label(call, each): each for each in _available(tournament)}
        buttons = [answers.again(call, label, what=each) for label, each in choices.items()]
        return answers.reply(words("export-which"), buttons=in_rows(buttons, 3))
    band = Band.of(arguments.under, arguments.over)
    wanted = outgoing.Wanted(
        what, call.now, arguments.type, arguments.round, arguments.paper or "a4", band
    )
    if wanted.suffix != "pdf" and not call.update.pressed:
        call.unused("paper")
    section = await _section(call, tournament) if what in rating_reports.KINDS else None
    is_personal = what == "trf" and section is not None and section.has_private_details
    # Dates of birth and sex go into a report only where nobody else can open it.
    withheld = is_personal and not call.update.chat.whispers
    if section and withheld:
        section = section.without_private_details()
        call.notes.append(words("report-without-private"))
    job = partial(outgoing.export, tournament, call.club, wanted, section)
    if what in outgoing.WITH_ENTRANTS:
        field = await entrants.load(call, tournament)
        job = partial(outgoing.export_prizes, tournament, call.club, wanted, field)
    made = await slow.offload(call, job, long=True)
    told = [words("exported", title=tournament.title), *map(words.statement, made.notes)]
    others = [
        answers.again(call, words("button-export-type", type=each), what=what, type=each)
        for each in outgoing.types_of(tournament, what)
        if each != wanted.suffix
    ]
    first, *more = in_rows(made.files, FILES_A_MESSAGE)
    reply = answers.reply(
        # A report's faults come first, as they decide whether it is worth sending.
        *(["\n".join(told[1:]), told[0]] if section else told),
        buttons=[others, [_whole_report(call, tournament)] if withheld else []],
        files=first,
    )
    messages = (*reply.messages, *(Message((), files=f) for f in more))
    return replace(reply, messages=messages, private=is_personal and not withheld)


async def _section(call: Call, tournament: Tournament) -> Section:
    found = await members.in_tournament(call.services.store.database, tournament)
    return rating_reports.section_of(tournament, call.club, found)


def _whole_report(call: Call, tournament: Tournament) -> StartButton:
    """Leads to a private chat. A letter would keep the birth dates in the outbox meanwhile."""
    wish = f"{REPORT_WISH}{tournament.parent or tournament.id}"
    return StartButton(call.words("button-whole-report"), f"{call.club.key}-{wish}")


async def _of_the_club(
    call: Call, arguments: ExportArguments, command: Command[Any], name_option: str
) -> Reply:
    call.unused("round", "under", "over")
    view = "picture" if arguments.type == "png" else arguments.type or "csv"
    values = {"view": view, "paper": arguments.paper, name_option: arguments.tournament}
    call.command, call.values = command.name, {key: each for key, each in values.items() if each}
    return await command.handler(call, command.validate(call.values))


def _label(call: Call, what: str) -> str:
    if what in outgoing.WITH_ENTRANTS:
        return call.words(f"button-export-{what}")
    return call.words("button-export", what=what)


def _available(tournament: Tournament) -> list[str]:
    state = tournament.state
    conditions = {
        **dict.fromkeys(("pairings", "slips", "crosstable", "games", "pgn"), bool(state.rounds)),
        "bracket": tournament.rules.has_bracket(state),
        "boards": tournament.rules.by_teams and bool(state.rounds),
        "prizes": bool(state.prizes),
        "schools": has_school_table(tournament),
        "ics": bool(state.dates),
        "timetable": bool(state.dates),
        "trf": tournament.rules.side_size == 1,
        # It is offered only once one of its settings has been given.
        "uscf": any(name.startswith("us_") for name in texts_of(tournament)),
    }
    return [what for what in (*outgoing.TYPES, "html") if conditions.get(what, True)]


COMMANDS = (Command("export", ExportArguments, Role.ORGANISER, export, help=HelpEntry(Topic.RUN)),)
