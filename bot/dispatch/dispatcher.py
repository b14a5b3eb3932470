"""Carries out a command: parse, find the club, decide, commit, and only then answer."""

import asyncio
import random
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

from bot.chat import command_line, mentions
from bot.chat.paging import pages, shorten, with_lines
from bot.chat.platform import Address, Update
from bot.chat.replies import BUTTON_BYTES, TOAST_CHARACTERS, Message, Reply
from bot.commands import readers
from bot.commands.anyone import undo
from bot.commands.common.call import Call
from bot.commands.common.caller import Caller, NotAllowed
from bot.commands.common.declaration import Command
from bot.commands.common.heard import Heard
from bot.commands.common.lookup import NoClub
from bot.commands.refusals import is_question, refusal_message
from bot.commands.registry import command_named
from bot.delivery.outbox import Outbox
from bot.dispatch import identity
from bot.dispatch.language import own_words, sender_words
from bot.dispatch.old_commands import ask_if_old
from bot.dispatch.posting_rights import check_posting_rights
from bot.dispatch.section_words import may_name_section, with_section_marked
from bot.dispatch.turns import Turns, is_look_up
from bot.model.club import NO_CLUB, Club
from bot.runtime.threads import movable, on_loop
from bot.storage import clubs, tokens
from bot.storage.database import Conflict, StorageFault
from bot.storage.store import Changes
from bot.text import markup
from bot.text.wording import Words, words_for
from bot.work.services import Services
from bot.work.unit_of_work import UnitOfWork
from bot.work.usernames import clubs_awaiting, recognise
from engine.immutable import changed
from engine.statements import Refusal

Value = TypeVar("Value")

LONGEST_LINE = 200_000
# A longer line, like a file or a club of more people, can be too much for the event loop.
_LONG_LINE, _MANY_PEOPLE = 1000, 300
_ATTEMPTS = 20
_RETRY_SECONDS = 0.005


@dataclass
class StaleButton(Refusal):
    pass


@dataclass
class LineTooLong(Refusal):
    pass


@dataclass
class TooManyRetries(Refusal):
    pass


@dataclass
class Request:
    """What is known of an update so far, which is used to word a refusal."""

    update: Update
    words: Words
    command: Command[Any] | None = None
    call: Call | None = None
    # It is the press of a button that answers a question.
    answers: bool = False
    stray_club: bool = False


