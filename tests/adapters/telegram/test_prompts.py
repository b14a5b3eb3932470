from bot.chat.replies import Button, Message, Prompt, Reply, Select, TextField
from tests.adapters.telegram.rig import serving

FIELDS = (TextField("name", "What is it called?", "Spring Open"), TextField("city", "Where?"))
ASKS = Reply((Message(("Well.",), prompt=Prompt("Answer", 'setup kind="a&b"', FIELDS)),))


async def test_a_reply_in_a_group_answers_after_a_restart(telegram, core, clock, club, ada, ben):
    core.script["/pair"] = ASKS
    async with serving(telegram, core, clock):
        [asked] = (await ada.say(club, "/pair")).replies
    assert "What is it called?" in asked.text and "Where?" not in asked.text
    assert asked.opens_reply_box(ada) and not asked.opens_reply_box(ben)

    async with serving(telegram, core, clock):
        await ben.say(club, "Ben's Cup", reply_to=asked)
        await ada.say(club, "Spring Open", reply_to=asked)
    bystander, answer = core.updates[1:]
    assert bystander.overheard and not bystander.options
    assert (answer.line, answer.options) == ('setup kind="a&b"', {"name": "Spring Open"})
    assert answer.pressed and not answer.overheard


async def test_in_private_only_the_next_text_is_the_answer(adapter, core, ada):
    core.script["/pair"] = ASKS
    for text in ("/pair", "Spring Open", "I won", "/pair", "/result", "we drew"):
        await ada.say(ada.private, text)
    assert [each.options for each in core.updates if each.options] == [{"name": "Spring Open"}]


async def test_a_select_is_a_keyboard_that_fits_a_phone(adapter, core, ada):
    def keyboard(*labels):
        select = Select("Pick", tuple(Button(label, label) for label in labels))
        return Reply((Message(("Well?",), select=select),))

    core.script |= {"/pair": keyboard(*"12345"), "/result": keyboard("x" * 30, "y")}
    for line, widths in (("/pair", [4, 1]), ("/result", [1, 1])):
        [post] = (await ada.say(ada.private, line)).replies
        assert [len(row) for row in post.keyboard] == widths
