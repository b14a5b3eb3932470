"""Every message exists and formats in every language."""

import importlib
import pkgutil
import re
from itertools import product
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

import bot
import engine
from bot.chat.replies import BUTTON_LABEL_CHARACTERS
from bot.commands.common.answers import Question
from bot.commands.menu import menu
from bot.commands.registry import COMMANDS
from bot.text.wording import LANGUAGES, LOCALES, key_of, words_for
from engine.log import LaterActionsDepend
from engine.statements import Statement

PLURALS = {"zero", "one", "two", "few", "many", "other"}


class Uses(Visitor):
    """A message's variables, each with the values that select its variants."""

    def __init__(self, message):
        self.variables = {}
        self.visit(message)

    def visit_VariableReference(self, node):
        self.variables.setdefault(node.id.name, set())

    def visit_SelectExpression(self, node):
        self.generic_visit(node)
        if isinstance(node.selector, ast.VariableReference):
            keys = (getattr(variant.key, "name", None) for variant in node.variants)
            self.variables[node.selector.id.name] |= set(keys) - PLURALS - {None}


def entries(language):
    files = sorted((LOCALES / language).glob("*.ftl"))
    return [entry for file in files for entry in FluentParser().parse(file.read_text("utf-8")).body]


def messages(language):
    return {entry.id.name: entry for entry in entries(language) if isinstance(entry, ast.Message)}


ENGLISH = messages("en")


def statements(base=Statement):
    for package in bot, engine:
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            importlib.import_module(module.name)
    pending, leaves = [base], []
    while pending:
        kind = pending.pop()
        pending += kind.__subclasses__()
        if not kind.__subclasses__() and not kind.__module__.startswith("tests"):
            leaves.append(kind)
    # These two are worded by the commands that raise or catch them.
    return [kind for kind in leaves if kind not in (Question, LaterActionsDepend)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_catalogue_has_the_same_messages_as_the_english_one(language):
    found = entries(language)
    assert [entry.content for entry in found if isinstance(entry, ast.Junk)] == []
    keys = [entry.id.name for entry in found if isinstance(entry, ast.Message)]
    assert sorted(keys) == sorted(ENGLISH)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_variant_formats_with_the_arguments_that_english_gets(language):
    words = words_for(language)
    for key, message in messages(language).items():
        english, own = Uses(ENGLISH[key]).variables, Uses(message).variables
        assert own.keys() <= english.keys(), key
        choices = {name: sorted(values) or [1, 2] for name, values in english.items()}
        for name, values in english.items():
            assert values <= own.get(name, set()), (key, name)
        for values in list(product(*choices.values()))[:64]:
            assert words(key, **dict(zip(choices, values, strict=True))).strip(), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_commands_in_messages_exist(language):
    known = {command.name for command in COMMANDS}
    for file in (LOCALES / language).glob("*.ftl"):
        assert set(re.findall(r"`/(\w+)", file.read_text("utf-8"))) <= known, file


@pytest.mark.parametrize("language", LANGUAGES)
def test_button_labels_fit(language):
    for key, message in messages(language).items():
        if key.startswith("button-"):
            label = words_for(language)(key, **dict.fromkeys(Uses(message).variables, 10))
            assert len(label) <= BUTTON_LABEL_CHARACTERS, key


def test_every_refusal_and_reason_has_its_own_message():
    kinds = statements()
    keys = [key_of(kind) for kind in kinds]
    assert len(set(keys)) == len(keys)
    for kind, key in zip(kinds, keys, strict=True):
        assert key in ENGLISH
        assert Uses(ENGLISH[key]).variables.keys() <= set(getattr(kind, "__match_args__", ())), key


def test_every_key_that_the_code_spells_out_exists():
    sources = Path(bot.__file__).parent.rglob("*.py")
    spelt = {
        key
        for f in sources
        for key in re.findall(r'words\(\s*"([a-z-]+)"[,)]', f.read_text("utf-8"))
    }
    assert len(spelt) > 100
    assert spelt - ENGLISH.keys() == set()


def test_menus_fit_both_platforms_in_every_language():
    for entry in menu():
        assert len(entry.options) <= 25, entry.name
        for item in (entry, *entry.options):
            assert re.fullmatch("[a-z_]{1,32}", item.name)
            assert item.descriptions.keys() == set(LANGUAGES)
            assert all(0 < len(text) <= 100 for text in item.descriptions.values()), item
