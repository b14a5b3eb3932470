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
status-changed-for-you = { $status ->
        [withdrawn] { $name } has withdrawn you from the tournament. If that is a mistake, send `/return`.
        [paused] { $name } has paused you, so you are left out until you send `/return`.
       *[active] { $name } has brought you back into the tournament.
    }
buchholz-in-round-robin = Warning: { $names } means nothing in a round robin, where everyone has the same opponents. `/settings tiebreaks=fide` gives an order that suits it.
rounds-not-whole-cycles = { $planned } rounds will be played, not { $asked }. Everyone has met once after round { $cycle }, so `rounds` must be a multiple of that. Set it before round 1.
trf-comments-unfit = The file's “### Roundkeeper” lines do not fit its results.
trf-comments-ignored = { trf-comments-unfit } I have read it without them, so check the format in `/settings`.
needs-too-many-rounds = { $players } players would need { $rounds } rounds in this format, and a tournament holds at most { $most }. Split the field, or choose another format, as in `/settings format=swiss`.
play-off-already-open = { $title } is already open with these players and rules. Go on with `/pair`, or change it with `/settings`.
