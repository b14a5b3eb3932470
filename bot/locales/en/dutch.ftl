# Why a Swiss round was paired as it was. A score group is all the players on one score.

dutch-not-paired = { $player } was not paired in this round.
dutch-departed = The pairing of { $player } is not the one that the Dutch rules alone would give.

## The opponent

dutch-same-group =
    { $accelerated ->
        [yes] { $player } and { $opponent } were in the same group: { $size } players with a score of { $score }, counting the virtual points of an accelerated round.
       *[no] { $player } and { $opponent } were in the same group: { $size } players with a score of { $score }.
    }
dutch-halves =
    { $size ->
        [2] They were the only two paired within that group.
       *[other] The top half plays the bottom half in order: of the { $size } paired within the group, number { $place } ({ $player }) meets number { $opponent_place } ({ $opponent }).
    }
dutch-ruled-out =
    { $bar ->
       *[met] In that group, { $player } had already played { $players }.
        [kept-apart] In that group, { $player } is kept apart from { $players }.
        [colour] In that group, { $player } could not play { $players }, who had to have the same colour.
    }
dutch-passed-over =
    { $cause ->
       *[met] By rank order { $player } would play { $other }, but they have already met.
        [kept-apart] By rank order { $player } would play { $other }, but they are kept apart.
        [colour] By rank order { $player } would play { $other }, but both had to have the same colour.
        [strands] By rank order { $player } would play { $other }, but then the others could not all be paired within the rules.
        [downfloaters] By rank order { $player } would play { $other }, but then more players, or higher scorers, would have to move down a group.
        [next-group] By rank order { $player } would play { $other }, but then more players, or higher scorers, would have to move down from the next group.
        [missed-games] By rank order { $player } would play { $other }, but then the bye would go to someone who has missed more games.
        [colours] By rank order { $player } would play { $other }, but then the group's colours would work out worse.
        [repeated-floats] By rank order { $player } would play { $other }, but that would be harder on players who already moved up or down a group in the last two rounds.
        [later-in-order] By rank order { $player } would play { $other }, but other boards had to change, and the rules take the first of the equally good ways to do that.
    }

## Moving down a group

dutch-moved-down =
    { $cause ->
        [alone] { $player } moved down to a lower group, as nobody else had a score of { $score }.
        [no-opponent] { $player } moved down from the group with a score of { $score }, as the rules allowed no opponent there.
       *[odd-group] { $player } moved down from the group with a score of { $score }, as it had an odd number to pair.
        [group-unpairable] { $player } moved down from the group with a score of { $score }, as its players could not all be paired with each other.
        [needed-below] { $player } moved down from the group with a score of { $score }, as more games within it would leave others with no pairing within the rules.
    }
dutch-plays-up = { $player }, with a score of { $score }, plays { $opponent } from a higher group.
dutch-virtual-points = This round is accelerated, so virtual points raise the score of { $player } by { $points }, for pairing only.
dutch-lowest-moves = The lowest-ranked move down first, and nobody ranked below { $player } stayed in that group.
dutch-lower-stayed =
    { $cause ->
       *[strands] { $other } ranks below { $player } but stayed in the group: otherwise the others could not all be paired within the rules.
        [downfloaters] { $other } ranks below { $player } but stayed in the group: otherwise more players, or higher scorers, would have to move down.
        [next-group] { $other } ranks below { $player } but stayed in the group: otherwise more players, or higher scorers, would have to move down from the next group.
        [missed-games] { $other } ranks below { $player } but stayed in the group: otherwise the bye would go to someone who has missed more games.
        [colours] { $other } ranks below { $player } but stayed in the group: otherwise its colours would work out worse.
        [repeated-floats] { $other } ranks below { $player } but stayed in the group, to spare players who moved up or down a group in the last two rounds.
        [later-in-order] { $other } ranks below { $player } but stayed in the group: both ways were equally good, and the rules take the first that they reach.
    }
dutch-top-of-lower-group = { $player } plays { $opponent }, the highest-ranked player still free with a score of { $score }.

## The bye

dutch-odd-field = With an odd number to pair ({ $count }), one player gets the bye, on the lowest score possible.
dutch-bye-barred = Lower down, it could not go to { $players }, because of an earlier bye or a win without play.
dutch-bye-lowest = { $player } was the lowest-ranked player who could have it.
dutch-bye-passed-over =
    { $cause ->
       *[strands] { $other } ranks below { $player }, but with the bye there the others could not all be paired.
        [downfloaters] { $other } ranks below { $player }, but with the bye there more players, or higher scorers, would have to move down a group.
        [next-group] { $other } ranks below { $player }, but with the bye there more players, or higher scorers, would have to move down from the next group.
        [missed-games] { $other } ranks below { $player }, but has missed more games.
        [colours] { $other } ranks below { $player }, but with the bye there the group's colours would work out worse.
        [repeated-floats] { $other } ranks below { $player }, but the bye there would be harder on players who already moved up or down a group in the last two rounds.
        [later-in-order] { $other } ranks below { $player }, but both choices were equally good, and the rules take the first that they reach.
    }

## The colour

dutch-colour-due =
    { $colour ->
       *[white]
            { $claim ->
               *[alternate] { $player } has White after playing Black last time.
                [one-behind] { $player } has White, having played Black once more than White.
                [two-behind] { $player } must have White, having played Black at least twice more than White.
                [twice-running] { $player } must have White after two games running as Black.
            }
        [black]
            { $claim ->
               *[alternate] { $player } has Black after playing White last time.
                [one-behind] { $player } has Black, having played White once more than Black.
                [two-behind] { $player } must have Black, having played White at least twice more than Black.
                [twice-running] { $player } must have Black after two games running as White.
            }
    }
dutch-colour-left =
    { $colour ->
       *[white] { $player } had not played yet, and has White because { $opponent } was due Black.
        [black] { $player } had not played yet, and has Black because { $opponent } was due White.
    }
dutch-colour-contested =
    { $colour ->
       *[white]
            { $rule ->
                [one-behind] Both were due White, and { $player } got it for having had an extra Black, while { $opponent } was level.
                [two-behind] Both were due White, and { $player } got it over { $opponent } for having had at least two extra Blacks.
                [twice-running] Both were due White, and { $player } got it over { $opponent } after two games running as Black.
                [wider-difference] Both needed White, and { $player } got it because their colours were more uneven than those of { $opponent }.
                [alternation] Both were due White. The last time their colours differed, { $player } had Black and { $opponent } had White, so now it is the other way round.
               *[higher-rank] Both were due White after the same run of colours, and { $player } got it for ranking above { $opponent }.
            }
        [black]
            { $rule ->
                [one-behind] Both were due Black, and { $player } got it for having had an extra White, while { $opponent } was level.
                [two-behind] Both were due Black, and { $player } got it over { $opponent } for having had at least two extra Whites.
                [twice-running] Both were due Black, and { $player } got it over { $opponent } after two games running as White.
                [wider-difference] Both needed Black, and { $player } got it because their colours were more uneven than those of { $opponent }.
                [alternation] Both were due Black. The last time their colours differed, { $player } had White and { $opponent } had Black, so now it is the other way round.
               *[higher-rank] Both were due Black after the same run of colours, and { $player } got it for ranking above { $opponent }.
            }
    }
dutch-colour-by-lot =
    { $colour ->
       *[white] Neither had played yet, so { $player } has White from the starting colour, which alternates down the list of players.
        [black] Neither had played yet, so { $player } has Black from the starting colour, which alternates down the list of players.
    }
dutch-colour-departed = The colour of { $player } is not the one that the Dutch rules alone would give.
