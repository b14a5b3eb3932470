"""The loopback Discord's REST routes."""

import json
import time

from aiohttp import web

from tests.fakes.discord_wire import command_faults, message_faults
from tests.fakes.discord_world import APPLICATION

_MESSAGE, _THINKING, _UPDATE = 4, 5, 7
_FIRST_RESPONSE_SECONDS = 3


def json_response(data, status=200, headers=None):
    # discord.py takes a content type with a charset for plain text.
    body = json.dumps(data).encode()
    return web.Response(body=body, status=status, headers=headers, content_type="application/json")


class Refusal(Exception):
    def __init__(self, status, code=0, retry_after=0):
        self.status, self.code, self.retry_after = status, code, retry_after

    def response(self):
        body = {"code": self.code, "message": "Refused", "retry_after": self.retry_after}
        # discord.py takes a 429 without `Via` for a ban by Cloudflare.
        return json_response(body, self.status, {"Via": "1.1 google"})


class Rest:
    def __init__(self, world, gateway):
        self._world = world
        self._gateway = gateway
        self.broken_limits = []

    def routes(self):
        original = "/webhooks/{application}/{token}/messages/@original"
        return [
            ("GET", "/users/@me", self._me),
            ("GET", "/oauth2/applications/@me", self._application),
            ("GET", "/gateway/bot", self._find_gateway),
            ("PUT", "/applications/{application}/commands", self._register),
            ("GET", "/guilds/{guild}/members/{user}", self._member),
            ("GET", "/guilds/{guild}", self._guild),
            ("GET", "/channels/{channel}", self._describe_channel),
            ("DELETE", "/channels/{channel}/messages/{message}", self._delete),
            ("POST", "/users/@me/channels", self._open_inbox),
            ("POST", "/channels/{channel}/messages", self._send),
            ("PATCH", "/channels/{channel}/messages/{message}", self._edit),
            ("POST", "/interactions/{id}/{token}/callback", self._respond),
            ("POST", "/webhooks/{application}/{token}", self._follow_up),
            ("PATCH", original, self._edit_original),
            ("DELETE", original, self._delete_original),
        ]

    async def download(self, request):
        return web.Response(body=self._world.files[request.match_info["id"]])

    async def _me(self, request):
        return self._world.user_payload(APPLICATION)

    async def _application(self, request):
        return {
            "id": str(APPLICATION),
            "name": "Roundkeeper",
            "owner": self._world.user_payload(1),
            **dict.fromkeys(("description", "icon", "verify_key"), ""),
            **dict.fromkeys(("bot_public", "bot_require_code_grant"), False),
        }

    async def _find_gateway(self, request):
        limit = {"total": 1000, "remaining": self._gateway.logins_left, "reset_after": 3_600_000}
        return {"url": self._gateway.url, "shards": 1, "session_start_limit": limit}

    async def _register(self, request):
        commands = await request.json()
        self._check(command_faults(commands))
        self._world.commands = {command["name"]: command for command in commands}
        return commands

    async def _member(self, request):
        who = int(request.match_info["guild"]), int(request.match_info["user"])
        if who not in self._world.members:
            raise Refusal(404, 10007)
        return self._world.member_payload(*who)

    async def _guild(self, request):
        payload = self._world.guild_payload(int(request.match_info["guild"]))
        return payload | {"channels": [], "members": []}

    async def _describe_channel(self, request):
        return self._world.channel_payload(self._channel(request))

    async def _delete(self, request):
        self._existing(number := int(request.match_info["message"]))
        del self._world.messages[number]

    async def _open_inbox(self, request):
        user = int((await request.json())["recipient_id"])
        if user not in self._world.names:
            raise Refusal(404, 10013)
        return self._world.channel_payload(self._world.inbox(user))

    async def _send(self, request):
        world, channel = self._world, self._channel(request)
        body, files = await self._read(request)
        rights = world.bot_rights(channel)
        if not rights.send_messages or (files and not rights.attach_files):
            raise Refusal(403, 50013)
        if body.get("enforce_nonce") and body["nonce"] in world.nonces:
            return world.nonces[body["nonce"]]
        world.nonces[body.get("nonce")] = payload = world.post(channel, body, files)
        return payload

    async def _edit(self, request):
        channel, number = self._channel(request), int(request.match_info["message"])
        if self._existing(number)["channel_id"] != str(channel):
            raise Refusal(404, 10008)
        return self._world.edit(number, *await self._read(request))

    async def _respond(self, request):
        interaction = self._interaction(request)
        response, files = await self._read(request)
        if interaction.acknowledged:
            raise Refusal(400, 40060)
        if time.monotonic() - interaction.began > _FIRST_RESPONSE_SECONDS:
            raise Refusal(404, 10062)
        kind, body = response["type"], response.get("data", {})
        interaction.acknowledged = True
        if kind in (_MESSAGE, _THINKING):
            payload = self._world.post(interaction.channel, body, files, interaction.user)
            interaction.original = int(payload["id"])
            interaction.thinking = kind == _THINKING
            if kind == _MESSAGE:
                _answered(interaction, payload)
        elif kind == _UPDATE:
            self._change_original(interaction, body, files)
        return {"interaction": {"id": str(interaction.id), "type": kind}}

    async def _follow_up(self, request):
        interaction = self._interaction(request)
        body, files = await self._read(request)
        if not interaction.acknowledged:
            raise Refusal(404, 10015)
        if interaction.thinking:
            return self._change_original(interaction, body, files)
        payload = self._world.post(interaction.channel, body, files, interaction.user)
        return _answered(interaction, payload)

    async def _edit_original(self, request):
        return self._change_original(self._interaction(request), *await self._read(request))

    async def _delete_original(self, request):
        interaction = self._interaction(request)
        self._existing(interaction.original)
        del self._world.messages[interaction.original]
        interaction.answered = True

    def _change_original(self, interaction, body, files):
        self._existing(interaction.original)
        interaction.thinking = False
        return _answered(interaction, self._world.edit(interaction.original, body, files))

    def _interaction(self, request):
        return self._world.interactions[request.match_info["token"]]

    def _existing(self, number):
        if number not in self._world.messages:
            raise Refusal(404, 10008)
        return self._world.messages[number]

    def _channel(self, request):
        channel = int(request.match_info["channel"])
        if channel not in self._world.channels:
            raise Refusal(404, 10003)
        visible = self._world.bot_rights(channel).view_channel
        if not visible or self._world.channels[channel] not in (None, *self._world.guilds):
            raise Refusal(403, 50001)
        return channel

    async def _read(self, request):
        """The JSON body, and the files by name."""
        if request.content_type == "application/json":
            body, files = await request.json(), {}
        else:
            form = dict(await request.post())
            body, files = json.loads(form.pop("payload_json")), {}
            for part in form.values():
                with part.file:
                    files[part.filename] = part.file.read()
        self._check(message_faults(body.get("data", body), files.values()))
        return body, files

    def _check(self, faults):
        self.broken_limits += faults
        if faults:
            raise Refusal(400, 50035)


def _answered(interaction, payload):
    interaction.messages.append(int(payload["id"]))
    # The placeholder that makes way for a public answer has no embed.
    interaction.answered |= bool(payload["embeds"] or payload["attachments"])
    return payload
