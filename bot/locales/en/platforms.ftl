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
nothing-changed = Nothing was changed.

## Mentions

also-for-you = { $names }: this is for you too.
button-tell-me-privately = Tell me privately instead
## Telegram

telegram-anonymous-admin = That needs an organiser or an administrator. If you are an anonymous one, type the command instead, or switch off “Remain anonymous” in your admin rights.
unusable-proxy = Telegram cannot be reached through the proxy that ALL_PROXY, HTTPS_PROXY or HTTP_PROXY names. Remove that variable, or give it an http:// proxy. A socks5:// one works after `pip install "httpx[socks]"`.