class Dispatcher:
    def __init__(self, services: Services, outbox: Outbox) -> None:
        self._services = services
        self._store = services.store
        self._outbox = outbox
        self._turns = Turns()
        # Told of every commit, for work that follows from it.
        self.listeners: list[Callable[[Changes], None]] = []

    async def answer(self, update: Update) -> Reply | None:
        request = Request(
            update, words_for(update.sender.language, self._services.config.clubs.language)
        )
        self._store.notice_other_writers()
        # The commonest commands are spared a query. A bare look-up does no harm when it comes
        # again, and a result then ends in a conflict or a refusal.
        line = update.line.removeprefix("/")
        is_result, only_looks = line.partition(" ")[0] == "result", is_look_up(line, update.options)
        if not (is_result or only_looks) and await self._was_handled(update):
            return None
        try:
            return await self._carry_out(request)
        except Refusal as refusal:
            if is_result and await self._was_handled(update):
                return None
            if request.call is None:
                request.words = await sender_words(self._services, update)
            asks_again, forbidden = is_question(refusal), isinstance(refusal, NotAllowed)
            message = refusal_message(refusal, request.words, request.command, request.call)
        changes = Changes()
        messages = self._fitted(
            [mentions.with_names(message, request.update)],
            request.update,
            request.call.club if request.call else NO_CLUB,
            changes,
        )
        await self._store.commit(changes)
        return Reply(
            messages,
            ok=False,
            private=True,
            replaces=request.answers and asks_again,
            forbidden=forbidden,
            language=request.words.language,
        )

    async def act(
        self, club_id: int, job: Callable[[UnitOfWork], Coroutine[Any, Any, Value]]
    ) -> Value:
        """Does the bot's own work on a club under the same rules as a command."""

        async def attempt(club: Club, club_lock: asyncio.Lock | None) -> Value:
            work = UnitOfWork(self._services, club, club_lock)
            value = await movable(job(work), large=len(club.people) > _MANY_PEOPLE)
            await self._commit(work.changes)
            return value

        await self._store.refresh_cache()
        return await self._with_club_lock(club_id, attempt)

    async def _carry_out(self, request: Request) -> Reply | None:
        update, chat = request.update, request.update.chat
        club_id = await self._find_sender(request)
        large = len(update.line) > _LONG_LINE or bool(update.attachment)
        if readers.is_plain_text(update):
            if (line := await movable(self._understand(request, club_id), large=large)) is None:
                return None
            request.update = update = replace(update, line=line)
        parsing = self._parse(request, club_id)
        command, values = await (movable(parsing, large=True) if large else parsing)
        # A form's fields and a stored button's line can be long too.
        large = large or sum(map(len, map(str, values.values()))) > _LONG_LINE
        chosen = values.pop(command_line.CLUB, None)
        # In a private chat, `club=NUMBER` also picks the club, as older buttons do.
        picks_club = chat.private and chosen is None and str(values.get("club")).isdecimal()
        if picks_club:
            chosen = values.pop("club")
        elif "club" not in command.parameters:
            request.stray_club = values.pop("club", None) is not None and not update.pressed
        if club_id is None:
            club_id = await movable(
                identity.club_in_private(
                    self._services, update, command, values, chosen, request.words
                )
            )

        async def attempt(club: Club, club_lock: asyncio.Lock | None) -> Reply | None:
            try:
                running = self._run(request, command, values, club, club_lock)
                return await movable(running, large=large or len(club.people) > _MANY_PEOPLE)
            except Conflict:
                if await self._was_handled(update):
                    return None
                raise

        look_up = is_look_up(command.name, values)
        return await self._with_club_lock(club_id, attempt, look_up=look_up)

    async def _was_handled(self, update: Update) -> bool:
        return await tokens.was_handled(self._store.database, update.chat.platform, update.id)

    async def _find_sender(self, request: Request) -> int | None:
        """Recognises a sender who was known by username, and returns the id of a group's club."""
        update, chat = request.update, request.update.chat
        club = None if chat.private else await self._store.club_of_chat(chat.platform, chat.id)
        for awaiting in await clubs_awaiting(self._store.database, update, club):
            await self.act(awaiting, partial(recognise, update=update))
        if chat.private:
            return None
        return club.id if club else await identity.get_or_create_club(self._services, chat)

    async def _understand(self, request: Request, club_id: int | None) -> str | None:
        """Returns the command line that plain text stands for, or None for chatter in a group."""
        update = request.update
        if len(update.line) > LONGEST_LINE:
            raise LineTooLong
        known = await self._clubs_of(update, club_id)
        heard = Heard(markup.clean(update.line).strip(), update, self._services, tuple(known))
        line = await readers.line_for(heard)
        if line is None and not update.overheard:
            if known and (club := await self._store.club(known[0])):
                request.words = own_words(club, update)
            raise readers.not_understood(request.words, heard.text, has_club=bool(known))
        return line

    async def _clubs_of(self, update: Update, club_id: int | None) -> list[int]:
        """Returns the group's club or, in a private chat, all of the sender's."""
        chat = update.chat
        if chat.private:
            return await clubs.of_account(self._store.database, chat.platform, update.sender.id)
        return [club_id] if club_id else []

    async def _parse(
        self, request: Request, club_id: int | None
    ) -> tuple[Command[Any], dict[str, object]]:
        update = request.update
        line: str | None = update.line
        if len(update.line) > LONGEST_LINE:
            raise LineTooLong
        if update.pressed and update.line.startswith(tokens.LONG_BUTTON):
            line = await tokens.long_button(self._store.database, markup.clean(update.line))
        if line is None:
            raise StaleButton
        if line != update.line:
            line, mentioned = mentions.unpack(line)
            request.update = replace(update, mentioned=mentioned)
        name, rest = command_line.split(markup.clean(line))
        command = request.command = command_named(
            name or ("import" if update.attachment else "help")
        )
        is_typed = not update.pressed and "tournament" not in update.options
        if is_typed and may_name_section(command.name, rest):
            known = await self._clubs_of(update, club_id)
            rest = await with_section_marked(self._store, known, command.name, rest)
        if not (rest or update.options):
            return command, {}
        keys = [each.name for each in command.visible]
        hidden = {"club", command_line.CLUB, command_line.ANSWER, *command.parameters}
        named, loose = command_line.read(rest, keys, hidden, command.arguments.continues)
        request.answers = bool(named.pop(command_line.ANSWER, None)) and update.pressed
        values: dict[str, object] = {
            key: markup.clean(value).strip() if isinstance(value, str) else value
            for key, value in {**update.options, **named}.items()
        }
        if loose.words:
            for key, value in command.arguments.natural(loose, values).items():
                if value and values.setdefault(key, value) != value:
                    raise command_line.RepeatedOption(key)
        return command, {key: value for key, value in values.items() if value != ""}

    async def _with_club_lock(
        self,
        club_id: int,
        attempt: Callable[[Club, asyncio.Lock | None], Awaitable[Value]],
        *,
        look_up: bool = False,
    ) -> Value:
        if not club_id:
            return await attempt(NO_CLUB, None)
        for number in range(1, _ATTEMPTS + 1):
            club_lock = await self._turns.take(club_id, look_up=look_up and number == 1)
            try:
                club = await self._store.club(club_id)
                if club is None:
                    raise NoClub
                # After two conflicts the work keeps the lock, so that it cannot be overtaken again.
                return await attempt(club, club_lock if number <= 2 else None)
            except Conflict:
                # Another process may be writing too, so a random wait avoids meeting it again.
                await asyncio.sleep(random.uniform(0, _RETRY_SECONDS * (number - 1)))
                await self._store.refresh_cache()
            finally:
                club_lock.release()
        raise TooManyRetries

    async def _run(
        self,
        request: Request,
        command: Command[Any],
        values: dict[str, object],
        club: Club,
        club_lock: asyncio.Lock | None,
    ) -> Reply:
        update, chat = request.update, request.update.chat
        person, account = await identity.caller(self._services, club, update)
        role = await identity.role_of(self._services, club, update, person)
        request.words = own_words(club, update)
        public = command.public and not chat.private and not (update.pressed and chat.whispers)
        words = club.words if public else request.words
        caller = Caller(person, account, role, update.sender.anonymous)
        call = Call(self._services, club, club_lock, update, command.name, values, caller, words)
        request.call = call
        if update.mentioned:
            call.on_paper = await identity.mentioned_on_paper(self._services, club, update)
        call.caller.require(command.role)
        if person.id in club.people or account.admin:
            call.save_caller()
        unchanged = len(call.changes.statements)
        reply = await command.handler(call, command.validate(values))
        if len(call.changes.statements) > unchanged:
            check_posting_rights(call, club)
            ask_if_old(call, command)
        if request.stray_club:
            call.no_effect("club")
        reply = _with_notes(reply, call.notes)
        if call.changes.tournaments:
            call.save_caller()
        only_caller = len(call.changes.statements) == unchanged
        if call.changes.statements and update.id:
            call.changes.statements.append(tokens.handled(chat.platform, update.id, call.now))
        stored = len(call.changes.statements)
        messages = self._fitted(reply.messages, update, call.club, call.changes)
        await on_loop(
            self._save(call, only_caller=only_caller and len(call.changes.statements) == stored)
        )
        if not only_caller:
            undo.remember_change(call, command)
        # Where replies cannot be private, a press gets its toast; a reply without one is posted.
        posted = update.pressed and not chat.whispers and not reply.toast and not reply.private
        toast = shorten(reply.toast, TOAST_CHARACTERS)
        private = reply.private or not (public or posted or reply.replaces)
        # A secret must not take the place of a question that a whole group can read.
        replaces = reply.replaces or (request.answers and (chat.whispers or not reply.private))
        return changed(
            reply,
            messages=messages,
            private=private,
            toast=toast,
            replaces=replaces,
            language=request.words.language,
        )

    async def _save(self, call: Call, *, only_caller: bool) -> None:
        chat = call.update.chat
        if not (only_caller and is_look_up(call.command, call.values)):
            await self._commit(call.changes)
        elif call.changes.statements and not self._store.database.is_writing:
            # What is new about the caller can wait for their next command; the answer cannot.
            with suppress(StorageFault):
                await self._commit(call.changes)
        if (here := call.club.chat(chat.platform, chat.id)) and here.trouble:
            self._outbox.wake([Address(chat.platform, chat.id)])

    async def _commit(self, changes: Changes) -> None:
        await self._store.commit(changes)
        self._outbox.wake(changes.addresses)
        for listener in self.listeners:
            listener(changes)

    def _fitted(
        self, messages: Iterable[Message], update: Update, club: Club, changes: Changes
    ) -> tuple[Message, ...]:
        def within_limit(line: str) -> str:
            if len(line.encode()) <= BUTTON_BYTES:
                return line
            line = mentions.pack(line, update)
            token, row = tokens.keep_long_button(club.id or None, line, self._services.clock.now())
            changes.statements.append(row)
            return token

        return tuple(
            with_lines(page, within_limit) for message in messages for page in pages(message)
        )


def _with_notes(reply: Reply, notes: list[str]) -> Reply:
    if not notes or not reply.messages:
        return reply
    first, *rest = reply.messages
    noted = replace(first, blocks=(*first.blocks, *notes))
    toast = reply.toast and markup.plain(" ".join([*notes, reply.toast]))
    # An announcement does not hold the notes, so it cannot stand in for the reply.
    return replace(reply, messages=(noted, *rest), toast=toast, announced=False)
