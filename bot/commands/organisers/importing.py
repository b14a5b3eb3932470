"""/import: an entry list, or a whole tournament from a TRF or JSON file."""

import re
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

from pydantic import ValidationError

from bot.chat import command_line
from bot.chat.command_line import Loose
from bot.chat.platform import Attachment, DeliveryError
from bot.chat.replies import Reply
from bot.commands.anyone.adding import add_entries, entered
from bot.commands.common import answers, lookup, member_matches
from bot.commands.common.call import Call
from bot.commands.common.declaration import Command, Hint, InTournament, Sure
from bot.commands.common.help_entry import HelpEntry, Topic
from bot.commands.common.section_lists import listed_sections
from bot.commands.common.values import checked_name, checked_rating
from bot.commands.organisers import club_transfer, import_dropouts, import_preview
from bot.commands.organisers.settings import open_tournament
from bot.commands.sections.files import open_imported
from bot.commands.sections.opening import change
from bot.files import club_file, entry_list, event_files, incoming
from bot.files.code_pages import likely_code_pages
from bot.files.entry_list import Choices, Chosen, Entry, EntryList
from bot.files.imported import Imported, tidy_name
from bot.files.limits import check_size
from bot.model.club import Phase, Role
from bot.model.members import Details
from bot.model.sections import is_quads
from bot.model.settings import texts_of
from bot.model.tournament import Tournament
from bot.runtime.threads import on_loop
from bot.storage import tokens
from bot.text.details import read_detail
from bot.views import entries as entry_views
from bot.work import slow
from bot.work.members import with_members
from engine.decisions import rounds, rules
from engine.statements import Refusal
from engine.tournament.events.lifecycle import TournamentOpened
from engine.tournament.settings import Settings

_FOR_LISTS = ("names", "tournament", "section", "encoding", "name_column", "rating_column")
# Words that speak of a file, which the sender has not attached.
_FILE_KIND = r"csv|tsv|txt|trf(?:x|16)?|json|pgn|xlsx?|ods"
_ABOUT_FILE = re.compile(
    rf"(?i)(?:(?:from|an?|the|my|this|{_FILE_KIND}|excel|spreadsheet|file|entry|entries|list"
    rf"|players|tournament|please)(?: |$))+|[^\n,;]*\.(?:{_FILE_KIND})"
)


@dataclass
class NothingToImport(Refusal):
    pass


@dataclass
class FileNotFetched(Refusal):
    pass


@dataclass
class ListAlreadyAdded(Refusal):
    pass


class ImportArguments(InTournament, frozen=True):
    positional = ("names",)
    names: str | None = None
    encoding: str | None = None
    name_column: str | None = None
    rating_column: str | None = None
    section: Annotated[str | None, Hint.TYPED_ONLY] = None
    # Where a table is kept while its columns are chosen.
    table: Annotated[str | None, Hint.HIDDEN] = None
    # Asks for the columns even if they are not in doubt.
    choose: Annotated[bool | None, Hint.HIDDEN] = None
    # A list that has been read, as JSON: a press on a button has no attachment.
    entries: Annotated[str | None, Hint.HIDDEN] = None
    # The name for a new tournament, should there be none to add the list to.
    title: Annotated[str | None, Hint.HIDDEN] = None
    # How many numbers had been given out when the list was shown.
    since: Annotated[int | None, Hint.HIDDEN] = None
    # The numbers of an imported tournament's players who are to be withdrawn.
    withdraw: Annotated[str | None, Hint.HIDDEN] = None
    # No questions: a list goes into the newest tournament.
    sure: Sure = False

    @property
    def chosen(self) -> Chosen:
        return Chosen(self.name_column, self.rating_column)

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        return {"names": loose.raw}


