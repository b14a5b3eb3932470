"""Lichess on 127.0.0.1: the five endpoints that the bot uses, with the fields, limits and content
types of the lichess-org/api specification.

    async with LichessServer(clock) as lichess:    # give `lichess.url` to the client
        lichess.sign_up("AdaPlays", rapid=1900)
        lichess.accept(lichess.offer_for("AdaPlays"), "mate", "white")
        lichess.faults.append(429)    # or "hang", "malformed", "endless", "redirect"
"""

import asyncio
import json
from itertools import count

from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.fakes.waiting import let_others_run

_RULES = {"noRematch", "noGiveTime", "noClaimWin", "noEarlyDraw"}
_FIELDS = {"rated", "clock.limit", "clock.increment", "name", "rules", "users", "expiresAt"}
_FORTNIGHT = 14 * 86_400_000


class LichessServer:
    def __init__(self, clock):
        self.clock = clock
        self.users = {}
        # By id, as the API gives them.
        self.fide_players = {}
        # By id, the form that made each.
        self.challenges = {}
        self.games = {}
        self.requests = []
        # Each spoils one request, in order; None lets one through.
        self.faults = []
        self.down = False
        self.most_at_once = 0
        self.hanging = asyncio.Event()
        self.release = asyncio.Event()
        self._busy = 0
        self._doomed = {}
        self._ids = (f"Game{number:04}" for number in count(1))

    async def __aenter__(self):
        app = web.Application(middlewares=[self._gate])
        app.router.add_post("/api/users", self._users)
        app.router.add_post("/api/challenge/open", self._challenge)
        app.router.add_post("/api/games/export/_ids", self._games)
        app.router.add_get("/game/export/{id:[A-Za-z0-9]{8}}", self._game)
        app.router.add_get("/api/fide/player/{id:[0-9]+}", self._fide_player)
        self._server = TestServer(app, host="127.0.0.1")
        await self._server.start_server()
        self.url = f"http://127.0.0.1:{self._server.port}"
        return self

    async def __aexit__(self, *_):
        self.release.set()
        await self._server.close()

    def sign_up(self, name, *, provisional=False, **ratings):
        unplayed = {"games": 0, "rating": 1500, "rd": 500, "prog": 0, "prov": True}
        perfs = dict.fromkeys(("bullet", "blitz", "rapid", "classical"), unplayed)
        for speed, rating in ratings.items():
            perfs[speed] = {"games": 40, "rating": rating, "rd": 60, "prog": 3}
            perfs[speed] |= {"prov": True} if provisional else {}
        perfs["storm"] = {"runs": 2, "score": 14}
        self.users[name.lower()] = {"id": name.lower(), "username": name, "perfs": perfs}

    def close_account(self, name):
        self.users[name.lower()] = {"id": name.lower(), "username": name, "disabled": True}

    def offer_for(self, name):
        """The id of the latest challenge that admits this account."""
        admits = (k for k, form in self.challenges.items() if name.lower() in _admitted(form))
        return [*admits][-1]

    def join_and_leave(self, challenge):
        """One player opens the link and goes away, which leaves it three hours."""
        self.challenges[challenge]["expiresAt"] = self._now() + 3 * 3_600_000

    def start_with_one_absent(self, challenge):
        """The game is under way for a day, and is then deleted."""
        self._doomed[self.accept(challenge, "started")] = self._now() + 86_400_000

    def accept(self, challenge, status, winner=None):
        """Both players follow the link, and the game gets as far as `status`."""
        form = self.challenges[challenge]
        assert self._now() < int(form["expiresAt"])
        clock = "clock.limit" in form and (int(form["clock.limit"]), int(form["clock.increment"]))
        return self.play(*_admitted(form), status, winner, clock=clock, id=challenge)

    def play(self, white, black, status, winner=None, *, clock=(900, 10), **more):
        def player(name):
            return {"user": {"id": name.lower(), "name": name}, "rating": 1500}

        game = {
            "id": next(self._ids),
            "rated": False,
            "variant": "standard",
            "speed": "rapid",
            "perf": "rapid",
            "createdAt": self._now(),
            "lastMoveAt": self._now(),
            "status": status,
            "players": {"white": player(white), "black": player(black)},
            **more,
        }
        if winner:
            game["winner"] = winner
        if clock:
            initial, increment = clock
            total = initial + 40 * increment
            game["clock"] = {"initial": initial, "increment": increment, "totalTime": total}
        self.games[game["id"]] = game
        return game["id"]

    def _now(self):
        return int(self.clock.now().timestamp() * 1000)

    @web.middleware
    async def _gate(self, request, handler):
        self.requests.append(request.path)
        for game in [game for game, end in self._doomed.items() if end <= self._now()]:
            self.games.pop(game, None)
        self._busy += 1
        self.most_at_once = max(self.most_at_once, self._busy)
        try:
            # Gives a second request the chance to overlap.
            await let_others_run()
            fault = 503 if self.down else self.faults.pop(0) if self.faults else None
            if fault == "hang":
                self.hanging.set()
                await self.release.wait()
            elif fault:
                return self._spoilt(fault)
            return await handler(request)
        finally:
            self._busy -= 1

    def _spoilt(self, fault):
        match fault:
            case "malformed":
                return web.Response(text='{"id": "Game', content_type="application/json")
            case "endless":
                return web.Response(text="[" + " " * 2**23 + "]", content_type="application/json")
            case "redirect":
                return web.Response(status=307, headers={"Location": f"{self.url}/elsewhere"})
        return web.json_response({"error": "Not now"}, status=fault)

    async def _listed(self, request):
        ids = (await request.text()).split(",")
        if request.content_type != "text/plain" or len(ids) > 300:
            raise web.HTTPBadRequest
        return ids

    async def _users(self, request):
        ids = [name.lower() for name in await self._listed(request)]
        return web.json_response([self.users[each] for each in ids if each in self.users])

    async def _games(self, request):
        found = [self.games[each] for each in await self._listed(request) if each in self.games]
        # Lichess streams 30 games a second, and the client waits for eight.
        if len(found) > 30 * 8:
            raise web.HTTPGatewayTimeout
        if request.headers.get("Accept") != "application/x-ndjson":
            return _pgn()
        text = "".join(json.dumps(game) + "\n" for game in reversed(found))
        return web.Response(text=text, content_type="application/x-ndjson")

    async def _game(self, request):
        game = self.games.get(request.match_info["id"])
        if game is None:
            raise web.HTTPNotFound
        wants_json = request.headers.get("Accept") == "application/json"
        return web.json_response(game) if wants_json else _pgn()

    async def _fide_player(self, request):
        number = int(request.match_info["id"])
        if number not in self.fide_players:
            raise web.HTTPNotFound
        return web.json_response({"id": number, **self.fide_players[number]})

    async def _challenge(self, request):
        form = dict(await request.post())
        limit, increment = (int(form.get(f"clock.{each}", 0)) for each in ("limit", "increment"))
        if not (
            form.keys() <= _FIELDS
            and 0 <= limit <= 10_800
            and 0 <= increment <= 60
            and set(form["rules"].split(",")) <= _RULES
            and len(set(_admitted(form))) == 2
            and 0 < int(form["expiresAt"]) - self._now() <= _FORTNIGHT
        ):
            return web.json_response({"error": "Invalid challenge"}, status=400)
        self.challenges[challenge := next(self._ids)] = form
        url = f"{self.url}/{challenge}"
        control = {"type": "clock", "limit": limit, "increment": increment}
        return web.json_response(
            {
                "id": challenge,
                "url": url,
                "status": "created",
                "challenger": None,
                "destUser": None,
                "variant": {"key": "standard", "name": "Standard", "short": "Std"},
                "rated": False,
                "speed": "rapid",
                "timeControl": control if limit else {"type": "unlimited"},
                "color": "random",
                "perf": {"icon": "", "name": "Rapid"},
                "urlWhite": f"{url}?color=white",
                "urlBlack": f"{url}?color=black",
                "open": {"userIds": _admitted(form)},
            }
        )


def _admitted(form):
    return form["users"].lower().split(",")


def _pgn():
    return web.Response(text='[Event "Casual game"]\n\n*\n', content_type="application/x-chess-pgn")
