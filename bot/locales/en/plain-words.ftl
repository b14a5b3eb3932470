not-understood = { $club ->
        [yes] I did not understand that, so nothing has changed. You can write “I won”, or tap a button.
       *[no] I did not understand that. I run chess tournaments: join one in your club's group, or plan one with `/rounds 24 G/30 d5 weekend`.
    }
button-me = My game
button-help = Help
errand-meant = Nothing has changed yet. If this is what you mean, tap it:
courtesy = At your service. Write “I won” after your game, or tap a button.
button-errand-bye = Miss the next round
button-errand-withdraw = Leave the tournament
button-errand-undo = Take back my last action
button-errand-register = Join the tournament
unknown-player-or-me = No player is called “{ $name }”, so nothing has changed. If you mean yourself, tap:
button-for-me = /{ $command } for me
new-could-copy = That is only its name. To take over the earlier tournament's rules and players, `/undo` this and send { $command }.
new-could-be-teams = Here “team” is only part of the name. For matches between teams, `/undo` this and send { $command }.
unclear-among-several = Nothing has changed yet, as I cannot tell who “{ $name }” is. Send the names again, with that one in full.
neither-player-nor-number = “{ $name }” is neither a player's name nor a number. For example: { $example }
withdraw-one-at-a-time = Nothing has changed yet. This would strike out results, so withdraw one player at a time.
