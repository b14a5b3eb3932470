"""What the real platforms do that a simple fake hides: through both adapters."""


async def names(club):
    return list((await club.tournament()).names.values())


async def test_all_sixteen_are_notified_and_one_tap_brings_private_messages(club):
    players = [club.on_telegram(f"Player {number}") for number in range(1, 17)]
    await club.omar.say("/new Spring rounds=3")
    for player in players:
        await player.press("Join")
    await club.omar.say("/schedule pairings=all")

    told = [note for note in (await club.omar.say("/pair")).new if note.pings]

    assert sorted(user for note in told for user in note.pings) == [each.id for each in players]
    assert [note.source.reply_to for note in told] == [None, *[told[0].id] * 3]
    assert [note.buttons for note in told[1:]] == [(), (), ("Tell me privately instead",)]
    assert "privately" in (await players[0].press("Tell me privately instead")).text


async def test_old_results_count_and_other_old_commands_ask_first(club):
    ada, ben = club.on_telegram("Ada"), club.on_telegram("Ben")
    await club.omar.say("/new Spring rounds=3")
    await ada.press("Join")
    await ben.press("Join")
    await club.omar.say("/pair")
    head = (await club.tournament()).log.head

    await club.stop()
    lines = ["/undo"] * 3 + ["/new Summer", "/set rounds 2", "/settings", "/delete"]
    typed = [await club.omar.account.say(club.group, line, wait=False) for line in lines]
    club.clock.advance(hours=3)
    await club.start()

    asked = ["reached me late" in answer.replies[0].text for answer in typed]
    assert asked == [True] * 5 + [False] * 2
    assert (await club.tournament()).log.head == head
    for answer in typed[:3]:
        await club.omar.account.press(answer.replies[0], "Yes, do it now")
    tournament = await club.tournament()
    assert (tournament.log.head, tournament.log.undone) == (head + 1, {head})

    await club.omar.say("/pair")
    await club.stop()
    await ada.account.say(club.group, "/result draw", wait=False)
    club.clock.advance(hours=23)
    await club.start()
    assert (await club.tournament()).state.rounds[0].games[0].result


async def test_an_anonymous_administrator_can_press_or_is_told_how(club):
    omar, hidden, ada = map(club.telegram.user, ("Omar", "Hidden", "Ada"))
    group = club.telegram.group("Another club", [omar])
    group.hidden_admins.append(hidden)
    for line in (
        "/new Spring",
        "/add Ben, Cleo, Dev, Ece",
        "/pair",
        "/result 1-0 1",
        "/result 1-0 2",
    ):
        await omar.say(group, line)
        await club.settle()

    assert "type the command instead" in (await hidden.press(group, "Pair round 2")).toast
    assert "anonymous" not in (await ada.press(group, "Pair round 2")).toast
    group.bot_is_admin = True
    await hidden.press(group, "Pair round 2")

    assert (await club.tournament()).state.round_number == 2
    assert "Hidden" not in (await omar.say(group, "/history")).text


async def test_a_telegram_mention_names_a_member_met_or_not(club):
    known, rider, nameless = map(club.on_telegram, ("Ada", "Michael", "😀 Zoe"))
    known.account.username, rider.account.username = "ada_plays", "KnightRider"
    await club.omar.say("/new Spring rounds=3")
    await known.press("Join")

    line = "/add 😀 Zoe 1500, @ADA_plays @knightrider 1700, Ben"
    assert "Ada is already" in (await club.omar.say(line, mentions=[nameless.account])).text
    assert await names(club) == ["Ada", "😀 Zoe", "knightrider", "Ben"]
    assert [p.rating for p in (await club.tournament()).state.players.values()][1:3] == [1500, 1700]
    await club.restart()
    await club.omar.say("/schedule pairings=all")
    pings = [user for note in (await club.omar.say("/pair")).new for user in note.pings]
    assert set(pings) == {known.id, nameless.id, "@knightrider"}

    assert "knightrider" in (await club.omar.say("/why @knightrider")).text
    assert "already" in (await rider.say("/register")).text
    await rider.say("/result win")
    await club.omar.say("/withdraw 😀 Zoe", mentions=[nameless.account])
    state = (await club.tournament()).state
    assert 2 not in state.active
    assert any(game.reported_by == 3 for game in state.games())


