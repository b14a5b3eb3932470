option-new-from = An earlier tournament, whose rules, dates and players to take over
button-next-edition = Open the next one
button-leave = Not this time
edition-opened = { $title } is open, with the rules of { $earlier }. { $count ->
        [0] Nobody is entered yet.
        [one] 1 player is entered already.
       *[other] { $count } players are entered already.
    }
edition-dated = Round 1 is on { $date }. `/schedule` changes that.
edition-autopilot = The autopilot is on, as it was then.
edition-entered = You are entered in { $title }, as you were in { $earlier }. If you are playing, there is nothing to do.
