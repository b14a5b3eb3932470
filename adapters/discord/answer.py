"""Answers one interaction within Discord's time limit, publicly or privately."""

import asyncio
import logging

import discord

from adapters.discord.faults import delivery_errors
from adapters.discord.forms import modal_of
from adapters.discord.mentions import with_mentioned
from adapters.discord.posts import Post, as_edit, posts
from bot.chat.platform import Core, DeliveryError, Rejected, Update
from bot.chat.replies import Message, Reply

log = logging.getLogger(__name__)

# Discord allows 3 s, which must cover the network both ways.
PATIENCE_SECONDS = 1.5
# An interaction lasts 15 minutes, and requests that come later count towards a ban.
_EDITABLE_SECONDS = 14 * 60


class Answer:
    def __init__(
        self,
        core: Core,
        interaction: discord.Interaction,
        update: Update,
        *,
        wants_form: bool = False,
    ) -> None:
        self._wants_form = wants_form
        self._core = core
        self._interaction = interaction
        self._update = update
        self._language = update.sender.language
        # Whether Discord's "thinking" message is ephemeral; None while there is none.
        self._placeholder_hidden: bool | None = None

    async def give(self) -> None:
        """Runs the command and answers. It is carried out even if it is too late to answer."""
        handling = asyncio.ensure_future(self._handle())
        try:
            await asyncio.wait([handling], timeout=PATIENCE_SECONDS)
            if not handling.done():
                with delivery_errors():
                    await self._defer(hidden=self._in_server)
            await self._show_or_apologise(await handling)
        except DeliveryError as fault:
            log.warning("Could not answer interaction %s: %s", self._update.id, fault)
            await handling

    async def _handle(self) -> Reply | None:
        reply = await self._core.handle(await with_mentioned(self._update, self._interaction))
        self._language = (reply and reply.language) or self._language
        return reply

    @property
    def _in_server(self) -> bool:
        """A private chat needs no ephemeral messages, which vanish when the app is reloaded."""
        return not self._update.chat.private

    async def _show_or_apologise(self, reply: Reply | None) -> None:
        try:
            with delivery_errors():
                await self._show(reply)
        except Rejected as fault:
            log.warning("Discord rejected the answer to %s: %s", self._update.id, fault)
            with delivery_errors():
                await self._show(Reply((self._say("discord-not-shown"),), ok=False, private=True))

    async def _show(self, reply: Reply | None) -> None:
        if reply is not None and reply.announced and not (reply.private or self._replaces(reply)):
            done = Message((reply.toast,)) if reply.toast else self._say("discord-done")
            reply = Reply((done,), private=True)
        if reply is None or not reply.messages:
            await self._stay_quiet()
            return
        if (prompt := reply.messages[-1].prompt) and self._opens_form(reply):
            await self._interaction.response.send_modal(modal_of(prompt))
            return
        hidden = reply.private and self._in_server
        # An upload may take longer than Discord waits for the first response.
        if reply.messages[0].files:
            await self._defer(hidden=hidden)
        first, *rest = (
            post for each in reply.messages for post in posts(each, self._core, ok=reply.ok)
        )
        if (source := self._interaction.message) and self._replaces(reply):
            await self._replace(first)
            self._report(source.id, reply.messages[0])
        elif (sent := await self._begin(first, hidden)) and reply.messages[0].desk:
            self._report(sent, reply.messages[0])
        for post in rest:
            await self._interaction.followup.send(**post, ephemeral=hidden)

    def _report(self, message_id: int, message: Message) -> None:
        self._core.shown(f"discord {message_id}", message, self._redraw, _EDITABLE_SECONDS)

    async def _redraw(self, message: Message) -> None:
        """An ephemeral message can be edited only through its interaction."""
        with delivery_errors():
            await self._replace(posts(message, self._core)[0])

    def _opens_form(self, reply: Reply) -> bool:
        """A modal must be the first response to a press. Otherwise a button leads to it."""
        interaction = self._interaction
        is_press = interaction.type is discord.InteractionType.component
        # A modal has no room for the reason of a refusal.
        wanted = self._wants_form or (reply.ok and reply.messages[-1].only_asks)
        return wanted and is_press and not interaction.response.is_done()

    def _replaces(self, reply: Reply) -> bool:
        source = self._interaction.message
        if not reply.replaces or source is None:
            return False
        would_leak = reply.private and self._in_server and not source.flags.ephemeral
        return not would_leak

    async def _defer(self, *, hidden: bool) -> None:
        if self._interaction.response.is_done():
            return
        await self._interaction.response.defer(ephemeral=hidden)
        # A deferred press shows nothing, and leaves every way of answering open.
        if not self._update.pressed:
            self._placeholder_hidden = hidden

    async def _stay_quiet(self) -> None:
        await self._defer(hidden=True)
        if self._placeholder_hidden is not None:
            await self._interaction.delete_original_response()

    async def _replace(self, post: Post) -> None:
        if self._interaction.response.is_done():
            await self._interaction.edit_original_response(**as_edit(post))
        else:
            await self._interaction.response.edit_message(**as_edit(post))

    async def _begin(self, post: Post, hidden: bool) -> int | None:
        """Returns the message's id if it is the interaction's own response, not a follow-up."""
        interaction = self._interaction
        if not interaction.response.is_done():
            return (await interaction.response.send_message(**post, ephemeral=hidden)).message_id
        own = None
        if self._placeholder_hidden is None:
            await interaction.followup.send(**post, ephemeral=hidden)
        elif self._placeholder_hidden == hidden:
            own = (await interaction.edit_original_response(**as_edit(post))).id
        else:
            # The first follow-up would take the placeholder's place and its audience with it.
            await interaction.edit_original_response(content="…")
            await interaction.followup.send(**post, ephemeral=hidden)
            await interaction.delete_original_response()
        self._placeholder_hidden = None
        return own

    def _say(self, key: str) -> Message:
        return Message((self._core.say(key, self._language),))
