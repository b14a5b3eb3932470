from bot.chat.replies import Button, Message, Prompt, Reply, Select, TextField
from tests.adapters.discord.scripted import says

FIELDS = (TextField("name", "What is it called?", "Spring Open"), TextField("city", "Where? " * 9))
PROMPT = Prompt("Answer", "setup kind=weekly", FIELDS)


def showing(**controls):
    return Reply((Message(("Well?",), **controls),), private=True)


async def test_a_choice_from_a_select_is_a_press(sim, core, ada):
    choices = (Button("Five", "set value=5"), Button("Usual", "set value=5"))
    core.reply = showing(select=Select("Rounds", choices), buttons=((Button("Back", "back"),),))
    await ada.slash("status")
    await sim.restart(core)
    await ada.press("Usual")
    assert [(each.line, each.pressed) for each in core.updates[1:]] == [("set value=5", True)]


async def test_a_press_opens_the_modal_and_its_answers_come_back_together(sim, core, ada):
    core.reply = showing(prompt=PROMPT)
    [asked] = await ada.slash("status")
    assert asked.buttons == ("Answer",)
    assert await ada.press("Answer") == []
    assert ada.questions[0] == "What is it called?"

    core.reply = says("Noted", replaces=True, private=True)
    [answer] = await ada.fill("A = B", "Szeged")
    assert (answer.id, answer.text) == (asked.id, "Noted")
    last = core.updates[-1]
    assert (last.line, last.pressed) == ("setup kind=weekly", True)
    assert last.options == {"name": "A = B", "city": "Szeged"}


async def test_beside_other_buttons_only_its_own_opens_the_modal(core, ada):
    core.reply = showing(prompt=PROMPT, buttons=((Button("Again", "again"),),))
    await ada.slash("status")
    await ada.press("Again")
    assert ada.questions == []
    await ada.press("Answer")
    assert len(ada.questions) == 2