async def import_file(call: Call, arguments: ImportArguments) -> Reply:
    if arguments.withdraw:
        imported = await lookup.tournament(call, arguments.tournament)
        return import_dropouts.withdraw(call, imported, arguments.withdraw, arguments.since)
    attachment = call.update.attachment
    # At the terminal a club's file may be larger. Other kinds are checked again when read.
    data = await fetch(attachment, any_size=call.at_terminal) if attachment else b""
    if club_file.is_club_file(data):
        call.unused(*_FOR_LISTS)
        return await club_transfer.import_club(call, data)
    if event_files.KIND.encode() in data.replace(b"\0", b""):
        check_size(len(data))
        if whole := await slow.offload(call, partial(event_files.read, data), long=True):
            call.unused(*_FOR_LISTS)
            return await open_imported(call, whole)
    found = await _read(call, arguments, data)
    if attachment:
        call.unused("names")
    if isinstance(found, Imported):
        call.unused("tournament", "section", "name_column", "rating_column")
        return await _open(call, found)
    title = arguments.title or (attachment and incoming.title_from(attachment.name))
    title = checked_name(title or call.words("import-untitled"))
    if found.choices and (asked := _column_to_ask(found.choices, arguments)):
        kept = arguments.model_dump(include={"tournament", "section", "choose"})
        call.values = {"title": title, **kept}
        return import_preview.which_column(call, found.choices, arguments.chosen, asked)
    call.values = {
        "entries": import_preview.carried(found.with_waiting_list),
        "title": title,
        **arguments.model_dump(include={"section", "since"}, exclude_none=True),
    }
    notes = [call.words.statement(note) for note in found.notes]
    tournament = await _destination(call, arguments)
    event = await call.event_of(tournament) if tournament and not tournament.parent else None
    divides = False
    if len(listed_sections(found.entries)) > 1 and not event:
        if not _takes_sections(tournament):
            notes.append(call.words("list-in-one-tournament"))
        elif not (arguments.sure or arguments.since is not None):
            notes.append(call.words("list-divides"))
            divides = True
    if arguments.sure or arguments.since is not None:
        added = await _add(call, tournament, title, found.with_waiting_list, arguments.since, notes)
        # In place of the preview, which says that nobody has been added.
        return replace(added, replaces=call.update.pressed)
    shown = import_preview.preview(call, tournament, title, found, notes, event, divides=divides)
    return replace(shown, replaces=call.update.pressed)


def _column_to_ask(choices: Choices, arguments: ImportArguments) -> str | None:
    if arguments.choose and not arguments.name_column and len(choices.names) > 1:
        return "name"
    if arguments.choose and not arguments.rating_column and choices.ratings:
        return choices.doubt or "rating"
    return choices.doubt


async def _read(call: Call, arguments: ImportArguments, data: bytes) -> Imported | EntryList:
    chosen = arguments.chosen
    if attachment := call.update.attachment:
        seed = secrets.randbits(48)
        pages = await _code_pages(call)
        job = partial(incoming.read, attachment.name, data, seed, arguments.encoding, chosen, pages)
        return await slow.offload(call, job, long=True)
    if arguments.entries:
        return await slow.offload(call, partial(_list_from_button, arguments.entries), long=False)
    if arguments.table:
        table = await tokens.long_button(call.services.store.database, arguments.table) or ""
        return await slow.offload(call, partial(entry_list.read_kept, table, chosen), long=True)
    if arguments.names and (call.at_terminal or not _ABOUT_FILE.fullmatch(arguments.names)):
        pasted = partial(entry_list.read_text, arguments.names, chosen)
        return await slow.offload(call, pasted, long=False)
    raise NothingToImport


async def _code_pages(call: Call) -> tuple[str, ...]:
    running = await call.tournaments(Phase.RUNNING)
    federation = texts_of(running[-1]).get("federation") if running else None
    return likely_code_pages(federation, call.club.language)


async def fetch(attachment: Attachment, *, any_size: bool = False) -> bytes:
    if not any_size:
        check_size(attachment.size)

    async def download() -> bytes:
        return await attachment.read()

    try:
        return await on_loop(download())
    except DeliveryError as error:
        raise FileNotFetched from error


def _list_from_button(text: str) -> EntryList:
    """Reads the list that a button carries. It is checked again, as it could have been typed."""
    try:
        entries = import_preview.CARRIED.validate_json(text)
    except ValidationError:
        raise NothingToImport from None
    if not entries:
        raise NothingToImport
    return EntryList(tuple(map(_checked, entries)), ())


