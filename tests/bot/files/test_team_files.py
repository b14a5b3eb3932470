"""Team events as TRF and JSON, in and out through the commands."""

import json
from pathlib import Path
from random import Random

import pytest

from benchmarks import team_peer
from engine.teams.scores import totals
from engine.trf.teams import read_teams
from tests.club import ORGANISER
from tests.shared import SHARED, needs_shared

SAMPLES = (
    "fide-example-trf26-team",
    "sharly-team-trf26",
    "swissmanager-team-2024",
    "swissmanager-team-2025",
)


async def export(club, what):
    newest = await club.tournament()
    return (await club.do(f"/export {what} tournament=#{newest.id}")).files[0].content


async def play(club, settings, teams, rounds, luck):
    """Some teams are short, some players stay away, and some matches are forfeited."""
    await club.do(f"/new League {settings} boards=3")
    for team in range(teams):
        players = (f"P{team}x{n} {luck.randrange(1000, 2400)}" for n in range(2 + team % 3))
        await club.do(f"/team T{team} {', '.join(players)}")
    await club.do("/add Spare 1500")
    for number in range(rounds):
        await club.do(f"/bye P{number}x0")
        await club.do("/pair")
        round_ = (await club.state()).rounds[-1]
        if number == 1:
            await club.do(f"/team name=#{round_.matches[0].teams[0]} action=forfeit")
        games = (await club.state()).open_games()
        results = (f"{luck.choice(['1-0', '0-1', '½', '1-0', '+-'])} {g.board}" for g in games)
        await club.do(f"/result {'; '.join(results)}")


@pytest.mark.parametrize("settings", ["team-swiss rounds=4", "team-round-robin match_points=3-1-0"])
async def test_gacrux_and_our_own_import_agree_with_an_event_played_in_the_chat(club, settings):
    await play(club, f"{settings} tiebreaks=GPTS", 7, 3, Random(1))
    played = await club.tournament()
    files = {what: await export(club, what) for what in ("trf", "json", "standings")}
    await club.do("/pair")
    order, state = played.state.start.teams, await club.state()
    paired = [tuple(order.index(team) + 1 for team in m.teams) for m in state.rounds[-1].matches]

    rows = sorted(played.standings().rows, key=lambda row: order.index(row.team))
    theirs = team_peer.ranking_of_file(files["trf"], ["PTS", "GPTS"], played.rules.round_robin)
    assert [(rank, [*map(float, values)]) for rank, values in theirs] == [
        (row.rank, [row.points, *row.values]) for row in rows
    ]
    if not played.rules.round_robin:
        assert list(team_peer.pairing(read_teams(files["trf"])).pairs) == paired

    for what in ("json", "trf"):
        await club.do("/import", file=(f"league.{what}", files[what]))
        assert await export(club, "standings") == files["standings"]
        await club.do(f"/pair tournament=#{(await club.tournament()).id}")
        copy = await club.state()
        places = copy.start.teams
        assert [
            tuple(places.index(t) + 1 for t in m.teams) for m in copy.rounds[-1].matches
        ] == paired


async def assert_imported_whole(club, data):
    await club.do("/import", file=("teams.trf", data))
    tournament, report = await club.tournament(), read_teams(data)
    assert totals(tournament.rules.table(tournament.state)) == totals(report.table)
    assert [*tournament.team_names.values()] == [team.name for team in report.teams.values()]
    assert totals(read_teams(await export(club, "trf")).table) == totals(report.table)


async def test_a_team_file_is_imported(club):
    await assert_imported_whole(
        club, (Path(__file__).parent / "reports/team-event.trf").read_bytes()
    )


@needs_shared
@pytest.mark.parametrize("name", SAMPLES)
async def test_other_programs_team_files_are_imported(club, name):
    await assert_imported_whole(club, (SHARED / f"samples/trf/{name}.trf").read_bytes())


async def test_a_json_file_whose_teams_do_not_fit_its_games_is_refused(club):
    await play(club, "team-round-robin", 2, 1, Random(1))
    await club.do("/finish")
    data = await export(club, "json")
    await club.do("/import", file=("match.json", data))
    for place, damage in {
        "teams.players": lambda state: state["teams"]["1"]["players"].append(99),
        "start.teams": lambda state: state["start"]["teams"].append(9),
        "rounds.1.matches": lambda state: state["rounds"][0]["matches"][0]["line_ups"][0].reverse(),
        "final.rows.team": lambda state: state["final"]["rows"][0].update(team=7),
    }.items():
        content = json.loads(data)
        damage(content["tournament"])
        file = ("match.json", json.dumps(content).encode())
        assert place in (await club.refused(ORGANISER, "/import", file=file)).text


async def test_gacrux_reads_matches_of_short_teams(club):
    await club.do("/new League team-round-robin boards=3 cycles=2")
    await club.do("/team Herons Ada, Ben")
    await club.do("/team Owls: Cleo")
    await club.do("/pair")
    await club.do("/result 0-1 1")
    await club.do("/bye Cleo")
    await club.do("/pair")
    data, standings = await export(club, "trf"), await export(club, "standings")
    theirs = team_peer.ranking_of_file(data, ["PTS", "GPTS"], True)
    assert [[*map(float, values)] for _, values in theirs] == [[3, 4], [1, 1]]
    await club.do("/import", file=("league.trf", data))
    assert await export(club, "standings") == standings
    assert [*(await club.tournament()).names.values()] == ["Ada", "Ben", "Cleo"]
