import pytest

from bot.chat.platform import Chat, Sender, Suggestion
from bot.chat.replies import Button, File, LinkButton, Message, Reply, StartButton
from tests.adapters.discord.scripted import ScriptedCore, says

NEXT = Message(("Page 1",), buttons=((Button("Next", "standings page=2"),),))


async def test_the_menu_becomes_slash_commands_that_everyone_sees(sim, ada):
    options = {option["name"]: option for option in sim.commands["result"]["options"]}

    assert list(options) == ["outcome", "board", "player", "preview", "from"]
    assert [choice["value"] for choice in options["outcome"]["choices"]] == ["win", "draw", "loss"]
    assert "choices" not in options["from"]
    assert options["board"]["description_localizations"] == {"hu": "A(z) board"}
    assert sim.commands["status"]["description_localizations"] == {
        "hu": "Állás",
        "tr": "Durum",
        "es-ES": "Estado",
        "es-419": "Estado",
    }
    assert "import" in ada.actor.available_commands(sim.channel)
    assert "import" in ada.user.available_commands()


async def test_a_command_arrives_typed_with_its_chat_and_sender(sim, core):
    olga = sim.member("Olga", admin=True, language="hu")

    await olga.slash("result", outcome="draw", board=3, preview=False)
    await olga.slash("status", dm=True)

    public, private = core.updates
    assert (public.line, public.pressed) == ("result", False)
    assert public.options == {"outcome": "draw", "board": 3, "preview": False}
    assert public.chat == Chat(
        "discord",
        str(sim.guild.id),
        str(sim.channel.id),
        "Sample Chess Club",
        whispers=True,
        place_name="#general",
    )
    assert public.sender == Sender(
        str(olga.id), "Olga", "hu", admin=True, username=public.sender.username
    )
    assert public.sender.username.startswith("user")
    assert private.chat == Chat("discord", str(olga.id), private=True, whispers=True)
    assert not private.sender.admin
    assert public.id != private.id


async def test_an_upload_can_be_read(ada, core):
    await ada.slash("import", file=("entries.csv", b"Ada,1850"))

    [update] = core.updates
    assert (update.attachment.name, update.attachment.size) == ("entries.csv", 8)
    assert (core.uploads, update.options, update.sender.admin) == ([b"Ada,1850"], {}, False)


async def test_suggestions_are_kept_within_discords_limits(ada, core):
    core.suggestions = [Suggestion("Long", "x" * 101), Suggestion("y" * 120, "y")]
    core.suggestions += [Suggestion(f"Board {number}", str(number)) for number in range(30)]

    names = await ada.suggestions("result", "player", "A", outcome="win")
    boards = await ada.suggestions("result", "board", "1")

    assert core.asked[0] == ("result", {"outcome": "win"}, "player", "A")
    assert (len(names), names[0]) == (25, ("y" * 99 + "…", "y"))
    assert boards[:2] == [("Board 0", 0), ("Board 1", 1)]


@pytest.mark.parametrize("private", [False, True])
@pytest.mark.parametrize("files", [(), (File("standings.png", b"picture", "Standings"),)])
async def test_a_reply_reaches_the_eyes_it_is_meant_for(sim, ada, core, any_pace, private, files):
    await sim.adapter.send(sim.address, NEXT, "key")
    core.reply = Reply((Message(("One",), files=files), Message(("Two",))), private=private)

    for news in (await ada.slash("status"), await ada.press("Next")):
        assert [(each.text, each.ephemeral) for each in news] == [
            ("One", private),
            ("Two", private),
        ]
        assert news[0].files == {file.name: file.content for file in files}


async def test_a_private_reply_in_a_private_chat_stays_there(ada, core, any_pace):
    core.reply = Reply((NEXT,), private=True)
    [question] = await ada.slash("status", dm=True)
    core.reply = says("Page 2", private=True, replaces=True)

    [answer] = await ada.press("Next", dm=True)

    assert (answer.id, answer.text, answer.ephemeral) == (question.id, "Page 2", False)


@pytest.mark.parametrize("private", [False, True])
async def test_a_press_replaces_its_message(ada, core, any_pace, private):
    pictured = Message(NEXT.blocks, buttons=NEXT.buttons, files=(File("1.png", b"1"),))
    core.reply = Reply((pictured,), private=private)
    [first] = await ada.slash("status")
    core.reply = says("Page 2", private=private, replaces=True)

    [second] = await ada.press("Next")

    assert (second.id, second.text, second.buttons, second.files) == (first.id, "Page 2", (), {})


async def test_a_private_reply_never_replaces_a_public_message(sim, ada, core, any_pace):
    await sim.adapter.send(sim.address, NEXT, "key")
    core.reply = says("Your code", private=True, replaces=True)

    [answer] = await ada.press("Next")

    assert answer.ephemeral
    assert sim.messages()[-1].text == "Page 1"


async def test_an_announced_reply_is_only_acknowledged(ada, core, any_pace):
    core.reply = says("Round 1", announced=True)

    [answer] = await ada.slash("status")

    assert (answer.text, answer.ephemeral) == ("discord-done in en-US", True)


async def test_no_reply_leaves_nothing_behind(sim, ada, core, any_pace):
    await sim.adapter.send(sim.address, NEXT, "key")
    core.reply = None

    assert await ada.slash("status") == []
    assert await ada.press("Next") == []


async def test_a_reply_that_discord_rejects_is_apologised_for(sim, ada, core):
    sim.env.inject_error("POST", "/interactions/*", status=413, code=40005)

    [answer] = await ada.slash("status")

    assert (answer.text, answer.ephemeral) == ("discord-not-shown in en-US", True)


async def test_buttons_outlive_a_restart_and_an_ephemeral_time_out(sim, ada, core):
    line = "result ½ game:7"
    rows = (
        (StartButton("Open", "x"),),
        (Button("Draw", line), Button("Also draw", line), LinkButton("Play", "https://a.test/")),
    )
    await sim.adapter.send(sim.address, Message(("Round 1",), buttons=rows), "key")
    await sim.restart(restarted := ScriptedCore())
    restarted.reply = Reply((Message(("Undo?",), buttons=rows),), private=True)
    post = sim.messages()[-1]

    await ada.press("Draw", post)
    await sim.env.advance_time(3600)
    await ada.press("Also draw", post)

    assert post.buttons == ("Draw", "Also draw", "Play")
    assert [(update.line, update.pressed) for update in restarted.updates] == [(line, True)] * 2
    assert restarted.greeted == []


async def test_a_new_server_is_greeted(sim, core):
    [(chat, language)] = core.greeted

    assert (chat.id, chat.place, language) == (str(sim.guild.id), str(sim.channel.id), "en-US")
    assert [message.text for message in sim.messages()] == ["Hello"]
