"""/import: an entry list, or a whole tournament from a TRF or JSON file."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

from pydantic import TypeAdapter, ValidationError

from bot.chat import command_line
from bot.chat.command_line import Loose
from bot.chat.platform import Attachment, DeliveryError
from bot.chat.replies import Reply, Style
from bot.commands.anyone.entries import add_entries, entered
from bot.commands.common import answers, lookup
from bot.commands.common.call import Call
from bot.commands.common.declaration import Command, Hint, InTournament, Sure
from bot.commands.common.values import checked_name, checked_rating
from bot.commands.organisers.settings import open_tournament
from bot.files import entry_list, incoming
from bot.files.entry_list import Entry, EntryList
from bot.files.imported import Imported, tidy_name
from bot.files.limits import check_size
from bot.model.club import Phase, Role
from bot.model.tournament import Tournament
from bot.storage import tokens
from bot.text import names
from bot.views.statements import few
from bot.work import slow
from engine.decisions import rounds, rules
from engine.statements import Refusal
from engine.tournament.events.lifecycle import TournamentOpened
from engine.tournament.settings import Settings

_CARRIED = TypeAdapter(tuple[Entry, ...])
# Of a longer list, the beginning and the end are shown.
_MOST_SHOWN = 60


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
    # A list that has been read, as JSON: a press on a button has no attachment.
    entries: Annotated[str | None, Hint.HIDDEN] = None
    # The name for a new tournament, should there be none to add the list to.
    title: Annotated[str | None, Hint.HIDDEN] = None
    # How many numbers had been given out when the list was shown.
    since: Annotated[int | None, Hint.HIDDEN] = None
    # No questions: a list goes into the newest tournament.
    sure: Sure = False

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        return {"names": loose.raw}


async def import_file(call: Call, arguments: ImportArguments) -> Reply:
    found = await _read(call, arguments)
    if call.update.attachment:
        call.unused("names")
    if isinstance(found, Imported):
        call.unused("tournament")
        return await _open(call, found)
    attachment = call.update.attachment
    title = arguments.title or (attachment and incoming.title_from(attachment.name))
    title = checked_name(title or call.words("import-untitled"))
    carried = _CARRIED.dump_json(found.entries).decode()
    call.values = {"entries": carried, "title": title}
    notes = [call.words.statement(note) for note in found.notes]
    tournament = await _destination(call, arguments)
    if arguments.sure or arguments.since is not None:
        added = await _add(call, tournament, title, found.entries, arguments.since, notes)
        # In place of the preview, which says that nobody has been added.
        return replace(added, replaces=call.update.pressed)
    return _preview(call, tournament, title, found.entries, notes)


async def _read(call: Call, arguments: ImportArguments) -> Imported | EntryList:
    if attachment := call.update.attachment:
        data, seed = await _fetch(attachment), secrets.randbits(48)
        job = partial(incoming.read, attachment.name, data, seed, arguments.encoding)
        return await slow.offload(call, job, long=True)
    if arguments.entries:
        return _list_from_button(arguments.entries)
    if arguments.names:
        return await slow.offload(call, partial(entry_list.read_text, arguments.names), long=False)
    raise NothingToImport


async def _fetch(attachment: Attachment) -> bytes:
    check_size(attachment.size)
    try:
        return await attachment.read()
    except DeliveryError as error:
        raise FileNotFetched from error


def _list_from_button(text: str) -> EntryList:
    """Reads the list that a button carries. It is checked again, as it could have been typed."""
    try:
        entries = _CARRIED.validate_json(text)
    except ValidationError:
        raise NothingToImport from None
    if not entries:
        raise NothingToImport
    checked = (Entry(checked_name(tidy_name(e.name)), checked_rating(e.rating)) for e in entries)
    return EntryList(tuple(checked), ())


async def _destination(call: Call, arguments: ImportArguments) -> Tournament | None:
    if arguments.sure and not arguments.tournament:
        known = call.club.in_phase(Phase.RUNNING, Phase.FINISHED)
        return await lookup.tournament(call, command_line.ref(known[-1])) if known else None
    if arguments.tournament or call.club.in_phase(Phase.RUNNING):
        return await lookup.tournament(call, arguments.tournament)
    return None


def _preview(
    call: Call,
    tournament: Tournament | None,
    title: str,
    entries: Sequence[Entry],
    notes: Sequence[str],
) -> Reply:
    words, since = call.words, tournament.state.last_player if tournament else 0
    shown = [
        f"{place}. {names.with_rating(entry.name, entry.rating)}"
        for place, entry in enumerate(entries, 1)
    ]
    if len(shown) > _MOST_SHOWN:
        shown[_MOST_SHOWN - 10 : -10] = ["…"]
    known = set(map(names.name_key, tournament.names.values())) if tournament else set()
    repeated = [entry.name for entry in entries if names.name_key(entry.name) in known]
    fresh = tuple(entry for entry in entries if names.name_key(entry.name) not in known)
    buttons = [
        answers.again(
            call, words("button-add-list", count=len(entries)), Style.PRIMARY, since=since
        )
    ]
    if repeated and fresh:
        carried, label = _CARRIED.dump_json(fresh).decode(), "button-add-new-only"
        buttons.append(
            answers.again(call, words(label, count=len(fresh)), entries=carried, since=since)
        )
    return answers.reply(
        words("import-understood", count=len(entries), rated=sum(bool(e.rating) for e in entries)),
        "\n".join(shown),
        *notes,
        words("import-repeats", names=few(words, repeated)) if repeated else "",
        words("import-into", title=tournament.title)
        if tournament
        else words("import-into-new", title=title),
        buttons=[buttons],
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
    if tournament is None:
        events, labels = entered(Tournament.blank(0, call.club.id, call.venue), entries)
        opening = rules.open_tournament(Settings(), secrets.randbits(48))
        opened = await open_tournament(call, title, [*opening, *events], *labels)
        shown = few(
            call.words, [names.with_rating(entry.name, entry.rating) for entry in entries], 30
        )
        added = call.words("added", names=shown, count=len(entries))
        return answers.done(call, opened, call.words("import-opened", title=title), added, *notes)
    if since is not None:
        later = {name for number, name in tournament.names.items() if number > since}
        if later >= {entry.name for entry in entries}:
            raise ListAlreadyAdded
    return await add_entries(call, tournament, entries, *notes)


async def _open(call: Call, found: Imported) -> Reply:
    words, state = call.words, found.state
    tournament = await open_tournament(call, found.title, [TournamentOpened(state)], *found.labels)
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
        words("imported-with-autopilot") if state.autopilot and not state.final else "",
        words("import-next", stage=stage),
    )
    # The notes would not fit in a toast.
    return replace(reply, toast="")


COMMANDS = (Command("import", ImportArguments, Role.ORGANISER, import_file, takes_file=True),)
