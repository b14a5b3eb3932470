"""What a release stored opens, whole, in this one.

`frozen/N/` was written by the first release of format N and never changes: a database with every
kind of event, JSON exports of its tournaments, their standings and games, and a config. From format
2 on, the database has a second club, whose own file is in `club/`.
"""

import re
import shutil
import sqlite3
import tomllib
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from bot.chat.platform import Chat
from bot.cli import main
from bot.config import load_config
from bot.storage.schema import MIGRATIONS
from tests.club import Club
from tests.stored_schema import SNAPSHOTS

FROZEN = Path(__file__).with_name("frozen")
formats = pytest.mark.parametrize("folder", sorted(FROZEN.iterdir()), ids=lambda path: path.name)
club_files = pytest.mark.parametrize(
    "folder", sorted(FROZEN.glob("*/club")), ids=lambda path: path.parent.name
)
REMEMBERED = [
    ("Olga", "/members Pia", "1990-02-03"),
    ("Olga", "/profile Rui", "Sample Juniors"),
    ("Olga", "/ratings rapid", "Quin Sample"),
    ("Vic", "/when 19 March 19:00", "Istanbul"),
    ("Olga", '/pairings tournament="Sample Weekly"', "postponed"),
    ("Olga", '/pair preview tournament="Sample Draft"', "Changed by hand: board 1"),
]


def expected(folder):
    text = (folder / "expected.txt").read_text("utf-8")
    sections = re.findall(r"^## (.+): (\w+)\n((?:(?!## ).*\n)+)", text, re.M)
    assert len(sections) >= 12
    return sections


def check_exports(folder, database, capsys):
    for title, what, rows in expected(folder):
        capsys.readouterr()
        assert main(["export", what, title, "--db", str(database)]) == 0
        assert capsys.readouterr().out == rows, (title, what)


def test_every_released_format_is_frozen():
    released = {str(number) for number in range(1, len(MIGRATIONS) + 1)}
    assert {folder.name for folder in FROZEN.iterdir()} == released
    assert {file.stem for file in SNAPSHOTS.iterdir()} == released


@formats
def test_the_database_gives_the_same_games_and_standings(folder, tmp_path, capsys):
    check_exports(folder, shutil.copy(folder / "club.sqlite3", tmp_path), capsys)


@formats
def test_the_json_exports_give_the_same_games_and_standings(folder, tmp_path, capsys):
    for export in folder.glob("*.json"):
        assert main(["import", str(export), "--db", str(tmp_path / "new.db")]) == 0
    check_exports(folder, tmp_path / "new.db", capsys)


@club_files
def test_a_club_and_its_file_give_the_same_seasons_and_prizes(folder, tmp_path, capsys):
    check_exports(folder, shutil.copy(folder.parent / "club.sqlite3", tmp_path), capsys)
    assert main(["import", str(folder / "club.json"), "--db", str(tmp_path / "new.db")]) == 0
    check_exports(folder, tmp_path / "new.db", capsys)


@club_files
async def test_a_club_remembers_its_members_times_and_drafts(folder, tmp_path):
    async with Club(Path(shutil.copy(folder.parent / "club.sqlite3", tmp_path))) as club:
        club._ids = count(10_000)
        for who, line, remembered in REMEMBERED:
            shown = await club.say(who, line, chat=Chat("test", "second", whispers=True))
            assert remembered in shown.text, line


@formats
async def test_the_season_goes_on(folder, tmp_path):
    async with Club(Path(shutil.copy(folder / "club.sqlite3", tmp_path))) as club:
        club.platform.chats["group"] = AnyMessageEdits()
        assert await club.app.handle(club.update("Ada", "/withdraw", id="1")) is None
        club._ids = count(10_000)
        await club.wait(hours=1)
        assert "is disputed" in club.posts().text
        assert "Ada Sample entered" in (await club.do("/history page=99")).text
        swiss = await club.tournament(6)
        for game in swiss.state.rounds[-1].games:
            if game.is_open:
                await club.do(f"/result 1-0 {game.board}")
        await club.do("/pair")
        assert "Round 4" in (await club.say("Ada", "/why")).text


class AnyMessageEdits(list):
    """The messages that the frozen posts refer to were sent long ago."""

    def __setitem__(self, index, message):
        self.append(message)


@formats
async def test_migrations_end_at_the_schema_of_a_new_database(folder, tmp_path):
    schemas = []
    for path in Path(shutil.copy(folder / "club.sqlite3", tmp_path)), tmp_path / "new.db":
        async with Club(path):
            pass
        with closing(sqlite3.connect(path)) as database:
            schemas.append(set(database.execute("SELECT name, sql FROM sqlite_master")))
    assert schemas[0] == schemas[1]


@formats
def test_the_config_keeps_its_values(folder):
    file = folder / "settings.toml"
    config = load_config(file, environment={}).model_dump()
    for section, table in tomllib.loads(file.read_text("utf-8")).items():
        for key, written in table.items():
            value = config[section][key]
            value = value.get_secret_value() if key == "token" else value
            assert value == (folder / written if isinstance(value, Path) else written)
