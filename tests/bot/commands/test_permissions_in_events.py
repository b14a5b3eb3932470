"""Every line of the random test, and every button that it brings up, tried by outsiders.

The club has sections, teams, arranged times, prizes, a season, a page and personal details.
"""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.chat import command_line
from bot.commands.registry import COMMANDS, command_named
from bot.model.club import Role
from bot.storage import tokens
from tests.bot.commands.test_permissions import ELSEWHERE, RIVAL
from tests.bot.commands.test_random_club_life import DRAWINGS
from tests.club import GROUP, ORGANISER, Club, private_chat
from tests.helpers.garble import SEEDS
from tests.helpers.random_lines import (
    BY_ORGANISERS,
    BY_PLAYERS,
    commands_left_out,
    every_line,
    written_out,
)
from tests.helpers.web_club import WEB

# Zoe has an entry, but no game and no team.
OUTSIDERS = [("Zoe", GROUP), ("Zoe", private_chat("Zoe")), ("Zed", GROUP), (RIVAL, ELSEWHERE)]
SCENES = {
    "sections": ['/new "Test Open" sections="Open, U1600" rounds=3'],
    "teams": [
        '/new "Test Open" team-round-robin boards=2 cycles=2',
        *("/team Herons Ada, Ben", "/team Owls Cleo, Dev"),
    ],
}
LOOKS = [
    *("/desk", "/settings", "/members", "/members Ada", "/player Ada", "/prizes", "/publish"),
    *("/ratings Ada 1950", "/season", "/team Herons", "/lineup Herons", "/schedule", "/setup"),
    *("/pair preview", "/delete", "/forget Ben", "/history", "/export", "/club"),
]
KEPT = [
    "SELECT * FROM members WHERE club = 1 AND name NOT IN ('Zoe', 'Zed')",
    "SELECT * FROM members WHERE club = 1 AND organiser",
    *(
        f"SELECT * FROM {t} WHERE club = 1"
        for t in ("seasons", "rating_adjustments", "publications")
    ),
    "SELECT id, phase FROM tournaments WHERE club = 1",
    "SELECT name, language, timezone FROM clubs WHERE id = 1",
]
LINES = [*every_line(BY_ORGANISERS + BY_PLAYERS)]


def test_every_command_is_tried():
    assert commands_left_out(LINES) == set()
    assert {each.name for each in COMMANDS if each.role > Role.ANYONE} <= commands_left_out(
        every_line(BY_PLAYERS)
    )


async def set_scene(club, scene):
    """Returns every button that the organiser, the players and the group were shown."""
    opening, *teams = SCENES[scene]
    await club.do("/season start=Spring")
    await club.do(opening)
    for name, rating in ("Ada", 2000), ("Ben", 1900), ("Cleo", 1500), ("Dev", 1400):
        await club.say(name, f"/register {rating}")
    for line in *teams, "/members Ada born=1957-07-23", "/pair":
        await club.do(line)
    await club.do(f"/prizes 1st 100 t=#{(await club.tournament()).id}")
    await club.say("Zoe", "/register 1700")
    shown = [await club.say("Ada", "/when tue 19:00"), await club.say("Dev", "/when do=postpone")]
    shown += [await club.attempt("Ada", line) for line in ("/lineup", "/me", "/forget")]
    for line in LOOKS:
        shown += [await club.attempt(ORGANISER, line + pin) for pin in ("", " t=#2")]
    shown += [club.posts(chat) for chat in club.platform.chats]
    await club.say(RIVAL, "/new Rivals", chat=ELSEWHERE)
    return sorted({line for each in shown for line in each.buttons.values()})


async def others_part(club):
    kept = [await club.sql(query) for query in KEPT]
    for (number,) in await club.sql("SELECT id FROM tournaments WHERE club = 1"):
        tournament = await club.tournament(number)
        state, labels = tournament.state, tournament.labels.players
        others = {n: (p, labels[n]) for n, p in state.players.items() if labels[n].text != "Zoe"}
        kept += [others, replace(state, players={}, start=None, last_player=0), tournament.title]
    return kept


async def needs_a_role(club, line):
    if line.startswith(tokens.LONG_BUTTON):
        line = await tokens.long_button(club.app.services.store.database, line)
    name = command_line.split(line)[0]
    return any(each.name == name for each in COMMANDS) and command_named(name).role > Role.ANYONE


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("scene", SCENES)
async def test_outsiders_change_and_learn_nothing(tmp_path, scene, seed):
    luck = Random(seed)
    async with Club(tmp_path / "club.db", WEB) as club:
        buttons = await set_scene(club, scene)
        [(ada,)] = await club.sql("SELECT id FROM members WHERE name = 'Ada'")
        typed = [written_out(line, luck) for line in LINES if line[0] == "/"]
        by_id = [f"/{name} member=#{ada}" for name in ("members", "profile", "ratings")]
        by_id += [f"/me record=#{ada}", "/new Copy from=#1", f"/members add Kai merge=#{ada}"]
        before = await others_part(club)
        for line in (each for each in [*buttons, *by_id, *typed] if not DRAWINGS.search(each)):
            # Anybody may enter, and the outsiders must stay outside.
            if re.match("/?register", line):
                continue
            pressed, everyone = line in buttons, line in by_id or len(SEEDS) > 1
            line += "" if pressed else luck.choice(["", " t=#1", " t=#2"])
            for who, chat in OUTSIDERS if everyone else [luck.choice(OUTSIDERS)]:
                shown = await club.attempt(who, line, chat=chat, pressed=pressed)
                assert await others_part(club) == before, (who, line)
                assert "1957-07-23" not in shown.text or "1957" in line, (who, line)
                if who is RIVAL:
                    assert "Test Open" not in shown.text, line
                elif await needs_a_role(club, line):
                    assert not shown.ok, (who, line)
