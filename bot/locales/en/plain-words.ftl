not-understood = { $club ->
        [yes] I did not understand that, so nothing has changed. You can write “I won”, or tap a button.
       *[no] I did not understand that. I run chess tournaments: join one in your club's group, or plan one with `/rounds 24 G/30 d5 weekend`.
    }
button-me = My game
button-help = Help
