"""Garbled commands get an answer that fits the platforms, and never crash."""

from random import Random

import pytest

from bot.chat.replies import BUTTON_BYTES, PAGE_CHARACTERS
from bot.commands.registry import COMMANDS
from tests.bot.commands.test_permissions import examples
from tests.club import ORGANISER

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


@pytest.mark.parametrize("started", [False, True])
@pytest.mark.usefixtures("memory_cap")
async def test_garbled_commands(club, started):
    luck = Random(started)
    await (club.start if started else club.open)(5)
    for _ in range(500):
        command = luck.choice([each for each in COMMANDS if each.name not in ("delete", "forget")])
        parts = luck.choice(examples(command)).split() if command.listed else ["/" + command.name]
        for _ in range(luck.randint(1, 3)):
            odd = luck.choice(ODD)
            keyed = f"{luck.choice([*command.parameters, 'club'])}={odd}"
            parts.insert(luck.randint(1, len(parts)), luck.choice([odd, keyed]))
        shown = await club.attempt(luck.choice([ORGANISER, ORGANISER, "Ada"]), " ".join(parts))
        assert all(len(message.text) <= PAGE_CHARACTERS for message in shown.messages)
        assert all(len(line.encode()) <= BUTTON_BYTES for line in shown.buttons.values())
