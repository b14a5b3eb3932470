"""Tables and rounds are worded once between changes, and never shown out of date."""

from dataclasses import replace

import pytest

from bot.text.wording import words_for
from bot.views import posts, ranked


def shown(tournament, language):
    words = words_for(language)
    rounds = [posts.round_messages(words, tournament, each) for each in tournament.state.rounds]
    # Only the latest table is kept, so the first one asked for is the last of the time before.
    tables = [ranked.pages(words, after, None, tournament) for after in (None, 1, None)]
    return rounds, tables


@pytest.mark.parametrize("languages", [("en",), ("en", "hu")])
async def test_every_change_shows(club, languages):
    await club.do("/new Cup rounds=3")
    for name in "Ada", "Ben", "Cleo", "Dan":
        await club.say(name, "/register")
    await club.do("/pair")
    white, black = (await club.boards())[1]
    steps = [
        *((white, "/result win"), (black, "/result win"), (black, "/result loss")),
        *(("Olga", "/result 0-1 2"), ("Olga", "/undo"), ("Olga", "/result draw 2")),
        *(("Olga", "/player Ada name=Adele"), ("Olga", "/pair"), ("Olga", "/withdraw Dan")),
    ]
    for who, line in steps:
        await club.say(who, line)
        tournament = await club.tournament()
        for language in languages:
            assert shown(tournament, language) == shown(replace(tournament), language)


async def test_a_confirmation_keeps_the_table(club):
    await club.do("/new Cup")
    for name in "Ada", "Ben":
        await club.say(name, "/register")
    await club.do("/pair")
    await club.say("Ada", "/result win")
    table = (await club.tournament()).standings()
    await club.say("Ben", "/result loss")

    assert (await club.tournament()).standings() is table
