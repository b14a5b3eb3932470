"""Discord's REST API and gateway on 127.0.0.1, for a real client in this process or another.

    async with DiscordServer() as discord:
        ...  # start the bot with discord.token and discord.api_url (and discord.gateway_url)
        await discord.wait_for_login()                  # after a restart: wait_for_login(2)
        olga, ada = discord.member("Olga", admin=True), discord.member("Ada")
        [answer] = await olga.slash("new", name="Spring")        # the answer, as `Seen`s
        await discord.until(lambda: discord.messages())          # for what the outbox sends
        await ada.press("Join")
        ada.begin_slash("me")      # does not wait; the `Interaction`'s `answered` tells the outcome
        discord.fail("POST", "/channels/*/messages", 429, times=2)
        await discord.drop_gateway()

There is one server to begin with (`guild`, `channel`, `address`). Messages, nonces and commands
outlive the client, so it may be killed and started again. As on Discord, events are replayed to a
resumed session and lost to a new one. `requests` and `edits` record what the client did.
A press that gets no message is only `acknowledged`, so use `begin_press` for it.
Leaving the block fails if the client broke one of Discord's limits.
"""

import asyncio
from dataclasses import dataclass
from fnmatch import fnmatch

from aiohttp import web
from discord import Permissions

from bot.chat.platform import Address
from tests.fakes.discord_gateway import Gateway
from tests.fakes.discord_rest import Refusal, Rest, json_response
from tests.fakes.discord_wire import newest_with
from tests.fakes.discord_world import APPLICATION, Interaction, World
from tests.fakes.waiting import changed, discord_answers, happens

_API = "/api/v10"
_SLASH, _PRESS, _FILE_OPTION = 2, 3, 11


@dataclass
class _Fault:
    method: str
    path: str
    refusal: Refusal | None
    times: float
    carried_out: bool


class DiscordServer:
    def __init__(self, token="sample.discord.token"):
        self.token = token
        self.world = World()
        self.gateway = Gateway(self.world, token)
        self.rest = Rest(self.world, self.gateway)
        self.requests = []
        self.edits = self.world.edits
        self._faults = []
        self._closing = asyncio.Event()
        self.guild, self.channel = self.world.add_guild("Sample Chess Club")
        self.address = Address("discord", str(self.guild), str(self.channel))

    async def __aenter__(self):
        app = web.Application(middlewares=[self._guard], client_max_size=25 * 1024 * 1024)
        app.router.add_get("/gateway", self.gateway.serve)
        app.router.add_get("/cdn/{id}", self.rest.download)
        for method, path, handler in self.rest.routes():
            app.router.add_route(method, _API + path, handler)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        host = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self.api_url = f"http://{host}{_API}"
        self.gateway_url = self.gateway.url = f"ws://{host}/gateway"
        self.world.cdn_url = f"http://{host}/cdn"
        return self

    async def __aexit__(self, kind, *details):
        self._closing.set()
        await self.gateway.drop(1001)
        await self._runner.cleanup()
        assert kind or not self.rest.broken_limits, self.rest.broken_limits

    async def until(self, condition, seconds=20):
        """Returns the first true value of `condition()`, checked whenever a fake sees news."""
        value = await happens(condition, seconds)
        assert value, f"waited in vain after {self.requests[-5:]}"
        return value

    async def wait_for_login(self, count=1):
        await self.until(lambda: self.gateway.logins >= count and self.gateway.online)

    def member(self, name, *, admin=False, language="en-US", channel=None):
        channel = channel or self.channel
        user = self.world.add_member(self.world.channels[channel], name, admin)
        return Member(self, user, channel, language)

    def messages(self, channel=None, viewer=None):
        """Oldest first: the public messages, and those that only `viewer` (an id) sees."""
        return self.world.seen(channel or self.channel, viewer)

    def add_server(self, name):
        """Adds the bot to another server. Returns the ids of the server and its channel."""
        guild, channel = self.world.add_guild(name)
        self.gateway.dispatch("GUILD_CREATE", self.world.guild_payload(guild))
        return guild, channel

    def add_channel(self, *, private=False):
        channel = self.world.new_id()
        self.world.channels[channel] = self.guild
        self.world.private |= {channel} if private else set()
        self.gateway.dispatch("CHANNEL_CREATE", self.world.channel_payload(channel))
        return channel

    def deny(self, channel, *permissions):
        """Takes just these from the bot there. Commands still arrive, as on Discord."""
        self.world.denied[channel] = Permissions(**dict.fromkeys(permissions, True))
        self.gateway.dispatch("CHANNEL_UPDATE", self.world.channel_payload(channel))

    def kick(self, guild=None):
        del self.world.guilds[guild or self.guild]
        self.gateway.dispatch("GUILD_DELETE", {"id": str(guild or self.guild)})

    def delete_channel(self, channel=None):
        payload = self.world.channel_payload(channel or self.channel)
        del self.world.channels[channel or self.channel]
        self.gateway.dispatch("CHANNEL_DELETE", payload)

    def delete_message(self, message_id):
        del self.world.messages[int(message_id)]

    def fail(self, method, path, status, code=0, *, times=1, retry_after=0.01, carried_out=False):
        """Refuses requests whose path matches the pattern; `times=math.inf` lasts until `heal`.

        With `carried_out` the request takes effect and only its answer is lost.
        """
        refusal = Refusal(status, code, retry_after)
        self._faults.append(_Fault(method, path, refusal, times, carried_out))

    def hang(self, method, path, *, times=1, carried_out=False):
        """Never answers, so that the client times out."""
        self._faults.append(_Fault(method, path, None, times, carried_out))

    def heal(self):
        self._faults.clear()

    async def drop_gateway(self, *, resumable=True):
        if not resumable:
            self.gateway.forget_session()
        await self.gateway.drop(4000)

    async def revoke_token(self, *, tell_gateway=True):
        self.gateway.token = None
        if tell_gateway:
            await self.gateway.drop(4004)

    @web.middleware
    async def _guard(self, request, handler):
        if not request.path.startswith(_API):
            return await handler(request)
        path = request.path.removeprefix(_API)
        self.requests.append((request.method, path))
        try:
            self._check_token(request, path)
            fault = self._take_fault(request.method, path)
            if fault is None:
                return json_response(await handler(request))
            if fault.carried_out:
                await handler(request)
            if fault.refusal is None:
                changed()
                await self._closing.wait()
            return (fault.refusal or Refusal(504)).response()
        except Refusal as refusal:
            return refusal.response()
        except ConnectionError:
            return Refusal(400).response()  # The client was killed half-way through its request.
        finally:
            changed()

    def _check_token(self, request, path):
        has_own_token = path.startswith(("/interactions/", "/webhooks/"))
        if not has_own_token and request.headers["Authorization"] != f"Bot {self.gateway.token}":
            raise Refusal(401)

    def _take_fault(self, method, path):
        for fault in self._faults:
            if fault.times and fnmatch(method, fault.method) and fnmatch(path, fault.path):
                fault.times -= 1
                return fault
        return None


