"""A Bot API server on 127.0.0.1 that enforces Telegram's rules, with people to talk to the bot.

    async with TelegramServer() as telegram:
        ...  # start the bot, in this process or another, with telegram.token and telegram.url
        ada = telegram.user("Ada")
        club = telegram.group("Chess club", admins=[ada])
        answer = await ada.say(club, "/new Spring Open")
        assert "Spring Open" in answer.text
        assert "joined" in (await ada.press(club, "Join")).toast
        await club.wait_for("Round 1")  # what the outbox sends or edits comes in its own time

`User` (say, press, upload, edit, add_bot) and `Answer` are in telegram_users.py. `Chat` and `Post`
are in telegram_chats.py, with a chat's faults: kicked or blocked, muted, a deleted message or
topic, migration. The server's faults are `fail`, `rate_limit`, `stall`, `revoke_token`,
`second_poller` and `webhook`. Updates wait until they are confirmed, so the bot may be killed and
started again at any moment. Flood limits are not counted: inject them with `rate_limit`.
"""

import asyncio
import itertools
from dataclasses import dataclass

from aiohttp import web

from tests.fakes.telegram_chats import BOT, Chat, Upload
from tests.fakes.telegram_methods import Methods, nested
from tests.fakes.telegram_rules import MEGABYTE, ApiError
from tests.fakes.telegram_users import User
from tests.fakes.waiting import changed, happens

TOKEN = f"{BOT['id']}:sample-token-for-the-fake-server-00"


@dataclass
class _Fault:
    method: str
    chat: Chat | None
    times: float
    # None is a stall.
    error: ApiError | None
    seconds: float = 0

    def strikes(self, method, parameters):
        here = self.chat is None or parameters.get("chat_id") == str(self.chat.id)
        return self.times > 0 and method.startswith(self.method.lower()) and here


