outcome-white-half = { $white } (White) gets ½ and { $black } gets 0.
outcome-black-half = { $white } (White) gets 0 and { $black } gets ½.
outcome-double-loss = { $white } and { $black } played, and both get 0.
played-double-loss = 0-0 counts as a game that was played. If neither player came, give `--` instead.
second-tap =
    { $earlier }
    { $kind ->
        [armageddon] The Armageddon has
        [replay] The replay has
       *[regular] Game { $leg } has
    } only just come up, so I recorded nothing more. Is it really over, with this result? { $outcome }
second-report = That went to game { $leg }, which had only just come up. If you have not played it yet, press Undo.
button-record-game = Yes, game { $leg } is over
button-meant-game = I meant game { $leg }
confirm-organiser = “{ $typed }” is only part of a name. Make { $name } an organiser?
button-make-organiser = Yes, make organiser
