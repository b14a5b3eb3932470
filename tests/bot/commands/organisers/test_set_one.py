"""Settings from their declarations: /set, free text, and options that have no effect."""

from dataclasses import replace
from itertools import product

import pytest

from bot.commands.menu import menu
from bot.commands.organisers.set_one import suggested_names, suggested_values
from bot.model.settings import texts_of
from bot.text.wording import LANGUAGES, words_for
from bot.views.settings import label, message_key
from engine.formats import format_of
from engine.tournament.settings import SETTINGS, FormatName, Partners, Settings, System
from engine.tournament.state import TournamentState
from tests.club import ORGANISER, private_chat


@pytest.mark.parametrize("name", SETTINGS)
def test_a_setting_has_its_words_and_reads_what_it_suggests(name):
    setting = SETTINGS[name]
    for words in map(words_for, LANGUAGES):
        assert 0 < len(label(words, setting)) <= 24
        assert words.has(message_key("option", setting))
    for typed in setting.kind.examples:
        value = setting.kind.read(name, typed, setting.default)
        assert setting.kind.in_range(value)
        assert setting.kind.read(name, setting.kind.write(value), setting.default) == value


def test_the_declarations_agree_with_the_formats():
    for name, system, partners in product(FormatName, System, Partners):
        if system is System.ROUND_ROBIN and name is not FormatName.BUGHOUSE:
            continue
        settings = Settings(name, system=system, partners=partners)
        state = TournamentState(settings, 1)
        rules = format_of(state)
        assert SETTINGS["rounds"].applies(settings) == rules.sets_rounds
        assert SETTINGS["byes"].applies(settings) == (rules.free_pairing and rules.limits_byes)
        assert SETTINGS["decider"].applies(settings) == rules.has_deciders
        assert SETTINGS["team_tiebreaks" if rules.by_teams else "tiebreaks"].applies(
            settings
        ) == bool(rules.tiebreaks(state))


def test_later_settings_stay_out_of_the_forms():
    forms = {entry.name: entry.options for entry in menu()}
    assert (len(forms["new"]), len(forms["settings"])) == (25, 25)
    assert [(each.name, each.suggests) for each in forms["set"]] == [
        ("name", True),
        ("value", True),
        ("tournament", True),
    ]


async def test_suggested_values_depend_on_the_name(club):
    words = words_for("en")
    assert [each.value for each in suggested_names(words, "third p")] == ["third_place"]
    assert [each.value for each in suggested_values(words, "time", "1")][:2] == ["1", "10+5"]
    update = replace(club.update(ORGANISER, "set"), options={"name": "late_entry"})
    assert [each.value for each in await club.app.suggest(update, "value", "")] == [
        "open",
        "closed",
    ]
    assert len(await club.app.suggest(update, "name", "")) == 25


async def test_set_takes_a_setting_as_people_type_it(club):
    await club.open(4)
    for line, field, value in (
        ("rounds 5", "rounds", 5),
        ("Rounds to 4", "rounds", 4),
        ("rounds=3", "rounds", 3),
        ("rounds auto", "rounds", None),
        ("time control G/30 d5", "time", "G/30 d5"),
        ("check in igen", "check_in", True),
        ("check-in: no", "check_in", False),
        ("name=tiebreaks value=buchholz, wins", "tiebreaks", ("BH", "WIN")),
        ("format round robin", "format", FormatName.ROUND_ROBIN),
    ):
        await club.do(f"/set {line}")
        assert getattr((await club.state()).settings, field) == value, line

    await club.press(ORGANISER, "Swiss", await club.do("/set format"))
    slip = await club.refused(ORGANISER, "/set ronds 3")
    await club.press(ORGANISER, "rounds", slip)
    assert (await club.state()).settings.rounds == 3
    assert "Did you mean rounds=?" in (await club.refused(ORGANISER, "/settings ronds=3")).text
    assert "range 1–99" in (await club.refused(ORGANISER, "/set rounds 0")).text
    await club.do("/pair")
    assert "cannot change" in (await club.refused(ORGANISER, "/set games 2")).text
    await club.do("/set strict yes")
    await club.do("/set strict no")
    assert "Strict FIDE pairing: no" in club.posts().messages[-1].text


async def test_free_text_stays_out_of_the_log_and_survives(club):
    await club.open(4, "city=New York rounds=3")
    await club.say("Jo", "/register Jo Marsh")
    await club.do("/set arbiter IA Jo Marsh")
    assert "City: New York" in club.posts().text
    await club.do("/pair")
    await club.do("/set city Leeds")
    assert "City: Leeds" in club.posts().messages[-1].text
    await club.do("/undo")
    await club.restart()
    both = {"city": "New York", "arbiter": "IA Jo Marsh"}
    assert texts_of(await club.tournament()) == both
    assert "Marsh" not in str(list(map(tuple, await club.sql("SELECT * FROM actions"))))
    assert "at most 64" in (await club.refused(ORGANISER, "/set city " + "x" * 65)).text

    [file] = (await club.do("/export json")).files
    question = await club.attempt("Jo", "/forget")
    await club.press("Jo", next(iter(question.buttons)), question)
    assert texts_of(await club.tournament()) == {"city": "New York"}
    await club.do("/set city none")
    assert "City" not in (await club.do("/settings")).text
    await club.do("/import", file=(file.name, file.content))
    assert texts_of(await club.tournament()) == both


async def test_an_option_that_does_nothing_is_accepted_and_named(club):
    await club.do("/new Pond")
    assert "Third-place" not in (await club.do("/settings")).text
    shown = await club.do("/settings third_place=yes top_value=50")
    assert "third_place and top_value have no effect in this format." in shown.text
    assert "Third-place game: yes (no effect in this format)" in (await club.do("/settings")).text
    shown = await club.say("Ada", "/register 1900 team=Herons")
    assert "team has no effect in this format." in shown.text
    for line, option in (
        ("/status club=Herons", "club"),
        ("/add Ben 1700 rating=1500", "rating"),
        ("/export json paper=letter", "paper"),
        ("/club here=yes name=Pond", "name"),
        ("/new Cup knockout rounds=3", "rounds"),
    ):
        assert f"{option} has no effect" in (await club.do(line)).text, line
    shown = await club.do("/status club=Herons t=Pond", chat=private_chat(ORGANISER))
    assert "club has no effect" in shown.text
    question = await club.refused(ORGANISER, "/delete everything=yes tournament=Cup")
    assert "tournament has no effect" in question.text
