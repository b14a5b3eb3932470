command-desk = Enter a round's results, one tap each
example-desk = `/desk`, or by board `/desk 1 1, 2 0, 3 =`
help-desk = One private message lists the open games and changes with each tap. You can type too: `9 1-0`, `6 1, 7 0, 8 =` (White's points) or “Ada won”. In an event with sections, put the section's name first.
option-desk-outcome = Results by board, such as 6 1, 7 0, 8 =, or a winner's name and “won”
button-desk = Result desk
button-desk-boards = Boards
button-desk-back = Back
button-desk-change = Change to { $score }
desk-left = { $count ->
        [0] All results are in.
        [one] 1 game to go.
       *[other] { $count } games to go.
    }
desk-section-left = { $count ->
        [0] { $name }: all in
       *[other] { $name }: { $count } to go
    }
desk-also-open = Also open: { $boards }
desk-hint = 1-0 is a win for the first name. Tap, or type White's points by board: `/desk 6 1, 7 0, 8 =`
desk-all-results = By forfeit: +- to the first name, -+ to the second, -- to neither. The last row is for penalties.
desk-which-board = Which board?
desk-decider = { $kind ->
        [armageddon] Armageddon
       *[replay] replay
    }
desk-match = boards { $board } and { $other }
desk-sent = I am sending you the desk privately. If I may not write to you, it appears here.
desk-already = Already in. { $game }
desk-meanwhile = A different result has come in meanwhile, so I changed nothing. { $game }
desk-replaced = Board { $board } was { $score } before.
which-result-meant = That fits more than one game. Which do you mean?
not-opponents = { $one } and { $other } do not play each other in round { $round }, so nothing has changed.
named-game-has-result = That game has a result already. { $game }
