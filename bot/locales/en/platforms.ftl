## Commands that waited for a stopped bot

old-command = { $command } reached me late, so I have not carried it out. It was sent on { $when }. Do you still want it?
old-command-with-file = { $command } reached me late, so I have not carried it out. It was sent on { $when }. If you still want it, send it again with the file.
button-do-it-now = Yes, do it now

## Permissions, named as Discord names them

permission = { $permission ->
        [view] View Channel
        [send] Send Messages
        [send-in-threads] Send Messages in Threads
        [embed] Embed Links
       *[files] Attach Files
    }
permissions-missing = { $place ->
        [none] In this channel
       *[other] In { $place }
    } I lack { $count ->
        [one] this permission
       *[other] these permissions
    }: { $names }. An administrator can change that under Edit Channel, Permissions. Or choose another channel: `/club here` moves my posts to it.
bot-not-in-server = Only my commands were added to this server, not the bot itself, so I cannot post. Add me again with the link from `roundkeeper doctor`, which includes the “bot” scope.
also-posted-in = This channel is private, but the club's tournaments are also posted in { $chats }.
nothing-changed = Nothing was changed.

## Mentions

also-for-you = { $names }: this is for you too.
button-tell-me-privately = Tell me privately instead
## Telegram

telegram-anonymous-admin = That needs an organiser or an administrator. If you are an anonymous one, type the command instead, or switch off “Remain anonymous” in your admin rights.
unusable-proxy = Telegram cannot be reached through the proxy that ALL_PROXY, HTTPS_PROXY or HTTP_PROXY names. Remove that variable, or give it an http:// proxy. A socks5:// one works after `pip install "httpx[socks]"`.
## Links that die

button-new-link = New link
site-join-together = Open the link only when you are both ready: it stops working a few hours after one of you leaves it. Then press “New link”.
site-renewed = Your opponent asked for a new Lichess link, so do not use the old one.
site-vanished = { $place }: Lichess has deleted the game, because one of you never joined it. A new link will appear in the round's post and in `/me`. Open it when you are both ready.
no-game-to-link = You have no Lichess game left to play in that round. `/me` shows your games.
no-new-link = Lichess is not answering, so there is no new link yet. Try again in a minute.

## doctor --live

live-which-chat = Name a chat to test in, as in `roundkeeper doctor --live LINK`. On Discord, copy the channel's link. On Telegram, copy the link of a message in the group, or give its @name or id.
live-test-message = This is a test from Roundkeeper's host. It will be deleted in a moment.
live-test-edited = The test message has been edited.
live-step = { $step ->
        [post] Posting
        [edit] Editing
       *[delete] Deleting
    } a { $what ->
        [file] file
       *[message] message
    }
live-worked = { $step } works.
live-failed = { $step } failed. { $obstacle ->
        [removed] The bot is not in that chat. Add it with the link above.
        [place-gone] There is no such channel or open topic. Copy its link again.
        [no-permission] The bot is not allowed to do that there. An administrator can allow it.
       *[none] The cause: { $cause }.
    }
live-not-tried = Nothing was tried there, because the bot could not sign in.
unknown-mention = I cannot find a member behind that mention. Mention somebody who is in this chat, or type their name.