def _checked(entry: Entry) -> Entry:
    details = {key: read_detail(key, tidy_name(v)) for key, v in entry.details.given().items()}
    name, section, team = (
        text and checked_name(tidy_name(text)) for text in (entry.name, entry.section, entry.team)
    )
    rating = checked_rating(entry.rating)
    checked = Entry(checked_name(name or ""), rating, Details(**details), section, team)
    return replace(checked, waiting=entry.waiting, age=entry.age)


async def _destination(call: Call, arguments: ImportArguments) -> Tournament | None:
    if arguments.sure and not arguments.tournament:
        known = call.club.in_phase(Phase.RUNNING, Phase.FINISHED)
        return await _newest(call, known[-1]) if known else None
    if arguments.tournament or call.club.in_phase(Phase.RUNNING):
        return await lookup.tournament_or_event(call, arguments.tournament)
    return None


async def _newest(call: Call, number: int) -> Tournament:
    reference = command_line.ref(call.club.parents.get(number, number))
    return await lookup.tournament_or_event(call, reference)


def _takes_sections(tournament: Tournament | None) -> bool:
    """A list's sections are opened for it, unless the tournament is in use without them."""
    return not tournament or not (
        tournament.parent or tournament.state.players or is_quads(tournament)
    )


async def _add(
    call: Call,
    tournament: Tournament | None,
    title: str,
    entries: Sequence[Entry],
    since: int | None,
    notes: Sequence[str],
) -> Reply:
    if call.update.pressed:
        call.write(tokens.drop_long_button(call.update.line))
    event = await call.event_of(tournament) if tournament and not tournament.parent else None
    if len(listed := listed_sections(entries)) > 1 and not event and _takes_sections(tournament):
        if tournament is None:
            opening = rules.open_tournament(Settings(), secrets.randbits(48))
            tournament = await open_tournament(call, title, opening)
            notes = [call.words("import-opened", title=title), *notes]
        await change(call, tournament, {"sections": ", ".join(listed)})
        return await add_entries(call, await call.load(tournament.id), entries, *notes)
    if tournament is None:
        call.unused("section")
        events, labels, matches = await entered(
            call, Tournament.blank(0, call.club.id, call.venue), entries
        )
        opening = rules.open_tournament(Settings(), secrets.randbits(48))
        opened = await open_tournament(call, title, [*opening, *events], *labels)
        added = entry_views.added(call.words, opened, 0)
        told, offers = await member_matches.report(call, matches, opened)
        opening_note = call.words("import-opened", title=title)
        return answers.done(call, opened, opening_note, *added, *told, *notes, buttons=offers)
    if since is not None:
        later = {name for number, name in tournament.names.items() if number > since}
        if event and import_preview.numbers_given(event.sections) > since:
            later = {name for each in event.sections for name in each.names.values()}
        if later >= {entry.name for entry in entries}:
            raise ListAlreadyAdded
    return await add_entries(call, tournament, entries, *notes)


async def _open(call: Call, found: Imported) -> Reply:
    words, state = call.words, found.state
    blank = Tournament.blank(0, call.club.id, call.venue)
    labels, matches = await with_members(call, blank, found.labels, found.details)
    tournament = await open_tournament(call, found.title, [TournamentOpened(state)], *labels)
    told, offers = await member_matches.report(call, [*matches.values()], tournament)
    dropouts, withdrawal = import_dropouts.offer(call, tournament, found.dropouts)
    if state.final:
        stage = "finished"
    elif rounds.blocking_games(state):
        stage = "playing"
    else:
        stage = "ready" if rounds.rounds_left(state) > 0 else "played"
    reply = answers.done(
        call,
        tournament,
        words("imported", title=found.title, count=len(state.players), rounds=state.round_number),
        *map(words.statement, found.notes),
        *told,
        dropouts,
        words("imported-with-autopilot") if state.autopilot and not state.final else "",
        words("import-next", stage=stage),
        buttons=[withdrawal, *offers],
    )
    # The notes would not fit in a toast.
    return replace(reply, toast="")


COMMANDS = (
    Command(
        "import",
        ImportArguments,
        Role.ORGANISER,
        import_file,
        takes_file=True,
        help=HelpEntry(Topic.PREPARE),
    ),
)
