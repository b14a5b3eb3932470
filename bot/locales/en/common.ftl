# A pattern of the Unicode CLDR, not a sentence.
pattern-date-time = EEE d MMM y, HH:mm
pattern-brief-time = d MMM HH:mm
language-name = English
and-more = { $names } and { $count } more
for-example = For example: { $example }
round-count = { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
worth-points = { $plural ->
        [yes] { $points } points
       *[no] { $points } point
    }
worth-share = { $share } of own value

greeting =
    Hello! I run chess tournaments: entries, pairings, results and standings.
    An administrator starts with Set up, which takes a minute. Players then only tap buttons.
    `/rounds 24 G/30 d5 weekend` plans an event, and `/help` lists the rest.
greeting-private =
    Hello! I run chess tournaments.
    Playing in one? Write “I won” here, or see your game with `/me`.
    Organising? Add me to your club's group and tap Set up there, or plan first: `/rounds 24 G/30 d5 weekend`.

## Buttons. At most 40 characters, and the fewer the better.

button-join = Join
button-join-privately = Join, with private messages
button-check-in = Check in
button-win = I won
button-draw = Draw
button-loss = I lost
button-win-of = Game { $game }: I won
button-draw-of = Game { $game }: Draw
button-loss-of = Game { $game }: I lost
button-confirm = Confirm
button-dispute = Dispute
button-undo = Undo
button-redo = Redo
button-undo-action = Undo action { $action }
button-standings = Standings
button-pair = Pair round { $round }
button-publish = Publish
button-finish = Finish
button-reopen = Reopen
button-add-round = Add round { $rounds }
button-rematches = Allow rematches
button-confirm-change = Yes, change it
button-return = Play on
button-accept = Accept
button-claim = I am { $name }
button-not-me = No, add me as new
button-play-now = Play this round
button-give-bye = Give { $name } the bye
button-round-robin = Make it a round robin
button-working = Show the working
button-open-plan = Open { $rounds ->
    [8] an
    [11] an
    [18] an
   *[other] a
} { $rounds }-round tournament
button-why = Why?
button-messages-on = Message me privately
button-messages-off = No private messages
button-open-chat = Open a private chat
button-older = ‹ Older
button-newer = Newer ›
