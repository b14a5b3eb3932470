"""A club's life at random: every command, setting and format, and any button that was ever shown.

`RANDOM_NIGHTS=20` runs that many seeds. A failure prints the lines that led to it.
"""

import logging
import re
from dataclasses import replace
from random import Random

import pytest

from bot.chat.platform import Chat
from bot.files import archive
from bot.model.club import Phase
from bot.storage import tournaments
from engine.decisions.consequences import with_consequences
from engine.tournament.settings import FormatName
from tests.club import GROUP, NAMES, ORGANISER, Club, Shown, private_chat
from tests.helpers.garble import SEEDS
from tests.helpers.invariants import (
    check_a_way_forward,
    check_derived_rows_equal_a_rebuild,
    check_nobody_sits_twice,
    check_points_add_up,
)
from tests.helpers.random_lines import (
    BIRTH_DATES,
    BY_ORGANISERS,
    BY_PLAYERS,
    commands_left_out,
    every_line,
    written_out,
)
from tests.helpers.web_club import WEB

OPENINGS = [
    "swiss rounds=5 max_players=8 apart=club ratings=club",
    'swiss rounds=4 sections="Open, U1600"',
    "swiss sections=quads",
    "team-swiss rounds=3 boards=2",
    "team-round-robin boards=2 cycles=2 board_order=free",
    *("round-robin", "double-round-robin", "knockout", "bughouse", "keizer rounds=6"),
]
STEPS = 30 if len(SEEDS) == 1 else 200
# As on Telegram, everybody here sees the answers.
OPEN_GROUP = replace(GROUP, whispers=False)
NEW_HOME = Chat("test", "new home", whispers=True)
PERSONAL = "|".join([*(date[:4] for date in BIRTH_DATES), "female"])
# Drawing takes most of a second, and has tests of its own.
DRAWINGS = re.compile(r"pdf|png|picture|crosstable=|what=(slips|pairings|timetable|bracket)")


def test_every_command_and_format_is_played():
    assert commands_left_out(every_line(BY_PLAYERS + BY_ORGANISERS)) == set()
    assert {opening.split()[0] for opening in OPENINGS} == set(FormatName)


def check_nothing_personal(shown, typed=""):
    files = [
        f.content.decode(errors="ignore") for f in shown.files if f.name[-3:] in ("csv", "trf")
    ]
    for text in shown.text, *files:
        assert all(found in typed for found in re.findall(rf"\b(?:{PERSONAL})\b", text))


def check_tournament(tournament):
    state = tournament.state
    check_nobody_sits_twice(state)
    if not tournament.rules.by_teams and state.start:
        check_points_add_up(state)
        check_a_way_forward(state)
    assert state.final or with_consequences(state, []) == []
    exported = archive.read(archive.write(tournament).encode())
    assert (exported.state, exported.names) == (state, tournament.names)


