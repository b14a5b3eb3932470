typed-draft-swap = swap switch exchange
typed-draft-colours = colours colors colour color flip
typed-draft-move = move put fix seat
typed-draft-reset = reset
option-pair-change = Change the draft: swap Ada Ben, colours 3, move Ada to board 1, or reset
button-edit-draft = Edit
button-whole-draft = All sections
button-swap-colours = Swap colours
button-swap-player = Swap { $name } with…
button-move-board = Move to another board
draft-which-board = Which board do you want to change?
draft-typing-hint = Or type it: `/pair swap Ada Ben`, `/pair colours 3`, `/pair move Ada to board 1`
draft-swap-question = With whom does { $name } change places?
draft-move-question = To which board does the game of { $name } move? The game there takes its place.
draft-changed = { $count ->
        [one] Changed by hand: board { $boards }.
       *[other] Changed by hand: boards { $boards }.
    }
draft-fix-board-hint = The move is for this round. `/player Ada board=1` keeps a player at one board in every round.
draft-edits-lost = The pairing has changed since the draft was edited, so those edits no longer apply.
draft-moved-on = That button was for an earlier draft, so it changed nothing.
draft-too-many-edits = A draft takes { $most } changes at most. Publish it and go on with `/board`, or start again with `/pair reset`.
draft-not-changed = That changed the published round { $round }. To change the draft, use `/pair colours 3`.
unreadable-change = I cannot read “{ $text }” as a change. Try `/pair swap Ada Ben`, `/pair colours 3`, `/pair move Ada to board 1` or `/pair reset`.
boards-set-by-format = In this format the draw or the line-ups decide who sits at which board, so the draft cannot be changed that way.
cannot-sit-there = A bughouse match can only change places with another, and there is none at board { $board }.
draft-rematch = Warning: { $player } and { $opponent } already met in round { $round }.
draft-kept-apart = Warning: { $player } and { $opponent } are meant to be kept apart.
draft-second-bye = Warning: { $player } has already had a full-point bye.
draft-was-away = Warning: { $player } asked for this round off.
draft-unequal-scores = Warning: { $player } and { $opponent } are further apart in points than the rules would pair them.
draft-too-much-colour = Warning: { $player } gets { $colour ->
        [white] White
       *[black] Black
    } { $in_a_row ->
        [yes] for the third time in a row.
       *[no] at least three times more than the other colour.
    }
draft-off-fixed-board = Warning: { $player } is meant to stay at board { $board }.
