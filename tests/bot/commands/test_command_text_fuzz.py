"""Garbled commands get an answer that fits the platforms, and never crash."""

from random import Random

import pytest

from bot.chat.replies import BUTTON_BYTES, PAGE_CHARACTERS
from bot.commands.registry import COMMANDS
from tests.bot.commands.test_permissions import examples
from tests.bot.planning.questions import questions
from tests.bot.text.test_result_phrases import MEANINGS
from tests.club import ORGANISER, private_chat
from tests.helpers.garble import SEEDS, garbled
from tests.helpers.random_lines import BY_ORGANISERS, BY_PLAYERS, every_line, written_out

ODD = [
    *(
        '"',
        "“",
        "'",
        "\\",
        "=",
        "==",
        "#",
        "#0",
        "#" + "9" * 30,
        "9" * 30,
        "-1",
        "0",
        "²",
        "٣",
        "½",
    ),
    *("\n", "\x00", "\ud800", "\ufdd0", "\u202e", "İ", "{ $x }", "%s", "`", ",", "Ada", "1", "1-0"),
    *("yes", "none", "x" * 3000, "a " * 1500, '"a ' * 1500, "1e9", "nan", "1/0", "99:99"),
]


LINES = [*every_line(BY_PLAYERS + BY_ORGANISERS)]
# By what goes before them, samples of each grammar. Plain words have nothing before them.
GRAMMARS = {
    "": [line.strip() for lines in MEANINGS.values() for line in lines.split("|")],
    "/rounds ": [question for question, _ in questions()],
    "/when ": ["tue 19:00 or wed 8pm", "18 March 7-9pm CET", "holnap este 7", "yarın 19.30"],
    "/prizes ": ["1st £100, 2nd-3rd 60.50", "U1600 70, 1400-1599 20", "U12 girl cup, 60+ 1,000 Ft"],
    "/set sections ": ["Open, U1600", "U14, U12, 50+", "1400-1799; Girls", "quads"],
    "/team ": ["Red Lions: Ada 1900, Ben", "Owls captain Ben", "deal 3", "Owls bye 2"],
    "/lineup ": ["Ada, -, Cleo", "Herons Ada, Cleo round=1", "1 3"],
    "/desk ": ["1 1, 2 0, 3 =", "Open 1 1-0", "Ada won", "Ada 1-0 Ben"],
    "/season ": ["start=Autumn scoring=10,8,6,4 best=3", "start=Cup scoring=games"],
    "/members ": ["Ada born=17.5.1990 sex=f", "add Jo King 1900, Kai", "Ben fide_id=700070"],
    "/set ": ["round_dates 2031-03-01, 2031-03-08", "board_colours WBBW", "team_tiebreaks EDE,BC"],
}
SCENES = {
    "open": ["/new Cup"],
    "started": ["/new Cup", "/pair"],
    "sections": ['/new Cup sections="Open, U1600"', "/pair"],
    "teams": ["/new Cup team-swiss boards=2", "/team deal", "/pair"],
}
TRIES = 100 if len(SEEDS) == 1 else 500


async def set_scene(club, scene):
    opening, *rest = SCENES[scene]
    await club.do(opening)
    await club.say("Ada", "/register 2000")
    await club.do("/add Ben 1900, Cleo 1800, Dev 1500, Ece 1400, Feri 1300")
    for line in rest:
        await club.do(line)


async def check_answer(club, who, line, **more):
    print(who, ascii(line[:300]))
    shown = await club.attempt(who, line, **more)
    assert all(len(message.text) <= PAGE_CHARACTERS for message in shown.messages)
    assert all(len(line.encode()) <= BUTTON_BYTES for line in shown.buttons.values())
    return shown.ok


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("scene", SCENES)
@pytest.mark.usefixtures("memory_cap")
async def test_garbled_commands(club, scene, seed):
    luck = Random(f"{scene} {seed}")
    await set_scene(club, scene)
    for _ in range(TRIES):
        command = luck.choice(COMMANDS)
        own = [written_out(line, luck) for line in LINES if line.startswith(f"/{command.name}")]
        parts = luck.choice(own + (examples(command) if command.listed else [])).split()
        for _ in range(luck.randint(1, 3)):
            odd, option = luck.choice(ODD), luck.choice([*command.parameters.values()])
            fitting = luck.choice([*option.choices, "1", "2", "yes", "Ada"])
            word = luck.choice([odd, f"{option.name}={odd}", *[f"{option.name}={fitting}"] * 2])
            parts.insert(luck.randint(1, len(parts)), luck.choice([*[word] * 20, f"club={odd}"]))
        who, pressed = luck.choice([ORGANISER, ORGANISER, "Ada"]), luck.random() < 0.3
        await check_answer(club, who, " ".join(parts), pressed=pressed)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("start", GRAMMARS)
@pytest.mark.usefixtures("memory_cap")
async def test_garbled_phrases(club, start, seed):
    in_teams = start in ("/team ", "/lineup ", "/set ")
    await set_scene(club, "teams" if in_teams else "open" if "sections" in start else "started")
    who = "Ada" if start in ("", "/when ") else ORGANISER
    texts = garbled(GRAMMARS[start], TRIES // 10, seed)
    taken = [await check_answer(club, who, start + text, chat=private_chat(who)) for text in texts]
    assert not all(taken)
