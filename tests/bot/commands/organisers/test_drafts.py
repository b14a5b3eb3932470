"""Changing a draft before it is published."""

from tests.club import NAMES, ORGANISER, bare, private_chat


async def press(club, shown, *labels):
    for label in labels:
        shown = await club.press(ORGANISER, label, shown)
        assert shown.reply.replaces
    return shown


async def drafted(club, players=7, settings="rounds=4 format=swiss"):
    """Returns the preview, and by board the names of White and Black in it."""
    await club.open(players, settings)
    draft = await club.do("/pair preview")
    return draft, boards_in(draft)


def boards_in(draft):
    lines = (line.partition(". ") for line in bare(draft.text).splitlines())
    return {int(n): tuple(names.split(" – ")) for n, _, names in lines if n.isdecimal()}


async def test_taps_change_the_draft_and_nobody_hears_until_it_is_published(club):
    first, boards = await drafted(club)
    (a, b), (c, d), (e, f) = boards.values()
    posted = len(club.posts().messages)
    menu = await press(club, first, "Edit", f"1. {a} – {b}")
    await press(club, menu, "Swap colours")
    draft = await press(club, menu, "Swap colours")
    assert "changed nothing" in draft.text
    draft = await press(club, draft, "Edit", f"2. {c} – {d}", f"Swap {d} with…", "– Gus")
    draft = await press(
        club, draft, "Edit", f"3. {e} – {f}", "Move to another board", f"1. {b} – {a}"
    )
    expected = {1: (e, f), 2: (c, "Gus"), 3: (b, a)}
    assert boards_in(draft) == expected
    assert len(club.posts().messages) == posted
    assert "not published" in (await club.press(ORGANISER, "Publish", first, ok=False)).text

    await club.restart()
    await club.press(ORGANISER, "Publish", draft)

    assert await club.boards() == expected
    assert len(club.posts().messages) == posted + 1
    assert boards_in(club.posts(since=posted)) == expected
    assert "by hand" in (await club.do(f"/why {a}")).text
    assert "by hand" not in (await club.do(f"/why {e}")).text
    await club.do("/undo")
    assert boards_in(await club.do("/pair preview")) == boards


async def test_typed_changes_add_up_and_a_plain_pair_publishes_them(club):
    _, boards = await drafted(club, 6)
    (a, b), (c, d), (e, f) = boards.values()
    await club.do(f"/pair swap {a} and {c}")
    await club.do(f"/board swap {b} {d}")
    await club.do("/board colours 1")
    await club.do("swap colours on board 2", chat=private_chat(ORGANISER))
    draft = await club.do(f"/pair preview put {e} on board 9")
    assert boards_in(draft) == {1: (d, c), 2: (b, a), 9: (e, f)}
    assert boards_in(await press(club, draft, "Undo"))[3] == (e, f)
    await club.do("/pair swap boards 1 and 3")
    for line, reason in (
        ("/pair swap", "cannot read"),
        ("/pair colours 8", "no board 8"),
        (f"/pair swap {a} Quentin", "Quentin"),
        (f"/pair move {a} 0", "cannot read"),
    ):
        assert reason in (await club.refused(ORGANISER, line)).text
    await club.do("/pair")
    assert await club.boards() == {1: (e, f), 2: (b, a), 3: (d, c)}


async def test_warnings_name_what_the_rules_would_not_give(club):
    white, black = (await club.start(7, "rounds=4 format=swiss"))[1]
    await club.play_round()
    draft = await club.do("/pair preview")
    assert "Warning" not in draft.text
    [opponent] = next(set(pair) - {white} for pair in boards_in(draft).values() if white in pair)
    text = (await club.do(f"/pair swap {opponent} {black}")).text
    assert "already met in round 1" in text
    assert "further apart in points" in text
    assert "Warning" not in (await club.do("/pair reset")).text
    seated = {name for pair in boards_in(draft).values() for name in pair}
    [resting] = set((await club.tournament()).names.values()) - seated
    assert "Gus has already had a" in (await club.do(f"/pair swap Gus {resting}")).text

    async def give_white():
        draft = await club.do("/pair reset")
        has_white = any(pair[0] == white for pair in boards_in(draft).values())
        return draft if has_white else await club.do(f"/pair colours {white}")

    await give_white()
    await club.do("/pair")
    await club.play_round()
    assert f"{white} gets White for the third time in a row" in (await give_white()).text


async def test_edits_to_a_pairing_that_has_changed_are_not_dropped_in_silence(club):
    await drafted(club, 6)
    await club.do("/pair colours 1")
    await club.say("Lale", "/register 2200")
    assert "no longer apply" in (await club.refused(ORGANISER, "/pair")).text
    await club.do("/pair")


async def test_the_autopilot_publishes_the_edited_draft(club):
    _, boards = await drafted(club, 6)
    await club.do('/schedule start="2031-03-11 12:00" every=week autopilot=yes')
    await club.do("/pair colours 1")
    await club.wait(days=1)
    assert (await club.boards())[1] == boards[1][::-1]


async def test_a_knockout_takes_only_colours(club):
    _, boards = await drafted(club, 4, "format=knockout games=2")
    for change in ("swap Ada Ben", "move Ada 2"):
        assert "In this format" in (await club.refused(ORGANISER, f"/pair {change}")).text
    await club.do("/pair colours 1")
    await club.do("/pair")
    assert await club.boards() == {1: boards[1][::-1], 2: boards[2]}


async def test_a_publish_button_of_the_first_release_says_that_it_is_out_of_date(club):
    await club.open(6, "rounds=3 format=swiss")
    # Release 1 hashed the events of this same draft, which had fewer fields then.
    again = await club.refused(ORGANISER, "pair round=1 draft=70f49249 t=#1 q=1", pressed=True)
    assert "it was not published. This is the new one." in again.text
    await club.press(ORGANISER, "Publish", again)
    assert len(await club.boards()) == 3


async def test_a_change_goes_to_one_section_and_the_event_is_published_whole(club):
    await club.do('/new Juniors sections="Open, U1820" rounds=3 format=swiss')
    await club.do("/add " + ", ".join(f"{n} {2000 - 50 * i}" for i, n in enumerate(NAMES[:8])))
    whole = await club.do("/pair preview")
    assert sum("Edit" in label for label in whole.buttons) == 2
    assert "Which section" in (await club.refused(ORGANISER, "/pair colours 1")).text
    draft = await club.do("/pair swap Ece Feri")
    await club.press(ORGANISER, "Publish", await press(club, draft, "All sections"))
    rounds = [(await club.tournament(number)).state.rounds[0] for number in (2, 3)]
    assert [[game.by_hand for game in each.games] for each in rounds] == [[False] * 2, [True] * 2]
