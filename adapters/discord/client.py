"""One gateway session: what comes in from Discord."""

import asyncio
import logging
from collections import deque
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

import discord

from adapters.discord import internals, messages, updates
from adapters.discord.answer import Answer
from adapters.discord.buttons import FORM, LineButton
from adapters.discord.channels import Channel, default_channel, is_public
from adapters.discord.faults import delivery_errors
from adapters.discord.menu import choices, slash_command
from adapters.discord.posts import posts
from bot.chat.platform import Core, DeliveryError, RetryLater
from bot.runtime.clock import Clock

log = logging.getLogger(__name__)

# The least that discord.py accepts. A longer wait is handed back to the caller.
_RATE_LIMIT_SECONDS = 30
_FINISHING_SECONDS = 30
_DROPS_A_MINUTE = 5
# The login waits this long for the commands to be registered, and then goes on without.
_REGISTERING_SECONDS = 2
_FIRST_RETRY_SECONDS = 5.0
_LONGEST_RETRY_SECONDS = 3600.0


class Client(discord.Client):
    def __init__(self, core: Core, clock: Clock) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            # While discord.py waits for its servers, it takes a new one for an old one.
            guild_ready_timeout=0.0,
            max_ratelimit_timeout=_RATE_LIMIT_SECONDS,
        )
        self._core = core
        self._clock = clock
        self._under_way: set[asyncio.Task[None]] = set()
        self._drops: deque[float] = deque(maxlen=_DROPS_A_MINUTE)
        self._closing: asyncio.Task[None] | None = None
        self._registering: asyncio.Task[None] | None = None
        self._deleted_public: set[int] = set()
        # From here on, the list of the bot's servers is known.
        self.connected = False
        # Set when the session should be given up for a new one.
        self.spent = asyncio.Event()

    async def setup_hook(self) -> None:
        self.add_dynamic_items(LineButton)
        tried = asyncio.Event()
        self._registering = asyncio.create_task(self._register_commands(tried))
        with suppress(TimeoutError):
            async with asyncio.timeout(_REGISTERING_SECONDS):
                await tried.wait()

    async def _register_commands(self, tried: asyncio.Event) -> None:
        """Buttons and the commands registered earlier work meanwhile."""
        commands = [slash_command(entry) for entry in self._core.menu()]
        wait = _FIRST_RETRY_SECONDS
        while True:
            try:
                with delivery_errors():
                    await internals.replace_slash_commands(self, commands)
                return
            except RetryLater as fault:
                pause = max(wait, fault.seconds or 0)
                log.warning("Registering the slash commands waits %.0f s: %s", pause, fault)
            except DeliveryError as fault:
                log.error(
                    "Discord rejected the slash commands and keeps its earlier ones: %s", fault
                )
                return
            finally:
                tried.set()
            await self._clock.sleep(pause)
            wait = min(2 * wait, _LONGEST_RETRY_SECONDS)

    def is_known_public(self, channel_id: int) -> bool:
        """False also for a channel that was deleted while this session was not there to see it."""
        channel = self.get_channel(channel_id)
        return (
            is_public(channel)
            if isinstance(channel, Channel)
            else channel_id in self._deleted_public
        )

    async def on_guild_channel_delete(self, channel: Channel) -> None:
        if is_public(channel):
            self._deleted_public.add(channel.id)

    on_thread_delete = on_thread_remove = on_guild_channel_delete

    async def close(self) -> None:
        # discord.py closes from inside `connect` too, and cancelling that must not cut this short.
        self._closing = self._closing or asyncio.create_task(self._finish_and_close())
        await asyncio.shield(self._closing)

    async def _finish_and_close(self) -> None:
        """Answers need the connection, so the commands under way finish first."""
        if self._registering:
            self._registering.cancel()
            await asyncio.wait([self._registering])
        if self._under_way:
            await asyncio.wait(self._under_way, timeout=_FINISHING_SECONDS)
        self.connected = False
        await super().close()

    async def on_connect(self) -> None:
        self.connected = True
        log.info("Connected to Discord as %s", self.user)

    async def on_disconnect(self) -> None:
        """Left alone, discord.py resumes with no pause, and logs in afresh every 5 s."""
        now = self._clock.monotonic()
        self._drops.append(now)
        flapping = len(self._drops) == _DROPS_A_MINUTE and now - self._drops[0] < 60
        if flapping or not internals.can_resume(self):
            self.spent.set()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.application_command:
            await self._finish(Answer(self._core, interaction, updates.typed(interaction)).give())
        elif interaction.type is discord.InteractionType.autocomplete:
            await self._finish(self._suggest(interaction))
        elif interaction.type is discord.InteractionType.modal_submit:
            update = updates.submitted(interaction)
            await self._finish(Answer(self._core, interaction, update).give())
        elif choice := updates.selected(interaction):
            await self._finish(Answer(self._core, interaction, choice).give())

    async def on_press(self, interaction: discord.Interaction, line: str) -> None:
        update = updates.pressed(interaction, line.removeprefix(FORM))
        answer = Answer(self._core, interaction, update, wants_form=line.startswith(FORM))
        await self._finish(answer.give())

    async def on_message(self, message: discord.Message) -> None:
        if self.user and (update := messages.read_message(message, self.user)):
            await self._finish(messages.answer(self._core, message, update))

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._finish(self._greet(guild))

    async def _finish(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._under_way.add(task)
        try:
            await task
        except DeliveryError as fault:
            log.warning("Could not reach Discord: %s", fault)
        finally:
            self._under_way.discard(task)

    async def _suggest(self, interaction: discord.Interaction) -> None:
        option = updates.focused_option(interaction)
        update = updates.typed(interaction)
        found = await self._core.suggest(update, option["name"], str(option["value"]))
        numbers = option["type"] == discord.AppCommandOptionType.integer.value
        with delivery_errors():
            await interaction.response.autocomplete(choices(found, numbers=numbers))

    async def _greet(self, guild: discord.Guild) -> None:
        channel = default_channel(guild)
        chat = updates.server_chat(guild, channel.id)
        greeting = await self._core.greet(chat, guild.preferred_locale.value)
        with delivery_errors():
            for post in posts(greeting, self._core):
                await channel.send(**post)
