"""Handing updates to the core: in order for one sender in one chat, otherwise side by side."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import telegram

from adapters.telegram.admins import Admins
from adapters.telegram.answers import Answers
from adapters.telegram.incoming import (
    adds_bot,
    chat_of,
    move_in,
    read_update,
    sender_of,
    usernames_in,
)
from adapters.telegram.lanes import Lanes
from adapters.telegram.moves import Moves
from adapters.telegram.polling import Handling
from adapters.telegram.posting import Poster
from adapters.telegram.prompts import Prompts
from bot.chat.mentions import mentioned_ids
from bot.chat.platform import Core, Sender, Update
from bot.chat.replies import Message, Reply
from bot.runtime.clock import Clock


class Dispatcher:
    def __init__(self, core: Core, poster: Poster, admins: Admins, clock: Clock) -> None:
        self._core = core
        self._admins = admins
        self._commands = frozenset(
            name for entry in core.menu() for name in (entry.name, *entry.aliases)
        )
        self._moves = Moves(core)
        self._answers = Answers(core, poster, self._moves, clock)
        self._prompts = Prompts(core, poster.bot)
        self._lanes = Lanes()

    async def dispatch(self, batch: Sequence[telegram.Update]) -> Handling:
        """Starts the work. An update's task ends once the core has stored it."""
        # Moves go first: a command from a supergroup not yet known would found a new club.
        for raw in batch:
            if raw.message and (move := move_in(raw.message)):
                await self._moves.record(*move)
        return {raw.update_id: task for raw in batch if (task := self._start(raw))}

    async def finish(self) -> None:
        try:
            await self._lanes.finish()
        finally:
            await self._answers.finish()

    def _start(self, raw: telegram.Update) -> asyncio.Task[None] | None:
        if raw.message and adds_bot(raw.message):
            return self._lanes.add(raw.message.chat.id, partial(self._greet, raw.message))
        if update := read_update(raw, self._commands):
            lane = (update.chat.id, update.sender.id)
            return self._lanes.add(lane, partial(self._handle, raw, update))
        if raw.callback_query:
            self._answers.acknowledge(raw.callback_query)
        return None

    async def _greet(self, message: telegram.Message) -> None:
        chat = self._moves.current(chat_of(message))
        language = (message.from_user.language_code if message.from_user else None) or ""
        self._answers.greet(chat, language, await self._core.greet(chat, language))

    async def _handle(self, raw: telegram.Update, update: Update) -> None:
        if not update.chat.private and not update.sender.anonymous:
            admin = await self._admins.includes(update.chat.id, update.sender.id)
            update = replace(update, sender=replace(update.sender, admin=bool(admin)))
        chat = self._moves.current(update.chat)
        press = raw.callback_query
        source = press.message if press else raw.message
        # A supergroup numbers its messages afresh, so an id from before the move is another's.
        message_id = source.message_id if source and chat == update.chat else None
        update = replace(update, chat=chat)
        if raw.message:
            update = self._prompts.answer_in(raw.message, update) or update
        reply = None
        try:
            reply = await (self._handle_press(update) if press else self._reply_to(update))
        finally:
            if not press:
                self._answers.to_command(update, reply, message_id)
            elif reply:
                self._answers.to_press(press, update, reply, message_id)
            else:
                self._answers.acknowledge(press)

    async def _reply_to(self, update: Update) -> Reply | None:
        reply = await self._core.handle(update)
        return reply and self._prompts.ask(update, reply)

    async def _handle_press(self, update: Update) -> Reply | None:
        chat, sender = update.chat, update.sender
        # A question's button repeats the command's mentions, without their names.
        members = [await self._admins.look_up(chat.id, user) for user in mentioned_ids(update)]
        named = (sender_of(each.user) for each in members if each)
        update = replace(update, mentioned=(*named, *usernames_in(update.line)))
        reply = await self._reply_to(update)
        if reply is None or not reply.forbidden or chat.private or sender.admin:
            return reply
        # An anonymous administrator's press carries their own id, which the list leaves out.
        hidden = await self._admins.is_hidden_admin(chat.id, sender.id)
        if hidden:
            # They act as the group, as when they type, so that the history does not name them.
            group = Sender(chat.id, chat.title, sender.language, admin=True, anonymous=True)
            return await self._reply_to(replace(update, sender=group))
        if hidden is None:
            advice = self._core.say("telegram-anonymous-admin", reply.language)
            return replace(reply, messages=(Message((advice,)),))
        return reply
