"""The loopback Discord's WebSocket."""

import asyncio
import contextlib

from aiohttp import WSMsgType, web

from tests.fakes.discord_world import APPLICATION
from tests.fakes.waiting import changed

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _INVALID_SESSION, _HELLO, _ACK = 0, 1, 2, 6, 9, 10, 11


class Gateway:
    def __init__(self, world, token):
        self._world = world
        self.token = token
        self.url = ""
        self.logins = 0
        self.resumes = 0
        self.logins_left = 1000
        self.intents = None
        # While set, every login and resumption is closed with this code.
        self.closing_with = None
        # While set, no connection is accepted.
        self.down = False
        self._socket = None
        self._session = None
        self._events = []
        self._news = asyncio.Event()

    @property
    def online(self):
        return self._socket is not None

    def dispatch(self, name, data):
        self._events.append({"op": _DISPATCH, "t": name, "d": data, "s": len(self._events) + 1})
        self._news.set()

    def forget_session(self):
        self._session = None

    async def drop(self, code):
        socket, self._socket = self._socket, None
        if socket is not None:
            await socket.close(code=code)

    async def serve(self, request):
        if self.down:
            return web.Response(status=503)
        socket = web.WebSocketResponse(timeout=1)
        with contextlib.suppress(ConnectionError):
            await socket.prepare(request)
            await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 41250}})
            await self._listen(socket)
        return socket

    async def _listen(self, socket):
        feeding = None
        try:
            async for frame in socket:
                if frame.type is not WSMsgType.TEXT:
                    break
                packet = frame.json()
                if packet["op"] == _HEARTBEAT:
                    await socket.send_json({"op": _ACK})
                elif (position := await self._admit(socket, packet)) is not None:
                    self._socket = socket
                    feeding = asyncio.create_task(self._feed(socket, position))
                changed()
        finally:
            if feeding:
                feeding.cancel()
            if self._socket is socket:
                self._socket = None
            changed()

    async def _admit(self, socket, packet):
        """Returns how many of the session's events the client has, or None if it is refused."""
        data = packet["d"]
        self.logins += packet["op"] == _IDENTIFY
        self.logins_left -= packet["op"] == _IDENTIFY
        self.resumes += packet["op"] == _RESUME
        if code := 4004 if data["token"] != self.token else self.closing_with:
            await socket.close(code=code)
        elif packet["op"] == _IDENTIFY:
            self._begin_session(data["intents"])
            return 0
        elif self._session and data["session_id"] == self._session:
            self.dispatch("RESUMED", {})
            return data["seq"]
        else:
            await socket.send_json({"op": _INVALID_SESSION, "d": False})
        return None

    def _begin_session(self, intents):
        world = self._world
        self.intents, self._session, self._events = intents, f"session-{self.logins}", []
        ready = {
            "user": world.user_payload(APPLICATION),
            "guilds": [{"id": str(guild), "unavailable": True} for guild in world.guilds],
            "session_id": self._session,
            "resume_gateway_url": self.url,
        }
        self.dispatch("READY", ready)
        for guild in world.guilds:
            self.dispatch("GUILD_CREATE", world.guild_payload(guild) | {"unavailable": False})

    async def _feed(self, socket, position):
        with contextlib.suppress(ConnectionError):
            while self._socket is socket:
                if position < len(self._events):
                    await socket.send_json(self._events[position])
                    position += 1
                else:
                    self._news.clear()
                    await self._news.wait()
