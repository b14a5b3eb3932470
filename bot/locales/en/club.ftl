club-settings = Language: { $language }. Time zone: { $timezone }.
club-chat = { $home ->
        [yes] First chat: { $chat } ({ $platform })
       *[no] Joined chat: { $chat } ({ $platform })
    }
club-organisers = Organisers: { $names }.
club-hint = `/club invite` joins another chat to this club. `/help club` lists the rest.
club-code = An administrator of the other chat sends this there within { $minutes } minutes. It works once: { $command }
club-joined = This chat is now part of { $name }.
club-left = This chat has left { $name }.
chat-joined = { $chat } ({ $platform }) has joined this club, and will see the same tournaments.
posts-go-here = From now on, this chat's pairings and announcements are posted here.
chat-trouble = { $trouble ->
        [removed] I cannot post in { $chat }, because I was removed from it. Add me again, and what it missed will follow.
        [place-gone] I cannot post in { $chat }, because my channel or topic is gone. Send `/club here` where I should post.
       *[no-permission] I am not allowed to post in { $chat }. Let me send messages, links and files there, or send `/club here` in another channel.
    }
only-in-group = Send that in the group that it is about.
only-in-private = That gives a secret code, so it has to be in a private chat.
chat-has-club = This chat already has tournaments or chats of its own, so it cannot join another club. Do it the other way round: send `/club invite` here.
home-cannot-leave = The club's first chat cannot leave it.

link-code = From your other account, send me this within { $minutes } minutes. It works once, and whoever uses it becomes you: { $command }
linked = Linked. This account is now { $name } too.
linked-entries-twice = You have two entries in { $titles }. Ask an organiser to merge them.
already-linked = That code came from this same account. Send it from your other one.
code-of-other-club = That code is for a club that this chat is not part of. Send it to me privately, or in one of that club's chats.
bad-code = That code is wrong, used or more than { $minutes } minutes old. Ask for a new one with `/link` or `/club invite`.
link-may-be-lichess = If that is your name on Lichess, send { $command }.
too-many-guesses = Too many wrong codes. Wait ten minutes, then try again.
language-set = I will answer you in English.
messages-set = { $on ->
        [yes] I will send you your pairings and results privately. `/me messages=no` stops that.
       *[no] I will send you no private messages, and mention you in the group instead.
    }
