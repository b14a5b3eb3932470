"""Messages are parsed one at a time, and must read as they would from the whole file."""

import re

import pytest
from fluent.runtime import FluentBundle, FluentResource

from bot.text import markup
from bot.text.wording import LANGUAGES, LOCALES, Words, words_for


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_message_reads_as_in_its_whole_file(language):
    source = (LOCALES / language / "settings.ftl").read_text("utf-8")
    whole = FluentBundle([language], use_isolating=False)
    whole.add_resource(FluentResource(source))
    arguments = dict.fromkeys(re.findall(r"\$(\w+)", source), 1)

    for key in re.findall(r"^([a-z][\w-]*) =", source, re.M):
        expected, _ = whole.format_pattern(whole.get_message(key).value, arguments)
        said = markup.plain(words_for(language)(key, **arguments))
        assert said.replace("`", "") == expected.replace("`", "")


def test_a_message_that_quotes_another_can_be_the_first_used():
    assert Words("en")("option-members-federation") == Words("en")("option-player-federation")


@pytest.mark.parametrize(("count", "said"), [(1, "1 game "), (2, "2 games"), (1200, "1200 games")])
def test_a_number_chooses_the_plural_and_has_no_separator(count, said):
    assert said in words_for("en")("standings-open-games", count=count)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("text", ["{0} {name!r} } {", "yes", "none", "other"])
def test_a_text_stands_in_a_message_as_fluent_would_put_it(language, text):
    source = (LOCALES / language / "tournament.ftl").read_text("utf-8")
    whole = FluentBundle([language], use_isolating=False)
    whole.add_resource(FluentResource(source))
    arguments = dict.fromkeys(re.findall(r"\$(\w+)", source), text)

    for key in re.findall(r"^([a-z][\w-]*) =", source, re.M):
        expected, errors = whole.format_pattern(whole.get_message(key).value, arguments)
        said = markup.plain(words_for(language)(key, **arguments))
        # A message that quotes one of another file cannot be worded from this file alone.
        assert errors or said.replace("`", "") == expected.replace("`", "")