class Member:
    def __init__(self, server, user, channel, language):
        self._server = server
        self._world = server.world
        self.id = user
        self.channel = channel
        self.language = language
        self.address = Address("discord", str(user), private=True)

    def sees(self):
        return self._server.messages(self.channel, self.id)

    def dms(self):
        return self._server.messages(self._world.inbox(self.id), self.id)

    async def slash(self, command, /, *, dm=False, **options):
        """A file is given as `(name, content)`."""
        return await self._answer(self.begin_slash(command, dm=dm, **options))

    async def press(self, label, on=None, *, dm=False):
        """Presses on the `Seen` given, or else on the newest message with such a button."""
        return await self._answer(self.begin_press(label, on, dm=dm))

    def begin_slash(self, command, /, *, dm=False, **options):
        declared = {each["name"]: each for each in self._world.commands[command]["options"]}
        given, uploads = [], {}
        for name, value in options.items():
            if declared[name]["type"] == _FILE_OPTION:
                upload = self._world.upload(*value)
                value, uploads[upload["id"]] = upload["id"], upload
            given.append({"name": name, "type": declared[name]["type"], "value": value})
        data = {"type": 1, "name": command, "options": given, "resolved": {"attachments": uploads}}
        return self._begin(_SLASH, self._world.inbox(self.id) if dm else self.channel, data)

    def begin_press(self, label, on=None, *, dm=False):
        on = on or newest_with(label, self.dms() if dm else self.sees())
        data = {"component_type": 2, "custom_id": on.custom_id(label)}
        return self._begin(_PRESS, on.channel, data, on)

    def _begin(self, kind, channel, data, source=None):
        world = self._world
        interaction = Interaction(world.new_id(), self.id, channel, source and source.id)
        world.interactions[interaction.token] = interaction
        payload = {
            "id": str(interaction.id),
            "application_id": str(APPLICATION),
            "type": kind,
            "token": interaction.token,
            "version": 1,
            "data": data,
            "locale": self.language,
            "attachment_size_limit": 10 * 1024 * 1024,
            **world.whereabouts(self.id, channel),
        }
        if source:
            payload["message"] = source.payload
        self._server.gateway.dispatch("INTERACTION_CREATE", payload)
        return interaction

    async def _answer(self, interaction):
        """Of a client in another process, only the answer's first message is waited for."""
        await self._server.until(lambda: interaction.answered)
        await discord_answers()
        seen = self._server.messages(interaction.channel, self.id)
        return [message for message in seen if message.id in interaction.messages]
