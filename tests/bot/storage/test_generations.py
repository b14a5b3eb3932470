"""Work that was overtaken while it was slow is done again, here or in another process."""

import re
from dataclasses import replace

import pytest

from bot.storage import clubs
from bot.storage.database import Database
from bot.storage.store import Changes, Store
from bot.work import slow
from engine.tournament.events.roster import RatingChanged
from tests.club import ORGANISER

MOVED = ("UPDATE tournaments SET place = 'moved'", ())


@pytest.fixture(params=["this process", "another process"])
async def rival(request, club):
    await club.open(2)
    if request.param == "this process":
        yield club.app.services.store
        return
    database = await Database.open(club.path)
    yield Store(database)
    await database.close()


async def overtaken(club, rival, changes):
    """Changes a rating slowly, and returns the club and tournament that each attempt saw."""
    seen = []

    async def job(work):
        tournament = await work.load(1)
        seen.append((work.club, tournament))
        async with slow.unlocked(work):
            if len(seen) == 1:
                await rival.commit(changes)
        work.record(tournament, [RatingChanged(1, 1234)])

    await club.app.dispatcher.act(1, job)
    assert (await club.state()).players[1].rating == 1234
    return seen


async def test_rewritten_rows_are_not_hidden_by_slower_work(club, rival):
    seen = await overtaken(club, rival, Changes([MOVED], rewritten={1}))
    assert len(seen) == 2
    assert (await club.tournament()).venue.place == "moved"


async def test_work_is_not_saved_on_a_club_that_has_changed(club, rival):
    renamed = replace(await rival.club(1), name="Renamed")
    seen = await overtaken(club, rival, Changes([clubs.save(renamed)], clubs={1}))
    assert [each.name == "Renamed" for each, _ in seen] == [False, True]


async def test_a_write_to_neither_costs_no_second_attempt(club, rival):
    other = Changes([("INSERT INTO updates VALUES ('test', 'other', 0)", ())])
    assert len(await overtaken(club, rival, other)) == 1


async def test_accounts_linked_while_a_large_field_is_paired_find_their_game(club, monkeypatch):
    await club.open(2)
    await club.do("/add " + ", ".join(f"Sample{n}x" for n in range(60)))
    code = re.search(r"/link (\S+)", (await club.say("Zed", "/link")).text)[1]
    workers = club.app.services.workers
    run = workers.run

    async def link_meanwhile(job, *, long, **_):
        if long:
            monkeypatch.setattr(workers, "run", run)
            await club.say("Ada", f"/link {code}")
        return await run(job, long=False)

    monkeypatch.setattr(workers, "run", link_meanwhile)
    await club.say(ORGANISER, "/pair")

    await club.say("Zed", "/result win")
    assert sum(result is not None for result in (await club.results()).values()) == 1
