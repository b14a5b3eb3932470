import copy
import csv
import json
from collections import Counter
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from bot.files import archive
from engine.statements import Refusal
from tests.bot.files.events import FORMATS, Event, exported, imported

ODD_VALUES = [None, True, -1, 0, 1, 2, 3, 7, 99, 10**30, 0.1, "", "x", "1/0", "1e999999999", [], {}]
ODD_VALUES += ["1-0", "--", "withdrawn", "knockout", "bughouse", "round-robin", "keizer", [1, 2]]

pytestmark = pytest.mark.usefixtures("fixed_lots")


async def tables(club, number):
    return [await exported(club, f"{what} tournament=#{number}") for what in ("games", "standings")]


async def assert_round_trip(club):
    original = await club.tournament(1)

    await imported(club, await exported(club, "json tournament=#1"))

    twin = await club.tournament()
    assert (twin.state, twin.names, twin.title) == (original.state, original.names, original.title)
    assert await tables(club, twin.id) == await tables(club, 1)
    await club.do(f"/undo tournament=#{twin.id}")


async def mid_round(club, settings, seed=0):
    event = Event(club, seed)
    await event.open(9 if "bughouse" in settings else 5, settings)
    await club.do('/schedule start="2031-03-18 19:00" every=week')
    await club.do("/pair")
    await event.results()
    await event.comings_and_goings()
    await club.do("/pair")
    await event.results(leave=1)
    return event


@pytest.mark.parametrize("settings", FORMATS)
async def test_a_tournament_comes_back_the_same_in_mid_round(club, settings):
    await mid_round(club, settings)

    await assert_round_trip(club)


@pytest.mark.parametrize("settings", FORMATS)
async def test_a_finished_tournament_comes_back_the_same(club, settings):
    event = await mid_round(club, settings, seed=1)
    await event.results()
    await club.do("/finish")

    await assert_round_trip(club)


@pytest.mark.parametrize("settings", [FORMATS[1], FORMATS[4], FORMATS[9]])
async def test_the_games_add_up_to_the_standings(club, settings):
    await mid_round(club, settings)
    await club.attempt("Olga", "/add Latecomer")
    games, standings = (
        list(csv.DictReader(table.decode("utf-8-sig").splitlines()))
        for table in await tables(club, 1)
    )

    totals = Counter()
    for row in games:
        for side in "white", "black":
            totals[row[side]] += Fraction(row[f"{side}_points"] or 0)

    assert [Fraction(row["points"]) for row in standings] == [totals[r["name"]] for r in standings]


async def test_team_names_travel_and_accounts_are_found_again_by_name(club):
    await club.open(4, "bughouse")
    await club.say("Ada", "/partner Ben team=Knights")
    await club.say("Ben", "/partner Ada")
    person = (await club.tournament()).person_of(1)
    content = await exported(club, "json")

    await imported(club, content)

    assert str(person).encode() not in content
    assert (await club.tournament()).side_name((1, 2)) == "Knights"
    assert (await club.tournament()).person_of(1) == person


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('"version": 2', '"version": 3', "newer Roundkeeper"),
        ('"version": 2', '"version": 2,,', "broken at line 3"),
        ("{", "```json\n{", "broken at line 1"),
        ('"kind"', '"sort"', "not a file that I can import"),
        ('"rating"', '"ratng"', "“tournament.players.1.ratng”, which is not part"),
        ('"rating"', '"handicap"', "a newer Roundkeeper wrote it"),
        ('"swiss"', '"scheveningen"', "a newer Roundkeeper wrote it"),
        ('"rating": 2000', '"rating": 2000, "rating": 1', "“rating” twice"),
        ('"rating": 2000', '"rating": 20000', "“players.1.rating” is too small or too large"),
        ('"draw": "1/2"', '"draw": "1e999999999"', "unreadable value at “draw”"),
        ('"white": ', '"white": 9', "“rounds.1.games.1” names a player"),
    ],
)
async def test_a_damaged_file_is_refused_with_the_place(club, old, new, complaint):
    await club.start(4)
    content = (await exported(club, "json")).decode().replace(old, new, 1).encode()

    assert complaint in (await club.refused("Olga", "/import", file=("a.json", content))).text


async def test_a_file_rewritten_by_another_program_means_the_same(club):
    await club.start(4)
    content = await exported(club, "json")
    changed = json.loads(content, parse_int=float, object_pairs_hook=lambda p: dict(p[::-1]))

    state = archive.read(json.dumps(changed).encode("utf-16")).state

    assert state == await club.state()
    assert list(state.players) == [1, 2, 3, 4]


def mutated(content, random):
    content, places = copy.deepcopy(content), []

    def collect(node):
        for key in node if isinstance(node, dict) else range(len(node)):
            places.append((node, key))
            if isinstance(node[key], dict | list):
                collect(node[key])

    collect(content)
    (node, key), (other, other_key) = random.sample(places, 2)
    match random.randrange(5):
        case 0:
            del node[key]
        case 1:
            node[key] = copy.deepcopy(other[other_key])
        case 2 if isinstance(node[key], int):
            node[key] += random.choice([-1, 1])
        case _:
            node[key] = random.choice(ODD_VALUES)
    return json.dumps(content)


async def fuzz(club, settings, seed, tries, most_played):
    """Whatever is accepted must then survive the commands that read all of it."""
    event = await mid_round(club, settings, seed)
    if seed % 3 == 2:
        await event.results()
        await club.do("/finish")
    content, accepted = json.loads(await exported(club, "json")), []
    random = Random(f"{settings} {seed}")
    for _ in range(tries):
        try:
            archive.read(text := mutated(content, random).encode())
            accepted.append(text)
        except Refusal:
            continue
    assert 0 < len(accepted) < tries
    for text in accepted[:most_played]:
        await imported(club, text)
        tournament = await club.tournament()
        results = [f"/result 1-0 {game.board}" for game in tournament.state.open_games()]
        reading = ["/standings", "/pairings", "/status", "/why #1", "/export trf", "/schedule"]
        for line in [*reading, *results, "/pair", "/add Late 1500", "/standings", "/finish"]:
            await club.attempt("Olga", f"{line} tournament=#{tournament.id}")


@pytest.mark.parametrize(("seed", "settings"), list(enumerate(FORMATS))[::2])
@pytest.mark.usefixtures("memory_cap")
async def test_a_changed_file_is_refused_or_harmless(club, settings, seed):
    await fuzz(club, settings, seed, tries=120, most_played=4)


async def test_the_example_in_the_manual_imports(club):
    manual = (Path(__file__).parents[3] / "docs" / "files.md").read_text("utf-8")

    await imported(club, manual.split("```json")[1].split("```")[0].encode())

    assert await club.points() == {"Ada": 1, "Ben": 0}
