"""A damaged file is refused, or what comes in from it can be read, played on and exported."""

import io
import json
import re
import zipfile
from random import Random

import pytest

from bot.chat.platform import Chat
from tests.bot.files.test_archive import mutated
from tests.bot.files.test_entry_list import workbook
from tests.club import ORGANISER
from tests.helpers.garble import SEEDS

PIECES = [b"", b"\0", b"\xff", b"9" * 30, b"-1", b"1e999", *(c.encode() for c in '019 =wb,"\n²Ő')]
TRIES = 4 if len(SEEDS) == 1 else 60
ROWS = [
    ["Name", "Rating", "Born", "Sex", "FIDE ID", "Section", "Team"],
    ["Ada King", 1900, "1990-05-17", "f", 700070, "Open", "Herons"],
    ["Ben Ito", 1500.0, 2015, "m", None, "U1600", "Owls"],
]
AFTERWARDS = [
    *("/standings", "/pairings", "/status", "/history", "/prizes", "/ratings", "/season"),
    *(
        "/season Spring",
        "/profile Ada",
        "/tournaments",
        "/members",
        "/members export=yes",
        "/why Ada",
        "/desk",
    ),
    *("/result 1-0 1, 0-1 2", "/pair", "/export trf", "/export club", "/finish sure=yes"),
]


def with_bytes_changed(data, luck):
    data = bytearray(data)
    for _ in range(luck.randint(1, 3)):
        start, piece = luck.randrange(len(data)), luck.choice(PIECES)
        data[start : start + luck.choice([1, 1, len(piece), 8])] = piece
    return bytes(data)


def with_a_value_changed(data, luck):
    return mutated(json.loads(data), luck).encode()


def with_a_cell_changed(data, luck):
    """A club file holds each action's events as JSON in a cell, which is changed from inside."""
    content = json.loads(data)
    table = luck.choice([each for each in content["tables"].values() if each["rows"]])
    row, column = luck.choice(table["rows"]), luck.randrange(len(table["columns"]))
    if table is content["tables"]["actions"] and luck.random() < 0.7:
        column = table["columns"].index("events")
        row[column] = mutated(json.loads(row[column]) or [0, 0], luck)
    else:
        other = luck.choice(table["rows"])[column]
        row[column] = luck.choice([other, None, "", "x", "00", -1, 0, 1, 2, 99, 2**62, 1e300])
    return json.dumps(content).encode()


def with_a_part_changed(data, luck):
    """The workbook stays a sound archive, so that the damage reaches its reader."""
    changed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(changed, "w") as new:
        chosen = luck.choice([name for name in old.namelist() if re.search("sheet|book", name)])
        for name in old.namelist():
            part = old.read(name)
            if name == chosen:
                value = luck.choice([*re.finditer(rb'(?<==")[^"]*|(?<=>)[^<]+', part)])
                part = part[: value.start()] + luck.choice(PIECES) + part[value.end() :]
            new.writestr(name, part)
    return changed.getvalue()


async def play_a_little(club, opening):
    await club.do("/season start=Spring scoring=10,8,6")
    await club.do(f"/new Cup {opening} rounds=3")
    await club.say("Ada", "/register 2000")
    await club.do("/add Ben 1900, Cleo 1800, Dev 1700, Ece 1500, Feri 1400, Gus 1300, Hana 1200")
    await club.do("/members Ada born=1990-05-17 sex=f fide_id=700070 rating=1950")
    for line in ("/team deal", "/prizes 1st 100, U1600 20", "/pair", "/result 1-0 1", "/undo"):
        await club.attempt(ORGANISER, line)
    await club.attempt(ORGANISER, "/result 0-1 1, = 2, 1-0 3, +- 4")
    for line in ("/pair", "/season close", "/season start=Summer"):
        await club.attempt(ORGANISER, line)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("opening", "source", "damage"),
    [
        ("team-swiss boards=2", "/export trf", with_bytes_changed),
        ("team-swiss boards=2", "/export json", with_a_value_changed),
        ('sections="Open, U1600"', "/export club", with_a_cell_changed),
        ("team-swiss boards=2", "/export club", with_a_cell_changed),
        ("", "/members export=yes", with_bytes_changed),
        ("", None, with_a_part_changed),
    ],
)
@pytest.mark.usefixtures("memory_cap")
async def test_a_damaged_file_is_refused_or_harmless(club, opening, source, damage, seed):
    luck = Random(f"{opening} {source} {seed}")
    await play_a_little(club, opening)
    sound = (await club.do(source)).files[0].content if source else workbook(ROWS)
    assert (await club.do("/import", file=("sound", sound), chat=Chat("test", "first"))).ok
    for attempt in range(TRIES):
        chat, data = Chat("test", f"club {attempt}", whispers=True), damage(sound, luck)
        print(attempt, set(re.split(rb"[\n\[{]", data)) - set(re.split(rb"[\n\[{]", sound)))
        line = "/import" if opening else luck.choice(["/import", "/members"])
        shown = await club.attempt(ORGANISER, line, file=("sent", data), chat=chat)
        for line in [*shown.buttons.values()][:1]:
            await club.attempt(ORGANISER, line, chat=chat, pressed=True)
        for line in AFTERWARDS if shown.ok else ():
            await club.attempt(ORGANISER, line, chat=chat)


async def test_a_club_file_without_an_accounts_user_is_refused(club):
    await club.open(2)
    content = json.loads((await club.do("/export club")).files[0].content)
    accounts = content["tables"]["accounts"]
    accounts["rows"][0][accounts["columns"].index("user")] = None

    file = "club.json", json.dumps(content).encode()
    shown = await club.attempt(ORGANISER, "/import", file=file, chat=Chat("test", "new"))

    assert not shown.ok
    assert "accounts" in shown.text