class TelegramServer:
    """
    url, token, username  what the bot needs, and its name
    calls                 (method in lower case, parameters) of every request
    refusals              (method, description) of every 400 that was not injected
    menus                 {(scope, language): {command: description}}
    unconfirmed           the updates that would be delivered again, by id
    second_poller         while True, getUpdates answers 409
    webhook               the same, until the bot deletes the webhook
    clock                 if given, it dates messages, and a time marked too far ahead is refused
    patience              seconds before a wait fails the test
    silence               for a bot in another process: the longest wait for an answer, in seconds
    """

    token = TOKEN
    username = BOT["username"]

    def __init__(self, *, patience=15.0, silence=0, clock=None):
        self.clock = clock
        self.patience = patience
        self.silence = silence
        self.url = None
        self.calls = []
        self.refusals = []
        self.menus = {}
        self.unconfirmed = {}
        self.second_poller = self.webhook = False
        self.chats = {}
        self.users = {}
        self.presses = {}
        self.files = {}
        self.next_update_id = 500_000
        self._methods = Methods(self)
        self._faults = []
        self._revoked = False
        self._allowed_updates = None
        self._newest_poll = None
        self._ids = itertools.count(1001)

    async def __aenter__(self):
        app = web.Application(client_max_size=200 * MEGABYTE)
        app.router.add_post("/bot{token}/{method}", self._call)
        app.router.add_get("/file/bot{token}/documents/{id}", self._download)
        # A killed client's long poll must end with it.
        self._runner = web.AppRunner(
            app, handler_cancellation=True, access_log=None, shutdown_timeout=0.05
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def user(self, name, language="en"):
        user = User(self, next(self._ids), name, language)
        self.users[user.id], self.chats[user.id] = user, user.private
        return user

    def group(self, title, admins=(), *, forum=False, supergroup=True):
        """A group that the bot is already in. Everyone counts as a member."""
        chat_id = -next(self._ids) - (10**12 if supergroup else 0)
        kind = "supergroup" if supergroup else "group"
        self.chats[chat_id] = Chat(self, chat_id, kind, title, admins, forum)
        return self.chats[chat_id]

    def fail(self, method, status=502, description="Bad Gateway", *, times=1, chat=None):
        """Refuses the next calls of the methods that begin with `method`: `send`, or "" for all."""
        self._faults.append(_Fault(method, chat, times, ApiError(status, description)))

    def rate_limit(self, method, seconds, *, times=1, chat=None):
        error = ApiError(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)
        self._faults.append(_Fault(method, chat, times, error))

    def stall(self, method, seconds=3600, *, times=1, chat=None):
        """A time-out: says nothing for `seconds`, then drops the connection."""
        self._faults.append(_Fault(method, chat, times, None, seconds))

    def clear_faults(self):
        self._faults.clear()

    def revoke_token(self):
        self._revoked = True
        changed()

    def count(self, method):
        return sum(name == method.lower() for name, _ in self.calls)

    async def connected(self):
        """Until the bot has started up and is polling."""
        polls = self.count("getUpdates")
        await self.until(
            lambda: self._newest_poll or self.count("getUpdates") > polls, lambda: "the bot to poll"
        )

    async def all_confirmed(self):
        await self.until(lambda: not self.unconfirmed, lambda: "every update to be confirmed")

    async def until(self, condition, describe=lambda: "a condition"):
        """Returns the condition's value once it is true. It is checked after every request."""
        if value := await happens(condition, self.patience):
            return value
        raise AssertionError(f"Waited in vain for {describe()}\nRefused: {self.refusals}")

    def push(self, **update):
        """Queues a raw update, such as `message={...}`. Returns its id, or None if the bot has
        not asked for that kind."""
        if self._allowed_updates and not update.keys() & self._allowed_updates:
            return None
        self.next_update_id += 1
        self.unconfirmed[self.next_update_id] = {"update_id": self.next_update_id} | update
        changed()
        return self.next_update_id

    def store(self, upload):
        file_id = f"file{next(self._ids)}"
        self.files[file_id] = upload.content
        details = {"file_name": upload.name, "file_size": len(upload.content)}
        return {"file_id": file_id, "file_unique_id": file_id} | details

    async def _call(self, request):
        method = request.match_info["method"].lower()
        try:
            form = await request.post()
        except (ConnectionError, ValueError):  # The client was killed in mid-request.
            return web.Response(status=400)
        parameters = {name: _field(value) for name, value in form.items()}
        self.calls.append((method, parameters))
        try:
            self._authorise(request)
            await self._inject(request, method, parameters)
            result = await self._result(request, method, parameters)
        except ApiError as error:
            body = {"ok": False, "error_code": error.status, "description": error.description}
            extra = {"parameters": error.parameters} if error.parameters else {}
            return web.json_response(body | extra, status=error.status)
        finally:
            changed()
        return web.json_response({"ok": True, "result": result})

    async def _result(self, request, method, parameters):
        if method == "getupdates":
            return await self._get_updates(request, parameters)
        if method.startswith("_") or not hasattr(self._methods, method):
            raise ApiError(404, "Not Found")
        try:
            return getattr(self._methods, method)(parameters)
        except ApiError as error:
            if error.status == 400:
                self.refusals.append((method, error.description))
            raise

    def _authorise(self, request):
        if self._revoked or request.match_info["token"] != self.token:
            raise ApiError(401, "Unauthorized")

    async def _inject(self, request, method, parameters):
        fault = next((fault for fault in self._faults if fault.strikes(method, parameters)), None)
        if fault is None:
            return
        fault.times -= 1
        if fault.error:
            raise fault.error.with_traceback(None)
        changed()
        await asyncio.sleep(fault.seconds)
        request.transport.abort()
        raise ApiError(504, "Gateway Timeout")

    async def _get_updates(self, request, parameters):
        if self.webhook:
            raise ApiError(409, "Conflict: can't use getUpdates method while webhook is active")
        self._allowed_updates = nested(parameters, "allowed_updates", self._allowed_updates)
        offset = nested(parameters, "offset", 0)
        self.unconfirmed = {n: update for n, update in self.unconfirmed.items() if n >= offset}
        self._newest_poll = poll = object()
        changed()

        def displaced():
            return self.second_poller or self._newest_poll is not poll

        try:
            await happens(
                lambda: self.unconfirmed or self._revoked or displaced(),
                nested(parameters, "timeout", 0),
            )
            self._authorise(request)
            if displaced():
                raise ApiError(409, "Conflict: terminated by other getUpdates request")
        finally:
            if self._newest_poll is poll:
                self._newest_poll = None
        return list(self.unconfirmed.values())[: min(nested(parameters, "limit", 100), 100)]

    async def _download(self, request):
        try:
            self._authorise(request)
            await self._inject(request, "download", {})
        except ApiError as error:
            return web.Response(status=error.status, text=f"Cannot get {request.raw_path}")
        return web.Response(body=self.files[request.match_info["id"]])


def _field(value):
    if not isinstance(value, web.FileField):
        return value
    with value.file:
        return Upload(value.filename, value.file.read())
