"""Whatever happens to a club, all that is derived equals a replay from nothing.

The expected figures come from `Naive`, which shares no code with the product's rule: it reads
the games from the replayed logs, and keeps its own note of when each round was paired.
"""

import math
import os
import shutil
from collections import Counter, defaultdict
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from bot.storage import members, profiles, rating_steps, ratings, results, seasons, tournaments
from tests.club import NAMES, ORGANISER, Club

# FIDE 8.1.2 up to the gap of 400: the largest lead that expects 50%, 51% and so on.
LEADS = """3 10 17 25 32 39 46 53 61 68 76 83 91 98 106 113 121 129 137 145 153 162 170 179 188 197
    206 215 225 235 245 256 267 278 290 302 315 328 344 357 374 391 411"""
SPEEDS = {None: "standard", "G/3 +2": "blitz", "G/90 +30": "standard"}
HALF = Fraction(1, 2)
SCORES = {"1-0": (1, 0), "0-1": (0, 1), "1/2-1/2": (HALF, HALF), "1/2-0": (HALF, 0)}
RULES = [
    "",
    "",
    "games=2",
    "games=2 ratings=club",
    "time=3+2",
    "rated=no",
    "knockout",
    "bughouse partners=rotating",
]
TYPED_RESULTS = ["1-0", "1-0", "0-1", "0-1", "draw", "1/2-0", "+-"]
DERIVED = ("result_tournaments", "result_entries", "result_games", "rating_steps")


def shown(rating):
    return math.floor(rating + HALF)


def expected(lead):
    steps = sum(min(abs(lead), 400) > int(limit) for limit in LEADS.split())
    return HALF + Fraction(steps if lead > 0 else -steps, 100)


class Naive:
    def __init__(self):
        # (tournament, round) for a pairing, and (member, speed, rating) for a rating that was set.
        self.order = []

    def note_pairings(self, logs):
        paired = [(t.id, r.number) for t in logs.values() for r in t.state.rounds]
        self.order = [each for each in self.order if len(each) == 3 or each in paired]
        self.order += [each for each in paired if each not in self.order]

    def ratings(self, logs):
        rating, games = {}, Counter()
        for step in self.order:
            if len(step) == 3:
                rating[step[:2]] = step[2]
                continue
            tournament = logs[step[0]]
            state, changes = tournament.state, Counter()
            for game in sorted(state.rounds[step[1] - 1].games, key=lambda game: game.id):
                sides = [
                    (tournament.member_of(p), SPEEDS[state.settings.time]) for p in game.players
                ]
                ordinary = state.settings.rated and not game.partners and game.kind != "armageddon"
                if not ordinary or game.counted not in SCORES or sides[0] == sides[1]:
                    continue
                for side, player in zip(sides, game.players, strict=True):
                    rating.setdefault(side, state.players[player].entered_rating or 1200)
                for own, other, score in zip(sides, sides[::-1], SCORES[game.counted], strict=True):
                    lead = shown(rating[own]) - shown(rating[other])
                    changes[own] += (40 if games[own] < 30 else 20) * (score - expected(lead))
                    games[own] += 1
            for side, change in changes.items():
                rating[side] += change
        return {side: (shown(value), games[side]) for side, value in rating.items()}


def season_points(logs):
    points = defaultdict(Fraction)
    for tournament in logs.values():
        state = tournament.state
        for row in tournament.rules.standings(state).rows:
            for player in row.players:
                points[tournament.member_of(player)] += row.points
    return {member: total for member, total in points.items() if total}


def games_with_white(logs, member):
    return sum(
        tournament.member_of(game.white) == member and game.counted in SCORES and not game.partners
        for tournament in logs.values()
        for game in tournament.state.games()
    )


async def replayed(club):
    database = club.app.services.store.database
    found = await database.run(lambda connection: list(tournaments.replay_all(connection)))
    return {each.id: each for each in found if not each.log.is_void}


async def check(club, naive):
    database, logs = club.app.services.store.database, await replayed(club)
    known = {number for (number,) in await club.sql("SELECT id FROM members")}
    lists = await ratings.lists(database, 1, club.clock.now())
    listed = {(r.member, speed): (r.rating, r.games) for speed in lists for r in lists[speed]}
    assert listed == {side: each for side, each in naive.ratings(logs).items() if side[0] in known}
    [season] = await seasons.newest_first(database, 1)
    rows = (await seasons.table(database, season)).rows
    assert {row.member: row.points for row in rows if row.points} == season_points(logs)
    for member in sorted(known)[:2]:
        profile = await profiles.profile(database, 1, await members.get(database, 1, member))
        assert profile.as_white.games == games_with_white(logs, member)
    assert await results.titles(database, 1) == {key: each.title for key, each in logs.items()}

    def rebuilt(connection):
        def dump():
            return [sorted(connection.execute(f"SELECT * FROM {table}")) for table in DERIVED]

        kept = dump()
        connection.execute("BEGIN")
        connection.execute("DELETE FROM rating_steps")
        results.rebuild(connection)
        rating_steps.catch_up_all(connection)
        fresh = dump()
        connection.rollback()
        return kept, fresh

    kept, fresh = await database.run(rebuilt)
    assert kept == fresh