class Life:
    def __init__(self, club, luck):
        self.club, self.luck = club, luck
        # Every button that was shown, with whoever saw it and where.
        self.buttons = []

    async def tournaments(self):
        numbers = await self.club.sql("SELECT id FROM tournaments")
        return {number: await self.club.tournament(number) for (number,) in numbers}

    async def open(self, opening):
        club, luck = self.club, self.luck
        await club.do("/season start=Spring")
        await club.do(f'/new "Test Open" {opening}')
        for place, name in enumerate(NAMES[:8]):
            # A rating near 2000 would look like a year of birth.
            entry = f"{1800 - 100 * place}"
            on_paper = luck.random() < 0.25
            await (club.do(f"/add {name} {entry}") if on_paper else self.join(name, entry))
            await club.do(
                f"/members {name} born={luck.choice(BIRTH_DATES)} sex=f club=N{place % 3}"
            )
        if opening.startswith("team"):
            for index, team in enumerate(("Herons", "Owls", "Swifts")):
                await club.do(f"/team {team} {', '.join(NAMES[index:8:3])}")
        await club.attempt(ORGANISER, "/prizes 1st 100, 2nd 60, U1600 40, U12 trophy")
        if luck.random() < 0.5:
            await club.do('/schedule start="Tuesday 19:00" every=week')

    async def join(self, name, entry):
        shown = await self.club.attempt(name, f"/register {entry}")
        if not shown.ok:
            await self.club.say(name, next(iter(shown.buttons.values())), pressed=True)

    def next_line(self, known):
        """Returns who sends what in which chat, and whether it is a press."""
        luck, draw = self.luck, self.luck.random()
        running = [each for each in known.values() if each.phase is Phase.RUNNING]
        playing = [each for each in running if each.state.players]
        if draw > 0.9 and not running:
            return ORGANISER, f"/new Next{len(known)} from=#{max(known, default=1)}", GROUP, False
        if draw < 0.3 and self.buttons:
            who, line, chat = luck.choice(self.buttons[-luck.choice([4, 4, 15, 1000]) :])
            return who or luck.choice([ORGANISER, *NAMES]), line, chat, True
        if draw < 0.42 and playing:
            tournament = luck.choice(playing)
            boards = sorted({game.board for game in tournament.state.open_games()})
            scores = ", ".join(f"{luck.choice(['1-0', '0-1', '='])} {board}" for board in boards)
            line = f"/result {scores} t=#{tournament.id}" if boards else "/pair"
            return ORGANISER, line, GROUP, False
        who = luck.choice([ORGANISER, luck.choice(NAMES)])
        template = luck.choice(BY_ORGANISERS if who == ORGANISER else BY_PLAYERS)
        line = written_out(template, luck, max([each.log.head for each in running], default=1))
        chat = luck.choice([GROUP, OPEN_GROUP, private_chat(who)])
        return who, line, chat if line[0] == "/" else private_chat(who), False

    async def step(self):
        club, before = self.club, await self.tournaments()
        who, line, chat, pressed = self.next_line(before)
        if pressed and DRAWINGS.search(line):
            return
        print(who, "privately" * chat.private, "presses" * pressed, repr(line))
        posted = len(club.posts().messages)
        shown = await club.attempt(who, line, chat=chat, pressed=pressed)
        print("   ", repr(shown.text[:150]))
        if chat is OPEN_GROUP:
            check_nothing_personal(shown, line)
        self.buttons += [(None, each, GROUP) for each in self.lines(club.posts(since=posted))]
        self.buttons += [(who, each, chat) for each in self.lines(shown)]
        if not shown.ok:
            after = await self.tournaments()
            assert [t.log for t in after.values()] == [t.log for t in before.values()]
        if self.luck.random() < 0.04:
            print("Time passes")
            await club.wait(hours=self.luck.choice([1, 30, 100]))
            for name in NAMES:
                letters = Shown(club.posts(name).messages[-1:])
                self.buttons += [(name, each, private_chat(name)) for each in self.lines(letters)]
        await self.check_changes(before)

    def lines(self, shown):
        lines = list(shown.buttons.values())
        return self.luck.sample(lines, min(len(lines), 4))

    async def check_changes(self, before):
        database = self.club.app.services.store.database
        for number, cached in (await self.tournaments()).items():
            if cached is not before.get(number) and not cached.log.is_void:
                check_tournament(cached)
                stored = await tournaments.load(database, number)
                assert stored.state == cached.state
                assert set(stored.labels.all) == set(cached.labels.all)
                await database.run(check_derived_rows_equal_a_rebuild)

    async def tables(self, chat=GROUP):
        """The club's tables, and each tournament's standings."""
        store, club = self.club.app.services.store, self.club
        lines = ("/export ratings", "/export season", "/members export=yes")
        shown = [await club.attempt(ORGANISER, line, chat=chat) for line in lines]
        [(home,)] = await club.sql("SELECT club FROM chats WHERE id = ?", chat.id)
        numbers = (await store.club(home)).in_phase(Phase.RUNNING, Phase.FINISHED)
        played = [await store.tournament(number) for number in numbers]
        rows = [sorted(file.content.splitlines()) for each in shown for file in each.files]
        return rows, [(each.title, each.names, each.state) for each in played]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("opening", OPENINGS)
async def test_invariants_hold(tmp_path, monkeypatch, caplog, opening, seed):
    luck = Random(f"{opening} {seed}")
    monkeypatch.setattr("secrets.randbits", Random(seed).getrandbits)
    async with Club(tmp_path / "club.db", WEB) as club:
        life = Life(club, luck)
        await life.open(opening)
        for _ in range(STEPS):
            await life.step()
        for message in club.posts().messages:
            check_nothing_personal(Shown([message]))
        await club.app.services.store.database.run(check_derived_rows_equal_a_rebuild)

        tables = await life.tables()
        await club.restart()
        assert await life.tables() == tables
        [file] = (await club.do("/export club")).files
        await club.do("/import", file=(file.name, file.content), chat=NEW_HOME)
        assert await life.tables(NEW_HOME) == tables
    assert [record for record in caplog.records if record.levelno >= logging.ERROR] == []