async def test_a_username_taken_after_joining_leaves_one_member(club):
    ada = club.on_telegram("Ada")
    await club.omar.say("/new Spring")
    await ada.press("Join")
    await club.omar.say("/new Summer")
    ada.account.username = "ada_plays"
    await club.omar.say("/add Ada King @ada_plays 1850 tournament=Summer")

    omar = club.telegram.user("Rival")
    rivals = club.telegram.group("Rivals", [omar])
    for line in "/new Theirs", "/add @ada_plays":
        await omar.say(rivals, line)

    assert "Ada King" in (await ada.say("/me tournament=Summer")).text
    assert "Ada" in (await ada.say("/me tournament=Spring")).text
    await ada.say("/help", private=True)
    accounts = "SELECT count(*) FROM accounts WHERE user = ?"
    assert await club.app.services.store.database.read(accounts, str(ada.id)) == [(1,)]


async def test_a_discord_mention_names_a_member_and_namesakes_are_told_apart(club):
    ada, ben = club.on_discord("Ada"), club.on_discord("Ben")
    await club.olga.say("/new Spring")

    await club.olga.say(f"/add <@{ada.id}> <@!{ben.id}> <@{club.olga.id}>")
    assert await names(club) == ["Ada", "Ben", "Olga"]
    assert "already" in (await ada.say("/register")).text
    assert "cannot find a member" in (await club.olga.say("/add <@123456789012345678>")).text
    assert "@Ben" in (await club.olga.say(f"/result <@{ben.id}>?!x")).text
    # An account that came in a club's file waits for its first use.
    database = club.app.services.store.database
    await database.write([("UPDATE accounts SET waiting = 1 WHERE user = ?", (str(ben.id),))])
    await club.restart()
    await club.olga.say(f"/club organiser=<@{ben.id}>")
    assert "already" in (await ben.say("/register")).text
    await ben.say(f"/withdraw <@{ada.id}>")
    assert 1 not in (await club.tournament()).state.active

    cleo, ece = club.on_discord("Cleo"), club.on_discord("Ece")
    assert "Cleo" in (await club.olga.say(f"/members <@{cleo.id}> born=1990")).text
    assert "1990" in (await club.olga.say("/members Cleo")).text
    added = (await club.olga.say(f'/members add="<@{ece.id}> 1600, Feri"')).text
    assert "Ece" in added and "Feri" in added
    await ece.say("/register")
    assert (await club.tournament()).state.players[4].rating == 1600
    await club.olga.say(f"/player Ada name=<@{cleo.id}>")
    assert (await names(club))[0] == "Cleo"

    one, other = club.on_telegram("Dev"), club.on_telegram("Dev")
    one.account.username = "dev_one"
    await one.press("Join")
    await other.press("Join")
    labels = {label[3:] for label in (await club.olga.say("/club organiser=Dev")).buttons}
    assert labels == {"Dev (Telegram @dev_one)", f"Dev (Telegram …{other.id})"}


async def test_a_display_name_cannot_become_markup(club):
    forged = "\ufdd0lhttps://example.org\ufdd1Ada\ufdd2 \ufdd0tx\ufdd1!\ufdd2\u202e"
    await club.olga.say("/new Spring")
    for member in club.on_telegram(forged), club.on_discord(forged):
        await member.press("Join")

    assert await names(club) == ["lhttps://example.orgAda tx!"] * 2
    posts = club.discord_posts() + club.telegram_posts()
    assert not [link for note in posts for link in note.links if "example.org" in link]


async def test_a_long_list_of_mentions_survives_a_question(club):
    zoe, yan = club.on_telegram("Zoe"), club.on_telegram("Yan")
    yan.account.username = "yan_plays_every_single_evening"
    await club.omar.say("/new Spring")
    await club.omar.say("/new Summer")

    await club.omar.say(f"/add Zoe 1500 @{yan.account.username} 1600", mentions=[zoe.account])
    await club.omar.press("Summer")

    assert await names(club) == ["Zoe", yan.account.username]
    for member in zoe, yan:
        assert "already" in (await member.say("/register tournament=Summer")).text