class Evening:
    """Random organising. Each method tries one thing, and says whether the bot did it."""

    def __init__(self, club, luck):
        self.club, self.luck, self.naive, self.opened = club, luck, Naive(), 0

    async def do(self, line, tournament=None):
        line += f" tournament=#{tournament.id}" if tournament else ""
        shown = await self.club.attempt(ORGANISER, line)
        if not shown.ok and len(shown.buttons) == 1 and "undo" not in line:
            [sure] = shown.buttons.values()
            shown = await self.club.attempt(ORGANISER, sure, pressed=True)
        return shown.ok

    async def open(self, _):
        self.opened += 1
        await self.do(f'/new "Event {self.opened}" {self.luck.choice(RULES)}')
        entries = [
            f"{name} {self.luck.choice(['', self.luck.randrange(900, 2300)])}"
            for name in self.luck.sample(NAMES[:7], self.luck.choice([4, 5]))
        ]
        tournament = await self.club.tournament()
        return await self.do(f"/add {', '.join(entries)}", tournament) and await self.play(
            tournament
        )

    async def play(self, tournament):
        paired = await self.do("/pair", tournament)
        games = (await self.club.tournament(tournament.id)).state.open_games()
        for game in games[self.luck.random() < 0.1 :]:
            await self.do(f"/result {self.luck.choice(TYPED_RESULTS)} id={game.id}", tournament)
        return paired or await self.do("/finish", tournament)

    async def correct(self, tournament):
        if tournament.state.final:
            await self.undo(tournament)
        ids = [game.id for game in tournament.state.games()] or [1]
        outcome = self.luck.choice([*TYPED_RESULTS, "clear"])
        return await self.do(f"/result {outcome} id={self.luck.choice(ids)}", tournament)

    async def undo(self, tournament):
        return await self.do(f"/undo {tournament.log.live()[-1].number}", tournament)

    async def change_rules(self, tournament):
        change = self.luck.choice(["rated=no", "rated=yes", "time=3+2", "time=90+30"])
        return await self.do(f"/settings {change}", tournament)

    async def change_entered_rating(self, tournament):
        return await self.do(f"/player #1 rating={self.luck.randrange(900, 2300)}", tournament)

    async def set_rating(self, tournament):
        member, rating = tournament.member_of(1), self.luck.randrange(900, 2300)
        done = await self.do(f"/ratings standard member=#{member} rating={rating}")
        self.naive.order += [(member, "standard", rating)] * done
        return done

    async def merge(self, tournament):
        [(kept,), (dropped,)] = self.luck.sample(await self.club.sql(BY_NAME), 2)
        if done := await self.do(f"/members member=#{kept} merge=#{dropped}"):
            if await self.club.sql("SELECT 1 FROM members WHERE id = ?", dropped):
                kept, dropped = dropped, kept
            order = self.naive.order
            self.naive.order = [(kept, *e[1:]) if e[0] == dropped else e for e in order]
        return done

    async def forget(self, tournament):
        return await self.do(f"/forget {tournament.names.get(1)}")

    async def delete(self, tournament):
        return await self.do("/delete", tournament)


BY_NAME = "SELECT id FROM members ORDER BY name, rating"
WEIGHTS = {"open": 4, "play": 14, "correct": 4, "undo": 3, "change_rules": 1.5}
WEIGHTS |= {"change_entered_rating": 1, "set_rating": 1, "merge": 1, "forget": 0.5, "delete": 0.7}


@pytest.mark.parametrize("seed", range(int(os.environ.get("RANDOM_NIGHTS", "2"))))
async def test_everything_derived_equals_a_replay_from_nothing(club, monkeypatch, seed):
    # Small batches make the ratings catch up in several, as a large club's do.
    monkeypatch.setattr(rating_steps, "_GAMES_A_BATCH", 7)
    luck = Random(seed)
    monkeypatch.setattr("secrets.randbits", luck.getrandbits)
    evening, done = Evening(club, luck), Counter()
    await club.do("/season start=Year")
    moves = [*luck.choices([*WEIGHTS], [*WEIGHTS.values()], k=40), *WEIGHTS]
    luck.shuffle(moves)
    logs = {}
    for move in ["open"] * 3 + moves:
        move = move if logs else "open"
        done[move] += await getattr(evening, move)(luck.choice([*logs.values()] or [None]))
        evening.naive.note_pairings(logs := await replayed(club))
        if move not in ("open", "play") and luck.random() < 0.6:
            await check(club, evening.naive)
    await check(club, evening.naive)
    assert done["play"] and len(+done) >= len(WEIGHTS) - 3, done


async def test_a_database_of_format_1_has_ratings_at_once(tmp_path):
    frozen = Path(__file__).parents[2] / "frozen" / "1" / "club.sqlite3"
    async with Club(shutil.copy(frozen, tmp_path / "club.db")) as club:
        database, logs = club.app.services.store.database, await replayed(club)
        assert await club.sql("SELECT id FROM clubs WHERE ratings_stale_from IS NOT NULL") == []
        played = {
            tournament.member_of(player)
            for tournament in logs.values()
            for game in tournament.state.games()
            for player in game.players
            if game.counted in SCORES and not game.partners and game.kind != "armageddon"
        }
        listed = set()
        for (number,) in await club.sql("SELECT id FROM clubs"):
            lists = await ratings.lists(database, number, club.clock.now())
            listed |= {row.member for rows in lists.values() for row in rows}
        assert listed == played - {None} != set()
