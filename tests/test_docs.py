"""The docs' examples are run, and the generated page is current."""

import doctest
import re
import runpy
import shlex
import tomllib
from pathlib import Path
from random import Random

import pytest

from adapters.console import ConsoleAdapter
from bot import cli
from bot.chat import command_line
from bot.commands.registry import command_named
from bot.config import Config, load_config

ROOT = Path(__file__).parents[1]
MANUAL = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PAGES = {page.name: page for page in [*MANUAL, ROOT / "CHANGELOG.md"]}
TEXTS = {name: page.read_text("utf-8") for name, page in PAGES.items()}
# Telegram's own commands, sent to @BotFather.
NOT_OURS = {"newbot", "setprivacy", "revoke", "token", "mybots", "setjoingroups"}


def blocks(text, kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", text, re.S | re.M)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.fixture
async def console(club, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("secrets.randbits", Random(1).getrandbits)
    console = ConsoleAdapter(club.app, club.app.outbox.flush, "en")
    await club.app.attach(console)
    return console


@pytest.mark.parametrize("page", [name for name in PAGES if blocks(TEXTS[name], "chat")])
async def test_conversations_go_as_printed(console, page):
    for line in "".join(blocks(TEXTS[page], "chat")).splitlines():
        if line.startswith("> "):
            ok, answer = await console.enter(line[2:])
            assert ok, (line, answer)
        else:
            assert line in answer


async def test_the_round_in_the_readme_is_what_the_bot_posts(console):
    for line in (
        '/new "Club championship" rounds=5',
        "/add Ada 1850, Ben 1700, Cleo 1620, Dev 1540, Ece 1490, Feri 1400",
        "/pair",
        "/result Ada won",
        "/result Ben won",
        "/result 1/2-1/2 3",
        "/pair",
        "Ada: [I won]",
        "/pairings",
    ):
        ok, answer = await console.enter(line)
        assert ok, (line, answer)

    assert blocks(TEXTS["README.md"], "text")[0] in re.sub(r"\[\d+: ", "[", answer)


def test_the_manual_stays_short():
    assert sum(len(TEXTS[page.name].split()) for page in MANUAL) < 24_000


@pytest.mark.parametrize("page", PAGES)
def test_commands_in_the_text_parse(page):
    for example in re.findall(r"`(/[a-z]+(?:[ @][^`\n]*)?)`", TEXTS[page]):
        name, rest = command_line.split(example)
        if name not in NOT_OURS:
            command = command_named(name)
            named, loose = command_line.read(rest, command.parameters)
            if loose.words:
                assert command.arguments.natural(loose, named), example


@pytest.mark.parametrize("page", PAGES)
def test_command_lines_parse_and_links_lead_somewhere(page):
    for line in "".join(blocks(TEXTS[page], "(?:sh|bash|console)")).splitlines():
        if found := re.match(r"(?:\$ )?roundkeeper ([^|<>]*)", line):
            assert cli.parser().parse_args(shlex.split(found[1], comments=True)).action
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', TEXTS[page]):
        path, _, anchor = link.partition("#")
        target = PAGES[page].parent / (path or page)
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_interface_names_every_subcommand_and_flag():
    (subcommands,) = (each.choices for each in cli.parser()._actions if each.choices)
    for name, parser in subcommands.items():
        (row,) = re.findall(
            rf"^\| (?:`backup.*)?`{name}[ `].*\|.*\|.*\|$", TEXTS["interface.md"], re.M
        )
        flags = set(re.findall(r"--[a-z-]+", parser.format_usage())) - {"--config", "--db"}
        assert flags == set(re.findall(r"`(--[a-z-]+)", row)), name


def test_the_command_reference_is_current():
    made = runpy.run_path(str(ROOT / "docs" / "make_reference.py"))["reference"]()
    assert TEXTS["commands.md"] == made, "run make docs"


def test_the_example_config_has_every_key_at_its_default():
    example = ROOT / "config.example.toml"
    with_optional = re.sub(r"^# (\w+ = )", r"\1", example.read_text("utf-8"), flags=re.M)
    keys = {section: set(table) for section, table in tomllib.loads(with_optional).items()}
    assert keys == {section: set(table) for section, table in Config().model_dump().items()}
    assert load_config(example, Path("roundkeeper.db"), {}) == Config()


def test_the_python_example_runs(monkeypatch):
    monkeypatch.chdir(ROOT)
    outcome = doctest.testfile(str(PAGES["interface.md"]), module_relative=False, encoding="utf-8")
    assert (outcome.failed, outcome.attempted) == (0, 7)
