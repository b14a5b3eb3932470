## A Swiss round that was not paired in the usual way

swiss-looked-ahead = The usual pairing would have forced a rematch in a later round. This one puts that off and keeps the scores as close as it can, though the colours may be less even.
swiss-look-ahead-gave-up = This is the usual pairing. There were too many possibilities to check that the later rounds can all be paired without a rematch.
swiss-relaxed = No pairing kept all the rules on colours and on who may have the bye, so they were relaxed as little as possible. Nobody has a rematch.
swiss-rematches = No fresh pairing was left, so an organiser allowed repeats. This round has as few as possible, and the oldest.
swiss-usual-opponent = In the usual pairing, { $player } would have played { $other }.
swiss-usual-bye = In the usual pairing, { $player } would have had the bye.

## Why this opponent

swiss-starting-order =
    { $by_lot ->
        [yes] The starting order was drawn by lot.
       *[no] The starting order goes by rating.
    }
swiss-opening = In round 1 the top half meets the bottom half, in order: { $player } is number { $seed } and { $opponent } is number { $opponent_seed }.
swiss-virtual-points = The pairings are accelerated: the score of { $player } counts as { $points } higher in this round, for pairing only.
swiss-open-game-as-draw = A postponed game of { $player } counted as a draw, for pairing only.
swiss-level-scores = { $player } and { $opponent } were level on { $points }.
swiss-uneven-scores = { $player } was on { $points } and { $opponent } on { $opponent_points }.
swiss-nobody-nearer = Nobody in this round had a score nearer to that of { $player }.
swiss-nearer-ruled-out =
    { $reason ->
        [met] { $player } had already played { $players }, who stood nearer in score.
        [apart] { $player } is kept apart from { $players }, who stood nearer in score.
       *[colour] { $player } had to have the same colour as { $players }, who stood nearer in score.
    }
swiss-nearer-elsewhere =
    { $count ->
        [one] One player nearer in score was free to play { $player }, but was needed elsewhere: the boards are chosen together, for the round as a whole.
       *[other] { $count } players nearer in score were free to play { $player }, but were needed elsewhere: the boards are chosen together, for the round as a whole.
    }
swiss-met-again = { $player } and { $opponent } last met in round { $round }.
swiss-apart-overruled = { $player } and { $opponent } are meant to be kept apart, but no round could be made that keeps every such pair apart.

## Why this colour

swiss-both-colours = Each player has one game with each colour, so the colour rules only decide who starts with White.
swiss-colour-due =
    { $colour ->
        [white]
            { $claim ->
                [limit] { $player } had to have White: nobody should get a colour three times running, or three times more than the other.
                [balance] { $player } has White, having had Black more often.
               *[alternation] { $player } has White, having had Black last time.
            }
       *[black]
            { $claim ->
                [limit] { $player } had to have Black: nobody should get a colour three times running, or three times more than the other.
                [balance] { $player } has Black, having had White more often.
               *[alternation] { $player } has Black, having had White last time.
            }
    }
swiss-colour-yielded =
    { $colour ->
        [white]
            { $by_place ->
                [yes] Both were equally due White. It went to { $opponent }, who ranks above { $player }.
               *[no] Both were due White. It went to { $opponent }, who needed it more than { $player } to keep the colours even.
            }
       *[black]
            { $by_place ->
                [yes] Both were equally due Black. It went to { $opponent }, who ranks above { $player }.
               *[no] Both were due Black. It went to { $opponent }, who needed it more than { $player } to keep the colours even.
            }
    }
swiss-colour-past-limit =
    { $colour ->
        [white] This gives { $player } more Whites than the colour rules usually allow.
       *[black] This gives { $player } more Blacks than the colour rules usually allow.
    }
swiss-colour-left-over =
    { $colour ->
        [white] { $player } had not played yet and { $opponent } was due Black, so { $player } has White.
       *[black] { $player } had not played yet and { $opponent } was due White, so { $player } has Black.
    }
swiss-colour-by-lot =
    { $colour ->
        [white] Neither had played yet. The colours on the top board were drawn by lot and alternate down the boards, which gives { $player } White.
       *[black] Neither had played yet. The colours on the top board were drawn by lot and alternate down the boards, which gives { $player } Black.
    }

## Why the bye

swiss-bye = With { $count } to pair, one had to sit out. The bye goes as low in the ranking as it can, and { $player } was on { $points }.
swiss-bye-skipped = { $players } ranked lower, but had already had a full point without playing.
swiss-bye-others-needed =
    { $count ->
        [one] One player who ranked lower could have had the bye, but was needed for a better pairing of the others.
       *[other] { $count } players who ranked lower could have had the bye, but were needed for a better pairing of the others.
    }
swiss-bye-repeated = { $player } had already had a full point without playing, but the bye could not go to anyone who had not.

## Round robins

no-empty-slot = This round robin has begun with { $size } in it, so there is no empty slot for a latecomer. To make room, an organiser can take back the rounds with `/undo` and pair again.
berger-number =
    { $by_lot ->
        [yes] { $player } has number { $number } in the round-robin table. The numbers were drawn by lot, and a latecomer takes the last.
       *[no] { $player } has number { $number } in the round-robin table. The numbers go by seeding, and a latecomer takes the last.
    }
berger-game =
    { $colour ->
        [white] In round { $round }, FIDE's Berger table gives { $player } White against number { $opponent_number }, { $opponent }. Results play no part in it.
       *[black] In round { $round }, FIDE's Berger table gives { $player } Black against number { $opponent_number }, { $opponent }. Results play no part in it.
    }
berger-rest = The field is odd, so everyone rests in turn, for no points. Round { $round } is the turn of { $player }, unless a latecomer takes the empty slot and plays them.
struck-out = { $player } withdrew after { $completed } of { $scheduled } games. That is less than half, so none of those games counts in the standings, for either player.
opponent-struck-out = { $opponent } withdrew with less than half of their games played, so games against them do not count for { $player } or for anyone else.
