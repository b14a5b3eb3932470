"""Random commands in a team event: none may crash, or leave a state that makes no sense."""

import os
from random import Random

import pytest

from engine.decisions.consistency import check
from engine.log import Log
from tests.bot.commands.test_random_club_nights import random_command
from tests.bot.commands.test_team_events import TEAMS, open_teams
from tests.club import NAMES, ORGANISER

SEEDS = range(int(os.environ.get("RANDOM_NIGHTS", "1")))


def random_team_command(luck):
    team, name, small = luck.choice(TEAMS), luck.choice(NAMES), luck.randint(1, 3)
    line_up = " ".join(luck.sample(["1", "2", "3", "-"], luck.randint(1, 2)))
    if luck.random() < 0.3:
        lines = [f"/register team={team}", f"/lineup {line_up}", "/lineup", f"/result 0-1 {small}"]
        return name, luck.choice(lines)
    return ORGANISER, luck.choice(
        [
            f"/team {team} {luck.choice(['forfeit', 'postpone', 'bye', 'withdraw', 'return'])}",
            f"/team {team} {luck.choice(['add', 'remove', 'captain'])} {name}",
            f"/team move {name} to {team}",
            f"/lineup {team} {name} for {luck.choice(NAMES)} round={small}",
            f"/team {team}: {name}, {luck.choice(NAMES)}",
            f"/lineup {team} {line_up} round={small} sure=yes",
            luck.choice(["/team deal", "/standings boards", "/standings crosstable"]),
        ]
    )


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("settings", ["team-swiss rounds=3", "team-round-robin cycles=2"])
async def test_a_team_event_stays_consistent(club, monkeypatch, settings, seed):
    luck = Random(f"{settings} {seed}")
    monkeypatch.setattr("secrets.randbits", luck.getrandbits)
    await open_teams(club, f"{settings} boards=2", luck.randint(2, 4), luck.randint(1, 3))
    seen = []
    for _ in range(60):
        log = (await club.tournament()).log
        if log.is_void:
            return
        check(log.state)
        assert Log.replay(log.actions).state == log.state
        who, line = random_team_command(luck) if luck.random() < 0.4 else random_command(luck, log)
        if pressed := luck.random() < 0.15:
            line = luck.choice(seen[-12:] + list(club.posts().buttons.values()))
        print(who, line)
        seen += (await club.attempt(who, line, pressed=pressed)).buttons.values()
