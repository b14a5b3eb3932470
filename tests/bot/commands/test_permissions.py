"""Every command and every button, by everyone who should not be able to use it."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.chat.platform import Chat, Sender
from bot.commands.registry import COMMANDS
from bot.model.club import Role
from bot.text import markup
from bot.text.wording import words_for
from tests.club import GROUP, ORGANISER, private_chat

ELSEWHERE = Chat("test", "elsewhere", whispers=True)
RIVAL = Sender("Rita", "Rita", admin=True)
OUTSIDERS = {
    "a player": ("Gus", GROUP),
    "a player in private": ("Gus", private_chat("Gus")),
    "a stranger": ("Zed", GROUP),
    "a stranger in private": ("Zed", private_chat("Zed")),
    "another club's organiser, visiting": (Sender("Rita", "Rita"), GROUP),
    "another club's organiser, at home": (RIVAL, ELSEWHERE),
    "another club's organiser in private": ("Rita", private_chat("Rita")),
    "a channel": (Sender("channel", "News", anonymous=True), GROUP),
}
CLUBS_OWN = ("seasons", "rating_adjustments", "publications")
# What anyone may do to their own entry, they must not be able to do to another's.
ON_OTHERS = [
    *("/prizes 1st 100", "/prizes exclude=Ada", "/prizes sharing=hort", "/prizes 1st to Ada"),
    "/lineup Ada, Ben",
    *("/ratings Ada 1650", "/ratings undo=1", "/season start=Mine", "/season close"),
    *(f"/{command} Ada" for command in ("withdraw", "pause", "return", "bye", "here", "forget")),
    *("/result 0-1 1", "/result clear 1", "/result win player=Ada", "/result dispute 1"),
    *(
        "/result confirm id=1",
        "/bye 3 worth=full",
        "/postpone 3",
        "/when tue 19:00 id=1",
        "/when do=grant id=1",
        "/result Ada won",
        "/undo 1",
        "/undo 11",
        "/fill player=Lale round=1",
    ),
    *(
        "/schedule every=week",
        "/schedule autopilot=yes",
        "/register claim=#1",
        "/link lichess=x1 player=Ada",
    ),
]


def examples(command):
    spans = markup.spans(words_for("en")(f"example-{command.name}"))
    return [span.text for span in spans if isinstance(span, markup.Code)]


ORGANISERS_LINES = [
    line
    for command in COMMANDS
    if command.role > Role.ANYONE and command.listed
    for line in examples(command)
]


@pytest.fixture
async def buttons(club):
    """A round in play with a dispute and a latecomer; and every button that others were shown."""
    club.platform.admins.add("Rita")
    await club.say(RIVAL, "/new Rivals", chat=ELSEWHERE)
    await club.open(7, "rounds=3")
    shown = [await club.do("/pair preview"), await club.do("/pair")]
    white, black = (await club.boards())[1]
    shown += [await club.say(white, "/result win"), await club.say(black, "/result win")]
    shown += [await club.say("Lale", "/register"), await club.refused(ORGANISER, "/pair")]
    shown += [await club.do("/desk")]
    shown += [await club.do("/status"), await club.do("/board remove 2"), club.posts()]
    shown += [await club.attempt(ORGANISER, line) for line in ("/delete", "/delete club")]
    return {line for each in shown for line in each.buttons.values()}


async def others_part(club, own_name):
    """The whole tournament and club, but for the caller's own entry."""
    tournament = await club.tournament(2)
    state, home = tournament.state, await club.app.services.store.club(tournament.club)
    players = {n: p for n, p in state.players.items() if tournament.name(n) != own_name}
    labels = {n: tournament.labels.players[n] for n in players}
    organisers = [person.name for person in home.organisers()]
    rest = replace(state, players={}, start=None, last_player=0), tournament.title
    kept = [await club.sql(f"SELECT * FROM {table} WHERE club = ?", home.id) for table in CLUBS_OWN]
    return kept, players, labels, rest, home.chats, home.timezone, home.tournaments, organisers


@pytest.mark.parametrize("outsider", OUTSIDERS)
async def test_an_outsider_changes_nothing_that_is_not_theirs(club, buttons, outsider):
    who, chat = OUTSIDERS[outsider]
    name, luck = getattr(who, "name", who), Random(outsider)
    before = await others_part(club, name)
    altered = [
        re.sub(r"(?<==)\d+", lambda _: str(luck.choice([0, 1, 2, 9, 10**20])), line) + extra
        for line in sorted(buttons)
        for extra in ("", " sure=yes", " club=2")
    ]
    typed = [line + pin for line in ORGANISERS_LINES + ON_OTHERS for pin in ("", " t=#2")]

    for line in [*typed, *sorted(buttons), *altered, "~" + "0" * 24, "", "result id=-1"]:
        club.clock.advance(seconds=1)
        shown = await club.attempt(who, line, chat=chat, pressed=line not in typed)
        assert await others_part(club, name) == before, line
        if (
            name == "Rita"
            and chat != GROUP
            and "Rita" not in (await club.tournament(2)).names.values()
        ):
            assert "Test Open" not in shown.text, line


async def test_an_anonymous_admin_may_organise_but_not_play(club, buttons):
    hidden = Sender("stand-in", "Group", admin=True, anonymous=True)
    for line in ("/register", "/withdraw", "/bye", "/me", "/link", "/forget"):
        assert "writing anonymously" in (await club.refused(hidden, line)).text, line
    assert "Say which board" in (await club.refused(hidden, "/result win")).text
    for line in ("/result 1-0 1", "/postpone 3", "/settings rounds=4", "/undo"):
        await club.say(hidden, line)
    assert await club.sql("SELECT * FROM accounts WHERE user = 'stand-in'") == []
