"""The real adapter and discord.py on simcord's in-memory Discord.

    async with DiscordSim(core) as discord:
        olga, ada = discord.member("Olga", admin=True), discord.member("Ada", language="hu")
        await olga.slash("new", name="Spring")          # returns the new or changed `Seen`s
        await olga.slash("import", file=("entries.csv", b"Ada,1850"))
        [answer] = await ada.press("Join")              # the newest such button that Ada sees
        assert answer.ephemeral and "Ada" in answer.text
        await ada.slash("me", dm=True)
        discord.messages(), ada.sees(), ada.dms()       # public; with Ada's ephemerals; her inbox
        await discord.restart(new_core)                 # `discord.adapter` is a new one

Give `discord.adapter` to the outbox, and do not call its `serve`: simcord logs it in. An action
returns once every task that it started has ended, so start lasting workers from the test, never
from inside `Core.handle`. Actions cannot overlap; use `discord_server` for races.
Leaving the block fails if the adapter raised or broke one of Discord's limits.
"""

from unittest.mock import patch

import discord
import simcord
from simcord.backend import serializers

from adapters.discord import DiscordAdapter
from bot.chat.platform import Address
from bot.runtime.clock import Clock
from tests.fakes.discord_wire import (
    Seen,
    choice_faults,
    command_faults,
    message_faults,
    newest_with,
)

# simcord replaces the HTTP layer and reads only the path.
_NOWHERE = "http://discord.invalid/api/v10"


class DiscordSim:
    """Starts with one server, `guild`, and its `channel`. `env` is simcord's own handle."""

    def __init__(self, core, clock=None):
        self._core = core
        self._clock = clock or Clock()
        self._languages = {}

    async def __aenter__(self):
        # Not `simcord.run`, which must end in the task that began it, as a fixture does not.
        self.env = simcord.Env(self._new_client(self._core), settle_timeout=30)
        await self.env.start()
        self._locale = patch.object(simcord.interactions, "base_payload", self._localised())
        self._locale.start()
        self.channel = await self.add_server("Sample Chess Club")
        self.guild = self.channel.guild
        return self

    async def __aexit__(self, kind, *details):
        self._locale.stop()
        faults = list(self._faults())
        await self.env.shutdown()
        if kind is None:
            self.env.raise_errors()
            assert not faults, faults

    async def restart(self, core):
        await self.env.restart_bot(self._new_client(core))

    async def add_server(self, name):
        """Adds the bot, which greets, to another server. Returns the server's channel."""
        channel = self.env.create_guild(name).create_text_channel("general")
        # simcord announces every server as one that the bot was in already.
        backend = self.env.backend
        joined = serializers.guild_create_payload(backend, backend.get_guild(channel.guild.id))
        backend.emit("GUILD_CREATE", {key: joined[key] for key in joined if key != "unavailable"})
        await self.env.settle()
        return channel

    def member(self, name, *, admin=False, language="en-US", channel=None):
        channel = channel or self.channel
        rights = discord.Permissions(manage_guild=True)
        roles = [channel.guild.create_role("Committee", permissions=rights)] if admin else []
        user = self.env.create_user(f"user{len(self._languages)}", global_name=name)
        self._languages[user.id] = language
        return Member(self, user, channel.guild.add_member(user, roles=roles), channel)

    @property
    def address(self):
        return Address("discord", str(self.guild.id), str(self.channel.id))

    @property
    def commands(self):
        """The slash commands as last registered, by name."""
        syncs = [each.json for each in self.env.http_requests if each.method == "PUT"]
        return {command["name"]: command for command in syncs[-1]}

    def messages(self, channel=None, viewer=None):
        """Oldest first: the public messages, and those that only `viewer` (an id) sees."""
        stored = self.env.backend.messages.get((channel or self.channel).id, {}).values()
        seen = [self._seen(message) for message in stored if message.visible_to(viewer)]
        return [message for message in seen if viewer or not message.ephemeral]

    def _seen(self, message):
        backend = self.env.backend
        payload = dict(serializers.message_payload(backend, message))
        files = {each["filename"]: backend.cdn.get(each["url"]) for each in payload["attachments"]}
        return Seen.of(payload, files)

    def _new_client(self, core):
        self.adapter = DiscordAdapter(core, "unused", api_url=_NOWHERE, clock=self._clock)
        return self.adapter.connection.new_client()

    def _localised(self):
        original = simcord.interactions.base_payload

        def base_payload(backend, **fields):
            record, payload = original(backend, **fields)
            return record, payload | {"locale": self._languages.get(fields["user_id"], "en-US")}

        return base_payload

    def _faults(self):
        for request in self.env.http_requests:
            if request.method == "PUT":
                yield from command_faults(request.json)
            elif isinstance(request.json, dict):
                body = request.json.get("data") or request.json
                yield from message_faults(body) + choice_faults(body.get("choices", ()))
        for messages in self.env.backend.messages.values():
            for message in messages.values():
                yield from message_faults({}, self._seen(message).files.values())


class Member:
    def __init__(self, sim, user, actor, channel):
        self._sim = sim
        self.user = user
        self.actor = actor
        self.channel = channel
        self.id = user.id
        # The result of the last action, if that opened a modal.
        self._form = self._presser = None
        self.address = Address("discord", str(user.id), private=True)

    def sees(self):
        return self._sim.messages(self.channel, self.id)

    def dms(self):
        return self._sim.messages(self.user.dm_channel, self.id)

    async def slash(self, command, /, *, dm=False, **options):
        """A file is given as `(name, content)`."""
        if dm:
            return await self._news(self.user.slash(command, **options))
        return await self._news(self.actor.slash(self.channel, command, **options))

    async def press(self, label, on=None, *, dm=False):
        """Presses on the `Seen` given, or else on the newest message with such a button."""
        on = on or newest_with(label, self.dms() if dm else self.sees())
        in_dm = on.channel == self.user.dm_channel.id
        who, channel = (self.user, self.user.dm_channel) if in_dm else (self.actor, self.channel)
        message = next(each for each in channel.history(viewer=who) if each.id == on.id)
        self._presser = who
        if value := on.choice(label):
            return await self._news(who.select(message, [value]))
        return await self._news(who.click(message, custom_id=on.custom_id(label)))

    @property
    def questions(self):
        """The labels of the modal that is open."""
        return [each["label"] for each in self._form.modal["components"]] if self._form else []

    async def fill(self, *texts):
        """Submits the modal that is open, with a text for each field."""
        assert self._form, "no modal is open"
        names = [each["component"]["custom_id"] for each in self._form.modal["components"]]
        values = dict(zip(names, texts, strict=True))
        return await self._news(self._presser.submit_modal(self._form, values))

    async def suggestions(self, command, option, typed, /, **filled):
        """`(label, value)` pairs."""
        found = await self.actor.autocomplete(self.channel, command, option, typed, **filled)
        return [(choice["name"], choice["value"]) for choice in found]

    async def _news(self, action):
        before = {message.id: message for message in self.sees() + self.dms()}
        result = await action
        self._form = result if result.modal else None
        assert result.acknowledged, "Discord would show: The application did not respond"
        return [each for each in self.sees() + self.dms() if before.get(each.id) != each]
